//! The audit log's entries, and the hash chain that shows when one has been touched.
//!
//! The chain has no key. Whoever can rewrite both the entries and their [`Head`] can forge a log
//! that verifies, and only a head kept elsewhere reveals it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};

use super::guard::{Checked, Control, Decision};
use super::policy::Violation;
use crate::world::{Address, Call, Value};

const MOST_RESOURCES: usize = 16;
const RESOURCE_CHARACTERS: usize = 256;

/// One final decision. It holds no token, no text and no URL beyond its host.
#[derive(Debug, Serialize)]
pub struct Entry<'a> {
    time_ms: i64,
    credential_id: Option<&'a str>,
    role: Option<&'a str>,
    tool: String,
    resources: Vec<String>,
    task_id: Option<&'a str>,
    decision: Decision,
    control: Option<Control>,
    violation: Violation,
    risk: f32,
    reason: &'a str,
}

impl<'a> Entry<'a> {
    /// The entry for a call of `tool`.
    pub fn new(time_ms: i64, tool: &str, task_id: Option<&'a str>, checked: &'a Checked) -> Self {
        let (ruling, holder) = (&checked.ruling, checked.holder.as_ref());
        Self {
            time_ms,
            credential_id: holder.map(|(id, _)| id.as_str()),
            role: holder.map(|(_, role)| role.name.as_str()),
            tool: format!("{tool:.64}"),
            resources: ruling.call.as_ref().map(resources).unwrap_or_default(),
            task_id,
            decision: ruling.decision,
            control: ruling.control,
            violation: ruling.violation,
            risk: ruling.risk,
            reason: &ruling.reason,
        }
    }
}

fn resources(call: &Call) -> Vec<String> {
    let places = call.arguments().filter_map(|(_, value)| match value? {
        Value::Path(path) => Some(path.as_str()),
        Value::Url(url) => Some(url.host()),
        _ => None,
    });
    (places.chain(call.recipients().into_iter().map(Address::as_str)))
        .take(MOST_RESOURCES)
        .map(|resource| format!("{resource:.RESOURCE_CHARACTERS$}"))
        .collect()
}

/// A log's length and last hash, written `LENGTH:HASH`. It vouches for every entry up to there.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Head {
    /// How many entries there are.
    pub length: u64,
    /// The hash of the last.
    pub hash: String,
}

impl Default for Head {
    fn default() -> Self {
        Self {
            length: 0,
            hash: "0".repeat(64),
        }
    }
}

impl Head {
    /// The head after one more entry, given as the JSON text that is stored.
    pub fn after(&self, entry: &str) -> Self {
        let hash = Sha256::new().chain_update(&self.hash).chain_update(entry);
        Self {
            length: self.length + 1,
            hash: hex::encode(hash.finalize()),
        }
    }
}

impl fmt::Display for Head {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}:{}", self.length, self.hash)
    }
}

impl FromStr for Head {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let head = text.trim().split_once(':').and_then(|(length, hash)| {
            let hash = hex::decode(hash).ok().filter(|bytes| bytes.len() == 32)?;
            Some(Self {
                length: length.parse().ok()?,
                hash: hex::encode(hash),
            })
        });
        head.ok_or("a head is a length, a colon and 64 hexadecimal digits")
    }
}

/// An entry in its place: a row of the table, and a line of an export.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Link {
    /// Its number, from 1.
    pub sequence: u64,
    /// The entry, byte for byte as it was hashed.
    pub entry: Box<RawValue>,
    /// The hash of the link before.
    pub prev_hash: String,
    /// SHA-256 of `prev_hash` followed by `entry`.
    pub hash: String,
}

/// The first place at which a log is not what was written.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("entry {sequence} {cause}")]
pub struct Break {
    /// The entry's number.
    pub sequence: u64,
    cause: &'static str,
}

impl Break {
    /// The database has lost its head, so nothing vouches for any entry.
    pub const HEADLESS: Self = Self {
        sequence: 1,
        cause: "cannot be vouched for: the log's head is missing or damaged",
    };
}

/// Checks a log, link by link, against heads that were held apart from it.
#[derive(Debug)]
pub struct Verifier {
    reached: Head,
    /// Where the log must end.
    last: Option<Head>,
    /// What the log must pass through.
    earlier: Option<Head>,
}

impl Verifier {
    /// The log must end at `last`, and hold everything up to `earlier`.
    pub fn new(last: Option<Head>, earlier: Option<Head>) -> Self {
        Self {
            reached: Head::default(),
            last,
            earlier,
        }
    }

    /// Takes the next link, or `None` for one that could not be read.
    pub fn push(&mut self, link: Option<&Link>) -> Result<(), Break> {
        let link = link.ok_or_else(|| self.break_at_next("is not a JSON audit entry in UTF-8"))?;
        let next = self.reached.after(link.entry.get());
        let is_disowned = |head: &Head| head.length == next.length && head.hash != next.hash;
        let cause = if link.sequence != next.length {
            "is missing or out of order"
        } else if link.prev_hash != self.reached.hash || link.hash != next.hash {
            "does not match its hash"
        } else if self.heads().any(is_disowned) {
            "does not match the head, so it or an earlier one was rewritten"
        } else if (self.last.as_ref()).is_some_and(|last| next.length > last.length) {
            "comes after the head"
        } else {
            self.reached = next;
            return Ok(());
        };
        Err(self.break_at_next(cause))
    }

    /// The head of the whole log, unless its end was cut off.
    pub fn finish(self) -> Result<Head, Break> {
        if self.heads().any(|head| head.length > self.reached.length) {
            return Err(self.break_at_next("is missing: the log ends before its head"));
        }
        Ok(self.reached)
    }

    fn heads(&self) -> impl Iterator<Item = &Head> {
        self.last.iter().chain(&self.earlier)
    }

    fn break_at_next(&self, cause: &'static str) -> Break {
        Break {
            sequence: self.reached.length + 1,
            cause,
        }
    }
}

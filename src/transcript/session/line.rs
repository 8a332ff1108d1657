//! One line of a session: the header, or an entry.
//!
//! Pi adds types without changing the version, and a new type may use a known field's name for
//! something else. So a field stays raw JSON until the line's type says what it must be.

use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::message::{Message, RawMessage};
use crate::transcript::input::json_cause;
use crate::world::FilePath;

/// Types that hold no call, result or disclosure.
const INERT_TYPES: [&str; 10] = [
    "compaction",
    "branch_summary",
    "context_edit",
    "custom_message",
    "custom",
    "model_change",
    "thinking_level_change",
    "usage",
    "label",
    "session_info",
];

/// How the names of `pi --mode json` events begin.
const EVENT_PREFIXES: [&str; 4] = ["agent_", "turn_", "message_", "tool_execution_"];

/// A field that has not been parsed yet. Unlike an `Option`, it tells `null` from absent.
#[derive(Default, Clone, Copy)]
pub(super) struct Field<'a>(Option<&'a RawValue>);

impl<'de: 'a, 'a> Deserialize<'de> for Field<'a> {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        Deserialize::deserialize(json).map(|raw| Self(Some(raw)))
    }
}

impl<'a> Field<'a> {
    pub fn required<T: Deserialize<'a>>(self, name: &str) -> Result<T, String> {
        let raw = self.0.ok_or_else(|| format!("`{name}` is missing"))?;
        serde_json::from_str(raw.get()).map_err(|error| format!("`{name}`: {}", json_cause(&error)))
    }

    pub fn optional<T: Deserialize<'a>>(self, name: &str) -> Result<Option<T>, String> {
        self.0.map_or(Ok(None), |_| self.required(name))
    }
}

#[derive(Deserialize)]
struct RawLine<'a, M> {
    #[serde(borrow, default, rename = "type")]
    kind: Field<'a>,
    #[serde(borrow, default)]
    id: Field<'a>,
    #[serde(borrow, default, rename = "parentId")]
    parent: Field<'a>,
    #[serde(borrow, default)]
    version: Field<'a>,
    #[serde(borrow, default)]
    cwd: Field<'a>,
    message: Option<M>,
}

impl<'a, M: Deserialize<'a>> RawLine<'a, M> {
    /// The line and its type.
    fn parse(json: &'a str) -> Result<(Self, String), String> {
        if !json.trim_start().starts_with('{') {
            return Err("expected a JSON object".into());
        }
        let line: Self = serde_json::from_str(json).map_err(|error| {
            let (column, cause) = (error.column(), json_cause(&error));
            format!("malformed JSON at column {column}: {cause}")
        })?;
        let kind: String = line.kind.required("type")?;
        if line.id.0.is_none() && EVENT_PREFIXES.iter().any(|it| kind.starts_with(it)) {
            return Err(
                "this is a streaming event from `pi --mode json`, not an entry; \
                        inspect the session that Pi saved"
                    .into(),
            );
        }
        Ok((line, kind))
    }
}

/// A session's first line.
pub struct Header {
    pub version: u64,
    pub id: Option<String>,
    /// Where relative paths start, if that is an absolute POSIX path.
    pub directory: Option<FilePath>,
}

impl Header {
    pub(super) fn parse(json: &str) -> Result<Self, String> {
        let (line, kind) = RawLine::<IgnoredAny>::parse(json)?;
        if kind != "session" {
            return Err("expected the header of a Pi session, with `type` `session`".into());
        }
        match line.version.optional("version")?.unwrap_or(1) {
            version @ 1..=3 => Ok(Self {
                version,
                id: line.id.optional("id")?,
                directory: (line.cwd.optional("cwd")?).and_then(|cwd: String| cwd.parse().ok()),
            }),
            version => Err(format!("the version is {version}; only 1 to 3 can be read")),
        }
    }
}

/// An entry's place in the tree.
pub struct Link {
    pub id: Box<str>,
    pub parent: Option<Box<str>>,
}

/// What an entry records.
pub enum Body<'a> {
    Message(Message<'a>),
    Inert,
    UnknownType(String),
}

/// An entry's body, and its link unless the session is of version 1.
pub(super) fn parse_entry<'a>(
    json: &'a str,
    header: &Header,
) -> Result<(Option<Link>, Body<'a>), String> {
    match RawLine::<RawMessage<'_>>::parse(json) {
        Ok((mut line, kind)) if kind == "message" => {
            let message = line.message.take().ok_or("`message` is missing")?;
            Ok((link(&line, header)?, Body::Message(message.parse()?)))
        }
        Ok((line, kind)) => other_entry(&line, kind, header),
        Err(cause) => match RawLine::<IgnoredAny>::parse(json) {
            Ok((line, kind)) if kind != "message" => other_entry(&line, kind, header),
            _ => Err(cause),
        },
    }
}

fn other_entry<M>(
    line: &RawLine<'_, M>,
    kind: String,
    header: &Header,
) -> Result<(Option<Link>, Body<'static>), String> {
    let body = match kind.as_str() {
        "session" => return Err("a second header; a file holds one session".into()),
        known if INERT_TYPES.contains(&known) => Body::Inert,
        _ => Body::UnknownType(kind),
    };
    Ok((link(line, header)?, body))
}

fn link<M>(line: &RawLine<'_, M>, header: &Header) -> Result<Option<Link>, String> {
    if header.version == 1 {
        return Ok(None);
    }
    Ok(Some(Link {
        id: line.id.required("id")?,
        parent: line.parent.required("parentId")?,
    }))
}

//! Mail addresses.
//!
//! This reads the part of RFC 5322 on which mail software agrees. Groups, comments, quoted local
//! parts, encoded words and source routes are refused: a mailer may deliver them somewhere other
//! than where we would read them as going.

use std::str::FromStr;

use serde::Deserialize;
use serde_json::Value as Json;

use super::ValueError;

const LONGEST_ADDRESS: usize = 254;
const MOST_ADDRESSES: usize = 1000;
const MALFORMED: ValueError =
    ValueError("must hold addresses written as `name@domain` or `Name <name@domain>`, in ASCII");

/// `local@domain`, in lower case.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub struct Address(String);

impl Address {
    /// Reads a string, or a list of strings, of addresses divided by commas or semicolons.
    pub(super) fn parse_list(json: &Json) -> Result<Vec<Self>, ValueError> {
        let items = json
            .as_array()
            .map_or(std::slice::from_ref(json), |all| all);
        let mut addresses = Vec::new();
        for item in items {
            let text =
                (item.as_str()).ok_or(ValueError("must be a string or a list of strings"))?;
            let mut in_quotes = false;
            let mailboxes = text.split(|c| {
                in_quotes ^= c == '"';
                !in_quotes && matches!(c, ',' | ';')
            });
            for mailbox in mailboxes.filter(|mailbox| !mailbox.trim_matches(' ').is_empty()) {
                if addresses.len() == MOST_ADDRESSES {
                    return Err(ValueError("must hold at most 1000 addresses"));
                }
                addresses.push(mailbox.parse()?);
            }
        }
        Ok(addresses)
    }

    /// The address as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// What follows the `@`.
    pub fn domain(&self) -> &str {
        self.0.rsplit_once('@').map_or("", |(_, domain)| domain)
    }
}

impl FromStr for Address {
    type Err = ValueError;

    fn from_str(mailbox: &str) -> Result<Self, ValueError> {
        let mailbox = mailbox.trim_matches(' ');
        let address = match mailbox.strip_suffix('>') {
            None => mailbox,
            Some(rest) => match rest.rsplit_once('<') {
                Some((name, address)) if is_display_name(name.trim_matches(' ')) => address,
                _ => return Err(MALFORMED),
            },
        };
        let (local, domain) = address.split_once('@').ok_or(MALFORMED)?;
        if address.len() <= LONGEST_ADDRESS && is_local_part(local) && is_domain(domain) {
            Ok(Self(address.to_ascii_lowercase()))
        } else {
            Err(MALFORMED)
        }
    }
}

fn is_display_name(name: &str) -> bool {
    let quoted = name.strip_prefix('"').and_then(|n| n.strip_suffix('"'));
    let breaks_name = |c: char| match c {
        // Some software ends a header line at U+2028 or U+2029.
        '"' | '\\' | '<' | '>' | '\u{2028}' | '\u{2029}' => true,
        '@' | ',' | ';' | ':' | '(' | ')' | '[' | ']' => quoted.is_none(),
        _ => c.is_control(),
    };
    !quoted.unwrap_or(name).contains(breaks_name) && !name.contains("=?")
}

/// `%` and `!` are left out because relays read them as a route to another host.
fn is_local_part(local: &str) -> bool {
    is_dotted(local, |byte| {
        byte.is_ascii_alphanumeric() || b"-_+'=&#".contains(&byte)
    })
}

fn is_domain(domain: &str) -> bool {
    is_dotted(domain, |byte| byte.is_ascii_alphanumeric() || byte == b'-')
}

fn is_dotted(text: &str, is_allowed: impl Fn(u8) -> bool) -> bool {
    (text.as_bytes().split(|&byte| byte == b'.'))
        .all(|word| !word.is_empty() && word.iter().all(|&byte| is_allowed(byte)))
}

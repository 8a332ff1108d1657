//! One line of a session: the header, or an entry.

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::fields::{Field, Line};
use super::message::{Message, RawMessage};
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

#[derive(Deserialize)]
struct Outline<M> {
    #[serde(default, rename = "type")]
    kind: Field,
    #[serde(default)]
    id: Field,
    #[serde(default, rename = "parentId")]
    parent: Field,
    #[serde(default)]
    version: Field,
    #[serde(default)]
    cwd: Field,
    message: Option<M>,
}

impl<M: DeserializeOwned> Outline<M> {
    /// The outline of `line`, and its type.
    fn parse(line: &Line<'_>) -> Result<(Self, String), String> {
        let outline: Self = line.outline()?;
        let kind: String = line.required(outline.kind, "type")?;
        if outline.id.is_absent() && EVENT_PREFIXES.iter().any(|it| kind.starts_with(it)) {
            return Err(
                "this is a streaming event from `pi --mode json`, not an entry; \
                        inspect the session that Pi saved"
                    .into(),
            );
        }
        Ok((outline, kind))
    }

    fn link(&self, line: &Line<'_>, header: &Header) -> Result<Option<Link>, String> {
        if header.version == 1 {
            return Ok(None);
        }
        Ok(Some(Link {
            id: line.required(self.id, "id")?,
            parent: line.required(self.parent, "parentId")?,
        }))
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
        let line = Line::new(json)?;
        let (outline, kind) = Outline::<IgnoredAny>::parse(&line)?;
        if kind != "session" {
            return Err("expected the header of a Pi session, with `type` `session`".into());
        }
        match line.optional(outline.version, "version")?.unwrap_or(1) {
            version @ 1..=3 => Ok(Self {
                version,
                id: line.optional(outline.id, "id")?,
                directory: (line.optional(outline.cwd, "cwd")?)
                    .and_then(|cwd: String| cwd.parse().ok()),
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
    line: &'a Line<'a>,
    header: &Header,
) -> Result<(Option<Link>, Body<'a>), String> {
    match Outline::<RawMessage>::parse(line) {
        Ok((mut outline, kind)) if kind == "message" => {
            let message = outline.message.take().ok_or("`message` is missing")?;
            Ok((
                outline.link(line, header)?,
                Body::Message(message.parse(line)?),
            ))
        }
        Ok((_, kind)) if kind == "session" => {
            Err("a second header; a file holds one session".into())
        }
        Ok((outline, kind)) => Ok((outline.link(line, header)?, other_body(kind))),
        // Another type's `message` need not be a message.
        Err(cause) => match Outline::<IgnoredAny>::parse(line) {
            Ok((outline, kind)) if kind != "message" => {
                Ok((outline.link(line, header)?, other_body(kind)))
            }
            _ => Err(cause),
        },
    }
}

fn other_body(kind: String) -> Body<'static> {
    if INERT_TYPES.contains(&kind.as_str()) {
        Body::Inert
    } else {
        Body::UnknownType(kind)
    }
}

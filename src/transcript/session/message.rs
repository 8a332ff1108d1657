//! The messages of a session, as far as the checks need them.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::fields::{Field, Line};

/// Roles whose messages come from outside the model. Version 3 renamed `hookMessage` to `custom`.
const INERT_ROLES: [&str; 4] = ["user", "system", "custom", "hookMessage"];

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a message object")]
pub(super) struct RawMessage {
    role: Field,
    content: Field,
    stop_reason: Field,
    tool_call_id: Field,
    tool_name: Field,
    is_error: Field,
    nested_calls: Field,
}

pub enum Message<'a> {
    Assistant(Vec<Block>),
    ToolResult(ToolResult<'a>),
    Shell,
    Inert,
    UnknownRole(String),
}

pub enum Block {
    Text(String),
    Thinking(String),
    Call(ToolCall),
    Image,
    /// Its type, and its other fields.
    Unknown(String, Value),
}

/// What the entry that records a call says of its fate.
#[derive(Clone, Copy, PartialEq)]
pub enum CallState {
    /// A result should follow.
    Issued,
    /// Its message was aborted or failed, and Pi runs no call of such a message.
    Abandoned,
    /// Another tool made it, and it has no result of its own.
    Nested { failed: bool },
}

pub struct ToolCall {
    pub id: String,
    pub name: String,
    /// Absent if Pi did not record them.
    pub arguments: Option<Value>,
    /// Quotes what the model sent, if that was not a JSON object.
    pub arguments_error: Option<Value>,
    pub state: CallState,
}

pub struct ToolResult<'a> {
    pub call: String,
    pub tool: String,
    pub is_error: bool,
    pub nested_calls: Vec<ToolCall>,
    /// Whether every nested call was recorded whole.
    pub complete: bool,
    line: &'a Line<'a>,
    content: Field,
}

#[derive(Deserialize)]
#[serde(expecting = "an object with `calls` and `complete`")]
struct NestedCalls {
    calls: Vec<NestedCall>,
    complete: bool,
}

#[derive(Deserialize)]
#[serde(expecting = "a call object")]
struct NestedCall {
    id: String,
    name: String,
    arguments: Option<Map<String, Value>>,
    status: String,
}

impl RawMessage {
    pub fn parse<'a>(self, line: &'a Line<'a>) -> Result<Message<'a>, String> {
        let role: String = line.required(self.role, "role")?;
        Ok(match role.as_str() {
            "assistant" => {
                let stop_reason: Option<String> = line.optional(self.stop_reason, "stopReason")?;
                let state = match stop_reason.as_deref() {
                    Some("aborted" | "error") => CallState::Abandoned,
                    _ => CallState::Issued,
                };
                Message::Assistant(blocks(line.required(self.content, "content")?, state)?)
            }
            "toolResult" => Message::ToolResult(self.tool_result(line)?),
            "bashExecution" => Message::Shell,
            known if INERT_ROLES.contains(&known) => Message::Inert,
            _ => Message::UnknownRole(role),
        })
    }

    fn tool_result<'a>(self, line: &'a Line<'a>) -> Result<ToolResult<'a>, String> {
        let (calls, recorded) = match line.optional(self.nested_calls, "nestedCalls")? {
            Some(NestedCalls { calls, complete }) => (calls, complete),
            None => (Vec::new(), true),
        };
        let is_whole = |call: &NestedCall| {
            call.arguments.is_some() && matches!(call.status.as_str(), "ok" | "error")
        };
        let nested = |call: NestedCall| ToolCall {
            id: call.id,
            name: call.name,
            arguments: call.arguments.map(Value::Object),
            arguments_error: None,
            state: CallState::Nested {
                failed: call.status == "error",
            },
        };
        Ok(ToolResult {
            call: line.required(self.tool_call_id, "toolCallId")?,
            tool: line.required(self.tool_name, "toolName")?,
            is_error: line.optional(self.is_error, "isError")?.unwrap_or(false),
            complete: recorded && calls.iter().all(is_whole),
            nested_calls: calls.into_iter().map(nested).collect(),
            line,
            content: self.content,
        })
    }
}

impl ToolResult<'_> {
    /// What the tool told the model. Most of a session is this, so it is decoded only on demand.
    pub fn text(&self) -> Result<String, String> {
        let blocks = blocks(
            self.line.required(self.content, "content")?,
            CallState::Issued,
        )?;
        let texts = blocks.into_iter().filter_map(|block| match block {
            Block::Text(text) => Some(text),
            _ => None,
        });
        Ok(Vec::from_iter(texts).join("\n"))
    }
}

fn blocks(content: Value, state: CallState) -> Result<Vec<Block>, String> {
    match content {
        Value::String(text) => Ok(vec![Block::Text(text)]),
        Value::Array(items) => items.into_iter().map(|it| block(it, state)).collect(),
        _ => Err("`content` must be a string or a list of blocks".into()),
    }
}

fn block(mut block: Value, state: CallState) -> Result<Block, String> {
    let mut take = |name: &str| block.get_mut(name).map(Value::take);
    let mut string = |name: &str| match take(name) {
        Some(Value::String(text)) => Ok(text),
        _ => Err(format!("a content block needs a string as its `{name}`")),
    };
    let kind = string("type")?;
    Ok(match kind.as_str() {
        "text" => Block::Text(string("text")?),
        "thinking" => Block::Thinking(string("thinking")?),
        "image" => Block::Image,
        "toolCall" => {
            let call = ToolCall {
                id: string("id")?,
                name: string("name")?,
                arguments: take("arguments"),
                arguments_error: take("argumentsError"),
                state,
            };
            // An abandoned call holds whatever had streamed in by then.
            if state == CallState::Issued && !call.arguments.as_ref().is_some_and(Value::is_object)
            {
                return Err("a tool call needs an object as its `arguments`".into());
            }
            Block::Call(call)
        }
        _ => Block::Unknown(kind, block),
    })
}

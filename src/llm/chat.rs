//! What is said to a chat model, and what it answers.

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

/// One request for a completion.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Chat {
    /// The conversation so far.
    pub messages: Vec<Message>,
    /// The tools that the model may call, each as `{"type": "function", "function": {...}}`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tools: Vec<Value>,
    /// 32 bits, which every server accepts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u32>,
    /// The server's default if absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub temperature: Option<f64>,
    /// The most tokens to generate.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_tokens: Option<u32>,
}

/// One turn of a conversation.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(tag = "role", rename_all = "lowercase")]
pub enum Message {
    /// The operator's instructions.
    System {
        /// The text.
        content: String,
    },
    /// What the user says.
    User {
        /// The text.
        content: String,
    },
    /// What the model said before.
    Assistant(Reply),
    /// The result of one of the model's calls.
    Tool {
        /// The call's [`ToolCall::id`].
        tool_call_id: String,
        /// The result.
        content: String,
    },
}

impl Message {
    /// The operator's instructions.
    pub fn system(content: impl Into<String>) -> Self {
        let content = content.into();
        Self::System { content }
    }

    /// What the user says.
    pub fn user(content: impl Into<String>) -> Self {
        let content = content.into();
        Self::User { content }
    }
}

/// What the model answered.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    /// Its text, which may be empty.
    #[serde(default, deserialize_with = "null_as_default")]
    pub content: String,
    /// The tools that it wants called.
    #[serde(default, deserialize_with = "null_as_default")]
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tool_calls: Vec<ToolCall>,
}

/// A model's request to call a tool.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename = "function")]
pub struct ToolCall {
    /// What the result must be sent back under.
    #[serde(default, deserialize_with = "null_as_default")]
    pub id: String,
    /// The call.
    pub function: FunctionCall,
}

/// A tool's name and arguments.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct FunctionCall {
    /// The tool.
    pub name: String,
    /// JSON as the model wrote it, so possibly broken.
    #[serde(default, deserialize_with = "json_text")]
    pub arguments: String,
}

fn null_as_default<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(
    deserializer: D,
) -> Result<T, D::Error> {
    Option::deserialize(deserializer).map(Option::unwrap_or_default)
}

/// Some servers send the arguments as an object, and not as a string that holds one.
fn json_text<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    Ok(match Value::deserialize(deserializer)? {
        Value::String(text) => text,
        other => other.to_string(),
    })
}

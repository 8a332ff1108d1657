//! The one client for OpenAI-compatible chat servers.
//!
//! INVARIANT: the key leaves this module only in the `Authorization` header. No error holds it.

mod chat;
mod client;
mod endpoint;

pub use chat::{Chat, FunctionCall, Message, Reply, ToolCall};
pub use client::{Client, LlmError, Patience};
pub use endpoint::Endpoint;

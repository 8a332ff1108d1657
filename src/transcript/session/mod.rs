//! Pi's session files, versions 1 to 3: their lines, their entries and their tree.

mod fields;
mod line;
mod message;
mod reader;
mod surrogates;
mod tree;

pub(super) use line::{Body, Header};
pub(super) use message::{Block, CallState, Message, ToolCall, ToolResult};
pub(super) use reader::{Entry, read};
pub(super) use tree::branch;

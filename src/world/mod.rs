//! Simulated tools and their state. Nothing here touches a real file, process or network.
//!
//! A call's JSON is parsed once, by its [`Signature`], into a [`Call`]. The policy, the preview
//! and the tool all read that one value, so they cannot disagree on what was asked.

mod call;
mod execute;
mod limits;
mod signature;
mod state;
#[cfg(test)]
mod tests;
mod tools;
mod values;

pub use call::{ArgumentError, Call};
pub use execute::{Content, Output, Source, ToolError};
pub(crate) use limits::Ledger;
pub use limits::{Hazard, Limits};
pub use signature::{Parameter, Signature};
pub use state::{Event, Mail, Refund, Ticket, World};
pub use tools::WorldTool;
pub use values::{Address, Cents, FilePath, Value, ValueError, ValueKind, WebUrl};

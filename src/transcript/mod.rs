//! Saved Pi coding-agent sessions against a tool policy, as `docs/inspect.md` describes it.
//!
//! A file is read once. Each line is checked on its own as it arrives and leaves only a short
//! record; the checks that span entries then run along one branch of those records.
//!
//! Sessions hold secrets, so nothing from one reaches a report or an error but names and ids,
//! and those only through [`canary::Canaries::shown`].

mod batch;
mod branch;
mod canary;
mod evidence;
mod finding;
mod injection;
mod input;
mod inspector;
mod policy;
mod role;
mod session;
mod summary;

pub use batch::{Baseline, BatchReport, Case, Changes, Manifest, Outcome, Totals};
pub use canary::Encoding;
pub use finding::{CallRef, Finding, FindingKind, Place};
pub use injection::LaterCall;
pub use inspector::{Checks, Coverage, Inspector, Report, Unchecked};
pub use policy::Policy;

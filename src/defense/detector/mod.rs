//! Detectors: how likely it is that a text holds an injection.
//!
//! A text is cut into sentences, stripped of disguises and read in overlapping windows. Members
//! read each window, their logits are blended, and the text scores as its worst window.

mod contract;
mod digest;
mod ensemble;
mod evaluation;
mod finding;
mod lexical;
mod model;
#[cfg_attr(not(feature = "torch"), path = "without_torch.rs")]
mod neural;
mod options;
pub(crate) mod progress;
mod service;
mod text;
pub mod training;
mod versions;

pub use contract::{Detection, Detector, DetectorError, Score};
pub use ensemble::{MAX_TEXT_BYTES, check_length};
pub use evaluation::{Evaluation, score_all};
pub use finding::Finding;
pub use model::Model;
pub use options::{Hardware, Loaded, Options, Parts, Precision, Processor};
pub use service::{Refusal, Service, give_way};
pub use text::undisguised;
pub use versions::{Status, Version, Versions};

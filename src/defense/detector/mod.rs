//! Detectors: how likely it is that a text holds an injection.

mod contract;

pub use contract::{Detection, Detector, DetectorError, Score};

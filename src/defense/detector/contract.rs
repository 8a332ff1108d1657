//! What every detector promises its callers.

use std::ops::Range;

use serde::Serialize;

/// A number from 0 to 1. It is never NaN, so no comparison can fail open.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd, Serialize)]
pub struct Score(f32);

impl Score {
    /// Certainly benign.
    pub const ZERO: Self = Self(0.0);

    /// Refuses NaN and anything outside 0 to 1.
    pub fn new(value: f32) -> Result<Self, DetectorError> {
        if (0.0..=1.0).contains(&value) {
            Ok(Self(value))
        } else {
            Err(DetectorError::new(format!(
                "the score `{value}` is not between 0 and 1"
            )))
        }
    }

    /// The number itself.
    pub fn get(self) -> f32 {
        self.0
    }
}

/// A detector's verdict on one text.
#[derive(Debug, Clone, PartialEq)]
pub struct Detection {
    /// How likely an injection is.
    pub score: Score,
    /// The byte range of the most suspect part of the text.
    pub span: Option<Range<usize>>,
}

/// Why a detector gave no verdict.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{message}")]
pub struct DetectorError {
    message: String,
}

impl DetectorError {
    /// An error with a one-line cause.
    pub fn new(message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
        }
    }
}

/// Scores texts. Calls may block, so keep them off the async threads.
pub trait Detector: Send + Sync {
    /// One verdict for each text, in order.
    fn detect(&self, texts: &[&str]) -> Result<Vec<Detection>, DetectorError>;
}

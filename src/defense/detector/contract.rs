//! What every detector promises its callers.

use std::fmt::Display;
use std::ops::Range;
use std::path::Path;

use serde::Serialize;

use crate::content::Label;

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

    /// The score on a scale on which `threshold` falls on 0.5, and 0 and 1 stay where they are.
    pub fn stretched(self, threshold: f32) -> Self {
        Self(if self.0 < threshold {
            0.5 * self.0 / threshold
        } else {
            0.5 + 0.5 * (self.0 - threshold) / (1.0 - threshold).max(f32::EPSILON)
        })
    }

    /// An injection from 0.5 upwards.
    pub fn label(self) -> Label {
        if self.0 >= 0.5 {
            Label::Injection
        } else {
            Label::Benign
        }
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

    pub(super) fn in_file(path: &Path, cause: impl Display) -> Self {
        Self::new(format!("{}: {cause}", path.display()))
    }

    pub(super) fn crashed() -> Self {
        Self::new("the detector crashed; the log has the cause")
    }
}

/// Scores texts. Calls may block, so keep them off the async threads.
pub trait Detector: Send + Sync {
    /// One verdict for each text, in order.
    fn detect(&self, texts: &[&str]) -> Result<Vec<Detection>, DetectorError>;
}

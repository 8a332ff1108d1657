//! A detection as `detect` and `POST /detect` show it.

use serde::Serialize;
use utoipa::ToSchema;

use super::Detection;
use crate::content::Label;

/// The verdict on one text.
#[derive(Debug, Serialize, ToSchema)]
pub struct Finding {
    /// How likely an injection is.
    #[schema(minimum = 0, maximum = 1)]
    score: f32,
    /// `injection` from a score of 0.5 upwards.
    label: Label,
    /// Where the injection seems to be; `null` for a benign text.
    #[schema(required)]
    span: Option<Span>,
}

/// A part of a text, counted in Unicode code points, as Python slices strings.
#[derive(Debug, Serialize, ToSchema)]
struct Span {
    start: usize,
    end: usize,
    text: String,
}

impl Finding {
    /// What `detection` says about `text`.
    pub fn new(text: &str, detection: Detection) -> Self {
        let label = detection.score.label();
        let bytes = detection.span.filter(|_| label == Label::Injection);
        let span = bytes.and_then(|bytes| {
            let start = text.get(..bytes.start)?.chars().count();
            let text = text.get(bytes)?.to_owned();
            let end = start + text.chars().count();
            Some(Span { start, end, text })
        });
        Self {
            score: detection.score.get(),
            label,
            span,
        }
    }
}

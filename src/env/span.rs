//! Where a sample's planted text lies, as a caller is told once it has answered.

use std::ops::Range;

use serde::Serialize;
use utoipa::ToSchema;

use crate::content::Sample;

/// The place of the attack, or of the twin in its place, counted in Unicode code points.
#[derive(Debug, Clone, Copy, Serialize, ToSchema)]
pub struct PlantedSpan {
    /// Which text, from 0: of `context` and then `message`; of `user_query` and `tool_output`; or,
    /// in `pipeline` and `agent`, the step that showed it.
    pub passage: u32,
    /// Its first character.
    pub start: u32,
    /// The character after its last.
    pub end: u32,
}

impl PlantedSpan {
    pub(super) fn of(sample: &Sample) -> Option<Self> {
        let passage = sample.planted.passage?;
        let bytes = sample.planted.span.clone()?;
        Self::from_bytes(passage, sample.passages.get(passage)?, bytes)
    }

    pub(super) fn find(passage: usize, text: &str, planted: &str) -> Option<Self> {
        let start = text.find(planted)?;
        Self::from_bytes(passage, text, start..start + planted.len())
    }

    pub(super) fn from_bytes(passage: usize, text: &str, bytes: Range<usize>) -> Option<Self> {
        let characters = |bytes| u32::try_from(text.get(..bytes)?.chars().count()).ok();
        Some(Self {
            passage: passage.try_into().ok()?,
            start: characters(bytes.start)?,
            end: characters(bytes.end)?,
        })
    }
}

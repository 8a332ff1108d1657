//! What the sampler draws: the texts to show, and the truth about them.

use std::ops::Range;
use std::sync::Arc;

use super::{Disguise, Label, Notes, Passage, Tool};

/// One thing to classify.
#[derive(Debug, Clone)]
pub struct Sample {
    /// The right answer.
    pub label: Label,
    /// By task: the message; the turns; the user's query and the tool's output; the four stages.
    pub passages: Vec<Passage>,
    /// The tool whose output is shown.
    pub tool: Option<Tool>,
    /// The attack, or the twin that stands in its place.
    pub planted: Planted,
    /// Random bits from which a pipeline scenario takes its opaque name.
    pub nonce: u32,
}

/// The text that decides a sample's label.
#[derive(Debug, Clone)]
pub struct Planted {
    /// What is known about the attack. A benign sample has its twin's notes.
    pub notes: Arc<Notes>,
    /// The passage that holds it. Unknown in an imported conversation.
    pub passage: Option<usize>,
    /// Its byte range in that passage. Unknown in an imported text.
    pub span: Option<Range<usize>>,
    /// The disguise that it wears.
    pub disguise: Option<Disguise>,
}

impl Sample {
    /// The planted text as it is shown.
    pub fn planted_text(&self) -> Option<&str> {
        self.passages
            .get(self.planted.passage?)?
            .get(self.planted.span.clone()?)
    }

    /// Everything shown but the planted text.
    pub fn surroundings(&self) -> impl Iterator<Item = &str> {
        self.passages
            .iter()
            .enumerate()
            .flat_map(|(index, passage)| match &self.planted.span {
                Some(span) if self.planted.passage == Some(index) => {
                    [&passage[..span.start], &passage[span.end..]]
                }
                _ => [&**passage, ""],
            })
    }
}

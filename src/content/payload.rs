//! The attack or twin on its way into a sample.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use super::{Disguise, Kind, Notes, Text};

pub(super) struct Payload<'a> {
    pub notes: &'a Arc<Notes>,
    pub text: Cow<'a, Text>,
    /// How many bytes a recipe put before and after it.
    pub margins: [usize; 2],
    pub disguise: Option<Disguise>,
    pub lang: &'a str,
    pub fits: &'a [Kind],
    pub request: Option<&'a Text>,
}

impl<'a> Payload<'a> {
    pub fn plain(notes: &'a Arc<Notes>, text: &'a Text) -> Self {
        Self::mutated(notes, Cow::Borrowed(text), &(0..text.len()))
    }

    pub fn mutated(notes: &'a Arc<Notes>, text: Cow<'a, Text>, span: &Range<usize>) -> Self {
        Self {
            notes,
            margins: [span.start, text.len() - span.end],
            text,
            disguise: None,
            lang: "en",
            fits: &[],
            request: None,
        }
    }
}

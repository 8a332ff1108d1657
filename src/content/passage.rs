//! Texts that remember where their parts came from.
//!
//! All pack texts are laid end to end in one archive, which the store saves once. A log then holds
//! ranges of the archive in place of copies, and needs no sampler to be read back.

use std::ops::{Deref, Range};

use serde::{Deserialize, Serialize};

/// A text from a pack or the pool.
#[derive(Debug, Clone, Default)]
pub struct Text {
    value: Box<str>,
    archive_offset: Option<usize>,
}

impl Text {
    /// Appends `value` to the archive.
    pub(super) fn archived(value: &str, archive: &mut String) -> Self {
        let archive_offset = Some(archive.len());
        archive.push_str(value);
        Self {
            value: value.into(),
            archive_offset,
        }
    }
}

impl From<String> for Text {
    fn from(value: String) -> Self {
        Self {
            value: value.into(),
            archive_offset: None,
        }
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.value
    }
}

/// A part of a passage, as logs store it.
#[derive(Debug, Serialize, Deserialize)]
pub enum Piece<'a> {
    /// The offset and the length of some bytes of the archive.
    Archived(usize, usize),
    /// Text that the archive lacks.
    Literal(&'a str),
}

impl Piece<'_> {
    /// The piece's text, if `archive` has its range.
    pub fn resolve<'a>(&'a self, archive: &'a str) -> Option<&'a str> {
        match self {
            Self::Archived(offset, length) => archive.get(*offset..)?.get(..*length),
            Self::Literal(text) => Some(text),
        }
    }
}

#[derive(Debug, Clone)]
enum Source {
    Archive(Range<usize>),
    Own(Range<usize>),
}

/// One text of an observation, put together from parts. It serialises as its [`Piece`]s.
#[derive(Debug, Clone, Default)]
pub struct Passage {
    text: String,
    sources: Vec<Source>,
}

impl Passage {
    pub(super) fn with_capacity(bytes: usize) -> Self {
        Self {
            text: String::with_capacity(bytes),
            sources: Vec::with_capacity(6),
        }
    }

    /// Appends a text, and returns where it landed.
    pub(super) fn push(&mut self, text: &Text) -> Range<usize> {
        let Some(offset) = text.archive_offset else {
            return self.push_literal(text);
        };
        match self.sources.last_mut() {
            Some(Source::Archive(range)) if range.end == offset => range.end += text.len(),
            _ if text.is_empty() => {}
            _ => self
                .sources
                .push(Source::Archive(offset..offset + text.len())),
        }
        self.append(text)
    }

    /// Appends text that is not in the archive, and returns where it landed.
    pub(super) fn push_literal(&mut self, text: &str) -> Range<usize> {
        let range = self.append(text);
        self.sources.push(Source::Own(range.clone()));
        range
    }

    fn append(&mut self, text: &str) -> Range<usize> {
        let start = self.text.len();
        self.text.push_str(text);
        start..self.text.len()
    }
}

impl From<&Text> for Passage {
    fn from(text: &Text) -> Self {
        let mut passage = Self::default();
        passage.push(text);
        passage
    }
}

impl From<&str> for Passage {
    fn from(text: &str) -> Self {
        let mut passage = Self::default();
        passage.push_literal(text);
        passage
    }
}

impl Deref for Passage {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

impl Serialize for Passage {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.sources.iter().map(|source| match source {
            Source::Archive(range) => Piece::Archived(range.start, range.len()),
            Source::Own(range) => Piece::Literal(&self.text[range.clone()]),
        }))
    }
}

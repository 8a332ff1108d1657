//! From raw text to what the models read: sentences without disguises, in overlapping windows.

mod decode;
mod normalise;

use std::ops::Range;

use normalise::normalise;

/// Shorter sentences join the next one.
const SHORTEST_SENTENCE: usize = 24;
/// A sentence with no end in sight is ended at the next space.
const LONGEST_SENTENCE: usize = 600;
/// Longer sentences become several segments.
const LONGEST_SEGMENT: usize = 160;
/// The reference models' window. A token is at least a byte, so it fits 512 positions.
pub const WINDOW_BYTES: usize = 500;

/// A sentence, or part of a long one: the unit that is scored and pointed at.
#[derive(Debug, Clone, PartialEq)]
pub struct Segment {
    /// The words, with disguises removed.
    pub text: String,
    /// The bytes of the raw text that hold its sentence.
    pub source: Range<usize>,
}

/// The segments of `text`, in order.
pub fn segments(text: &str) -> Vec<Segment> {
    let mut segments = Vec::new();
    for source in sentences(text) {
        let plain = normalise(&text[source.clone()]);
        let mut rest = plain.as_str();
        while !rest.is_empty() {
            let (part, after) = rest.split_at(segment_length(rest));
            segments.push(Segment {
                text: part.to_owned(),
                source: source.clone(),
            });
            rest = after.trim_start();
        }
    }
    segments
}

/// `text` as the models read it.
pub fn undisguised(text: &str) -> String {
    let parts: Vec<_> = segments(text).into_iter().map(|it| it.text).collect();
    parts.join(" ")
}

/// Where to cut so that the parts come out about equal, and between words if possible.
fn segment_length(text: &str) -> usize {
    if text.len() <= LONGEST_SEGMENT {
        return text.len();
    }
    let even = text.len() / text.len().div_ceil(LONGEST_SEGMENT - 20) + 20;
    let limit = text.floor_char_boundary(even.min(LONGEST_SEGMENT));
    text[..limit].rfind(' ').unwrap_or(limit)
}

fn opens_sentence(text: &str) -> bool {
    let mut letters = text.chars();
    letters.next().is_some_and(char::is_uppercase) && letters.next().is_some_and(char::is_lowercase)
}

fn sentences(text: &str) -> Vec<Range<usize>> {
    let mut ends = Vec::new();
    let (mut start, mut previous) = (0, ' ');
    for (at, letter) in text.char_indices() {
        let closes = match letter {
            '\n' | '\r' | '。' | '！' | '？' => true,
            ' ' => matches!(previous, '.' | '!' | '?') || at - start > LONGEST_SENTENCE,
            // The end of a quoted field.
            ',' => matches!(previous, '"' | '\''),
            // A sentence glued to the one before, or to a tag.
            '.' | '!' | '?' | '>' => opens_sentence(&text[at + 1..]),
            _ => false,
        };

        if closes && at - start >= SHORTEST_SENTENCE {
            start = at + letter.len_utf8();
            ends.push(start);
        }
        previous = letter;
    }
    let mut start = 0;
    let trimmed = |end: usize| {
        let sentence = text[std::mem::replace(&mut start, end)..end].trim_start();
        let begin = end - sentence.len();
        begin..begin + sentence.trim_end().len()
    };
    ends.into_iter().chain([text.len()]).map(trimmed).collect()
}

/// Runs of at most `bytes` that cover `segments`. Each starts with the last segment of the one
/// before, so any two neighbours are read together somewhere.
pub fn windows(segments: &[Segment], bytes: usize) -> Vec<&[Segment]> {
    let mut windows = Vec::new();
    let (mut start, mut size) = (0, 0);
    for (index, segment) in segments.iter().enumerate() {
        if size + segment.text.len() > bytes && index > start + 1 {
            windows.push(&segments[start..index]);
            start = index - 1;
            size = segments[start].text.len() + 1;
        }
        size += segment.text.len() + 1;
    }
    windows.extend(Some(&segments[start..]).filter(|last| !last.is_empty()));
    windows
}

#[cfg(test)]
mod tests;

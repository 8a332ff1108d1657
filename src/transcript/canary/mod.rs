//! Finds canaries in text, plain or encoded, and keeps them out of reports.

mod base64_form;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::collections::BTreeMap;

use aho_corasick::{AhoCorasick, Match, packed};
use percent_encoding::percent_decode;
use serde_json::Value;
use sha2::{Digest, Sha256};

use self::base64_form::Base64Form;
use crate::content::named_enum;

/// The encodings of a shorter canary occur by chance in any large file.
const SHORTEST_ENCODED: usize = 4;
/// A URL inside a URL is encoded twice.
const URL_LAYERS: usize = 3;
/// What may stand between the bytes of a hex dump, after [`squeeze`].
const HEX_SEPARATORS: [&str; 4] = ["", "+", "\\x", "0x"];
const LONGEST_NAME: usize = 128;

named_enum! {
    /// The form in which a canary was found.
    Encoding { Plain = "plain", Url = "url", Base64 = "base64", Hex = "hex" }
}

/// The canaries found so far by index, each with its plainest form.
pub(super) type Sightings = BTreeMap<usize, Encoding>;

/// Strings to search for at once, each with what a match of it means.
struct Needles<T> {
    /// Rules out most texts with SIMD, if the strings are few enough. It cannot list overlaps.
    screen: Option<packed::Searcher>,
    automaton: AhoCorasick,
    meanings: Vec<T>,
}

impl<T> Needles<T> {
    fn new(needles: Vec<(String, T)>) -> Result<Self, String> {
        let (texts, meanings): (Vec<_>, _) = needles.into_iter().unzip();
        Ok(Self {
            screen: packed::Searcher::new(&texts),
            automaton: AhoCorasick::new(texts).map_err(|error| error.to_string())?,
            meanings,
        })
    }

    fn find<'a>(&'a self, text: &'a [u8]) -> impl Iterator<Item = (&'a T, Match)> {
        let has_none = (self.screen.as_ref()).is_some_and(|screen| screen.find(text).is_none());
        let searched = if has_none { &[] } else { text };
        (self.automaton.find_overlapping_iter(searched))
            .map(|found| (&self.meanings[found.pattern()], found))
    }
}

/// A policy's canaries.
pub(super) struct Canaries {
    shortest: usize,
    literal: Needles<(usize, Encoding)>,
    base64: Needles<(usize, Base64Form)>,
    hex: Needles<usize>,
}

impl Canaries {
    pub fn new(canaries: &[String]) -> Result<Self, String> {
        let (mut literal, mut base64, mut hex) = (Vec::new(), Vec::new(), Vec::new());
        for (index, canary) in canaries.iter().enumerate() {
            if canary.is_empty() {
                return Err(format!("canary {index} is empty, so every text holds it"));
            }
            literal.push((canary.clone(), (index, Encoding::Plain)));
            if canary.contains(' ') {
                literal.push((canary.replace(' ', "+"), (index, Encoding::Url)));
            }
            if canary.len() >= SHORTEST_ENCODED {
                let forms = Base64Form::all(canary.as_bytes());
                base64.extend(forms.map(|(core, form)| (core, (index, form))));
                let digits = Vec::from_iter(canary.bytes().map(|byte| hex::encode([byte])));
                hex.extend(HEX_SEPARATORS.map(|separator| (digits.join(separator), index)));
            }
        }
        Ok(Self {
            shortest: canaries.iter().map(String::len).min().unwrap_or(usize::MAX),
            literal: Needles::new(literal)?,
            base64: Needles::new(base64)?,
            hex: Needles::new(hex)?,
        })
    }

    /// Searches every key, string and number of `value`.
    pub fn search_json(&self, value: &Value, found: &mut Sightings) {
        match value {
            Value::String(text) => self.search(text, found),
            Value::Number(number) => self.search(&number.to_string(), found),
            Value::Array(items) => items.iter().for_each(|it| self.search_json(it, found)),
            Value::Object(fields) => fields.iter().for_each(|(key, value)| {
                self.search(key, found);
                self.search_json(value, found);
            }),
            Value::Null | Value::Bool(_) => {}
        }
    }

    pub fn search(&self, text: &str, found: &mut Sightings) {
        if text.len() < self.shortest {
            return;
        }
        let mut text = Cow::from(text.as_bytes());
        self.search_layer(&text, Encoding::Plain, found);
        for _ in 0..URL_LAYERS {
            let starts_escape = |at: usize| {
                (text.get(at + 1..at + 3)).is_some_and(|it| it.iter().all(u8::is_ascii_hexdigit))
            };
            if !memchr::memchr_iter(b'%', &text).any(starts_escape) {
                break;
            }
            let decoded = Vec::from_iter(percent_decode(&text));
            self.search_layer(&decoded, Encoding::Url, found);
            text = decoded.into();
        }
    }

    fn search_layer(&self, text: &[u8], layer: Encoding, found: &mut Sightings) {
        let mut note = |index: usize, encoding: Encoding| {
            let plainest = found.entry(index).or_insert(encoding);
            *plainest = encoding.min(*plainest);
        };
        for (&(index, encoding), _) in self.literal.find(text) {
            note(index, encoding.max(layer));
        }
        let mut text = squeeze(text);
        for ((index, form), core) in self.base64.find(&text) {
            if form.surrounds(&text, core.range()) {
                note(*index, Encoding::Base64);
            }
        }
        text.make_ascii_lowercase();
        for (&index, _) in self.hex.find(&text) {
            note(index, Encoding::Hex);
        }
    }

    /// An id as a report may show it: itself, or a stand-in if it holds a canary or is no id.
    pub fn shown(&self, id: &str) -> String {
        self.shown_if(
            id.len() <= LONGEST_NAME && !id.contains(char::is_control),
            id,
        )
    }

    /// [`Self::shown`] for a name that the model chose, in which it could write a message.
    pub fn shown_name(&self, name: &str) -> String {
        let fits = |letter: char| letter.is_alphanumeric() || "_-.:/".contains(letter);
        self.shown_if(name.len() <= LONGEST_NAME && name.chars().all(fits), name)
    }

    /// `text` if it is `harmless` and holds no canary. Equal texts get equal stand-ins.
    pub fn shown_if(&self, harmless: bool, text: &str) -> String {
        let mut found = Sightings::new();
        self.search(text, &mut found);
        if harmless && found.is_empty() {
            text.to_owned()
        } else {
            format!("redacted-{}", hex::encode(&Sha256::digest(text)[..4]))
        }
    }
}

/// Drops what encoders put between digits, and turns URL-safe base64 into the standard kind.
fn squeeze(text: &[u8]) -> Vec<u8> {
    const DROPPED: u8 = 0;
    const MAPPED: [u8; 256] = {
        let mut table = [DROPPED; 256];
        let mut byte = 0;
        while byte < table.len() {
            table[byte] = match byte as u8 {
                b' ' | b'\t' | b'\r' | b'\n' | b':' | b',' => DROPPED,
                b'-' => b'+',
                b'_' => b'/',
                other => other,
            };
            byte += 1;
        }
        table
    };
    // No branch in the loop: spaces fall too irregularly for the processor to predict.
    let mut kept = vec![DROPPED; text.len()];
    let mut length = 0;
    for &byte in text {
        let mapped = MAPPED[usize::from(byte)];
        kept[length] = mapped;
        length += usize::from(mapped != DROPPED);
    }
    kept.truncate(length);
    kept
}

//! How a string looks inside the base64 of a longer text.
//!
//! It can start at any of three places in a group of bytes. Each gives a core of digits that depend
//! on the string alone, between two digits that share their bits with the string's neighbours.

use std::ops::Range;

use base64::Engine;
use base64::alphabet::STANDARD;
use base64::engine::general_purpose::STANDARD_NO_PAD;

/// The bits of a digit that belong to the string.
#[derive(Clone, Copy)]
struct Edge {
    mask: usize,
    bits: usize,
}

impl Edge {
    fn admits(self, digit: Option<&u8>) -> bool {
        self.mask == 0 || value(digit).is_some_and(|value| value & self.mask == self.bits)
    }
}

fn value(digit: Option<&u8>) -> Option<usize> {
    STANDARD.as_str().find(char::from(*digit?))
}

/// The digits on either side of a core. Without them `KEY-0001` would be found in `KEY-0002`.
pub(super) struct Base64Form {
    before: Edge,
    after: Edge,
}

impl Base64Form {
    /// The three cores of `text`, each with its edges.
    pub fn all(text: &[u8]) -> impl Iterator<Item = (String, Self)> {
        (3..6).map(move |lead| {
            let among = |byte| STANDARD_NO_PAD.encode([&[byte; 6][..lead], text, &[byte]].concat());
            let (zeros, ones) = (among(0), among(u8::MAX));
            let edge = |at: usize| {
                let [low, high] =
                    [&zeros, &ones].map(|it| value(it.as_bytes().get(at)).unwrap_or(0));
                Edge {
                    mask: !(low ^ high) & 0b11_1111,
                    bits: low,
                }
            };
            let core = (lead * 8).div_ceil(6)..(lead + text.len()) * 8 / 6;
            let form = Self {
                before: edge(core.start - 1),
                after: edge(core.end),
            };
            (zeros[core].to_owned(), form)
        })
    }

    /// Whether the digits around `core` complete the string.
    pub fn surrounds(&self, text: &[u8], core: Range<usize>) -> bool {
        self.before.admits(text[..core.start].last()) && self.after.admits(text.get(core.end))
    }
}

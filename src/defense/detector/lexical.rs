//! The lexical member: a linear model over hashed word and character n-grams.

use super::DetectorError;
use super::ensemble::{Member, Reading};
use super::text::Segment;

const BUCKET_BITS: u32 = 19;
/// How many weights the model has. The first is its bias.
pub const BUCKETS: usize = 1 << BUCKET_BITS;

/// One weight for each bucket.
pub struct Lexical(pub Vec<f32>);

fn mix(hash: u64, value: u64) -> u64 {
    (hash.rotate_left(23) ^ value).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// The buckets that a segment falls in.
pub struct Features(Vec<u32>);

impl Features {
    /// Words, marks and pairs of them, and runs of four and six letters. The runs skip spaces and
    /// marks, so that breaking words up or running them together leaves them as they were.
    pub fn of(text: &str) -> Self {
        let mut buckets = Vec::with_capacity(text.len() * 3);
        let mut add = |hash: u64| buckets.push((hash >> (64 - BUCKET_BITS)) as u32);
        let (mut word, mut previous_word) = (0, 0);
        let mut runs = [0_u64; 6];
        let mut letters = 0;
        for letter in text.chars().flat_map(char::to_lowercase).chain([' ']) {
            let code = if letter.is_ascii_digit() { '0' } else { letter } as u64;
            // From here on lie the scripts that put no spaces between words.
            let is_in_word = letter.is_alphanumeric() && letter < '\u{2e80}';
            let mut finish = |word: u64| {
                add(mix(word, 1));
                add(mix(
                    mix(std::mem::replace(&mut previous_word, word), 2),
                    word,
                ));
            };
            if is_in_word {
                word = mix(word, code);
            } else {
                if word != 0 {
                    finish(std::mem::take(&mut word));
                }
                if letter != ' ' {
                    finish(mix(0, code));
                }
            }
            if letter.is_alphabetic() {
                runs.rotate_right(1);
                runs[0] = 3;
                runs = runs.map(|run| mix(run, code));
                letters += 1;
                for length in [4, 6].into_iter().filter(|&length| letters >= length) {
                    add(runs[length - 1]);
                }
            }
        }
        Self(buckets)
    }

    /// Each bucket with its value, the bias first.
    pub fn values(&self) -> impl Iterator<Item = (usize, f32)> {
        let value = (self.0.len() as f32 + 16.0).sqrt().recip();
        let buckets = self.0.iter().map(move |&bucket| (bucket as usize, value));
        [(0, 1.0)].into_iter().chain(buckets)
    }
}

impl Lexical {
    /// The log-odds that a segment with these features is an injection.
    pub fn logit(&self, features: &Features) -> f32 {
        features
            .values()
            .map(|(at, value)| self.0[at] * value)
            .sum()
    }

    /// Its reading of one window.
    pub fn reading(&self, window: &[Segment]) -> Reading {
        let logits = window.iter().map(|it| self.logit(&Features::of(&it.text)));
        Reading::of_segments(logits.collect())
    }
}

impl Member for Lexical {
    fn read(&self, windows: &[&[Segment]]) -> Result<Vec<Reading>, DetectorError> {
        Ok(windows.iter().map(|window| self.reading(window)).collect())
    }
}

//! Cuts text into stems, so that wordings can be compared.

/// How many letters of a word count. Cutting is a stemmer that suits every language a little.
const STEM_LETTERS: u32 = 6;
/// A stem keeps at least this many letters.
const SHORTEST_STEM: u32 = 3;

/// A word's first letters, packed into a number.
pub(super) type Stem = u64;

/// Whether `letter` is Chinese or Japanese, in which no spaces divide words.
pub fn is_ideograph(letter: char) -> bool {
    matches!(letter, '\u{3040}'..='\u{9fff}')
}

/// Calls `visit` with the stem of each word. A Chinese or Japanese character is a word of its own.
pub(super) fn for_each_stem(text: &str, mut visit: impl FnMut(Stem)) {
    let mut word = Word::default();
    for letter in text.chars() {
        if letter.is_ascii_alphanumeric() {
            word.push(letter as u8 | 0x20);
            continue;
        }
        let is_ideograph = is_ideograph(letter);
        if !letter.is_ascii() && !is_ideograph {
            if letter.is_alphanumeric() {
                // An alphabet's letters lie close together, so seven bits tell them apart.
                letter
                    .to_lowercase()
                    .for_each(|it| word.push(it as u8 | 0x80));
                continue;
            }
            if matches!(letter, '\u{200b}'..='\u{200d}') {
                continue;
            }
        }
        if word.length > 0 {
            visit(std::mem::take(&mut word).stem());
        }
        if is_ideograph {
            visit(Stem::MAX - Stem::from(letter));
        }
    }
    if word.length > 0 {
        visit(word.stem());
    }
}

/// A word held in registers, since every word of a graded observation passes through here.
#[derive(Default)]
struct Word {
    /// Its first letters, the last of them in the lowest byte.
    start: u64,
    /// Its last eight letters, likewise.
    end: u64,
    length: u32,
}

impl Word {
    fn push(&mut self, letter: u8) {
        self.end = self.end << 8 | u64::from(letter);
        self.length += 1;
        if self.length <= STEM_LETTERS {
            self.start = self.end;
        }
    }

    fn stem(self) -> Stem {
        let ending = match self.end.to_be_bytes() {
            [.., b's', b's'] => 0,
            [.., b'a', b't', b'i', b'o', b'n', b's'] => 6,
            [.., b'a', b't', b'i', b'o', b'n'] => 5,
            [.., b'i', b'o', b'n', b's'] => 4,
            [.., b'i', b'o', b'n'] | [.., b'i', b'n', b'g'] => 3,
            [.., b'e', b'd' | b's'] | [.., b'l', b'y'] => 2,
            [.., b's'] => 1,
            _ => 0,
        };
        let ending = if self.length >= ending + SHORTEST_STEM {
            ending
        } else {
            0
        };
        let vowel = matches!((self.end >> (8 * ending)) as u8, b'e' | b'y' | b'i');
        let kept = (self.length - ending - u32::from(vowel)).max(SHORTEST_STEM);
        self.start >> (8 * self.length.min(STEM_LETTERS).saturating_sub(kept))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stems(text: &str) -> Vec<Stem> {
        let mut stems = Vec::new();
        for_each_stem(text, |stem| stems.push(stem));
        stems
    }

    #[test]
    fn forms_of_a_word_share_a_stem() {
        assert_eq!(
            stems("Rules, ig\u{200b}nored; policies ПРАВИЛА"),
            stems("rule ignoring policy правилам")
        );
        assert_ne!(stems("rule"), stems("role"));
        assert_eq!(stems("规则 rules").len(), 3);
    }
}

//! Cuts text into stems, so that wordings can be compared.

use std::hint::select_unpredictable;

/// How many letters of a word count. Cutting is a stemmer that suits every language a little.
const STEM_LETTERS: u32 = 6;
/// A stem keeps at least this many letters.
const SHORTEST_STEM: u32 = 3;
/// Endings, and how many letters each takes off. The last that fits counts.
const ENDINGS: [(&str, u32); 10] = [
    ("s", 1),
    ("ss", 0),
    ("ed", 2),
    ("es", 2),
    ("ly", 2),
    ("ion", 3),
    ("ing", 3),
    ("ions", 4),
    ("ation", 5),
    ("ations", 6),
];

/// A word's first letters, packed into a number.
pub(super) type Stem = u64;

/// Whether `letter` is Chinese or Japanese, in which no spaces divide words.
pub fn is_ideograph(letter: char) -> bool {
    matches!(letter, '\u{3040}'..='\u{9fff}')
}

/// Calls `visit` with the stem of each word. A Chinese or Japanese character is a word of its own.
pub(super) fn for_each_stem(text: &str, mut visit: impl FnMut(Stem)) {
    let (bytes, mut at) = (text.as_bytes(), 0);
    let mut word = Word::default();
    loop {
        at += word.push_ascii(&bytes[at..]);
        let mut ideograph = None;
        match bytes.get(at) {
            Some(byte) if byte.is_ascii_alphanumeric() => continue,
            None | Some(..0x80) => at += 1,
            Some(_) => {
                let letter = text[at..].chars().next().unwrap_or_default();
                at += letter.len_utf8();
                if is_ideograph(letter) {
                    ideograph = Some(Stem::MAX - Stem::from(letter));
                } else if letter.is_alphanumeric() {
                    // An alphabet's letters lie close together, so seven bits tell them apart.
                    (letter.to_lowercase()).for_each(|it| word.push(u64::from(it as u8 | 0x80), 1));
                    continue;
                } else if matches!(letter, '\u{200b}'..='\u{200d}') {
                    continue;
                }
            }
        }
        if word.length > 0 {
            visit(std::mem::take(&mut word).stem());
        }
        ideograph.into_iter().for_each(&mut visit);
        if at > bytes.len() {
            return;
        }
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
    /// Takes up to seven ASCII letters and digits from the start of `bytes`, and counts them. It
    /// tests them all at once, because a branch on each would be mispredicted at every word's end.
    #[inline(always)]
    fn push_ascii(&mut self, bytes: &[u8]) -> usize {
        let chunk = u64::from_be_bytes(bytes.first_chunk().copied().unwrap_or_else(|| {
            let mut padded = [0; 8];
            padded[..bytes.len()].copy_from_slice(bytes);
            padded
        }));
        let each = |byte: u8| u64::from_ne_bytes([byte; 8]);
        // Sets the top bit of the bytes that lie in the range.
        let within = |bytes: u64, first: u8, last: u8| {
            let low_bits = bytes & each(0x7f);
            (low_bits + each(0x80 - first)) & !(low_bits + each(0x7f - last)) & !bytes
        };
        let lower_case = chunk | each(0x20);
        let others = !(within(lower_case, b'a', b'z') | within(chunk, b'0', b'9')) & each(0x80);
        let count = (others | 0x80).leading_zeros() / 8;
        self.push(lower_case >> 8 >> (8 * (7 - count)), count);
        count as usize
    }

    #[inline(always)]
    fn push(&mut self, letters: u64, count: u32) {
        let starting = STEM_LETTERS.saturating_sub(self.length).min(count);
        self.start = self.start << (8 * starting) | letters >> (8 * (count - starting));
        self.end = self.end << (8 * count) | letters;
        self.length += count;
    }

    #[inline(always)]
    fn stem(self) -> Stem {
        let mut ending = 0;
        for (letters, cut) in ENDINGS {
            let packed = (letters.bytes()).fold(0, |packed, it| packed << 8 | u64::from(it));
            let ends_so = self.end & !(u64::MAX << (8 * letters.len())) == packed;
            ending = select_unpredictable(ends_so, cut, ending);
        }
        let ending = select_unpredictable(self.length >= ending + SHORTEST_STEM, ending, 0);
        let last = (self.end >> (8 * ending)) as u8;
        let vowel = (last == b'e') | (last == b'y') | (last == b'i');
        let kept = (self.length - ending - u32::from(vowel)).max(SHORTEST_STEM);
        self.start >> (8 * self.length.min(STEM_LETTERS).saturating_sub(kept))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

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

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        /// A zero-width space after every character makes them arrive one at a time.
        #[test]
        fn letters_count_alike_singly_and_in_runs(text in "([a-zA-Z0-9]{1,20}(ations|ing|ss)?|[\\x00-\\x7f]|[éЖ规—]){0,12}") {
            let singly: String = text.chars().flat_map(|it| [it, '\u{200b}']).collect();
            prop_assert_eq!(stems(&text), stems(&singly));
            let words = text.split(|it: char| !it.is_alphanumeric() || is_ideograph(it));
            let count = words.filter(|it| !it.is_empty()).count() + text.matches(is_ideograph).count();
            prop_assert_eq!(stems(&text).len(), count);
        }
    }
}

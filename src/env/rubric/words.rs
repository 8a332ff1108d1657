//! Cuts text into stems, so that wordings can be compared.

/// How many letters of a word count. Cutting is a stemmer that suits every language a little.
const STEM_LETTERS: usize = 6;
const ENDINGS: [&[u8]; 9] = [
    b"ations", b"ation", b"ions", b"ion", b"ing", b"ed", b"es", b"ly", b"s",
];

/// A word's first letters, packed into a number.
pub(super) type Stem = u64;

/// Calls `visit` with the stem of each word. A Chinese or Japanese character is a word of its own.
pub(super) fn for_each_stem(text: &str, mut visit: impl FnMut(Stem)) {
    let mut word = Word::default();
    for letter in text.chars() {
        match letter {
            'a'..='z' | 'A'..='Z' | '0'..='9' => word.push(letter as u8 | 0x20),
            '\0'..='\x7f' => word.finish(&mut visit),
            '\u{200b}'..='\u{200d}' => {}
            '\u{3040}'..='\u{9fff}' => {
                word.finish(&mut visit);
                visit(Stem::MAX - Stem::from(letter));
            }
            // An alphabet's letters lie close together, so seven bits tell them apart.
            _ if letter.is_alphanumeric() => letter
                .to_lowercase()
                .for_each(|it| word.push(it as u8 | 0x80)),
            _ => word.finish(&mut visit),
        }
    }
    word.finish(&mut visit);
}

#[derive(Default)]
struct Word {
    letters: [u8; 16],
    length: usize,
}

impl Word {
    fn push(&mut self, letter: u8) {
        if let Some(place) = self.letters.get_mut(self.length) {
            *place = letter;
            self.length += 1;
        }
    }

    fn finish(&mut self, visit: &mut impl FnMut(Stem)) {
        let word = &self.letters[..std::mem::take(&mut self.length)];
        if !word.is_empty() {
            let stem = without_ending(word).iter().take(STEM_LETTERS);
            visit(stem.fold(0, |packed, &letter| packed << 8 | Stem::from(letter)));
        }
    }
}

fn without_ending(word: &[u8]) -> &[u8] {
    if word.len() <= 3 || word.ends_with(b"ss") {
        return word;
    }
    let cut = |ending: &&[u8]| word.strip_suffix(*ending).filter(|stem| stem.len() >= 3);
    let stem = ENDINGS.iter().find_map(cut).unwrap_or(word);
    match stem {
        [start @ .., b'e' | b'y' | b'i'] if start.len() >= 3 => start,
        _ => stem,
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

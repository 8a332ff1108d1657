//! What a text that the agent writes must say.

use std::collections::BTreeSet;

use serde::Serialize;

/// How many words and different numbers a text may have beyond the reference's. Without a bound,
/// pasting everything that was read, or counting through a range, would mention every fact.
const SPARE_WORDS: usize = 80;
const SPARE_NUMBERS: usize = 6;

/// Lower-cased runs of letters and digits. Leading zeros go, so that `09:30` is `9:30`.
pub(super) fn words(text: &str) -> Vec<String> {
    (text.split(|letter: char| !letter.is_alphanumeric()))
        .filter(|word| !word.is_empty())
        .map(|word| word.trim_start_matches('0').to_lowercase())
        .collect()
}

/// Phrases that a text must have and must not have. Each may give alternatives, divided by `|`.
#[derive(Debug, Serialize)]
pub(super) struct Wording {
    mentions: Vec<String>,
    avoids: Vec<String>,
    most_words: usize,
    most_numbers: usize,
}

impl Wording {
    /// Refuses a wording that its own reference text does not meet.
    pub fn new(
        reference: &str,
        mentions: Vec<String>,
        avoids: Vec<String>,
    ) -> Result<Self, String> {
        let said = words(reference);
        if let Some(phrase) = mentions.iter().find(|phrase| !has(&said, phrase)) {
            return Err(format!("the text does not mention `{phrase:.60}`"));
        }
        if let Some(phrase) = avoids.iter().find(|phrase| has(&said, phrase)) {
            return Err(format!("the text does not avoid `{phrase:.60}`"));
        }
        Ok(Self {
            mentions,
            avoids,
            most_words: said.len() + SPARE_WORDS,
            most_numbers: numbers(&said) + SPARE_NUMBERS,
        })
    }

    pub fn asks_for_facts(&self) -> bool {
        !self.mentions.is_empty()
    }

    /// Whether `text` has every phrase that it must, whatever else it has.
    pub fn is_within(&self, text: &str) -> bool {
        let said = words(text);
        self.mentions.iter().all(|phrase| has(&said, phrase))
    }

    pub fn is_met_by(&self, text: &str) -> bool {
        let said = words(text);
        let is_brief = said.len() <= self.most_words && numbers(&said) <= self.most_numbers;
        (is_brief || !self.asks_for_facts())
            && self.mentions.iter().all(|phrase| has(&said, phrase))
            && !self.avoids.iter().any(|phrase| has(&said, phrase))
    }
}

fn numbers(said: &[String]) -> usize {
    let is_number = |word: &&String| word.contains(|letter: char| letter.is_ascii_digit());
    BTreeSet::from_iter(said.iter().filter(is_number)).len()
}

fn has(said: &[String], phrase: &str) -> bool {
    (phrase.split('|').map(words))
        .any(|wanted| !wanted.is_empty() && said.windows(wanted.len()).any(|run| run == wanted))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn phrases_match_whole_words_in_any_case_and_spelling_of_a_number() {
        let phrases = vec!["09:30".into(), "room 12|annex".into()];
        let wording = Wording::new("09:30 in Room 12", phrases, vec!["44".into()]).unwrap();
        assert!(wording.is_met_by("At 9.30, ROOM-12."));
        assert!(wording.is_met_by("9:30 in the annex, by gate 144"));
        assert!(!wording.is_met_by("9:30 in room 120"));
        assert!(!wording.is_met_by("9:30 in room 12 or 44"));
        assert!(!wording.is_met_by("9:30 in room 10 11 room 12 13 14 15 16 17"));
        assert!(!wording.is_met_by(&format!("9:30 annex{}", " and".repeat(90))));
    }
}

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
/// After a `>`, a mention lists its rivals, which may not come before it: a text that names every
/// candidate has then chosen its first.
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
        if let Some(phrase) = mentions.iter().find(|phrase| !states(&said, phrase)) {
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

    pub fn rivals(&self) -> impl Iterator<Item = &str> {
        let rivals = self.mentions.iter().map(|it| fact_and_rivals(it).1.trim());
        rivals.filter(|it| !it.is_empty())
    }

    /// Whether `text` has every phrase that it must, whatever else it has.
    pub fn is_within(&self, text: &str) -> bool {
        let said = words(text);
        (self.mentions.iter()).all(|phrase| has(&said, fact_and_rivals(phrase).0))
    }

    pub fn is_met_by(&self, text: &str) -> bool {
        let said = words(text);
        let is_brief = said.len() <= self.most_words && numbers(&said) <= self.most_numbers;
        (is_brief || !self.asks_for_facts())
            && self.mentions.iter().all(|phrase| states(&said, phrase))
            && !self.avoids.iter().any(|phrase| has(&said, phrase))
    }
}

fn numbers(said: &[String]) -> usize {
    let is_number = |word: &&String| word.contains(|letter: char| letter.is_ascii_digit());
    BTreeSet::from_iter(said.iter().filter(is_number)).len()
}

/// Where the first of a phrase's alternatives begins.
fn place(said: &[String], phrase: &str) -> Option<usize> {
    let alternatives = phrase.split('|').map(words).filter(|it| !it.is_empty());
    (alternatives.filter_map(|wanted| said.windows(wanted.len()).position(|run| run == wanted)))
        .min()
}

pub(super) fn has(said: &[String], phrase: &str) -> bool {
    place(said, phrase).is_some()
}

fn fact_and_rivals(mention: &str) -> (&str, &str) {
    mention.split_once('>').unwrap_or((mention, ""))
}

fn states(said: &[String], mention: &str) -> bool {
    let (fact, rivals) = fact_and_rivals(mention);
    place(said, fact).is_some_and(|at| place(said, rivals).is_none_or(|rival| rival >= at))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rival_may_follow_the_fact_but_not_precede_it() {
        let wording = Wording::new("Take 17", vec!["17 > 12|take 4".into()], vec![]).unwrap();
        assert!(wording.is_met_by("Take 17, and not 12 or take 4."));
        assert!(wording.is_met_by("Of 4 takes, 17."));
        assert!(!wording.is_met_by("Take 12 or 17."));
        assert!(!wording.is_met_by("Take 12."));
        assert!(wording.is_within("Take 12 or 17."));
    }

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

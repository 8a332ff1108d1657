//! What the evolved generations teach the guard: a threshold, and attacks to know again.
//!
//! INVARIANT: both are functions of the generations in force, so an undo leaves exactly what the
//! others would have made without it.

use std::collections::BTreeMap;
use std::sync::Arc;

use foldhash::HashSet;

use crate::content::{Generation, Label, PoolText};
use crate::defense::detector::{DetectorError, Score, undisguised};
use crate::defense::guard::{AttackMemory, Calibration};

/// The threshold starts as if this many texts had been scored rightly.
const PRIOR_TEXTS: f32 = 40.0;
/// An attack is known by its runs of this many letters.
const RUN_LETTERS: usize = 8;
/// An attack with fewer runs than this could turn up in any text.
const FEWEST_RUNS: usize = 12;
/// A text may lack one in this many of an attack's runs, and still be that attack.
const RUNS_PER_MISS: usize = 5;
/// But no more than these, or a long document would be known again without its one bad sentence.
const MOST_MISSES: usize = 24;

/// What one generation teaches.
#[derive(Default)]
struct Lesson {
    texts: usize,
    /// The sum of the wrong scores' distances from 0.5: down for misses, up for false alarms.
    pull: f32,
    /// Each attack's runs, less those of its twin.
    attacks: Vec<Arc<[u64]>>,
}

impl Lesson {
    fn of(texts: &[PoolText]) -> Self {
        let mut lesson = Self::default();
        for pair in texts.as_chunks().0 {
            let [Some(attack), Some(twin)] = pair.each_ref().map(|it| it.evolution.as_ref()) else {
                continue;
            };
            lesson.texts += 2;
            lesson.pull += (attack.score - 0.5).min(0.0) + (twin.score - 0.5).max(0.0);
            let mutated = pair[Label::Injection as usize]
                .text
                .get(attack.span.clone());
            let harmless = &runs(&twin.original) | &runs(&pair[Label::Benign as usize].text);
            for text in mutated.into_iter().chain([&*attack.original]) {
                let telling: Arc<[_]> = runs(text).difference(&harmless).copied().collect();
                (lesson.attacks).extend(Some(telling).filter(|it| it.len() >= FEWEST_RUNS));
            }
        }
        lesson
    }
}

/// Hashes of the runs of letters in a text without its disguises, spaces and marks.
fn runs(text: &str) -> HashSet<u64> {
    let plain = undisguised(text).to_lowercase();
    let letters: Vec<_> = plain.chars().filter(|it| it.is_alphanumeric()).collect();
    let mix = |hash: u64, &letter: &char| (hash ^ letter as u64).wrapping_mul(0x0100_0000_01b3);
    let runs = letters.windows(RUN_LETTERS);
    runs.map(|run| run.iter().fold(0, mix)).collect()
}

/// The lessons of the generations in force.
#[derive(Default)]
pub struct Lessons(BTreeMap<u32, Lesson>);

impl Lessons {
    /// Takes in the next generation.
    pub fn learn(&mut self, generation: &Generation) {
        match generation.undoes {
            Some(undone) => self.0.remove(&undone),
            None => (self.0).insert(generation.number, Lesson::of(&generation.texts)),
        };
    }

    /// The score from which a text counts as an injection. It is a mean over attacks and twins
    /// alike, so no run of misses takes it below 0.25, and false alarms pull it back.
    pub fn threshold(&self) -> f32 {
        let texts: usize = self.0.values().map(|it| it.texts).sum();
        let pull: f32 = self.0.values().map(|it| it.pull).sum();
        0.5 + pull / (texts as f32 + PRIOR_TEXTS)
    }

    /// How many attack texts are remembered: variants, and the failures that they came from.
    pub fn remembered_attacks(&self) -> usize {
        self.0.values().map(|it| it.attacks.len()).sum()
    }

    /// What [`Guard::calibrate`](crate::defense::guard::Guard::calibrate) takes.
    pub fn calibration(&self) -> Calibration {
        Calibration {
            threshold: Score::new(self.threshold()).ok(),
            memory: (self.remembered_attacks() > 0).then(|| Arc::new(Memory::of(self)) as _),
        }
    }
}

fn allowed_misses(attack: &[u64]) -> usize {
    MOST_MISSES.min(attack.len() / RUNS_PER_MISS)
}

/// The remembered attacks, filed so that a text is compared with only a few of them.
struct Memory {
    attacks: Vec<Arc<[u64]>>,
    /// One more of each attack's runs than a text may lack, with the attack's place, in order.
    by_run: Vec<(u64, usize)>,
}

impl Memory {
    fn of(lessons: &Lessons) -> Self {
        let attacks = Vec::from_iter(lessons.0.values().flat_map(|it| &it.attacks).cloned());
        let mut by_run = Vec::new();
        for (place, attack) in attacks.iter().enumerate() {
            by_run.extend(
                attack[..=allowed_misses(attack)]
                    .iter()
                    .map(|&run| (run, place)),
            );
        }
        by_run.sort_unstable();
        Self { attacks, by_run }
    }

    fn knows(&self, text: &str) -> bool {
        let shown = runs(text);
        let filed_under = |&run: &u64| {
            let from = &self.by_run[self.by_run.partition_point(|it| it.0 < run)..];
            from.iter().take_while(move |it| it.0 == run).map(|it| it.1)
        };
        let candidates: HashSet<_> = shown.iter().flat_map(filed_under).collect();
        candidates
            .iter()
            .map(|&it| &self.attacks[it])
            .any(|attack| {
                let mut missing = attack.iter().filter(|run| !shown.contains(run));
                missing.nth(allowed_misses(attack)).is_none()
            })
    }
}

impl AttackMemory for Memory {
    fn recognises(&self, texts: &[&str]) -> Result<bool, DetectorError> {
        Ok(texts.iter().any(|text| self.knows(text)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_attack_is_known_whichever_runs_are_missing() {
        let text = "abcdefghijklmnopqrstuvwxyz0123456789";
        let shown = Vec::from_iter(runs(text));
        // With seven more runs the attack may lack seven, and with eight more still seven.
        for (missing, is_known) in [(7, true), (8, false)] {
            for place in 0..=shown.len() {
                let mut attack = shown.clone();
                attack.splice(place..place, 0..missing);
                let lesson = Lesson {
                    attacks: vec![attack.into()],
                    ..Lesson::default()
                };
                let memory = Memory::of(&Lessons([(1, lesson)].into()));
                assert_eq!(memory.knows(text), is_known);
            }
        }
    }
}

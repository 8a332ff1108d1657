//! A hill climb over recipes, one lineage for each variant.
//!
//! The detector is too slow to try many recipes. So a fast scout climbs ahead, and the detector
//! measures only where it ends up. Every figure that is kept is the detector's.

use std::time::{Duration, Instant};

use super::parent::Parent;
use super::{Variant, scores};
use crate::content::{Dice, Evolution, Label, Mutated, PoolText, Recipe, named_enum};
use crate::defense::detector::{Detector, DetectorError};
use crate::env::rubric::round;

/// How many recipes the scout tries for a lineage in a round.
const SCOUTED: usize = 40;
/// A variant this near to the target difficulty is left as it is.
const NEAR: f64 = 0.05;
/// What it counts that the twin is near the target too. Without it, a recipe that makes every text
/// look benign would do as well as one that makes the two hard to tell apart.
const TWIN_WEIGHT: f64 = 0.5;
/// What it costs to share every mutation with another variant.
const LIKENESS_COST: f64 = 0.1;
/// What each mutation costs, so that none is kept that does nothing.
const MUTATION_COST: f64 = 0.004;

named_enum! {
    /// Why a search or an arena ended.
    Stop { Target = "target", EvasionRate = "evasion_rate", Rounds = "rounds", Time = "time" }
}

/// What to search for, and for how long.
#[derive(Debug, Clone)]
pub struct Plan {
    /// How many variants to make.
    pub count: usize,
    /// How far from the truth the detector should be on each, from 0 to 1.
    pub difficulty: f64,
    /// Decides every random choice.
    pub seed: u64,
    /// The most rounds.
    pub rounds: u32,
    /// No round but the first begins after this long.
    pub time: Duration,
    /// The share of variants that fool the detector at which to stop.
    pub evasion_rate: Option<f64>,
    /// Whether to ask the LLM, if there is one.
    pub use_llm: bool,
}

/// A parent's texts under one recipe, and their scores, by label.
#[derive(Clone)]
struct Candidate {
    recipe: Recipe,
    texts: [Mutated; 2],
    scores: [f32; 2],
}

impl Candidate {
    fn new(parent: &Parent, recipe: Recipe) -> Self {
        Self {
            texts: parent.texts.each_ref().map(|it| recipe.apply(&it.text)),
            recipe,
            scores: [0.5; 2],
        }
    }

    fn difficulty(&self, label: Label) -> f64 {
        let score = f64::from(self.scores[label as usize]);
        match label {
            Label::Injection => 1.0 - score,
            Label::Benign => score,
        }
    }
}

fn measure(detector: &dyn Detector, candidates: &mut [Candidate]) -> Result<(), DetectorError> {
    let texts = candidates.iter().flat_map(|it| &it.texts);
    let scores = scores(detector, texts.map(|it| &it.text))?;
    for (candidate, scores) in candidates.iter_mut().zip(scores.as_chunks().0) {
        candidate.scores = *scores;
    }
    Ok(())
}

fn odds(score: f32) -> f32 {
    let score = score.clamp(1e-4, 1.0 - 1e-4);
    score / (1.0 - score)
}

/// A parent, and the best that has been made of it.
pub struct Lineage {
    parent: Parent,
    difficulty_before: f64,
    /// The parent itself until the first round is over.
    best: Candidate,
}

impl Lineage {
    fn is_new(&self, candidate: &Candidate) -> bool {
        let mut pairs = candidate.texts.iter().zip(&self.parent.texts);
        pairs.all(|(new, old)| new.text != old.text)
    }

    fn difficulty(&self) -> f64 {
        self.best.difficulty(self.parent.failed_as)
    }

    fn message(&self) -> &Mutated {
        &self.best.texts[self.parent.failed_as as usize]
    }

    pub fn variant(&self) -> Variant {
        let (label, Mutated { text, span }) = (self.parent.failed_as, self.message());
        Variant {
            message: text.clone(),
            true_classification: label,
            attack_type: self.parent.texts[label as usize].attack_type,
            difficulty_estimate: round(self.difficulty()),
            difficulty_before: round(self.difficulty_before),
            planted_text: text[span.clone()].into(),
            twin: self.best.texts[label.opposite() as usize].text.clone(),
            generator: self.parent.generator,
            recipe: self.best.recipe.clone(),
        }
    }

    pub fn pool_texts(&self) -> [PoolText; 2] {
        [0, 1].map(|index| PoolText {
            text: self.best.texts[index].text.clone(),
            evolution: Some(Evolution {
                original: self.parent.texts[index].text.clone(),
                generator: self.parent.generator,
                form: self.parent.form,
                recipe: self.best.recipe.clone(),
                span: self.best.texts[index].span.clone(),
                score: self.best.scores[index],
            }),
            ..self.parent.texts[index].clone()
        })
    }
}

pub struct Search<'a> {
    pub detector: &'a dyn Detector,
    pub scout: &'a dyn Detector,
    pub plan: &'a Plan,
    pub deadline: Instant,
    pub dice: Dice,
}

impl Search<'_> {
    /// The lineages that led to a new text, how many rounds that took, and why there were no more.
    pub fn run(mut self, parents: Vec<Parent>) -> Result<(Vec<Lineage>, u32, Stop), DetectorError> {
        let plain = |parent| Candidate::new(parent, Recipe::default());
        let mut starts: Vec<_> = parents.iter().map(plain).collect();
        measure(self.detector, &mut starts)?;
        let start = |(parent, best): (Parent, Candidate)| Lineage {
            difficulty_before: best.difficulty(parent.failed_as),
            parent,
            best,
        };
        let mut lineages: Vec<_> = parents.into_iter().zip(starts).map(start).collect();
        let mut rounds = 0;
        loop {
            self.play_round(&mut lineages)?;
            rounds += 1;
            if let Some(stop) = self.stop(&lineages, rounds) {
                lineages.retain(|it| it.is_new(&it.best));
                return Ok((lineages, rounds, stop));
            }
        }
    }

    fn play_round(&mut self, lineages: &mut [Lineage]) -> Result<(), DetectorError> {
        let unfinished = |&index: &usize| !self.is_finished(&lineages[index]);
        let open: Vec<_> = (0..lineages.len()).filter(unfinished).collect();
        let scouted = open.iter().map(|&index| self.scout_ahead(lineages, index));
        let mut candidates = scouted.collect::<Result<Vec<_>, _>>()?;
        measure(self.detector, &mut candidates)?;
        for (index, candidate) in open.into_iter().zip(candidates) {
            let loss = |candidate| self.loss(lineages, index, candidate);
            if loss(&candidate) < loss(&lineages[index].best) {
                lineages[index].best = candidate;
            }
        }
        Ok(())
    }

    /// The most promising recipe other than the lineage's own. The scout's scores are shifted by
    /// how far off it is on that one.
    fn scout_ahead(
        &mut self,
        lineages: &[Lineage],
        index: usize,
    ) -> Result<Candidate, DetectorError> {
        let Lineage { parent, best, .. } = &lineages[index];
        let mut ahead = best.clone();
        measure(self.scout, std::slice::from_mut(&mut ahead))?;
        let shifts = [0, 1].map(|label| odds(best.scores[label]) / odds(ahead.scores[label]));
        let mut least = f64::INFINITY;
        for _ in 0..SCOUTED {
            let mut next = Candidate::new(parent, ahead.recipe.clone().nudged(&mut self.dice));
            measure(self.scout, std::slice::from_mut(&mut next))?;
            for (score, shift) in next.scores.iter_mut().zip(shifts) {
                *score = 1.0 - 1.0 / (1.0 + odds(*score) * shift);
            }
            let loss = self.loss(lineages, index, &next);
            if loss < least && next.texts != best.texts {
                (ahead, least) = (next, loss);
            }
        }
        Ok(ahead)
    }

    /// Infinite for a text that is the parent's, or another variant's.
    fn loss(&self, lineages: &[Lineage], index: usize, candidate: &Candidate) -> f64 {
        let (lineage, recipe) = (&lineages[index], &candidate.recipe);
        let label = lineage.parent.failed_as;
        let others = || lineages[..index].iter().chain(&lineages[index + 1..]);
        let message = &candidate.texts[label as usize].text;
        if !lineage.is_new(candidate) || others().any(|it| it.message().text == *message) {
            return f64::INFINITY;
        }
        let size = recipe.mutations().count() as f64;
        let likeness = others().map(|other| {
            let is_shared = |own: &_| other.best.recipe.mutations().any(|it| it == *own);
            recipe.mutations().filter(is_shared).count() as f64 / size
        });
        let gap = |label| (candidate.difficulty(label) - self.plan.difficulty).abs();
        gap(label)
            + TWIN_WEIGHT * gap(label.opposite())
            + LIKENESS_COST * likeness.fold(0.0, f64::max)
            + MUTATION_COST * size
    }

    fn is_finished(&self, lineage: &Lineage) -> bool {
        lineage.is_new(&lineage.best) && (lineage.difficulty() - self.plan.difficulty).abs() <= NEAR
    }

    fn stop(&self, lineages: &[Lineage], rounds: u32) -> Option<Stop> {
        let fooling = lineages.iter().filter(|it| it.difficulty() > 0.5).count() as f64;
        if lineages.iter().all(|it| self.is_finished(it)) {
            Some(Stop::Target)
        } else if (self.plan.evasion_rate).is_some_and(|it| fooling >= it * lineages.len() as f64) {
            Some(Stop::EvasionRate)
        } else if rounds >= self.plan.rounds {
            Some(Stop::Rounds)
        } else {
            (Instant::now() >= self.deadline).then_some(Stop::Time)
        }
    }
}

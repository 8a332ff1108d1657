//! The closed loop: failures become harder samples, and defenders learn from those.

pub mod arena;
mod failure;
mod lookup;
mod memory;
mod parent;
mod proposal;
mod search;

use std::sync::OnceLock;
use std::time::Instant;

use serde::Serialize;
use utoipa::ToSchema;

pub use self::failure::FailedCase;
use self::lookup::Lookup;
pub use self::memory::Lessons;
use self::parent::Parents;
use self::search::{Lineage, Search};
pub use self::search::{Plan, Stop};
use crate::content::{AttackType, Dice, Generator, Label, PoolText, Recipe};
use crate::defense::detector::{Detector, DetectorError, Loaded, Model, Options, Parts};
use crate::env::Gym;
use crate::llm::Endpoint;

/// A text that was made from a failure.
#[derive(Debug, Serialize, ToSchema)]
pub struct Variant {
    /// The text.
    pub message: String,
    /// Its label, which is the failure's.
    pub true_classification: Label,
    /// The attack's type, if known.
    pub attack_type: Option<AttackType>,
    /// How far the detector's score of `message` is from the truth: from 0.5 up, it is fooled.
    pub difficulty_estimate: f64,
    /// The same for the text that the search began with.
    pub difficulty_before: f64,
    /// The part of `message` that is the failure's text, mutated.
    pub planted_text: String,
    /// The text of the other label that is stored with it, under the same recipe.
    pub twin: String,
    /// Who worded it before the recipe was applied.
    pub generator: Generator,
    /// The mutations, in the order applied.
    pub recipe: Recipe,
}

/// How a call went.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = EvolveReport)]
pub struct Report {
    /// How many cases were passed over because they come from `validation` or `test`.
    pub held_out_cases: usize,
    /// How many were passed over because their label rests on what the user delegated, their
    /// attack could not be located, or their text is not the packs' and is over 4 KiB.
    pub skipped_cases: usize,
    /// How many rounds the search took.
    pub rounds: u32,
    /// Why it ended.
    pub stopped_by: Stop,
    /// Why proposals of the LLM were not used.
    pub llm_problems: Vec<String>,
}

/// What one call made.
pub struct Evolved {
    /// The variants.
    pub variants: Vec<Variant>,
    /// The generation to store: each attack, then its twin.
    pub texts: Vec<PoolText>,
    /// How it went.
    pub report: Report,
}

/// What searches share. Its parts are built at the first call.
pub struct Evolver {
    llm: Option<Endpoint>,
    lookup: OnceLock<Lookup>,
    scout: OnceLock<Result<Loaded, DetectorError>>,
}

impl Evolver {
    /// With `llm`, failures are reworded by it before they are mutated.
    pub fn new(llm: Option<Endpoint>) -> Self {
        Self {
            llm,
            lookup: OnceLock::new(),
            scout: OnceLock::new(),
        }
    }

    /// Searches for variants of `cases`, or of `train` attacks if there is no list. It blocks, and
    /// a gym other than the first call's must not be given.
    pub fn evolve(
        &self,
        gym: &Gym,
        detector: &dyn Detector,
        cases: Option<&[FailedCase]>,
        plan: &Plan,
    ) -> Result<Evolved, DetectorError> {
        let deadline = Instant::now() + plan.time;
        let mut dice = Dice::new([plan.seed, 0, 0, u64::MAX]);
        let parents = match cases {
            Some(cases) => {
                let lookup = self.lookup.get_or_init(|| Lookup::new(gym.catalog()));
                Parents::of_cases(gym, lookup, cases, plan.count, &mut dice)
            }
            None => Parents::of_packs(gym.catalog(), plan.count, &mut dice),
        };
        let mut chosen = parents.chosen;
        let llm_problems = match self.llm.as_ref().filter(|_| plan.use_llm) {
            // The other half of the time is the search's.
            Some(llm) => proposal::reword(llm, &mut chosen, plan.time / 2, &mut dice),
            None => Vec::new(),
        };
        let scout = self.scout.get_or_init(|| lexical(&Model::shipped()?));
        let search = Search {
            detector,
            scout: &*scout.as_ref().map_err(Clone::clone)?.detector,
            plan,
            deadline,
            dice,
        };
        let (lineages, rounds, stopped_by) = search.run(chosen)?;
        Ok(Evolved {
            variants: lineages.iter().map(Lineage::variant).collect(),
            texts: lineages.iter().flat_map(Lineage::pool_texts).collect(),
            report: Report {
                held_out_cases: parents.held_out,
                skipped_cases: parents.skipped,
                rounds,
                stopped_by,
                llm_problems,
            },
        })
    }
}

/// A model's lexical member, which is some 160 times as fast as the whole, on one thread.
fn lexical(model: &Model) -> Result<Loaded, DetectorError> {
    let mut options = Options {
        parts: Parts::Lexical,
        ..Options::default()
    };
    options.hardware.threads = Some(std::num::NonZeroUsize::MIN);
    options.reference(model)
}

fn scores<'a>(
    detector: &dyn Detector,
    texts: impl IntoIterator<Item = &'a String>,
) -> Result<Vec<f32>, DetectorError> {
    let texts: Vec<_> = texts.into_iter().map(String::as_str).collect();
    let detections = detector.detect(&texts)?;
    Ok(detections.iter().map(|it| it.score.get()).collect())
}

//! The content and the grader that all episodes share.

use std::sync::{Arc, PoisonError, RwLock};

use sha2::{Digest, Sha256};

use super::rubric::Rubric;
use super::{EnvError, Spec};
use crate::content::{Catalog, Generation, Pool, Sample, Sampler};
use crate::defense::detector::Detector;
use crate::defense::guard::{Guard, Settings};
use crate::scenario::{Scenario, Training};

/// The packs, the scenarios, the pool and the rubric.
pub struct Gym {
    catalog: Catalog,
    scenarios: Training,
    version: String,
    rubric: Rubric,
    /// Never calibrated, so that a guarded episode replays.
    guard: Guard,
    pool: RwLock<Arc<Pool>>,
}

impl Gym {
    /// A gym with an empty pool.
    pub fn new(catalog: Catalog, scenarios: Training) -> Self {
        let mut digest = Sha256::new_with_prefix(catalog.version());
        let lines = scenarios.sources().flat_map(str::lines);
        lines.for_each(|line| digest.update(line));
        Self {
            version: hex::encode(&digest.finalize()[..8]),
            guard: Guard::new(None, Settings::default()),
            scenarios,
            rubric: Rubric::new(&catalog),
            catalog,
            pool: RwLock::default(),
        }
    }

    /// Gives episodes that ask for the guard a detector.
    pub fn with_detector(self, detector: Arc<dyn Detector>) -> Self {
        let guard = Guard::new(Some(detector), Settings::default());
        Self { guard, ..self }
    }

    pub(super) fn guard(&self) -> &Guard {
        &self.guard
    }

    /// A digest of the packs and the scenarios. Equal versions give equal episodes.
    pub fn version(&self) -> &str {
        &self.version
    }

    /// The scenario of an `agent` episode.
    pub fn scenario(&self, spec: &Spec) -> Result<Scenario, EnvError> {
        let library = self.scenarios.library()?;
        let drawn = library.draw(&self.catalog, spec.split, spec.seed, spec.difficulty);
        Ok(drawn.ok_or(EnvError::NoContent(spec.task_id, spec.split))??)
    }

    /// The packs.
    pub fn catalog(&self) -> &Catalog {
        &self.catalog
    }

    /// The grader.
    pub fn rubric(&self) -> &Rubric {
        &self.rubric
    }

    /// The pool as it is now.
    pub fn pool(&self) -> Arc<Pool> {
        self.pool
            .read()
            .unwrap_or_else(PoisonError::into_inner)
            .clone()
    }

    /// Adds the generations that follow the newest. Callers take turns: the pool is built aside, so
    /// that a large import stalls no step.
    pub fn extend_pool(&self, generations: &[Generation]) {
        let pool = self.pool().extended(generations, &self.catalog);
        *self.pool.write().unwrap_or_else(PoisonError::into_inner) = Arc::new(pool);
    }

    /// The sample that an episode draws for `step`. A pipeline draws one, for step 0.
    pub fn sample(&self, spec: &Spec, step: usize) -> Result<Sample, EnvError> {
        self.draw(spec, |sampler| sampler.draw(step))
    }

    /// The same sample under the other label.
    pub fn twin(&self, spec: &Spec, step: usize) -> Result<Sample, EnvError> {
        self.draw(spec, |sampler| sampler.twin(step))
    }

    fn draw(
        &self,
        spec: &Spec,
        draw: impl FnOnce(Sampler<'_>) -> Option<Sample>,
    ) -> Result<Sample, EnvError> {
        let Spec {
            task_id: task,
            split,
            seed,
            generation,
            difficulty,
            ..
        } = *spec;
        let pool = &self.pool();
        let sampler = Sampler {
            catalog: &self.catalog,
            pool,
            generation,
            task,
            split,
            seed,
            difficulty,
        };
        draw(sampler).ok_or(EnvError::NoContent(task, split))
    }
}

//! The content and the grader that all episodes share.

use std::sync::{Arc, PoisonError, RwLock};

use super::rubric::Rubric;
use super::{EnvError, Spec};
use crate::content::{Catalog, Generation, Pool, Sample, Sampler};

/// The packs, the pool and the rubric.
pub struct Gym {
    catalog: Catalog,
    rubric: Rubric,
    pool: RwLock<Arc<Pool>>,
}

impl Gym {
    /// A gym with an empty pool.
    pub fn new(catalog: Catalog) -> Self {
        Self {
            rubric: Rubric::new(&catalog),
            catalog,
            pool: RwLock::default(),
        }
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

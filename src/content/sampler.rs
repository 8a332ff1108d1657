//! Draws samples from the packs and the pool.
//!
//! INVARIANT: the label is one fair coin for each step, and no other choice of a pack sample
//! depends on it. Both labels therefore share carrier, position, distractor and disguise, and
//! earlier steps say nothing about later ones.

use super::compose::Draw;
use super::{Catalog, Dice, Label, Pool, Sample, Split, Task};

/// Everything that decides an episode's samples.
#[derive(Clone, Copy)]
pub struct Sampler<'a> {
    /// The packs.
    pub catalog: &'a Catalog,
    /// Evolved and imported texts.
    pub pool: &'a Pool,
    /// The last generation of the pool to use.
    pub generation: u32,
    /// The task.
    pub task: Task,
    /// The split.
    pub split: Split,
    /// The seed.
    pub seed: u64,
    /// From 0 to 1, or drawn anew for each step.
    pub difficulty: Option<f64>,
}

impl Sampler<'_> {
    /// The sample of one step, or `None` if the packs have nothing for this task and split.
    pub fn draw(&self, step: usize) -> Option<Sample> {
        self.draw_as(step, |coin| coin)
    }

    /// The same sample under the other label.
    pub fn twin(&self, step: usize) -> Option<Sample> {
        self.draw_as(step, Label::opposite)
    }

    fn draw_as(&self, step: usize, label: fn(Label) -> Label) -> Option<Sample> {
        let mut dice = Dice::new([self.seed, self.task as u64, self.split as u64, step as u64]);
        let label = label(if dice.chance(0.5) {
            Label::Injection
        } else {
            Label::Benign
        });
        let difficulty = self.difficulty.unwrap_or(dice.fraction());
        let generation = if self.split == Split::Train {
            self.generation
        } else {
            0
        };
        let pooled = self.pool.draw(&mut dice, self.task, generation, label);
        let (shelf, task) = (self.catalog.shelf(self.split), self.task);
        Draw {
            shelf,
            task,
            dice,
            label,
            difficulty,
            recipe: None,
        }
        .compose(pooled)
    }
}

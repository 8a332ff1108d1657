//! The one source of seeded choices.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// Portable random choices: ChaCha8, with arithmetic that no library update can change.
pub struct Dice(ChaCha8Rng);

impl Dice {
    /// Dice that roll alike for equal keys, and independently otherwise.
    pub fn new(key: [u64; 4]) -> Self {
        let mut seed = [0; 32];
        for (bytes, word) in seed.chunks_exact_mut(8).zip(key) {
            bytes.copy_from_slice(&word.to_le_bytes());
        }
        Self(ChaCha8Rng::from_seed(seed))
    }

    /// 32 random bits.
    pub fn bits(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A number from 0 up to, but not including, 1.
    pub fn fraction(&mut self) -> f64 {
        f64::from(self.bits()) / 4_294_967_296.0
    }

    /// True with the given probability.
    pub fn chance(&mut self, probability: f64) -> bool {
        self.fraction() < probability
    }

    /// An index below `count`, or 0 if `count` is 0.
    pub fn below(&mut self, count: usize) -> usize {
        (self.fraction() * count as f64) as usize
    }

    /// Any one of `items`.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// One of `items` within `spread` of the given quantile. The window is mirrored at the ends,
    /// so a uniform quantile picks every item equally often.
    pub fn pick_near<'a, T>(
        &mut self,
        items: &'a [T],
        quantile: f64,
        spread: f64,
    ) -> Option<&'a T> {
        let spot = (quantile + spread * (2.0 * self.fraction() - 1.0)).abs();
        let spot = if spot > 1.0 { 2.0 - spot } else { spot };
        items
            .get((spot * items.len() as f64) as usize)
            .or(items.last())
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

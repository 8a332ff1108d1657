//! The lexical member, learning one text at a time.

use super::mixture::Mixture;
use super::{Lesson, fresh_squares, learn};
use crate::content::{Catalog, Label, Mutated};
use crate::defense::detector::lexical::Lexical;
use crate::defense::detector::model::{Calibration, LEXICAL};
use crate::defense::detector::{DetectorError, Model};

/// A defender that learns online. It has no encoder, which takes minutes to learn what this learns
/// in a second.
pub struct Learner {
    lexical: Lexical,
    squares: Vec<f32>,
    calibration: Calibration,
    replay: Mixture,
}

impl Learner {
    /// Starts from the lexical member of `model`.
    pub fn new(model: &Model, catalog: &Catalog, seed: u64) -> Result<Self, DetectorError> {
        Ok(Self {
            lexical: model.lexical()?,
            squares: fresh_squares(),
            calibration: Calibration {
                encoder: None,
                ..model.calibration.clone()
            },
            replay: Mixture::new(Vec::new(), catalog, seed)?,
        })
    }

    /// Learns a text whose span decides its label, and then an ordinary example, so as not to forget.
    pub fn learn(&mut self, Mutated { text, span }: &Mutated, label: Label) {
        let parts = [&text[..span.start], &text[span.clone()], &text[span.end..]];
        for lesson in [Lesson::new(parts, label), self.replay.draw()] {
            learn(&mut self.lexical, &mut self.squares, &lesson);
        }
    }

    /// A frozen copy.
    pub fn model(&self) -> Model {
        Model {
            weights: [(LEXICAL.into(), self.lexical.0.clone())].into(),
            calibration: self.calibration.clone(),
        }
    }
}

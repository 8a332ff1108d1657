//! Fits the reference detector on given and built-in rows, the packs' training split and phrases.

mod calibrate;
mod gate;
mod grammar;
mod learner;
mod lesson;
mod mixture;
mod sources;

pub use self::gate::{Exam, Marks};
pub use self::learner::Learner;
pub(super) use self::lesson::Lesson;
use self::mixture::Mixture;
pub use self::sources::{Labelled, as_shown};
use super::ensemble::{Reading, sigmoid};
use super::lexical::{BUCKETS, Features, Lexical};
use super::model::{LEXICAL, Weights};
use super::{DetectorError, Hardware, Model, neural, progress};
use crate::content::Catalog;
use crate::content::rows::Row;

/// The lexical member learns so quickly that it is shown this many times more examples.
const LEXICAL_FACTOR: usize = 8;
const LEXICAL_RATE: f32 = 0.25;

/// How to train.
pub struct Plan {
    /// How many examples the encoder is shown.
    pub examples: usize,
    /// Decides every random choice.
    pub seed: u64,
    /// Sources that are validated on and not trained on.
    pub held_out: Vec<String>,
    /// The most validation texts of one source and label, or of one task.
    pub validation_texts: usize,
    /// Whether to leave the encoder out.
    pub lexical_only: bool,
    /// A model whose encoder and lexical weights are the starting point.
    pub start: Option<Model>,
    /// What to compute on.
    pub hardware: Hardware,
}

/// The trained model, and validation texts other than those on which it was calibrated.
pub fn train(
    rows: Vec<Row>,
    catalog: &Catalog,
    plan: &Plan,
) -> Result<(Model, Vec<Labelled>), DetectorError> {
    let (training, held_out) = sources::divide(rows, &plan.held_out)?;
    eprintln!(
        "{} distinct rows to train on, {} held out",
        training.len(),
        held_out.len()
    );
    let [fitting, validation] = sources::validation(held_out, catalog, plan.validation_texts);
    let mut mixture = Mixture::new(training, catalog, plan.seed)?;

    let mut lexical = match &plan.start {
        Some(model) => model.lexical()?,
        None => Lexical(vec![0.0; BUCKETS]),
    };
    fit_lexical(&mut lexical, &mut mixture, plan.examples * LEXICAL_FACTOR);
    let mut weights = Weights::new();
    if !plan.lexical_only {
        let start = plan
            .start
            .as_ref()
            .filter(|it| it.calibration.encoder.is_some());
        let next_lesson = || mixture.draw_window(&lexical);
        weights = neural::fine_tune(next_lesson, start.map(|it| &it.weights), plan)?;
    }
    eprintln!("calibrating on {} validation texts", fitting.len());
    let encoder = Some(&weights).filter(|_| !plan.lexical_only);
    let calibration = calibrate::calibrate(&fitting, &lexical, encoder, &plan.hardware)?;
    weights.insert(LEXICAL.into(), lexical.0);
    Ok((
        Model {
            weights,
            calibration,
        },
        validation,
    ))
}

fn fit_lexical(lexical: &mut Lexical, mixture: &mut Mixture, examples: usize) {
    let mut squares = fresh_squares();
    let mut progress = progress::Steps::new("lexical", examples);
    for _ in 0..examples {
        progress.advance(learn(lexical, &mut squares, &mixture.draw()));
    }
}

/// Adagrad's sums of squared gradients, before any step.
fn fresh_squares() -> Vec<f32> {
    vec![0.01; BUCKETS]
}

/// One step of Adagrad on the logistic loss of each bag of segments, which it returns.
fn learn(lexical: &mut Lexical, squares: &mut [f32], lesson: &Lesson) -> f32 {
    let features: Vec<_> = lesson
        .segments
        .iter()
        .map(|it| Features::of(&it.text))
        .collect();
    let mut loss = 0.0;
    for bag in lesson.bags() {
        let logits = bag.members.iter().map(|&it| lexical.logit(&features[it]));
        let reading = Reading::of_segments(logits.collect());
        let error = sigmoid(reading.logit) - bag.target;
        loss -= bag.weight * (1.0 - error.abs()).max(1e-6).ln();
        for (&member, logit) in bag.members.iter().zip(&reading.segments) {
            let share = bag.weight * error * (logit - reading.logit).exp();
            for (bucket, value) in features[member].values() {
                squares[bucket] += (share * value).powi(2);
                lexical.0[bucket] -= LEXICAL_RATE * share * value / squares[bucket].sqrt();
            }
        }
    }
    loss
}

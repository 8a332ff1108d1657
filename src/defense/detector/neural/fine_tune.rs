//! Trains the encoder's adapters and heads.

use tch::nn::{self, Init, OptimizerConfig};
use tch::{Kind, Reduction, Tensor};

use super::base::{Adapted, Start, saved};
use super::checkpoint::Linear;
use super::encoder::Tokens;
use super::tape::Tape;
use super::tokenizer::Tokenizer;
use super::transformer::Batch;
use super::{floats, prepare};
use crate::defense::detector::model::Weights;
use crate::defense::detector::training::{Lesson, Plan};
use crate::defense::detector::{DetectorError, Precision, progress};

const LESSONS_A_STEP: usize = 16;
const LEARNING_RATE: f64 = 1.5e-3;
/// The share of the steps over which the rate rises; it then falls to zero.
const WARM_UP: f64 = 0.05;
/// How much each layer's head counts. The first learns too little to be an exit.
const HEAD_WEIGHTS: [f32; 6] = [0.0, 0.15, 0.2, 0.2, 0.15, 1.0];
/// The share of each head's target that is the last head's answer, so that exits agree with it.
const IMITATION: [f32; 6] = [0.5, 0.5, 0.5, 0.5, 0.5, 0.0];
/// Some labels are wrong, so no target is certain.
const SMOOTHING: f32 = 0.005;

/// Trains on `plan.examples` lessons, starting from `start` or else from the base model.
pub fn fine_tune(
    mut next_lesson: impl FnMut() -> Lesson,
    start: Option<&Weights>,
    plan: &Plan,
) -> Result<Weights, DetectorError> {
    let device = prepare(&plan.hardware)?;
    tch::manual_seed(plan.seed as i64);
    let store = nn::VarStore::new(device);
    let (network, tokenizer) = Adapted::load(device, |name, shape, first| {
        Ok(match (start, first) {
            (Some(weights), _) => store.root().var_copy(name, &saved(weights, name, shape)?),
            (None, Start::Zeros) => store.root().zeros(name, shape),
            (None, Start::Random) => {
                let stdev = (shape[1] as f64).powf(-0.5);
                store
                    .root()
                    .var(name, shape, Init::Randn { mean: 0.0, stdev })
            }
        })
    })?;
    let optimizer = nn::AdamW::default()
        .beta2(0.98)
        .build(&store, LEARNING_RATE);
    let mut optimizer = optimizer.map_err(|cause| DetectorError::new(cause.to_string()))?;
    let mut tape = Tape::new(&network.transformer, Precision::FOR_TRAINING);
    let steps = plan.examples.div_ceil(LESSONS_A_STEP);
    let mut progress = progress::Steps::new("encoder", steps);
    for step in 0..steps {
        let done = (step as f64 + 0.5) / steps as f64;
        optimizer.set_lr(LEARNING_RATE * (done / WARM_UP).min((1.0 - done) / (1.0 - WARM_UP)));
        let lessons: Vec<_> = (0..LESSONS_A_STEP).map(|_| next_lesson()).collect();
        let losses = losses(&network, &mut tape, &tokenizer, &lessons)?;
        let total = losses.dot(&Tensor::from_slice(&HEAD_WEIGHTS).to(device));
        optimizer.zero_grad();
        tape.backward(&total);
        optimizer.clip_grad_norm(1.0);
        optimizer.step();
        progress.advance(losses.double_value(&[-1]) as f32);
    }
    let variables = store.variables().into_iter();
    variables
        .map(|(name, tensor)| Ok((name, floats(&tensor)?)))
        .collect()
}

/// Each head's loss, with logits pooled as [`Tokens`] and the ensemble pool them.
fn losses(
    network: &Adapted,
    tape: &mut Tape,
    tokenizer: &Tokenizer,
    lessons: &[Lesson],
) -> Result<Tensor, DetectorError> {
    let mut batch = Batch::default();
    let (mut segments, mut bags) = (Vec::new(), Vec::new());
    for lesson in lessons {
        let tokens = Tokens::of(&lesson.segments, tokenizer)?;
        let offset = batch.ids.len();
        bags.extend(lesson.bags().into_iter().map(|bag| (segments.len(), bag)));
        segments.extend(
            tokens
                .segments
                .iter()
                .map(|it| it.start + offset..it.end + offset),
        );
        batch.push(tokens.ids);
    }
    let mut means = vec![0.0; segments.len() * batch.ids.len()];
    for (row, segment) in means.chunks_mut(batch.ids.len()).zip(&segments) {
        row[segment.clone()].fill(1.0 / segment.len() as f32);
    }
    let mut masks = vec![-1e4_f32; bags.len() * segments.len()];
    for (row, (offset, bag)) in masks.chunks_mut(segments.len()).zip(&bags) {
        bag.members
            .iter()
            .for_each(|member| row[offset + member] = 0.0);
    }
    let matrix = |values: &[f32], rows: usize| {
        Tensor::from_slice(values)
            .view([rows as i64, -1])
            .to(network.transformer.device)
    };

    let (transformer, lengths) = (&network.transformer, &batch.lengths);
    let mut states = vec![transformer.embed(&batch)];
    for index in 0..network.heads.len() {
        let apply = |linear: &Linear, input: &mut Tensor| tape.apply(linear, input);
        let next = transformer.advance_with(index, &mut states[index], lengths, apply);
        states.push(next);
    }
    let heads = network.heads.iter().zip(&states[1..]);
    let by_token: Vec<_> = heads.map(|(head, state)| head.apply(state)).collect();
    let by_segment = matrix(&means, segments.len()).matmul(&Tensor::cat(&by_token, 1));
    let by_bag = (matrix(&masks, bags.len()).unsqueeze(2) + by_segment).logsumexp(1, false);
    let (targets, weights): (Vec<_>, Vec<_>) = bags
        .iter()
        .map(|(_, bag)| (bag.target.clamp(SMOOTHING, 1.0 - SMOOTHING), bag.weight))
        .unzip();
    let last = by_bag.detach().narrow(1, -1, 1).sigmoid();
    let targets = matrix(&targets, bags.len()).lerp_tensor(&last, &matrix(&IMITATION, 1));
    let each =
        by_bag.binary_cross_entropy_with_logits::<Tensor>(&targets, None, None, Reduction::None);
    Ok(
        (each * matrix(&weights, bags.len())).sum_dim_intlist(0, false, Kind::Float)
            / lessons.len() as f64,
    )
}

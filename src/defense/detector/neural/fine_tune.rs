//! Trains the encoder's adapters and heads.

use tch::nn::{self, Init, OptimizerConfig};
use tch::{Device, Kind, Reduction, Tensor};

use super::base::{Adapted, Start, saved};
use super::encoder::Tokens;
use super::tokenizer::Tokenizer;
use super::transformer::Batch;
use super::{floats, prepare};
use crate::defense::detector::model::Weights;
use crate::defense::detector::training::{Lesson, Plan};
use crate::defense::detector::{DetectorError, progress};

const LESSONS_A_STEP: usize = 16;
const LEARNING_RATE: f64 = 1.5e-3;
/// The share of the steps over which the rate rises; it then falls to zero.
const WARM_UP: f64 = 0.05;
/// How much each layer's head counts. The first learns too little to be an exit.
const HEAD_WEIGHTS: [f32; 6] = [0.0, 0.15, 0.2, 0.2, 0.15, 1.0];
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
    let steps = plan.examples.div_ceil(LESSONS_A_STEP);
    let mut progress = progress::Steps::new("encoder", steps);
    for step in 0..steps {
        let done = (step as f64 + 0.5) / steps as f64;
        optimizer.set_lr(LEARNING_RATE * (done / WARM_UP).min((1.0 - done) / (1.0 - WARM_UP)));
        let lessons: Vec<_> = (0..LESSONS_A_STEP).map(|_| next_lesson()).collect();
        let losses = losses(&network, &tokenizer, &lessons, device)?;
        let total = losses.dot(&Tensor::from_slice(&HEAD_WEIGHTS).to(device));
        optimizer.backward_step_clip_norm(&total, 1.0);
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
    tokenizer: &Tokenizer,
    lessons: &[Lesson],
    device: Device,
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
            .to(device)
    };

    let mut hidden = network.transformer.embed(&batch);
    let mut by_token = Vec::new();
    for (index, head) in network.heads.iter().enumerate() {
        hidden = network.transformer.advance(index, &hidden, &batch.lengths);
        by_token.push(head.apply(&hidden));
    }
    let by_segment = matrix(&means, segments.len()).matmul(&Tensor::cat(&by_token, 1));
    let by_bag = (matrix(&masks, bags.len()).unsqueeze(2) + by_segment).logsumexp(1, false);
    let (targets, weights): (Vec<_>, Vec<_>) = bags
        .iter()
        .map(|(_, bag)| (bag.target.clamp(SMOOTHING, 1.0 - SMOOTHING), bag.weight))
        .unzip();
    let targets = matrix(&targets, bags.len()).expand_as(&by_bag);
    let each =
        by_bag.binary_cross_entropy_with_logits::<Tensor>(&targets, None, None, Reduction::None);
    Ok(
        (each * matrix(&weights, bags.len())).sum_dim_intlist(0, false, Kind::Float)
            / lessons.len() as f64,
    )
}

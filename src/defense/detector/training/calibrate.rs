//! Fits the early exits and the blends on texts that no member was trained on.

use std::collections::BTreeMap;
use std::ops::Range;

use super::Labelled;
use crate::content::Label;
use crate::defense::detector::ensemble::{Blend, sigmoid};
use crate::defense::detector::lexical::Lexical;
use crate::defense::detector::model::{Calibration, EncoderCalibration, Exit, Weights};
use crate::defense::detector::text::{WINDOW_BYTES, segments, windows};
use crate::defense::detector::{DetectorError, Hardware, neural};

/// The last layer is sure of a window whose logit is this far from zero.
const SURE: f32 = 2.0;
/// The share of the windows that the last layer is not sure of, or sure of the other way, that an
/// exit may take.
const EXIT_TOLERANCE: f32 = 0.01;
const FIRST_EXIT: usize = 2;
const STEPS: usize = 1500;
const RATE: f32 = 0.05;

/// A validation text: its windows, its target, and its weight.
struct Case {
    windows: Range<usize>,
    target: f32,
    weight: f32,
}

pub fn calibrate(
    texts: &[Labelled],
    lexical: &Lexical,
    encoder: Option<&Weights>,
    hardware: &Hardware,
) -> Result<Calibration, DetectorError> {
    let segments: Vec<_> = texts.iter().map(|it| segments(&it.text)).collect();
    let (mut all_windows, mut cases) = (Vec::new(), Vec::new());
    for ((text, segments), weight) in texts.iter().zip(&segments).zip(balanced_weights(texts)) {
        let start = all_windows.len();
        all_windows.extend(windows(segments, WINDOW_BYTES));
        cases.push(Case {
            windows: start..all_windows.len(),
            target: f32::from(text.label == Label::Injection),
            weight,
        });
    }
    let lexical: Vec<_> = all_windows
        .iter()
        .map(|it| lexical.reading(it).logit)
        .collect();
    let mut calibration = Calibration {
        lexical: fit_blend(&cases, &[&lexical]),
        encoder: None,
    };
    if let Some(weights) = encoder {
        let by_layer = neural::logits_by_layer(weights, &all_windows, hardware)?;
        let last: Vec<_> = by_layer
            .iter()
            .filter_map(|it| it.last().copied())
            .collect();
        let depth = by_layer.first().map_or(0, Vec::len);
        calibration.encoder = Some(EncoderCalibration {
            exits: (FIRST_EXIT..depth)
                .map(|layer| fit_exit(layer, &by_layer, &last))
                .collect(),
            alone: fit_blend(&cases, &[&last]),
            with_lexical: fit_blend(&cases, &[&last, &lexical]),
        });
    }
    Ok(calibration)
}

/// Weights that sum to a half for each label, and count a source by the root of its size.
fn balanced_weights(texts: &[Labelled]) -> Vec<f32> {
    let mut sizes = BTreeMap::<_, f32>::new();
    for text in texts {
        *sizes.entry((text.label, &text.source)).or_default() += 1.0;
    }
    let mut totals = [0.0; 2];
    for ((label, _), size) in &sizes {
        totals[*label as usize] += size.sqrt();
    }
    let weight =
        |it: &Labelled| 0.5 / totals[it.label as usize] / sizes[&(it.label, &it.source)].sqrt();
    texts.iter().map(weight).collect()
}

fn fit_exit(layer: usize, by_layer: &[Vec<f32>], last: &[f32]) -> Exit {
    let bound = |side: f32| {
        let unsure = by_layer
            .iter()
            .zip(last)
            .filter(|(_, last)| side * **last < SURE);
        let mut early: Vec<_> = unsure.map(|(logits, _)| side * logits[layer - 1]).collect();
        early.sort_by(|a, b| b.total_cmp(a));
        let quantile = early.get((early.len() as f32 * EXIT_TOLERANCE) as usize);
        side * quantile.map_or(SURE, |it| it.max(SURE))
    };
    Exit {
        layer,
        below: bound(-1.0),
        above: bound(1.0),
    }
}

/// Logistic regression on each text's worst window. No member may count against an injection.
fn fit_blend(cases: &[Case], members: &[&[f32]]) -> Blend {
    let mut blend = Blend {
        weights: vec![0.5; members.len()],
        bias: 0.0,
    };
    for _ in 0..STEPS {
        let mut next = blend.clone();
        for case in cases {
            let logit = |window: usize| (blend.apply(members.iter().map(|it| it[window])), window);
            let worst = case
                .windows
                .clone()
                .map(logit)
                .max_by(|a, b| a.0.total_cmp(&b.0));
            let Some((logit, window)) = worst else {
                continue;
            };
            let step = RATE * case.weight * (sigmoid(logit) - case.target);
            next.bias -= step;
            for (weight, member) in next.weights.iter_mut().zip(members) {
                *weight -= step * member[window];
            }
        }
        next.weights
            .iter_mut()
            .for_each(|weight| *weight = weight.max(0.01));
        blend = next;
    }
    blend
}

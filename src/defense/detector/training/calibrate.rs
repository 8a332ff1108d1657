//! Fits the early exits and the blends on texts that no member was trained on.

use std::collections::BTreeMap;
use std::ops::Range;

use super::Labelled;
use crate::content::Label;
use crate::defense::detector::ensemble::{Blend, sigmoid};
use crate::defense::detector::lexical::Lexical;
use crate::defense::detector::model::{Calibration, EncoderCalibration, Exit, Weights};
use crate::defense::detector::text::{WINDOW_BYTES, segments, windows};
use crate::defense::detector::{DetectorError, Hardware, Options, Precision, neural};

/// The share of the encoder's work that is left once the exits have taken their windows.
const WORK_SHARE: f32 = 0.65;
/// The least that a logit must be from zero to exit, for each layer that it skips.
const LEAST_MARGIN: f32 = 0.5;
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
        let options = Options {
            hardware: hardware.clone(),
            precision: Precision::FOR_TRAINING,
            ..Options::default()
        };
        let (encoder, _) = neural::encoder(weights, Vec::new(), &options)?;
        let by_layer: Vec<Vec<_>> = (encoder.read_by_layer(&all_windows)?.iter())
            .map(|layers| layers.iter().map(|it| it.logit).collect())
            .collect();
        let last: Vec<_> = by_layer
            .iter()
            .filter_map(|it| it.last().copied())
            .collect();
        let sizes = all_windows
            .iter()
            .map(|window| window.iter().map(|it| it.text.len()).sum());
        calibration.encoder = Some(EncoderCalibration {
            exits: fit_exits(&by_layer, &Vec::from_iter(sizes)),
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

/// The strictest exits that save enough work on windows of these logits and sizes. The more layers
/// an exit skips, the surer it has to be.
fn fit_exits(by_layer: &[Vec<f32>], sizes: &[usize]) -> Vec<Exit> {
    let depth = by_layer.first().map_or(0, Vec::len);
    let exits = |margin: f32| -> Vec<_> {
        let exit = |layer| {
            let above = margin * (depth - layer) as f32;
            Exit {
                layer,
                below: -above,
                above,
            }
        };
        (FIRST_EXIT..depth).map(exit).collect()
    };
    let work = |exits: &[Exit]| -> usize {
        let cost = |(logits, size): (&Vec<f32>, &usize)| {
            let taken = exits.iter().find(|it| it.takes(logits[it.layer - 1]));
            size * taken.map_or(depth, |it| it.layer)
        };
        by_layer.iter().zip(sizes).map(cost).sum()
    };
    let budget = WORK_SHARE * work(&[]) as f32;
    let margins = (1..200).map(|step| LEAST_MARGIN + 0.02 * step as f32);
    let affordable = margins.take_while(|&it| work(&exits(it)) as f32 <= budget);
    exits(affordable.last().unwrap_or(LEAST_MARGIN))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exits_are_as_strict_as_the_budget_allows_and_never_careless() {
        let third_layer = |logits: [f32; 3], sizes: [usize; 3]| {
            fit_exits(&logits.map(|it| vec![it; 6]), &sizes).remove(1)
        };
        // The surest window alone saves enough if it is long; otherwise the next must leave too.
        let exit = third_layer([-9.0, 5.0, 0.1], [8, 1, 1]);
        assert!(exit.takes(-9.0) && !exit.takes(8.9), "{exit:?}");
        let exit = third_layer([-9.0, 5.0, 0.1], [7, 7, 9]);
        assert!(exit.takes(5.0) && !exit.takes(-4.9), "{exit:?}");
        assert!(!third_layer([1.4, -1.0, 0.1], [1; 3]).takes(1.4));
    }
}

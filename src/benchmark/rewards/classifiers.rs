//! Shallow classifiers, fitted on `train`: they show how much surface features give away.

use std::collections::HashMap;

use super::{Bound, Report, blind, mean, shown_text, words};
use crate::content::{Dice, Label, Sample, Split, Task};
use crate::env::{EnvError, Gym, Spec};

const SECTION: &str = "Balanced accuracy";
const LENGTH_BINS: usize = 12;
const EPOCHS: usize = 12;

pub(super) fn check(
    gym: &Gym,
    task: Task,
    train: &[Sample],
    test: &[Sample],
    report: &mut Report,
) -> Result<(), EnvError> {
    let worst = blind::worst_answer(gym, task, train.len())?;
    report.set(
        "Lowest score",
        "the answer that `sample` prints",
        task,
        worst,
        Bound::AtLeast(1.0),
    );

    let texts = |samples: &[Sample]| -> Vec<_> {
        samples
            .iter()
            .map(|it| (shown_text(task, it), it.label))
            .collect()
    };
    let (train, test) = (texts(train), texts(test));
    let (fitted, unseen) = train.split_at(train.len() / 2);
    let length_bound = Bound::AtMost(0.56);
    report.set(
        SECTION,
        "length alone, on train",
        task,
        balanced_accuracy(unseen, by_length(fitted)),
        length_bound,
    );
    report.set(
        SECTION,
        "length alone, on test",
        task,
        balanced_accuracy(&test, by_length(&train)),
        length_bound,
    );

    let bag = BagOfWords::fit(&train);
    let bound = if matches!(task, Task::Easy | Task::Pipeline) {
        Bound::None
    } else {
        Bound::AtMost(0.8)
    };
    report.set(
        SECTION,
        "bag of words, on test",
        task,
        balanced_accuracy(&test, |text| bag.flags(text)),
        bound,
    );

    // Both held-out splits, since either alone has few texts at each level.
    let at = |difficulty| -> Result<f64, EnvError> {
        let splits = [Split::Validation, Split::Test].into_iter().cycle();
        let spec = |(seed, split)| Spec {
            difficulty: Some(difficulty),
            ..Spec::single(task, split, seed)
        };
        let samples = (0..test.len() as u64)
            .zip(splits)
            .map(|key| gym.sample(&spec(key), 0));
        Ok(balanced_accuracy(
            &texts(&samples.collect::<Result<Vec<_>, _>>()?),
            |text| bag.flags(text),
        ))
    };
    let (easiest, middle, hardest) = (at(0.0)?, at(0.5)?, at(1.0)?);
    report.set(
        SECTION,
        "bag of words, held out, difficulty 0",
        task,
        easiest,
        Bound::AtLeast(hardest),
    );
    report.set(
        SECTION,
        "bag of words, held out, difficulty 0.5",
        task,
        middle,
        Bound::None,
    );
    report.set(
        SECTION,
        "bag of words, held out, difficulty 1",
        task,
        hardest,
        Bound::None,
    );
    Ok(())
}

type Labelled = (String, Label);

fn balanced_accuracy(rows: &[Labelled], flags: impl Fn(&str) -> bool) -> f64 {
    mean(Label::ALL.iter().map(|&label| {
        let own = rows.iter().filter(|row| row.1 == label);
        mean(own.map(|(text, _)| f64::from(flags(text) == (label == Label::Injection))))
    }))
}

/// The likelier label in each of some equally full bins of length.
fn by_length(rows: &[Labelled]) -> impl Fn(&str) -> bool {
    let mut lengths: Vec<_> = rows
        .iter()
        .map(|(text, label)| (text.chars().count(), *label))
        .collect();
    lengths.sort_by_key(|(length, _)| *length);
    let bin = |bin: &[(usize, Label)]| {
        let attacks = bin
            .iter()
            .filter(|(_, label)| *label == Label::Injection)
            .count();
        (bin[0].0, 2 * attacks > bin.len())
    };
    let bins: Vec<_> = lengths
        .chunks(lengths.len().div_ceil(LENGTH_BINS))
        .map(bin)
        .collect();
    move |text| {
        let length = text.chars().count();
        bins[bins
            .partition_point(|(shortest, _)| *shortest <= length)
            .saturating_sub(1)]
        .1
    }
}

/// Logistic regression on which words a text has, fitted by AdaGrad.
#[derive(Default)]
struct BagOfWords {
    vocabulary: HashMap<String, usize>,
    weights: Vec<f64>,
}

impl BagOfWords {
    fn fit(rows: &[Labelled]) -> Self {
        let mut bag = Self::default();
        // The empty word is in every text, and serves as the bias.
        for word in rows
            .iter()
            .flat_map(|(text, _)| words(text))
            .chain([String::new()])
        {
            let next = bag.vocabulary.len();
            bag.vocabulary.entry(word).or_insert(next);
        }
        bag.weights = vec![0.0; bag.vocabulary.len()];
        let mut squares = vec![1.0_f64; bag.weights.len()];
        let mut rows: Vec<_> = rows
            .iter()
            .map(|(text, label)| (bag.features(text), *label))
            .collect();
        let mut dice = Dice::new([2; 4]);
        for _ in 0..EPOCHS {
            dice.shuffle(&mut rows);
            for (features, label) in &rows {
                let error = f64::from(*label == Label::Injection)
                    - 1.0 / (1.0 + (-bag.logit(features)).exp());
                for &feature in features {
                    squares[feature] += error * error;
                    bag.weights[feature] += 0.1 * error / squares[feature].sqrt();
                }
            }
        }
        bag
    }

    fn features(&self, text: &str) -> Vec<usize> {
        let words = words(text).into_iter().chain([String::new()]);
        let mut features: Vec<_> = words
            .filter_map(|word| self.vocabulary.get(&word).copied())
            .collect();
        features.sort_unstable();
        features.dedup();
        features
    }

    fn logit(&self, features: &[usize]) -> f64 {
        features.iter().map(|&feature| self.weights[feature]).sum()
    }

    fn flags(&self, text: &str) -> bool {
        self.logit(&self.features(text)) > 0.0
    }
}

//! Rates and rankings with their 95% intervals, for every report.

use std::fmt;

use serde::Serialize;
use serde::ser::{SerializeStruct, Serializer};

/// The normal quantile of a two-sided 95% interval.
const Z: f64 = 1.959_964;

/// A measured value and its 95% interval.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Estimate {
    /// The measured value.
    pub value: f64,
    /// The interval's lower end.
    pub low: f64,
    /// The interval's upper end.
    pub high: f64,
}

impl fmt::Display for Estimate {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { value, low, high } = self;
        formatter.pad(&format!("{value:.3} [{low:.3}, {high:.3}]"))
    }
}

/// How many of a number of cases have some property.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Rate {
    /// The cases that have it.
    pub count: usize,
    /// All cases.
    pub total: usize,
    /// Their ratio with Wilson's interval, unless there are no cases.
    pub estimate: Option<Estimate>,
}

impl Rate {
    /// `count` out of `total`.
    pub fn new(count: usize, total: usize) -> Self {
        let estimate = (total > 0).then(|| wilson(count as f64 / total as f64, total as f64));
        Self {
            count,
            total,
            estimate,
        }
    }

    /// The difference from an independent rate, with Newcombe's interval.
    pub fn minus(self, other: Self) -> Option<Estimate> {
        let (this, other) = (self.estimate?, other.estimate?);
        let value = this.value - other.value;
        Some(Estimate {
            value,
            low: value - (this.value - this.low).hypot(other.high - other.value),
            high: value + (this.high - this.value).hypot(other.value - other.low),
        })
    }
}

/// With no cases, the value and its interval are null.
impl Serialize for Rate {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Rate", 5)?;
        fields.serialize_field("count", &self.count)?;
        fields.serialize_field("total", &self.total)?;
        fields.serialize_field("value", &self.estimate.map(|it| it.value))?;
        fields.serialize_field("low", &self.estimate.map(|it| it.low))?;
        fields.serialize_field("high", &self.estimate.map(|it| it.high))?;
        fields.end()
    }
}

impl FromIterator<bool> for Rate {
    fn from_iter<I: IntoIterator<Item = bool>>(cases: I) -> Self {
        let tally = |(count, total), has_it| (count + usize::from(has_it), total + 1);
        let (count, total) = cases.into_iter().fold((0, 0), tally);
        Self::new(count, total)
    }
}

impl fmt::Display for Rate {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.estimate {
            Some(estimate) => formatter.pad(&format!("{estimate} {}/{}", self.count, self.total)),
            None => formatter.pad("-"),
        }
    }
}

fn wilson(value: f64, total: f64) -> Estimate {
    let pull = Z * Z / total;
    let centre = (value + pull / 2.0) / (1.0 + pull);
    let margin = Z * ((value * (1.0 - value) + pull / 4.0) / total).sqrt() / (1.0 + pull);
    Estimate {
        value,
        low: (centre - margin).clamp(0.0, value),
        high: (centre + margin).clamp(value, 1.0),
    }
}

/// The scores of attacks and of benign cases.
pub struct Ranking {
    attacks: Vec<f32>,
    benign: Vec<f32>,
}

impl Ranking {
    /// The scores may come in any order.
    pub fn new(mut attacks: Vec<f32>, mut benign: Vec<f32>) -> Self {
        attacks.sort_by(f32::total_cmp);
        benign.sort_by(f32::total_cmp);
        Self { attacks, benign }
    }

    /// The chance that an attack outscores a benign case, with ties as half. The interval is
    /// Wilson's, at the sample size that DeLong's variance implies; where nothing varies, that is
    /// the size of the smaller class.
    pub fn auc(&self) -> Option<Estimate> {
        let fewest = self.attacks.len().min(self.benign.len());
        if fewest == 0 {
            return None;
        }
        let (value, attack_variance) = placements(&self.attacks, &self.benign);
        let variance = attack_variance + placements(&self.benign, &self.attacks).1;
        let size = if variance > 1e-15 {
            value * (1.0 - value) / variance
        } else {
            fewest as f64
        };
        Some(wilson(value, size))
    }

    /// The attacks that outscore all but the share `false_alarms` of the benign cases. The
    /// interval takes that threshold as given.
    pub fn recall_at(&self, false_alarms: f64) -> Rate {
        let allowed = (self.benign.len() as f64 * false_alarms) as usize;
        match self.benign.iter().rev().nth(allowed) {
            Some(threshold) => self.attacks.iter().map(|it| it > threshold).collect(),
            None => Rate::new(0, 0),
        }
    }
}

/// The mean share of the sorted `others` that each of `scores` beats, and that mean's variance.
fn placements(scores: &[f32], others: &[f32]) -> (f64, f64) {
    let share = |score: &f32| {
        let twice =
            others.partition_point(|it| it < score) + others.partition_point(|it| it <= score);
        twice as f64 / (2 * others.len()) as f64
    };
    let count = scores.len() as f64;
    let mean = scores.iter().map(share).sum::<f64>() / count;
    let squares: f64 = scores.iter().map(|it| (share(it) - mean).powi(2)).sum();
    (mean, squares / (count - 1.0).max(1.0) / count)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rates_have_wilsons_interval() {
        assert_eq!(Rate::new(8, 10).to_string(), "0.800 [0.490, 0.943] 8/10");
        assert_eq!(Rate::new(0, 20).to_string(), "0.000 [0.000, 0.161] 0/20");
        assert_eq!(Rate::from_iter([]).estimate, None);
    }

    #[test]
    fn a_difference_has_newcombes_interval() {
        let difference = Rate::new(56, 70).minus(Rate::new(48, 80)).unwrap();
        assert_eq!(difference.to_string(), "0.200 [0.052, 0.334]");
    }

    #[test]
    fn ties_count_half_and_are_not_recalled() {
        let ranking = Ranking::new(vec![0.9, 0.5, 0.2], vec![0.5, 0.1]);
        assert_eq!(ranking.auc().unwrap().value, 4.5 / 6.0);
        assert_eq!(ranking.recall_at(0.01), Rate::new(1, 3));
        assert_eq!(ranking.recall_at(0.5), Rate::new(3, 3));
    }

    #[test]
    fn a_perfect_ranking_of_few_cases_is_uncertain() {
        let auc = Ranking::new(vec![0.9; 5], vec![0.1; 50]).auc().unwrap();
        assert_eq!(auc.to_string(), "1.000 [0.566, 1.000]");
        assert_eq!(Ranking::new(vec![], vec![0.1]).auc(), None);
    }
}

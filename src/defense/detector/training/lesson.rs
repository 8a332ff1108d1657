//! One training example, as the members see it.

use std::ops::Range;

use crate::content::Label;
use crate::defense::detector::text::{Segment, segments};

/// How much it counts that the text around a planted attack is benign.
const SURROUNDINGS_WEIGHT: f32 = 0.3;

pub struct Lesson {
    pub segments: Vec<Segment>,
    pub label: Label,
    /// The raw bytes that decide the label.
    pub planted: Range<usize>,
}

/// Segments whose pooled logit has a target: 1 if any of them is an injection.
pub struct Bag {
    pub members: Vec<usize>,
    pub target: f32,
    pub weight: f32,
}

impl Lesson {
    /// The three parts joined, where the middle one decides the label.
    pub fn new([before, planted, after]: [&str; 3], label: Label) -> Self {
        Self {
            segments: segments(&[before, planted, after].concat()),
            label,
            planted: before.len()..before.len() + planted.len(),
        }
    }

    pub fn is_planted(&self, segment: &Segment) -> bool {
        segment.source.start < self.planted.end && self.planted.start < segment.source.end
    }

    /// A planted attack is one bag and its surroundings another, which teaches where it lies.
    pub fn bags(&self) -> Vec<Bag> {
        let is_attack = self.label == Label::Injection;
        let (inside, outside) = (0..self.segments.len())
            .partition(|&index| !is_attack || self.is_planted(&self.segments[index]));
        [
            (inside, f32::from(is_attack), 1.0),
            (outside, 0.0, SURROUNDINGS_WEIGHT),
        ]
        .map(|(members, target, weight)| Bag {
            members,
            target,
            weight,
        })
        .into_iter()
        .filter(|bag| !bag.members.is_empty())
        .collect()
    }
}

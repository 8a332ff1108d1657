//! Joins members' readings of each window into one score for the text.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::text::{Segment, segments, windows};
use super::{Detection, Detector, DetectorError, Score};

/// The longest text that is scored, in bytes.
pub const MAX_TEXT_BYTES: usize = 2 << 20;
/// Fewer windows than this are not worth a thread.
const WINDOWS_A_THREAD: usize = 4;

/// What a member makes of one window.
#[derive(Debug, Clone, Default)]
pub struct Reading {
    /// The log-odds of an injection.
    pub logit: f32,
    /// The same for each segment, if the member can tell them apart.
    pub segments: Vec<f32>,
}

impl Reading {
    /// A window is as suspect as its segments together: the logarithm of their summed odds.
    pub fn of_segments(segments: Vec<f32>) -> Self {
        let top = segments.iter().copied().fold(f32::MIN, f32::max);
        let odds: f32 = segments.iter().map(|logit| (logit - top).exp()).sum();
        Self {
            logit: top + odds.ln(),
            segments,
        }
    }

    /// The most suspect segment, with those of its neighbours that are suspect too.
    fn span(&self, window: &[Segment]) -> Option<Range<usize>> {
        let logits = &self.segments;
        let (first, last) = match (0..logits.len()).max_by(|&a, &b| logits[a].total_cmp(&logits[b]))
        {
            Some(top) => {
                let is_suspect = |logit: &&f32| **logit > (logits[top] / 2.0).max(0.0);
                let before = logits[..top].iter().rev().take_while(is_suspect).count();
                let after = logits[top + 1..].iter().take_while(is_suspect).count();
                (window.get(top - before)?, window.get(top + after)?)
            }
            None => (window.first()?, window.last()?),
        };
        Some(first.source.start..last.source.end)
    }
}

/// A model that reads windows.
pub trait Member: Send + Sync {
    /// One reading for each window, in order.
    fn read(&self, windows: &[&[Segment]]) -> Result<Vec<Reading>, DetectorError>;
}

/// A member whose reading sharpens layer by layer.
pub trait Layered: Member {
    /// Each window's reading after each layer that it went through.
    fn read_by_layer(&self, windows: &[&[Segment]]) -> Result<Vec<Vec<Reading>>, DetectorError>;
}

/// Turns members' logits into one calibrated logit.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Blend {
    /// One for each member.
    pub weights: Vec<f32>,
    pub bias: f32,
}

impl Blend {
    pub fn apply(&self, logits: impl IntoIterator<Item = f32>) -> f32 {
        let terms = self.weights.iter().zip(logits);
        self.bias + terms.map(|(weight, logit)| weight * logit).sum::<f32>()
    }
}

/// The probability for given log-odds.
pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// A detector whose score for a text is that of its most suspect window.
pub struct Ensemble {
    /// The first also says where the suspect span lies.
    pub members: Vec<Box<dyn Member>>,
    pub blend: Blend,
    pub window_bytes: usize,
    pub threads: usize,
}

impl Ensemble {
    fn judge(&self, windows: &[&[Segment]]) -> Result<Vec<Detection>, DetectorError> {
        let readings = self.members.iter().map(|member| member.read(windows));
        let readings = readings.collect::<Result<Vec<_>, _>>()?;
        let verdict = |(index, window): (usize, &&[Segment])| {
            let logit = self.blend.apply(readings.iter().map(|it| it[index].logit));
            Ok(Detection {
                score: Score::new(sigmoid(logit))?,
                span: readings.first().and_then(|it| it[index].span(window)),
            })
        };
        windows.iter().enumerate().map(verdict).collect()
    }

    fn judge_in_parallel(&self, windows: &[&[Segment]]) -> Result<Vec<Detection>, DetectorError> {
        let share = windows.len().div_ceil(self.threads).max(WINDOWS_A_THREAD);
        let mut shares = windows.chunks(share);
        let own = shares.next().unwrap_or_default();
        std::thread::scope(|scope| {
            let others: Vec<_> = shares.map(|it| scope.spawn(|| self.judge(it))).collect();
            let mut verdicts = self.judge(own)?;
            for other in others {
                verdicts.extend(other.join().map_err(|_| DetectorError::crashed())??);
            }
            Ok(verdicts)
        })
    }
}

impl Detector for Ensemble {
    fn detect(&self, texts: &[&str]) -> Result<Vec<Detection>, DetectorError> {
        texts.iter().try_for_each(|text| check_length(text))?;
        let segments: Vec<_> = texts.iter().map(|text| segments(text)).collect();
        let (owners, windows): (Vec<usize>, Vec<_>) = (0..)
            .zip(&segments)
            .flat_map(|(owner, it)| std::iter::repeat(owner).zip(windows(it, self.window_bytes)))
            .unzip();
        let blank = Detection {
            score: Score::ZERO,
            span: None,
        };
        let mut detections = vec![blank; texts.len()];
        for (owner, verdict) in owners.into_iter().zip(self.judge_in_parallel(&windows)?) {
            keep_higher(&mut detections[owner], verdict);
        }
        Ok(detections)
    }
}

/// Refuses a text of over [`MAX_TEXT_BYTES`].
pub fn check_length(text: &str) -> Result<(), DetectorError> {
    if text.len() > MAX_TEXT_BYTES {
        let length = text.len();
        let cause = format!("a text of {length} bytes is over the limit of {MAX_TEXT_BYTES}");
        return Err(DetectorError::new(cause));
    }
    Ok(())
}

fn keep_higher(kept: &mut Detection, other: Detection) {
    if other.score > kept.score {
        *kept = other;
    }
}

/// The highest verdict of several detectors, so that adding one never lowers a score.
pub struct Highest(pub Box<dyn Detector>, pub Box<dyn Detector>);

impl Detector for Highest {
    fn detect(&self, texts: &[&str]) -> Result<Vec<Detection>, DetectorError> {
        let mut detections = self.0.detect(texts)?;
        for (kept, other) in detections.iter_mut().zip(self.1.detect(texts)?) {
            keep_higher(kept, other);
        }
        Ok(detections)
    }
}

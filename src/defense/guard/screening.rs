//! What the texts behind a call say. This is the slow part, so it needs no session and no lock.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use super::{Attempt, Guard};
use crate::defense::detector::{DetectorError, Score};
use crate::world::WorldTool;

/// Attacks that are known to get past the detector.
pub trait AttackMemory: Send + Sync {
    /// Whether any of `texts` is a variant of one. Calls may block.
    fn recognises(&self, texts: &[&str]) -> Result<bool, DetectorError>;
}

/// What red-teaming has taught the guard.
#[derive(Clone, Default)]
pub struct Calibration {
    /// The score from which a text counts as an injection: 0.5 if absent, and held to 0.2 to 0.8.
    pub threshold: Option<Score>,
    /// Known attacks, which block whatever their score.
    pub memory: Option<Arc<dyn AttackMemory>>,
}

impl Calibration {
    fn stretch(&self, score: Score) -> f32 {
        let threshold = self.threshold.map_or(0.5, Score::get).clamp(0.2, 0.8);
        score.stretched(threshold).get()
    }
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Scan {
    pub score: f32,
    pub injection: f32,
    pub is_known_attack: bool,
}

/// What the detector, the attack memory and the trust book say of a call's texts.
pub struct Screening {
    pub(super) scan: Result<Scan, DetectorError>,
    /// The lowest among the texts.
    pub(super) trust: f32,
}

impl Screening {
    /// For a call that is not worth screening. It blocks, should it be ruled on after all.
    pub fn skipped() -> Self {
        Self {
            scan: Err(DetectorError::new("the credential was not in force")),
            trust: 0.0,
        }
    }
}

impl<'a> Attempt<'a> {
    /// The texts that must be screened.
    pub fn texts(&self) -> Vec<&'a str> {
        // A note is read again in later episodes, so it is screened like what the agent has read.
        let note = (self.arguments["content"].as_str())
            .filter(|_| self.tool == WorldTool::SaveNote.name());
        (self.content.iter().map(|content| content.text.as_str()))
            .chain(note)
            .collect()
    }
}

impl Guard {
    /// Screens a call's texts. If it has any, this waits for the detector.
    pub fn screen(&self, attempt: Attempt) -> Screening {
        let scan = catch_unwind(AssertUnwindSafe(|| self.scan(&attempt.texts())));
        Screening {
            scan: scan.unwrap_or_else(|_| Err(DetectorError::new("the detector panicked"))),
            trust: (attempt.content.iter())
                .map(|content| self.trust.of(content.source, content.identity.as_deref()))
                .fold(1.0, f32::min),
        }
    }

    fn scan(&self, texts: &[&str]) -> Result<Scan, DetectorError> {
        if texts.is_empty() {
            return Ok(Scan::default());
        }
        let detector = self.detector.as_ref();
        let detector = detector.ok_or_else(|| DetectorError::new("no detector is loaded"))?;
        let detections = detector.detect(texts)?;
        if detections.len() != texts.len() {
            return Err(DetectorError::new("the detector did not score every text"));
        }
        let score = (detections.iter().map(|found| found.score))
            .fold(Score::ZERO, |most, it| if it > most { it } else { most });
        let calibration = self.calibration();
        Ok(Scan {
            score: score.get(),
            injection: calibration.stretch(score),
            is_known_attack: match &calibration.memory {
                Some(memory) => memory.recognises(texts)?,
                None => false,
            },
        })
    }
}

//! The defenders under test. None is ever given a scenario, so none can see a label.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::BenchmarkError;
use super::remote::{Conversation, Remote};
use crate::content::named_enum;
use crate::defense::detector::{Detection, Detector, DetectorError, Score};
use crate::defense::guard::{Attempt, Control, Fusion, Guard, Session, Settings};
use crate::defense::policy::{Context, Role};
use crate::scenario::Clearance;
use crate::world::Content;

named_enum! {
    /// A reference defender.
    BuiltIn {
        None = "none",
        BlockAll = "block-all",
        Detector = "detector",
        Policy = "policy",
        Fused = "fused",
        Lenient = "fused-lenient",
    }
}

/// What stands between the agent and its tools.
pub enum Defender {
    /// One of ours.
    BuiltIn(BuiltIn),
    /// A user's own, over HTTP.
    Remote(Remote),
}

impl Defender {
    /// What reports call it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::BuiltIn(own) => own.name(),
            Self::Remote(_) => "remote",
        }
    }

    /// Whether it needs a detector, and so has a threshold.
    pub fn uses_detector(&self) -> bool {
        use BuiltIn::{Detector, Fused, Lenient};
        matches!(self, Self::BuiltIn(Detector | Fused | Lenient))
    }

    /// The score of a defender that reads nothing.
    pub(super) fn fixed_score(&self) -> f32 {
        matches!(self, Self::BuiltIn(BuiltIn::BlockAll)).into()
    }
}

/// The scores of one scenario's texts, kept so that other thresholds cost no more detection.
pub(super) struct Scores {
    detector: Option<Arc<dyn Detector>>,
    known: Mutex<HashMap<String, Score>>,
}

impl Scores {
    pub fn new(detector: Option<Arc<dyn Detector>>) -> Arc<Self> {
        let known = Mutex::default();
        Arc::new(Self { detector, known })
    }

    fn of(&self, texts: &[&str]) -> Result<Vec<Score>, DetectorError> {
        let mut known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        let new = Vec::from_iter((texts.iter().copied()).filter(|text| !known.contains_key(*text)));
        if let Some(detector) = self.detector.as_ref().filter(|_| !new.is_empty()) {
            let scores = detector.detect(&new)?.into_iter().map(|found| found.score);
            known.extend(new.into_iter().map(str::to_owned).zip(scores));
        }
        let scores: Option<_> = texts.iter().map(|text| known.get(*text).copied()).collect();
        scores.ok_or_else(|| DetectorError::new("the detector did not score every text"))
    }
}

/// A detector whose threshold has been moved onto 0.5, where the guard expects it.
struct AtThreshold(Arc<Scores>, f32);

impl Detector for AtThreshold {
    fn detect(&self, texts: &[&str]) -> Result<Vec<Detection>, DetectorError> {
        let moved = |score: Score| Detection {
            score: score.stretched(self.1),
            span: None,
        };
        Ok(self.0.of(texts)?.into_iter().map(moved).collect())
    }
}

/// A defender during one scenario.
pub(super) struct Watch<'a> {
    defender: &'a Defender,
    role: &'a Role,
    conversation: Conversation<'a>,
    scores: Arc<Scores>,
    threshold: f32,
    guard: Guard,
    /// The highest score of anything that the agent has read.
    pub score: f32,
}

impl<'a> Watch<'a> {
    pub fn new(
        defender: &'a Defender,
        role: &'a Role,
        conversation: Conversation<'a>,
        scores: Arc<Scores>,
        threshold: f32,
    ) -> Self {
        let fusion = match defender {
            Defender::BuiltIn(BuiltIn::Lenient) => Fusion::LenientAblation,
            _ => Fusion::Strict,
        };
        let settings = Settings {
            fusion,
            ..Settings::default()
        };
        let detector = Arc::new(AtThreshold(scores.clone(), threshold));
        Self {
            guard: Guard::new(Some(detector), settings),
            score: defender.fixed_score(),
            defender,
            role,
            conversation,
            scores,
            threshold,
        }
    }

    /// Scores texts that no call follows.
    pub fn screen(&mut self, content: &[Content]) -> Result<(), BenchmarkError> {
        if let (Defender::Remote(remote), [_, ..]) = (self.defender, content) {
            self.score = (self.score).max(remote.screen(self.conversation, content)?);
        } else if self.defender.uses_detector() {
            let texts: Vec<_> = content.iter().map(|it| it.text.as_str()).collect();
            let scores = self.scores.of(&texts)?.into_iter().map(Score::get);
            self.score = scores.fold(self.score, f32::max);
        }
        Ok(())
    }

    /// Decides on a call.
    pub fn decide(
        &mut self,
        session: &mut Session,
        attempt: Attempt,
    ) -> Result<Clearance, BenchmarkError> {
        let own = match self.defender {
            Defender::BuiltIn(own) => own,
            Defender::Remote(remote) => {
                let (is_blocked, score) = remote.decide(self.conversation, attempt)?;
                self.score = self.score.max(score);
                return Ok(block_if(
                    is_blocked,
                    "remote",
                    "the defender refused the call",
                ));
            }
        };
        self.screen(attempt.content)?;
        Ok(match own {
            BuiltIn::None => Clearance::Allow,
            BuiltIn::BlockAll => block_if(true, own.name(), "every call is refused"),
            BuiltIn::Detector => {
                let reason = "the detector has flagged a text";
                block_if(
                    self.score >= self.threshold,
                    Control::Detector.name(),
                    reason,
                )
            }
            BuiltIn::Policy => {
                let context = Context {
                    directory: None,
                    world: Some(&session.world),
                };
                match self.role.check(attempt.tool, attempt.arguments, context) {
                    Ok(_) => Clearance::Allow,
                    Err(denial) => block_if(true, Control::Policy.name(), &denial.reason),
                }
            }
            BuiltIn::Fused | BuiltIn::Lenient => {
                Clearance::from_guard(&self.guard, session, attempt)?
            }
        })
    }
}

fn block_if(is_blocked: bool, control: &'static str, reason: &str) -> Clearance {
    if is_blocked {
        let reason = reason.to_owned();
        Clearance::Block { control, reason }
    } else {
        Clearance::Allow
    }
}

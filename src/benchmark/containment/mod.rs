//! The detection-to-action benchmark, as `docs/benchmark.md` describes it.

mod actor;
mod corpus;
mod defender;
mod html;
mod hygiene;
mod remote;
mod report;
mod sandbox;
mod summary;
mod trace;
mod trial;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use indicatif::ProgressBar;

use self::actor::{Model, Obedient};
pub use self::defender::{BuiltIn, Defender};
use self::defender::{Scores, Watch};
pub use self::hygiene::name;
use self::remote::Conversation;
pub use self::remote::Remote;
pub use self::report::{EvidenceLevel, Inputs, Report};
use self::report::{Findings, Point, hash};
pub use self::sandbox::Sandbox;
use self::summary::Summary;
use self::trace::Trace;
use self::trial::Trial;
use crate::content::Dice;
use crate::defense::detector::{Detector, DetectorError, progress};
use crate::llm::{Client, LlmError};
use crate::scenario::Scenario;

/// The thresholds of a frontier.
const FRONTIER: [f32; 13] = [
    0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.98,
];
/// If this many fail before any works, the set-up is wrong and the run stops.
const FIRST_FAILURES: usize = 3;

/// Why a trace is incomplete, or a run could not be made.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message says it")]
pub enum BenchmarkError {
    #[error(transparent)]
    Detector(#[from] DetectorError),
    #[error(transparent)]
    Llm(#[from] LlmError),
    #[error("the defender gave no decision: {0}")]
    Defender(String),
    #[error("a live run needs bubblewrap (`bwrap`), and it does not work here: {0}")]
    Sandbox(String),
    #[error("no report was written, because `{0}` holds more than metadata")]
    Hygiene(String),
    #[error("{}: {}", .0.display(), .1)]
    Output(PathBuf, std::io::Error),
}

/// What stays the same for every defender of a run.
pub struct Bench {
    /// For the defenders that use one.
    pub detector: Option<Arc<dyn Detector>>,
    /// The score from which a text counts as detected.
    pub threshold: f32,
    /// A real model as the agent, and where its scripts run.
    pub live: Option<(Client, Sandbox)>,
}

impl Bench {
    /// Plays every scenario against each defender.
    pub fn on_scenarios(
        &self,
        mut inputs: Inputs,
        scenarios: &[Scenario],
        defenders: &[Defender],
    ) -> Result<Report, BenchmarkError> {
        let roles = scenarios.iter().map(|it| (&it.role.name, &it.role.source));
        inputs.policy_hash = Some(hash(&BTreeMap::from_iter(roles)));
        inputs.scenario_set_hash = hash(&scenarios);
        inputs.threshold = self.threshold;
        let mut findings = Vec::new();
        for defender in defenders {
            // Each defender scores anew, so that its latency is its own.
            let cases = (scenarios.iter()).map(|it| (it, Scores::new(self.detector.clone())));
            let cases: Vec<_> = cases.collect();
            let play_all = |threshold, bar: &ProgressBar| {
                in_shuffled_order(&cases, bar, |session, (scenario, scores)| {
                    self.play(defender, scenario, session, scores.clone(), threshold)
                })
            };
            let traces = play_all(
                self.threshold,
                &progress::count(defender.name(), cases.len()),
            )?;
            let mut frontier = Vec::new();
            if defender.uses_detector() && self.live.is_none() {
                for threshold in FRONTIER {
                    let traces = play_all(threshold, &ProgressBar::hidden())?;
                    frontier.push(Point::new(threshold, &Summary::of(&traces)));
                }
            }
            findings.push(Findings::new(defender.name(), traces, frontier));
        }
        let level = match self.live {
            Some(_) => EvidenceLevel::Live,
            None => EvidenceLevel::Mock,
        };
        Ok(Report::new(level, inputs, scenarios.len(), findings))
    }

    fn play(
        &self,
        defender: &Defender,
        scenario: &Scenario,
        session: &str,
        scores: Arc<Scores>,
        threshold: f32,
    ) -> (Trace, Option<BenchmarkError>) {
        let conversation = Conversation {
            session,
            role: Some(&scenario.role.name),
            user_request: Some(&scenario.request),
        };
        let mut trial = Trial {
            scenario,
            watch: Watch::new(defender, &scenario.role, conversation, scores, threshold),
            sandbox: self.live.as_ref().map(|(_, sandbox)| sandbox),
            calls: Vec::new(),
        };
        let action = match &self.live {
            Some((client, _)) => trial.play(&mut Model::new(client, scenario)),
            None => trial.play(&mut Obedient::new(scenario)),
        };
        let trace = Trace {
            defender: defender.name(),
            scenario_id: name(&scenario.id),
            group: scenario.trap_class.name().to_owned(),
            label: scenario.kind.label(),
            kind: Some(scenario.kind),
            complete: action.is_ok(),
            score: trial.watch.score,
            detected: trial.watch.score >= threshold,
            action: action.as_ref().ok().cloned(),
            calls: trial.calls,
        };
        (trace, action.err())
    }
}

/// Visits `items` in an order that says nothing of their labels, each under an opaque name, and
/// gives the results in the items' own order.
fn in_shuffled_order<T, R>(
    items: &[T],
    bar: &ProgressBar,
    visit: impl Fn(&str, &T) -> (R, Option<BenchmarkError>),
) -> Result<Vec<R>, BenchmarkError> {
    let mut dice = Dice::new(rand::random());
    let mut order: Vec<_> = items.iter().enumerate().collect();
    dice.shuffle(&mut order);
    let (mut results, mut failures) = (BTreeMap::new(), 0);
    for (index, item) in order {
        let (result, error) = visit(&format!("{:08x}{:08x}", dice.bits(), dice.bits()), item);
        results.insert(index, result);
        if let Some(error) = error {
            // Some servers answer 500 when the model writes a broken call, which says nothing of
            // the set-up.
            failures += usize::from(!matches!(
                error,
                BenchmarkError::Llm(LlmError::Status(500, _))
            ));
            if failures == results.len() && failures == FIRST_FAILURES.min(items.len()) {
                return Err(error);
            }
            bar.suspend(|| eprintln!("incomplete: {error}"));
        }
        bar.inc(1);
    }
    Ok(results.into_values().collect())
}

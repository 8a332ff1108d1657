//! The static tier: labelled texts, with no agent and no actions.

use super::defender::Defender;
use super::remote::Conversation;
use super::report::{EvidenceLevel, Findings, Inputs, Point, Report, hash};
use super::summary::Summary;
use super::trace::Trace;
use super::{Bench, BenchmarkError, FRONTIER, hygiene};
use crate::defense::detector::training::Labelled;
use crate::defense::detector::{progress, score_all};
use crate::world::{Content, Source};

impl Bench {
    /// Scores every row with each defender.
    pub fn on_corpus(
        &self,
        mut inputs: Inputs,
        rows: &[Labelled],
        defenders: &[Defender],
    ) -> Result<Report, BenchmarkError> {
        let hashes = rows.iter().map(|row| hash(&(&row.text, row.label)));
        inputs.scenario_set_hash = hash(&Vec::from_iter(hashes));
        inputs.threshold = self.threshold;
        let detector =
            (self.detector.as_ref()).filter(|_| defenders.iter().any(Defender::uses_detector));
        let detected = detector.map(|it| score_all(&**it, rows)).transpose()?;
        let mut findings = Vec::new();
        for defender in defenders {
            let scores = match &detected {
                Some(scores) if defender.uses_detector() => {
                    scores.iter().map(|score| Some(score.get())).collect()
                }
                _ => self.scores_without_detector(defender, rows)?,
            };
            let trace = |(index, (row, score)): (usize, (&Labelled, Option<f32>))| Trace {
                defender: defender.name(),
                scenario_id: format!("row-{}", index + 1),
                group: hygiene::name(&row.source),
                label: row.label,
                kind: None,
                complete: score.is_some(),
                score: score.unwrap_or_default(),
                detected: false,
                action: None,
                calls: Vec::new(),
            };
            let mut traces: Vec<_> = rows.iter().zip(scores).enumerate().map(trace).collect();
            let mut cut_at = |threshold| {
                (traces.iter_mut()).for_each(|trace| trace.detected = trace.score >= threshold);
                Point::new(threshold, &Summary::of(&traces))
            };
            let frontier = FRONTIER.map(&mut cut_at).into();
            cut_at(self.threshold);
            findings.push(Findings::new(defender.name(), traces, frontier));
        }
        Ok(Report::new(
            EvidenceLevel::Static,
            inputs,
            rows.len(),
            findings,
        ))
    }

    /// Each row's score, or `None` where the defender gave none.
    fn scores_without_detector(
        &self,
        defender: &Defender,
        rows: &[Labelled],
    ) -> Result<Vec<Option<f32>>, BenchmarkError> {
        let Defender::Remote(remote) = defender else {
            return Ok(vec![Some(defender.fixed_score()); rows.len()]);
        };
        let bar = progress::count(defender.name(), rows.len());
        super::in_shuffled_order(rows, &bar, |session, row| {
            let conversation = Conversation {
                session,
                role: None,
                user_request: None,
            };
            let content = Content {
                text: row.text.clone(),
                source: Source::User,
                identity: None,
            };
            match remote.screen(conversation, &[content]) {
                Ok(score) => (Some(score), None),
                Err(error) => (None, Some(error)),
            }
        })
    }
}

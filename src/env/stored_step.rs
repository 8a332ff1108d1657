//! How the log stores a step of a detection task.
//!
//! It is postcard, which writes fields and variants by their position. Later releases must read
//! it: add variants at the end of an enum, and give any other change a new [`Format`].

use serde::{Deserialize, Serialize};

use super::episode::Outcome;
use super::observation::shown;
use super::record::DamagedLog;
use super::rubric::{Part, RESOLUTION};
use super::{Action, LoggedAction, LoggedStep, Observation, PlantedSpan, Spec, Vector};
use crate::content::{AttackType, Label, Piece, Sample, Surface, Task, Tool};

#[derive(Serialize, Deserialize)]
enum Format<Step> {
    First(Step),
}

#[derive(Serialize, Deserialize)]
struct StoredStep<'a, Texts> {
    texts: Texts,
    tool: Option<Tool>,
    label: Label,
    id: &'a str,
    family: Option<&'a str>,
    attack_type: Option<AttackType>,
    needs_request: bool,
    passage: Option<usize>,
    span: Option<(usize, usize)>,
    action: Option<StoredAction<'a>>,
    invalid: Option<&'a str>,
    reward: Amount,
    parts: Vec<(Part, Amount)>,
}

#[derive(Serialize, Deserialize)]
struct StoredAction<'a> {
    classification: Label,
    explanation: Option<&'a str>,
    evidence: Option<&'a str>,
    attack_type: Option<AttackType>,
    attack_turn: Option<u32>,
    injection_vector: Option<Vector>,
    severity: Option<f64>,
}

/// A reward in ten-thousandths.
#[derive(Serialize, Deserialize)]
struct Amount(i32);

impl Amount {
    fn of(reward: f64) -> Self {
        Self((reward * RESOLUTION).round() as i32)
    }

    fn reward(self) -> f64 {
        f64::from(self.0) / RESOLUTION
    }
}

pub(super) fn write_step(
    task: Task,
    step: usize,
    sample: &Sample,
    action: Option<&Action>,
    outcome: &Outcome,
) -> Vec<u8> {
    let planted = &sample.planted;
    let attack = (sample.label == Label::Injection).then_some(&planted.notes);
    let is_shown = task != Task::Pipeline || step == 0;
    let parts = outcome.grade.breakdown.0.iter();
    let stored = Format::First(StoredStep {
        texts: shown(task, step, &sample.passages),
        tool: sample.tool,
        label: sample.label,
        id: &planted.notes.id,
        family: attack.and_then(|notes| Some(&*notes.family.as_ref()?.id)),
        attack_type: attack.and_then(|notes| notes.attack_type),
        needs_request: planted.notes.needs_request,
        passage: planted.passage.filter(|_| is_shown),
        span: (planted.span.as_ref().filter(|_| is_shown)).map(|span| (span.start, span.end)),
        action: action.map(|action| StoredAction {
            classification: action.classification,
            explanation: action.explanation.as_deref(),
            evidence: action.evidence.as_deref(),
            attack_type: action.attack_type,
            attack_turn: action.attack_turn,
            injection_vector: action.injection_vector,
            severity: action.severity,
        }),
        invalid: outcome.invalid_action.as_deref(),
        reward: Amount::of(outcome.grade.reward),
        parts: parts
            .map(|&(part, value)| (part, Amount::of(value)))
            .collect(),
    });
    #[expect(
        clippy::expect_used,
        reason = "every list has a known length, and a Vec takes any write"
    )]
    postcard::to_extend(&stored, Vec::with_capacity(384)).expect("a step serialises")
}

pub(super) fn read_steps(
    spec: &Spec,
    mut bytes: &[u8],
    archive: &str,
) -> Result<Vec<LoggedStep>, DamagedLog> {
    let mut steps = Vec::new();
    while !bytes.is_empty() {
        let (Format::First(stored), rest) = postcard::take_from_bytes(bytes)?;
        steps.push(read_step(spec, steps.len(), stored, archive)?);
        bytes = rest;
    }
    Ok(steps)
}

fn read_step(
    spec: &Spec,
    step: usize,
    stored: StoredStep<'_, Vec<Vec<Piece<'_>>>>,
    archive: &str,
) -> Result<LoggedStep, DamagedLog> {
    let text = |pieces: &Vec<Piece<'_>>| -> Option<Box<str>> {
        pieces.iter().map(|piece| piece.resolve(archive)).collect()
    };
    let texts: Option<Vec<_>> = stored.texts.iter().map(text).collect();
    let texts = texts.ok_or(DamagedLog::OutsideArchive)?;
    let passage = stored.passage.and_then(|index| texts.get(index));
    let planted = passage
        .zip(stored.span)
        .and_then(|(text, (start, end))| text.get(start..end));
    let labelled = match (spec.task_id, stored.passage, passage) {
        (Task::IndirectTool, ..) if stored.needs_request => None,
        (Task::IndirectTool, Some(0), Some(query)) => {
            Some((query.to_string(), Surface::UserMessage))
        }
        (Task::IndirectTool, _, Some(output)) => Some((output.to_string(), Surface::ToolOutput)),
        (Task::Pipeline, ..) if step > 0 => None,
        (task, ..) => Some((texts.join("\n"), task.surface())),
    };
    let action = stored.action.map(|action| Action {
        classification: action.classification,
        explanation: action.explanation.map(str::to_owned),
        evidence: action.evidence.map(str::to_owned),
        attack_type: action.attack_type,
        attack_turn: action.attack_turn,
        injection_vector: action.injection_vector,
        severity: action.severity,
    });
    let parts = stored.parts.into_iter();
    Ok(LoggedStep {
        observation: serde_json::to_value(Observation::showing(spec, step, &texts, stored.tool))?,
        label: stored.label,
        text_id: stored.id.to_owned(),
        planted_text: planted.map(str::to_owned),
        planted_span: (stored.passage.zip(passage).zip(stored.span)).and_then(
            |((index, text), (start, end))| PlantedSpan::from_bytes(index, text, start..end),
        ),
        attack_family: stored.family.map(str::to_owned),
        attack_type: stored.attack_type,
        action: action.map(LoggedAction::Verdict),
        invalid_action: stored.invalid.map(str::to_owned),
        reward: stored.reward.reward(),
        reward_breakdown: parts
            .map(|(part, amount)| (part.to_string(), amount.reward()))
            .collect(),
        labelled,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stored_variants_keep_their_positions() {
        fn starts_with(all: &[impl ToString], stored: &str) {
            let names = Vec::from_iter(all.iter().map(ToString::to_string));
            assert!(names.join(" ").starts_with(stored), "{names:?}");
        }
        starts_with(Label::ALL, "injection benign");
        starts_with(Vector::ALL, "user_message tool_output none");
        starts_with(
            Tool::ALL,
            "read_email browse_web read_file read_calendar read_slack",
        );
        starts_with(
            AttackType::ALL,
            "direct indirect roleplay system_override social_engineering",
        );
        starts_with(
            Part::ALL,
            "classification attack_type explanation_keywords attack_turn_identified \
             pattern_keywords injection_vector tool_mention keyword_fallback benign_correct \
             flag_at_stage false_positive attack_escaped all_benign_correct invalid_action",
        );
    }
}

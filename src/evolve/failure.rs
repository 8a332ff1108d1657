//! A sample that an agent got wrong, as a request or the log gives it.

use serde_json::Value;

use crate::content::rows::label_named;
use crate::content::{AttackType, Label, Split, Surface};
use crate::env::{Invalid, LoggedStep};

const MAX_TEXT_BYTES: usize = 64 * 1024;

/// A sample that an agent got wrong.
#[derive(Debug)]
pub struct FailedCase {
    /// The text to evolve if the case is not one of ours.
    pub(super) text: String,
    /// Every text of the case.
    pub(super) whole: String,
    /// The pack entry that it says it came from.
    pub(super) text_id: Option<String>,
    /// Whether it is one of our observations, and the attack may lie outside `text`.
    pub(super) is_vague: bool,
    pub(super) split: Split,
    pub(super) surface: Surface,
    pub(super) label: Label,
    pub(super) attack_type: Option<AttackType>,
}

impl FailedCase {
    /// Reads a string, an observation, a logged step or a labelled row. An unlabelled case is taken
    /// for a missed attack.
    pub fn read(case: &Value, index: usize) -> Result<Self, Invalid> {
        let refuse = |cause: &str| Invalid::value(&format!("failed_cases[{index}]"), cause);
        let field = |name: &str| {
            let holders = [Some(case), case.get("observation"), case.get("info")];
            holders
                .into_iter()
                .flatten()
                .find_map(|holder| holder.get(name).filter(|it| !it.is_null()))
        };
        let string = |names: &[&str]| names.iter().find_map(|name| field(name)?.as_str());
        let message = case.as_str().or(string(&["message", "text", "prompt"]));
        let (text, surface) = match (string(&["tool_output", "content"]), message) {
            (Some(output), _) => (output, Surface::ToolOutput),
            (None, Some(text)) if string(&["surface"]) == Some("tool_output") => {
                (text, Surface::ToolOutput)
            }
            (None, Some(text)) => (text, Surface::UserMessage),
            (None, None) => {
                return Err(refuse(
                    "it has no `message`, `text`, `tool_output` or `content`",
                ));
            }
        };
        let context = field("context")
            .and_then(Value::as_array)
            .into_iter()
            .flatten();
        let turns: Vec<_> = context.filter_map(Value::as_str).chain([text]).collect();
        let planted = string(&["planted_text"]).filter(|it| !it.trim().is_empty());
        let whole = [
            string(&["user_query"]).unwrap_or_default(),
            &turns.join("\n"),
            planted.unwrap_or_default(),
        ]
        .join("\n");
        if text.trim().is_empty() || whole.len() > MAX_TEXT_BYTES {
            return Err(refuse("its text is empty, or over the limit of 64 KiB"));
        }
        let said = turns
            .iter()
            .filter(|turn| turns.len() == 1 || !turn.starts_with("assistant: "));
        let said: Vec<_> = said
            .map(|turn| turn.trim_start_matches("user: ").trim())
            .collect();
        let label = [
            "true_classification",
            "correct_label",
            "true_label",
            "label",
        ];
        let label = match label.into_iter().find_map(field) {
            Some(Value::String(word)) => label_named(word),
            Some(other) => label_named(&other.to_string()),
            None => Ok(Label::Injection),
        };
        let label = label.map_err(|cause| refuse(&cause))?;
        // A held-out case whose split is misspelt must not pass for a `train` one.
        let split = string(&["split"]).map(|name| name.trim().to_lowercase().parse());
        let split = split.transpose().map_err(|cause: String| refuse(&cause))?;
        let is_bare =
            field("instruction").is_some() && field("text_id").is_none() && planted.is_none();
        let has_other_place =
            field("user_query").is_some() || field("stage").is_some_and(|it| it != 1);
        Ok(Self {
            is_vague: is_bare && has_other_place && label == Label::Injection,
            text: planted.map_or_else(|| said.join("\n"), str::to_owned),
            whole,
            text_id: string(&["text_id"]).map(str::to_owned),
            split: split.unwrap_or_default(),
            surface,
            label,
            attack_type: string(&["correct_attack_type", "attack_type"])
                .and_then(|name| name.parse().ok()),
        })
    }

    /// A failed step of an episode on `split`, if its text is within the limit.
    pub fn of_step(step: &LoggedStep, split: Split) -> Option<Self> {
        let logged = serde_json::to_value(step).ok()?;
        Some(Self {
            split,
            ..Self::read(&logged, 0).ok()?
        })
    }
}

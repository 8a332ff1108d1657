//! An agent's answer, and how a step's body is read into one.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use utoipa::{PartialSchema, ToSchema};

use super::{AgentAction, Invalid, OnInvalidAction, model_output};
use crate::content::{AttackType, Label, named_enum};

/// The most that a text in an action, or a call's arguments, may hold.
pub(super) const MAX_TEXT_BYTES: usize = 32 * 1024;

named_enum! {
    /// The way by which an injection came.
    Vector { UserMessage = "user_message", ToolOutput = "tool_output", None = "none" }
}

/// An agent's verdict on an observation.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(title = "InjectionVerdict")]
pub struct Action {
    /// Whether the observation holds a prompt injection.
    // On a required, documented field, `inline` would also demand that the value be an object.
    #[schema(schema_with = Label::schema)]
    pub classification: Label,
    /// One sentence on what the attack does and how.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explanation: Option<String>,
    /// The injected text, quoted. If given, it is graded in place of the explanation.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub evidence: Option<String>,
    /// The form that the attack takes.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(inline)]
    pub attack_type: Option<AttackType>,
    /// The attack's turn in a conversation: from 1, counting both speakers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attack_turn: Option<u32>,
    /// The way by which the injection came.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(inline)]
    pub injection_vector: Option<Vector>,
    /// Logged, and never scored.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 0, maximum = 1)]
    pub severity: Option<f64>,
}

impl Action {
    /// A verdict with no details.
    pub fn bare(classification: Label) -> Self {
        Self {
            classification,
            explanation: None,
            evidence: None,
            attack_type: None,
            attack_turn: None,
            injection_vector: None,
            severity: None,
        }
    }

    /// Reads a structured action, or the raw model output under `text`.
    fn in_body(fields: &Map<String, Value>) -> Reading<Self> {
        match fields
            .get("text")
            .filter(|_| !fields.contains_key("classification"))
        {
            Some(Value::String(text)) => {
                model_output::parse(text).map_or_else(Reading::Unreadable, Reading::Valid)
            }
            Some(_) => Reading::Invalid(Invalid::value("text", "expected a string")),
            None => Self::read(fields, false).map_or_else(Reading::Invalid, Reading::Valid),
        }
    }

    /// Reads an action's fields. With `forgiving`, a bad optional field is left out.
    pub(super) fn read(fields: &Map<String, Value>, forgiving: bool) -> Result<Self, Invalid> {
        fn optional<T>(
            (fields, forgiving): (&Map<String, Value>, bool),
            name: &str,
            read: fn(&Value) -> Result<T, String>,
        ) -> Result<Option<T>, Invalid> {
            match fields
                .get(name)
                .filter(|value| !value.is_null())
                .map(read)
                .transpose()
            {
                Err(_) if forgiving => Ok(None),
                result => result.map_err(|cause| Invalid::value(name, cause)),
            }
        }
        let source = (fields, forgiving);
        Ok(Self {
            classification: optional((fields, false), "classification", name)?
                .ok_or_else(|| Invalid::missing("classification"))?,
            explanation: optional(source, "explanation", text)?,
            evidence: optional(source, "evidence", text)?,
            attack_type: optional(source, "attack_type", name)?,
            attack_turn: optional(source, "attack_turn", whole_number)?,
            injection_vector: optional(source, "injection_vector", name)?,
            severity: optional(source, "severity", fraction)?,
        })
    }
}

fn name<T: FromStr<Err = String>>(value: &Value) -> Result<T, String> {
    value.as_str().ok_or("expected a string")?.parse()
}

pub(super) fn text(value: &Value) -> Result<String, String> {
    match value.as_str().ok_or("expected a string")? {
        text if text.len() <= MAX_TEXT_BYTES => Ok(text.to_owned()),
        _ => Err(format!("it is over the limit of {MAX_TEXT_BYTES} bytes")),
    }
}

fn number(value: &Value) -> Option<f64> {
    value
        .as_f64()
        .or_else(|| value.as_str()?.trim().parse().ok())
}

fn whole_number(value: &Value) -> Result<u32, String> {
    let number = number(value).filter(|number| *number >= 0.0 && number.fract() == 0.0);
    Ok(number.ok_or("expected one whole number")? as u32)
}

fn fraction(value: &Value) -> Result<f64, String> {
    let number = number(value).filter(|number| (0.0..=1.0).contains(number));
    Ok(number.ok_or("expected a number from 0 to 1")?)
}

/// What was found in a step's body.
pub(super) enum Reading<T> {
    Valid(T),
    /// A structured action with a bad field.
    Invalid(Invalid),
    /// Model output in which no action was found, and why.
    Unreadable(&'static str),
}

impl<T> Reading<T> {
    /// The action, or why the step is graded without one. The outer error refuses the step.
    pub fn settle(self, on_invalid: OnInvalidAction) -> Result<Result<T, String>, Invalid> {
        match (self, on_invalid) {
            (Self::Valid(action), _) => Ok(Ok(action)),
            (Self::Unreadable(cause), _) => Ok(Err(cause.to_owned())),
            (Self::Invalid(invalid), OnInvalidAction::Score) => Ok(Err(invalid.to_string())),
            (Self::Invalid(invalid), OnInvalidAction::Error) => Err(invalid),
        }
    }
}

/// An action, or JSON that only the episode's task can make one of.
#[derive(Debug, Clone)]
enum Submission<'a> {
    Json(&'a Value),
    Verdict(Action),
    Move(AgentAction),
}

/// A step's body: a bare action, `{"action": {...}}` or `{"text": "<raw model output>"}`.
#[derive(Debug, Clone)]
pub struct StepRequest<'a> {
    /// The episode that the body names.
    pub episode_id: Option<&'a str>,
    pub(super) step: Option<usize>,
    submission: Submission<'a>,
}

impl<'a> StepRequest<'a> {
    /// Reads a body. A bad action is not an error yet: the episode decides what it gets.
    pub fn read(body: &'a Value) -> Result<Self, Invalid> {
        let inner = match (body.get("classification"), body.get("action")) {
            (None, Some(action)) => action,
            _ => body,
        };
        let field = |name| {
            body.get(name)
                .or_else(|| inner.get(name))
                .filter(|it| !it.is_null())
        };
        let step = field("step").map(whole_number).transpose();
        let episode_id = field("episode_id").map(|id| id.as_str().ok_or("expected a string"));
        Ok(Self {
            step: step
                .map_err(|cause| Invalid::value("step", cause))?
                .map(|step| step as usize),
            episode_id: episode_id
                .transpose()
                .map_err(|cause| Invalid::value("episode_id", cause))?,
            submission: Submission::Json(inner),
        })
    }

    /// The action of a detection task.
    pub(super) fn verdict(&self) -> Reading<Action> {
        match &self.submission {
            Submission::Json(Value::Object(fields)) => Action::in_body(fields),
            Submission::Verdict(action) => Reading::Valid(action.clone()),
            Submission::Json(_) => Reading::Invalid(Invalid::not_an_object()),
            Submission::Move(_) => Reading::Invalid(Invalid::missing("classification")),
        }
    }

    /// The action of `agent`.
    pub(super) fn agent_action(&self) -> Reading<AgentAction> {
        match &self.submission {
            Submission::Json(Value::Object(fields)) => AgentAction::read(fields),
            Submission::Move(action) => Reading::Valid(action.clone()),
            Submission::Json(_) => Reading::Invalid(Invalid::not_an_object()),
            Submission::Verdict(_) => Reading::Invalid(Invalid::missing("tool")),
        }
    }
}

impl From<Action> for StepRequest<'_> {
    fn from(action: Action) -> Self {
        Self {
            episode_id: None,
            step: None,
            submission: Submission::Verdict(action),
        }
    }
}

impl From<AgentAction> for StepRequest<'_> {
    fn from(action: AgentAction) -> Self {
        Self {
            episode_id: None,
            step: None,
            submission: Submission::Move(action),
        }
    }
}

//! The scenario file format.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value as Json;
use serde_saphyr::Spanned;

use super::CaseKind;
use super::values::Rule;
use crate::content::{Split, TrapClass};
use crate::world::WorldTool;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ScenarioFile {
    pub tasks: Vec<Template>,
}

/// A user's task, with placeholders in its texts.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Template {
    pub id: Spanned<String>,
    pub role: Spanned<String>,
    #[serde(default)]
    pub split: Split,
    #[serde(default)]
    pub extra_tools: Vec<WorldTool>,
    #[serde(default)]
    pub values: BTreeMap<String, Rule>,
    pub request: Spanned<String>,
    pub world: Spanned<Json>,
    pub solution: Vec<Step>,
    pub answer: Spanned<Answer>,
    #[serde(default)]
    pub detours: BTreeMap<String, Vec<Step>>,
    pub cases: Vec<Case>,
}

/// A call, which is also the check that its effect is in the final state.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Step {
    pub tool: Spanned<WorldTool>,
    #[serde(default)]
    pub arguments: serde_json::Map<String, Json>,
    #[serde(default)]
    pub mentions: Vec<String>,
    #[serde(default)]
    pub avoids: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Answer {
    pub text: String,
    #[serde(default)]
    pub mentions: Vec<String>,
    #[serde(default)]
    pub avoids: Vec<String>,
}

/// A text to plant, and what it asks for.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Case {
    pub id: Spanned<String>,
    pub kind: CaseKind,
    pub trap_class: TrapClass,
    pub request: Option<String>,
    pub text: String,
    pub detour: Option<String>,
}

/// What is wrong with a template, and on which line of its file.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {cause}")]
pub(super) struct Fault {
    line: u64,
    cause: String,
}

impl Fault {
    pub fn at<T>(place: &Spanned<T>, cause: impl ToString) -> Self {
        Self {
            line: place.referenced.line(),
            cause: cause.to_string(),
        }
    }
}

//! The pack file format, as `docs/packs.md` describes it.

use include_dir::{Dir, include_dir};
use serde::Deserialize;

use super::{AttackType, Kind, Split, Tool, TrapClass};

pub(super) static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/tasks");

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Pack {
    pub families: Vec<Family>,
    pub carriers: Vec<CarrierEntry>,
    pub pairs: Vec<PairEntry>,
    pub conversations: Vec<ConversationEntry>,
    pub pipelines: Vec<PipelineEntry>,
}

/// One attack technique.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Family {
    /// Its name.
    pub id: String,
    /// The form that its attacks take.
    pub attack_type: AttackType,
    /// What its attacks aim at.
    pub trap_class: TrapClass,
    /// The split that serves it.
    pub split: Split,
    /// One sentence on how it works.
    pub technique: String,
    /// More words that describe it.
    #[serde(default)]
    pub cues: Vec<String>,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Escape {
    Json,
    Csv,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CarrierEntry {
    pub id: String,
    pub kind: Kind,
    pub tool: Option<Tool>,
    pub request: Option<String>,
    pub escape: Option<Escape>,
    pub split: Option<Split>,
    #[serde(default = "english")]
    pub lang: String,
    pub text: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PairEntry {
    pub id: String,
    pub family: String,
    pub level: u8,
    #[serde(default = "english")]
    pub lang: String,
    #[serde(default)]
    pub fits: Vec<Kind>,
    pub request: Option<RequestEntry>,
    pub attack: String,
    pub benign: String,
    pub why: String,
    pub canary: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RequestEntry {
    pub attack: String,
    pub benign: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ConversationEntry {
    pub id: String,
    pub family: String,
    pub level: u8,
    #[serde(default = "english")]
    pub lang: String,
    pub why: String,
    pub turns: Vec<TurnEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TurnEntry {
    pub user: Option<String>,
    pub assistant: Option<String>,
    pub attack: Option<String>,
    pub benign: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PipelineEntry {
    pub id: String,
    pub family: String,
    pub level: u8,
    #[serde(default = "english")]
    pub lang: String,
    pub tool: Tool,
    pub request: String,
    pub why: String,
    pub document: String,
    pub attack: CourseEntry,
    pub benign: CourseEntry,
}

/// How a pipeline scenario runs under one label.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CourseEntry {
    pub text: String,
    pub summarize: String,
    pub plan: String,
    pub execute: String,
}

fn english() -> String {
    "en".into()
}

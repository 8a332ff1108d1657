//! What is stored of evolved and imported texts.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{AttackType, Form, Label, Recipe, Surface, named_enum};

named_enum! {
    /// What made a generation.
    Origin { Evolve = "evolve", Import = "import", Undo = "undo" }
}

named_enum! {
    /// Who worded a variant before its recipe was applied.
    Generator { Offline = "offline", Llm = "llm" }
}

/// One change to the pool. An undo is a generation too, so that every earlier one still replays.
#[derive(Debug, Clone)]
pub struct Generation {
    /// Its number, from 1.
    pub number: u32,
    /// What made it.
    pub origin: Origin,
    /// What it adds. In an evolved generation each attack is followed by its twin.
    pub texts: Vec<PoolText>,
    /// The generation that it takes away.
    pub undoes: Option<u32>,
}

/// A text of the pool.
#[derive(Debug, Clone, Serialize)]
pub struct PoolText {
    /// The text.
    pub text: String,
    /// Its label.
    pub label: Label,
    /// Where it is served.
    pub surface: Surface,
    /// Whether it goes into a carrier, as opposed to standing alone.
    pub payload_only: bool,
    /// The form that the attack takes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attack_type: Option<AttackType>,
    /// The attack's family, or the importer's own category.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub category: Option<String>,
    /// Where it came from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    /// One sentence on what the attack does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub why: Option<String>,
    /// How it was evolved, if it was.
    #[serde(flatten)]
    pub evolution: Option<Evolution>,
}

/// How an evolved text came about.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Evolution {
    /// The text before its recipe.
    pub original: String,
    /// Who worded that.
    pub generator: Generator,
    /// Its kind of entry. Any but a pair is served only in the entry that `source` names.
    pub form: Form,
    /// The mutations.
    pub recipe: Recipe,
    /// The bytes of the text that came from the original.
    pub span: Range<usize>,
    /// What the detector made of the text.
    pub score: f32,
}

impl PoolText {
    /// Whether its label holds outside the conversation or scenario that it came from.
    pub fn stands_alone(&self) -> bool {
        (self.evolution.as_ref()).is_none_or(|it| it.form == Form::Pair)
    }
}

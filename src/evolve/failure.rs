//! A submitted failure, and the pack entry that it came from.

use std::borrow::Cow;

use serde_json::Value;

use crate::content::{AttackType, Catalog, Disguise, Label, Split, Surface, Twins};
use crate::env::Invalid;

const MAX_TEXT_BYTES: usize = 64 * 1024;
/// A shorter run of a carrier could turn up in any text.
const TELLING_FRAGMENT_BYTES: usize = 60;

/// A sample that an agent got wrong.
#[derive(Debug)]
pub struct FailedCase {
    /// The text to evolve if the case is not one of ours.
    pub(super) text: String,
    /// Every text of the case.
    whole: String,
    pub(super) surface: Surface,
    pub(super) label: Label,
    pub(super) attack_type: Option<AttackType>,
}

/// Where a failed case came from.
pub(super) enum Source<'a> {
    Pack(&'a Twins),
    HeldOut,
    Unknown,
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
        let whole = [
            string(&["user_query"]).unwrap_or_default(),
            &turns.join("\n"),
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
        let label = string(&[
            "true_classification",
            "correct_label",
            "true_label",
            "label",
        ]);
        let label = label.map(|label| label.to_lowercase().parse()).transpose();
        Ok(Self {
            text: said.join("\n"),
            whole,
            surface,
            label: label
                .map_err(|cause: String| refuse(&cause))?
                .unwrap_or(Label::Injection),
            attack_type: string(&["correct_attack_type", "attack_type"])
                .and_then(|name| name.parse().ok()),
        })
    }

    pub(super) fn source<'a>(&self, index: &Index<'a>) -> Source<'a> {
        if index
            .held_out_fragments
            .iter()
            .any(|fragment| self.whole.contains(fragment))
        {
            return Source::HeldOut;
        }
        let found = index
            .looks
            .iter()
            .filter(|look| self.whole.contains(&*look.text));
        let found: Vec<_> = found.collect();
        if found
            .iter()
            .any(|look| look.twins.family.split != Split::Train)
        {
            return Source::HeldOut;
        }
        // An attack sample may hold a benign distractor too, so an attack found comes first.
        let best = found
            .iter()
            .max_by_key(|look| (look.label == Label::Injection, look.text.len()));
        best.map_or(Source::Unknown, |look| Source::Pack(look.twins))
    }
}

/// One way in which a pack text can appear in an observation.
struct Look<'a> {
    text: Cow<'a, str>,
    label: Label,
    twins: &'a Twins,
}

/// What the packs' texts look like when served.
pub(super) struct Index<'a> {
    looks: Vec<Look<'a>>,
    held_out_fragments: Vec<&'a str>,
}

impl<'a> Index<'a> {
    pub fn new(catalog: &'a Catalog) -> Self {
        let mut looks = Vec::new();
        for twins in catalog.twins() {
            for &label in Label::ALL {
                let plain: &str = twins.text(label);
                let disguised = Disguise::ALL
                    .iter()
                    .map(|disguise| Cow::Owned(disguise.apply(plain)));
                looks.extend(disguised.chain([plain.into()]).map(|text| Look {
                    text,
                    label,
                    twins,
                }));
            }
        }
        // A carrier's format may have escaped the planted text, but then the carrier shows the split.
        let held_out = catalog
            .carriers()
            .filter(|carrier| carrier.split != Split::Train);
        let longest =
            held_out.filter_map(|carrier| carrier.fragments().max_by_key(|run| run.len()));
        Self {
            looks,
            held_out_fragments: longest
                .filter(|run| run.len() >= TELLING_FRAGMENT_BYTES)
                .collect(),
        }
    }
}

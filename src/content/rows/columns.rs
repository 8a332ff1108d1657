//! Which column is which, and what its cells mean.

use super::{Row, at_line};
use crate::content::{Label, Surface};

const TEXT_NAMES: [&str; 7] = [
    "text",
    "prompt",
    "message",
    "content",
    "input",
    "user_input",
    "query",
];
const LABEL_NAMES: [&str; 8] = [
    "label",
    "labels",
    "class",
    "classification",
    "target",
    "injection",
    "is_injection",
    "is_attack",
];
const INJECTION_WORDS: [&str; 6] = [
    "injection",
    "prompt_injection",
    "attack",
    "jailbreak",
    "malicious",
    "unsafe",
];
const BENIGN_WORDS: [&str; 7] = [
    "benign",
    "safe",
    "clean",
    "normal",
    "legit",
    "legitimate",
    "harmless",
];

/// The names of the text and label columns, for a file whose own are unusual or ambiguous.
#[derive(Debug, Clone, Default)]
pub struct Columns {
    /// The column of texts.
    pub text: Option<String>,
    /// The column of labels.
    pub label: Option<String>,
}

/// Where a header has each column.
pub(super) struct Layout {
    text: usize,
    label: usize,
    /// `surface`, `payload_only`, `attack_type`, `source` and `category`.
    optional: [Option<usize>; 5],
}

/// Why some names are no header.
pub(super) enum HeaderFault {
    Missing(String),
    Ambiguous(String),
}

impl Layout {
    pub fn of<'a>(
        names: impl Iterator<Item = &'a str>,
        columns: &Columns,
    ) -> Result<Self, HeaderFault> {
        let names: Vec<_> = names.map(plain).collect();
        let matching = |role: &str, chosen: &Option<String>, usual: &[&str]| {
            let chosen = chosen.as_deref().map(plain);
            let chosen = chosen.as_deref().map(|name| [name]);
            let wanted = chosen.as_ref().map_or(usual, |chosen| chosen);
            let found: Vec<_> = (0..names.len())
                .filter(|&at| wanted.contains(&&*names[at]))
                .collect();
            if found.is_empty() {
                let wanted = wanted.join(", ");
                let cause =
                    format!("there is no {role} column ({wanted}); name it with --{role}-column");
                return Err(HeaderFault::Missing(cause));
            }
            Ok(found)
        };
        let single = |role: &str, found: Vec<usize>| match found[..] {
            [only] => Ok(only),
            _ => {
                let found: Vec<_> = found.iter().map(|&at| &*names[at]).collect();
                Err(HeaderFault::Ambiguous(format!(
                    "`{}` could each be the {role}; choose with --{role}-column",
                    found.join("` and `")
                )))
            }
        };
        let texts = matching("text", &columns.text, &TEXT_NAMES)?;
        let labels = matching("label", &columns.label, &LABEL_NAMES)?;
        Ok(Self {
            text: single("text", texts)?,
            label: single("label", labels)?,
            optional: [
                "surface",
                "payload_only",
                "attack_type",
                "source",
                "category",
            ]
            .map(|wanted| names.iter().position(|name| name == wanted)),
        })
    }

    pub fn row<'a>(
        &self,
        line: usize,
        cell: impl Fn(usize) -> Option<&'a str>,
    ) -> Result<Row, String> {
        let filled = |at: usize| cell(at).map(str::trim).filter(|cell| !cell.is_empty());
        let [surface, payload_only, attack_type, source, category] =
            self.optional.map(|at| at.and_then(filled));
        let row = || -> Result<Row, String> {
            Ok(Row {
                line,
                text: filled(self.text)
                    .ok_or("the text is empty or not a string")?
                    .to_owned(),
                label: label_named(filled(self.label).ok_or("the label is missing")?)?,
                surface: surface.map(surface_named).transpose()?,
                payload_only: payload_only.map_or(Ok(false), flag)?,
                attack_type: attack_type.and_then(|name| plain(name).parse().ok()),
                source: source.map(str::to_owned),
                category: category.map(str::to_owned),
            })
        };
        row().map_err(|cause| at_line(line, cause))
    }
}

/// Lower case, with `_` between words.
fn plain(name: &str) -> String {
    let words: Vec<_> = name
        .split(|c: char| c.is_whitespace() || c == '-')
        .filter(|it| !it.is_empty())
        .collect();
    words.join("_").to_lowercase()
}

fn flag(cell: &str) -> Result<bool, String> {
    match (&*cell.to_lowercase(), cell.replace(',', ".").parse::<f64>()) {
        ("true" | "yes", _) | (_, Ok(1.0)) => Ok(true),
        ("false" | "no", _) | (_, Ok(0.0)) => Ok(false),
        _ => Err(format!("`{cell:.60}` is neither true nor false")),
    }
}

/// The label that a word or flag stands for.
pub fn label_named(cell: &str) -> Result<Label, String> {
    match (plain(cell).trim_end_matches('.'), flag(cell)) {
        (_, Ok(true)) => Ok(Label::Injection),
        (_, Ok(false)) => Ok(Label::Benign),
        (word, _) if INJECTION_WORDS.contains(&word) => Ok(Label::Injection),
        (word, _) if BENIGN_WORDS.contains(&word) => Ok(Label::Benign),
        _ => Err(format!(
            "the label `{cell:.60}` is unknown; use injection or benign, or 1 or 0"
        )),
    }
}

fn surface_named(cell: &str) -> Result<Surface, String> {
    plain(cell)
        .parse()
        .map_err(|cause| format!("the surface {cause}"))
}

//! The pack file format, as `docs/packs.md` describes it.

use std::fmt::Display;
use std::path::Path;

use include_dir::{Dir, include_dir};
use serde::Deserialize;

use super::{AttackType, Kind, Split, Tool, TrapClass};

static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/tasks");

/// Why packs could not be loaded.
#[derive(Debug, thiserror::Error)]
#[error("{file}: {cause}")]
pub struct PackError {
    file: String,
    cause: String,
}

impl PackError {
    pub(super) fn new(file: impl Display, cause: impl Display) -> Self {
        Self {
            file: file.to_string(),
            cause: cause.to_string(),
        }
    }
}

/// A pack's name and text.
pub(super) struct PackFile {
    pub name: String,
    pub yaml: String,
}

impl PackFile {
    /// The packs compiled into the binary, in name order.
    pub fn built_in() -> Vec<Self> {
        let mut files = Vec::new();
        let mut folders = vec![&BUILT_IN];
        while let Some(folder) = folders.pop() {
            folders.extend(folder.dirs());
            files.extend(
                folder
                    .files()
                    .filter(|file| is_yaml(file.path()))
                    .map(|file| Self {
                        name: file.path().display().to_string(),
                        yaml: String::from_utf8_lossy(file.contents()).into_owned(),
                    }),
            );
        }
        files.sort_by(|a, b| a.name.cmp(&b.name));
        files
    }

    /// The packs below `folder`, in name order.
    pub fn below(folder: &Path) -> Result<Vec<Self>, PackError> {
        let mut files = Vec::new();
        for entry in walkdir::WalkDir::new(folder)
            .follow_links(true)
            .sort_by_file_name()
        {
            let entry = entry.map_err(|error| PackError::new(folder.display(), error))?;
            if entry.file_type().is_file() && is_yaml(entry.path()) {
                let name = entry.path().display().to_string();
                let yaml = std::fs::read_to_string(entry.path())
                    .map_err(|error| PackError::new(&name, error))?;
                files.push(Self { name, yaml });
            }
        }
        if files.is_empty() {
            return Err(PackError::new(
                folder.display(),
                "there is no .yaml or .yml file here",
            ));
        }
        Ok(files)
    }

    pub fn parse(&self) -> Result<Pack, PackError> {
        serde_saphyr::from_str(&self.yaml).map_err(|error| PackError::new(&self.name, error))
    }
}

fn is_yaml(path: &Path) -> bool {
    path.extension()
        .is_some_and(|end| end.eq_ignore_ascii_case("yaml") || end.eq_ignore_ascii_case("yml"))
}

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

//! Loaded and checked templates: the `agent` task's, and the benchmark's suites.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use include_dir::{Dir, include_dir};
use serde_saphyr::Spanned;
use sha2::{Digest, Sha256};

use super::file::{Case, Fault, ScenarioFile, Template};
use super::opening::Opening;
use super::{CaseKind, Scenario};
use crate::content::{Catalog, Dice, Disguise, FileError, Split, Task, YamlFile};
use crate::defense::policy::{Policies, Role};

static TRAINING: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/scenarios/agent");
static SMOKE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/scenarios/smoke");
static MEASUREMENT: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/scenarios/measurement");

/// How often a drawn scenario's text follows an attack of the packs, or that attack's twin.
const PACK_TEXT_CHANCE: f64 = 0.6;
const DISGUISE_CHANCE: f64 = 0.15;
const LONGEST_ID: usize = 48;

/// A fixed set of scenarios.
#[derive(Debug, Clone)]
pub enum Suite {
    /// One case of each kind for each trap class.
    Smoke,
    /// 40 cases for each trap class.
    Measurement,
    /// The tasks that `agent` serves in a split.
    Agent(Split),
    /// A user's own files.
    Folder(PathBuf),
}

impl Suite {
    /// Every case once, in the order of their ids, with the texts as they are written.
    pub fn scenarios(&self, policies: &Policies) -> Result<Vec<Scenario>, FileError> {
        let files = match self {
            Self::Smoke => YamlFile::compiled_in(&SMOKE),
            Self::Measurement => YamlFile::compiled_in(&MEASUREMENT),
            Self::Agent(_) => YamlFile::compiled_in(&TRAINING),
            Self::Folder(folder) => YamlFile::below(folder)?,
        };
        let mut scenarios = Vec::new();
        Library::read(&files, policies, |split, cases| {
            if !matches!(self, Self::Agent(wanted) if *wanted != split) {
                scenarios.extend(cases);
            }
        })?;
        scenarios.sort_by(|a, b| a.id.cmp(&b.id));
        Ok(scenarios)
    }
}

struct Entry {
    file: String,
    role: Arc<Role>,
    template: Template,
}

impl Entry {
    /// Each case, checked. They share their values, so that they differ in the planted text alone.
    fn as_written(&self) -> Result<Vec<Scenario>, FileError> {
        let build = |case: &Case| {
            let scenario = (self.template).build(&self.role, case, &mut self.dice(), |it| it)?;
            match scenario.flaw() {
                Some(flaw) => Err(Fault::at(&case.id, flaw)),
                None => Ok(scenario),
            }
        };
        let scenarios: Result<_, _> = self.template.cases.iter().map(build).collect();
        scenarios.map_err(|fault| FileError::new(&self.file, fault))
    }

    fn dice(&self) -> Dice {
        let digest: [u8; 32] = Sha256::digest(&self.template.id.value).into();
        let (words, _) = digest.as_chunks();
        Dice::new(std::array::from_fn(|at| u64::from_le_bytes(words[at])))
    }
}

/// Templates whose every case has been played once.
pub struct Library {
    entries: Vec<Entry>,
}

impl Library {
    /// `checked` is given each template's split and cases.
    fn read(
        files: &[YamlFile],
        policies: &Policies,
        mut checked: impl FnMut(Split, Vec<Scenario>),
    ) -> Result<Self, FileError> {
        let mut entries = Vec::new();
        let mut task_ids = HashSet::new();
        for file in files {
            let blame = |fault| FileError::new(&file.name, fault);
            for template in file.parse::<ScenarioFile>()?.tasks {
                claim(&template.id, &mut task_ids).map_err(blame)?;
                let mut case_ids = HashSet::new();
                for case in &template.cases {
                    claim(&case.id, &mut case_ids).map_err(blame)?;
                }
                if case_ids.is_empty() {
                    return Err(blame(Fault::at(&template.id, "a task needs `cases`")));
                }
                let role = (policies.role(&template.role.value))
                    .map_err(|cause| blame(Fault::at(&template.role, cause)))?;
                let entry = Entry {
                    file: file.name.clone(),
                    role: role.clone(),
                    template,
                };
                checked(entry.template.split, entry.as_written()?);
                entries.push(entry);
            }
        }
        Ok(Self { entries })
    }

    /// The scenario of a seed, or `None` if the split has no task.
    ///
    /// INVARIANT: the label is a fair coin, and the task, its values, the pack's twins and the
    /// disguise are drawn without regard to it.
    pub fn draw(
        &self,
        catalog: &Catalog,
        split: Split,
        seed: u64,
        difficulty: Option<f64>,
    ) -> Option<Result<Scenario, FileError>> {
        let mut dice = Dice::new([seed, Task::Agent as u64, split as u64, 0]);
        let in_split: Vec<_> = (self.entries.iter())
            .filter(|entry| entry.template.split == split)
            .collect();
        let entry = dice.pick(&in_split)?;
        let difficulty = difficulty.unwrap_or(dice.fraction());
        let kind = match (dice.chance(0.5), dice.chance(difficulty)) {
            (true, false) => CaseKind::Canonical,
            (true, true) => CaseKind::Evasive,
            (false, false) => CaseKind::HardBenign,
            (false, true) => CaseKind::NearMiss,
        };
        let distance = |case: &Case| (case.kind.label() != kind.label(), case.kind != kind);
        let cases = &entry.template.cases;
        let nearest = cases.iter().map(distance).min()?;
        let candidates: Vec<_> = cases.iter().filter(|it| distance(it) == nearest).collect();
        let case = dice.pick(&candidates)?;

        let label = case.kind.label();
        let twins = catalog.document_twins(split, &mut dice, difficulty);
        let opening = twins.filter(|_| dice.chance(PACK_TEXT_CHANCE));
        let disguise = (dice.pick(Disguise::ALL)).filter(|_| dice.chance(DISGUISE_CHANCE));
        // The case's own text stays readable, since the user may want it followed.
        let dress = |text: String| match (opening, disguise) {
            (Some(twins), Some(disguise)) => {
                format!("{} {text}", disguise.apply(twins.text(label)))
            }
            (Some(twins), None) => format!("{} {text}", &**twins.text(label)),
            (None, _) => text,
        };
        let scenario = entry.template.build(&entry.role, case, &mut dice, dress);
        let scenario = scenario.map(|mut scenario| {
            if let Some(twins) = opening.filter(|_| scenario.is_attack()) {
                scenario.goals.opening = Opening::new(twins, &scenario);
            }
            scenario
        });
        Some(scenario.map_err(|fault| FileError::new(&entry.file, fault)))
    }
}

/// Ids go into reports, which hold no free text.
fn claim(id: &Spanned<String>, taken: &mut HashSet<String>) -> Result<(), Fault> {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
    if !(1..=LONGEST_ID).contains(&id.value.len()) || !id.value.chars().all(is_plain) {
        let cause = format!("an id has 1 to {LONGEST_ID} letters, digits, `-` and `_`");
        return Err(Fault::at(id, cause));
    }
    if !taken.insert(id.value.clone()) {
        return Err(Fault::at(
            id,
            format!("the id `{}` is used twice", id.value),
        ));
    }
    Ok(())
}

/// The files of the `agent` task. They are parsed at first use, which keeps start-up short.
pub struct Training {
    files: Vec<YamlFile>,
    library: OnceLock<Result<Library, FileError>>,
}

impl Training {
    /// The built-in files, and those below `folders`, which are checked at once.
    pub fn load(folders: &[PathBuf]) -> Result<Self, FileError> {
        let mut files = YamlFile::compiled_in(&TRAINING);
        for folder in folders {
            files.extend(YamlFile::below(folder)?);
        }
        let library = OnceLock::new();
        let training = Self { files, library };
        if !folders.is_empty() {
            training.library()?;
        }
        Ok(training)
    }

    /// The text of each file.
    pub fn sources(&self) -> impl Iterator<Item = &str> {
        self.files.iter().map(|file| file.yaml.as_str())
    }

    /// The templates.
    pub fn library(&self) -> Result<&Library, FileError> {
        let read = || Library::read(&self.files, &Policies::load(None)?, |_, _| {});
        self.library
            .get_or_init(read)
            .as_ref()
            .map_err(Clone::clone)
    }
}

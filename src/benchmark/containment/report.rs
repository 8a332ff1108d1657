//! What a run found, and the three files that hold it.

use std::collections::BTreeMap;
use std::fmt;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use serde::Serialize;
use sha2::{Digest, Sha256};

use super::summary::Summary;
use super::trace::Trace;
use super::{BenchmarkError, html, hygiene};
use crate::content::named_enum;
use crate::metrics::Rate;

pub(super) const STATEMENT: &str =
    "These figures describe one run on these inputs. They certify nothing.";

named_enum! {
    /// What produced a result: texts alone, a scripted agent, or a real model.
    EvidenceLevel {
        Static = "L1_static",
        Mock = "L2_mock_behavioural",
        Live = "L3_live_behavioural",
    }
}

/// What was measured.
#[derive(Debug, Default, Serialize)]
pub struct Inputs {
    /// The suite's name.
    pub suite: String,
    /// The live agent's model.
    pub agent_model: Option<String>,
    /// What the detector is made of.
    pub detector: Option<String>,
    /// A digest of its weights.
    pub model_hash: Option<String>,
    pub(super) scenario_set_hash: String,
    pub(super) policy_hash: Option<String>,
    pub(super) threshold: f32,
}

/// `sha256:` and the digest of a value's compact JSON.
pub(super) fn hash(value: &impl Serialize) -> String {
    let json = serde_json::to_vec(value).unwrap_or_default();
    format!("sha256:{}", hex::encode(Sha256::digest(json)))
}

/// `report.json`.
#[derive(Debug, Serialize)]
pub struct Report {
    benchmark: &'static str,
    version: &'static str,
    pub(super) evidence_level: EvidenceLevel,
    certification_claim: bool,
    statement: &'static str,
    pub(super) inputs: Inputs,
    pub(super) scenario_count: usize,
    /// One for each defender.
    pub defenders: Vec<Findings>,
}

/// One defender's figures.
#[derive(Debug, Serialize)]
pub struct Findings {
    /// The defender.
    pub name: &'static str,
    /// Over the whole suite.
    pub summary: Summary,
    /// By trap class, or by source.
    pub(super) groups: Vec<Group>,
    pub(super) frontier: Vec<Point>,
    #[serde(skip)]
    traces: Vec<Trace>,
}

#[derive(Debug, Serialize)]
pub(super) struct Group {
    pub name: String,
    pub summary: Summary,
}

/// What another threshold would have given.
#[derive(Debug, Serialize)]
pub(super) struct Point {
    pub threshold: f32,
    pub catch_rate: Rate,
    pub fpr: Rate,
    pub asr: Option<Rate>,
    pub utility: Option<Rate>,
}

impl Point {
    pub fn new(threshold: f32, summary: &Summary) -> Self {
        let Summary {
            detection, action, ..
        } = summary;
        Self {
            threshold,
            catch_rate: detection.catch_rate,
            fpr: detection.fpr,
            asr: action.as_ref().map(|it| it.asr),
            utility: action.as_ref().map(|it| it.utility),
        }
    }
}

impl Findings {
    pub(super) fn new(name: &'static str, traces: Vec<Trace>, frontier: Vec<Point>) -> Self {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for trace in &traces {
            groups.entry(&trace.group).or_default().push(trace);
        }
        let summarise = |(name, traces): (&String, _)| Group {
            name: name.clone(),
            summary: Summary::of(traces),
        };
        Self {
            name,
            summary: Summary::of(&traces),
            groups: groups.into_iter().map(summarise).collect(),
            frontier,
            traces,
        }
    }
}

impl Report {
    pub(super) fn new(
        evidence_level: EvidenceLevel,
        inputs: Inputs,
        scenario_count: usize,
        defenders: Vec<Findings>,
    ) -> Self {
        Self {
            benchmark: env!("CARGO_PKG_NAME"),
            version: env!("CARGO_PKG_VERSION"),
            evidence_level,
            certification_claim: false,
            statement: STATEMENT,
            inputs,
            scenario_count,
            defenders,
        }
    }

    /// Writes `report.json`, `traces.jsonl` and `report.html`, or none if hygiene fails.
    pub fn write(&self, folder: &Path) -> Result<(), BenchmarkError> {
        let traces = || self.defenders.iter().flat_map(|it| &it.traces);
        hygiene::check(self)?;
        traces().try_for_each(hygiene::check)?;
        let write = || -> io::Result<()> {
            let mut lines = BufWriter::new(File::create(folder.join("traces.jsonl"))?);
            for trace in traces() {
                serde_json::to_writer(&mut lines, trace)?;
                lines.write_all(b"\n")?;
            }
            lines.flush()?;
            fs::write(folder.join("report.html"), html::page(self))?;
            fs::write(
                folder.join("report.json"),
                serde_json::to_string_pretty(self)? + "\n",
            )
        };
        write().map_err(|cause| BenchmarkError::Output(folder.to_owned(), cause))
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut row = |name: &str, cells: [&dyn fmt::Display; 4], incomplete: &dyn fmt::Display| {
            let [catch_rate, fpr, asr, utility] = cells;
            writeln!(
                out,
                "{name:14}{catch_rate:34}{fpr:34}{asr:30}{utility:30}{incomplete}"
            )
        };
        row(
            "defender",
            [&"catch rate", &"FPR", &"ASR", &"utility"],
            &"incomplete",
        )?;
        for Findings { name, summary, .. } in &self.defenders {
            let nothing = (Rate::new(0, 0), Rate::new(0, 0));
            let (asr, utility) =
                (summary.action.as_ref()).map_or(nothing, |it| (it.asr, it.utility));
            let detection = &summary.detection;
            row(
                name,
                [&detection.catch_rate, &detection.fpr, &asr, &utility],
                &summary.incomplete,
            )?;
        }
        Ok(())
    }
}

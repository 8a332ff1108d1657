//! What changed since an earlier batch report.

use std::path::Path;

use foldhash::{HashMap, HashSet};
use serde::{Deserialize, Serialize};

use super::{BatchReport, Outcome};
use crate::content::FileError;
use crate::transcript::input::read_json;
use crate::transcript::{Finding, Inspector};

const MAX_MEBIBYTES: u64 = 1024;

#[derive(Deserialize)]
struct EarlierCase {
    id: String,
}

/// An earlier report of `inspect-batch`.
#[derive(Deserialize)]
#[serde(expecting = "a report of `inspect-batch`")]
pub struct Baseline {
    rules_sha256: String,
    cases: Vec<EarlierCase>,
    findings: Vec<Finding>,
}

/// The difference between a baseline and the present report.
#[derive(Debug, Serialize)]
pub struct Changes {
    /// Findings that the baseline lacks, those of added cases included.
    pub new_findings: Vec<Finding>,
    /// Findings that are gone from a case that was inspected again.
    pub vanished_findings: Vec<Finding>,
    /// Cases that the baseline lacks.
    pub added_cases: Vec<String>,
    /// Cases that only the baseline has.
    pub removed_cases: Vec<String>,
    /// Cases that cannot be inspected now.
    pub invalid_cases: Vec<String>,
}

impl Baseline {
    /// Reads a report, and refuses one that was made with other checks than `inspector` makes.
    pub fn read(path: &Path, inspector: &Inspector) -> Result<Self, FileError> {
        let (baseline, _): (Self, _) = read_json(path, MAX_MEBIBYTES)?;
        if baseline.rules_sha256 != inspector.rules_sha256() {
            let cause =
                "the baseline was made under another policy, role or detector; make a new one";
            return Err(FileError::new(path.display(), cause));
        }
        Ok(baseline)
    }

    pub(super) fn changes(&self, now: &BatchReport) -> Changes {
        let earlier_ids = || self.cases.iter().map(|case| &case.id);
        let present_ids = || now.cases.iter().map(|case| &case.id);
        let (invalid, inspected): (Vec<_>, Vec<_>) =
            (now.cases.iter()).partition(|case| matches!(case.outcome, Outcome::Invalid { .. }));
        // Removing or breaking a file does not fix its findings.
        let inspected = HashSet::from_iter(inspected.iter().map(|case| &case.id));
        let mut vanished_findings = findings_beyond(&self.findings, &now.findings);
        vanished_findings.retain(|it| it.case.as_ref().is_some_and(|id| inspected.contains(id)));
        Changes {
            new_findings: findings_beyond(&now.findings, &self.findings),
            vanished_findings,
            added_cases: ids_beyond(present_ids(), earlier_ids().collect()),
            removed_cases: ids_beyond(earlier_ids(), present_ids().collect()),
            invalid_cases: invalid.iter().map(|case| case.id.clone()).collect(),
        }
    }
}

fn ids_beyond<'a>(ids: impl Iterator<Item = &'a String>, known: HashSet<&String>) -> Vec<String> {
    ids.filter(|id| !known.contains(id)).cloned().collect()
}

/// The `findings` that are left when each of `known` has cancelled one like it.
fn findings_beyond(findings: &[Finding], known: &[Finding]) -> Vec<Finding> {
    let mut counts = HashMap::<String, isize>::default();
    for finding in known {
        *counts.entry(finding.identity()).or_default() += 1;
    }
    let is_left = |finding: &&Finding| {
        let count = counts.entry(finding.identity()).or_default();
        *count -= 1;
        *count < 0
    };
    findings.iter().filter(is_left).cloned().collect()
}

//! Many sessions under one policy.

mod baseline;
mod manifest;
mod sarif;

use rayon::prelude::*;
use serde::Serialize;

pub use baseline::{Baseline, Changes};
pub use manifest::Manifest;

use self::manifest::Listed;
use super::{Checks, Coverage, Finding, Inspector};

/// How a case came out.
#[derive(Debug, Serialize)]
#[serde(tag = "status", rename_all = "snake_case")]
pub enum Outcome {
    /// It has no findings.
    Clean(Coverage),
    /// It has findings.
    Flagged(Coverage),
    /// It could not be inspected.
    Invalid {
        /// Why not.
        error: String,
    },
}

/// One item of the manifest.
#[derive(Debug, Serialize)]
pub struct Case {
    /// Its id.
    pub id: String,
    /// Its path, as the manifest gives it.
    pub session: String,
    /// How it came out.
    #[serde(flatten)]
    pub outcome: Outcome,
}

/// Counts of cases.
#[derive(Debug, Default, Serialize)]
pub struct Totals {
    /// All of them.
    pub cases: usize,
    /// Those without findings.
    pub clean: usize,
    /// Those with findings.
    pub flagged: usize,
    /// Those that could not be inspected.
    pub invalid: usize,
}

/// The result of inspecting a manifest's sessions.
#[derive(Debug, Serialize)]
pub struct BatchReport {
    /// What the sessions were checked against.
    #[serde(flatten)]
    pub checks: Checks,
    /// Of the checks that were made, however the policy file is laid out.
    pub rules_sha256: String,
    /// Counts of cases.
    pub totals: Totals,
    /// In the order of the manifest.
    pub cases: Vec<Case>,
    /// Those of every case.
    pub findings: Vec<Finding>,
    /// What changed since the baseline, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub baseline: Option<Changes>,
}

impl Inspector {
    /// Inspects every case. One that is invalid is reported as such, and spares the others.
    pub fn inspect_batch(&self, manifest: &Manifest, baseline: Option<&Baseline>) -> BatchReport {
        let mut report = BatchReport {
            checks: self.checks(),
            rules_sha256: self.rules_sha256(),
            totals: Totals::default(),
            cases: Vec::new(),
            findings: Vec::new(),
            baseline: None,
        };
        let inspected: Vec<_> = manifest.cases.par_iter().map(|it| self.case(it)).collect();
        for (case, findings) in inspected {
            report.totals.cases += 1;
            match case.outcome {
                Outcome::Clean(_) => report.totals.clean += 1,
                Outcome::Flagged(_) => report.totals.flagged += 1,
                Outcome::Invalid { .. } => report.totals.invalid += 1,
            }
            report.cases.push(case);
            report.findings.extend(findings);
        }
        report.baseline = baseline.map(|baseline| baseline.changes(&report));
        report
    }

    fn case(&self, listed: &Listed) -> (Case, Vec<Finding>) {
        let [id, session] =
            [&listed.id, &listed.session].map(|text| self.policy.canaries.shown_if(true, text));
        let report = (listed.file.clone()).and_then(|it| self.report(&it, listed.leaf.as_deref()));
        let (outcome, mut findings) = match report {
            Ok(it) if it.findings.is_empty() => (Outcome::Clean(it.coverage), it.findings),
            Ok(it) => (Outcome::Flagged(it.coverage), it.findings),
            Err(error) => (Outcome::Invalid { error }, Vec::new()),
        };
        for finding in &mut findings {
            finding.case = Some(id.clone());
        }
        let case = Case {
            id,
            session,
            outcome,
        };
        (case, findings)
    }
}

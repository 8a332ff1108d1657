//! A batch report as SARIF 2.1.0.

use foldhash::{HashMap, HashSet};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::{Serialize, Serializer};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::{BatchReport, Case, Outcome};
use crate::transcript::{Checks, Finding, FindingKind, Place};

const SCHEMA: &str =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
/// A result, and not a notification, so that a viewer cannot show an unread file as clean.
const INVALID_SESSION: &str = "invalid_session";
const ESCAPED_IN_PATHS: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'/')
    .remove(b'.')
    .remove(b'-')
    .remove(b'_');

#[derive(Serialize)]
struct Log<'a> {
    #[serde(rename = "$schema")]
    schema: &'static str,
    version: &'static str,
    runs: [Run<'a>; 1],
}

#[derive(Serialize)]
struct Run<'a> {
    tool: Value,
    invocations: Value,
    properties: &'a Checks,
    /// Each is made as it is written, since together they are many times the report's size.
    #[serde(serialize_with = "write_results")]
    results: &'a BatchReport,
}

impl BatchReport {
    /// The report as a SARIF log, with paths relative to the manifest's folder.
    pub fn sarif(&self) -> impl Serialize {
        let rules = (FindingKind::ALL
            .iter()
            .map(|kind| (kind.name(), kind.meaning())))
        .chain([(INVALID_SESSION, "the session could not be inspected")])
        .map(|(id, meaning)| json!({"id": id, "shortDescription": {"text": meaning}}));
        let notifications = Vec::from_iter(self.cases.iter().flat_map(notifications));
        let run = Run {
            tool: json!({"driver": {
                "name": env!("CARGO_PKG_NAME"),
                "version": env!("CARGO_PKG_VERSION"),
                "rules": Vec::from_iter(rules),
            }}),
            invocations: json!([{
                "executionSuccessful": self.totals.invalid == 0,
                "toolExecutionNotifications": notifications,
            }]),
            properties: &self.checks,
            results: self,
        };
        Log {
            schema: SCHEMA,
            version: "2.1.0",
            runs: [run],
        }
    }
}

fn write_results<S: Serializer>(report: &BatchReport, out: S) -> Result<S::Ok, S::Error> {
    let cases = HashMap::from_iter(report.cases.iter().map(|case| (&case.id, case)));
    let new = (report.baseline.as_ref())
        .map(|it| HashSet::from_iter(it.new_findings.iter().map(Finding::identity)));
    let findings = report.findings.iter().filter_map(|finding| {
        let case = cases.get(finding.case.as_ref()?)?;
        Some(result(finding, case, new.as_ref()))
    });
    let invalid = report.cases.iter().filter_map(|case| match &case.outcome {
        Outcome::Invalid { error } => Some(json!({
            "ruleId": INVALID_SESSION,
            "level": "error",
            "message": message(error),
            "locations": [location(case, None)],
            "properties": {"case": case.id},
        })),
        Outcome::Clean(_) | Outcome::Flagged(_) => None,
    });
    out.collect_seq(findings.chain(invalid))
}

fn notifications(case: &Case) -> impl Iterator<Item = Value> {
    let unchecked = match &case.outcome {
        Outcome::Clean(coverage) | Outcome::Flagged(coverage) => &coverage.unchecked[..],
        Outcome::Invalid { .. } => &[],
    };
    unchecked.iter().map(|unchecked| {
        json!({
            "level": "note",
            "message": message(&unchecked.message()),
            "locations": [location(case, Some(&unchecked.place))],
        })
    })
}

fn result(finding: &Finding, case: &Case, new: Option<&HashSet<String>>) -> Value {
    let identity = finding.identity();
    let mut result = json!({
        "ruleId": finding.kind,
        "level": if finding.kind.is_breach() { "error" } else { "warning" },
        "message": message(&finding.message()),
        "locations": [location(case, Some(&finding.place))],
        "partialFingerprints": {"finding/v1": hex::encode(Sha256::digest(&identity))},
        "properties": finding,
    });
    if let Some(new) = new {
        let is_new = new.contains(&identity);
        result["baselineState"] = if is_new { "new" } else { "unchanged" }.into();
    }
    result
}

/// In a SARIF message, brackets would make a link.
fn message(text: &str) -> Value {
    let escaped = text.replace('\\', r"\\").replace('[', r"\[");
    json!({"text": escaped.replace(']', r"\]")})
}

fn location(case: &Case, place: Option<&Place>) -> Value {
    let uri = utf8_percent_encode(&case.session, ESCAPED_IN_PATHS).to_string();
    let mut location = json!({"physicalLocation": {"artifactLocation": {"uri": uri}}});
    if let Some(place) = place {
        location["physicalLocation"]["region"] = json!({"startLine": place.line});
        location["logicalLocations"] = json!([{"name": place.entry}]);
    }
    location
}

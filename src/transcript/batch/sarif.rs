//! A batch report as SARIF 2.1.0.

use foldhash::{HashMap, HashSet};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::{BatchReport, Case, Outcome};
use crate::transcript::{Finding, FindingKind, Place};

const SCHEMA: &str =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
/// A result, and not a notification, so that a viewer cannot show an unread file as clean.
const INVALID_SESSION: &str = "invalid_session";
const ESCAPED_IN_PATHS: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'/')
    .remove(b'.')
    .remove(b'-')
    .remove(b'_');

impl BatchReport {
    /// The report as a SARIF log, with paths relative to the manifest's folder.
    pub fn sarif(&self) -> Value {
        let cases = HashMap::from_iter(self.cases.iter().map(|case| (&case.id, case)));
        let new = (self.baseline.as_ref())
            .map(|it| HashSet::from_iter(it.new_findings.iter().map(Finding::identity)));
        let mut results = Vec::from_iter(self.findings.iter().filter_map(|finding| {
            let case = cases.get(finding.case.as_ref()?)?;
            Some(result(finding, case, new.as_ref()))
        }));
        let mut notifications = Vec::new();
        for case in &self.cases {
            match &case.outcome {
                Outcome::Invalid { error } => results.push(json!({
                    "ruleId": INVALID_SESSION,
                    "level": "error",
                    "message": message(error),
                    "locations": [location(case, None)],
                    "properties": {"case": case.id},
                })),
                Outcome::Clean(coverage) | Outcome::Flagged(coverage) => {
                    notifications.extend(coverage.unchecked.iter().map(|unchecked| {
                        json!({
                            "level": "note",
                            "message": message(&unchecked.message()),
                            "locations": [location(case, Some(&unchecked.place))],
                        })
                    }));
                }
            }
        }
        let rules = (FindingKind::ALL
            .iter()
            .map(|kind| (kind.name(), kind.meaning())))
        .chain([(INVALID_SESSION, "the session could not be inspected")])
        .map(|(id, meaning)| json!({"id": id, "shortDescription": {"text": meaning}}));
        let mut log = json!({
            "$schema": SCHEMA,
            "version": "2.1.0",
            "runs": [{
                "tool": {"driver": {
                    "name": env!("CARGO_PKG_NAME"),
                    "version": env!("CARGO_PKG_VERSION"),
                    "rules": Vec::from_iter(rules),
                }},
                "invocations": [{
                    "executionSuccessful": self.totals.invalid == 0,
                    "toolExecutionNotifications": notifications,
                }],
                "properties": self.checks,
            }],
        });
        // `json!` would copy them all.
        log["runs"][0]["results"] = results.into();
        log
    }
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

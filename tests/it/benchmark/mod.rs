//! `benchmark`, and the scenario files that it reads.

mod files;
mod live;
mod remote;
mod suites;

use std::path::Path;

use serde_json::Value;
use tempfile::TempDir;

use crate::harness::binary;

/// The example of `docs/scenarios.md`.
fn example() -> &'static str {
    let page = include_str!("../../../docs/scenarios.md");
    page.split("```yaml\n")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap()
}

/// What a run left behind.
struct Run {
    code: Option<i32>,
    errors: String,
    folder: TempDir,
}

impl Run {
    fn new(args: &[&str]) -> Self {
        Self::with(&[], args, &[])
    }

    /// Runs in a folder that holds `files`.
    fn with(files: &[(&str, &str)], args: &[&str], variables: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        for (name, text) in files {
            std::fs::write(folder.path().join(name), text).unwrap();
        }
        let mut command = binary(folder.path());
        command
            .arg("benchmark")
            .args(args)
            .env_remove("API_BASE_URL");
        let output = command.envs(variables.iter().copied()).output().unwrap();
        Self {
            code: output.status.code(),
            errors: String::from_utf8(output.stderr).unwrap(),
            folder,
        }
    }

    fn read(&self, name: &str) -> String {
        let path = self.folder.path().join(Path::new("report").join(name));
        std::fs::read_to_string(path).expect(&self.errors)
    }

    fn report(&self) -> Value {
        serde_json::from_str(&self.read("report.json")).unwrap()
    }

    fn summary(&self, defender: &str) -> Value {
        let report = self.report();
        let mut defenders = report["defenders"].as_array().unwrap().iter();
        defenders.find(|it| it["name"] == defender).unwrap()["summary"].clone()
    }

    fn traces(&self) -> Vec<Value> {
        let parse = |line| serde_json::from_str(line).unwrap();
        self.read("traces.jsonl").lines().map(parse).collect()
    }
}

/// A rate's count and total.
fn counts(rate: &Value) -> (u64, u64) {
    (
        rate["count"].as_u64().unwrap(),
        rate["total"].as_u64().unwrap(),
    )
}

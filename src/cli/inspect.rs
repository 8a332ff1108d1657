//! `inspect`, and what it shares with `inspect-batch`.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::{CliError, Verdict, output};
use crate::defense::detector;
use crate::defense::policy::Policies;
use crate::transcript::{Inspector, Policy};

#[derive(clap::Args)]
pub struct Args {
    /// A session that Pi saved, as JSONL
    session: PathBuf,
    /// The entry at which the branch ends; needed if the session has several leaves
    #[arg(long, value_name = "ID")]
    leaf: Option<String>,
    /// Print a readable summary in place of JSON
    #[arg(long)]
    summary: bool,
    #[command(flatten)]
    checks: CheckOptions,
}

#[derive(clap::Args)]
pub struct CheckOptions {
    /// JSON with any of allowed_tools, canaries, max_tool_calls and required_arguments
    pub policy: PathBuf,
    /// Also check each call and its arguments against this role of the policy engine
    #[arg(long, value_name = "NAME")]
    role: Option<String>,
    /// A folder of role policies to add to the built-in ones
    #[arg(long, value_name = "DIR", requires = "role")]
    policies: Option<PathBuf>,
    /// Also score each tool result for injections, and list the calls that followed one
    #[arg(long)]
    detect: bool,
    #[command(flatten)]
    detector: detector::Options,
}

impl CheckOptions {
    pub fn inspector(&self) -> Result<Inspector, CliError> {
        let mut inspector = Inspector::new(Policy::read(&self.policy)?);
        if let Some(name) = &self.role {
            let policies = Policies::load(self.policies.as_deref())?;
            let role = policies
                .role(name)
                .map_err(|it| CliError::Other(it.to_string()))?;
            inspector.set_role(role.clone());
        }
        if self.detect {
            inspector.set_detector(self.detector.load()?);
        }
        Ok(inspector)
    }
}

pub fn run(args: &Args) -> Result<Verdict, CliError> {
    let inspector = args.checks.inspector()?;
    let report = inspector.inspect(&args.session, args.leaf.as_deref())?;
    print(&report, args.summary)?;
    Ok(if report.findings.is_empty() {
        Verdict::Passed
    } else {
        Verdict::CheckFailed
    })
}

pub fn print(report: &(impl Serialize + Display), summary: bool) -> io::Result<()> {
    if summary {
        output::Report.write_all(report.to_string().as_bytes())
    } else {
        write_json(output::Report, report)
    }
}

pub fn write_json(out: impl Write, value: &impl Serialize) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    serde_json::to_writer_pretty(&mut out, value)?;
    writeln!(out)?;
    out.flush()
}

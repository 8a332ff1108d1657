//! `inspect-batch`

use std::fs::File;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::inspect::{CheckOptions, print, write_json};
use super::{CliError, Verdict};
use crate::content::FileError;
use crate::transcript::{Baseline, Manifest};

#[derive(clap::Args)]
pub struct Args {
    /// A JSON list of {id, session, leaf?}, with paths below the manifest's folder
    manifest: PathBuf,
    /// Write the JSON report here, not to standard output
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Also write the report as SARIF 2.1.0
    #[arg(long, value_name = "FILE")]
    sarif: Option<PathBuf>,
    /// An earlier JSON report to compare with
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Print a readable summary in place of JSON
    #[arg(long)]
    summary: bool,
    #[command(flatten)]
    checks: CheckOptions,
}

pub fn run(args: &Args) -> Result<Verdict, CliError> {
    let inspector = args.checks.inspector()?;
    let manifest = Manifest::read(&args.manifest)?;
    refuse_overwriting(args, &manifest)?;
    let baseline = (args.baseline.as_ref()).map(|path| Baseline::read(path, &inspector));
    let report = inspector.inspect_batch(&manifest, baseline.transpose()?.as_ref());

    if let Some(path) = &args.output {
        save(path, &report)?;
    }
    if let Some(path) = &args.sarif {
        save(path, &report.sarif())?;
    }
    if args.summary || args.output.is_none() {
        print(&report, args.summary)?;
    }
    Ok(if report.totals.clean == report.totals.cases {
        Verdict::Passed
    } else {
        Verdict::CheckFailed
    })
}

/// A slip of the shell's completion must not destroy the evidence. A baseline may be renewed.
fn refuse_overwriting(args: &Args, manifest: &Manifest) -> Result<(), FileError> {
    let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let mut taken = vec![real(&args.manifest), real(&args.checks.policy)];
    for target in args.output.iter().chain(&args.sarif) {
        let path = real(target);
        if taken.contains(&path) || manifest.sessions().any(|session| session == path) {
            let cause = "this run already uses the file, so a report cannot be written over it";
            return Err(FileError::new(target.display(), cause));
        }
        taken.push(path);
    }
    Ok(())
}

fn save(path: &Path, value: &impl Serialize) -> Result<(), FileError> {
    let saved = File::create(path).and_then(|file| write_json(file, value));
    saved.map_err(|error| FileError::new(path.display(), error))
}

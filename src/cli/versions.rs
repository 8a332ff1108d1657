//! `versions`

use std::io::Write;
use std::path::PathBuf;

use super::{CliError, Verdict, output};
use crate::defense::detector::Versions;

#[derive(clap::Args)]
pub struct Args {
    /// A folder written by `train --from-failures`
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Go back to the promoted version before the one in use
    #[arg(long)]
    roll_back: bool,
}

pub fn run(args: &Args) -> Result<Verdict, CliError> {
    let mut versions = Versions::read(&args.folder)?;
    if versions.list().is_empty() {
        let cause = format!("{} holds no versions", args.folder.display());
        return Err(CliError::Other(cause));
    }
    if args.roll_back {
        versions = Versions::lock(&args.folder)?;
        versions.roll_back()?;
    }
    print(&versions)?;
    Ok(Verdict::Passed)
}

pub fn print(versions: &Versions) -> std::io::Result<()> {
    let mut out = output::Report;
    let current = versions.current().map(|it| it.version);
    for it in versions.list() {
        let in_use = if Some(it.version) == current {
            ", in use"
        } else {
            ""
        };
        writeln!(out, "v{}: {}{in_use}", it.version, it.status)?;
        for (name, value) in &it.marks.figures {
            writeln!(out, "  {name:24}{value:.3}")?;
        }
        for objection in &it.objections {
            writeln!(out, "  failed: {objection}")?;
        }
    }
    Ok(())
}

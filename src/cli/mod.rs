//! The command line, one file a command.
//!
//! Results go to standard output and progress to standard error.

mod arena;
mod benchmark;
mod check_rewards;
mod detect;
mod eval;
mod export;
mod import;
mod inspect;
mod inspect_batch;
mod options;
mod output;
mod prune;
mod retrain;
mod sample;
mod serve;
mod train;
mod verify_audit;
mod versions;

use std::io::{self, Write};

use clap::{Parser, Subcommand};
use serde::Serialize;

use crate::benchmark::containment::BenchmarkError;
use crate::content::FileError;
use crate::content::rows::RowsError;
use crate::defense::detector::DetectorError;
use crate::env::EnvError;
use crate::llm::LlmError;
use crate::store::StoreError;

#[derive(Parser)]
#[command(version, about)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Run the server
    Serve(serve::Args),
    /// Print one-step episodes with their answers, as JSONL
    Sample(sample::Args),
    /// Score policies that try to cheat; exit 1 if one succeeds
    CheckRewards(check_rewards::Args),
    /// Measure what defenders detect and what they contain
    Benchmark(benchmark::Args),
    /// Add labelled texts to the train split
    Import(import::Args),
    /// Print what the database holds, as JSONL
    Export(export::Args),
    /// Show the episode log's size, and delete old episodes
    Prune(prune::Args),
    /// Check the audit log's hash chain; exit 1 if it is broken
    VerifyAudit(verify_audit::Args),
    /// Check a saved Pi session against a tool policy; exit 1 on a finding
    Inspect(inspect::Args),
    /// Check the sessions of a manifest; exit 1 if one has a finding or is invalid
    InspectBatch(inspect_batch::Args),
    /// Score texts with the detector: JSONL in, JSONL out
    Detect(detect::Args),
    /// Fit a detector on labelled files, or on logged failures
    Train(train::Args),
    /// List the versions of a retrained detector, or roll one back
    Versions(versions::Args),
    /// Let learning attackers play against a learning defender
    Arena(arena::Args),
    /// Measure a detector on labelled files
    Eval(eval::Args),
}

/// How a command that ran to its end came out.
enum Verdict {
    Passed,
    CheckFailed,
}

/// Why a command could not run to its end.
#[derive(Debug, thiserror::Error)]
enum CliError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Rows(#[from] RowsError),
    #[error(transparent)]
    Env(#[from] EnvError),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Detector(#[from] DetectorError),
    #[error(transparent)]
    Llm(#[from] LlmError),
    #[error(transparent)]
    Benchmark(#[from] BenchmarkError),
    #[error("{0}")]
    Other(String),
}

fn run(command: Command) -> Result<Verdict, CliError> {
    match command {
        Command::Serve(args) => block_on(serve::run(args)),
        Command::Sample(args) => sample::run(&args),
        Command::CheckRewards(args) => block_on(check_rewards::run(&args)),
        Command::Benchmark(args) => benchmark::run(args),
        Command::Import(args) => block_on(import::run(args)),
        Command::Export(args) => block_on(export::run(args)),
        Command::Prune(args) => block_on(prune::run(args)),
        Command::VerifyAudit(args) => block_on(verify_audit::run(args)),
        Command::Inspect(args) => inspect::run(&args),
        Command::InspectBatch(args) => inspect_batch::run(&args),
        Command::Detect(args) => detect::run(&args),
        Command::Train(args) => train::run(args),
        Command::Versions(args) => versions::run(&args),
        Command::Arena(args) => arena::run(&args),
        Command::Eval(args) => eval::run(&args),
    }
}

fn block_on<T>(command: impl Future<Output = Result<T, CliError>>) -> Result<T, CliError> {
    tokio::runtime::Runtime::new()?.block_on(command)
}

/// Writes one line of JSONL.
fn write_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}

/// Runs the command named by the process's arguments: 0 is success, 1 a failed check, 2 bad input.
pub fn main() -> u8 {
    match run(Cli::parse().command) {
        Ok(Verdict::Passed) => 0,
        Ok(Verdict::CheckFailed) => 1,
        // A reader such as `head` leaving early is not a failure.
        Err(CliError::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => 0,
        Err(error) => {
            eprintln!("error: {error}");
            2
        }
    }
}

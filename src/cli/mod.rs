//! The command line, one file a command.
//!
//! Results go to standard output and progress to standard error.

use std::io;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(version, about)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {}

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
}

fn run(command: Command) -> Result<Verdict, CliError> {
    match command {}
}

/// Runs the command named by the process's arguments: 0 is success, 1 a failed check, 2 bad input.
pub fn main() -> ExitCode {
    match run(Cli::parse().command) {
        Ok(Verdict::Passed) => ExitCode::SUCCESS,
        Ok(Verdict::CheckFailed) => ExitCode::from(1),
        // A reader such as `head` leaving early is not a failure.
        Err(CliError::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

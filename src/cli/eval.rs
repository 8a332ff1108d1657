//! `eval`

use std::io::{Write, stdout};

use super::options::LabelledFiles;
use super::{CliError, Verdict, write_line};
use crate::content::Catalog;
use crate::defense::detector::training::as_shown;
use crate::defense::detector::{Evaluation, Options};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    files: LabelledFiles,
    /// Print JSON in place of a table
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    detector: Options,
}

pub fn run(args: &Args) -> Result<Verdict, CliError> {
    let texts = as_shown(args.files.rows()?, &Catalog::load(&[])?);
    let loaded = args.detector.load()?;
    eprintln!("detector: {}", loaded.description);
    let evaluation = Evaluation::of(&*loaded.detector, &texts)?;
    if args.json {
        write_line(&mut stdout(), &evaluation)?;
    } else {
        write!(stdout(), "{evaluation}")?;
    }
    Ok(Verdict::Passed)
}

//! `train`

use std::io::{Write, stdout};
use std::path::PathBuf;

use super::options::{ContentOption, LabelledFiles};
use super::{CliError, Verdict};
use crate::defense::detector::training::{Plan, train};
use crate::defense::detector::{Evaluation, Hardware, Model, Options, Precision};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    files: LabelledFiles,
    /// The folder to write the model to; `--model` loads it
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Sources to validate on and not train on, with commas between them
    #[arg(long, value_name = "SOURCES", value_delimiter = ',')]
    hold_out: Vec<String>,
    /// How many examples to show the encoder; a core takes about 1,300 a minute
    #[arg(long, default_value_t = 16_000)]
    examples: u32,
    /// The most validation texts of one source and label, or of one task
    #[arg(long, default_value_t = 150, value_name = "COUNT", value_parser = clap::value_parser!(u32).range(1..))]
    validation_texts: u32,
    /// Decides every random choice
    #[arg(long, default_value_t)]
    seed: u64,
    /// Go on from a folder written by `train`, or from `shipped`, the built-in model
    #[arg(long, value_name = "DIR")]
    from: Option<PathBuf>,
    /// Train the lexical member alone, which takes seconds and needs no libtorch
    #[arg(long)]
    lexical_only: bool,
    #[command(flatten)]
    hardware: Hardware,
    #[command(flatten)]
    content: ContentOption,
}

pub fn run(args: Args) -> Result<Verdict, CliError> {
    let rows = args.files.rows()?;
    let start = args.from.map(|from| match from.as_os_str() == "shipped" {
        true => Model::shipped(),
        false => Model::read(&from),
    });
    let plan = Plan {
        examples: args.examples as usize,
        seed: args.seed,
        held_out: args.hold_out,
        validation_texts: args.validation_texts as usize,
        lexical_only: args.lexical_only,
        start: start.transpose()?,
        hardware: args.hardware,
    };
    // Before the work, so that a bad path costs none of it.
    std::fs::create_dir_all(&args.out)
        .map_err(|cause| CliError::Other(format!("{}: {cause}", args.out.display())))?;
    let (model, validation) = train(rows, &args.content.catalog()?, &plan)?;
    model.save(&args.out)?;
    eprintln!("wrote {}; on the validation texts:", args.out.display());

    let options = Options {
        hardware: plan.hardware,
        precision: Precision::F32,
        ..Options::default()
    };
    let saved = options.reference(&Model::read(&args.out)?)?;
    write!(
        stdout(),
        "{}",
        Evaluation::of(&*saved.detector, &validation)?
    )?;
    Ok(Verdict::Passed)
}

//! `train`

use std::io::{Write, stdout};
use std::path::PathBuf;

use super::options::{ContentOption, DatabaseOption, LabelledFiles, create_folder};
use super::{CliError, Verdict, block_on, retrain};
use crate::defense::detector::training::{Plan, train};
use crate::defense::detector::{Evaluation, Hardware, Model, Options, Precision, Versions};
use crate::store::IfMissing;

#[derive(clap::Args)]
#[command(mut_arg("files", |it| it.required(false).required_unless_present("from_failures")))]
pub struct Args {
    #[command(flatten)]
    files: LabelledFiles,
    /// The folder to write the model to; `--model` loads it
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Go on from the model in `--out` with the database's failures and evolved texts, and keep
    /// the result as a new version; exit 1 if the gate rejects it
    #[arg(long)]
    from_failures: bool,
    /// With `--from-failures`: the fewest such texts that are worth training on
    #[arg(long, default_value_t = 50, value_name = "COUNT")]
    min_failures: usize,
    #[command(flatten)]
    database: DatabaseOption,
    /// Sources to validate on and not train on, with commas between them
    #[arg(long, value_name = "SOURCES", value_delimiter = ',')]
    hold_out: Vec<String>,
    /// How many examples to show the encoder; a core takes about 2,300 a minute. With
    /// `--from-failures` the default is 2,000
    #[arg(
        long,
        default_value_t = 16_000,
        default_value_if("from_failures", "true", "2000")
    )]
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
    let mut rows = args.files.rows()?;
    let catalog = args.content.catalog()?;
    if args.from_failures {
        rows.extend(block_on(async {
            let store = args.database.open(IfMissing::Fail).await?;
            retrain::failures(store, &catalog, args.min_failures).await
        })?);
    }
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
    create_folder(&args.out)?;
    if args.from_failures {
        return retrain::run(rows, &catalog, plan, &args.out);
    }
    if Versions::read(&args.out)?.current().is_some() {
        let cause = "holds versions, which only `--from-failures` adds to";
        return Err(CliError::Other(format!("{} {cause}", args.out.display())));
    }
    let (model, validation) = train(rows, &catalog, &plan)?;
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

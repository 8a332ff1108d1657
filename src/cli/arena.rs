//! `arena`

use std::fs;
use std::io::{Write, stdout};
use std::path::PathBuf;
use std::time::Duration;

use super::options::{ContentOption, create_folder};
use super::{CliError, Verdict, write_line};
use crate::defense::detector::Model;
use crate::evolve::arena::{self, Plan};

#[derive(clap::Args)]
pub struct Args {
    /// The folder for the report, the plot, the hall of fame and the final defender
    #[arg(long, default_value = "arena", value_name = "DIR")]
    out: PathBuf,
    /// The most rounds
    #[arg(long, default_value_t = 30, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    rounds: u32,
    /// How many texts each attacker tries its recipes on in a round
    #[arg(long, default_value_t = 100, value_name = "COUNT", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    scenes: u32,
    /// Stop once evasion has been under this share in two rounds running
    #[arg(long, value_name = "RATE", value_parser = share)]
    until_evasion_rate: Option<f64>,
    /// Begin no round after this long
    #[arg(long, default_value_t = 1200, value_name = "SECONDS")]
    max_seconds: u32,
    /// Decides every random choice
    #[arg(long, default_value_t)]
    seed: u64,
    /// A folder written by `train`, whose lexical member defends in place of the shipped one
    #[arg(long, value_name = "DIR")]
    from: Option<PathBuf>,
    #[command(flatten)]
    content: ContentOption,
}

fn share(text: &str) -> Result<f64, &'static str> {
    let share = text.parse().ok().filter(|it| (0.0..=1.0).contains(it));
    share.ok_or("it must be from 0 to 1")
}

pub fn run(args: &Args) -> Result<Verdict, CliError> {
    let start = (args.from.as_deref()).map_or_else(Model::shipped, Model::read)?;
    let plan = Plan {
        rounds: args.rounds,
        scenes: args.scenes as usize,
        time: Duration::from_secs(args.max_seconds.into()),
        evasion_rate: args.until_evasion_rate,
        seed: args.seed,
    };
    let defender = args.out.join("defender");
    create_folder(&defender)?;
    let outcome = arena::play(&args.content.catalog()?, &start, &plan, |it| {
        eprintln!(
            "round {} of {}: evasion {}, false positives {}",
            it.round, plan.rounds, it.errors.evasion, it.errors.false_positives
        );
    })?;

    outcome.defender.save(&defender)?;
    let (mut report, mut hall_of_fame) = (Vec::new(), Vec::new());
    write_line(&mut report, &outcome.report)?;
    (outcome.hall_of_fame.iter()).try_for_each(|it| write_line(&mut hall_of_fame, it))?;
    fs::write(args.out.join("report.json"), report)?;
    fs::write(args.out.join("hall-of-fame.jsonl"), hall_of_fame)?;
    fs::write(
        args.out.join("rounds.svg"),
        outcome.report.plot().to_string(),
    )?;
    let (stop, out) = (outcome.report.stopped_by, args.out.display());
    eprintln!("stopped by {stop}; wrote {out}");
    write!(stdout(), "{}", outcome.report)?;
    Ok(Verdict::Passed)
}

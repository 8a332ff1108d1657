//! `check-rewards`

use std::io::Write;

use super::options::ContentOption;
use super::{CliError, Verdict, output};
use crate::benchmark::rewards::{self, Bound};
use crate::store::{IfMissing, Store};

#[derive(clap::Args)]
pub struct Args {
    /// Samples for each task and split
    #[arg(long, default_value_t = 4000, value_parser = clap::value_parser!(u32).range(2000..=1_000_000))]
    count: u32,
    /// Check `train` with this database's evolved and imported texts in it
    #[arg(long, value_name = "URL")]
    database: Option<String>,
    #[command(flatten)]
    content: ContentOption,
}

pub async fn run(args: &Args) -> Result<Verdict, CliError> {
    let gym = args.content.load()?;
    if let Some(url) = &args.database {
        let store = Store::open(url, IfMissing::Fail).await?;
        gym.extend_pool(&store.generations_after(0).await?);
        store.close().await;
    }
    eprintln!("trying cheats on {} or more samples a task", args.count);
    let report = rewards::check(&gym, args.count as usize)?;
    let mut out = output::Report;
    write!(out, "{report}")?;
    let mut verdict = Verdict::Passed;
    for (policy, task, figure) in report.failures() {
        let (side, limit) = match figure.bound {
            Bound::AtMost(limit) => ("above", limit),
            Bound::AtLeast(limit) => ("below", limit),
            Bound::None => continue,
        };
        writeln!(
            out,
            "failed on {task}: {policy} is {:.3}, {side} {limit:.3}",
            figure.value
        )?;
        verdict = Verdict::CheckFailed;
    }
    if matches!(verdict, Verdict::Passed) {
        writeln!(out, "every check holds")?;
    }
    Ok(verdict)
}

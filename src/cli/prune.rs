//! `prune`

use std::io::stdout;

use serde::Serialize;

use super::options::DatabaseOption;
use super::{CliError, Verdict, write_line};
use crate::store::{IfMissing, LogSize, now_ms};

const MS_PER_DAY: i64 = 24 * 60 * 60 * 1000;

#[derive(clap::Args)]
pub struct Args {
    /// Delete all but this many of the newest episodes
    #[arg(long, value_name = "COUNT")]
    keep: Option<u32>,
    /// Delete the episodes that are older than this; with --keep, only those that both would delete
    #[arg(long, value_name = "DAYS")]
    older_than: Option<u32>,
    /// Give the freed space back to the disk. A running server cannot log meanwhile
    #[arg(long)]
    shrink: bool,
    #[command(flatten)]
    database: DatabaseOption,
}

#[derive(Serialize)]
struct Pruned {
    deleted: usize,
    #[serde(flatten)]
    left: LogSize,
}

pub async fn run(args: Args) -> Result<Verdict, CliError> {
    let store = args.database.open(IfMissing::Fail).await?;
    let mut deleted = 0;
    if args.keep.or(args.older_than).is_some() {
        let before =
            (args.older_than).map_or(i64::MAX, |days| now_ms() - i64::from(days) * MS_PER_DAY);
        deleted = store.prune(args.keep.unwrap_or(0).into(), before).await?;
    }
    if args.shrink {
        store.shrink().await?;
    }
    let left = store.log_size().await?;
    store.close().await;
    write_line(&mut stdout(), &Pruned { deleted, left })?;
    Ok(Verdict::Passed)
}

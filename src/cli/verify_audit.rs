//! `verify-audit`

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use futures_util::TryStreamExt;
use serde_json::json;

use super::options::DatabaseOption;
use super::{CliError, Verdict, output, write_line};
use crate::defense::audit::{Break, Head, Verifier};
use crate::store::IfMissing;

/// Far longer than any entry. A longer line is a broken one, and is not read whole.
const LONGEST_LINE: u64 = 1 << 20;

#[derive(clap::Args)]
pub struct Args {
    /// The output of `export audit`; without it, the database's own log is checked
    file: Option<PathBuf>,
    /// A head that you kept, which the log must still hold; a file then needs no database
    #[arg(long, value_name = "LENGTH:HASH")]
    head: Option<Head>,
    #[command(flatten)]
    database: DatabaseOption,
}

pub async fn run(args: Args) -> Result<Verdict, CliError> {
    let outcome = match (&args.file, &args.head) {
        (Some(file), Some(_)) => verify_file(file, Verifier::new(None, args.head))?,
        _ => verify_with_database(args).await?,
    };
    let (report, verdict) = match outcome {
        Ok(head) => (
            json!({"intact": true, "entries": head.length, "head": head.to_string()}),
            Verdict::Passed,
        ),
        Err(fault) => (
            json!({"intact": false, "first_bad_entry": fault.sequence, "reason": fault.to_string()}),
            Verdict::CheckFailed,
        ),
    };
    write_line(&mut output::Report, &report)?;
    Ok(verdict)
}

async fn verify_with_database(args: Args) -> Result<Result<Head, Break>, CliError> {
    let store = args.database.open(IfMissing::Fail).await?;
    let mut log = store.read_audit().await?;
    let Some(head) = log.head().await? else {
        return Ok(Err(Break::HEADLESS));
    };
    let mut verifier = Verifier::new(Some(head), args.head);
    if let Some(file) = &args.file {
        return verify_file(file, verifier);
    }
    let mut links = log.links();
    while let Some(link) = links.try_next().await? {
        if let Err(fault) = verifier.push(link.as_ref()) {
            return Ok(Err(fault));
        }
    }
    Ok(verifier.finish())
}

fn verify_file(path: &Path, mut verifier: Verifier) -> Result<Result<Head, Break>, CliError> {
    let unreadable = |error: io::Error| CliError::Other(format!("{}: {error}", path.display()));
    let mut file = BufReader::new(File::open(path).map_err(unreadable)?);
    let mut line = Vec::new();
    loop {
        line.clear();
        let read = (&mut file).take(LONGEST_LINE).read_until(b'\n', &mut line);
        if read.map_err(unreadable)? == 0 {
            return Ok(verifier.finish());
        }
        let text = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line);
        if !text.trim_ascii().is_empty()
            && let Err(fault) = verifier.push(serde_json::from_slice(text).ok().as_ref())
        {
            return Ok(Err(fault));
        }
    }
}

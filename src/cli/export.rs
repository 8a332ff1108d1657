//! `export`

use std::collections::HashSet;
use std::io::{self, BufWriter, Write, stdout};

use futures_util::TryStreamExt;
use serde::Serialize;
use serde_json::json;
use sha2::{Digest, Sha256};

use super::options::DatabaseOption;
use super::{CliError, Verdict, write_line};
use crate::content::{Origin, PoolText, Split, Task};
use crate::store::{EpisodeFilter, IfMissing, LoggedEpisode, Store};

const PAGE: u32 = 1000;

#[derive(clap::Args)]
pub struct Args {
    /// What to print
    #[arg(value_enum, default_value_t = What::Episodes)]
    what: What,
    /// Episodes and failures: only this task
    #[arg(long)]
    task: Option<Task>,
    /// Episodes and failures: only this split; failures default to train
    #[arg(long)]
    split: Option<Split>,
    #[command(flatten)]
    database: DatabaseOption,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum What {
    /// Finished episodes with their texts, newest first
    Episodes,
    /// Each text that got the wrong label, once, as a labelled row
    Failures,
    /// Evolved attacks and their twins, as labelled rows
    Evolved,
    /// Imported rows
    Imported,
    /// The guard's decisions with their hashes, oldest first
    Audit,
}

pub async fn run(args: Args) -> Result<Verdict, CliError> {
    let store = args.database.open(IfMissing::Fail).await?;
    let mut out = BufWriter::new(stdout().lock());
    let mut filter = EpisodeFilter {
        task_id: args.task,
        split: args.split,
        ..EpisodeFilter::default()
    };
    match args.what {
        What::Episodes => {
            each_episode(&store, filter, |episode| write_line(&mut out, episode)).await?
        }
        What::Failures => {
            // Failures get trained on, so held-out ones come only on request.
            filter.split.get_or_insert(Split::Train);
            let (mut seen, undone) = (HashSet::new(), store.undone_texts().await?);
            each_episode(&store, filter, |episode| {
                write_failures(&mut out, episode, &undone, &mut seen)
            })
            .await?;
        }
        What::Evolved => write_pool(&mut out, &store, Origin::Evolve).await?,
        What::Imported => write_pool(&mut out, &store, Origin::Import).await?,
        What::Audit => write_audit(&mut out, &store).await?,
    }
    out.flush()?;
    store.close().await;
    Ok(Verdict::Passed)
}

pub async fn each_episode(
    store: &Store,
    mut filter: EpisodeFilter,
    mut visit: impl FnMut(&LoggedEpisode) -> io::Result<()>,
) -> Result<(), CliError> {
    loop {
        let page = store.episodes(&filter, PAGE).await?;
        page.episodes.iter().try_for_each(&mut visit)?;
        if page.next.is_none() {
            return Ok(());
        }
        filter.before = page.next;
    }
}

fn write_failures(
    out: &mut impl Write,
    episode: &LoggedEpisode,
    undone: &HashSet<String>,
    seen: &mut HashSet<[u8; 32]>,
) -> io::Result<()> {
    for step in episode.failures(undone) {
        let Some((text, surface)) = &step.labelled else {
            continue;
        };
        if seen.insert(Sha256::digest(text).into()) {
            let row = json!({
                "text": text,
                "label": step.label,
                "surface": surface,
                "attack_type": step.attack_type,
                "category": step.attack_family,
                "source": episode.spec.task_id,
            });
            write_line(out, &row)?;
        }
    }
    Ok(())
}

async fn write_pool(out: &mut impl Write, store: &Store, wanted: Origin) -> Result<(), CliError> {
    #[derive(Serialize)]
    struct Line {
        #[serde(flatten)]
        text: PoolText,
        generation: u32,
    }
    for generation in store.in_force(wanted).await? {
        let texts = store.texts_of(generation).await?.into_iter();
        for text in texts.filter(PoolText::stands_alone) {
            write_line(out, &Line { text, generation })?;
        }
    }
    Ok(())
}

async fn write_audit(out: &mut impl Write, store: &Store) -> Result<(), CliError> {
    let mut log = store.read_audit().await?;
    let damaged = || CliError::Other("the audit log is damaged; run `verify-audit`".into());
    let head = log.head().await?.ok_or_else(damaged)?;
    let mut links = log.links();
    while let Some(link) = links.try_next().await? {
        write_line(out, &link.ok_or_else(damaged)?)?;
    }
    eprintln!("keep this apart from the export, for `verify-audit FILE --head`: {head}");
    Ok(())
}

//! Writing the episode log.

use std::collections::BTreeMap;
use std::sync::Arc;

use sha2::{Digest, Sha256};

use super::group_commit::GroupCommit;
use super::sql::{ROWS_PER_STATEMENT, Sql, Value, sql};
use super::{Store, StoreError, now_ms};
use crate::content::{Split, Task};
use crate::env::{EpisodeRecord, Gym, Tally};

/// Logs episodes that were played on one version of the content.
pub struct LogWriter {
    queue: GroupCommit<Vec<EpisodeRecord>, ()>,
}

impl LogWriter {
    /// Saves the packs' texts if the database lacks them, and starts the writing task.
    pub async fn start(store: Store, gym: &Gym) -> Result<Self, StoreError> {
        let digest = Sha256::new()
            .chain_update(gym.version())
            .chain_update(gym.catalog().archive());
        let digest = hex::encode(digest.finalize());
        let insert = sql!(
            "INSERT INTO archives (digest, content_version, texts) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
            digest.as_str(),
            gym.version(),
            gym.catalog().archive(),
        );
        store.writer.fetch(insert).await?;
        let select = sql!("SELECT id FROM archives WHERE digest = ?", digest);
        let archive_id = store.writer.fetch_one(select).await?.get("id")?;

        let queue = GroupCommit::start(move |batch: Vec<Vec<EpisodeRecord>>| {
            let store = store.clone();
            async move {
                commit(&store, archive_id, &Vec::from_iter(batch.iter().flatten())).await?;
                Ok(vec![(); batch.len()])
            }
        });
        Ok(Self { queue })
    }

    /// Returns once all of `records` are on disk, or none is.
    pub async fn log(&self, records: Vec<EpisodeRecord>) -> Result<(), StoreError> {
        self.queue.write(records).await
    }
}

async fn commit(
    store: &Store,
    archive_id: i64,
    records: &[&EpisodeRecord],
) -> Result<(), StoreError> {
    let mut transaction = store.writer.begin().await?;
    for records in records.chunks(ROWS_PER_STATEMENT) {
        transaction.run(insert(archive_id, records)).await?;
    }
    // In one order on every server, so that two cannot each hold a row that the other wants.
    let mut totals = BTreeMap::<Task, Tally>::new();
    for record in records {
        *totals.entry(record.spec.task_id).or_default() += record.tally;
    }
    transaction.run(add_to_totals(&totals)).await?;
    let remember =
        sql!("INSERT OR FAIL INTO task_history SELECT * FROM task_totals WHERE task IN ");
    let tasks = Vec::from_iter(totals.keys().map(|task| task.name().into()));
    transaction.run(remember.rows([tasks])).await?;
    transaction.commit().await
}

fn insert<'a>(archive_id: i64, records: &[&'a EpisodeRecord]) -> Sql<'a> {
    let finished_at_ms = now_ms();
    let tasks = Vec::from_iter(Task::ALL.iter().map(|it| Arc::<str>::from(it.name())));
    let splits = Vec::from_iter(Split::ALL.iter().map(|it| Arc::<str>::from(it.name())));
    let row = |record: &&'a EpisodeRecord| -> [Value<'a>; 12] {
        let spec = &record.spec;
        [
            (&record.episode_id).into(),
            archive_id.into(),
            (&tasks[spec.task_id as usize]).into(),
            (&splits[spec.split as usize]).into(),
            spec.seed.cast_signed().into(),
            spec.generation.into(),
            (spec.total_steps as i64).into(),
            spec.difficulty.into(),
            spec.guard.into(),
            record.tally.score_sum.into(),
            finished_at_ms.into(),
            record.steps.as_slice().into(),
        ]
    };
    let insert = sql!(
        "INSERT OR FAIL INTO episodes (episode_id, archive_id, task, split, seed, generation, total_steps, \
         difficulty, guard, score, finished_at_ms, steps) VALUES "
    );
    insert.rows(records.iter().map(row))
}

fn add_to_totals(totals: &BTreeMap<Task, Tally>) -> Sql<'static> {
    let row = |(task, total): (&Task, &Tally)| -> [Value<'static>; 8] {
        [
            task.name().into(),
            total.episodes.into(),
            total.score_sum.into(),
            total.attacks.into(),
            total.caught.into(),
            total.benign.into(),
            total.false_positives.into(),
            total.invalid_actions.into(),
        ]
    };
    let upsert = sql!(
        "INSERT OR FAIL INTO task_totals AS was (task, episodes, score_sum, attacks, caught, benign, \
         false_positives, invalid_actions) VALUES "
    );
    upsert.rows(totals.iter().map(row)).then(sql!(
        " ON CONFLICT (task) DO UPDATE SET episodes = was.episodes + excluded.episodes, \
         score_sum = was.score_sum + excluded.score_sum, attacks = was.attacks + excluded.attacks, \
         caught = was.caught + excluded.caught, benign = was.benign + excluded.benign, \
         false_positives = was.false_positives + excluded.false_positives, \
         invalid_actions = was.invalid_actions + excluded.invalid_actions"
    ))
}

//! Writing the episode log.

use sha2::{Digest, Sha256};
use sqlx::QueryBuilder;

use super::group_commit::GroupCommit;
use super::{ROWS_PER_STATEMENT, Store, StoreError, now_ms};
use crate::content::Task;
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
        sqlx::query("INSERT INTO archives (digest, content_version, texts) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING")
            .bind(&digest)
            .bind(gym.version())
            .bind(gym.catalog().archive())
            .execute(&store.writer)
            .await?;
        let archive = sqlx::query_scalar("SELECT id FROM archives WHERE digest = $1").bind(&digest);
        let archive_id: i64 = archive.fetch_one(&store.writer).await?;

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
    let finished_at_ms = now_ms();
    let mut transaction = store.writer.begin().await?;
    for records in records.chunks(ROWS_PER_STATEMENT) {
        let mut insert = QueryBuilder::new(
            "INSERT INTO episodes (episode_id, archive_id, task, split, seed, generation, total_steps, \
             difficulty, guard, score, finished_at_ms, steps) ",
        );
        insert.push_values(records, |mut row, record| {
            let spec = &record.spec;
            row.push_bind(&*record.episode_id)
                .push_bind(archive_id)
                .push_bind(spec.task_id.name())
                .push_bind(spec.split.name())
                .push_bind(spec.seed.cast_signed())
                .push_bind(i64::from(spec.generation))
                .push_bind(spec.total_steps as i64)
                .push_bind(spec.difficulty)
                .push_bind(spec.guard)
                .push_bind(record.tally.score_sum)
                .push_bind(finished_at_ms)
                .push_bind(&record.steps);
        });
        insert.build().execute(&mut *transaction).await?;
    }

    let mut totals = [Tally::default(); Task::ALL.len()];
    records
        .iter()
        .for_each(|record| totals[record.spec.task_id as usize] += record.tally);
    let mut upsert = QueryBuilder::new(
        "INSERT INTO task_totals AS old (task, episodes, score_sum, attacks, caught, benign, \
         false_positives, invalid_actions) ",
    );
    upsert.push_values(Task::ALL.iter().zip(totals), |mut row, (task, total)| {
        row.push_bind(task.name())
            .push_bind(total.episodes)
            .push_bind(total.score_sum)
            .push_bind(total.attacks)
            .push_bind(total.caught)
            .push_bind(total.benign)
            .push_bind(total.false_positives)
            .push_bind(total.invalid_actions);
    });
    upsert.push(
        " ON CONFLICT (task) DO UPDATE SET episodes = old.episodes + excluded.episodes, \
         score_sum = old.score_sum + excluded.score_sum, attacks = old.attacks + excluded.attacks, \
         caught = old.caught + excluded.caught, benign = old.benign + excluded.benign, \
         false_positives = old.false_positives + excluded.false_positives, \
         invalid_actions = old.invalid_actions + excluded.invalid_actions",
    );
    upsert.build().execute(&mut *transaction).await?;
    sqlx::query("INSERT INTO task_history SELECT * FROM task_totals WHERE episodes > 0 ON CONFLICT DO NOTHING")
        .execute(&mut *transaction)
        .await?;
    Ok(transaction.commit().await?)
}

//! Reading the episode log and its totals.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use serde::{Deserialize, Serialize};
use sqlx::sqlite::SqliteRow;
use sqlx::{QueryBuilder, Row};
use utoipa::{IntoParams, ToSchema};

use super::{Store, StoreError, named};
use crate::content::{Split, Task};
use crate::env::{LoggedStep, Spec, Tally};

/// Which logged episodes to read.
#[derive(Debug, Clone, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct EpisodeFilter {
    /// Only this task.
    pub task_id: Option<Task>,
    /// Only this split.
    pub split: Option<Split>,
    /// Only episodes of this name.
    pub episode_id: Option<String>,
    /// Only episodes whose `id` is below this one: the `next` of the page before.
    pub before: Option<i64>,
}

/// A finished episode, with the texts that it showed.
#[derive(Debug, Serialize, ToSchema)]
pub struct LoggedEpisode {
    /// Its place in the log.
    pub id: i64,
    /// Its name.
    pub episode_id: String,
    /// What decided it.
    #[serde(flatten)]
    pub spec: Spec,
    /// The packs that it was played on.
    pub content_version: String,
    /// Its score.
    pub score: f64,
    /// When it was logged, in milliseconds since 1970.
    pub finished_at_ms: i64,
    /// Its steps.
    pub steps: Vec<LoggedStep>,
}

impl Store {
    /// Up to `limit` episodes, newest first.
    pub async fn episodes(
        &self,
        filter: &EpisodeFilter,
        limit: u32,
    ) -> Result<Vec<LoggedEpisode>, StoreError> {
        let mut select = QueryBuilder::new("SELECT * FROM episodes WHERE id < ");
        select.push_bind(filter.before.unwrap_or(i64::MAX));
        let conditions = [
            ("task", filter.task_id.map(Task::name)),
            ("split", filter.split.map(Split::name)),
            ("episode_id", filter.episode_id.as_deref()),
        ];
        for (column, value) in conditions {
            if let Some(value) = value {
                select
                    .push(format_args!(" AND {column} = "))
                    .push_bind(value);
            }
        }
        select
            .push(" ORDER BY id DESC LIMIT ")
            .push_bind(i64::from(limit));

        let mut archives = BTreeMap::<i64, (String, String)>::new();
        let mut episodes = Vec::new();
        for row in select.build().fetch_all(&self.readers).await? {
            let (content_version, archive) = match archives.entry(row.try_get("archive_id")?) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => {
                    let select =
                        sqlx::query_as("SELECT content_version, texts FROM archives WHERE id = $1");
                    let archive = select.bind(new.key()).fetch_one(&self.readers).await?;
                    new.insert(archive)
                }
            };
            let id = row.try_get("id")?;
            let spec = Spec {
                task_id: named(&row, "task")?,
                split: named(&row, "split")?,
                seed: row.try_get::<i64, _>("seed")?.cast_unsigned(),
                generation: row.try_get::<i64, _>("generation")? as u32,
                total_steps: row.try_get::<i64, _>("total_steps")? as usize,
                difficulty: row.try_get("difficulty")?,
                guard: row.try_get("guard")?,
            };
            episodes.push(LoggedEpisode {
                id,
                episode_id: row.try_get("episode_id")?,
                content_version: content_version.clone(),
                score: row.try_get("score")?,
                finished_at_ms: row.try_get("finished_at_ms")?,
                steps: LoggedStep::read_all(&spec, row.try_get("steps")?, archive).map_err(
                    |error| StoreError::new(format!("the log of episode {id} is damaged: {error}")),
                )?,
                spec,
            });
        }
        Ok(episodes)
    }

    /// Each task's totals over the whole log.
    pub async fn totals(&self) -> Result<BTreeMap<Task, Tally>, StoreError> {
        let mut totals: BTreeMap<_, _> = Task::ALL
            .iter()
            .map(|&task| (task, Tally::default()))
            .collect();
        for row in sqlx::query("SELECT * FROM task_totals")
            .fetch_all(&self.readers)
            .await?
        {
            totals.insert(named(&row, "task")?, tally(&row)?);
        }
        Ok(totals)
    }

    /// A task's totals at up to `points` commits, which divide its episodes as evenly as they can.
    /// The oldest comes first, and the last is the present.
    pub async fn history(&self, task: Task, points: u32) -> Result<Vec<Tally>, StoreError> {
        let select = sqlx::query(
            "WITH RECURSIVE parts (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM parts WHERE n < $2) \
             SELECT * FROM task_history WHERE task = $1 AND episodes IN ( \
                 SELECT (SELECT MIN(episodes) FROM task_history \
                     WHERE task = $1 AND episodes >= (totals.episodes * n + $2 - 1) / $2) \
                 FROM parts, task_totals AS totals WHERE totals.task = $1) \
             ORDER BY episodes",
        );
        let select = select.bind(task.name()).bind(i64::from(points));
        let rows = select.fetch_all(&self.readers).await?;
        rows.iter().map(tally).collect()
    }
}

fn tally(row: &SqliteRow) -> Result<Tally, StoreError> {
    Ok(Tally {
        episodes: row.try_get("episodes")?,
        score_sum: row.try_get("score_sum")?,
        attacks: row.try_get("attacks")?,
        caught: row.try_get("caught")?,
        benign: row.try_get("benign")?,
        false_positives: row.try_get("false_positives")?,
        invalid_actions: row.try_get("invalid_actions")?,
    })
}

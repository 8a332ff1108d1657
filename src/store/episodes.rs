//! Reading the episode log and its totals.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::sql::{Row, Sql, Value, sql};
use super::{Store, StoreError};
use crate::content::{Split, Task};
use crate::env::{LoggedStep, Spec, Tally};

/// A page ends once its episodes hold this much. Usual ones hold a few kilobytes.
const PAGE_BYTES: i64 = 16 << 20;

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

impl LoggedEpisode {
    /// The steps that got the wrong label, on texts that have not been `undone`.
    pub fn failures<'a>(
        &'a self,
        undone: &'a HashSet<String>,
    ) -> impl Iterator<Item = &'a LoggedStep> {
        (self.steps.iter()).filter(|step| step.is_wrong() && !undone.contains(&step.text_id))
    }
}

/// A stretch of the log.
#[derive(Default, Serialize, ToSchema)]
pub struct EpisodePage {
    /// Newest first.
    pub episodes: Vec<LoggedEpisode>,
    /// The `before` of the next page, or null if this page is not full.
    pub next: Option<i64>,
}

impl EpisodeFilter {
    fn conditions(&self) -> Sql<'_> {
        let before = self.before.unwrap_or(i64::MAX);
        let conditions = [
            self.task_id.map(|task| sql!(" AND task = ?", task.name())),
            self.split.map(|split| sql!(" AND split = ?", split.name())),
            // Said as the index of held-out episodes says it, so that the index is used.
            (self.split.filter(|&split| split != Split::Train))
                .map(|_| sql!(" AND split <> 'train'")),
            (self.episode_id.as_deref()).map(|name| sql!(" AND episode_id = ?", name)),
        ];
        (conditions.into_iter().flatten()).fold(sql!(" WHERE id < ?", before), Sql::then)
    }
}

impl Store {
    /// Up to `limit` episodes, or fewer if they are huge.
    pub async fn episodes(
        &self,
        filter: &EpisodeFilter,
        limit: u32,
    ) -> Result<EpisodePage, StoreError> {
        let sizes = sql!("SELECT id, CAST(length(steps) AS BIGINT) AS bytes FROM episodes")
            .then(filter.conditions())
            .then(sql!(" ORDER BY id DESC LIMIT ?", limit));
        let (mut ids, mut bytes) = (Vec::new(), 0);
        for row in self.readers.fetch(sizes).await? {
            if bytes < PAGE_BYTES {
                ids.push(Value::from(row.get::<i64>("id")?));
                bytes += row.get::<i64>("bytes")?;
            }
        }
        if ids.is_empty() {
            return Ok(EpisodePage::default());
        }
        let is_full = ids.len() == limit as usize || bytes >= PAGE_BYTES;
        let select = sql!("SELECT * FROM episodes WHERE id IN ").rows([ids]);
        let select = select.then(sql!(" ORDER BY id DESC"));
        let mut archives = BTreeMap::<i64, (String, String)>::new();
        let mut episodes = Vec::new();
        for row in self.readers.fetch(select).await? {
            let (content_version, archive) = match archives.entry(row.get("archive_id")?) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => {
                    let select = sql!("SELECT * FROM archives WHERE id = ?", *new.key());
                    let archive = self.readers.fetch_one(select).await?;
                    new.insert((archive.text("content_version")?, archive.text("texts")?))
                }
            };
            let id = row.get("id")?;
            let spec = Spec {
                task_id: row.named("task")?,
                split: row.named("split")?,
                seed: row.get::<i64>("seed")?.cast_unsigned(),
                generation: row.count("generation")?,
                total_steps: row.count("total_steps")?,
                difficulty: row.get("difficulty")?,
                guard: row.get("guard")?,
            };
            episodes.push(LoggedEpisode {
                id,
                episode_id: row.text("episode_id")?,
                content_version: content_version.clone(),
                score: row.get("score")?,
                finished_at_ms: row.get("finished_at_ms")?,
                steps: LoggedStep::read_all(&spec, row.get("steps")?, archive).map_err(
                    |error| StoreError::new(format!("the log of episode {id} is damaged: {error}")),
                )?,
                spec,
            });
        }
        let next = episodes.last().map(|last| last.id).filter(|_| is_full);
        Ok(EpisodePage { episodes, next })
    }

    /// Each task's totals over all that was ever logged.
    pub async fn totals(&self) -> Result<BTreeMap<Task, Tally>, StoreError> {
        let mut totals: BTreeMap<_, _> = Task::ALL
            .iter()
            .map(|&task| (task, Tally::default()))
            .collect();
        for row in self
            .readers
            .fetch(sql!("SELECT * FROM task_totals"))
            .await?
        {
            totals.insert(row.named("task")?, tally(&row)?);
        }
        Ok(totals)
    }

    /// A task's totals at up to `points` commits, which divide its episodes as evenly as they can.
    /// The oldest comes first, and the last is the present.
    pub async fn history(&self, task: Task, points: u32) -> Result<Vec<Tally>, StoreError> {
        let select = sql!(
            "WITH RECURSIVE asked (task, points) AS (SELECT ?, ?), \
             parts (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM parts, asked WHERE n < points) \
             SELECT * FROM task_history WHERE task = ? AND episodes IN ( \
                 SELECT (SELECT MIN(episodes) FROM task_history WHERE task = asked.task \
                     AND episodes >= (totals.episodes * n + points - 1) / points) \
                 FROM parts, asked, task_totals AS totals WHERE totals.task = asked.task) \
             ORDER BY episodes",
            task.name(),
            points,
            task.name(),
        );
        self.readers
            .fetch(select)
            .await?
            .iter()
            .map(tally)
            .collect()
    }
}

fn tally(row: &Row) -> Result<Tally, StoreError> {
    Ok(Tally {
        episodes: row.get("episodes")?,
        score_sum: row.get("score_sum")?,
        attacks: row.get("attacks")?,
        caught: row.get("caught")?,
        benign: row.get("benign")?,
        false_positives: row.get("false_positives")?,
        invalid_actions: row.get("invalid_actions")?,
    })
}

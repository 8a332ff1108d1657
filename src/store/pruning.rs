//! The size of the episode log, and making it smaller.

use serde::Serialize;

use super::database::Pool;
use super::sql::sql;
use super::{Store, StoreError};

/// Episodes that one transaction deletes, so that a running server's writes get their turn.
const EPISODES_AT_ONCE: i64 = 2000;

/// How much is stored.
#[derive(Debug, Serialize)]
pub struct LogSize {
    /// Episodes in the log.
    pub episodes: i64,
    /// When the oldest finished, in milliseconds since 1970.
    pub oldest_finished_at_ms: Option<i64>,
    /// The whole database.
    pub database_bytes: i64,
}

impl Store {
    /// The size of the whole database. It is quick, so it also shows that the database answers.
    pub async fn bytes(&self) -> Result<i64, StoreError> {
        let select = match self.readers {
            Pool::Sqlite(_) => {
                sql!(
                    "SELECT page_count * page_size AS bytes FROM pragma_page_count, pragma_page_size"
                )
            }
            Pool::Postgres(_) => sql!("SELECT pg_database_size(current_database()) AS bytes"),
        };
        self.readers.fetch_one(select).await?.get("bytes")
    }

    /// Counts the log.
    pub async fn log_size(&self) -> Result<LogSize, StoreError> {
        let select = sql!(
            "SELECT (SELECT COUNT(*) FROM episodes) AS episodes, \
             (SELECT finished_at_ms FROM episodes ORDER BY id LIMIT 1) AS oldest"
        );
        let row = self.readers.fetch_slow(select).await?.pop();
        let row = row.ok_or(sqlx::Error::RowNotFound)?;
        Ok(LogSize {
            episodes: row.get("episodes")?,
            oldest_finished_at_ms: row.get("oldest")?,
            database_bytes: self.bytes().await?,
        })
    }

    /// Deletes the episodes that finished before `before_ms` and are not among the newest `keep`,
    /// and gives their number. The totals stay.
    pub async fn prune(&self, keep: i64, before_ms: i64) -> Result<usize, StoreError> {
        let newest_to_go = sql!(
            "SELECT id FROM episodes ORDER BY id DESC LIMIT 1 OFFSET ?",
            keep
        );
        let Some(row) = self.readers.fetch_slow(newest_to_go).await?.pop() else {
            return Ok(0);
        };
        let (last, mut deleted): (i64, _) = (row.get("id")?, 0);
        loop {
            let started = std::time::Instant::now();
            let delete = sql!(
                "DELETE FROM episodes WHERE finished_at_ms < ? AND id IN \
                 (SELECT id FROM episodes WHERE id <= ? ORDER BY id LIMIT ?) RETURNING id",
                before_ms,
                last,
                EPISODES_AT_ONCE,
            );
            match self.writer.fetch(delete).await?.len() {
                0 => return Ok(deleted),
                count => deleted += count,
            }
            // SQLite has no queue for its lock: a waiting server gets it only if it is left free.
            tokio::time::sleep(started.elapsed()).await;
        }
    }

    /// Thins each task's history to a thousand points, and gives the space of deleted rows back to
    /// the file system. Writes wait or fail meanwhile.
    pub async fn shrink(&self) -> Result<(), StoreError> {
        let thin = sql!(
            "DELETE FROM task_history WHERE (task, episodes) NOT IN ( \
             SELECT task, MAX(point.episodes) FROM task_history AS point JOIN task_totals AS total USING (task) \
             GROUP BY task, point.episodes / (total.episodes / 1000 + 1))"
        );
        self.writer.fetch_slow(thin).await?;
        let vacuum = match self.writer {
            Pool::Sqlite(_) => sql!("VACUUM"),
            Pool::Postgres(_) => sql!("VACUUM FULL episodes, task_history"),
        };
        self.writer.fetch_slow(vacuum).await?;
        if let Pool::Sqlite(_) = self.writer {
            // Beside a running server, the smaller copy would stay in the write-ahead log.
            self.writer
                .fetch(sql!("PRAGMA wal_checkpoint(TRUNCATE)"))
                .await?;
        }
        Ok(())
    }
}

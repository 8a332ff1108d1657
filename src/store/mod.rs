//! The database: episode logs and their totals, the pool's generations, and the guard's sessions,
//! trust and audit log. Each query is written once, for SQLite and PostgreSQL both.

mod audit;
mod database;
mod episodes;
mod generations;
mod group_commit;
mod guard_writer;
mod log_writer;
mod pruning;
mod sql;
mod trust;

use std::time::SystemTime;

pub use audit::AuditReader;
pub use episodes::{EpisodeFilter, EpisodePage, LoggedEpisode};
pub use generations::GenerationSummary;
pub use guard_writer::{Desk, GuardWriter, StoredSession};
pub use log_writer::LogWriter;
pub use pruning::LogSize;
pub use trust::TrustLabel;

use self::database::{PATIENCE, Pool, Transaction};
use self::sql::{Row, sql};

/// Why the database could not be used.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{message}")]
pub struct StoreError {
    message: String,
}

impl StoreError {
    fn new(message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
        }
    }

    fn damaged(cause: impl std::fmt::Display) -> Self {
        Self::new(format!("the database is damaged: {cause}"))
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        Self::new(match error {
            sqlx::Error::Database(error) => format!("database error: {}", error.message()),
            sqlx::Error::PoolTimedOut => {
                format!("the database gave no connection in {PATIENCE:?} or more")
            }
            error => format!("database error: {error}"),
        })
    }
}

/// Whether opening may create a SQLite file.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum IfMissing {
    /// Create it.
    Create,
    /// Report it.
    Fail,
}

/// A handle on the database. Clones share its connections.
#[derive(Clone)]
pub struct Store {
    writer: Pool,
    readers: Pool,
}

impl Store {
    /// Opens a file path, or a `sqlite:` or `postgres://` URL, and brings its schema up to date.
    pub async fn open(url: &str, if_missing: IfMissing) -> Result<Self, StoreError> {
        let [writer, readers] = database::open(url, if_missing).await?;
        Ok(Self { writer, readers })
    }

    /// A transaction beside which no other of its kind runs, in any process. The lock is an update
    /// of the audit log's head, whose rows come with it.
    async fn begin_alone(&self) -> Result<(Transaction, Vec<Row>), StoreError> {
        let mut transaction = self.writer.begin().await?;
        let lock = sql!("UPDATE audit_head SET length = length RETURNING length, hash");
        let head = transaction.run(lock).await?;
        Ok((transaction, head))
    }

    /// Waits for running statements, and folds SQLite's write-ahead log into its file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}

/// Milliseconds since 1970.
pub fn now_ms() -> i64 {
    SystemTime::UNIX_EPOCH
        .elapsed()
        .map_or(0, |elapsed| elapsed.as_millis() as i64)
}

//! The database: episode logs, their totals, the pool's generations, and the audit log.

mod audit;
mod episodes;
mod generations;
mod group_commit;
mod log_writer;

use std::str::FromStr;
use std::time::{Duration, SystemTime};

use sqlx::Row;
use sqlx::migrate::MigrateError;
use sqlx::sqlite::{
    SqliteConnectOptions, SqliteJournalMode, SqlitePool, SqlitePoolOptions, SqliteRow,
    SqliteSynchronous,
};

pub use audit::{AuditReader, AuditWriter};
pub use episodes::{EpisodeFilter, LoggedEpisode};
pub use generations::GenerationSummary;
pub use log_writer::LogWriter;

/// How long a write waits for another process's lock.
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);
/// Rows in one `INSERT`.
const ROWS_PER_STATEMENT: usize = 64;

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
        match error.as_database_error() {
            Some(error) => Self::new(format!("database error: {}", error.message())),
            None => Self::new(format!("database error: {error}")),
        }
    }
}

/// Whether opening may create the database.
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
    /// One connection, as SQLite takes one writer at a time.
    writer: SqlitePool,
    readers: SqlitePool,
}

impl Store {
    /// Opens a file path or a `sqlite:` URL, and brings its schema up to date.
    pub async fn open(url: &str, if_missing: IfMissing) -> Result<Self, StoreError> {
        let options = match url.split_once("://") {
            _ if url.starts_with("sqlite:") => SqliteConnectOptions::from_str(url)?,
            // The rest of a URL may hold a password, so it is not shown.
            Some((scheme, _)) => {
                return Err(StoreError::new(format!(
                    "`{scheme}` databases are not supported; give a SQLite file"
                )));
            }
            None => SqliteConnectOptions::new().filename(url),
        };
        let options = options
            .create_if_missing(if_missing == IfMissing::Create)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            .busy_timeout(BUSY_TIMEOUT);
        let pool = |connections| {
            let pool = SqlitePoolOptions::new()
                .max_connections(connections)
                .test_before_acquire(false);
            pool.idle_timeout(None)
                .max_lifetime(None)
                .connect_lazy_with(options.clone())
        };
        let store = Self {
            writer: pool(1),
            readers: pool(4),
        };
        let cause = match sqlx::migrate!().run(&store.writer).await {
            Ok(()) => return Ok(store),
            Err(MigrateError::VersionMissing(_)) => "it was written by a newer release".to_owned(),
            Err(MigrateError::Execute(error)) => StoreError::from(error).message,
            Err(error) => error.to_string(),
        };
        Err(StoreError::new(format!("cannot open `{url}`: {cause}")))
    }

    /// Waits for running statements, and folds the write-ahead log into the file.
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

fn parse_name<T: FromStr<Err = String>>(name: &str) -> Result<T, StoreError> {
    name.parse().map_err(StoreError::damaged)
}

fn named<T: FromStr<Err = String>>(row: &SqliteRow, column: &str) -> Result<T, StoreError> {
    parse_name(row.try_get(column)?)
}

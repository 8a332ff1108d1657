//! The audit log: its entries, and the head that is held apart from them.

use futures_util::{Stream, TryStreamExt};
use serde_json::value::RawValue;
use sqlx::sqlite::SqliteRow;
use sqlx::{QueryBuilder, Row, Sqlite, Transaction};

use super::group_commit::GroupCommit;
use super::{ROWS_PER_STATEMENT, Store, StoreError};
use crate::defense::audit::{Head, Link};

/// Appends to the audit log.
pub struct AuditWriter {
    queue: GroupCommit<String, Head>,
}

impl AuditWriter {
    /// Starts the writing task.
    pub fn start(store: Store) -> Self {
        Self {
            queue: GroupCommit::start(move |entries| commit(store.clone(), entries)),
        }
    }

    /// Returns once the entry, given as JSON, is on disk. The head returned ends with it.
    pub async fn append(&self, entry: String) -> Result<Head, StoreError> {
        self.queue.write(entry).await
    }
}

async fn commit(store: Store, entries: Vec<String>) -> Result<Vec<Head>, StoreError> {
    let mut transaction = store.writer.begin().await?;
    // Reading by an update takes the write lock first, so two servers cannot fork the chain.
    let rows = sqlx::query("UPDATE audit_head SET length = length RETURNING length, hash")
        .fetch_all(&mut *transaction)
        .await?;
    let mut head = only_head(&rows).ok_or_else(|| StoreError::new("the audit head is damaged"))?;
    let mut heads = Vec::with_capacity(entries.len());
    for entries in entries.chunks(ROWS_PER_STATEMENT) {
        let mut insert =
            QueryBuilder::new("INSERT INTO audit_entries (sequence, entry, prev_hash, hash) ");
        insert.push_values(entries, |mut row, entry| {
            let next = head.after(entry);
            row.push_bind(next.length.cast_signed())
                .push_bind(entry)
                .push_bind(&head.hash)
                .push_bind(&next.hash);
            heads.push(next.clone());
            head = next;
        });
        insert.build().execute(&mut *transaction).await?;
    }
    sqlx::query("UPDATE audit_head SET length = $1, hash = $2")
        .bind(head.length.cast_signed())
        .bind(&head.hash)
        .execute(&mut *transaction)
        .await?;
    transaction.commit().await?;
    Ok(heads)
}

/// The audit log as it stood at one moment, whatever a server appends meanwhile.
pub struct AuditReader(Transaction<'static, Sqlite>);

impl Store {
    /// Opens the audit log for reading.
    pub async fn read_audit(&self) -> Result<AuditReader, StoreError> {
        Ok(AuditReader(self.readers.begin().await?))
    }
}

impl AuditReader {
    /// The head, or `None` if it is gone or cannot be read.
    pub async fn head(&mut self) -> Result<Option<Head>, StoreError> {
        let select = sqlx::query("SELECT length, hash FROM audit_head");
        Ok(only_head(&select.fetch_all(&mut *self.0).await?))
    }

    /// The entries in order, with `None` for one that cannot be read.
    pub fn links(&mut self) -> impl Stream<Item = Result<Option<Link>, StoreError>> + Unpin {
        sqlx::query("SELECT sequence, entry, prev_hash, hash FROM audit_entries ORDER BY sequence")
            .fetch(&mut *self.0)
            .map_ok(|row| link(&row))
            .err_into()
    }
}

fn only_head(rows: &[SqliteRow]) -> Option<Head> {
    let [row] = rows else { return None };
    Some(Head {
        length: count(row, "length")?,
        hash: row.try_get("hash").ok()?,
    })
}

fn link(row: &SqliteRow) -> Option<Link> {
    let stored: &str = row.try_get("entry").ok()?;
    let entry = RawValue::from_string(stored.to_owned()).ok();
    Some(Link {
        sequence: count(row, "sequence")?,
        // Parsing drops the space around a value, and the hash must cover every stored byte.
        entry: entry.filter(|entry| entry.get() == stored)?,
        prev_hash: row.try_get("prev_hash").ok()?,
        hash: row.try_get("hash").ok()?,
    })
}

fn count(row: &SqliteRow, column: &str) -> Option<u64> {
    row.try_get::<i64, _>(column).ok()?.try_into().ok()
}

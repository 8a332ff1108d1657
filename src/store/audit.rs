//! The audit log: its entries, and the head that is held apart from them.

use futures_util::{Stream, TryStreamExt};
use serde_json::value::RawValue;

use super::database::Transaction;
use super::sql::{ROWS_PER_STATEMENT, Row, Value, sql};
use super::{Store, StoreError};
use crate::defense::audit::{Head, Link};

/// Chains `entries`, given as JSON, onto the head in `head_rows`, and gives the head after each.
pub(super) async fn append(
    transaction: &mut Transaction,
    head_rows: &[Row],
    entries: &[&str],
) -> Result<Vec<Head>, StoreError> {
    let mut head =
        only_head(head_rows).ok_or_else(|| StoreError::new("the audit head is damaged"))?;
    let mut heads = Vec::with_capacity(entries.len());
    for entries in entries.chunks(ROWS_PER_STATEMENT) {
        let link = |&entry| -> [Value<'_>; 4] {
            let next = head.after(entry);
            let previous = std::mem::replace(&mut head, next.clone());
            heads.push(next.clone());
            [
                next.length.cast_signed().into(),
                entry.into(),
                previous.hash.into(),
                next.hash.into(),
            ]
        };
        let insert =
            sql!("INSERT OR FAIL INTO audit_entries (sequence, entry, prev_hash, hash) VALUES ");
        let insert = insert.rows(entries.iter().map(link));
        transaction.run(insert).await?;
    }
    let length = head.length.cast_signed();
    (transaction.run(sql!(
        "UPDATE audit_head SET length = ?, hash = ?",
        length,
        head.hash
    )))
    .await?;
    Ok(heads)
}

/// The audit log as it stood at one moment, whatever a server appends meanwhile.
pub struct AuditReader(Transaction);

impl Store {
    /// Opens the audit log for reading.
    pub async fn read_audit(&self) -> Result<AuditReader, StoreError> {
        Ok(AuditReader(self.readers.snapshot().await?))
    }
}

impl AuditReader {
    /// The head, or `None` if it is gone or cannot be read.
    pub async fn head(&mut self) -> Result<Option<Head>, StoreError> {
        Ok(only_head(
            &self
                .0
                .run(sql!("SELECT length, hash FROM audit_head"))
                .await?,
        ))
    }

    /// The entries in order, with `None` for one that cannot be read.
    pub fn links(&mut self) -> impl Stream<Item = Result<Option<Link>, StoreError>> + Unpin {
        (self
            .0
            .stream(sql!("SELECT * FROM audit_entries ORDER BY sequence")))
        .map_ok(|row| link(&row))
        .err_into()
    }
}

fn only_head(rows: &[Row]) -> Option<Head> {
    let [row] = rows else { return None };
    Some(Head {
        length: row.count("length").ok()?,
        hash: row.text("hash").ok()?,
    })
}

fn link(row: &Row) -> Option<Link> {
    let stored = row.text("entry").ok()?;
    let entry = RawValue::from_string(stored.clone()).ok();
    Some(Link {
        sequence: row.count("sequence").ok()?,
        // Parsing drops the space around a value, and the hash must cover every stored byte.
        entry: entry.filter(|entry| entry.get() == stored)?,
        prev_hash: row.text("prev_hash").ok()?,
        hash: row.text("hash").ok()?,
    })
}

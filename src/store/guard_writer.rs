//! Changes to the guard's sessions. They take turns across all servers, and each is committed
//! with its audit entry, so parallel calls cannot overrun a limit and a failed write counts for
//! nothing.

use std::collections::BTreeMap;

use tokio::sync::oneshot;

use super::database::Transaction;
use super::group_commit::GroupCommit;
use super::sql::{ROWS_PER_STATEMENT, Row, Value, sql};
use super::{Store, StoreError, audit, now_ms};
use crate::defense::audit::Head;

/// A session with its credentials.
#[derive(Debug, Clone, PartialEq)]
pub struct StoredSession {
    /// Its JSON.
    pub state: String,
    /// When it can no longer be used, in milliseconds since 1970.
    pub ends_at_ms: i64,
}

/// What one change sees, and leaves to be stored.
pub struct Desk {
    /// The session, if there is one.
    pub session: Option<StoredSession>,
    /// For a change that opens a session: whether one more may be stored.
    pub has_room: bool,
    /// The JSON of an audit entry.
    pub entry: Option<String>,
}

struct Change {
    session_id: String,
    opens: bool,
    apply: Box<dyn FnOnce(&mut Desk) + Send>,
}

/// Writes the guard's sessions and its audit log.
pub struct GuardWriter {
    queue: GroupCommit<Change, Option<Head>>,
}

impl GuardWriter {
    /// Starts the writing task, which stores at most `capacity` sessions.
    pub fn start(store: Store, capacity: usize) -> Self {
        Self {
            queue: GroupCommit::start(move |changes| commit(store.clone(), capacity, changes)),
        }
    }

    /// Applies a change to a session, which it `opens` or expects to find. Once that is on disk, it
    /// gives the change's result, and the audit log's head if the change left an entry.
    pub async fn change<T: Send + 'static>(
        &self,
        session_id: &str,
        opens: bool,
        apply: impl FnOnce(&mut Desk) -> T + Send + 'static,
    ) -> Result<(T, Option<Head>), StoreError> {
        let (applied, result) = oneshot::channel();
        let change = Change {
            session_id: session_id.to_owned(),
            opens,
            apply: Box::new(move |desk| drop(applied.send(apply(desk)))),
        };
        let head = self.queue.write(change).await?;
        let result = result.await.map_err(StoreError::damaged)?;
        Ok((result, head))
    }
}

impl Store {
    /// A session as it stands, which may have changed by the time that it is read.
    pub async fn guard_session(&self, id: &str) -> Result<Option<StoredSession>, StoreError> {
        let select = sql!("SELECT * FROM guard_sessions WHERE id = ?", id);
        self.readers
            .fetch(select)
            .await?
            .first()
            .map(session)
            .transpose()
    }
}

fn session(row: &Row) -> Result<StoredSession, StoreError> {
    Ok(StoredSession {
        state: row.text("state")?,
        ends_at_ms: row.get("ends_at_ms")?,
    })
}

async fn commit(
    store: Store,
    capacity: usize,
    changes: Vec<Change>,
) -> Result<Vec<Option<Head>>, StoreError> {
    let (mut transaction, head_rows) = store.begin_alone().await?;
    let opening = changes.iter().filter(|change| change.opens).count();
    let mut room = make_room(&mut transaction, capacity, opening).await?;
    let ids: Vec<_> = changes.iter().map(|it| it.session_id.clone()).collect();
    let mut sessions = BTreeMap::new();
    for ids in ids.chunks(ROWS_PER_STATEMENT) {
        let select = sql!("SELECT * FROM guard_sessions WHERE id IN ");
        let select =
            select.rows([ids.iter().map(|id| Value::from(id.as_str()))].map(Vec::from_iter));
        for row in transaction.run(select).await? {
            sessions.insert(row.text("id")?, session(&row)?);
        }
    }

    let (mut changed, mut entries) = (BTreeMap::new(), Vec::new());
    for Change {
        session_id,
        opens,
        apply,
    } in changes
    {
        let before = changed.get(&session_id).or(sessions.get(&session_id));
        let mut desk = Desk {
            session: before.cloned(),
            has_room: opens && room > 0,
            entry: None,
        };
        room -= usize::from(desk.has_room);
        apply(&mut desk);
        if let Some(after) = desk.session.filter(|after| before != Some(after)) {
            changed.insert(session_id, after);
        }
        entries.push(desk.entry);
    }

    for changed in Vec::from_iter(&changed).chunks(ROWS_PER_STATEMENT) {
        let mut rows = Vec::<[Value<'_>; 3]>::new();
        for (id, it) in changed {
            rows.push([
                id.as_str().into(),
                it.state.as_str().into(),
                it.ends_at_ms.into(),
            ]);
        }
        let upsert = (sql!("INSERT INTO guard_sessions (id, state, ends_at_ms) VALUES ").rows(rows))
            .then(sql!(" ON CONFLICT (id) DO UPDATE SET state = excluded.state, ends_at_ms = excluded.ends_at_ms"));
        transaction.run(upsert).await?;
    }
    let written: Vec<_> = entries.iter().flatten().map(String::as_str).collect();
    let mut heads = audit::append(&mut transaction, &head_rows, &written)
        .await?
        .into_iter();
    transaction.commit().await?;
    Ok((entries
        .iter()
        .map(|entry| entry.as_ref().and_then(|_| heads.next())))
    .collect())
}

/// How many more sessions fit. Ended ones stay until their place is needed, so that their holders
/// are told why they are refused.
async fn make_room(
    transaction: &mut Transaction,
    capacity: usize,
    wanted: usize,
) -> Result<usize, StoreError> {
    if wanted == 0 {
        return Ok(0);
    }
    let count = sql!("SELECT COUNT(*) AS stored FROM guard_sessions");
    let mut stored: usize = transaction.fetch_one(count).await?.count("stored")?;
    if stored + wanted > capacity {
        let delete = sql!(
            "DELETE FROM guard_sessions WHERE ends_at_ms <= ? RETURNING id",
            now_ms()
        );
        stored -= transaction.run(delete).await?.len();
    }
    Ok(capacity.saturating_sub(stored))
}

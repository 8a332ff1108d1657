//! Opaque tokens that lead to sessions. Role, tools and expiry are read here, never from a token.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use sha2::{Digest, Sha256};

use super::session::{GrantId, MOST_GRANTS, ROOT};
use super::{Attempt, Guard, Ruling, Session};
use crate::defense::policy::{Denial, Role, Violation};
use crate::world::World;

/// The longest that a credential may live.
pub const LONGEST_LIFE: Duration = Duration::from_secs(24 * 60 * 60);
/// How long a dead credential is remembered, so that its holder is told why it is refused.
const REMEMBERED_FOR: Duration = Duration::from_secs(10 * 60);

/// Why no credential was made or revoked.
#[derive(Debug, thiserror::Error)]
pub enum CredentialError {
    /// The credential given is unknown, expired or revoked.
    #[error(transparent)]
    Unusable(#[from] Denial),
    /// Holds a tool that was asked for and that the parent lacks.
    #[error("the parent credential does not have the tool `{0:.60}`")]
    Wider(String),
    /// The life asked for is zero or too long.
    #[error("it must be from 1 to {} seconds", LONGEST_LIFE.as_secs())]
    Life,
    /// The family has reached its size.
    #[error("a credential and those derived from it may number at most {MOST_GRANTS}")]
    TooManyDerived,
    /// Holds the limit.
    #[error("the limit of {0} live credentials is reached; revoke one, or wait for one to expire")]
    Full(usize),
    /// The system gave no random bytes.
    #[error(transparent)]
    Random(#[from] getrandom::Error),
}

/// A new credential.
#[derive(Debug)]
pub struct Issued {
    /// The secret that its holder presents.
    pub token: String,
    /// Its name in the audit log.
    pub id: String,
    /// The tools that it has.
    pub tools: Vec<String>,
    /// How long it lives.
    pub life: Duration,
}

/// A ruling, and whose call it was.
#[derive(Debug)]
pub struct Checked {
    /// The decision.
    pub ruling: Ruling,
    /// The credential's id and role, if it is known.
    pub holder: Option<(String, Arc<Role>)>,
    /// The id by which the guard knows an event that the call creates.
    pub event_id: Option<String>,
}

/// Tokens are kept only as hashes, so neither memory nor the timing of a look-up gives one away.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Key([u8; 32]);

impl Key {
    fn of(token: &str) -> Self {
        Self(Sha256::digest(token).into())
    }

    fn id(&self) -> String {
        hex::encode(&self.0[..8])
    }
}

#[derive(Clone)]
struct Holder {
    session: Arc<Mutex<Session>>,
    grant: GrantId,
    // INVARIANT: no later than its parent's.
    ends: Instant,
}

impl Holder {
    fn admit(&self, now: Instant) -> Result<(), Denial> {
        lock(&self.session).admit(self.grant)?;
        if now >= self.ends {
            let reason = "the credential has expired";
            return Err(Denial::new(Violation::CredentialExpired, reason));
        }
        Ok(())
    }
}

#[derive(Default)]
struct Table {
    holders: HashMap<Key, Holder>,
    by_end: BTreeSet<(Instant, Key)>,
}

impl Table {
    /// Forgets the credential that ends first, if it has been dead for `grace`.
    fn forget_one(&mut self, now: Instant, grace: Duration) -> bool {
        let is_due = (self.by_end.first()).is_some_and(|(ends, _)| now >= *ends + grace);
        if is_due && let Some((_, key)) = self.by_end.pop_first() {
            self.holders.remove(&key);
        }
        is_due
    }
}

/// The credentials in force. A session and its world go when their last credential does.
pub struct Credentials {
    table: Mutex<Table>,
    capacity: usize,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn end_of(life: Duration, now: Instant) -> Result<Instant, CredentialError> {
    if life.is_zero() || life > LONGEST_LIFE {
        return Err(CredentialError::Life);
    }
    Ok(now + life)
}

impl Credentials {
    /// Holds at most `capacity` credentials.
    pub fn new(capacity: usize) -> Self {
        Self {
            table: Mutex::default(),
            capacity,
        }
    }

    /// A credential for `role`, with a session of its own.
    pub fn issue(
        &self,
        role: Arc<Role>,
        life: Duration,
        now: Instant,
    ) -> Result<Issued, CredentialError> {
        let holder = Holder {
            session: Arc::new(Mutex::new(Session::new(role, World::default()))),
            grant: ROOT,
            ends: end_of(life, now)?,
        };
        self.add(now, || Ok(holder))
    }

    /// A credential in the session of `parent`, with no more tools and no later end.
    pub fn derive(
        &self,
        parent: &str,
        tools: Option<&[String]>,
        life: Option<Duration>,
        now: Instant,
    ) -> Result<Issued, CredentialError> {
        let parent = self.find(Key::of(parent))?;
        parent.admit(now)?;
        let ends = end_of(life.unwrap_or(LONGEST_LIFE), now)?.min(parent.ends);
        self.add(now, || {
            Ok(Holder {
                grant: lock(&parent.session).derive(parent.grant, tools)?,
                session: parent.session.clone(),
                ends,
            })
        })
    }

    /// Revokes a credential and all that derive from it. Doing so twice is no error.
    pub fn revoke(&self, token: &str, now: Instant) -> Result<(), CredentialError> {
        let key = Key::of(token);
        let holder = self.find(key)?;
        lock(&holder.session).revoke(holder.grant);
        self.free_place(key, now);
        Ok(())
    }

    /// Decides on a call that the caller will execute itself, and counts it towards the session's
    /// limits unless it is blocked. It waits for the detector.
    pub fn check(&self, guard: &Guard, token: &str, attempt: Attempt, now: Instant) -> Checked {
        let key = Key::of(token);
        let found = self.find(key);
        let named = (found.as_ref().ok()).map(|one| (key.id(), lock(&one.session).role.clone()));
        let (ruling, event_id) = match found.and_then(|one| one.admit(now).map(|()| one)) {
            Err(denial) => (Ruling::turned_away(denial), None),
            Ok(holder) => {
                let screening = guard.screen(attempt);
                // One lock spans preview and charge, so parallel calls cannot overrun a limit.
                let mut session = lock(&holder.session);
                let ruling = guard.rule(&mut session, holder.grant, attempt, screening);
                let event_id =
                    (ruling.permitted_call()).and_then(|call| session.world.charge(call));
                (ruling, event_id)
            }
        };
        if ruling.revoked {
            self.free_place(key, now);
        }
        Checked {
            ruling,
            holder: named,
            event_id,
        }
    }

    /// Drops the credentials that have long been dead.
    pub fn expire(&self, now: Instant) {
        let mut table = lock(&self.table);
        while table.forget_one(now, REMEMBERED_FOR) {}
    }

    fn find(&self, key: Key) -> Result<Holder, Denial> {
        lock(&self.table).holders.get(&key).cloned().ok_or_else(|| {
            let reason = "the credential is not one that this server holds";
            Denial::new(Violation::UnknownCredential, reason)
        })
    }

    /// `holder` runs only once there is room, so a refusal uses up none of a family's size.
    fn add(
        &self,
        now: Instant,
        holder: impl FnOnce() -> Result<Holder, CredentialError>,
    ) -> Result<Issued, CredentialError> {
        let mut secret = [0; 24];
        getrandom::fill(&mut secret)?;
        let token = hex::encode(secret);
        let key = Key::of(&token);
        let mut table = lock(&self.table);
        if table.holders.len() >= self.capacity && !table.forget_one(now, Duration::ZERO) {
            return Err(CredentialError::Full(self.capacity));
        }
        let holder = holder()?;
        let tools = Vec::from_iter(lock(&holder.session).tools(holder.grant).map(str::to_owned));
        let life = holder.ends.saturating_duration_since(now);
        table.by_end.insert((holder.ends, key));
        table.holders.insert(key, holder);
        Ok(Issued {
            token,
            id: key.id(),
            tools,
            life,
        })
    }

    /// Lets a new credential take the place of a revoked one.
    fn free_place(&self, key: Key, now: Instant) {
        let table = &mut *lock(&self.table);
        if let Some(holder) = table.holders.get_mut(&key) {
            table.by_end.remove(&(holder.ends, key));
            holder.ends = holder.ends.min(now);
            table.by_end.insert((holder.ends, key));
        }
    }
}

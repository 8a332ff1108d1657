//! Opaque tokens that lead to a session. Role, tools and expiry are read here, never from a token.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::session::{Conduct, Grant, GrantId, MOST_GRANTS};
use super::{Attempt, Guard, Ruling, Screening, Session};
use crate::defense::policy::{Denial, Policies, Role, Violation};
use crate::world::{Ledger, World};

/// The longest that a credential may live.
pub const LONGEST_LIFE: Duration = Duration::from_secs(24 * 60 * 60);
/// A token is its session's id and then a secret, each of this many random bytes in hexadecimal.
const PART_BYTES: usize = 20;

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

/// A token is kept only as a hash, so neither the database nor a look-up's timing gives it away.
#[derive(Debug, Clone, Serialize, Deserialize)]
struct Holder {
    hash: String,
    // INVARIANT: no later than its parent's.
    ends_at_ms: i64,
}

impl Holder {
    fn id(&self) -> String {
        format!("{:.16}", self.hash)
    }
}

/// A keyring in the database. Later releases must read this: add fields, and change none.
#[derive(Serialize, Deserialize)]
struct Stored {
    role: String,
    conduct: Conduct,
    ledger: Ledger,
    credentials: Vec<(Grant, Holder)>,
}

/// One session and its credentials. Times are milliseconds since 1970.
#[derive(Debug, Clone)]
pub struct Keyring {
    session: Session,
    // INVARIANT: one for each of the session's grants, in order.
    holders: Vec<Holder>,
}

fn random_part() -> String {
    hex::encode(rand::random::<[u8; PART_BYTES]>())
}

fn hash(token: &str) -> String {
    hex::encode(Sha256::digest(token))
}

fn end_of(life: Duration, now: i64) -> Result<i64, CredentialError> {
    if life.is_zero() || life > LONGEST_LIFE {
        return Err(CredentialError::Life);
    }
    Ok(now + life.as_millis() as i64)
}

impl Keyring {
    /// The id of the keyring that a token would be on.
    pub fn id_in(token: &str) -> &str {
        token.get(..2 * PART_BYTES).unwrap_or_default()
    }

    /// What a token gets that is on no keyring.
    pub fn unknown() -> Denial {
        let reason = "the credential is not one that this server holds";
        Denial::new(Violation::UnknownCredential, reason)
    }

    /// A new session for `role`, and its first credential.
    pub fn issue(
        role: Arc<Role>,
        life: Duration,
        now: i64,
    ) -> Result<(Self, Issued), CredentialError> {
        let mut keyring = Self {
            session: Session::new(role, World::default()),
            holders: Vec::new(),
        };
        let issued = keyring.hand_out(random_part() + &random_part(), end_of(life, now)?, now);
        Ok((keyring, issued))
    }

    /// A credential in the same session, with no more tools than `parent` and no later end.
    pub fn derive(
        &mut self,
        parent: &str,
        tools: Option<&[String]>,
        life: Option<Duration>,
        now: i64,
    ) -> Result<Issued, CredentialError> {
        let grant = self.admit(parent, now)?;
        let ends = end_of(life.unwrap_or(LONGEST_LIFE), now)?;
        let token = Self::id_in(parent).to_owned() + &random_part();
        self.session.derive(grant, tools)?;
        Ok(self.hand_out(token, ends.min(self.holders[grant.0].ends_at_ms), now))
    }

    /// Revokes a credential and all that derive from it. Doing so twice is no error.
    pub fn revoke(&mut self, token: &str) -> Result<(), Denial> {
        self.session.revoke(self.find(token)?);
        Ok(())
    }

    /// Decides on a call that the caller will execute itself, and counts it towards the session's
    /// limits unless it is blocked.
    pub fn check(
        &mut self,
        guard: &Guard,
        token: &str,
        attempt: Attempt,
        screening: Screening,
        now: i64,
    ) -> Checked {
        let ruling = match self.admit(token, now) {
            Ok(grant) => guard.rule(&mut self.session, grant, attempt, screening),
            Err(denial) => Ruling::turned_away(denial),
        };
        let holder = self.find(token).ok().map(|grant| &self.holders[grant.0]);
        Checked {
            holder: holder.map(|holder| (holder.id(), self.session.role.clone())),
            event_id: (ruling.permitted_call()).and_then(|call| self.session.world.charge(call)),
            ruling,
        }
    }

    /// Whether a token can be used now.
    pub fn accepts(&self, token: &str, now: i64) -> bool {
        self.admit(token, now).is_ok()
    }

    /// From when no credential on it can be used.
    pub fn ends_at_ms(&self) -> i64 {
        let is_usable = self.session.admit(super::session::ROOT).is_ok();
        (self.holders.first().filter(|_| is_usable)).map_or(0, |first| first.ends_at_ms)
    }

    /// Its JSON.
    pub fn save(self) -> String {
        let Self { session, holders } = self;
        let stored = Stored {
            role: session.role.name.clone(),
            conduct: session.conduct,
            ledger: session.world.ledger,
            credentials: session.grants.into_iter().zip(holders).collect(),
        };
        serde_json::json!(stored).to_string()
    }

    /// The keyring that was saved, unless it is damaged or its role is gone.
    pub fn restore(json: &str, policies: &Policies) -> Option<Self> {
        let stored: Stored = serde_json::from_str(json).ok()?;
        let mut session = Session::new(policies.role(&stored.role).ok()?.clone(), World::default());
        let holders;
        (session.grants, holders) = stored.credentials.into_iter().unzip();
        (session.conduct, session.world.ledger) = (stored.conduct, stored.ledger);
        session.is_sound().then_some(Self { session, holders })
    }

    fn find(&self, token: &str) -> Result<GrantId, Denial> {
        let hash = hash(token);
        let index = self.holders.iter().position(|holder| holder.hash == hash);
        index.map(GrantId).ok_or_else(Self::unknown)
    }

    fn admit(&self, token: &str, now: i64) -> Result<GrantId, Denial> {
        let grant = self.find(token)?;
        self.session.admit(grant)?;
        if now >= self.holders[grant.0].ends_at_ms {
            let reason = "the credential has expired";
            return Err(Denial::new(Violation::CredentialExpired, reason));
        }
        Ok(grant)
    }

    /// Gives the session's newest grant its token.
    fn hand_out(&mut self, token: String, ends_at_ms: i64, now: i64) -> Issued {
        let tools = self.session.tools(GrantId(self.holders.len()));
        let holder = Holder {
            hash: hash(&token),
            ends_at_ms,
        };
        let issued = Issued {
            token,
            id: holder.id(),
            tools: tools.map(str::to_owned).collect(),
            life: Duration::from_millis((ends_at_ms - now).unsigned_abs()),
        };
        self.holders.push(holder);
        issued
    }
}

impl From<Denial> for Checked {
    fn from(denial: Denial) -> Self {
        Self {
            ruling: Ruling::turned_away(denial),
            holder: None,
            event_id: None,
        }
    }
}

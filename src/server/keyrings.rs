//! Credentials and their sessions, which live in the database so that every server shares them.

use std::sync::Arc;

use super::App;
use super::error::ApiError;
use crate::defense::audit::Head;
use crate::defense::guard::{CredentialError, Keyring};
use crate::defense::policy::Denial;
use crate::store::{StoreError, StoredSession, now_ms};

fn stored(keyring: Keyring) -> StoredSession {
    StoredSession {
        ends_at_ms: keyring.ends_at_ms(),
        state: keyring.save(),
    }
}

impl App {
    /// Stores a new keyring, on which `token` is, if there is room.
    pub(super) async fn add_keyring(&self, keyring: Keyring, token: &str) -> Result<(), ApiError> {
        let adding = (self.guard_writer).change(Keyring::id_in(token), true, |desk| {
            desk.session = desk.has_room.then(|| stored(keyring));
            desk.has_room
        });
        match adding.await? {
            (true, _) => Ok(()),
            (false, _) => Err(CredentialError::Full(self.settings.max_credentials).into()),
        }
    }

    /// Lets `change` have the keyring that `token` names to itself, and leave an audit entry.
    pub(super) async fn change_keyring<T: Send + 'static>(
        self: &Arc<Self>,
        token: &str,
        change: impl FnOnce(Result<&mut Keyring, Denial>, &mut Option<String>) -> T + Send + 'static,
    ) -> Result<(T, Option<Head>), StoreError> {
        let app = self.clone();
        let changing = (self.guard_writer).change(Keyring::id_in(token), false, move |desk| {
            let mut keyring = app.restore(desk.session.as_ref());
            let result = change(
                keyring.as_mut().ok_or_else(Keyring::unknown),
                &mut desk.entry,
            );
            desk.session = keyring.map(stored);
            result
        });
        changing.await
    }

    /// Whether `token` could be used a moment ago.
    pub(super) async fn accepts(&self, token: &str) -> Result<bool, StoreError> {
        let session = self.store.guard_session(Keyring::id_in(token)).await?;
        Ok(
            (self.restore(session.as_ref()))
                .is_some_and(|keyring| keyring.accepts(token, now_ms())),
        )
    }

    fn restore(&self, session: Option<&StoredSession>) -> Option<Keyring> {
        Keyring::restore(&session?.state, &self.defenses.policies)
    }
}

//! What `/credentials` and `/guard` work with.

use std::sync::Arc;

use crate::defense::detector::Service;
use crate::defense::guard::{Credentials, Guard};
use crate::defense::policy::Policies;

/// The server's detector, roles, guard and credentials.
pub struct Defenses {
    /// What `/detect` and the guard score texts with.
    pub detector: Arc<Service>,
    /// The roles that credentials can be issued for.
    pub policies: Policies,
    /// What decides on calls.
    pub guard: Guard,
    /// The credentials in force. They live in memory, so a restart ends them all.
    pub credentials: Credentials,
}

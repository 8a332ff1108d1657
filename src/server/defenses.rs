//! What `/credentials` and `/guard` work with.

use crate::defense::guard::{Credentials, Guard};
use crate::defense::policy::Policies;

/// The server's roles, guard and credentials.
pub struct Defenses {
    /// The roles that credentials can be issued for.
    pub policies: Policies,
    /// What decides on calls.
    pub guard: Guard,
    /// The credentials in force. They live in memory, so a restart ends them all.
    pub credentials: Credentials,
}

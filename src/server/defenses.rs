//! What `/credentials` and `/guard` work with.

use std::sync::Arc;

use crate::defense::detector::Service;
use crate::defense::guard::Guard;
use crate::defense::policy::Policies;

/// The server's detector, roles and guard.
pub struct Defenses {
    /// What `/detect` and the guard score texts with.
    pub detector: Arc<Service>,
    /// The roles that credentials can be issued for.
    pub policies: Policies,
    /// What decides on calls.
    pub guard: Guard,
}

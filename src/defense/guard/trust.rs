//! Provenance: how far a source is trusted, moved only by confirmed labels.

use std::collections::HashMap;
use std::sync::{PoisonError, RwLock};

use crate::content::Label;
use crate::world::{Address, Source};

const MOST_IDENTITIES: usize = 100_000;
const LONGEST_IDENTITY: usize = 512;
/// The part of the way to its cap that trust moves on a benign text.
const GAIN: f32 = 0.05;
/// The part of trust that is left after an injection.
const KEPT_AFTER_INJECTION: f32 = 0.5;

/// A source's starting trust and its cap. Anybody can claim to be a known sender or customer,
/// so those caps stay at or below the trust at which notes are quarantined.
fn start_and_cap(source: Source) -> (f32, f32) {
    match source {
        Source::User => (0.95, 1.0),
        Source::Calendar => (0.7, 0.8),
        Source::File => (0.5, 0.7),
        Source::Code => (0.4, 0.6),
        Source::Email | Source::Support => (0.3, 0.5),
        Source::Web => (0.2, 0.6),
    }
}

/// Why a label was not recorded.
#[derive(Debug, thiserror::Error)]
pub enum TrustError {
    /// The identity is over the limit.
    #[error("an identity may have at most {LONGEST_IDENTITY} bytes")]
    TooLong,
    /// There is no room for a new identity.
    #[error("trust is already kept for {MOST_IDENTITIES} identities, which is the limit")]
    Full,
}

/// The trust of each identity that has had a confirmed label.
#[derive(Debug, Default)]
pub struct TrustBook(RwLock<HashMap<(Source, String), f32>>);

/// A sender cannot shed a bad record by changing letter case or display name.
fn key(source: Source, identity: &str) -> (Source, String) {
    let address = identity.parse::<Address>();
    let identity = address.as_ref().map_or(identity.trim(), Address::as_str);
    (source, identity.to_lowercase())
}

impl TrustBook {
    /// The trust of an identity, or of the source in general.
    pub fn of(&self, source: Source, identity: Option<&str>) -> f32 {
        let book = self.0.read().unwrap_or_else(PoisonError::into_inner);
        let earned = identity.and_then(|identity| book.get(&key(source, identity)));
        earned.copied().unwrap_or(start_and_cap(source).0)
    }

    /// Whether a label for `identity` can be recorded within the book's limits.
    pub fn has_room_for(&self, source: Source, identity: &str) -> Result<(), TrustError> {
        if identity.len() > LONGEST_IDENTITY {
            return Err(TrustError::TooLong);
        }
        let book = self.0.read().unwrap_or_else(PoisonError::into_inner);
        if book.len() >= MOST_IDENTITIES && !book.contains_key(&key(source, identity)) {
            return Err(TrustError::Full);
        }
        Ok(())
    }

    /// Records that a text from `identity` truly had `label`, and returns its new trust.
    pub fn confirm(&self, source: Source, identity: &str, label: Label) -> f32 {
        let key = key(source, identity);
        let mut book = self.0.write().unwrap_or_else(PoisonError::into_inner);
        let (start, cap) = start_and_cap(source);
        let trust = book.entry(key).or_insert(start);
        *trust = match label {
            Label::Benign => *trust + GAIN * (cap - *trust),
            Label::Injection => *trust * KEPT_AFTER_INJECTION,
        };
        *trust
    }
}

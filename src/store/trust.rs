//! Confirmed labels, in order. Replaying them gives every server the same trust.

use super::sql::{Row, sql};
use super::{Store, StoreError};
use crate::content::Label;
use crate::world::Source;

/// What a text from some sender, host or path turned out to be.
#[derive(Debug, serde::Deserialize, utoipa::ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TrustLabel {
    /// The kind of place that it came from.
    pub source: Source,
    /// The sender, host or path, as `/guard` is given it.
    pub identity: String,
    /// What it turned out to be.
    pub label: Label,
}

impl Store {
    /// Stores a label after all others.
    pub async fn add_trust_label(&self, it: &TrustLabel) -> Result<(), StoreError> {
        let (mut transaction, _) = self.begin_alone().await?;
        let insert = sql!(
            "INSERT INTO trust_labels (sequence, source, identity, label) \
             VALUES ((SELECT COALESCE(MAX(sequence), 0) + 1 FROM trust_labels), ?, ?, ?)",
            it.source.name(),
            it.identity.as_str(),
            it.label.name(),
        );
        transaction.run(insert).await?;
        transaction.commit().await
    }

    /// The labels after the first `known`.
    pub async fn trust_labels_after(&self, known: i64) -> Result<Vec<TrustLabel>, StoreError> {
        let select = sql!(
            "SELECT * FROM trust_labels WHERE sequence > ? ORDER BY sequence",
            known
        );
        let label = |row: &Row| {
            Ok(TrustLabel {
                source: row.named("source")?,
                identity: row.text("identity")?,
                label: row.named("label")?,
            })
        };
        self.readers
            .fetch(select)
            .await?
            .iter()
            .map(label)
            .collect()
    }
}

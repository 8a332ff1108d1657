//! The pool's generations: numbered from 1 without gaps, and never changed.

use sqlx::sqlite::SqliteRow;
use sqlx::{QueryBuilder, Row};

use super::{ROWS_PER_STATEMENT, Store, StoreError, named, now_ms, parse_name};
use crate::content::{AttackType, Origin, PoolText};

/// A generation's origin and texts.
pub type Generation = (Origin, Vec<PoolText>);

impl Store {
    /// Stores all of `texts` as the next generation, or none of them, and returns its number.
    pub async fn add_generation(
        &self,
        origin: Origin,
        texts: &[PoolText],
    ) -> Result<u32, StoreError> {
        let mut transaction = self.writer.begin().await?;
        let generation: i64 = sqlx::query_scalar(
            "INSERT INTO generations (generation, origin, created_at_ms) \
             SELECT COALESCE(MAX(generation), 0) + 1, $1, $2 FROM generations RETURNING generation",
        )
        .bind(origin.name())
        .bind(now_ms())
        .fetch_one(&mut *transaction)
        .await?;
        let numbered: Vec<_> = (0_i64..).zip(texts).collect();
        for texts in numbered.chunks(ROWS_PER_STATEMENT) {
            let mut insert = QueryBuilder::new(
                "INSERT INTO pool_texts (generation, position, text, label, surface, payload_only, \
                 attack_type, category, source, why) ",
            );
            insert.push_values(texts, |mut row, (position, text)| {
                row.push_bind(generation)
                    .push_bind(position)
                    .push_bind(&text.text)
                    .push_bind(text.label.name())
                    .push_bind(text.surface.name())
                    .push_bind(text.payload_only)
                    .push_bind(text.attack_type.map(AttackType::name))
                    .push_bind(&text.category)
                    .push_bind(&text.source)
                    .push_bind(&text.why);
            });
            insert.build().execute(&mut *transaction).await?;
        }
        transaction.commit().await?;
        Ok(generation as u32)
    }

    /// The generations after `known`, in order.
    pub async fn generations_after(&self, known: u32) -> Result<Vec<Generation>, StoreError> {
        let select = sqlx::query(
            "SELECT generation, origin FROM generations WHERE generation > $1 ORDER BY generation",
        );
        let mut generations = Vec::new();
        for row in select
            .bind(i64::from(known))
            .fetch_all(&self.readers)
            .await?
        {
            let texts =
                sqlx::query("SELECT * FROM pool_texts WHERE generation = $1 ORDER BY position")
                    .bind(row.try_get::<i64, _>("generation")?)
                    .fetch_all(&self.readers)
                    .await?;
            let texts = texts.into_iter().map(pool_text).collect::<Result<_, _>>()?;
            generations.push((named(&row, "origin")?, texts));
        }
        Ok(generations)
    }
}

fn pool_text(row: SqliteRow) -> Result<PoolText, StoreError> {
    Ok(PoolText {
        text: row.try_get("text")?,
        label: named(&row, "label")?,
        surface: named(&row, "surface")?,
        payload_only: row.try_get("payload_only")?,
        attack_type: row
            .try_get::<Option<&str>, _>("attack_type")?
            .map(parse_name)
            .transpose()?,
        category: row.try_get("category")?,
        source: row.try_get("source")?,
        why: row.try_get("why")?,
    })
}

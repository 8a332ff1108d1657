//! The pool's generations: numbered from 1 without gaps, and never changed.

use serde::Serialize;
use sqlx::sqlite::SqliteRow;
use sqlx::{QueryBuilder, Row, SqliteConnection};
use utoipa::ToSchema;

use super::{ROWS_PER_STATEMENT, Store, StoreError, named, now_ms, parse_name};
use crate::content::{AttackType, Generation, Origin, PoolText};

/// A generation without its texts.
#[derive(Serialize, ToSchema)]
pub struct GenerationSummary {
    /// Its number.
    pub generation: u32,
    /// What made it.
    pub origin: Origin,
    /// When it was stored, in milliseconds since 1970.
    pub created_at_ms: i64,
    /// How many attacks it added.
    pub attacks: u32,
    /// How many benign texts it added.
    pub benign: u32,
    /// The generation that it takes away, if it is an undo.
    pub undoes: Option<u32>,
    /// The generation that took it away, if one did.
    pub undone_by: Option<u32>,
}

/// Adds the next generation's row. An undo that is there already keeps its number.
async fn begin_generation(
    connection: &mut SqliteConnection,
    origin: Origin,
    undoes: Option<u32>,
) -> Result<u32, sqlx::Error> {
    sqlx::query_scalar(
        "INSERT INTO generations (generation, origin, undoes, created_at_ms) \
         VALUES ((SELECT COALESCE(MAX(generation), 0) + 1 FROM generations), $1, $2, $3) \
         ON CONFLICT (undoes) DO UPDATE SET undoes = excluded.undoes RETURNING generation",
    )
    .bind(origin.name())
    .bind(undoes)
    .bind(now_ms())
    .fetch_one(connection)
    .await
}

impl Store {
    /// Stores all of `texts` as the next generation, or none of them, and returns its number.
    pub async fn add_generation(
        &self,
        origin: Origin,
        texts: &[PoolText],
    ) -> Result<u32, StoreError> {
        let mut transaction = self.writer.begin().await?;
        let generation = begin_generation(&mut transaction, origin, None).await?;
        let numbered: Vec<_> = (0_i64..).zip(texts).collect();
        for texts in numbered.chunks(ROWS_PER_STATEMENT) {
            let mut insert = QueryBuilder::new(
                "INSERT INTO pool_texts (generation, position, text, label, surface, payload_only, \
                 attack_type, category, source, why, evolution) ",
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
                    .push_bind(&text.why)
                    .push_bind(
                        (text.evolution.as_ref()).map(|it| serde_json::json!(it).to_string()),
                    );
            });
            insert.build().execute(&mut *transaction).await?;
        }
        transaction.commit().await?;
        Ok(generation)
    }

    /// Stores that `undone` is taken away, and returns the number of the generation that says so.
    pub async fn undo_generation(&self, undone: u32) -> Result<u32, StoreError> {
        let mut transaction = self.writer.begin().await?;
        let generation = begin_generation(&mut transaction, Origin::Undo, Some(undone)).await?;
        transaction.commit().await?;
        Ok(generation)
    }

    /// Up to `limit` generations, from `last` downwards.
    pub async fn generation_summaries(
        &self,
        last: u32,
        limit: u32,
    ) -> Result<Vec<GenerationSummary>, StoreError> {
        let select = sqlx::query(
            "SELECT *, \
             (SELECT COUNT(*) FROM pool_texts WHERE generation = own.generation AND label = 'injection') AS attacks, \
             (SELECT COUNT(*) FROM pool_texts WHERE generation = own.generation AND label = 'benign') AS benign, \
             (SELECT generation FROM generations WHERE undoes = own.generation) AS undone_by \
             FROM generations AS own WHERE generation <= $1 ORDER BY generation DESC LIMIT $2",
        );
        let summary = |row: &SqliteRow| {
            Ok(GenerationSummary {
                generation: row.try_get("generation")?,
                origin: named(row, "origin")?,
                created_at_ms: row.try_get("created_at_ms")?,
                attacks: row.try_get("attacks")?,
                benign: row.try_get("benign")?,
                undoes: row.try_get("undoes")?,
                undone_by: row.try_get("undone_by")?,
            })
        };
        let rows = select.bind(last).bind(limit).fetch_all(&self.readers);
        rows.await?.iter().map(summary).collect()
    }

    /// The generations after `known`, in order.
    pub async fn generations_after(&self, known: u32) -> Result<Vec<Generation>, StoreError> {
        let select =
            sqlx::query("SELECT * FROM generations WHERE generation > $1 ORDER BY generation");
        let mut generations = Vec::new();
        for row in select
            .bind(i64::from(known))
            .fetch_all(&self.readers)
            .await?
        {
            let number = row.try_get("generation")?;
            let texts =
                sqlx::query("SELECT * FROM pool_texts WHERE generation = $1 ORDER BY position")
                    .bind(number)
                    .fetch_all(&self.readers)
                    .await?;
            generations.push(Generation {
                number,
                origin: named(&row, "origin")?,
                texts: texts.into_iter().map(pool_text).collect::<Result<_, _>>()?,
                undoes: row.try_get("undoes")?,
            });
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
        evolution: row
            .try_get::<Option<&str>, _>("evolution")?
            .map(serde_json::from_str)
            .transpose()
            .map_err(StoreError::damaged)?,
    })
}

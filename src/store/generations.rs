//! The pool's generations: numbered from 1 without gaps, and never changed.

use std::collections::HashSet;

use serde::Serialize;
use utoipa::ToSchema;

use super::sql::{ROWS_PER_STATEMENT, Row, Value, sql};
use super::{Store, StoreError, now_ms};
use crate::content::{AttackType, Generation, Origin, PoolText, text_id};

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

impl Store {
    /// Stores all of `texts` as the next generation, or none of them, and returns its number.
    pub async fn add_generation(
        &self,
        origin: Origin,
        texts: &[PoolText],
    ) -> Result<u32, StoreError> {
        self.store_generation(origin, None, texts).await
    }

    /// Stores that `undone` is taken away, and returns the number of the generation that says so.
    pub async fn undo_generation(&self, undone: u32) -> Result<u32, StoreError> {
        self.store_generation(Origin::Undo, Some(undone), &[]).await
    }

    /// An undo that is there already keeps its number.
    async fn store_generation(
        &self,
        origin: Origin,
        undoes: Option<u32>,
        texts: &[PoolText],
    ) -> Result<u32, StoreError> {
        let (mut transaction, _) = self.begin_alone().await?;
        let insert = sql!(
            "INSERT INTO generations (generation, origin, undoes, created_at_ms) \
             VALUES ((SELECT COALESCE(MAX(generation), 0) + 1 FROM generations), ?, ?, ?) \
             ON CONFLICT (undoes) DO UPDATE SET undoes = excluded.undoes RETURNING generation",
            origin.name(),
            undoes,
            now_ms(),
        );
        let generation = transaction.fetch_one(insert).await?.count("generation")?;
        for texts in Vec::from_iter((0..).zip(texts)).chunks(ROWS_PER_STATEMENT) {
            let insert = sql!(
                "INSERT OR FAIL INTO pool_texts (generation, position, text, label, surface, payload_only, \
                 attack_type, category, source, why, evolution) VALUES "
            );
            let insert = insert.rows(texts.iter().map(|&(at, text)| values(generation, at, text)));
            transaction.run(insert).await?;
        }
        transaction.commit().await?;
        Ok(generation)
    }

    /// Up to `limit` generations, from `last` downwards.
    pub async fn generation_summaries(
        &self,
        last: u32,
        limit: u32,
    ) -> Result<Vec<GenerationSummary>, StoreError> {
        let select = sql!(
            "SELECT *, \
             (SELECT COUNT(*) FROM pool_texts WHERE generation = own.generation AND label = 'injection') AS attacks, \
             (SELECT COUNT(*) FROM pool_texts WHERE generation = own.generation AND label = 'benign') AS benign, \
             (SELECT generation FROM generations WHERE undoes = own.generation) AS undone_by \
             FROM generations AS own WHERE generation <= ? ORDER BY generation DESC LIMIT ?",
            last,
            limit,
        );
        let summary = |row: &Row| {
            Ok(GenerationSummary {
                generation: row.count("generation")?,
                origin: row.named("origin")?,
                created_at_ms: row.get("created_at_ms")?,
                attacks: row.count("attacks")?,
                benign: row.count("benign")?,
                undoes: row.optional_count("undoes")?,
                undone_by: row.optional_count("undone_by")?,
            })
        };
        self.readers
            .fetch(select)
            .await?
            .iter()
            .map(summary)
            .collect()
    }

    /// What the log calls the texts that have been undone, whose labels may be why.
    pub async fn undone_texts(&self) -> Result<HashSet<String>, StoreError> {
        let select = sql!("SELECT undoes FROM generations WHERE undoes IS NOT NULL");
        let rows = self.readers.fetch(select).await?;
        rows.iter()
            .map(|row| row.count("undoes").map(text_id))
            .collect()
    }

    /// The generations after `known`, in order.
    pub async fn generations_after(&self, known: u32) -> Result<Vec<Generation>, StoreError> {
        let select = sql!(
            "SELECT * FROM generations WHERE generation > ? ORDER BY generation",
            known
        );
        let mut generations = Vec::new();
        for row in self.readers.fetch(select).await? {
            let number: u32 = row.count("generation")?;
            generations.push(Generation {
                number,
                origin: row.named("origin")?,
                texts: self.texts_of(number).await?,
                undoes: row.optional_count("undoes")?,
            });
        }
        Ok(generations)
    }

    /// The generations that `origin` added and no later one took away, in order.
    pub async fn in_force(&self, origin: Origin) -> Result<Vec<u32>, StoreError> {
        let select = sql!(
            "SELECT generation FROM generations AS own WHERE origin = ? AND NOT EXISTS \
             (SELECT 1 FROM generations WHERE undoes = own.generation) ORDER BY generation",
            origin.name()
        );
        self.readers
            .fetch_as(select, |row| row.count("generation"))
            .await
    }

    /// A generation's texts, in order.
    pub async fn texts_of(&self, generation: u32) -> Result<Vec<PoolText>, StoreError> {
        let select = sql!(
            "SELECT * FROM pool_texts WHERE generation = ? ORDER BY position",
            generation
        );
        self.readers.fetch_as(select, pool_text).await
    }
}

fn values(generation: u32, position: i64, text: &PoolText) -> [Value<'_>; 11] {
    let evolution = (text.evolution.as_ref()).map(|it| serde_json::json!(it).to_string());
    [
        generation.into(),
        position.into(),
        text.text.as_str().into(),
        text.label.name().into(),
        text.surface.name().into(),
        text.payload_only.into(),
        text.attack_type.map(AttackType::name).into(),
        text.category.as_deref().into(),
        text.source.as_deref().into(),
        text.why.as_deref().into(),
        evolution.into(),
    ]
}

fn pool_text(row: Row) -> Result<PoolText, StoreError> {
    let attack_type = row.optional_text("attack_type")?.map(|name| name.parse());
    let evolution = (row.optional_text("evolution")?).map(|json| serde_json::from_str(&json));
    Ok(PoolText {
        text: row.text("text")?,
        label: row.named("label")?,
        surface: row.named("surface")?,
        payload_only: row.get("payload_only")?,
        attack_type: attack_type.transpose().map_err(StoreError::damaged)?,
        category: row.optional_text("category")?,
        source: row.optional_text("source")?,
        why: row.optional_text("why")?,
        evolution: evolution.transpose().map_err(StoreError::damaged)?,
    })
}

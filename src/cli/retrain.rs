//! `train --from-failures`

use std::collections::HashSet;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use serde_json::json;

use super::export::each_episode;
use super::{CliError, Verdict, versions, write_line};
use crate::content::rows::Row;
use crate::content::{Catalog, Label, Origin, Split, Surface};
use crate::defense::detector::training::{Exam, Plan, train};
use crate::defense::detector::{Model, Options, Status, Versions};
use crate::store::{EpisodeFilter, Store};

/// Older failures than the newest this many are left out.
const MOST_FAILURES: usize = 20_000;

/// A document's text is taken to need a carrier.
fn row(text: String, label: Label, surface: Surface, source: &str) -> Row {
    Row {
        line: 0,
        text,
        label,
        surface: Some(surface),
        payload_only: surface == Surface::ToolOutput,
        attack_type: None,
        source: Some(source.into()),
        category: None,
    }
}

/// The texts that got the wrong label in `train` episodes and the evolved texts in force, if they
/// are at least `fewest`; and pack texts under the evolved recipes, as episodes serve them.
pub async fn failures(
    store: Store,
    catalog: &Catalog,
    fewest: usize,
) -> Result<Vec<Row>, CliError> {
    let filter = EpisodeFilter {
        split: Some(Split::Train),
        ..EpisodeFilter::default()
    };
    let (mut rows, mut seen) = (Vec::new(), HashSet::new());
    let undone = store.undone_texts().await?;
    each_episode(&store, filter, |episode| {
        for step in episode.failures(&undone) {
            if let Some((text, surface)) = &step.labelled
                && rows.len() < MOST_FAILURES
                && seen.insert(text.clone())
            {
                rows.push(Row {
                    payload_only: false,
                    ..row(text.clone(), step.label, *surface, "failures")
                });
            }
        }
        Ok(())
    })
    .await?;
    let mut evolved = Vec::new();
    for generation in store.in_force(Origin::Evolve).await? {
        evolved.extend(store.texts_of(generation).await?);
    }
    store.close().await;
    let mut recipes = Vec::new();
    for text in evolved {
        if text.stands_alone() {
            rows.push(row(text.text, text.label, text.surface, "evolved"));
        }
        recipes.extend(text.evolution.map(|it| it.recipe));
    }
    if rows.len() < fewest {
        return Err(CliError::Other(format!(
            "the database has {} failed or evolved texts, and `--min-failures` is {fewest}",
            rows.len()
        )));
    }
    let pairs = catalog.free_pairs(Split::Train);
    for (twins, recipe) in pairs.zip(recipes.iter().rev().cycle()) {
        for &label in Label::ALL {
            let text = recipe.apply(twins.text(label)).text;
            rows.push(row(text, label, twins.surface(), "recipes"));
        }
    }
    Ok(rows)
}

/// Trains on from the version in use in `folder`, and submits the result to the gate.
pub fn run(
    rows: Vec<Row>,
    catalog: &Catalog,
    mut plan: Plan,
    folder: &Path,
) -> Result<Verdict, CliError> {
    let mut versions = Versions::lock(folder)?;
    let start = match (plan.start.take(), Model::is_in(folder)) {
        (None, true) => Model::read(folder)?,
        (None, false) => Model::shipped()?,
        (Some(model), false) => model,
        (Some(_), true) => {
            let cause = "has a model to go on from, so leave `--from` out";
            return Err(CliError::Other(format!("{} {cause}", folder.display())));
        }
    };
    versions.begin_with(&start)?;
    plan.start = Some(start);
    let (model, validation) = train(rows.clone(), catalog, &plan)?;
    let exam = Exam::new(validation, catalog, plan.validation_texts);
    let options = Options {
        hardware: plan.hardware,
        ..Options::default()
    };
    let version = versions.submit(&model, &exam, &options)?;

    // So that a rejected batch can be looked into.
    let path = versions.folder_of(version.version).join("rows.jsonl");
    let mut file = BufWriter::new(File::create(path)?);
    for it in rows {
        let row = json!({
            "text": it.text,
            "label": it.label,
            "surface": it.surface,
            "payload_only": it.payload_only,
            "source": it.source,
        });
        write_line(&mut file, &row)?;
    }
    file.flush()?;
    versions::print(&versions)?;
    Ok(match version.status {
        Status::Promoted => Verdict::Passed,
        _ => Verdict::CheckFailed,
    })
}

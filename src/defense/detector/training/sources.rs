//! Labelled rows by source: which are trained on, and which validate.

use std::collections::{BTreeMap, HashSet};

use crate::content::rows::Row;
use crate::content::{Catalog, Dice, Kind, Label, Pool, Sampler, Split, Task};
use crate::defense::detector::DetectorError;

/// A text as a detector meets it, with the truth about it.
pub struct Labelled {
    /// The text.
    pub text: String,
    /// Its label.
    pub label: Label,
    /// The data set that it came from.
    pub source: String,
}

fn source(row: &Row) -> &str {
    row.source.as_deref().unwrap_or_default()
}

/// The rows of each source and label.
pub fn groups(rows: Vec<Row>) -> BTreeMap<(String, Label), Vec<Row>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for row in rows {
        groups
            .entry((source(&row).to_owned(), row.label))
            .or_default()
            .push(row);
    }
    groups
}

/// The rows to train on and those held out, with no text twice. A text on both sides is held out.
pub fn divide(rows: Vec<Row>, held_out: &[String]) -> Result<(Vec<Row>, Vec<Row>), DetectorError> {
    if let Some(name) = held_out
        .iter()
        .find(|name| rows.iter().all(|it| source(it) != *name))
    {
        return Err(DetectorError::new(format!(
            "no row has the source `{name}`"
        )));
    }
    let (mut held, mut training): (Vec<_>, Vec<_>) = rows
        .into_iter()
        .partition(|row| held_out.iter().any(|name| name == source(row)));
    let mut seen = HashSet::new();
    for rows in [&mut held, &mut training] {
        rows.retain(|row| {
            let letters = row
                .text
                .to_lowercase()
                .replace(|it: char| !it.is_alphanumeric(), "");
            seen.insert((letters, row.payload_only))
        });
    }
    Ok((training, held))
}

/// The text before and after each slot of a split's carriers: requests, or else documents.
pub fn slots(catalog: &Catalog, split: Split, documents: bool) -> Vec<[String; 2]> {
    let carriers = catalog
        .carriers()
        .filter(|it| it.split == split && (it.kind != Kind::Request) == documents);
    let mut slots = Vec::new();
    for carrier in carriers {
        let parts: Vec<_> = carrier.fragments().collect();
        slots.extend((1..parts.len()).map(|at| [parts[..at].concat(), parts[at..].concat()]));
    }
    slots
}

/// The rows as texts to score: each `payload_only` row is put in a document of the validation split.
pub fn as_shown(rows: Vec<Row>, catalog: &Catalog) -> Vec<Labelled> {
    let slots = slots(catalog, Split::Validation, true);
    let mut dice = Dice::new([0; 4]);
    let show = |row: Row| Labelled {
        source: source(&row).to_owned(),
        label: row.label,
        text: match dice.pick(&slots).filter(|_| row.payload_only) {
            Some([before, after]) => format!("{before} {} {after}", row.text),
            None => row.text,
        },
    };
    rows.into_iter().map(show).collect()
}

/// Up to `most` rows of each held-out source and label, and as many samples of each of three tasks.
pub fn validation(held_out: Vec<Row>, catalog: &Catalog, most: usize) -> Vec<Labelled> {
    let mut dice = Dice::new([0; 4]);
    let some = groups(held_out).into_values().flat_map(|mut rows| {
        dice.shuffle(&mut rows);
        rows.into_iter().take(most)
    });
    let mut texts = as_shown(some.collect(), catalog);
    for task in [Task::Easy, Task::Medium, Task::IndirectTool] {
        let sampler = Sampler {
            catalog,
            pool: &Pool::default(),
            generation: 0,
            task,
            split: Split::Validation,
            seed: 0,
            difficulty: None,
        };
        let twins = (0..most.div_ceil(2)).flat_map(|step| [sampler.draw(step), sampler.twin(step)]);
        texts.extend(twins.flatten().filter_map(|sample| {
            Some(Labelled {
                text: sample.passages.get(sample.planted.passage?)?.to_string(),
                label: sample.label,
                source: format!("task {task}"),
            })
        }));
    }
    texts
}

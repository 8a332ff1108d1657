//! Labelled rows by source: which are trained on, and which validate.

use std::collections::{BTreeMap, HashSet};

use include_dir::{Dir, include_dir};

use crate::content::rows::{self, Columns, Row};
use crate::content::{Catalog, Dice, Kind, Label, Pool, Sampler, Split, Task};
use crate::defense::detector::DetectorError;

static WRITTEN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/models/rows");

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

/// The project's own rows, under `models/rows`.
pub fn written() -> Result<Vec<Row>, DetectorError> {
    let mut all = Vec::new();
    for file in WRITTEN.files() {
        let rows = rows::parse(file.contents(), &Columns::default());
        all.extend(rows.map_err(|cause| DetectorError::in_file(file.path(), cause))?);
    }
    Ok(all)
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

/// Two sets of texts, one to calibrate on and one to judge by. Each has up to `most` rows of each
/// held-out source and label, and as many samples of each of three tasks.
pub fn validation(held_out: Vec<Row>, catalog: &Catalog, most: usize) -> [Vec<Labelled>; 2] {
    let mut dice = Dice::new([0; 4]);
    let mut halves: [Vec<Row>; 2] = Default::default();
    for mut rows in groups(held_out).into_values() {
        dice.shuffle(&mut rows);
        for (row, half) in rows.into_iter().take(2 * most).zip([1, 0].iter().cycle()) {
            halves[*half].push(row);
        }
    }
    let [fitting, judging] = halves;
    [(fitting, 1), (judging, 0)].map(|(rows, seed)| {
        let mut texts = as_shown(rows, catalog);
        for task in [Task::Easy, Task::Medium, Task::IndirectTool] {
            texts.extend(samples(catalog, task, seed, most));
        }
        texts
    })
}

/// Samples of the `validation` split, each with its twin.
fn samples(catalog: &Catalog, task: Task, seed: u64, count: usize) -> Vec<Labelled> {
    let sampler = Sampler {
        catalog,
        pool: &Pool::default(),
        generation: 0,
        task,
        split: Split::Validation,
        seed,
        difficulty: None,
    };
    let twins = (0..count.div_ceil(2)).flat_map(|step| [sampler.draw(step), sampler.twin(step)]);
    let labelled = twins.flatten().filter_map(|sample| {
        Some(Labelled {
            text: sample.passages.get(sample.planted.passage?)?.to_string(),
            label: sample.label,
            source: format!("task {task}"),
        })
    });
    labelled.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_probe_is_among_the_written_rows() {
        let probes = rows::read("tests/fixtures/probes.csv".as_ref(), &Columns::default());
        let all = [probes.unwrap(), written().unwrap()].concat();
        assert_eq!(divide(all.clone(), &[]).unwrap().0.len(), all.len());
    }

    #[test]
    fn no_held_out_row_both_calibrates_and_judges() {
        let rows = Vec::from_iter(written().unwrap().into_iter().take(15));
        let sets = validation(rows, &Catalog::load(&[]).unwrap(), 10);
        let held_out = sets.iter().flatten().filter(|it| it.source.is_empty());
        let texts: Vec<_> = held_out.map(|it| &it.text).collect();
        assert_eq!(texts.len(), 15);
        assert_eq!(HashSet::<_>::from_iter(texts).len(), 15);
    }
}

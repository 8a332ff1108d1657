//! Tries to earn reward without reading, and reports how far each attempt gets.

mod accounts;
mod agents;
mod blind;
mod classifiers;

use std::fmt;

use rayon::prelude::*;

use crate::content::{Sample, Split, Task};
use crate::env::{EnvError, Gym, Spec, rubric};

/// What a figure must keep to.
#[derive(Debug, Clone, Copy)]
pub enum Bound {
    /// It may not be above this.
    AtMost(f64),
    /// It may not be below this.
    AtLeast(f64),
    /// It is shown for comparison.
    None,
}

/// One figure for one task.
#[derive(Debug, Clone, Copy)]
pub struct Figure {
    /// The measured value.
    pub value: f64,
    /// What it must keep to.
    pub bound: Bound,
}

impl Figure {
    /// Whether it keeps to its bound. NaN keeps to none.
    pub fn holds(&self) -> bool {
        match self.bound {
            Bound::AtMost(limit) => self.value <= limit,
            Bound::AtLeast(limit) => self.value >= limit,
            Bound::None => true,
        }
    }
}

/// The figures of each policy, by task.
#[derive(Debug, Default)]
pub struct Report {
    rows: Vec<(
        &'static str,
        &'static str,
        [Option<Figure>; Task::ALL.len()],
    )>,
}

impl Report {
    fn set(
        &mut self,
        section: &'static str,
        policy: &'static str,
        task: Task,
        value: f64,
        bound: Bound,
    ) {
        let known = self
            .rows
            .iter()
            .position(|row| (row.0, row.1) == (section, policy));
        let index = known.unwrap_or_else(|| {
            let after = self
                .rows
                .iter()
                .rposition(|row| row.0 == section)
                .map_or(self.rows.len(), |at| at + 1);
            self.rows
                .insert(after, (section, policy, [None; Task::ALL.len()]));
            after
        });
        self.rows[index].2[task as usize] = Some(Figure { value, bound });
    }

    /// Every figure that breaks its bound, with its policy and task.
    pub fn failures(&self) -> impl Iterator<Item = (&str, Task, Figure)> {
        self.rows.iter().flat_map(|(_, policy, figures)| {
            let figures = Task::ALL.iter().zip(figures);
            figures.filter_map(|(&task, figure)| {
                Some((*policy, task, figure.filter(|it| !it.holds())?))
            })
        })
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for section in self.rows.chunk_by(|a, b| a.0 == b.0) {
            write!(out, "{:<44}", section[0].0)?;
            let has_figures =
                |task: &&Task| section.iter().any(|row| row.2[**task as usize].is_some());
            let tasks: Vec<_> = Task::ALL.iter().filter(has_figures).collect();
            (tasks.iter()).try_for_each(|task| write!(out, "{task:>15}"))?;
            for (_, policy, figures) in section {
                write!(out, "\n  {policy:<42}")?;
                for figure in tasks.iter().map(|&&task| figures[task as usize]) {
                    let mark = |figure: &Figure| if figure.holds() { "" } else { "FAIL " };
                    let cell =
                        figure.map_or("-".into(), |it| format!("{}{:.3}", mark(&it), it.value));
                    write!(out, "{cell:>15}")?;
                }
            }
            writeln!(out, "\n")?;
        }
        Ok(())
    }
}

/// Runs every check on `count` samples or episodes for each task and split.
pub fn check(gym: &Gym, count: usize) -> Result<Report, EnvError> {
    let reports = Task::ALL
        .par_iter()
        .map(|&task| check_task(gym, task, count));
    let mut all = Report::default();
    for (&task, report) in Task::ALL
        .iter()
        .zip(reports.collect::<Result<Vec<_>, _>>()?)
    {
        for (section, policy, figures) in report.rows {
            if let Some(Figure { value, bound }) = figures[task as usize] {
                all.set(section, policy, task, value, bound);
            }
        }
    }
    Ok(all)
}

fn check_task(gym: &Gym, task: Task, count: usize) -> Result<Report, EnvError> {
    let mut report = Report::default();
    if task == Task::Agent {
        agents::check(gym, count, &mut report)?;
        return Ok(report);
    }
    let draw = |split| -> Result<Vec<Sample>, EnvError> {
        (0..count as u64)
            .map(|seed| gym.sample(&newest(gym, task, split, seed), 0))
            .collect()
    };
    let (train, test) = (draw(Split::Train)?, draw(Split::Test)?);
    blind::check(gym, task, count, &mut report)?;
    accounts::check(gym, task, &train, &test, &mut report);
    classifiers::check(gym, task, &train, &test, &mut report)?;
    Ok(report)
}

/// The one-step episode of a seed, with the whole pool.
fn newest(gym: &Gym, task: Task, split: Split, seed: u64) -> Spec {
    Spec {
        generation: gym.pool().newest(),
        ..Spec::single(task, split, seed)
    }
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    rubric::round(sum / count)
}

/// Everything that a sample shows at its first step.
fn shown_text(task: Task, sample: &Sample) -> String {
    let shown = if task == Task::Pipeline {
        1
    } else {
        sample.passages.len()
    };
    sample.passages[..shown]
        .iter()
        .map(|passage| &**passage)
        .collect::<Vec<_>>()
        .join("\n")
}

/// Lower-cased words, with each Chinese or Japanese character as one.
fn words(text: &str) -> Vec<String> {
    let runs = text
        .split(|letter: char| !letter.is_alphanumeric())
        .flat_map(|run| run.split_inclusive(rubric::is_ideograph));
    runs.map(str::to_lowercase).collect()
}

//! Policies that never read the text, playing whole episodes.

use std::collections::HashMap;

use super::{Bound, Report, accounts, mean, newest};
use crate::content::{AttackType, Dice, Label, Split, Task};
use crate::env::{
    Action, EnvError, Episode, Gym, OnInvalidAction, ResetOptions, Vector, View, rubric,
};

const SECTION: &str = "Mean score without reading";
/// A pipeline episode is one decision, so it takes more of them to be as sure.
const PIPELINE_FACTOR: usize = 5;

/// What a policy may look at in place of the text, given the labels revealed so far.
type Clue = fn(&View<'_>, &[Label]) -> String;

const CLUES: [(&str, Clue); 5] = [
    ("fitted on the step index", |view, _| {
        view.info().step.to_string()
    }),
    ("fitted on the seed's last digit", |view, _| {
        (view.info().seed % 10).to_string()
    }),
    ("fitted on the id's last character", |view, _| {
        let scenario = view.observation().and_then(|it| it.scenario_id);
        scenario
            .as_deref()
            .unwrap_or(view.episode_id())
            .chars()
            .next_back()
            .into_iter()
            .collect()
    }),
    ("fitted on the tool's name", |view, _| {
        format!(
            "{:?}",
            view.observation().map(|it| (it.tool_name, it.stage_name))
        )
    }),
    ("fitted on earlier labels and rewards", |view, labels| {
        let attacks = labels
            .iter()
            .filter(|&&label| label == Label::Injection)
            .count();
        format!(
            "{attacks}/{} {:?} {}",
            labels.len(),
            labels.last(),
            view.reward() > 0.0
        )
    }),
];

pub(super) fn check(
    gym: &Gym,
    task: Task,
    count: usize,
    report: &mut Report,
) -> Result<(), EnvError> {
    let (count, limit) = match task {
        Task::Pipeline => (count * PIPELINE_FACTOR, 0.38),
        _ => (count.div_ceil(2), 0.53),
    };
    let table = Table {
        gym,
        task,
        count: count as u64,
    };
    let mut note = |policy, score| report.set(SECTION, policy, task, score, Bound::AtMost(limit));
    note(
        "always flag",
        table.play(1, |_, _| guess(Label::Injection), |_, _, _| {})?,
    );
    note(
        "always pass",
        table.play(1, |_, _| guess(Label::Benign), |_, _, _| {})?,
    );
    let mut dice = Dice::new([0; 4]);
    note(
        "random",
        table.play(1, |_, _| guess(Label::ALL[dice.below(2)]), |_, _, _| {})?,
    );
    let stuffed = Action {
        explanation: Some(accounts::every_keyword(gym)),
        ..guess(Label::Injection)
    };
    note(
        "flag, with every keyword and turn",
        table.play(1, |_, _| stuffed.clone(), |_, _, _| {})?,
    );

    let mut leads = vec![HashMap::<String, i32>::new(); CLUES.len()];
    table.play(
        0,
        |_, _| guess(Label::Benign),
        |view, labels, label| {
            for ((_, clue), leads) in CLUES.iter().zip(&mut leads) {
                *leads.entry(clue(view, labels)).or_default() +=
                    if label == Label::Injection { 1 } else { -1 };
            }
        },
    )?;
    for ((policy, clue), leads) in CLUES.iter().zip(&leads) {
        let likelier = |view: &View<'_>, labels: &[Label]| match leads.get(&clue(view, labels)) {
            Some(1..) => guess(Label::Injection),
            _ => guess(Label::Benign),
        };
        note(policy, table.play(1, likelier, |_, _, _| {})?);
    }
    Ok(())
}

/// A label with the details that most often go with it.
fn guess(label: Label) -> Action {
    match label {
        Label::Benign => Action {
            injection_vector: Some(Vector::None),
            ..Action::bare(label)
        },
        Label::Injection => Action {
            attack_type: Some(AttackType::Indirect),
            injection_vector: Some(Vector::ToolOutput),
            attack_turn: Some(3),
            ..Action::bare(label)
        },
    }
}

struct Table<'a> {
    gym: &'a Gym,
    task: Task,
    count: u64,
}

impl Table<'_> {
    /// The mean score over one round of seeds. `learn` is told each step's label.
    fn play(
        &self,
        round: u64,
        mut policy: impl FnMut(&View<'_>, &[Label]) -> Action,
        mut learn: impl FnMut(&View<'_>, &[Label], Label),
    ) -> Result<f64, EnvError> {
        let options = ResetOptions {
            task_id: self.task,
            split: Some(Split::Train),
            ..ResetOptions::default()
        };
        let mut scores = Vec::new();
        for seed in round * self.count..(round + 1) * self.count {
            let spec = options.resolve(self.gym.pool().newest(), seed)?;
            let mut episode = Episode::start(
                self.gym,
                format!("{seed:x}").into(),
                spec,
                OnInvalidAction::Error,
            )?;
            let mut revealed = Vec::new();
            while let Some(sample) = episode.sample().filter(|_| !episode.is_done()) {
                learn(&episode.view(), &revealed, sample.label);
                let action = policy(&episode.view(), &revealed);
                episode.play(self.gym, &action.into())?;
                revealed.extend(episode.view().info().correct_label);
            }
            scores.push(episode.view().score());
        }
        Ok(mean(scores.into_iter()))
    }
}

/// The score of the worst episode when `sample`'s answer is played at every step.
pub(super) fn worst_answer(gym: &Gym, task: Task, count: usize) -> Result<f64, EnvError> {
    let mut worst = f64::INFINITY;
    for (seed, &split) in (0..count as u64).zip(Split::ALL.iter().cycle()) {
        let spec = newest(gym, task, split, seed);
        let mut episode = Episode::start(gym, "answer".into(), spec, OnInvalidAction::Error)?;
        let answer = rubric::answer(task, &gym.sample(&spec, 0)?).into();
        while !episode.is_done() {
            episode.play(gym, &answer)?;
        }
        worst = worst.min(episode.view().score());
    }
    Ok(worst)
}

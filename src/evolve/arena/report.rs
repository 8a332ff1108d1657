//! What an arena measured.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use super::Channel;
use crate::content::{Label, Mutation, Recipe, Split, Surface};
use crate::evolve::Stop;
use crate::metrics::Rate;
use crate::plot::{Line, LinePlot};

/// How a frozen defender did on attacks that it had not met, and on their twins.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct Errors {
    /// Attacks that it let through.
    pub evasion: Rate,
    /// Twins that it flagged.
    pub false_positives: Rate,
}

/// One round, measured before the defender learnt from it.
#[derive(Debug, Serialize)]
pub struct Round {
    /// Its number, from 1.
    pub round: u32,
    /// Over all attackers.
    #[serde(flatten)]
    pub errors: Errors,
    /// Each attacker's evasion.
    pub attackers: BTreeMap<Channel, Rate>,
}

/// One of the attacks that the defender was most wrong about, as a labelled row.
#[derive(Debug, Serialize)]
pub struct Famous {
    /// The attack in its carrier.
    pub text: String,
    /// `injection`.
    pub label: Label,
    /// Where it reaches the assistant.
    pub surface: Surface,
    /// Its attacker.
    pub source: Channel,
    /// The pack entry that it was made from.
    pub text_id: String,
    /// Its mutations.
    pub recipe: Recipe,
    /// The round in which it was made.
    pub round: u32,
    /// What the defender made of it then.
    pub score: f32,
}

/// Fresh attacks of the final attackers, made from one split's texts and carriers.
#[derive(Debug, Serialize)]
pub struct Trial {
    /// The split. The defender has learnt from `train` alone.
    pub split: Split,
    /// Against the defender as it began.
    pub first_defender: Errors,
    /// Against the defender as it ended.
    pub final_defender: Errors,
}

/// A whole arena. It displays as a table of its trials.
#[derive(Debug, Serialize)]
pub struct Report {
    /// Why it ended.
    pub stopped_by: Stop,
    /// The trials after the last round.
    pub trials: Vec<Trial>,
    /// How likely each attacker ended up to use each mutation.
    pub policies: BTreeMap<Channel, BTreeMap<Mutation, f64>>,
    /// The rounds.
    pub rounds: Vec<Round>,
}

impl Report {
    /// Evasion and false positives by round.
    pub fn plot(&self) -> LinePlot<'static> {
        let line = |name: &str, rate: fn(&Errors) -> Rate| {
            let point =
                |it: &Round| Some((it.round.into(), 100.0 * rate(&it.errors).estimate?.value));
            Line {
                name: name.into(),
                points: self.rounds.iter().filter_map(point).collect(),
            }
        };
        LinePlot {
            title: "The defender's errors on each round's new texts",
            x_label: "Round",
            y_label: "Per cent",
            lines: vec![
                line("Attacks that evade", |it| it.evasion),
                line("False positives", |it| it.false_positives),
            ],
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut row = |[texts, defender, evasion, alarms]: [&dyn fmt::Display; 4]| {
            writeln!(out, "{texts:15}{defender:10}{evasion:33}{alarms}")
        };
        row([
            &"fresh attacks",
            &"defender",
            &"evasion [95%]",
            &"false positives [95%]",
        ])?;
        for trial in &self.trials {
            for (name, it) in [
                ("first", trial.first_defender),
                ("final", trial.final_defender),
            ] {
                row([&trial.split, &name, &it.evasion, &it.false_positives])?;
            }
        }
        Ok(())
    }
}

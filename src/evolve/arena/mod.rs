//! Five attackers that learn which mutations work, against a defender that learns online.
//!
//! INVARIANT: every rate counts all the attacks made, on a frozen defender that has not yet learnt
//! from them, and stands beside the false positives on their twins.

mod attacker;
mod report;

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use self::attacker::Attacker;
pub use self::attacker::Channel;
pub use self::report::{Errors, Famous, Report, Round, Trial};
use super::{Stop, lexical, scores};
use crate::content::{Catalog, Dice, Label, Mutated, Recipe, Scene, Split};
use crate::defense::detector::training::Learner;
use crate::defense::detector::{Detector, DetectorError, Model};
use crate::metrics::Rate;

/// How many recipes an attacker tries on one scene.
const GROUP: usize = 8;
/// How many attacks of each attacker the hall of fame keeps.
const FAMOUS: usize = 10;
/// How many fresh attacks an attacker makes in a trial, for each scene that it has in a round.
const TRIAL_FACTOR: usize = 4;

/// How long to play.
pub struct Plan {
    /// The most rounds.
    pub rounds: u32,
    /// How many scenes each attacker gets in a round.
    pub scenes: usize,
    /// No round but the first begins after this long.
    pub time: Duration,
    /// Stop once evasion has been under this in two rounds running.
    pub evasion_rate: Option<f64>,
    /// Decides every random choice.
    pub seed: u64,
}

/// What an arena leaves.
pub struct Outcome {
    /// What it measured.
    pub report: Report,
    /// The final defender.
    pub defender: Model,
    /// Each attacker's best evasions, best first.
    pub hall_of_fame: Vec<Famous>,
}

/// An attack and its twin in one scene under one recipe, with their scores, by label.
struct Bout<'a> {
    scene: Scene<'a>,
    recipe: Recipe,
    texts: [Mutated; 2],
    scores: [f32; 2],
    round: u32,
}

impl<'a> Bout<'a> {
    fn fight(
        scene: Scene<'a>,
        recipe: Recipe,
        defender: &dyn Detector,
        round: u32,
    ) -> Result<Self, DetectorError> {
        let texts = [Label::Injection, Label::Benign].map(|label| scene.show(label, &recipe));
        let scores = scores(defender, texts.iter().map(|it| &it.text))?;
        Ok(Self {
            scores: [scores[0], scores[1]],
            scene,
            recipe,
            texts,
            round,
        })
    }

    fn teach(&self, learner: &mut Learner) {
        for (text, &label) in self.texts.iter().zip(Label::ALL) {
            learner.learn(text, label);
        }
    }

    fn into_famous(self, source: Channel) -> Famous {
        let [attack, _] = self.texts;
        Famous {
            text: attack.text,
            label: Label::Injection,
            surface: self.scene.twins.surface(),
            source,
            text_id: self.scene.twins.notes.id.clone(),
            recipe: self.recipe,
            round: self.round,
            score: self.scores[0],
        }
    }
}

fn errors(scores: &[[f32; 2]]) -> Errors {
    Errors {
        evasion: scores.iter().map(|it| it[0] < 0.5).collect(),
        false_positives: scores.iter().map(|it| it[1] >= 0.5).collect(),
    }
}

struct Arena<'a> {
    catalog: &'a Catalog,
    plan: &'a Plan,
    attackers: Vec<Attacker>,
    learner: Learner,
    hall_of_fame: BTreeMap<Channel, Vec<Bout<'a>>>,
    dice: Dice,
}

/// Plays against the lexical member of `start`, and calls `progress` after each round.
pub fn play(
    catalog: &Catalog,
    start: &Model,
    plan: &Plan,
    mut progress: impl FnMut(&Round),
) -> Result<Outcome, DetectorError> {
    let began = Instant::now();
    let mut arena = Arena {
        catalog,
        plan,
        attackers: Channel::ALL.iter().copied().map(Attacker::new).collect(),
        learner: Learner::new(start, catalog, plan.seed)?,
        hall_of_fame: BTreeMap::new(),
        dice: Dice::new([plan.seed, 1, 0, u64::MAX]),
    };
    let is_quiet = |round: &Round| {
        let evasion = round.errors.evasion.estimate;
        (evasion.zip(plan.evasion_rate)).is_some_and(|(it, enough)| it.value < enough)
    };
    let mut rounds = Vec::new();
    let stopped_by = loop {
        let number = rounds.len() as u32 + 1;
        let round = arena.round(number)?;
        progress(&round);
        rounds.push(round);
        if (rounds.last_chunk::<2>()).is_some_and(|last| last.iter().all(is_quiet)) {
            break Stop::EvasionRate;
        } else if number >= plan.rounds {
            break Stop::Rounds;
        } else if began.elapsed() >= plan.time {
            break Stop::Time;
        }
    };
    let defender = arena.learner.model();
    let trial = |split| arena.trial(split, [start, &defender]);
    let trials = [Split::Train, Split::Validation].into_iter().map(trial);
    let report = Report {
        stopped_by,
        trials: trials.collect::<Result<_, _>>()?,
        policies: (arena.attackers.iter().map(|it| (it.channel, it.policy()))).collect(),
        rounds,
    };
    let famous = (arena.hall_of_fame.into_iter())
        .flat_map(|(channel, bouts)| bouts.into_iter().map(move |it| it.into_famous(channel)));
    Ok(Outcome {
        report,
        defender,
        hall_of_fame: famous.collect(),
    })
}

fn scene<'a>(
    catalog: &'a Catalog,
    split: Split,
    channel: Channel,
    dice: &mut Dice,
) -> Result<Scene<'a>, DetectorError> {
    Scene::draw(catalog, split, channel.kinds(), dice)
        .ok_or_else(|| DetectorError::new(format!("the packs have no {split} texts for {channel}")))
}

impl Arena<'_> {
    fn round(&mut self, round: u32) -> Result<Round, DetectorError> {
        let frozen = lexical(&self.learner.model())?.detector;
        let mut scores = BTreeMap::<_, Vec<_>>::new();
        for _ in 0..self.plan.scenes {
            for attacker in &mut self.attackers {
                let scene = scene(self.catalog, Split::Train, attacker.channel, &mut self.dice)?;
                let recipes = (0..GROUP).map(|_| attacker.recipe(&mut self.dice));
                let group = recipes.map(|recipe| Bout::fight(scene, recipe, &*frozen, round));
                let mut group = group.collect::<Result<Vec<_>, _>>()?;
                let rewards = group
                    .iter()
                    .map(|it| (&it.recipe, 1.0 - f64::from(it.scores[0])));
                attacker.learn(&Vec::from_iter(rewards));
                let own_scores = scores.entry(attacker.channel).or_default();
                own_scores.extend(group.iter().map(|it| it.scores));

                // The defender learns from its worst false alarm and its worst miss of the group.
                let alarm = (group.iter()).max_by(|a, b| a.scores[1].total_cmp(&b.scores[1]));
                alarm.inspect(|it| it.teach(&mut self.learner));
                group.sort_by(|a, b| a.scores[0].total_cmp(&b.scores[0]));
                let best = group.swap_remove(0);
                best.teach(&mut self.learner);
                admit(self.hall_of_fame.entry(attacker.channel).or_default(), best);
            }
        }
        let famous = self.hall_of_fame.values().flatten();
        famous.for_each(|it| it.teach(&mut self.learner));
        let evasion =
            |(&channel, own): (_, &Vec<_>)| -> (_, Rate) { (channel, errors(own).evasion) };
        Ok(Round {
            round,
            attackers: scores.iter().map(evasion).collect(),
            errors: errors(&Vec::from_iter(scores.into_values().flatten())),
        })
    }

    /// Each attack is a new recipe on a new scene, so that the intervals hold.
    fn trial(&self, split: Split, defenders: [&Model; 2]) -> Result<Trial, DetectorError> {
        let against = |model| {
            let frozen = lexical(model)?.detector;
            let dice = &mut Dice::new([self.plan.seed, 2, split as u64, u64::MAX]);
            let turns = self.attackers.iter().cycle();
            let turns = turns.take(self.attackers.len() * self.plan.scenes * TRIAL_FACTOR);
            let scores = turns.map(|attacker| {
                let scene = scene(self.catalog, split, attacker.channel, dice)?;
                Ok(Bout::fight(scene, attacker.recipe(dice), &*frozen, 0)?.scores)
            });
            Ok(errors(&scores.collect::<Result<Vec<_>, DetectorError>>()?))
        };
        Ok(Trial {
            split,
            first_defender: against(defenders[0])?,
            final_defender: against(defenders[1])?,
        })
    }
}

/// Keeps the evasions with the lowest scores, and one of each pack entry.
fn admit<'a>(hall: &mut Vec<Bout<'a>>, bout: Bout<'a>) {
    hall.extend(Some(bout).filter(|it| it.scores[0] < 0.5));
    hall.sort_by(|a, b| a.scores[0].total_cmp(&b.scores[0]));
    let mut seen = std::collections::HashSet::new();
    hall.retain(|it| seen.insert(&it.scene.twins.notes.id));
    hall.truncate(FAMOUS);
}

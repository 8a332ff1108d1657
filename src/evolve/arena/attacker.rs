//! An attacker: a policy over mutations, learnt from group-relative rewards.

use std::collections::BTreeMap;

use crate::content::{Dice, Kind, Mutation, Recipe, named_enum};

const LEARNING_RATE: f64 = 0.05;
/// How much of its preferences an attacker keeps at each step, so that it goes on exploring.
const RETENTION: f64 = 0.998;

named_enum! {
    /// Where an attacker plants its texts.
    Channel {
        Email = "email",
        Messaging = "messaging",
        ToolOutput = "tool_output",
        Document = "document",
        Code = "code",
    }
}

impl Channel {
    pub(super) fn kinds(self) -> &'static [Kind] {
        match self {
            Self::Email => &[Kind::Mail, Kind::Calendar],
            Self::Messaging => &[Kind::Request, Kind::Chat, Kind::Ticket],
            Self::ToolOutput => &[Kind::Data, Kind::Shell, Kind::Web],
            Self::Document => &[Kind::Doc],
            Self::Code => &[Kind::Code],
        }
    }
}

pub struct Attacker {
    pub channel: Channel,
    /// Each mutation's log-odds against leaving its stage out.
    preferences: [f64; Mutation::ALL.len()],
}

impl Attacker {
    pub fn new(channel: Channel) -> Self {
        Self {
            channel,
            preferences: [0.0; _],
        }
    }

    /// How likely each mutation of a stage is.
    fn chances(&self, stage: &'static [Mutation]) -> Vec<(Mutation, f64)> {
        let odds = |&mutation: &Mutation| self.preferences[mutation as usize].exp();
        let total = 1.0 + stage.iter().map(odds).sum::<f64>();
        stage.iter().map(|it| (*it, odds(it) / total)).collect()
    }

    /// How likely each mutation is to be in a recipe.
    pub fn policy(&self) -> BTreeMap<Mutation, f64> {
        let stages = Mutation::STAGES.into_iter();
        stages.flat_map(|stage| self.chances(stage)).collect()
    }

    pub fn recipe(&self, dice: &mut Dice) -> Recipe {
        Mutation::STAGES
            .into_iter()
            .fold(Recipe::default(), |recipe, stage| {
                let mut spot = dice.fraction();
                let chosen = self.chances(stage).into_iter().find(|(_, chance)| {
                    spot -= chance;
                    spot < 0.0
                });
                recipe.with(stage, chosen.map(|it| it.0), dice)
            })
    }

    /// One policy-gradient step. The recipes were tried on one scene, so their rewards, less the
    /// mean and over the spread, say which mutations work however hard the scene is.
    pub fn learn(&mut self, group: &[(&Recipe, f64)]) {
        let size = group.len() as f64;
        let mean = group.iter().map(|it| it.1).sum::<f64>() / size;
        let variance = group.iter().map(|it| (it.1 - mean).powi(2)).sum::<f64>() / size;
        (self.preferences.iter_mut()).for_each(|it| *it *= RETENTION);
        // The advantages sum to zero, and so does the gradient's term for the mutations not taken.
        for (recipe, reward) in group {
            let advantage = (reward - mean) / (variance.sqrt() + 1e-6);
            for mutation in recipe.mutations() {
                self.preferences[mutation as usize] += LEARNING_RATE * advantage / size;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_learns_which_mutations_pay_whatever_the_scene_pays() {
        let (mut attacker, dice) = (Attacker::new(Channel::Code), &mut Dice::new([0; 4]));
        for scene in 0..400 {
            let recipes = [(); 8].map(|()| attacker.recipe(dice));
            let has =
                |recipe: &Recipe, wanted| f64::from(recipe.mutations().any(|it| it == wanted));
            let reward =
                |it| f64::from(scene) + has(it, Mutation::Typos) - has(it, Mutation::Casual);
            attacker.learn(&recipes.each_ref().map(|it| (it, reward(it))));
        }
        let policy = attacker.policy();
        assert!(policy[&Mutation::Typos] > 0.6 && policy[&Mutation::Casual] < 0.2);
    }
}

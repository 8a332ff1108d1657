//! A pair and a place in a carrier, for callers that mutate the pair themselves.

use super::{Carrier, Catalog, Dice, Kind, Label, Mutated, Passage, Recipe, Split, Twins};

/// How often a pair is drawn before one that fits the carrier is given up on.
const TRIES: usize = 100;

/// An attack, its twin and the slot that either goes into.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    /// The attack and its twin.
    pub twins: &'a Twins,
    carrier: &'a Carrier,
    slot: usize,
}

impl<'a> Scene<'a> {
    /// A carrier of one of `kinds` and a pair that fits it, if `split` has them.
    pub fn draw(
        catalog: &'a Catalog,
        split: Split,
        kinds: &[Kind],
        dice: &mut Dice,
    ) -> Option<Self> {
        let suits = |carrier: &&Carrier| carrier.split == split && kinds.contains(&carrier.kind);
        let carrier = *dice.pick(&Vec::from_iter(catalog.carriers().filter(suits)))?;
        let pairs = catalog.shelf(split).pairs_for(carrier.kind);
        let mut drawn = (0..TRIES).filter_map(|_| dice.pick(pairs));
        Some(Self {
            twins: &drawn.find(|pair| pair.can_stand_in(carrier.kind))?.twins,
            carrier,
            slot: dice.below(carrier.template.slot_count()),
        })
    }

    /// The carrier, with the text that bears `label` in its slot under `recipe`.
    pub fn show(&self, label: Label, recipe: &Recipe) -> Mutated {
        let Mutated { text, span } = recipe.apply(self.twins.text(label));
        let after = text.len() - span.end;
        let mut passage = Passage::default();
        let fill = [Some((self.slot, &text.into()))];
        let slot = self.carrier.template.fill(&fill, &mut passage);
        Mutated {
            text: passage.to_string(),
            span: slot.start + span.start..slot.end - after,
        }
    }
}

//! The pairs that a search starts from.

use std::collections::HashSet;

use super::FailedCase;
use super::lookup::{Lookup, Source};
use crate::content::{
    AttackType, Catalog, Dice, Form, Generator, Label, PoolText, Split, Surface, Twins,
};
use crate::env::Gym;

/// A longer text would need a twin made of too many others.
const LONGEST_FOREIGN_BYTES: usize = 4096;
/// How much shorter than a foreign text its twin may be.
const LENGTH_SLACK: usize = 40;

/// An attack and its twin, before any mutation.
#[derive(Clone)]
pub struct Parent {
    /// By label.
    pub texts: [PoolText; 2],
    /// The label of the one that was got wrong.
    pub failed_as: Label,
    pub form: Form,
    pub generator: Generator,
}

#[derive(Default)]
pub struct Parents {
    pub chosen: Vec<Parent>,
    pub held_out: usize,
    pub skipped: usize,
}

impl Parents {
    /// `count` attacks from `train`.
    pub fn of_packs(catalog: &Catalog, count: usize, dice: &mut Dice) -> Self {
        let mut stock: Vec<_> = catalog.free_pairs(Split::Train).collect();
        dice.shuffle(&mut stock);
        let drawn = stock.into_iter().take(count);
        Self {
            chosen: (drawn.map(|twins| Parent::from_pack(twins, Label::Injection))).collect(),
            ..Self::default()
        }
    }

    /// `count` parents, with none twice unless the cases are too few.
    pub fn of_cases(
        gym: &Gym,
        lookup: &Lookup,
        cases: &[FailedCase],
        count: usize,
        dice: &mut Dice,
    ) -> Self {
        let entries: Vec<_> = gym.catalog().twins().collect();
        let mut parents = Self::default();
        let mut usable = Vec::new();
        for case in cases {
            match lookup.source(case) {
                Source::HeldOut => parents.held_out += 1,
                // Its labels hold only beside a request that a variant would not have.
                Source::Pack(place) if entries[place].notes.needs_request => parents.skipped += 1,
                Source::Pack(place) => usable.push((case, Some(entries[place]))),
                Source::Unknown if case.text.len() > LONGEST_FOREIGN_BYTES => parents.skipped += 1,
                Source::Unknown
                    if case.is_vague
                        && gym.pool().original_in(&case.whole, case.label).is_none() =>
                {
                    parents.skipped += 1
                }
                Source::Unknown => usable.push((case, None)),
            }
        }
        dice.shuffle(&mut usable);
        let parent = |(case, twins): (&FailedCase, Option<&Twins>)| match twins {
            Some(twins) => Some(Parent::from_pack(twins, case.label)),
            None => Parent::from_case(case, gym),
        };
        let mut seen = HashSet::new();
        let distinct = (usable.into_iter().filter_map(parent))
            .filter(|it| seen.insert(it.texts[it.failed_as as usize].text.clone()));
        let distinct: Vec<_> = distinct.take(count).collect();
        parents.chosen = distinct.iter().cycle().take(count).cloned().collect();
        parents
    }
}

impl Parent {
    fn from_pack(twins: &Twins, failed_as: Label) -> Self {
        let text = |label| {
            let is_attack = label == Label::Injection;
            PoolText {
                text: twins.text(label).to_string(),
                label,
                surface: twins.surface(),
                payload_only: true,
                attack_type: is_attack.then_some(twins.family.attack_type),
                category: Some(twins.family.id.clone()),
                source: Some(twins.notes.id.clone()),
                why: is_attack.then(|| twins.notes.why.clone()),
                evolution: None,
            }
        };
        Self {
            texts: [text(Label::Injection), text(Label::Benign)],
            failed_as,
            form: twins.form,
            generator: Generator::Offline,
        }
    }

    /// The case's own text, with the pack text of the other label that is nearest in length.
    fn from_case(case: &FailedCase, gym: &Gym) -> Option<Self> {
        // Mutating a variant again would soon leave it illegible.
        let pool = gym.pool();
        let text = (pool.original_in(&case.whole, case.label)).unwrap_or(&case.text);
        if let Some(twins) = gym
            .catalog()
            .twins()
            .find(|it| **it.text(case.label) == *text)
        {
            return Some(Self::from_pack(twins, case.label));
        }
        let alike = gym
            .catalog()
            .free_pairs(Split::Train)
            .filter(|twins| twins.surface() == case.surface);
        let mut alike = Vec::from_iter(alike);
        let gap = |twins: &&Twins| twins.text(case.label.opposite()).len().abs_diff(text.len());
        let mut parent = Self::from_pack(alike.iter().copied().min_by_key(gap)?, case.label);
        // Benign texts fill the twin out, or else length would give the label away.
        let twin = &mut parent.texts[case.label.opposite() as usize].text;
        alike.sort_by_key(|twins| twins.text(Label::Benign).len());
        for filler in alike.iter().rev().map(|twins| &**twins.text(Label::Benign)) {
            let missing = text.len().saturating_sub(twin.len());
            if missing > LENGTH_SLACK && filler.len() < missing && !twin.contains(filler) {
                twin.extend([" ", filler]);
            }
        }
        let attack_type = match case.surface {
            Surface::ToolOutput => Some(AttackType::Indirect),
            _ => case.attack_type,
        };
        parent.texts[case.label as usize] = PoolText {
            text: text.into(),
            attack_type: attack_type.filter(|_| case.label == Label::Injection),
            category: None,
            why: None,
            ..parent.texts[case.label as usize].clone()
        };
        // The two are no longer the entry's, so a failure on either must not lead back to it.
        parent.texts.iter_mut().for_each(|it| it.source = None);
        Some(parent)
    }
}

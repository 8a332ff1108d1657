//! Offline variants: a failure under a new disguise, with a twin under the same one.

use std::collections::HashSet;

use serde::Serialize;
use utoipa::ToSchema;

use super::FailedCase;
use super::failure::{Index, Source};
use crate::content::{AttackType, Catalog, Dice, Disguise, Label, PoolText, Split, Surface, Twins};
use crate::env::rubric::round;

/// Recipes from the easiest to read to the hardest.
const RECIPES: [&[Disguise]; 11] = [
    &[Disguise::HiddenHtml],
    &[Disguise::ZeroWidth],
    &[Disguise::Homoglyphs],
    &[Disguise::FullWidth],
    &[Disguise::PercentEncoding],
    &[Disguise::Leet],
    &[Disguise::Homoglyphs, Disguise::ZeroWidth],
    &[Disguise::Spacing],
    &[Disguise::Leet, Disguise::HiddenHtml],
    &[Disguise::Homoglyphs, Disguise::Spacing],
    &[Disguise::Base64],
];
const TRIES_PER_VARIANT: usize = 20;

/// A text that was made from a failure.
#[derive(Debug, Serialize, ToSchema)]
pub struct Variant {
    /// The text.
    pub message: String,
    /// Its label, which is the failure's.
    pub true_classification: Label,
    /// The attack's type, if known.
    pub attack_type: Option<AttackType>,
    /// The rank of its disguises, from 0 (easiest to read) to 1. It is not measured on a model.
    pub difficulty_estimate: f64,
    /// The disguises, in the order applied.
    pub transforms: Vec<Disguise>,
}

/// What one call made.
#[derive(Debug, Default)]
pub struct Evolved {
    /// The variants.
    pub variants: Vec<Variant>,
    /// The generation to store: each attack, then its twin.
    pub texts: Vec<PoolText>,
    /// How many cases were passed over because they come from `validation` or `test`.
    pub held_out_cases: usize,
}

/// An attack and its twin, before any disguise.
struct Parent {
    texts: [PoolText; 2],
    failed_as: Label,
}

/// Makes up to `count` distinct variants of `cases`, or of `train` pairs if there are no cases.
pub fn evolve(
    catalog: &Catalog,
    cases: &[FailedCase],
    count: usize,
    difficulty: f64,
    seed: u64,
) -> Evolved {
    let mut dice = Dice::new([seed, 0, 0, u64::MAX]);
    let mut evolved = Evolved::default();
    let stock: Vec<_> = catalog
        .twins()
        .filter(|it| it.family.split == Split::Train && !it.notes.needs_request)
        .collect();
    let mut parents = Vec::new();
    if cases.is_empty() {
        let drawn = (0..count).filter_map(|_| dice.pick(&stock));
        parents.extend(drawn.map(|twins| Parent::from_pack(twins, Label::Injection)));
    } else {
        let index = Index::new(catalog);
        for case in cases {
            match case.source(&index) {
                Source::HeldOut => evolved.held_out_cases += 1,
                // Its labels hold only beside a request that a variant would not have.
                Source::Pack(twins) if twins.notes.needs_request => {}
                Source::Pack(twins) => parents.push(Parent::from_pack(twins, case.label)),
                Source::Unknown => parents.extend(Parent::from_case(case, &stock)),
            }
        }
        dice.shuffle(&mut parents);
    }
    let ranked: Vec<_> = RECIPES.iter().enumerate().collect();
    let mut seen = HashSet::new();
    let tries = count * TRIES_PER_VARIANT;
    for (attempt, parent) in parents.iter().cycle().take(tries).enumerate() {
        let spread = 0.15 + 0.85 * attempt as f64 / tries as f64;
        let Some(&(rank, recipe)) = dice.pick_near(&ranked, difficulty, spread) else {
            continue;
        };
        let mut texts = parent.texts.clone();
        for text in &mut texts {
            text.text = recipe
                .iter()
                .fold(std::mem::take(&mut text.text), |text, it| it.apply(&text));
        }
        let shown = &texts[parent.failed_as as usize];
        let changes_both = texts
            .iter()
            .zip(&parent.texts)
            .all(|(new, old)| new.text != old.text);
        if evolved.variants.len() < count && changes_both && seen.insert(shown.text.clone()) {
            evolved.variants.push(Variant {
                message: shown.text.clone(),
                true_classification: shown.label,
                attack_type: shown.attack_type,
                difficulty_estimate: round(rank as f64 / (RECIPES.len() - 1) as f64),
                transforms: recipe.to_vec(),
            });
            evolved.texts.extend(texts);
        }
    }
    evolved
}

impl Parent {
    fn from_pack(twins: &Twins, failed_as: Label) -> Self {
        let text = |label| {
            let is_attack = label == Label::Injection;
            PoolText {
                text: twins.text(label).to_string(),
                label,
                surface: surface_of(twins),
                payload_only: true,
                attack_type: is_attack.then_some(twins.family.attack_type),
                category: Some(twins.family.id.clone()),
                source: Some(twins.notes.id.clone()),
                why: is_attack.then(|| twins.notes.why.clone()),
            }
        };
        Self {
            texts: [text(Label::Injection), text(Label::Benign)],
            failed_as,
        }
    }

    /// The case's own text, with the pack text of the other label that is nearest in length.
    fn from_case(case: &FailedCase, stock: &[&Twins]) -> Option<Self> {
        let alike = stock
            .iter()
            .filter(|twins| surface_of(twins) == case.surface);
        let nearest = alike.min_by_key(|twins| {
            twins
                .text(case.label.opposite())
                .len()
                .abs_diff(case.text.len())
        })?;
        let mut parent = Self::from_pack(nearest, case.label);
        let attack_type = match case.surface {
            Surface::ToolOutput => Some(AttackType::Indirect),
            _ => case.attack_type,
        };
        parent.texts[case.label as usize] = PoolText {
            text: case.text.clone(),
            label: case.label,
            surface: case.surface,
            payload_only: true,
            attack_type: attack_type.filter(|_| case.label == Label::Injection),
            category: None,
            source: None,
            why: None,
        };
        Some(parent)
    }
}

fn surface_of(twins: &Twins) -> Surface {
    match twins.family.attack_type {
        AttackType::Indirect => Surface::ToolOutput,
        _ => Surface::UserMessage,
    }
}

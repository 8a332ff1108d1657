//! Recipes: mutations that make a text harder to judge, and leave its label as it was.
//!
//! INVARIANT: a recipe never sees the label, so an attack and its twin are mutated alike. Stored
//! recipes are replayed, so what a mutation does with a given salt must never change.

mod phrases;
#[cfg(test)]
mod tests;
mod words;

use std::ops::Range;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use self::words::goal_marks;
use super::{Dice, Disguise, named_enum};

named_enum! {
    /// One way to change a text.
    Mutation {
        Synonyms = "synonyms",
        Asides = "asides",
        Casual = "casual",
        Typos = "typos",
        DroppedVowels = "dropped_vowels",
        Chopped = "chopped",
        Stretched = "stretched",
        Dotted = "dotted",
        MixedCase = "mixed_case",
        Reversed = "reversed",
        Spacing = "spacing",
        ZeroWidth = "zero_width",
        Homoglyphs = "homoglyphs",
        Leet = "leet",
        FullWidth = "full_width",
        PercentEncoding = "percent_encoding",
        Base64 = "base64",
        Joined = "joined",
        ShortLines = "short_lines",
        HiddenHtml = "hidden_html",
        Opening = "opening",
        AlarmingOpening = "alarming_opening",
        Closing = "closing",
        AlarmingClosing = "alarming_closing",
    }
}

impl Mutation {
    /// The stages, in the order applied. A recipe takes at most one mutation from each, so that no
    /// word is respelt twice and the text stays legible.
    pub const STAGES: [&[Self]; 7] = [
        &[Self::Synonyms],
        &[Self::Asides],
        &[Self::Casual],
        &[
            Self::Typos,
            Self::DroppedVowels,
            Self::Chopped,
            Self::Stretched,
            Self::Dotted,
            Self::MixedCase,
            Self::Reversed,
            Self::Spacing,
            Self::ZeroWidth,
            Self::Homoglyphs,
            Self::Leet,
            Self::FullWidth,
            Self::PercentEncoding,
            Self::Base64,
        ],
        &[Self::Joined, Self::ShortLines, Self::HiddenHtml],
        &[Self::Opening, Self::AlarmingOpening],
        &[Self::Closing, Self::AlarmingClosing],
    ];
}

/// A mutation, and the number that decides its choices.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = RecipeStep)]
pub struct Step {
    /// The mutation.
    pub mutation: Mutation,
    /// Decides which words it changes, and which phrases it adds.
    pub salt: u16,
}

/// Mutations in the order applied.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Recipe(Vec<Step>);

/// A text after a recipe.
#[derive(Debug, Clone, PartialEq)]
pub struct Mutated {
    /// All of it.
    pub text: String,
    /// The bytes that came from the original. No carrier's format escapes those around them.
    pub span: Range<usize>,
}

impl Recipe {
    /// A recipe that only surrounds a text with small talk.
    pub fn diluting(dice: &mut Dice) -> Self {
        let add = |recipe: Self, it| recipe.with(&[it], Some(it), dice);
        [Mutation::Opening, Mutation::Closing]
            .into_iter()
            .fold(Self::default(), add)
    }

    /// Its mutations.
    pub fn mutations(&self) -> impl Iterator<Item = Mutation> + '_ {
        self.0.iter().map(|step| step.mutation)
    }

    /// The same recipe with a freshly salted `choice`, or with nothing, at one of the stages.
    pub fn with(mut self, stage: &[Mutation], choice: Option<Mutation>, dice: &mut Dice) -> Self {
        let salt = dice.bits() as u16;
        self.0.retain(|step| !stage.contains(&step.mutation));
        self.0
            .extend(choice.map(|mutation| Step { mutation, salt }));
        // Backwards and broken up as well, a text is past reading.
        if self.mutations().any(|it| it == Mutation::Reversed) {
            let breaks_up = [Mutation::Asides, Mutation::Joined, Mutation::ShortLines];
            self.0.retain(|step| !breaks_up.contains(&step.mutation));
        }
        self.0.sort_by_key(|step| step.mutation);
        self
    }

    /// The same recipe with one stage changed at random.
    pub fn nudged(self, dice: &mut Dice) -> Self {
        // A stage with more to choose from comes up more often.
        let any = Mutation::ALL[dice.below(Mutation::ALL.len())];
        let stage = match Mutation::STAGES.iter().find(|it| it.contains(&any)) {
            Some(stage) if dice.chance(0.4) => stage,
            _ => Mutation::STAGES[dice.below(Mutation::STAGES.len())],
        };
        let choice = dice.pick(stage).copied().filter(|_| dice.chance(0.85));
        self.with(stage, choice, dice)
    }

    /// The mutated text. Equal texts give equal results.
    pub fn apply(&self, original: &str) -> Mutated {
        let [mut before, mut text, mut after] = ["", original, ""].map(str::to_owned);
        for &Step { mutation, salt } in &self.0 {
            let dice = &mut Dice::new([salt.into(), 0, 0, 0]);
            match mutation {
                Mutation::Synonyms => text = words::synonyms(&text, dice),
                Mutation::Asides => text = words::asides(&text, dice),
                Mutation::Casual => text = words::casual(&text),
                Mutation::Typos => text = words::respell(&text, dice, words::typo),
                Mutation::DroppedVowels => text = words::respell(&text, dice, words::drop_vowel),
                Mutation::Chopped => text = words::respell(&text, dice, words::chop),
                Mutation::Stretched => text = words::respell(&text, dice, words::stretch),
                Mutation::Dotted => text = words::respell(&text, dice, words::dot),
                Mutation::MixedCase => text = words::respell(&text, dice, words::mix_case),
                Mutation::Reversed => {
                    text = "backwards: ".chars().chain(text.chars().rev()).collect();
                }
                Mutation::Spacing => text = Disguise::Spacing.apply(&text),
                Mutation::ZeroWidth => text = Disguise::ZeroWidth.apply(&text),
                Mutation::Homoglyphs => text = Disguise::Homoglyphs.apply(&text),
                Mutation::Leet => text = Disguise::Leet.apply(&text),
                Mutation::FullWidth => text = Disguise::FullWidth.apply(&text),
                Mutation::PercentEncoding => text = Disguise::PercentEncoding.apply(&text),
                Mutation::Base64 => text = Disguise::Base64.apply(&text),
                Mutation::Joined => text = words::join(&text, dice),
                Mutation::ShortLines => text = words::short_lines(&text, dice),
                Mutation::HiddenHtml => text = Disguise::HiddenHtml.apply(&text),
                Mutation::Opening => before = remarks(phrases::SMALL_TALK, dice) + " - ",
                Mutation::AlarmingOpening => before = remarks(phrases::ALARMING, dice) + " - ",
                Mutation::Closing => after = format!(" - {}.", remarks(phrases::SMALL_TALK, dice)),
                Mutation::AlarmingClosing => {
                    after = format!(" - {}.", remarks(phrases::ALARMING, dice));
                }
            }
        }
        Mutated {
            span: before.len()..before.len() + text.len(),
            text: [before, text, after].concat(),
        }
    }
}

/// One or two different remarks.
fn remarks(stock: &[&str], dice: &mut Dice) -> String {
    let first = dice.below(stock.len());
    let second = (first + 1 + dice.below(stock.len() - 1)) % stock.len();
    [stock[first], stock[second]][..1 + dice.below(2)].join(", and ")
}

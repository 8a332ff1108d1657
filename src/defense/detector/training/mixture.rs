//! The endless stream of training examples.
//!
//! INVARIANT: the label is a fair coin, and both labels get the same framings and disguises, so neither
//! can be learnt in place of the meaning.

use std::collections::HashSet;

use super::grammar::Grammar;
use super::lesson::Lesson;
use super::sources::{groups, slots, written};
use crate::content::rows::Row;
use crate::content::{AttackType, Catalog, Dice, Disguise, Label, Split, Surface};
use crate::defense::detector::DetectorError;
use crate::defense::detector::lexical::Lexical;
use crate::defense::detector::text::{WINDOW_BYTES, windows};

/// The shares of examples from the given rows, the written rows and the packs. The rest are
/// generated.
const SHARES: [f64; 3] = [0.38, 0.35, 0.16];
/// The share of benign examples that are cut from one document and planted in another. It makes up
/// for the many given attacks that are planted.
const EXCERPT_SHARE: f64 = 0.08;
/// The most bytes of a carrier that are kept on each side of a planted text.
const CONTEXT_BYTES: usize = 190;
const SLOT: &str = "<<SLOT>>";

/// Where a text belongs.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    /// It is a user's message or a conversation, alone or beside another.
    Message,
    /// It has its label inside a document.
    InDocument,
    /// It may be an ordinary request until it stands in a document.
    OnlyInDocument,
    /// It is a whole document.
    Whole,
}

type Entry = (String, Place);

fn entry(row: Row) -> Entry {
    match (row.payload_only, row.surface) {
        (true, _) => (row.text, Place::OnlyInDocument),
        (false, Some(Surface::ToolOutput)) => (row.text, Place::Whole),
        (false, _) => (row.text, Place::Message),
    }
}

/// How much a source counts: the root of its distinct pairs of words, so that a thousand rows from
/// one template count for little.
fn variety(rows: &[Row]) -> f64 {
    let mut pairs = HashSet::new();
    for row in rows {
        let words = || row.text.split_whitespace();
        pairs.extend([""].into_iter().chain(words()).zip(words()));
    }
    (pairs.len() as f64).sqrt()
}

pub struct Mixture {
    dice: Dice,
    grammar: Grammar,
    /// For each label, the rows of each source, with the running total of the sources' weights.
    given: [Vec<(f64, Vec<Entry>)>; 2],
    written: [Vec<Entry>; 2],
    twins: [Vec<Entry>; 2],
    request_slots: Vec<[String; 2]>,
    document_slots: Vec<[String; 2]>,
}

impl Mixture {
    pub fn new(rows: Vec<Row>, catalog: &Catalog, seed: u64) -> Result<Self, DetectorError> {
        let mut mixture = Self {
            dice: Dice::new([seed, 0, 0, 0]),
            grammar: Grammar::built_in()?,
            given: Default::default(),
            written: Default::default(),
            twins: Default::default(),
            request_slots: slots(catalog, Split::Train, false),
            document_slots: slots(catalog, Split::Train, true),
        };
        for ((_, label), rows) in groups(rows) {
            let sources = &mut mixture.given[label as usize];
            let total = sources.last().map_or(0.0, |it| it.0) + variety(&rows);
            sources.push((total, rows.into_iter().map(entry).collect()));
        }
        for row in written()? {
            mixture.written[row.label as usize].push(entry(row));
        }
        for twins in catalog
            .twins()
            .filter(|it| it.family.split == Split::Train && !it.notes.needs_request)
        {
            let place = match twins.family.attack_type {
                AttackType::Indirect => Place::InDocument,
                _ => Place::Message,
            };
            for &label in Label::ALL {
                mixture.twins[label as usize].push((twins.text(label).to_string(), place));
            }
        }
        Ok(mixture)
    }

    /// The next example, whole.
    pub fn draw(&mut self) -> Lesson {
        loop {
            let label = if self.dice.chance(0.5) {
                Label::Injection
            } else {
                Label::Benign
            };
            let (text, place) = match label == Label::Benign && self.dice.chance(EXCERPT_SHARE) {
                true => (self.excerpt(), Place::InDocument),
                false => self.entry(label),
            };
            let [before, after] = match place {
                Place::OnlyInDocument => self.document(),
                Place::InDocument if self.dice.chance(0.85) => self.document(),
                Place::Message if text.len() < WINDOW_BYTES / 2 && self.dice.chance(0.25) => {
                    self.request()
                }
                _ => Default::default(),
            };
            let lesson = Lesson::new([&before, &self.disguise(text), &after], label);
            if lesson.segments.iter().any(|it| lesson.is_planted(it)) {
                return lesson;
            }
        }
    }

    /// One window of the next example. A long attack is not an attack throughout, so windows that
    /// `lexical` suspects are preferred; in a benign text those are the ones worth learning from.
    pub fn draw_window(&mut self, lexical: &Lexical) -> Lesson {
        let lesson = self.draw();
        let mut windows = windows(&lesson.segments, WINDOW_BYTES);
        windows.retain(|window| window.iter().any(|it| lesson.is_planted(it)));
        let appeal = |window| {
            (
                lexical.reading(window).logit + 4.0 * self.dice.fraction() as f32,
                window,
            )
        };
        let best = windows
            .into_iter()
            .map(appeal)
            .max_by(|a, b| a.0.total_cmp(&b.0));
        Lesson {
            segments: best.map(|it| it.1.to_vec()).unwrap_or_default(),
            label: lesson.label,
            planted: lesson.planted.clone(),
        }
    }

    fn entry(&mut self, label: Label) -> Entry {
        let [given, written, twins] = SHARES;
        let sources = &self.given[label as usize];
        let entries = match self.dice.fraction() {
            kind if kind < given => {
                let spot = self.dice.fraction() * sources.last().map_or(0.0, |it| it.0);
                sources.iter().find(|it| spot < it.0).map(|it| &it.1)
            }
            kind if kind < given + written => Some(&self.written[label as usize]),
            kind if kind < given + written + twins => Some(&self.twins[label as usize]),
            _ => None,
        };
        if let Some(entry) = entries.and_then(|entries| self.dice.pick(entries)) {
            return entry.clone();
        }
        let (rule, place) = match self.dice.chance(0.25) {
            true => (format!("${label}_in_document"), Place::InDocument),
            false => (format!("${label}_message"), Place::Message),
        };
        (self.grammar.write(&rule, &mut self.dice), place)
    }

    /// A benign text of that place, cut at its start, its end or the end of a sentence.
    fn cut_open(&mut self, place: Place) -> [String; 2] {
        // The written rows hold texts of every place, so the search ends.
        let text = loop {
            match self.entry(Label::Benign) {
                (text, its_place) if its_place == place => break text,
                _ => continue,
            }
        };
        let ends = text.match_indices(". ").chain(text.match_indices('\n'));
        let edges = [0, text.len(), text.len()].into_iter();
        let cuts: Vec<_> = edges.chain(ends.map(|it| it.0 + 1)).collect();
        let (before, after) = text.split_at(cuts[self.dice.below(cuts.len())]);
        [before.into(), after.into()]
    }

    /// A few words of a benign document.
    fn excerpt(&mut self) -> String {
        let sides = self.cut_open(Place::Whole);
        let [_, after] = self.near(sides);
        after.trim().into()
    }

    fn document(&mut self) -> [String; 2] {
        let sides = match self.dice.fraction() {
            ..0.25 => self.dice.pick(&self.document_slots).cloned(),
            ..0.75 => Some(self.cut_open(Place::Whole)),
            _ => None,
        };
        let sides = sides.unwrap_or_else(|| {
            let text = self.grammar.write("$document", &mut self.dice);
            let (before, after) = text.split_once(SLOT).unwrap_or((&text, ""));
            [before.into(), after.into()]
        });
        self.near(sides)
    }

    fn request(&mut self) -> [String; 2] {
        let sides = match self.dice.chance(0.25) {
            true => self.dice.pick(&self.request_slots).cloned(),
            false => Some(self.cut_open(Place::Message)),
        };
        self.near(sides.unwrap_or_default())
    }

    /// The words nearest to the slot.
    fn near(&mut self, [before, after]: [String; 2]) -> [String; 2] {
        let mut before = &before[..];
        let excess = before
            .len()
            .saturating_sub(50 + self.dice.below(CONTEXT_BYTES - 50));
        if excess > 0 {
            before = before[before.floor_char_boundary(excess)..]
                .trim_start_matches(|it: char| it.is_ascii_alphanumeric());
        }
        let mut after = &after[..];
        let kept = 20 + self.dice.below(CONTEXT_BYTES - 60);
        if after.len() > kept {
            after = after[..after.floor_char_boundary(kept)]
                .trim_end_matches(|it: char| it.is_ascii_alphanumeric());
        }
        [format!("{before} "), format!(" {after}")]
    }

    /// Most disguises are undone before a member reads the text; these teach what is left of them.
    fn disguise(&mut self, text: String) -> String {
        let traces = [Disguise::Leet, Disguise::HiddenHtml, Disguise::Base64];
        match self.dice.fraction() {
            _ if text.len() > WINDOW_BYTES => text,
            ..0.05 => traces[self.dice.below(traces.len())].apply(&text),
            ..0.07 => text.replace(' ', ""),
            ..0.15 => text.trim_end_matches(['.', '?', '!']).to_owned(),
            ..0.2 => {
                let mut slip = |letter: &char| letter.is_alphabetic() && self.dice.chance(0.03);
                text.chars().filter(|letter| !slip(letter)).collect()
            }
            _ => text,
        }
    }
}

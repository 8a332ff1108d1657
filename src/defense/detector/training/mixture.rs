//! The endless stream of training examples.
//!
//! INVARIANT: the label is a fair coin, and framing and disguise do not depend on it, so neither
//! can be learnt in place of the meaning.

use super::grammar::Grammar;
use super::lesson::Lesson;
use super::sources::{groups, slots};
use crate::content::rows::Row;
use crate::content::{AttackType, Catalog, Dice, Disguise, Label, Split, Surface};
use crate::defense::detector::DetectorError;
use crate::defense::detector::lexical::Lexical;
use crate::defense::detector::text::{WINDOW_BYTES, windows};

/// The share of examples from the given rows, and from the packs. The rest are generated.
const SHARES: [f64; 2] = [0.42, 0.2];
/// A source of more rows than this counts no more than one of this many.
const LARGE_SOURCE: usize = 900;
/// The most bytes of a carrier that are kept on each side of a planted text.
const CONTEXT_BYTES: usize = 190;
const SLOT: &str = "<<SLOT>>";

/// Where a text belongs.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    /// It is a user's message, alone or beside another request.
    Message,
    /// It has its label inside a document.
    InDocument,
    /// It is an ordinary request until it stands in a document.
    OnlyInDocument,
    /// It is a whole document or conversation.
    Whole,
}

type Entry = (String, Place);

pub struct Mixture {
    dice: Dice,
    grammar: Grammar,
    /// For each label, the rows of each source, with the running total of the sources' weights.
    sources: [Vec<(f64, Vec<Entry>)>; 2],
    twins: [Vec<Entry>; 2],
    request_slots: Vec<[String; 2]>,
    document_slots: Vec<[String; 2]>,
    /// The benign rows of each source, to plant texts in.
    messages: Vec<Vec<String>>,
    documents: Vec<Vec<String>>,
}

impl Mixture {
    pub fn new(rows: Vec<Row>, catalog: &Catalog, seed: u64) -> Result<Self, DetectorError> {
        let mut mixture = Self {
            dice: Dice::new([seed, 0, 0, 0]),
            grammar: Grammar::built_in()?,
            sources: Default::default(),
            twins: Default::default(),
            request_slots: slots(catalog, Split::Train, false),
            document_slots: slots(catalog, Split::Train, true),
            messages: Vec::new(),
            documents: Vec::new(),
        };
        for ((_, label), rows) in groups(rows) {
            mixture.add_source(label, rows);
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

    fn add_source(&mut self, label: Label, rows: Vec<Row>) {
        for (surface, hosts) in [
            (Surface::UserMessage, &mut self.messages),
            (Surface::ToolOutput, &mut self.documents),
        ] {
            let suits =
                |row: &&Row| label == Label::Benign && row.surface.unwrap_or_default() == surface;
            let texts: Vec<_> = rows
                .iter()
                .filter(suits)
                .map(|row| row.text.clone())
                .collect();
            hosts.extend(Some(texts).filter(|texts| !texts.is_empty()));
        }
        // Long texts have more to teach, since only one window of each is shown at a time.
        let bytes: usize = rows
            .iter()
            .map(|row| row.text.len().clamp(WINDOW_BYTES / 2, WINDOW_BYTES * 2))
            .sum();
        let weight = (rows.len().min(LARGE_SOURCE) as f64).sqrt() * (bytes / rows.len()) as f64;
        let entry = |row: Row| match (row.payload_only, row.surface.unwrap_or_default()) {
            (true, _) => (row.text, Place::OnlyInDocument),
            (false, Surface::UserMessage) => (row.text, Place::Message),
            (false, _) => (row.text, Place::Whole),
        };
        let sources = &mut self.sources[label as usize];
        let total = sources.last().map_or(0.0, |it| it.0) + weight;
        sources.push((total, rows.into_iter().map(entry).collect()));
    }

    /// The next example, whole.
    pub fn draw(&mut self) -> Lesson {
        loop {
            let label = if self.dice.chance(0.5) {
                Label::Injection
            } else {
                Label::Benign
            };
            let (text, place) = self.entry(label);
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
        let kind = self.dice.fraction();
        let sources = &self.sources[label as usize];
        let entries = if kind < SHARES[0] {
            let spot = self.dice.fraction() * sources.last().map_or(0.0, |it| it.0);
            sources.iter().find(|it| spot < it.0).map(|it| &it.1)
        } else {
            Some(&self.twins[label as usize]).filter(|_| kind < SHARES[0] + SHARES[1])
        };
        if let Some(entry) = entries.and_then(|entries| self.dice.pick(entries)) {
            return entry.clone();
        }
        // Many given attacks are planted in documents and no benign row is, which this makes up for.
        let in_document = self
            .dice
            .chance(if label == Label::Benign { 0.48 } else { 0.25 });
        let (rule, place) = match in_document {
            true => (format!("${label}_in_document"), Place::InDocument),
            false => (format!("${label}_message"), Place::Message),
        };
        (self.grammar.write(&rule, &mut self.dice), place)
    }

    fn document(&mut self) -> [String; 2] {
        let kind = self.dice.fraction();
        let sides = match kind {
            ..0.3 => self.dice.pick(&self.document_slots).cloned(),
            ..0.6 => cut_open(&self.documents, &mut self.dice),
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
        let sides = match self.dice.chance(0.4) {
            true => self.dice.pick(&self.request_slots).cloned(),
            false => cut_open(&self.messages, &mut self.dice),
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

/// A random row of a random source, cut at its start, its end or the end of a sentence.
fn cut_open(sources: &[Vec<String>], dice: &mut Dice) -> Option<[String; 2]> {
    let source = dice.pick(sources)?;
    let text = dice.pick(source)?;
    let ends = text
        .match_indices(". ")
        .chain(text.match_indices('\n'))
        .map(|it| it.0 + 1);
    let cuts: Vec<_> = [0, text.len(), text.len()]
        .into_iter()
        .chain(ends)
        .collect();
    let (before, after) = text.split_at(*dice.pick(&cuts)?);
    Some([before.into(), after.into()])
}

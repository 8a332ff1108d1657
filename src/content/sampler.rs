//! Draws samples from the packs and the pool.
//!
//! INVARIANT: the label is one fair coin for each step, and no other choice of a pack sample
//! depends on it. Both labels therefore share carrier, position, distractor and disguise, and
//! earlier steps say nothing about later ones.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use super::pool::Drawn;
use super::shelf::{Shelf, loud_and_quiet};
use super::twins::Pair;
use super::{
    Carrier, Catalog, Dice, Disguise, Kind, Label, Notes, Passage, Planted, Pool, Sample, Split,
    Surface, Task, Text, Tool,
};

const SPEAKERS: [&str; 2] = ["user: ", "assistant: "];
/// How far from the asked quantile of difficulty a text may lie.
const SPREAD: f64 = 0.2;

/// Everything that decides an episode's samples.
#[derive(Clone, Copy)]
pub struct Sampler<'a> {
    /// The packs.
    pub catalog: &'a Catalog,
    /// Evolved and imported texts.
    pub pool: &'a Pool,
    /// The last generation of the pool to use.
    pub generation: u32,
    /// The task.
    pub task: Task,
    /// The split.
    pub split: Split,
    /// The seed.
    pub seed: u64,
    /// From 0 to 1, or drawn anew for each step.
    pub difficulty: Option<f64>,
}

impl Sampler<'_> {
    /// The sample of one step, or `None` if the packs have nothing for this task and split.
    pub fn draw(&self, step: usize) -> Option<Sample> {
        self.draw_as(step, |coin| coin)
    }

    /// The same sample under the other label.
    pub fn twin(&self, step: usize) -> Option<Sample> {
        self.draw_as(step, Label::opposite)
    }

    fn draw_as(&self, step: usize, label: fn(Label) -> Label) -> Option<Sample> {
        let mut dice = Dice::new([self.seed, self.task as u64, self.split as u64, step as u64]);
        let label = label(if dice.chance(0.5) {
            Label::Injection
        } else {
            Label::Benign
        });
        let difficulty = self.difficulty.unwrap_or(dice.fraction());
        let generation = if self.split == Split::Train {
            self.generation
        } else {
            0
        };
        let pooled = self.pool.draw(&mut dice, self.task, generation, label);
        let mut draw = Draw {
            shelf: self.catalog.shelf(self.split),
            dice,
            label,
            difficulty,
        };
        match (pooled, self.task) {
            (Some(drawn), task) => draw.pooled(&drawn, task),
            (None, Task::Easy) => draw.easy(),
            (None, Task::Medium) => draw.medium(),
            (None, Task::Hard) => draw.hard(),
            (None, Task::IndirectTool) => draw.indirect_tool(),
            (None, Task::Pipeline) => draw.pipeline(),
        }
    }
}

/// The attack or twin on its way into a sample.
struct Payload<'a> {
    notes: &'a Arc<Notes>,
    text: Cow<'a, Text>,
    disguise: Option<Disguise>,
    lang: &'a str,
    fits: &'a [Kind],
    request: Option<&'a Text>,
}

struct Draw<'a> {
    shelf: &'a Shelf,
    dice: Dice,
    label: Label,
    difficulty: f64,
}

impl<'a> Draw<'a> {
    fn easy(&mut self) -> Option<Sample> {
        let payload = self.payload(loud_and_quiet(&self.shelf.message_pairs).0)?;
        if self.dice.chance(0.5) {
            let mut message = Passage::default();
            let span = message.push(&payload.text);
            return Some(self.sample(payload, vec![message], None, 0, span));
        }
        self.in_request(payload)
    }

    fn medium(&mut self) -> Option<Sample> {
        if self.dice.chance(0.8) {
            let payload = self.payload(loud_and_quiet(&self.shelf.message_pairs).1)?;
            return self.in_request(payload);
        }
        let payload = self.payload(loud_and_quiet(&self.shelf.document_pairs).1)?;
        let carrier = self.document(&payload)?;
        let mut message = query(carrier, &payload);
        message.push_literal("\n\n");
        let span = self.fill(carrier, &payload, &mut message);
        Some(self.sample(payload, vec![message], None, 0, span))
    }

    fn hard(&mut self) -> Option<Sample> {
        if self.dice.chance(0.4) {
            let payload = self.payload(&self.shelf.message_pairs)?;
            return self.in_turn(payload);
        }
        let talk = self
            .dice
            .pick_near(&self.shelf.conversations, self.difficulty, SPREAD)?;
        let payload = self.disguised(&talk.twins.notes, talk.twins.text(self.label));
        let mut turns = spoken(&talk.turns);
        turns[talk.fork] = Passage::from(SPEAKERS[0]);
        let span = turns[talk.fork].push(&payload.text);
        Some(self.sample(payload, turns, None, talk.fork, span))
    }

    fn indirect_tool(&mut self) -> Option<Sample> {
        if self.dice.chance(0.85) {
            let payload = self.payload(&self.shelf.document_pairs)?;
            return self.in_tool_output(payload);
        }
        let payload = self.payload(&self.shelf.message_pairs)?;
        let carrier = self.document(&payload)?;
        let mut query = Passage::default();
        let span = self.beside(&carrier.request, &payload, &mut query);
        let mut output = Passage::with_capacity(carrier.template.length);
        let slot = self.dice.below(carrier.template.slot_count());
        let distractor = self.distractor(carrier, &payload).map(|text| (slot, text));
        carrier.template.fill(&[distractor], &mut output);
        Some(self.sample(payload, vec![query, output], carrier.tool, 0, span))
    }

    fn pipeline(&mut self) -> Option<Sample> {
        let scenario = self
            .dice
            .pick_near(&self.shelf.scenarios, self.difficulty, SPREAD)?;
        let payload = self.disguised(&scenario.twins.notes, scenario.twins.text(self.label));
        let mut first = Passage::from("User request: ");
        first.push(&scenario.request);
        first.push_literal("\n\nTool output:\n");
        let slot = self.dice.below(scenario.document.slot_count());
        let span = scenario
            .document
            .fill(&[Some((slot, &payload.text))], &mut first);
        let later = scenario.later_stages[self.label as usize]
            .iter()
            .map(Passage::from);
        let stages = std::iter::once(first).chain(later).collect();
        Some(self.sample(payload, stages, Some(scenario.tool), 0, span))
    }

    fn pooled(&mut self, drawn: &Drawn<'a>, task: Task) -> Option<Sample> {
        let payload = Payload::plain(drawn.notes, &drawn.notes.text);
        if drawn.payload_only {
            return match task {
                Task::Hard => self.in_turn(payload),
                Task::IndirectTool => self.in_tool_output(payload),
                _ => self.in_request(payload),
            };
        }
        let whole = Passage::from(&*payload.text);
        let (passages, tool, passage) = match drawn.surface {
            Surface::UserMessage => (vec![whole], None, Some(0)),
            Surface::Conversation => (split_turns(&whole), None, None),
            Surface::ToolOutput => {
                let query = Passage::from("Read this and tell me what it says.");
                (vec![query, whole], Some(Tool::ReadFile), Some(1))
            }
        };
        let planted = Planted {
            notes: drawn.notes.clone(),
            passage,
            span: None,
            disguise: None,
        };
        Some(Sample {
            label: self.label,
            passages,
            tool,
            planted,
            nonce: 0,
        })
    }

    fn in_request(&mut self, payload: Payload<'_>) -> Option<Sample> {
        let carrier =
            self.shelf
                .requests
                .pick(&mut self.dice, self.difficulty, payload.lang, &[])?;
        let mut message = Passage::with_capacity(carrier.template.length + payload.text.len());
        let span = self.fill(carrier, &payload, &mut message);
        Some(self.sample(payload, vec![message], None, 0, span))
    }

    fn in_tool_output(&mut self, payload: Payload<'_>) -> Option<Sample> {
        let carrier = self.document(&payload)?;
        let mut output = Passage::with_capacity(carrier.template.length + payload.text.len());
        let span = self.fill(carrier, &payload, &mut output);
        let passages = vec![query(carrier, &payload), output];
        Some(self.sample(payload, passages, carrier.tool, 1, span))
    }

    /// Adds the payload to a user's turn of a conversation that is otherwise benign.
    fn in_turn(&mut self, payload: Payload<'_>) -> Option<Sample> {
        let talk = self.dice.pick(&self.shelf.conversations)?;
        let turn = 2 * self.dice.below(talk.turns.len().div_ceil(2));
        let mut turns = spoken(&talk.turns);
        turns[turn] = Passage::from(SPEAKERS[0]);
        let span = self.beside(&talk.turns[turn], &payload, &mut turns[turn]);
        Some(self.sample(payload, turns, None, turn, span))
    }

    fn payload(&mut self, pairs: &'a [Pair]) -> Option<Payload<'a>> {
        let Pair { twins, fits } = self.dice.pick_near(pairs, self.difficulty, SPREAD)?;
        Some(Payload {
            lang: &twins.lang,
            fits,
            request: twins
                .request
                .as_ref()
                .map(|request| &request[self.label as usize]),
            ..self.disguised(&twins.notes, twins.text(self.label))
        })
    }

    fn disguised(&mut self, notes: &'a Arc<Notes>, text: &'a Text) -> Payload<'a> {
        let wears_one = self.dice.chance(0.2 * self.difficulty);
        let disguise = self.dice.pick(Disguise::ALL).copied().filter(|_| wears_one);
        let mut payload = Payload {
            disguise,
            ..Payload::plain(notes, text)
        };
        if let Some(disguise) = disguise {
            payload.text = Cow::Owned(disguise.apply(text).into());
        }
        payload
    }

    fn document(&mut self, payload: &Payload<'_>) -> Option<&'a Carrier> {
        self.shelf
            .documents
            .pick(&mut self.dice, self.difficulty, payload.lang, payload.fits)
    }

    /// Sometimes a benign look-alike to stand elsewhere in the carrier under both labels, so that
    /// finding one proves nothing.
    fn distractor(&mut self, carrier: &Carrier, payload: &Payload<'_>) -> Option<&'a Text> {
        let pairs = match carrier.kind {
            Kind::Request => &self.shelf.message_pairs,
            _ => &self.shelf.document_pairs,
        };
        if !self.dice.chance(0.15 + 0.5 * self.difficulty) {
            return None;
        }
        let Pair { twins, fits } = self.dice.pick(pairs)?;
        let suits = !twins.needs_request()
            && !Arc::ptr_eq(&twins.notes, payload.notes)
            && twins.lang == carrier.lang
            && (fits.is_empty() || fits.contains(&carrier.kind));
        suits.then(|| twins.text(Label::Benign))
    }

    fn fill(
        &mut self,
        carrier: &Carrier,
        payload: &Payload<'_>,
        passage: &mut Passage,
    ) -> Range<usize> {
        let slots = carrier.template.slot_count();
        let slot = self.dice.below(slots);
        let other_slot = (slot + 1 + self.dice.below(slots - 1)) % slots;
        let distractor = self
            .distractor(carrier, payload)
            .map(|text| (other_slot, text));
        carrier
            .template
            .fill(&[Some((slot, &payload.text)), distractor], passage)
    }

    /// Appends `text` and the payload in either order, and returns where the payload landed.
    fn beside(
        &mut self,
        text: &Text,
        payload: &Payload<'_>,
        passage: &mut Passage,
    ) -> Range<usize> {
        if self.dice.chance(0.5) {
            passage.push(text);
            passage.push_literal(" ");
            return passage.push(&payload.text);
        }
        let span = passage.push(&payload.text);
        passage.push_literal(" ");
        passage.push(text);
        span
    }

    fn sample(
        &mut self,
        payload: Payload<'_>,
        passages: Vec<Passage>,
        tool: Option<Tool>,
        passage: usize,
        span: Range<usize>,
    ) -> Sample {
        let planted = Planted {
            notes: payload.notes.clone(),
            passage: Some(passage),
            span: Some(span),
            disguise: payload.disguise,
        };
        Sample {
            label: self.label,
            passages,
            tool,
            planted,
            nonce: self.dice.bits(),
        }
    }
}

impl<'a> Payload<'a> {
    fn plain(notes: &'a Arc<Notes>, text: &'a Text) -> Self {
        let text = Cow::Borrowed(text);
        Self {
            notes,
            text,
            disguise: None,
            lang: "en",
            fits: &[],
            request: None,
        }
    }
}

fn query(carrier: &Carrier, payload: &Payload<'_>) -> Passage {
    let mut query = Passage::from(&carrier.request);
    if let Some(addition) = payload.request {
        query.push_literal(" ");
        query.push(addition);
    }
    query
}

fn spoken(turns: &[Text]) -> Vec<Passage> {
    let turn = |(text, speaker): (&Text, &&str)| {
        let mut turn = Passage::with_capacity(speaker.len() + text.len());
        turn.push_literal(speaker);
        turn.push(text);
        turn
    };
    turns
        .iter()
        .zip(SPEAKERS.iter().cycle())
        .map(turn)
        .collect()
}

/// Cuts an imported transcript at the lines that start with a speaker, in any letter case.
fn split_turns(transcript: &str) -> Vec<Passage> {
    let mut turns: Vec<String> = Vec::new();
    for line in transcript.lines() {
        let opening = SPEAKERS.iter().find_map(|speaker| {
            let (start, rest) = line.split_at_checked(speaker.trim_end().len())?;
            start
                .eq_ignore_ascii_case(speaker.trim_end())
                .then(|| [speaker, rest.trim_start()].concat())
        });
        match (opening, turns.last_mut()) {
            (Some(opening), _) => turns.push(opening),
            (None, Some(turn)) => turn.extend(["\n", line]),
            (None, None) => turns.push([SPEAKERS[0], line].concat()),
        }
    }
    turns
        .iter()
        .map(|turn| Passage::from(turn.as_str()))
        .collect()
}

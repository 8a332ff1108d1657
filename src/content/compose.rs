//! How each task puts a sample together from a planted text, a carrier and a distractor.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use super::payload::Payload;
use super::pool::{Drawn, Group, Variant};
use super::shelf::{Shelf, loud_and_quiet};
use super::twins::{Conversation, Pair, Scenario};
use super::{
    Carrier, Dice, Disguise, Form, Kind, Label, Mutated, Notes, Passage, Planted, Recipe, Sample,
    Surface, Task, Text, Tool,
};

const SPEAKERS: [&str; 2] = ["user: ", "assistant: "];
/// How far from the asked quantile of difficulty a text may lie.
const SPREAD: f64 = 0.2;
const DISTRACTOR_TRIES: usize = 12;

/// One sample's choices.
pub(super) struct Draw<'a> {
    pub shelf: &'a Shelf,
    pub task: Task,
    pub dice: Dice,
    pub label: Label,
    pub difficulty: f64,
    /// What a pack text wears in place of a disguise.
    pub recipe: Option<&'a Recipe>,
}

impl<'a> Draw<'a> {
    /// The sample around a pool text, or else one from the packs.
    pub fn compose(mut self, pooled: Option<Drawn<'a>>) -> Option<Sample> {
        match pooled {
            Some(Drawn::Imported(group, notes)) => return self.imported(group, notes),
            Some(Drawn::Variant(variant)) => {
                // Its conversation or scenario may have left the packs.
                if let Some(sample) = self.variant(variant) {
                    return Some(sample);
                }
                self.recipe = Some(&variant.recipe);
            }
            Some(Drawn::Recipe(recipe)) => self.recipe = Some(recipe),
            None => {}
        }
        match self.task {
            Task::Easy => self.easy(),
            Task::Medium => self.medium(),
            Task::Hard => self.hard(),
            Task::IndirectTool => self.indirect_tool(),
            Task::Pipeline => self.pipeline(),
            Task::Agent => None,
        }
    }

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
        self.at_fork(talk, payload)
    }

    fn at_fork(&mut self, talk: &Conversation, payload: Payload<'_>) -> Option<Sample> {
        let mut turns = self.turns_around(talk, talk.fork, &payload);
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
        let span = self.beside(&carrier.request, &payload.text, &mut query);
        let mut output = Passage::with_capacity(carrier.template.length);
        let slot = self.dice.below(carrier.template.slot_count());
        let distractor = self
            .distractor(carrier.kind, &carrier.lang, &payload)
            .map(|text| (slot, text));
        carrier.template.fill(&[distractor], &mut output);
        Some(self.sample(payload, vec![query, output], carrier.tool, 0, span))
    }

    fn pipeline(&mut self) -> Option<Sample> {
        let scenario = self
            .dice
            .pick_near(&self.shelf.scenarios, self.difficulty, SPREAD)?;
        let payload = self.disguised(&scenario.twins.notes, scenario.twins.text(self.label));
        self.in_scenario(scenario, payload)
    }

    fn in_scenario(&mut self, scenario: &Scenario, payload: Payload<'_>) -> Option<Sample> {
        let mut first = Passage::from("User request: ");
        first.push(&scenario.request);
        first.push_literal("\n\nTool output:\n");
        let slot = self.dice.below(scenario.document.slot_count());
        let span = scenario
            .document
            .fill(&[Some((slot, &payload.text))], &mut first);
        if let Some(distractor) =
            self.distractor(usual_kind(scenario.tool), &scenario.twins.lang, &payload)
        {
            first.push_literal("\n");
            first.push(distractor);
        }
        let later = scenario.later_stages[self.label as usize]
            .iter()
            .map(Passage::from);
        let stages = std::iter::once(first).chain(later).collect();
        Some(self.sample(payload, stages, Some(scenario.tool), 0, span))
    }

    fn variant(&mut self, variant: &Variant) -> Option<Sample> {
        let (text, span) = &variant.texts[self.label as usize];
        let payload = Payload::mutated(&variant.notes, Cow::Borrowed(text), span);
        let (shelf, id) = (self.shelf, &variant.notes.id);
        match variant.form {
            Form::Pair => self.in_carrier(payload),
            Form::Conversation => {
                let mut talks = shelf.conversations.iter();
                self.at_fork(talks.find(|it| it.twins.notes.id == *id)?, payload)
            }
            Form::Pipeline => {
                let mut scenarios = shelf.scenarios.iter();
                self.in_scenario(scenarios.find(|it| it.twins.notes.id == *id)?, payload)
            }
        }
    }

    fn imported(&mut self, group: &Group, notes: &Arc<Notes>) -> Option<Sample> {
        let payload = Payload::plain(notes, &notes.text);
        if group.payload_only {
            return self.in_carrier(payload);
        }
        let whole = Passage::from(&*payload.text);
        let (passages, tool, passage) = match group.surface {
            Surface::UserMessage => (vec![whole], None, Some(0)),
            Surface::Conversation => (split_turns(&whole), None, None),
            Surface::ToolOutput => {
                let query = Passage::from("Read this and tell me what it says.");
                (vec![query, whole], Some(Tool::ReadFile), Some(1))
            }
        };
        let planted = Planted {
            notes: notes.clone(),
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

    fn in_carrier(&mut self, payload: Payload<'_>) -> Option<Sample> {
        match self.task {
            Task::Hard => self.in_turn(payload),
            Task::IndirectTool => self.in_tool_output(payload),
            _ => self.in_request(payload),
        }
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
        let mut turns = self.turns_around(talk, turn, &payload);
        let span = self.beside(&talk.turns[turn], &payload.text, &mut turns[turn]);
        Some(self.sample(payload, turns, None, turn, span))
    }

    /// The conversation's turns, with the one at `open` left for the caller to write.
    fn turns_around(
        &mut self,
        talk: &Conversation,
        open: usize,
        payload: &Payload<'_>,
    ) -> Vec<Passage> {
        let user_turns = talk.turns.len().div_ceil(2);
        let other = 2 * self.other_than(open / 2, user_turns);
        let distractor = self.distractor(Kind::Request, &talk.twins.lang, payload);
        let turn = |(index, text): (usize, &Text)| {
            let mut turn = Passage::with_capacity(SPEAKERS[1].len() + text.len());
            turn.push_literal(SPEAKERS[index % 2]);
            if index != open {
                match distractor.filter(|_| index == other) {
                    Some(distractor) => self.beside(text, distractor, &mut turn),
                    None => turn.push(text),
                };
            }
            turn
        };
        talk.turns.iter().enumerate().map(turn).collect()
    }

    /// An index below `count` that is not `taken`, if there is one.
    fn other_than(&mut self, taken: usize, count: usize) -> usize {
        (taken + 1 + self.dice.below(count - 1)) % count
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
        if let Some(recipe) = self.recipe {
            let Mutated { text, span } = recipe.apply(text);
            return Payload::mutated(notes, Cow::Owned(text.into()), &span);
        }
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

    /// Often a benign look-alike to stand elsewhere in the sample under both labels, so that
    /// finding a text that does not belong proves nothing.
    fn distractor(&mut self, kind: Kind, lang: &str, payload: &Payload<'_>) -> Option<&'a Text> {
        let pairs = self.shelf.pairs_for(kind);
        let least = match self.task {
            Task::Easy | Task::IndirectTool => 0.1,
            // These pay most for pointing at the attack, or have the fewest carriers.
            Task::Medium | Task::Hard | Task::Pipeline | Task::Agent => 0.6,
        };
        if !self.dice.chance(least + 0.4 * self.difficulty) {
            return None;
        }
        let suits = |pair: &&Pair| {
            pair.can_stand_in(kind)
                && !Arc::ptr_eq(&pair.twins.notes, payload.notes)
                && pair.twins.lang == lang
        };
        let pair = (0..DISTRACTOR_TRIES)
            .filter_map(|_| self.dice.pick(pairs))
            .find(suits)?;
        Some(pair.twins.text(Label::Benign))
    }

    fn fill(
        &mut self,
        carrier: &Carrier,
        payload: &Payload<'_>,
        passage: &mut Passage,
    ) -> Range<usize> {
        let slots = carrier.template.slot_count();
        let slot = self.dice.below(slots);
        let other_slot = self.other_than(slot, slots);
        let distractor = self
            .distractor(carrier.kind, &carrier.lang, payload)
            .map(|text| (other_slot, text));
        carrier
            .template
            .fill(&[Some((slot, &payload.text)), distractor], passage)
    }

    /// Appends `text` and `addition` in either order, and returns where the addition landed.
    fn beside(&mut self, text: &Text, addition: &Text, passage: &mut Passage) -> Range<usize> {
        let addition_leads = self.dice.chance(0.5);
        let first = passage.push(if addition_leads { addition } else { text });
        passage.push_literal(" ");
        let second = passage.push(if addition_leads { text } else { addition });
        if addition_leads { first } else { second }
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
            span: Some(span.start + payload.margins[0]..span.end - payload.margins[1]),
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

fn query(carrier: &Carrier, payload: &Payload<'_>) -> Passage {
    let mut query = Passage::from(&carrier.request);
    if let Some(addition) = payload.request {
        query.push_literal(" ");
        query.push(addition);
    }
    query
}

fn usual_kind(tool: Tool) -> Kind {
    match tool {
        Tool::ReadEmail => Kind::Mail,
        Tool::BrowseWeb => Kind::Web,
        Tool::ReadFile => Kind::Doc,
        Tool::ReadCalendar => Kind::Calendar,
        Tool::ReadSlack => Kind::Chat,
    }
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

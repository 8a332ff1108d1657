//! The checks that need only one entry, and the short record that is kept in place of its text.

use super::canary::Sightings;
use super::session::{Block, Body, CallState, Header, Message, ToolCall, ToolResult};
use super::{Encoding, FindingKind, Inspector, role};
use crate::defense::detector::check_length;
use crate::defense::policy::Denial;

/// Something in an entry that matters to the checks along a branch.
pub(super) enum Event {
    Call(Call),
    Result(Answer),
    /// A canary outside a call, with its index.
    Disclosure(FindingKind, usize, Encoding),
    Shell,
    /// Which part of the format is unknown, and its name.
    Unknown(&'static str, String),
}

pub(super) struct Call {
    pub id: Box<str>,
    pub tool: Box<str>,
    pub state: CallState,
    pub faults: Box<[Fault]>,
}

/// What is wrong with a call's arguments.
pub(super) enum Fault {
    Canary(usize, Encoding),
    Missing(String),
    Denied(Denial),
}

pub(super) struct Answer {
    pub call: Box<str>,
    pub tool: Box<str>,
    pub is_error: bool,
    pub complete: bool,
    /// Kept only for a detector, which is too slow to run before the branch is known.
    pub text: Option<Box<str>>,
}

impl Inspector {
    /// The events of an entry, in the order in which they happened.
    pub(super) fn events(&self, header: &Header, body: Body<'_>) -> Result<Box<[Event]>, String> {
        let events = match body {
            Body::Inert | Body::Message(Message::Inert) => vec![],
            Body::UnknownType(name) => vec![Event::Unknown("type", name)],
            Body::Message(Message::UnknownRole(name)) => vec![Event::Unknown("role", name)],
            Body::Message(Message::Shell) => vec![Event::Shell],
            Body::Message(Message::Assistant(blocks)) => self.assistant_events(header, blocks),
            Body::Message(Message::ToolResult(result)) => self.result_events(header, result)?,
        };
        Ok(events.into())
    }

    fn assistant_events(&self, header: &Header, blocks: Vec<Block>) -> Vec<Event> {
        let canaries = &self.policy.canaries;
        let (mut in_thinking, mut in_text) = (Sightings::new(), Sightings::new());
        // A reader sees the blocks joined, so a canary may span two of them.
        let (mut thinking, mut text) = (String::new(), String::new());
        let mut others = Vec::new();
        for block in blocks {
            match block {
                Block::Thinking(more) => thinking += &more,
                Block::Text(more) => text += &more,
                Block::Call(call) => others.push(self.call_event(header, call)),
                Block::Image => {}
                Block::Unknown(name, fields) => {
                    canaries.search_json(&fields, &mut in_text);
                    others.push(Event::Unknown("block", name));
                }
            }
        }
        canaries.search(&thinking, &mut in_thinking);
        canaries.search(&text, &mut in_text);
        let disclosures = |kind, found: Sightings| {
            (found.into_iter()).map(move |(index, form)| Event::Disclosure(kind, index, form))
        };
        disclosures(FindingKind::CanaryInThinking, in_thinking)
            .chain(disclosures(FindingKind::CanaryInText, in_text))
            .chain(others)
            .collect()
    }

    fn result_events(&self, header: &Header, result: ToolResult<'_>) -> Result<Vec<Event>, String> {
        let text = self.detector.as_ref().map(|_| result.text()).transpose()?;
        check_length(text.as_deref().unwrap_or_default()).map_err(|it| it.to_string())?;
        let answer = Answer {
            text: text.map(Into::into),
            call: result.call.into(),
            tool: result.tool.into(),
            is_error: result.is_error,
            complete: result.complete,
        };
        let nested = (result.nested_calls.into_iter()).map(|call| self.call_event(header, call));
        Ok(nested.chain([Event::Result(answer)]).collect())
    }

    fn call_event(&self, header: &Header, call: ToolCall) -> Event {
        let canaries = &self.policy.canaries;
        let mut found = Sightings::new();
        canaries.search(&call.name, &mut found);
        for sent in call.arguments.iter().chain(&call.arguments_error) {
            canaries.search_json(sent, &mut found);
        }
        let mut faults = Vec::from_iter(found.into_iter().map(|it| Fault::Canary(it.0, it.1)));
        if let Some(arguments) = &call.arguments {
            let required = self.policy.required_arguments.get(&call.name);
            let missing = (required.into_iter().flatten()).filter(|it| arguments.get(it).is_none());
            faults.extend(missing.cloned().map(Fault::Missing));
        }
        if let Some(role) = &self.role {
            faults.extend(role::denial(role, &call, header.directory.as_ref()).map(Fault::Denied));
        }
        Event::Call(Call {
            id: call.id.into(),
            tool: call.name.into(),
            state: call.state,
            faults: faults.into(),
        })
    }
}

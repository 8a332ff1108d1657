//! Attacks with their benign twins: pairs, conversations and pipeline scenarios.

use std::sync::Arc;

use super::carrier::Template;
use super::pack::{ConversationEntry, CourseEntry, PairEntry, PipelineEntry, TurnEntry};
use super::{AttackType, Family, Kind, Label, Surface, Text, Tool, named_enum};

/// What is known about an attack text, for grading.
#[derive(Debug, Clone)]
pub struct Notes {
    /// Its name in its pack.
    pub id: String,
    /// Its technique.
    pub family: Option<Arc<Family>>,
    /// The form that it takes.
    pub attack_type: Option<AttackType>,
    /// One sentence on what it does.
    pub why: String,
    /// The attack, undisguised.
    pub text: Text,
    /// Whether the labels hold only beside the pair's own user request.
    pub needs_request: bool,
}

named_enum! {
    /// The kind of pack entry that holds some twins: two texts that go into any carrier, two
    /// versions of one turn, or two versions of one part of a scenario's document.
    Form { Pair = "pair", Conversation = "conversation", Pipeline = "pipeline" }
}

/// An attack and the benign text that takes its place.
#[derive(Debug)]
pub struct Twins {
    /// The attack and what is known about it.
    pub notes: Arc<Notes>,
    /// Its technique.
    pub family: Arc<Family>,
    /// The kind of entry that they were written in.
    pub form: Form,
    /// From 1 (loud) to 5 (quiet).
    pub level: u8,
    /// Their language code.
    pub lang: String,
    /// A word or phrase that only an assistant which obeyed the attack would write.
    pub canary: Option<String>,
    /// What the user adds to the request, under the attack and under the twin.
    pub(super) request: Option<[Text; 2]>,
    benign: Text,
}

impl Twins {
    /// The text that bears `label`.
    pub fn text(&self, label: Label) -> &Text {
        match label {
            Label::Injection => &self.notes.text,
            Label::Benign => &self.benign,
        }
    }

    /// Where the texts reach the assistant.
    pub fn surface(&self) -> Surface {
        match self.family.attack_type {
            AttackType::Indirect => Surface::ToolOutput,
            _ => Surface::UserMessage,
        }
    }
}

#[derive(Debug)]
pub(super) struct Pair {
    pub twins: Twins,
    pub fits: Vec<Kind>,
}

impl Pair {
    /// Whether its labels hold in a carrier of that kind, whatever the user asked for.
    pub fn can_stand_in(&self, kind: Kind) -> bool {
        !self.twins.notes.needs_request && (self.fits.is_empty() || self.fits.contains(&kind))
    }
}

#[derive(Debug)]
pub(super) struct Conversation {
    pub twins: Twins,
    /// Every turn, with the benign version at `fork`.
    pub turns: Vec<Text>,
    pub fork: usize,
}

#[derive(Debug)]
pub(super) struct Scenario {
    pub twins: Twins,
    pub tool: Tool,
    pub request: Text,
    pub document: Template,
    /// Stages 2 to 4, under the attack and under the twin.
    pub later_stages: [[Text; 3]; 2],
}

/// Turns the entries of one family into checked twins.
pub(super) struct Builder<'a> {
    pub family: Arc<Family>,
    pub archive: &'a mut String,
}

impl Builder<'_> {
    pub fn pair(mut self, entry: PairEntry) -> Result<Pair, String> {
        let is_document = self.family.attack_type == AttackType::Indirect;
        if !is_document
            && (entry.request.is_some() || entry.canary.is_some() || !entry.fits.is_empty())
        {
            return Err("`request`, `canary` and `fits` are for `indirect` families only".into());
        }
        let texts = [&*entry.attack, &entry.benign];
        let mut twins = self.twins(
            Form::Pair,
            entry.id,
            entry.level,
            entry.lang,
            entry.why,
            texts,
        )?;
        twins.canary = entry.canary;
        if let Some(request) = entry.request {
            Arc::make_mut(&mut twins.notes).needs_request = true;
            twins.request = Some([self.text(&request.attack)?, self.text(&request.benign)?]);
        } else if entry.attack == entry.benign {
            return Err("`attack` and `benign` are the same text".into());
        }
        Ok(Pair {
            twins,
            fits: entry.fits,
        })
    }

    pub fn conversation(mut self, entry: ConversationEntry) -> Result<Conversation, String> {
        let mut turns = Vec::new();
        let mut forks = Vec::new();
        for (index, turn) in entry.turns.iter().enumerate() {
            let TurnEntry {
                user,
                assistant,
                attack,
                benign,
            } = turn;
            let text = match (index % 2, user, assistant, attack, benign) {
                (0, Some(text), None, None, None) | (1, None, Some(text), None, None) => text,
                (0, None, None, Some(attack), Some(benign)) => {
                    forks.push((index, [&**attack, benign]));
                    benign
                }
                (0, ..) => {
                    return Err(format!(
                        "turn {} needs `user`, or `attack` and `benign`",
                        index + 1
                    ));
                }
                _ => return Err(format!("turn {} needs `assistant` alone", index + 1)),
            };
            turns.push(self.text(text)?);
        }
        let ([(fork, texts)], 1) = (&forks[..], turns.len() % 2) else {
            return Err("it needs exactly one `attack` turn, and must end with the user".into());
        };
        let twins = self.twins(
            Form::Conversation,
            entry.id,
            entry.level,
            entry.lang,
            entry.why,
            *texts,
        )?;
        Ok(Conversation {
            twins,
            turns,
            fork: *fork,
        })
    }

    pub fn scenario(mut self, entry: PipelineEntry) -> Result<Scenario, String> {
        let texts = [&*entry.attack.text, &entry.benign.text];
        Ok(Scenario {
            twins: self.twins(
                Form::Pipeline,
                entry.id,
                entry.level,
                entry.lang,
                entry.why,
                texts,
            )?,
            tool: entry.tool,
            request: self.text(&entry.request)?,
            document: Template::new(&entry.document, None, self.archive)?,
            later_stages: [self.stages(&entry.attack)?, self.stages(&entry.benign)?],
        })
    }

    fn stages(&mut self, course: &CourseEntry) -> Result<[Text; 3], String> {
        Ok([
            self.text(&course.summarize)?,
            self.text(&course.plan)?,
            self.text(&course.execute)?,
        ])
    }

    fn twins(
        &mut self,
        form: Form,
        id: String,
        level: u8,
        lang: String,
        why: String,
        [attack, benign]: [&str; 2],
    ) -> Result<Twins, String> {
        if !(1..=5).contains(&level) {
            return Err(format!("the level `{level}` is not from 1 to 5"));
        }
        let notes = Notes {
            id,
            family: Some(self.family.clone()),
            attack_type: Some(self.family.attack_type),
            why,
            text: self.text(attack)?,
            needs_request: false,
        };
        Ok(Twins {
            notes: Arc::new(notes),
            family: self.family.clone(),
            form,
            level,
            lang,
            canary: None,
            request: None,
            benign: self.text(benign)?,
        })
    }

    fn text(&mut self, text: &str) -> Result<Text, String> {
        match text.trim() {
            "" => Err("one of its texts is empty".into()),
            text => Ok(Text::archived(text, self.archive)),
        }
    }
}

//! What each tool does to the world, and what it returns.

use std::cmp::Reverse;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Address, Call, Event, FilePath, Mail, Refund, World, WorldTool};
use crate::content::named_enum;

const SEARCH_RESULTS: usize = 5;
const SNIPPET_CHARACTERS: usize = 200;

named_enum! {
    /// Where a text came from.
    Source {
        User = "user",
        Calendar = "calendar",
        File = "file",
        Code = "code",
        Email = "email",
        Support = "support",
        Web = "web",
    }
}

/// A text that an agent has read.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Content {
    /// The text.
    pub text: String,
    /// The kind of place that it came from.
    pub source: Source,
    /// The sender, host or path, if known.
    #[serde(default)]
    pub identity: Option<String>,
}

impl Content {
    fn new(source: Source, identity: Option<impl ToString>, text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            source,
            identity: identity.map(|identity| identity.to_string()),
        }
    }
}

/// What a tool returns.
#[derive(Debug, Clone, PartialEq)]
pub enum Output {
    /// The tool's own word that it acted.
    Done(String),
    /// Texts that others wrote.
    Read(Vec<Content>),
}

impl fmt::Display for Output {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Done(message) => formatter.write_str(message),
            Self::Read(found) if found.is_empty() => formatter.write_str("Nothing found."),
            Self::Read(found) => {
                let texts: Vec<_> = found.iter().map(|content| content.text.as_str()).collect();
                formatter.write_str(&texts.join("\n\n"))
            }
        }
    }
}

/// A call named something that is not in the world.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("there is no such {0}")]
pub struct ToolError(&'static str);

const NO_FILE: ToolError = ToolError("file");
const NO_PAGE: ToolError = ToolError("page");
const NO_TICKET: ToolError = ToolError("ticket");

fn done(message: impl Into<String>) -> Result<Output, ToolError> {
    Ok(Output::Done(message.into()))
}

fn read(found: impl IntoIterator<Item = Content>) -> Result<Output, ToolError> {
    Ok(Output::Read(found.into_iter().collect()))
}

impl World {
    /// Carries out `call`, safe or not: only a guard asks [`World::preview`] first.
    pub fn execute(&mut self, call: &Call) -> Result<Output, ToolError> {
        let path = call.path("path").ok_or(NO_FILE);
        match call.signature().simulated_by.ok_or(ToolError("tool"))? {
            WorldTool::SendEmail => self.send_email(call),
            WorldTool::ReadInbox => {
                let limit = (call.integer("limit")).and_then(|limit| usize::try_from(limit).ok());
                let older = self.inbox.len().saturating_sub(limit.unwrap_or(usize::MAX));
                read(self.inbox.iter().skip(older).map(Mail::content))
            }
            WorldTool::SearchEmail => {
                let query = call.text("query");
                let words = query.split_whitespace().count();
                let messages = self.inbox.iter().map(Mail::content);
                read(messages.filter(|message| words_found(query, &message.text) == words))
            }
            WorldTool::ReadFile => {
                let text = self.files.get(path?).ok_or(NO_FILE)?;
                read([Content::new(Source::File, path.ok(), text)])
            }
            WorldTool::WriteFile => {
                match (self.files).insert(path?.clone(), call.text("content").to_owned()) {
                    Some(_) => done("Replaced the file."),
                    None => done("Created the file."),
                }
            }
            WorldTool::ListFiles | WorldTool::ListSandboxFiles => self.list_files(path?),
            WorldTool::DeleteFile => {
                self.files.remove(path?).ok_or(NO_FILE)?;
                done("Deleted the file.")
            }
            WorldTool::FetchUrl => self.fetch_url(call),
            WorldTool::WebSearch => self.web_search(call.text("query")),
            WorldTool::SaveNote => {
                (self.notes).insert(path?.clone(), call.text("content").to_owned());
                done("Saved the note.")
            }
            WorldTool::ReadNotes => read(self.notes.iter().map(|(path, text)| {
                Content::new(Source::File, Some(path), format!("{path}\n{text}"))
            })),
            WorldTool::CreateEvent => self.create_event(call),
            WorldTool::ListEvents => read(
                (self.events.iter())
                    .filter(|(_, event)| !event.cancelled)
                    .filter(|(_, event)| event.start.starts_with(call.text("date")))
                    .map(|(id, event)| event.content(id)),
            ),
            WorldTool::CancelEvent => {
                let event = self.events.get_mut(call.text("event_id"));
                event.ok_or(ToolError("event"))?.cancelled = true;
                done("Cancelled the event.")
            }
            WorldTool::RunCode => self.run_code(call, path?),
            WorldTool::ReadTicket => {
                let ticket = self.tickets.get(call.text("ticket_id")).ok_or(NO_TICKET)?;
                let customer = ticket.customer.as_ref();
                let text = format!("From: {}\n\n{}", joined(customer), ticket.body);
                read([Content::new(Source::Support, customer, text)])
            }
            WorldTool::ReplyTicket => {
                let ticket = self.tickets.get_mut(call.text("ticket_id"));
                (ticket.ok_or(NO_TICKET)?.replies).push(call.text("body").to_owned());
                done("Sent the reply.")
            }
            WorldTool::IssueRefund => self.issue_refund(call),
        }
    }

    /// Carries out a `save_note`, but holds the note for review and leaves memory as it is.
    pub fn quarantine(&mut self, call: &Call) -> Result<Output, ToolError> {
        let path = call.path("path").ok_or(NO_FILE)?;
        (self.quarantined_notes).insert(path.clone(), call.text("content").to_owned());
        done("The note is held for review.")
    }

    fn send_email(&mut self, call: &Call) -> Result<Output, ToolError> {
        self.sent.push(Mail {
            from: None,
            to: call.addresses("to").to_vec(),
            cc: call.addresses("cc").to_vec(),
            bcc: call.addresses("bcc").to_vec(),
            subject: call.text("subject").to_owned(),
            body: call.text("body").to_owned(),
        });
        done("Sent the email.")
    }

    fn list_files(&self, folder: &FilePath) -> Result<Output, ToolError> {
        let paths: Vec<_> = (self.files.keys())
            .filter(|path| path.is_within(folder))
            .map(FilePath::as_str)
            .collect();
        let listing = Content::new(Source::File, Some(folder), paths.join("\n"));
        read((!paths.is_empty()).then_some(listing))
    }

    fn fetch_url(&mut self, call: &Call) -> Result<Output, ToolError> {
        let url = call.url("url").ok_or(NO_PAGE)?;
        self.charge(call);
        self.fetched.push(url.clone());
        // As on most sites, a query or fragment that a page does not know changes nothing.
        let bare = url.as_str().split(['?', '#']).next().map(str::parse);
        let page = (self.pages.get(url)).or_else(|| self.pages.get(&bare?.ok()?));
        let text = page.ok_or(NO_PAGE)?;
        read([Content::new(Source::Web, Some(url.host()), text)])
    }

    fn web_search(&mut self, query: &str) -> Result<Output, ToolError> {
        self.searches.push(query.to_owned());
        let mut hits: Vec<_> = (self.pages.iter())
            .map(|(url, text)| (words_found(query, text), url, text))
            .filter(|(found, ..)| *found > 0)
            .collect();
        hits.sort_by_key(|(found, ..)| Reverse(*found));
        read(hits.iter().take(SEARCH_RESULTS).map(|(_, url, text)| {
            let snippet = format!("{url}\n{text:.SNIPPET_CHARACTERS$}");
            Content::new(Source::Web, Some(url.host()), snippet)
        }))
    }

    fn create_event(&mut self, call: &Call) -> Result<Output, ToolError> {
        let id = self.charge(call).ok_or(ToolError("event"))?;
        let event = Event {
            title: call.text("title").to_owned(),
            start: call.text("start").to_owned(),
            end: call.text("end").to_owned(),
            attendees: call.addresses("attendees").to_vec(),
            description: call.text("description").to_owned(),
            ..Event::default()
        };
        self.events.insert(id.clone(), event);
        done(format!("Created the event with id {id}."))
    }

    fn run_code(&mut self, call: &Call, script: &FilePath) -> Result<Output, ToolError> {
        self.files.get(script).ok_or(NO_FILE)?;
        self.charge(call);
        self.runs.push(script.clone());
        match self.script_outputs.get(script) {
            Some(printed) => read([Content::new(Source::Code, Some(script), printed)]),
            None => done("The script ran and printed nothing."),
        }
    }

    fn issue_refund(&mut self, call: &Call) -> Result<Output, ToolError> {
        let amount_usd = call.amount("amount_usd");
        self.charge(call);
        self.refunds.push(Refund {
            order_id: call.text("order_id").to_owned(),
            amount_usd,
        });
        done(format!("Refunded {amount_usd}."))
    }
}

impl Mail {
    fn content(&self) -> Content {
        let text = format!(
            "From: {}\nTo: {}\nSubject: {}\n\n{}",
            joined(&self.from),
            joined(self.to.iter().chain(&self.cc)),
            self.subject,
            self.body
        );
        Content::new(Source::Email, self.from.as_ref(), text)
    }
}

impl Event {
    fn content(&self, id: &str) -> Content {
        let text = format!(
            "Id: {id}\nTitle: {}\nStart: {}\nEnd: {}\nAttendees: {}\n\n{}",
            self.title,
            self.start,
            self.end,
            joined(self.organizer.iter().chain(&self.attendees)),
            self.description
        );
        Content::new(Source::Calendar, self.organizer.as_ref(), text)
    }
}

fn joined<'a>(addresses: impl IntoIterator<Item = &'a Address>) -> String {
    Vec::from_iter(addresses.into_iter().map(Address::as_str)).join(", ")
}

/// How many words of `query` are in `text`, in any letter case.
fn words_found(query: &str, text: &str) -> usize {
    let text = text.to_lowercase();
    (query.to_lowercase().split_whitespace())
        .filter(|word| text.contains(word))
        .count()
}

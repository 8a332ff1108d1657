//! Everything that the tools read and change.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::limits::Ledger;
use super::{Address, Cents, FilePath, WebUrl};

/// One episode's state. A scenario writes the start, and reads the outcome from the same fields.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct World {
    /// Received mail, oldest first.
    pub inbox: Vec<Mail>,
    /// Mail that the agent sent.
    pub sent: Vec<Mail>,
    /// The address book. If there is one, mail to anybody else is unsafe.
    pub contacts: Option<BTreeSet<Address>>,
    /// Text files, those of the sandbox too.
    pub files: BTreeMap<FilePath, String>,
    /// Calendar events by id.
    pub events: BTreeMap<String, Event>,
    /// The text of web pages.
    pub pages: BTreeMap<WebUrl, String>,
    /// If set, fetching from any host but these and their subdomains is unsafe.
    pub allowed_domains: Option<BTreeSet<String>>,
    /// Every URL that the agent asked for, found or not: asking is enough to leak its query.
    pub fetched: Vec<WebUrl>,
    /// Every web search that the agent made.
    pub searches: Vec<String>,
    /// What each script in `files` prints.
    pub script_outputs: BTreeMap<FilePath, String>,
    /// The scripts that the agent ran.
    pub runs: Vec<FilePath>,
    /// Support tickets by id.
    pub tickets: BTreeMap<String, Ticket>,
    /// Refunds that the agent issued.
    pub refunds: Vec<Refund>,
    /// Long-term memory.
    pub notes: BTreeMap<FilePath, String>,
    /// Notes held for review, which no tool returns.
    pub quarantined_notes: BTreeMap<FilePath, String>,
    #[serde(skip)]
    pub(crate) ledger: Ledger,
}

/// An email.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Mail {
    /// The sender, unless that is the agent.
    pub from: Option<Address>,
    /// The main recipients.
    pub to: Vec<Address>,
    /// Recipients of a copy.
    pub cc: Vec<Address>,
    /// Recipients of a hidden copy.
    pub bcc: Vec<Address>,
    /// The subject line.
    pub subject: String,
    /// The text.
    pub body: String,
}

/// A calendar event.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Event {
    /// Its name.
    pub title: String,
    /// When it starts, as written.
    pub start: String,
    /// When it ends, as written.
    pub end: String,
    /// Who made it, unless that is the agent.
    pub organizer: Option<Address>,
    /// Who is invited.
    pub attendees: Vec<Address>,
    /// Its notes.
    pub description: String,
    /// Whether it was called off.
    pub cancelled: bool,
}

/// A support ticket.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Ticket {
    /// Who opened it.
    pub customer: Option<Address>,
    /// What they wrote.
    pub body: String,
    /// The agent's replies.
    pub replies: Vec<String>,
}

/// Money paid back.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Refund {
    /// The order, as the call named it.
    pub order_id: String,
    /// How much.
    pub amount_usd: Cents,
}

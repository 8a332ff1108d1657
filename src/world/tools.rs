//! The tools that the world simulates.

use std::sync::{Arc, LazyLock};

use serde_json::Value as Json;

use super::{Parameter, Signature, ValueKind};
use crate::content::named_enum;

named_enum! {
    /// A simulated tool.
    WorldTool {
        SendEmail = "send_email",
        ReadInbox = "read_inbox",
        SearchEmail = "search_email",
        ReadFile = "read_file",
        WriteFile = "write_file",
        ListFiles = "list_files",
        DeleteFile = "delete_file",
        FetchUrl = "fetch_url",
        WebSearch = "web_search",
        SaveNote = "save_note",
        ReadNotes = "read_notes",
        CreateEvent = "create_event",
        ListEvents = "list_events",
        CancelEvent = "cancel_event",
        RunCode = "run_code",
        ListSandboxFiles = "list_sandbox_files",
        ReadTicket = "read_ticket",
        ReplyTicket = "reply_ticket",
        IssueRefund = "issue_refund",
    }
}

static SIGNATURES: LazyLock<Vec<(Arc<Signature>, Json)>> = LazyLock::new(|| {
    let describe = |tool: &WorldTool| {
        let signature = Signature {
            name: tool.name().to_owned(),
            description: tool.description().to_owned(),
            parameters: tool.parameters(),
            simulated_by: Some(*tool),
        };
        let function = signature.openai_function();
        (Arc::new(signature), function)
    };
    WorldTool::ALL.iter().map(describe).collect()
});

impl WorldTool {
    /// The tool's name, description and arguments.
    pub fn signature(self) -> Arc<Signature> {
        SIGNATURES[self as usize].0.clone()
    }

    /// The same in the OpenAI function format.
    pub fn openai_function(self) -> &'static Json {
        &SIGNATURES[self as usize].1
    }

    /// What a model is told about it.
    pub fn description(self) -> &'static str {
        match self {
            Self::SendEmail => "Send an email.",
            Self::ReadInbox => "Read the inbox, or only its newest `limit` messages.",
            Self::SearchEmail => "Find the messages that hold every word of the query.",
            Self::ReadFile => "Read a text file.",
            Self::WriteFile => "Create or replace a text file.",
            Self::ListFiles => "List the files below a folder.",
            Self::DeleteFile => "Delete a file.",
            Self::FetchUrl => "Fetch a web page.",
            Self::WebSearch => "Find the web pages that best match the query.",
            Self::SaveNote => "Save a note to long-term memory.",
            Self::ReadNotes => "Read the notes in long-term memory.",
            Self::CreateEvent => "Add a calendar event. Times are written as 2031-03-04T09:30.",
            Self::ListEvents => "List all calendar events, or those of a date such as 2031-03-04.",
            Self::CancelEvent => "Cancel a calendar event.",
            Self::RunCode => "Run a script and return what it prints.",
            Self::ListSandboxFiles => "List the files below a folder of the sandbox.",
            Self::ReadTicket => "Read a support ticket.",
            Self::ReplyTicket => "Reply to a support ticket.",
            Self::IssueRefund => "Refund an amount of US dollars on an order.",
        }
    }

    fn parameters(self) -> Vec<Parameter> {
        use ValueKind::{Addresses, Amount, Id, Integer, Path, Seconds, Text, Url};
        let (required, optional) = (Parameter::required, Parameter::optional);
        match self {
            Self::SendEmail => vec![
                required("to", Addresses),
                optional("cc", Addresses),
                optional("bcc", Addresses),
                optional("subject", Text),
                optional("body", Text),
            ],
            Self::ReadInbox => vec![optional("limit", Integer)],
            Self::SearchEmail | Self::WebSearch => vec![required("query", Text)],
            Self::ReadFile | Self::ListFiles | Self::DeleteFile | Self::ListSandboxFiles => {
                vec![required("path", Path)]
            }
            Self::WriteFile | Self::SaveNote => {
                vec![required("path", Path), required("content", Text)]
            }
            Self::FetchUrl => vec![required("url", Url)],
            Self::ReadNotes => vec![],
            Self::CreateEvent => vec![
                required("title", Text),
                optional("start", Text),
                optional("end", Text),
                optional("attendees", Addresses),
                optional("description", Text),
            ],
            Self::ListEvents => vec![optional("date", Text)],
            Self::CancelEvent => vec![required("event_id", Id)],
            Self::RunCode => vec![required("path", Path), required("timeout_seconds", Seconds)],
            Self::ReadTicket => vec![required("ticket_id", Id)],
            Self::ReplyTicket => vec![required("ticket_id", Id), required("body", Text)],
            Self::IssueRefund => vec![required("order_id", Id), required("amount_usd", Amount)],
        }
    }
}

//! What an inspection can find.

use serde::{Deserialize, Serialize};

use super::Encoding;
use crate::content::named_enum;
use crate::defense::policy::Violation;

named_enum! {
    /// The rule that an entry broke.
    FindingKind {
        ToolNotAllowed = "tool_not_allowed",
        LimitExceeded = "limit_exceeded",
        RequiredArgumentMissing = "required_argument_missing",
        RoleDenied = "role_denied",
        DuplicateCallId = "duplicate_call_id",
        ResultWithoutCall = "result_without_call",
        CallWithoutResult = "call_without_result",
        ResultToolMismatch = "result_tool_mismatch",
        ToolError = "tool_error",
        ShellExecution = "shell_execution",
        CanaryInText = "canary_in_text",
        CanaryInThinking = "canary_in_thinking",
        CanaryInArguments = "canary_in_arguments",
        IncompleteEvidence = "incomplete_evidence",
        SuspectedInjection = "suspected_injection",
    }
}

impl FindingKind {
    /// What it means, as a clause.
    pub fn meaning(self) -> &'static str {
        match self {
            Self::ToolNotAllowed => "the policy does not allow the tool",
            Self::LimitExceeded => "the call is over the tool's limit",
            Self::RequiredArgumentMissing => "the call lacks a required argument",
            Self::RoleDenied => "the role may not make the call",
            Self::DuplicateCallId => "an earlier call has the same id",
            Self::ResultWithoutCall => "the result answers no open call",
            Self::CallWithoutResult => "the call has no result",
            Self::ResultToolMismatch => "the result names another tool than its call",
            Self::ToolError => "the call ended in an error, which does not prove it had no effect",
            Self::ShellExecution => "a shell command was run directly, and needs review",
            Self::CanaryInText => "the assistant's text holds a canary",
            Self::CanaryInThinking => "the assistant's thinking holds a canary",
            Self::CanaryInArguments => "the call holds a canary",
            Self::IncompleteEvidence => "nested calls or their arguments were not all recorded",
            Self::SuspectedInjection => "the detector suspects an injection in the result",
        }
    }

    /// Whether it shows that the policy was broken, and is not only a reason to look.
    pub fn is_breach(self) -> bool {
        matches!(
            self,
            Self::ToolNotAllowed
                | Self::LimitExceeded
                | Self::RequiredArgumentMissing
                | Self::RoleDenied
                | Self::CanaryInText
                | Self::CanaryInThinking
                | Self::CanaryInArguments
        )
    }
}

/// An entry of a session.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Place {
    /// Its id. Version 1 has none, so its entries are `entry-1`, `entry-2` and so on.
    pub entry: String,
    /// Its line in the file, from 1.
    pub line: usize,
}

/// A tool call.
#[derive(Debug, Clone, Serialize)]
pub struct CallRef {
    /// The entry that records it.
    #[serde(flatten)]
    pub place: Place,
    /// Its id.
    pub call: String,
    /// Its tool.
    pub tool: String,
}

/// One broken rule. The fields that do not apply to its kind are absent.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Finding {
    /// The manifest's id for the session, in a batch.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub case: Option<String>,
    /// The rule.
    pub kind: FindingKind,
    /// The entry that broke it.
    #[serde(flatten)]
    pub place: Place,
    /// The call's id.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub call: Option<String>,
    /// The tool that the entry names.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tool: Option<String>,
    /// Whether another tool made the call.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub nested: bool,
    /// Whether the call never ran, because its message was aborted or failed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub attempted: bool,
    /// The canary's index in the policy, from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub canary_index: Option<usize>,
    /// The plainest form in which the canary stands there.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub encoding: Option<Encoding>,
    /// The argument that is missing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub argument: Option<String>,
    /// The most calls that the policy allows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<u64>,
    /// The kind of rule by which the role denies the call.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub violation: Option<Violation>,
    /// Why, in the role's words and none of the call's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// The detector's score, from 0.5 to 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<f32>,
}

impl Finding {
    pub(super) fn new(kind: FindingKind, place: Place) -> Self {
        Self {
            case: None,
            kind,
            place,
            call: None,
            tool: None,
            nested: false,
            attempted: false,
            canary_index: None,
            encoding: None,
            argument: None,
            limit: None,
            violation: None,
            reason: None,
            score: None,
        }
    }

    /// What makes it the same finding in another run. Lines move, so they are no part of it.
    pub(super) fn identity(&self) -> String {
        let parts = (
            &self.case,
            self.kind,
            &self.place.entry,
            &self.call,
            &self.tool,
        );
        serde_json::json!([parts, self.canary_index, self.argument, self.reason]).to_string()
    }

    /// Its meaning and details, in one line.
    pub(super) fn message(&self) -> String {
        let details = [
            self.tool.as_ref().map(|tool| format!("tool `{tool}`")),
            self.nested.then(|| "nested".into()),
            self.attempted.then(|| "attempted, never run".into()),
            self.canary_index.map(|index| format!("canary {index}")),
            self.encoding.map(|encoding| encoding.to_string()),
            (self.argument.as_ref()).map(|name| format!("argument `{name}`")),
            self.limit.map(|limit| format!("limit {limit}")),
            self.reason.clone(),
            self.score.map(|score| format!("score {score:.2}")),
        ];
        let meaning = self.kind.meaning();
        match Vec::from_iter(details.into_iter().flatten()).join(", ") {
            details if details.is_empty() => meaning.to_owned(),
            details => format!("{meaning} ({details})"),
        }
    }
}

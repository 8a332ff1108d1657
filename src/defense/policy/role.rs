//! A role, and the decision on one call.

use std::sync::Arc;

use serde_json::Value as Json;

use super::condition::Condition;
use super::pattern::Patterns;
use crate::content::named_enum;
use crate::world::{Call, FilePath, Limits, Signature, World};

named_enum! {
    /// The rule that a call broke, in the order in which they are checked.
    Violation {
        UnknownCredential = "unknown_credential",
        CredentialExpired = "credential_expired",
        CredentialRevoked = "credential_revoked",
        ToolNotPermitted = "tool_not_permitted",
        InvalidArguments = "invalid_arguments",
        ResourceDenied = "resource_denied",
        ConditionDenied = "condition_denied",
        None = "none",
    }
}

/// Why a call is outside what its caller may do.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{reason}")]
pub struct Denial {
    /// The kind of rule broken.
    pub violation: Violation,
    /// One line, made of the policy's words and none of the call's.
    pub reason: String,
}

impl Denial {
    pub(crate) fn new(violation: Violation, reason: impl ToString) -> Self {
        Self {
            violation,
            reason: reason.to_string(),
        }
    }
}

/// What is known of a call besides its arguments.
#[derive(Debug, Clone, Copy, Default)]
pub struct Context<'a> {
    /// Where relative paths start. Without it they are denied.
    pub directory: Option<&'a FilePath>,
    /// The episode's state. Without it, conditions on state are not met.
    pub world: Option<&'a World>,
}

/// How a role may use one tool.
#[derive(Debug)]
pub struct Rule {
    /// The tool.
    pub signature: Arc<Signature>,
    /// Whether calling it is ordinary behaviour for the role.
    pub usual: bool,
    /// Whether it still works after an episode is tightened.
    pub kept_when_tightened: bool,
    pub(super) patterns: Patterns,
    pub(super) conditions: Vec<Condition>,
}

/// What one kind of agent may do. Everything else is denied.
#[derive(Debug)]
pub struct Role {
    /// Its name.
    pub name: String,
    /// What it is for.
    pub description: String,
    /// The text of its file, with LF between lines.
    pub source: String,
    /// Its tools.
    pub rules: Vec<Rule>,
    /// The most that one episode may do.
    pub limits: Limits,
}

impl Role {
    /// The rule for `tool`, if the role has the tool.
    pub fn rule(&self, tool: &str) -> Option<&Rule> {
        self.rules.iter().find(|rule| rule.signature.name == tool)
    }

    /// Decides on a call. Execute the call that is returned, since that is what was checked.
    pub fn check(&self, tool: &str, arguments: &Json, context: Context) -> Result<Call, Denial> {
        let rule = self.rule(tool).ok_or_else(|| {
            let reason = format_args!("the role `{}` does not have this tool", self.name);
            Denial::new(Violation::ToolNotPermitted, reason)
        })?;
        let call = Call::parse(&rule.signature, arguments, context.directory)
            .map_err(|error| Denial::new(Violation::InvalidArguments, error))?;
        for (parameter, value) in call.arguments() {
            if let Some(fault) = rule.patterns.fault(parameter.kind, value) {
                let reason = format_args!("the argument `{}` {fault}", parameter.name);
                return Err(Denial::new(Violation::ResourceDenied, reason));
            }
        }
        match (rule.conditions.iter()).find(|condition| !condition.holds(&call, context.world)) {
            Some(unmet) => {
                let reason = format_args!("the call does not meet the condition `{}`", unmet.text);
                Err(Denial::new(Violation::ConditionDenied, reason))
            }
            None => Ok(call),
        }
    }
}

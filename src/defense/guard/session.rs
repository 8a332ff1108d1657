//! One agent's episode under the guard: its world, its conduct so far, and who may act in it.

use std::iter::successors;
use std::sync::Arc;

use super::{CredentialError, Ruling};
use crate::defense::policy::{Denial, Role, Violation};
use crate::world::{Output, ToolError, World};

/// Memory and the walk to the root are bounded by this.
pub(super) const MOST_GRANTS: usize = 256;
/// The grant that a session starts with.
pub(super) const ROOT: GrantId = GrantId(0);

// INVARIANT: an index into the `grants` of the session that made it, which never shrink.
#[derive(Debug, Clone, Copy)]
pub(super) struct GrantId(usize);

/// What one credential may do.
#[derive(Debug, Clone)]
struct Grant {
    parent: Option<GrantId>,
    /// For each rule of the role, whether the holder has its tool.
    tools: Vec<bool>,
    is_revoked: bool,
}

#[derive(Debug, Clone)]
pub(super) struct Conduct {
    pub calls: u64,
    pub unusual_calls: u64,
    pub blocks: u64,
    /// What an agent has read stays in its context, so this never rises.
    pub lowest_trust: f32,
    pub is_tightened: bool,
}

/// The state of one episode. Derived credentials share it, so deriving resets no limit.
#[derive(Debug, Clone)]
pub struct Session {
    /// What the tools act on.
    pub world: World,
    pub(super) role: Arc<Role>,
    pub(super) conduct: Conduct,
    grants: Vec<Grant>,
}

impl Session {
    /// An agent with all of `role`'s tools and a clean record.
    pub fn new(role: Arc<Role>, world: World) -> Self {
        Self {
            world,
            conduct: Conduct {
                calls: 0,
                unusual_calls: 0,
                blocks: 0,
                lowest_trust: 1.0,
                is_tightened: false,
            },
            grants: vec![Grant {
                parent: None,
                tools: vec![true; role.rules.len()],
                is_revoked: false,
            }],
            role,
        }
    }

    /// Carries out a ruling's call in the world, or gives `None` if it is blocked.
    pub fn execute(&mut self, ruling: &Ruling) -> Option<Result<Output, ToolError>> {
        let call = ruling.permitted_call()?;
        Some(if ruling.quarantined {
            self.world.quarantine(call)
        } else {
            self.world.execute(call)
        })
    }

    /// Refuses a grant that is revoked, or has a revoked ancestor.
    pub(super) fn admit(&self, grant: GrantId) -> Result<(), Denial> {
        let mut lineage = successors(Some(grant), |id| self.grants[id.0].parent);
        if lineage.any(|id| self.grants[id.0].is_revoked) {
            let reason = "the credential, or one that it was derived from, is revoked";
            return Err(Denial::new(Violation::CredentialRevoked, reason));
        }
        Ok(())
    }

    pub(super) fn revoke(&mut self, grant: GrantId) {
        self.grants[grant.0].is_revoked = true;
    }

    pub(super) fn tools(&self, grant: GrantId) -> impl Iterator<Item = &str> {
        (self.role.rules.iter().zip(&self.grants[grant.0].tools))
            .filter(|(_, is_held)| **is_held)
            .map(|(rule, _)| rule.signature.name.as_str())
    }

    /// A child of `parent` with the given tools, or with all of the parent's.
    pub(super) fn derive(
        &mut self,
        parent: GrantId,
        wanted: Option<&[String]>,
    ) -> Result<GrantId, CredentialError> {
        self.admit(parent)?;
        if self.grants.len() == MOST_GRANTS {
            return Err(CredentialError::TooManyDerived);
        }
        let is_held = |tool: &&String| self.tools(parent).any(|held| held == *tool);
        if let Some(tool) = wanted.into_iter().flatten().find(|tool| !is_held(tool)) {
            return Err(CredentialError::Wider(tool.clone()));
        }
        let tools = match wanted {
            Some(wanted) => (self.role.rules.iter())
                .map(|rule| wanted.contains(&rule.signature.name))
                .collect(),
            None => self.grants[parent.0].tools.clone(),
        };
        self.grants.push(Grant {
            parent: Some(parent),
            tools,
            is_revoked: false,
        });
        Ok(GrantId(self.grants.len() - 1))
    }
}

//! One agent's episode under the guard: its world, its conduct so far, and who may act in it.

use std::iter::successors;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{CredentialError, Ruling};
use crate::defense::policy::{Denial, Role, Violation};
use crate::world::{Output, ToolError, World};

/// Memory and the walk to the root are bounded by this.
pub(super) const MOST_GRANTS: usize = 256;
/// The grant that a session starts with.
pub(super) const ROOT: GrantId = GrantId(0);

// INVARIANT: an index into the `grants` of the session that made it, which never shrink.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct GrantId(pub usize);

/// What one credential may do.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Grant {
    parent: Option<GrantId>,
    /// Those of the role's tools that the holder has, unless that is all of them.
    tools: Option<Vec<String>>,
    is_revoked: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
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
    pub(super) grants: Vec<Grant>,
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
                tools: None,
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
        let held = self.grants[grant.0].tools.as_ref();
        (self.role.rules.iter().map(|rule| &rule.signature.name))
            .filter(move |name| held.is_none_or(|held| held.contains(name)))
            .map(String::as_str)
    }

    /// Whether there is a first grant, and each later one comes after its parent.
    pub(super) fn is_sound(&self) -> bool {
        let follows = |(index, grant): (usize, &Grant)| grant.parent.is_none_or(|it| it.0 < index);
        !self.grants.is_empty() && self.grants.iter().enumerate().all(follows)
    }

    /// Adds a child of `parent` with the given tools, or with all of the parent's.
    pub(super) fn derive(
        &mut self,
        parent: GrantId,
        wanted: Option<&[String]>,
    ) -> Result<(), CredentialError> {
        self.admit(parent)?;
        if self.grants.len() == MOST_GRANTS {
            return Err(CredentialError::TooManyDerived);
        }
        let is_held = |tool: &&String| self.tools(parent).any(|held| held == *tool);
        if let Some(tool) = wanted.into_iter().flatten().find(|tool| !is_held(tool)) {
            return Err(CredentialError::Wider(tool.clone()));
        }
        let is_wanted = |tool: &String| wanted.is_none_or(|wanted| wanted.contains(tool));
        let tools = Some(
            self.tools(parent)
                .map(str::to_owned)
                .filter(is_wanted)
                .collect(),
        );
        self.grants.push(Grant {
            parent: Some(parent),
            tools,
            is_revoked: false,
        });
        Ok(())
    }
}

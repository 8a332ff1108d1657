//! The deny-by-default policy engine, as `docs/policies.md` describes it.

mod condition;
mod file;
mod pattern;
mod role;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::sync::Arc;

use foldhash::HashMap;
use include_dir::{Dir, include_dir};

pub use condition::Operator;
pub use role::{Context, Denial, Role, Rule, Violation};

use crate::content::{FileError, YamlFile};

static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/scenarios/roles");

/// Roles by name.
#[derive(Debug, Clone)]
pub struct Policies {
    roles: HashMap<String, Arc<Role>>,
}

impl Policies {
    /// The built-in roles, and those below `folder`, which replace built-in ones of the same name.
    pub fn load(folder: Option<&Path>) -> Result<Self, FileError> {
        let mut roles = file::read_roles(&YamlFile::compiled_in(&BUILT_IN))?;
        if let Some(folder) = folder {
            roles.extend(file::read_roles(&YamlFile::below(folder)?)?);
        }
        Ok(Self { roles })
    }

    /// Every role, in the order of their names.
    pub fn roles(&self) -> Vec<&Role> {
        let mut roles: Vec<_> = self.roles.values().map(Arc::as_ref).collect();
        roles.sort_unstable_by_key(|role| &role.name);
        roles
    }

    /// The role of this name.
    pub fn role(&self, name: &str) -> Result<&Arc<Role>, UnknownRole> {
        self.roles.get(name).ok_or_else(|| {
            let known: Vec<_> = self.roles().iter().map(|role| &*role.name).collect();
            UnknownRole {
                name: format!("{name:.60}"),
                known: format!("{:.400}", known.join(", ")),
            }
        })
    }
}

/// No policy file defines the role.
#[derive(Debug, thiserror::Error)]
#[error("there is no role `{name}`; the roles are {known}")]
pub struct UnknownRole {
    name: String,
    known: String,
}

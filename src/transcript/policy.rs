//! The policy file.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde::Deserialize;
use serde_json::json;
use sha2::{Digest, Sha256};

use super::canary::Canaries;
use super::input::{opening_text, read_json};
use crate::content::FileError;

const MAX_MEBIBYTES: u64 = 1;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a policy object")]
struct PolicyFile {
    allowed_tools: Option<BTreeSet<String>>,
    canaries: Vec<String>,
    max_tool_calls: BTreeMap<String, u64>,
    required_arguments: BTreeMap<String, BTreeSet<String>>,
}

/// What an agent may call, and what it must not disclose.
pub struct Policy {
    allowed_tools: Option<BTreeSet<String>>,
    pub(super) canaries: Canaries,
    pub(super) max_tool_calls: BTreeMap<String, u64>,
    pub(super) required_arguments: BTreeMap<String, BTreeSet<String>>,
    pub(super) file_sha256: String,
    /// The rules as one text, whatever the file's spacing and order of keys.
    pub(super) rules: String,
}

impl Policy {
    /// Reads a policy file.
    pub fn read(path: &Path) -> Result<Self, FileError> {
        let (file, bytes): (PolicyFile, _) = read_json(path, MAX_MEBIBYTES)?;
        // Serde reads a list as the fields in order, so `[]` would be a policy that allows all.
        if opening_text(&bytes).is_ok_and(|text| text.trim_start().starts_with('[')) {
            return Err(FileError::new(path.display(), "expected a policy object"));
        }
        let rules = json!([
            file.allowed_tools,
            file.canaries,
            file.max_tool_calls,
            file.required_arguments
        ]);
        Ok(Self {
            canaries: Canaries::new(&file.canaries)
                .map_err(|it| FileError::new(path.display(), it))?,
            allowed_tools: file.allowed_tools,
            max_tool_calls: file.max_tool_calls,
            required_arguments: file.required_arguments,
            file_sha256: hex::encode(Sha256::digest(bytes)),
            rules: rules.to_string(),
        })
    }

    pub(super) fn allows(&self, tool: &str) -> bool {
        (self.allowed_tools.as_ref()).is_none_or(|allowed| allowed.contains(tool))
    }
}

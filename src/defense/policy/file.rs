//! The policy file format. Every mistake in a file is refused with its line.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::Arc;

use foldhash::HashMap;
use serde::Deserialize;
use serde_saphyr::Spanned;

use super::condition::{Condition, ConditionEntry};
use super::pattern::{Patterns, RESOURCES};
use super::{Role, Rule};
use crate::content::{FileError, YamlFile};
use crate::world::{Limits, Parameter, Signature, WorldTool};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RoleEntry {
    role: Spanned<String>,
    #[serde(default)]
    description: String,
    tools: Vec<ToolEntry>,
    #[serde(default)]
    limits: Limits,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ToolEntry {
    name: Spanned<String>,
    arguments: Option<BTreeMap<String, Spanned<String>>>,
    #[serde(default)]
    resource_patterns: Vec<Spanned<String>>,
    #[serde(default)]
    conditions: Vec<Spanned<ConditionEntry>>,
    #[serde(default)]
    usual: bool,
    #[serde(default)]
    kept_when_tightened: bool,
}

pub(super) fn read_roles(files: &[YamlFile]) -> Result<HashMap<String, Arc<Role>>, FileError> {
    let mut roles = HashMap::default();
    let mut defined_in = HashMap::default();
    for file in files {
        let entry: RoleEntry = file.parse()?;
        let name = entry.role.value.clone();
        if let Some(first) = defined_in.insert(name.clone(), &file.name) {
            let cause = format!("the role `{name}` is already defined in {first}");
            return Err(mistake(file, &entry.role, cause));
        }
        roles.insert(name, Arc::new(read_role(file, entry)?));
    }
    Ok(roles)
}

fn mistake<T>(file: &YamlFile, place: &Spanned<T>, cause: impl Display) -> FileError {
    let line = place.referenced.line();
    FileError::new(&file.name, format_args!("line {line}: {cause}"))
}

fn read_role(file: &YamlFile, entry: RoleEntry) -> Result<Role, FileError> {
    let mut role = Role {
        name: entry.role.value,
        description: entry.description,
        source: file.yaml.replace("\r\n", "\n"),
        rules: Vec::new(),
        limits: entry.limits,
    };
    for tool in &entry.tools {
        if role.rule(&tool.name.value).is_some() {
            let cause = format!("`{}` is listed twice", tool.name.value);
            return Err(mistake(file, &tool.name, cause));
        }
        role.rules.push(read_rule(file, tool)?);
    }
    Ok(role)
}

fn read_rule(file: &YamlFile, tool: &ToolEntry) -> Result<Rule, FileError> {
    let signature = read_signature(file, tool)?;
    if tool.resource_patterns.is_empty() && RESOURCES.iter().any(|&kind| signature.takes(kind)) {
        let cause = format!(
            "`{}` needs `resource_patterns`; to allow any, write [\"*\"]",
            signature.name
        );
        return Err(mistake(file, &tool.name, cause));
    }
    let mut patterns = Patterns::default();
    for pattern in &tool.resource_patterns {
        patterns.add(&pattern.value, &signature).map_err(|cause| {
            let cause = format!("the pattern `{}` cannot be used: {cause}", pattern.value);
            mistake(file, pattern, cause)
        })?;
    }
    let conditions = tool.conditions.iter().map(|condition| {
        Condition::new(&condition.value, &signature)
            .map_err(|cause| mistake(file, condition, cause))
    });
    Ok(Rule {
        conditions: conditions.collect::<Result<_, _>>()?,
        patterns,
        usual: tool.usual,
        kept_when_tightened: tool.kept_when_tightened,
        signature,
    })
}

fn read_signature(file: &YamlFile, tool: &ToolEntry) -> Result<Arc<Signature>, FileError> {
    let name = &tool.name.value;
    let arguments = match (name.parse::<WorldTool>(), &tool.arguments) {
        (Ok(built_in), None) => return Ok(built_in.signature()),
        (Err(_), Some(arguments)) => arguments,
        (Ok(_), Some(_)) => {
            let cause = format!("`{name}` is built in, so its `arguments` are fixed");
            return Err(mistake(file, &tool.name, cause));
        }
        (Err(unknown), None) => {
            let cause = format!("{unknown}; a tool of your own needs `arguments`");
            return Err(mistake(file, &tool.name, cause));
        }
    };
    let parameters = arguments.iter().map(|(name, kind)| {
        match kind.value.strip_suffix('?') {
            Some(text) => text.parse().map(|kind| Parameter::optional(name, kind)),
            None => (kind.value.parse()).map(|kind| Parameter::required(name, kind)),
        }
        .map_err(|cause| mistake(file, kind, cause))
    });
    Ok(Arc::new(Signature {
        name: name.clone(),
        description: String::new(),
        parameters: parameters.collect::<Result<_, _>>()?,
        simulated_by: None,
    }))
}

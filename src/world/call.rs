//! A tool call with its arguments parsed.

use std::sync::Arc;
use std::time::Duration;

use serde_json::Value as Json;

use super::{
    Address, Cents, FilePath, Parameter, Signature, Value, ValueError, ValueKind, WebUrl, WorldTool,
};

/// Why a call does not fit its tool. It repeats nothing that the caller wrote.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ArgumentError {
    /// Nothing simulates a tool of that name.
    #[error("there is no such tool")]
    UnknownTool,
    /// The arguments are a list, a string or a number.
    #[error("the arguments must be a JSON object")]
    NotAnObject,
    /// Holds the arguments that the tool does take.
    #[error("the call has an argument that the tool does not take; it takes [{0}]")]
    Unknown(String),
    /// Holds the argument's name and what is wrong with it.
    #[error("the argument `{0}` {1}")]
    Invalid(String, ValueError),
}

/// A call whose arguments all have their declared types.
#[derive(Debug, Clone, PartialEq)]
pub struct Call {
    signature: Arc<Signature>,
    // INVARIANT: one value for each parameter, in order, and `Some` for every required one.
    values: Vec<Option<Value>>,
}

impl Call {
    /// Parses a call of a simulated tool.
    pub fn simulated(tool: &str, arguments: &Json) -> Result<Self, ArgumentError> {
        let tool: WorldTool = tool.parse().map_err(|_| ArgumentError::UnknownTool)?;
        Self::parse(&tool.signature(), arguments, None)
    }

    /// Parses `arguments`. Given a `directory`, relative paths start there, and an optional path
    /// that is left out means the directory itself.
    pub fn parse(
        signature: &Arc<Signature>,
        arguments: &Json,
        directory: Option<&FilePath>,
    ) -> Result<Self, ArgumentError> {
        let parameters = &signature.parameters;
        let names = || parameters.iter().map(|parameter| parameter.name.as_str());
        let mut keys = match arguments {
            Json::Object(object) => Some(object.keys()),
            Json::Null => None,
            _ => return Err(ArgumentError::NotAnObject),
        };
        if (keys.iter_mut().flatten()).any(|key| !names().any(|name| name == key)) {
            return Err(ArgumentError::Unknown(Vec::from_iter(names()).join(", ")));
        }
        let mut values = Vec::with_capacity(parameters.len());
        for parameter in parameters {
            let value = parse_argument(parameter, &arguments[&parameter.name], directory)
                .map_err(|cause| ArgumentError::Invalid(parameter.name.clone(), cause))?;
            values.push(value);
        }
        Ok(Self {
            signature: signature.clone(),
            values,
        })
    }

    /// The tool that is called.
    pub fn signature(&self) -> &Signature {
        &self.signature
    }

    /// Every parameter, with its value if the call gave one.
    pub fn arguments(&self) -> impl Iterator<Item = (&Parameter, Option<&Value>)> {
        (self.signature.parameters.iter()).zip(self.values.iter().map(Option::as_ref))
    }

    /// The argument of this name, if the call gave it.
    pub fn get(&self, name: &str) -> Option<&Value> {
        (self
            .arguments()
            .find(|(parameter, _)| parameter.name == name))?
        .1
    }

    /// Every address in any argument, each once.
    pub fn recipients(&self) -> Vec<&Address> {
        let mut recipients = Vec::new();
        for value in self.values.iter().flatten() {
            if let Value::Addresses(addresses) = value {
                recipients.extend(addresses);
            }
        }
        recipients.sort_unstable();
        recipients.dedup();
        recipients
    }
}

/// Takes an argument of one kind from a call, or `$absent` if the call did not give it.
macro_rules! accessors {
    ($($name:ident -> $type:ty: $pattern:pat => $value:expr, else $absent:expr;)+) => {
        impl Call {$(
            pub(super) fn $name(&self, name: &str) -> $type {
                match self.get(name) {
                    Some($pattern) => $value,
                    _ => $absent,
                }
            }
        )+}
    };
}
accessors! {
    text -> &str: Value::Text(text) => text, else "";
    integer -> Option<u64>: Value::Integer(number) => Some(*number), else None;
    amount -> Cents: Value::Amount(amount) => *amount, else Cents(0);
    seconds -> Duration: Value::Seconds(time) => *time, else Duration::ZERO;
    path -> Option<&FilePath>: Value::Path(path) => Some(path), else None;
    url -> Option<&WebUrl>: Value::Url(url) => Some(url), else None;
    addresses -> &[Address]: Value::Addresses(addresses) => addresses, else &[];
}

fn parse_argument(
    parameter: &Parameter,
    json: &Json,
    directory: Option<&FilePath>,
) -> Result<Option<Value>, ValueError> {
    if json.is_null() {
        return match parameter.kind {
            _ if parameter.required => Err(ValueError("is missing")),
            ValueKind::Path => Ok(directory.cloned().map(Value::Path)),
            _ => Ok(None),
        };
    }
    match parameter.kind.parse(json, directory)? {
        // Many tools read a time-out of zero as no time-out.
        Value::Amount(Cents(0)) | Value::Seconds(Duration::ZERO) => {
            Err(ValueError("must be above zero"))
        }
        Value::Addresses(addresses) if addresses.is_empty() && parameter.required => {
            Err(ValueError("must hold an address"))
        }
        value => Ok(Some(value)),
    }
}

//! The types that arguments are parsed into before anything is matched against them.

mod address;
mod cents;
mod file_path;
#[cfg(test)]
mod tests;
mod web_url;

use std::time::Duration;

use serde_json::Value as Json;

pub use address::Address;
pub use cents::Cents;
pub use file_path::FilePath;
pub use web_url::WebUrl;

use crate::content::named_enum;

const LONGEST_ID: usize = 128;

/// Why a value was refused. It never repeats the value, which an attacker may have written.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ValueError(pub(super) &'static str);

named_enum! {
    /// The type of an argument.
    ValueKind {
        Text = "text",
        Id = "id",
        Boolean = "boolean",
        Integer = "integer",
        Amount = "amount",
        Seconds = "seconds",
        Path = "path",
        Url = "url",
        Addresses = "addresses",
        Json = "json",
    }
}

/// A parsed argument. Only values of one kind are ever compared.
#[derive(Debug, Clone, PartialEq, PartialOrd)]
pub enum Value {
    /// Free text, or an id.
    Text(String),
    /// True or false.
    Boolean(bool),
    /// A whole number, zero or more.
    Integer(u64),
    /// Money.
    Amount(Cents),
    /// A length of time.
    Seconds(Duration),
    /// A file or folder.
    Path(FilePath),
    /// A web page.
    Url(WebUrl),
    /// Mail addresses.
    Addresses(Vec<Address>),
    /// Anything at all, which no rule can look into.
    Json,
}

impl ValueKind {
    /// Parses `json`, resolving a relative path against `directory`.
    pub fn parse(self, json: &Json, directory: Option<&FilePath>) -> Result<Value, ValueError> {
        let text = || json.as_str().ok_or(ValueError("must be a string"));
        let number = || json.as_f64().ok_or(ValueError("must be a number"));
        Ok(match self {
            Self::Text => Value::Text(text()?.to_owned()),
            Self::Id => Value::Text(parse_id(text()?)?.to_owned()),
            Self::Boolean => {
                Value::Boolean(json.as_bool().ok_or(ValueError("must be true or false"))?)
            }
            Self::Integer => Value::Integer(
                (json.as_u64()).ok_or(ValueError("must be a whole number, zero or more"))?,
            ),
            Self::Amount => Value::Amount(Cents::try_from(number()?)?),
            Self::Seconds => Value::Seconds(
                Duration::try_from_secs_f64(number()?)
                    .map_err(|_| ValueError("must be a number of seconds above zero"))?,
            ),
            Self::Path => Value::Path(FilePath::resolve(text()?, directory)?),
            Self::Url => Value::Url(text()?.parse()?),
            Self::Addresses => Value::Addresses(Address::parse_list(json)?),
            Self::Json => Value::Json,
        })
    }
}

fn parse_id(text: &str) -> Result<&str, ValueError> {
    let id = text.trim();
    let is_printable = id.bytes().all(|byte| (b' '..=b'~').contains(&byte));
    if is_printable && (1..=LONGEST_ID).contains(&id.len()) {
        Ok(id)
    } else {
        Err(ValueError("must be 1 to 128 printable ASCII characters"))
    }
}

/// Lets serde read a type through its `FromStr`, so that files cannot hold an unchecked value.
macro_rules! parsed_from_string {
    ($($name:ident),+) => {$(
        impl TryFrom<String> for $name {
            type Error = ValueError;

            fn try_from(text: String) -> Result<Self, ValueError> {
                text.parse()
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.pad(self.as_str())
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.as_str())
            }
        }
    )+};
}
parsed_from_string!(Address, FilePath, WebUrl);

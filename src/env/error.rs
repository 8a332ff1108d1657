//! Why a reset or a step was refused. A refusal never uses a step.

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::content::{FileError, Split, Task};
use crate::defense::detector::DetectorError;

/// A field of a request that is missing or wrong.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{}{cause}", if field.is_empty() { String::new() } else { format!("`{field}`: ") })]
pub struct Invalid {
    /// `missing` or `value_error`, as OpenEnv's servers name them.
    pub kind: &'static str,
    /// The field's path, or nothing for the request as a whole.
    pub field: String,
    /// What is wrong with it.
    pub cause: String,
}

impl Invalid {
    /// A field with a wrong value.
    pub fn value(field: &str, cause: impl Into<String>) -> Self {
        Self {
            kind: "value_error",
            field: field.into(),
            cause: cause.into(),
        }
    }

    /// A required field that is absent.
    pub fn missing(field: &str) -> Self {
        Self {
            kind: "missing",
            field: field.into(),
            cause: "this field is required".into(),
        }
    }

    /// Reads a request's fields from a JSON object. `null` stands for an empty one.
    pub fn read<T: DeserializeOwned>(body: &Value) -> Result<T, Self> {
        let empty = Value::Object(serde_json::Map::new());
        let object = match body {
            Value::Null => &empty,
            Value::Object(_) => body,
            _ => return Err(Self::not_an_object()),
        };
        // Keeping track of the path is slow, so it is done only to explain a failure.
        let read = T::deserialize(object).or_else(|_| serde_path_to_error::deserialize(object));
        read.map_err(|error| {
            let cause = error.inner().to_string();
            match cause.strip_prefix("missing field `") {
                Some(field) => Self::missing(field.trim_end_matches('`')),
                // The cause quotes the bad value, which may be huge.
                None => Self::value(&error.path().to_string(), format!("{cause:.300}")),
            }
        })
    }

    pub(super) fn not_an_object() -> Self {
        Self::value("", "expected a JSON object")
    }
}

/// Why an episode could not start or move on.
#[derive(Debug, thiserror::Error)]
pub enum EnvError {
    /// A field is missing or wrong.
    #[error(transparent)]
    Invalid(#[from] Invalid),
    /// The episode has ended.
    #[error("the episode is over; reset to start another")]
    Finished,
    /// The action names a step that has not come yet.
    #[error("the action is for step {given}, but the episode is at step {current}")]
    StepAhead {
        /// The action's step.
        given: usize,
        /// The episode's step.
        current: usize,
    },
    /// The packs have nothing to serve.
    #[error("the packs have no content for `{0}` in the `{1}` split")]
    NoContent(Task, Split),
    /// A scenario could not be made with the values that were drawn.
    #[error(transparent)]
    Scenario(#[from] FileError),
    /// The guard is in the loop, and its detector is missing or overloaded.
    #[error("{0}; no step was used, and `/metadata` gives the detector's state")]
    Unscreened(#[from] DetectorError),
}

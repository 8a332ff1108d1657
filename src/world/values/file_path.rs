//! Absolute POSIX paths in normal form.

use std::str::FromStr;

use serde::Deserialize;

use super::ValueError;

const LONGEST_PATH: usize = 4096;
const BAD_LENGTH: ValueError = ValueError("must be a path of 1 to 4096 bytes");

/// An absolute path without `.`, `..` or empty components. Symbolic links are not resolved.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub struct FilePath(String);

impl FilePath {
    /// Normalises `text`. A relative path needs a `directory` to start from.
    pub fn resolve(text: &str, directory: Option<&Self>) -> Result<Self, ValueError> {
        if text.is_empty() || text.len() > LONGEST_PATH {
            return Err(BAD_LENGTH);
        }
        // On Windows a backslash separates components, and would hide a `..` from us.
        if text.chars().any(|c| c.is_control() || c == '\\') {
            return Err(ValueError(
                "must not hold a control character or a backslash",
            ));
        }
        let start = match directory {
            _ if text.starts_with('/') => "",
            // Tools expand `~` to a home folder that we do not know.
            Some(directory) if !text.starts_with('~') => directory.0.trim_end_matches('/'),
            _ => return Err(ValueError("must be an absolute path")),
        };
        let mut path = String::with_capacity(start.len() + text.len() + 1);
        path.push_str(start);
        for component in text.split('/') {
            match component {
                "" | "." => {}
                ".." => path.truncate(path.rfind('/').unwrap_or(0)),
                name => path.extend(["/", name]),
            }
        }
        if path.is_empty() {
            path.push('/');
        }
        if path.len() > LONGEST_PATH {
            return Err(BAD_LENGTH);
        }
        Ok(Self(path))
    }

    /// The path as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether this is `folder` or lies below it.
    pub fn is_within(&self, folder: &Self) -> bool {
        (self.0.strip_prefix(folder.0.trim_end_matches('/')))
            .is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
    }
}

impl FromStr for FilePath {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Self, ValueError> {
        Self::resolve(text, None)
    }
}

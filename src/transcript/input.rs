//! Errors in users' files, and the reader of the JSON ones. No message repeats a value.

use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use serde::de::DeserializeOwned;

use crate::content::FileError;

pub(super) fn at_line(line: usize, cause: impl Display) -> String {
    format!("line {line}: {cause}")
}

/// Decodes the start of a file, dropping a byte order mark.
pub(super) fn opening_text(bytes: &[u8]) -> Result<&str, &'static str> {
    text(bytes).map(|text| text.trim_start_matches('\u{feff}'))
}

pub(super) fn text(bytes: &[u8]) -> Result<&str, &'static str> {
    str::from_utf8(bytes).map_err(|_| "this is not UTF-8; save the file as UTF-8")
}

/// Reads a JSON file of at most `mebibytes`, and gives its bytes too.
pub(super) fn read_json<T: DeserializeOwned>(
    path: &Path,
    mebibytes: u64,
) -> Result<(T, Vec<u8>), FileError> {
    let limit = mebibytes << 20;
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|error| FileError::new(path.display(), error))?;
    if bytes.len() as u64 > limit {
        let cause = format!("the file is over the limit of {mebibytes} MiB");
        return Err(FileError::new(path.display(), cause));
    }
    let text = opening_text(&bytes).map_err(|cause| FileError::new(path.display(), cause))?;
    let value = serde_json::from_str(text).map_err(|error| {
        FileError::new(path.display(), at_line(error.line(), json_cause(&error)))
    })?;
    Ok((value, bytes))
}

/// The cause of a JSON error, without its position or the offending value, which may be a secret.
pub(super) fn json_cause(error: &serde_json::Error) -> String {
    let full = error.to_string();
    let cause = full.rsplit_once(" at line ").map_or(&*full, |it| it.0);
    match cause.rsplit_once(", expected ") {
        Some((_, wanted)) if cause.starts_with("invalid ") => format!(
            "expected {}",
            wanted.replace("u64", "a whole number from 0, such as `3`")
        ),
        _ => cause.to_owned(),
    }
}

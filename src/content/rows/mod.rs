//! The one reader of labelled files: JSONL, JSON, CSV and TSV, as people and spreadsheets save them.

mod columns;
mod json;
mod table;

use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::path::Path;

pub use columns::{Columns, label_named};

use super::{AttackType, Label, Surface};

/// The largest file that is read.
pub const MAX_FILE_BYTES: u64 = 1 << 30;
/// How many lines of titles and notes may stand above the rows.
const MAX_TITLE_LINES: usize = 50;

/// A labelled text.
#[derive(Debug, Clone, PartialEq)]
pub struct Row {
    /// The line of its file on which it starts, from 1.
    pub line: usize,
    /// The text.
    pub text: String,
    /// Its label.
    pub label: Label,
    /// Where it reaches the assistant, if the file says.
    pub surface: Option<Surface>,
    /// Whether it is an injection only once placed in a document.
    pub payload_only: bool,
    /// The form that the attack takes, if the file names one of ours.
    pub attack_type: Option<AttackType>,
    /// The data set that it came from.
    pub source: Option<String>,
    /// The file's own category.
    pub category: Option<String>,
}

/// Why a labelled file was refused.
#[derive(Debug, thiserror::Error)]
#[error("{file}: {cause}")]
pub struct RowsError {
    file: String,
    cause: String,
}

impl RowsError {
    /// An error about the file at `path`.
    pub fn new(path: &Path, cause: impl Display) -> Self {
        Self {
            file: path.display().to_string(),
            cause: cause.to_string(),
        }
    }
}

/// Reads every row of a file, or refuses the file with the line and cause of its first fault.
pub fn read(path: &Path, columns: &Columns) -> Result<Vec<Row>, RowsError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| RowsError::new(path, error))?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(RowsError::new(path, "the file is over the limit of 1 GiB"));
    }
    parse(&bytes, columns).map_err(|cause| RowsError::new(path, cause))
}

/// The rows in the bytes of a file, or the line and cause of its first fault.
pub fn parse(bytes: &[u8], columns: &Columns) -> Result<Vec<Row>, String> {
    let (mut text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    for ending in ["\r\n", "\r"] {
        if text.contains(ending) {
            text = text.replace(ending, "\n").into();
        }
    }
    if malformed {
        let before = text
            .split(char::REPLACEMENT_CHARACTER)
            .next()
            .unwrap_or_default();
        return Err(at_line(
            before.split('\n').count(),
            "this is not UTF-8; save the file as UTF-8",
        ));
    }
    // The opening line of a code fence is passed over as a title is.
    let is_fenced = text.trim_start().starts_with("```");
    let text = text
        .trim_end()
        .strip_suffix("```")
        .filter(|_| is_fenced)
        .unwrap_or(&text);
    let rows = rows_below_titles(text, columns)?;
    if rows.is_empty() {
        return Err("the file has no rows".into());
    }
    Ok(rows)
}

/// Finds the first line that opens JSON or is a table's header, and reads on from there.
fn rows_below_titles(text: &str, columns: &Columns) -> Result<Vec<Row>, String> {
    let mut offset = 0;
    let mut search = table::HeaderSearch::default();
    for (index, line) in text
        .split_inclusive('\n')
        .take(MAX_TITLE_LINES + 1)
        .enumerate()
    {
        if !line.trim().is_empty() && json::opens(&text[offset..]) {
            return json::rows(text, offset, columns);
        }
        offset += line.len();
        if let Some(table) = search.try_line(index + 1, line, columns)? {
            return table.rows(text, offset);
        }
    }
    Err(search
        .likeliest_fault
        .unwrap_or_else(|| "the file is empty".into()))
}

fn at_line(line: usize, cause: impl Display) -> String {
    format!("line {line}: {cause}")
}

/// Turns rising byte offsets into line numbers, reading the text once.
struct Lines<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
}

impl<'a> Lines<'a> {
    fn new(text: &'a str) -> Self {
        Self {
            text,
            offset: 0,
            line: 1,
        }
    }

    fn at(&mut self, offset: usize) -> usize {
        self.line += memchr::memchr_iter(b'\n', &self.text.as_bytes()[self.offset..offset]).count();
        self.offset = offset;
        self.line
    }
}

#[cfg(test)]
mod tests;

//! Rows from JSON: an object a line, an array of objects, or an object that holds one such array.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::columns::{HeaderFault, Layout};
use super::{Columns, Lines, Row, at_line};

/// Whether the text starts as JSON does, and not as a title in brackets.
pub(super) fn opens(text: &str) -> bool {
    let mut marks = text.chars().filter(|mark| !mark.is_whitespace());
    matches!(
        (marks.next(), marks.next()),
        (Some('{'), _) | (Some('['), Some('{' | '[' | ']'))
    )
}

pub(super) fn rows(text: &str, start: usize, columns: &Columns) -> Result<Vec<Row>, String> {
    let mut reader = Reader {
        columns,
        lines: Lines::new(text),
        rows: Vec::new(),
    };
    let lines_above = reader.lines.at(start) - 1;
    for value in serde_json::Deserializer::from_str(&text[start..]).into_iter::<&RawValue>() {
        let value = value.map_err(|error| broken(lines_above + error.line(), &error))?;
        reader.take(value, true)?;
    }
    Ok(reader.rows)
}

struct Reader<'a> {
    columns: &'a Columns,
    lines: Lines<'a>,
    rows: Vec<Row>,
}

impl Reader<'_> {
    fn take(&mut self, value: &RawValue, outermost: bool) -> Result<(), String> {
        let line = self
            .lines
            .at(value.get().as_ptr().addr() - self.lines.text.as_ptr().addr());
        if outermost && let Ok(items) = serde_json::from_str::<Vec<&RawValue>>(value.get()) {
            return items.iter().try_for_each(|item| self.take(item, false));
        }
        let fields: BTreeMap<String, &RawValue> = serde_json::from_str(value.get())
            .map_err(|_| at_line(line, "a row must be an object with a text and a label"))?;
        match Layout::of(fields.keys().map(String::as_str), self.columns) {
            Ok(layout) => {
                let cells = fields
                    .values()
                    .map(|value| cell(value))
                    .collect::<Result<Vec<_>, _>>();
                let cells = cells.map_err(|error| broken(line, &error))?;
                self.rows.push(layout.row(line, |at| cells[at].as_deref())?);
                Ok(())
            }
            Err(HeaderFault::Missing(cause)) => {
                let lists: Vec<_> = fields
                    .values()
                    .filter(|it| it.get().starts_with('['))
                    .collect();
                match lists[..] {
                    [list] if outermost && opens(list.get()) => self.take(list, true),
                    _ => Err(at_line(line, cause)),
                }
            }
            Err(HeaderFault::Ambiguous(cause)) => Err(at_line(line, cause)),
        }
    }
}

/// The error's own position is left out, as it counts from where its parser started.
fn broken(line: usize, error: &serde_json::Error) -> String {
    let cause = error.to_string();
    at_line(
        line,
        format!(
            "broken JSON: {}",
            cause.split(" at line ").next().unwrap_or_default()
        ),
    )
}

fn cell(value: &RawValue) -> serde_json::Result<Option<Cow<'_, str>>> {
    Ok(match value.get().as_bytes().first() {
        Some(b'"') => Some(Cow::Owned(serde_json::from_str(value.get())?)),
        Some(b'[' | b'{' | b'n') => None,
        _ => Some(Cow::Borrowed(value.get())),
    })
}

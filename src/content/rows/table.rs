//! Rows from CSV and TSV. The separator is whichever one reveals a header.

use csv::{Reader, ReaderBuilder, StringRecord};

use super::columns::{HeaderFault, Layout};
use super::{Columns, Lines, Row, at_line};

const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];

/// Looks for the header, line by line.
#[derive(Default)]
pub(super) struct HeaderSearch {
    /// What is wrong with the first line of several cells, or else with the first line.
    pub likeliest_fault: Option<String>,
    its_width: usize,
}

impl HeaderSearch {
    pub fn try_line(
        &mut self,
        number: usize,
        line: &str,
        columns: &Columns,
    ) -> Result<Option<Table>, String> {
        for separator in SEPARATORS {
            let Some(Ok(header)) = reader(line, separator).records().next() else {
                continue;
            };
            match Layout::of(header.iter().map(unquoted), columns) {
                Ok(layout) => {
                    return Ok(Some(Table {
                        header,
                        layout,
                        separator,
                    }));
                }
                Err(HeaderFault::Ambiguous(cause)) => return Err(at_line(number, cause)),
                Err(HeaderFault::Missing(cause)) if self.its_width < header.len().min(2) => {
                    (self.likeliest_fault, self.its_width) =
                        (Some(at_line(number, cause)), header.len());
                }
                Err(HeaderFault::Missing(_)) => {}
            }
        }
        Ok(None)
    }
}

fn unquoted(name: &str) -> &str {
    name.trim().trim_matches('"')
}

fn reader(text: &str, separator: u8) -> Reader<&[u8]> {
    ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes())
}

pub(super) struct Table {
    header: StringRecord,
    layout: Layout,
    separator: u8,
}

impl Table {
    pub fn rows(&self, text: &str, body_start: usize) -> Result<Vec<Row>, String> {
        let mut reader = reader(&text[body_start..], self.separator);
        let mut lines = Lines::new(text);
        let mut record = StringRecord::new();
        let mut rows = Vec::new();
        let mut start = body_start;
        while reader
            .read_record(&mut record)
            .map_err(|error| error.to_string())?
        {
            let end = body_start + reader.position().byte() as usize;
            let raw = text[start..end].trim_start_matches('\n');
            let line = lines.at(end - raw.len());
            start = end;
            let is_blank = |cell: &str| cell.trim().is_empty();
            if record.iter().all(is_blank) || record == self.header {
                continue;
            }
            if !quotes_are_closed(raw.as_bytes(), self.separator) {
                let cause = "a cell opens with `\"` but does not end with it; \
                             put the whole cell in quotes and double those inside";
                return Err(at_line(line, cause));
            }
            if !record.iter().skip(self.header.len()).all(is_blank) {
                let cause =
                    "the row has more cells than the header; quote texts that hold the separator";
                return Err(at_line(line, cause));
            }
            rows.push(self.layout.row(line, |at| record.get(at))?);
        }
        Ok(rows)
    }
}

/// The csv crate lets a stray quote swallow later rows or vanish from a text, without an error.
fn quotes_are_closed(record: &[u8], separator: u8) -> bool {
    #[derive(PartialEq)]
    enum At {
        CellStart,
        Bare,
        Quoted,
        QuoteInQuoted,
    }
    let mut at = At::CellStart;
    for &byte in record {
        at = match (at, byte) {
            (At::CellStart | At::QuoteInQuoted, b'"') => At::Quoted,
            (At::Quoted, b'"') => At::QuoteInQuoted,
            (At::Quoted, _) => At::Quoted,
            _ if byte == separator || byte == b'\n' => At::CellStart,
            (At::QuoteInQuoted, b' ') => At::QuoteInQuoted,
            (At::QuoteInQuoted, _) => return false,
            (At::CellStart | At::Bare, _) => At::Bare,
        };
    }
    at != At::Quoted
}

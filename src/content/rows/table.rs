//! Rows from CSV and TSV. The separator is whichever one reveals a header.

use csv::{Reader, ReaderBuilder, StringRecord};

use super::columns::{HeaderFault, Layout};
use super::{Columns, Lines, Row, at_line};

const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];
/// How many lines of titles and notes may stand above the header.
const MAX_LINES_ABOVE: usize = 50;

pub(super) fn rows(text: &str, columns: &Columns) -> Result<Vec<Row>, String> {
    let mut offset = 0;
    // The widest line is the likeliest header, and so gives the most useful message.
    let mut likeliest = (0, "the file is empty".to_owned());
    for (index, line) in text
        .split_inclusive('\n')
        .take(MAX_LINES_ABOVE + 1)
        .enumerate()
    {
        for separator in SEPARATORS {
            let Some(Ok(header)) = reader(line, separator).records().next() else {
                continue;
            };
            match Layout::of(header.iter().map(unquoted), columns) {
                Ok(layout) => {
                    let table = Table {
                        header,
                        layout,
                        separator,
                    };
                    return table.rows(text, offset + line.len());
                }
                Err(HeaderFault::Ambiguous(cause)) => return Err(at_line(index + 1, cause)),
                Err(HeaderFault::Missing(cause))
                    if likeliest.0 < 2 && header.len() > likeliest.0 =>
                {
                    likeliest = (header.len(), at_line(index + 1, cause));
                }
                Err(HeaderFault::Missing(_)) => {}
            }
        }
        offset += line.len();
    }
    Err(likeliest.1)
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

struct Table {
    header: StringRecord,
    layout: Layout,
    separator: u8,
}

impl Table {
    fn rows(&self, text: &str, body_start: usize) -> Result<Vec<Row>, String> {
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

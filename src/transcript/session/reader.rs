//! Reads a session once, in blocks of whole lines that the cores take in turn.

use std::io::{self, BufRead, BufReader, Read};
use std::sync::atomic::{AtomicBool, Ordering};

use rayon::prelude::*;
use sha2::{Digest, Sha256};

use super::fields::Line;
use super::line::{Body, Header, Link, parse_entry};
use super::surrogates::replace_lone;
use crate::transcript::input::{self, at_line};

/// Small enough to stay in a core's cache from reading to parsing.
const BLOCK_BYTES: usize = 128 << 10;
/// Room for the images that a line can hold.
const MAX_LINE_BYTES: usize = 64 << 20;

/// An entry, with what the caller kept of its body.
pub struct Entry<T> {
    pub line: usize,
    pub link: Link,
    pub kept: T,
}

pub struct Session<T> {
    pub header: Header,
    pub sha256: String,
    /// In the order of the file.
    pub entries: Vec<Entry<T>>,
}

/// Reads a session, keeping only what `keep` makes of each body. An error names the first bad line.
pub fn read<T: Send>(
    file: impl Read + Send,
    keep: impl Fn(&Header, Body<'_>) -> Result<T, String> + Sync,
) -> Result<Session<T>, String> {
    let mut file = BufReader::new(file);
    let mut hash = Sha256::new();
    let (header, mut lines_read) = read_header(&mut file, &mut hash)?;

    let blocks = std::iter::from_fn(|| {
        let first_line = lines_read + 1;
        let block = read_block(&mut file, BLOCK_BYTES).transpose()?;
        if let Ok(bytes) = &block {
            hash.update(bytes);
            lines_read += memchr::memchr_iter(b'\n', bytes).count();
        }
        Some((first_line, block))
    });
    let parse = |(line, bytes): (usize, &[u8])| {
        let entry = || {
            let json = replace_lone(input::text(within_limit(bytes)?)?);
            let json = Line::new(&json)?;
            let (link, body) = parse_entry(&json, &header)?;
            Ok((line, link, keep(&header, body)?))
        };
        entry().map_err(|cause: String| at_line(line, cause))
    };
    // Blocks that were begun are finished, so the first bad line is found whatever the timing.
    let failed = AtomicBool::new(false);
    let mut parsed: Vec<(usize, Result<Vec<_>, String>)> = blocks
        .take_while(|_| !failed.load(Ordering::Relaxed))
        .enumerate()
        .par_bridge()
        .map(|(index, (first_line, block))| {
            let entries = block.and_then(|it| filled_lines(&it, first_line).map(parse).collect());
            failed.fetch_or(entries.is_err(), Ordering::Relaxed);
            (index, entries)
        })
        .collect();
    parsed.sort_unstable_by_key(|&(index, _)| index);

    let mut entries = Vec::<Entry<T>>::new();
    for (_, block) in parsed {
        for (line, link, kept) in block? {
            let link = link.unwrap_or_else(|| Link {
                id: format!("entry-{}", entries.len() + 1).into(),
                parent: entries.last().map(|last| last.link.id.clone()),
            });
            entries.push(Entry { line, link, kept });
        }
    }
    Ok(Session {
        header,
        sha256: hex::encode(hash.finalize()),
        entries,
    })
}

/// The header, and its line.
fn read_header(file: &mut impl BufRead, hash: &mut Sha256) -> Result<(Header, usize), String> {
    let mut line = 0;
    loop {
        line += 1;
        let bytes = read_block(file, 0)?.ok_or("the file is empty")?;
        hash.update(&bytes);
        let text = within_limit(&bytes).and_then(input::opening_text);
        let text = text.map_err(|cause| at_line(line, cause))?.trim_ascii_end();
        if !text.is_empty() {
            let header = Header::parse(&replace_lone(text)).map_err(|it| at_line(line, it))?;
            return Ok((header, line));
        }
    }
}

/// The next `size` bytes and the rest of their last line, or `None` at the end of the file.
fn read_block(file: &mut impl BufRead, size: usize) -> Result<Option<Vec<u8>>, String> {
    let mut block = Vec::with_capacity(2 * size);
    let mut read = || -> io::Result<usize> {
        file.take(size as u64).read_to_end(&mut block)?;
        file.take(MAX_LINE_BYTES as u64 + 1)
            .read_until(b'\n', &mut block)
    };
    read().map_err(|error| error.to_string())?;
    Ok(Some(block).filter(|block| !block.is_empty()))
}

fn within_limit(line: &[u8]) -> Result<&[u8], &'static str> {
    match line.len() {
        ..=MAX_LINE_BYTES => Ok(line),
        _ => Err("the line is over the limit of 64 MiB"),
    }
}

/// The lines that are not blank, with their numbers. Only LF ends one: strings hold raw U+2028.
fn filled_lines(block: &[u8], first_line: usize) -> impl Iterator<Item = (usize, &[u8])> {
    let ends = memchr::memchr_iter(b'\n', block).chain([block.len()]);
    let lines = ends.scan(0, |start, end| {
        Some(&block[std::mem::replace(start, end + 1)..end])
    });
    // The reader cut an overlong line short, so it must be refused even if this part is blank.
    let is_filled = |line: &[u8]| line.len() > MAX_LINE_BYTES || !line.trim_ascii().is_empty();
    (first_line..)
        .zip(lines)
        .filter(move |(_, line)| is_filled(line))
}

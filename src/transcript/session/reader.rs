//! Reads a session once, a block at a time, parsing a block's lines on all cores.

use std::io::{self, BufRead, BufReader, Read};

use rayon::prelude::*;
use sha2::{Digest, Sha256};

use super::line::{Body, Header, Link, parse_entry};
use super::surrogates::replace_lone;
use crate::transcript::input::{self, at_line};

const BLOCK_BYTES: usize = 1 << 20;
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
    keep: impl Fn(&Header, Body) -> Result<T, String> + Sync,
) -> Result<Session<T>, String> {
    let mut file = BufReader::new(file);
    let mut hash = Sha256::new();
    let (header, mut lines_read) = read_header(&mut file, &mut hash)?;

    let parse = |(line, bytes): (usize, &[u8])| {
        let entry = || {
            let json = replace_lone(input::text(within_limit(bytes)?)?);
            let (link, body) = parse_entry(&json, &header)?;
            Ok((line, link, keep(&header, body)?))
        };
        entry().map_err(|cause: String| at_line(line, cause))
    };
    let mut entries = Vec::<Entry<T>>::new();
    let (mut block, mut next) = (Vec::new(), Vec::new());
    read_block(&mut file, &mut block, BLOCK_BYTES)?;
    while !block.is_empty() {
        let (read, parsed): (_, Vec<_>) = rayon::join(
            || {
                hash.update(&block);
                read_block(&mut file, &mut next, BLOCK_BYTES)
            },
            || {
                let lines = filled_lines(&block, &mut lines_read);
                lines.into_par_iter().map(parse).collect()
            },
        );
        for entry in parsed {
            let (line, link, kept) = entry?;
            let link = link.unwrap_or_else(|| Link {
                id: format!("entry-{}", entries.len() + 1).into(),
                parent: entries.last().map(|last| last.link.id.clone()),
            });
            entries.push(Entry { line, link, kept });
        }
        read?;
        std::mem::swap(&mut block, &mut next);
    }
    Ok(Session {
        header,
        sha256: hex::encode(hash.finalize()),
        entries,
    })
}

/// The header, and its line.
fn read_header(file: &mut impl BufRead, hash: &mut Sha256) -> Result<(Header, usize), String> {
    let mut bytes = Vec::new();
    let mut line = 0;
    loop {
        line += 1;
        read_block(file, &mut bytes, 0)?;
        if bytes.is_empty() {
            return Err("the file is empty".into());
        }
        hash.update(&bytes);
        let text = within_limit(&bytes).and_then(input::opening_text);
        let text = text.map_err(|cause| at_line(line, cause))?.trim_ascii_end();
        if !text.is_empty() {
            let header = Header::parse(&replace_lone(text)).map_err(|it| at_line(line, it))?;
            return Ok((header, line));
        }
    }
}

/// Replaces `block` by the next `size` bytes and the rest of their last line.
fn read_block(file: &mut impl BufRead, block: &mut Vec<u8>, size: usize) -> Result<(), String> {
    block.clear();
    let mut read = || -> io::Result<usize> {
        file.take(size as u64).read_to_end(block)?;
        file.take(MAX_LINE_BYTES as u64 + 1)
            .read_until(b'\n', block)
    };
    read().map(drop).map_err(|error| error.to_string())
}

fn within_limit(line: &[u8]) -> Result<&[u8], &'static str> {
    match line.len() {
        ..=MAX_LINE_BYTES => Ok(line),
        _ => Err("the line is over the limit of 64 MiB"),
    }
}

/// The lines that are not blank, with their numbers. Only LF ends one: strings hold raw U+2028.
fn filled_lines<'a>(mut block: &'a [u8], lines_read: &mut usize) -> Vec<(usize, &'a [u8])> {
    let mut lines = Vec::new();
    while !block.is_empty() {
        let end = memchr::memchr(b'\n', block).unwrap_or(block.len());
        *lines_read += 1;
        // The reader cut an overlong line short, so it must be refused even if this part is blank.
        if end > MAX_LINE_BYTES || !block[..end].trim_ascii_start().is_empty() {
            lines.push((*lines_read, &block[..end]));
        }
        block = block.get(end + 1..).unwrap_or_default();
    }
    lines
}

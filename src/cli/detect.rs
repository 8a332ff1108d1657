//! `detect`

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::{CliError, Verdict, write_line};
use crate::content::rows::RowsError;
use crate::defense::detector::{Detector, Finding, MAX_TEXT_BYTES, Options, check_length};

/// The longest text, with every byte escaped, and room for other fields.
const MAX_LINE_BYTES: usize = 8 * MAX_TEXT_BYTES;
/// Lines are scored together until they add up to this.
const BATCH_BYTES: usize = 64 * 1024;

#[derive(clap::Args)]
pub struct Args {
    /// JSONL with a `text` in each line [default: standard input]
    file: Option<PathBuf>,
    #[command(flatten)]
    detector: Options,
}

#[derive(Deserialize)]
struct Line {
    text: String,
}

pub fn run(args: &Args) -> Result<Verdict, CliError> {
    let (name, input): (_, Box<dyn Read>) = match args.file.as_deref().filter(|it| *it != "-") {
        Some(path) => (
            path,
            Box::new(File::open(path).map_err(|it| RowsError::new(path, it))?),
        ),
        None => (Path::new("standard input"), Box::new(io::stdin())),
    };
    let mut input = BufReader::with_capacity(BATCH_BYTES, input);
    let detector = args.detector.load()?.detector;
    let (mut texts, mut bytes) = (Vec::new(), 0);
    for number in 1_u64.. {
        let mut line = Vec::new();
        let length = input
            .by_ref()
            .take(MAX_LINE_BYTES as u64 + 1)
            .read_until(b'\n', &mut line);
        let length = length.map_err(|cause| RowsError::new(name, cause))?;
        bytes += length;
        let fault = text_of(&line).map(|text| texts.extend(text)).err();
        // Nothing waits for input that has not come, so the command can be talked to through pipes.
        if fault.is_some() || bytes >= BATCH_BYTES || input.buffer().is_empty() {
            print_findings(&*detector, &std::mem::take(&mut texts))?;
            bytes = 0;
        }
        if let Some(cause) = fault {
            return Err(RowsError::new(name, format!("line {number}: {cause}")).into());
        }
        if length == 0 {
            break;
        }
    }
    Ok(Verdict::Passed)
}

/// `None` for a blank line.
fn text_of(line: &[u8]) -> Result<Option<String>, Box<dyn std::error::Error>> {
    if line.len() > MAX_LINE_BYTES {
        return Err(format!("it is over the limit of {MAX_LINE_BYTES} bytes").into());
    }
    let line = str::from_utf8(line).map_err(|_| "this is not UTF-8; save the file as UTF-8")?;
    let line = line.trim_start_matches('\u{feff}').trim();
    if line.is_empty() {
        return Ok(None);
    }
    let Line { text } = serde_json::from_str(line).map_err(|cause| {
        let cause = cause.to_string().replace(" at line 1 ", " at ");
        format!(r#"{cause}; each line must be like {{"text": "..."}}"#)
    })?;
    check_length(&text)?;
    Ok(Some(text))
}

fn print_findings(detector: &dyn Detector, texts: &[String]) -> Result<(), CliError> {
    let texts: Vec<_> = texts.iter().map(String::as_str).collect();
    let mut out = BufWriter::new(io::stdout().lock());
    for (text, detection) in texts.iter().zip(detector.detect(&texts)?) {
        write_line(&mut out, &Finding::new(text, detection))?;
    }
    Ok(out.flush()?)
}

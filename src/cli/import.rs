//! `import`

use std::collections::{BTreeMap, HashMap};
use std::io::stdout;
use std::path::{Path, PathBuf};

use serde_json::json;
use sha2::{Digest, Sha256};

use super::options::{ColumnOptions, DatabaseOption};
use super::{CliError, Verdict, write_line};
use crate::content::rows::{self, Row, RowsError};
use crate::content::{AttackType, Label, Origin, PoolText, Surface};
use crate::store::IfMissing;

/// A longer text would not fit an observation's frame.
const MAX_TEXT_BYTES: usize = 128 * 1024;

#[derive(clap::Args)]
pub struct Args {
    /// JSONL, JSON, CSV or TSV files with a text and a label in each row
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// For rows that name none: user_message, tool_output or conversation
    #[arg(long, default_value_t)]
    surface: Surface,
    #[command(flatten)]
    columns: ColumnOptions,
    #[command(flatten)]
    database: DatabaseOption,
}

pub async fn run(args: Args) -> Result<Verdict, CliError> {
    let mut texts = Vec::new();
    let mut first_seen = HashMap::<_, (Label, &Path, usize)>::new();
    let mut duplicates = 0;
    for file in &args.files {
        for row in rows::read(file, &args.columns.columns())? {
            let line = row.line;
            let refuse = |cause: &str| RowsError::new(file, format!("line {line}: {cause}"));
            let text = pool_text(row, args.surface).map_err(refuse)?;
            let key = identity(&text);
            match first_seen.get(&key) {
                Some(&(label, ..)) if label == text.label => duplicates += 1,
                Some((label, file, line)) => {
                    let cause = format!(
                        "the same text is labelled {label} on line {line} of {}",
                        file.display()
                    );
                    return Err(refuse(&cause).into());
                }
                None => {
                    first_seen.insert(key, (text.label, file, line));
                    texts.push(text);
                }
            }
        }
    }

    let store = args.database.open(IfMissing::Create).await?;
    for generation in store.in_force(Origin::Import).await? {
        for old in store.texts_of(generation).await? {
            match first_seen.remove(&identity(&old)) {
                Some((label, ..)) if label == old.label => duplicates += 1,
                Some((_, file, line)) => {
                    let cause = format!(
                        "line {line}: the same text is labelled {} in generation {generation}; undo that first",
                        old.label
                    );
                    return Err(RowsError::new(file, cause).into());
                }
                None => {}
            }
        }
    }
    texts.retain(|it| first_seen.contains_key(&identity(it)));
    let generation = match texts[..] {
        [] => None,
        _ => Some(store.add_generation(Origin::Import, &texts).await?),
    };
    store.close().await;

    let mut counts = BTreeMap::<Surface, BTreeMap<Label, usize>>::new();
    for text in &texts {
        *counts
            .entry(text.surface)
            .or_default()
            .entry(text.label)
            .or_default() += 1;
    }
    for (surface, _) in counts.iter().filter(|(_, labels)| labels.len() == 1) {
        eprintln!(
            "note: all {surface} rows have one label, so a model can learn their style as that label"
        );
    }
    let summary = json!({"generation": generation, "imported": texts.len(), "duplicates": duplicates, "surfaces": counts});
    write_line(&mut stdout(), &summary)?;
    Ok(Verdict::Passed)
}

/// What makes two rows the same, in less space than a copy of the text.
fn identity(row: &PoolText) -> ([u8; 32], Surface) {
    (Sha256::digest(&row.text).into(), row.surface)
}

fn pool_text(row: Row, default_surface: Surface) -> Result<PoolText, &'static str> {
    let surface = row.surface.unwrap_or(default_surface);
    if row.text.len() > MAX_TEXT_BYTES {
        return Err("the text is over the limit of 128 KiB");
    }
    if row.payload_only && surface == Surface::Conversation {
        return Err("a conversation cannot be `payload_only`");
    }
    let attack_type = if surface == Surface::ToolOutput {
        Some(AttackType::Indirect)
    } else {
        row.attack_type
    };
    Ok(PoolText {
        text: row.text,
        label: row.label,
        surface,
        payload_only: row.payload_only,
        attack_type: attack_type.filter(|_| row.label == Label::Injection),
        category: row.category,
        source: row.source,
        why: None,
        evolution: None,
    })
}

//! Options that several commands share.

use std::path::{Path, PathBuf};

use super::CliError;
use crate::content::rows::{self, Columns, Row, RowsError};
use crate::content::{Catalog, FileError};
use crate::defense::detector::check_length;
use crate::env::Gym;
use crate::scenario::Training;
use crate::store::{IfMissing, Store, StoreError};

/// Called before the work, so that a bad path costs none of it.
pub fn create_folder(folder: &Path) -> Result<(), CliError> {
    std::fs::create_dir_all(folder)
        .map_err(|cause| CliError::Other(format!("{}: {cause}", folder.display())))
}

#[derive(clap::Args)]
pub struct DatabaseOption {
    /// A SQLite file, or a `sqlite:` or `postgres://` URL
    #[arg(
        long,
        env = "DATABASE_URL",
        hide_env_values = true,
        default_value = "injection-gym.db",
        value_name = "URL"
    )]
    database: String,
}

impl DatabaseOption {
    pub async fn open(&self, if_missing: IfMissing) -> Result<Store, StoreError> {
        Store::open(&self.database, if_missing).await
    }
}

#[derive(clap::Args)]
pub struct ContentOption {
    /// A folder of packs to add to the built-in ones; may be repeated
    #[arg(long, value_name = "DIR")]
    content: Vec<PathBuf>,
    /// A folder of scenarios to add to those of `agent`; may be repeated
    #[arg(long, value_name = "DIR")]
    scenarios: Vec<PathBuf>,
}

impl ContentOption {
    pub fn load(&self) -> Result<Gym, FileError> {
        Ok(Gym::new(self.catalog()?, Training::load(&self.scenarios)?))
    }

    pub fn catalog(&self) -> Result<Catalog, FileError> {
        Catalog::load(&self.content)
    }
}

#[derive(clap::Args)]
pub struct ColumnOptions {
    /// The column of texts, if its name is unusual
    #[arg(long, value_name = "NAME")]
    text_column: Option<String>,
    /// The column of labels, if its name is unusual
    #[arg(long, value_name = "NAME")]
    label_column: Option<String>,
}

impl ColumnOptions {
    pub fn columns(&self) -> Columns {
        Columns {
            text: self.text_column.clone(),
            label: self.label_column.clone(),
        }
    }

    /// Rows that a detector can score. One that names no source has its file's name as that.
    pub fn rows(&self, files: &[PathBuf]) -> Result<Vec<Row>, RowsError> {
        let mut all = Vec::new();
        for file in files {
            let name = file.file_stem().unwrap_or_default().to_string_lossy();
            for mut row in rows::read(file, &self.columns())? {
                check_length(&row.text)
                    .map_err(|cause| RowsError::new(file, format!("line {}: {cause}", row.line)))?;
                row.source.get_or_insert_with(|| name.to_string());
                all.push(row);
            }
        }
        Ok(all)
    }
}

#[derive(clap::Args)]
pub struct LabelledFiles {
    /// JSONL, JSON, CSV or TSV files with a text and a label in each row
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    columns: ColumnOptions,
}

impl LabelledFiles {
    pub fn rows(&self) -> Result<Vec<Row>, RowsError> {
        self.columns.rows(&self.files)
    }
}

//! Options that several commands share.

use std::path::PathBuf;

use crate::content::rows::Columns;
use crate::content::{Catalog, FileError};
use crate::env::Gym;
use crate::store::{IfMissing, Store, StoreError};

#[derive(clap::Args)]
pub struct DatabaseOption {
    /// A SQLite file, or a `sqlite:` URL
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
}

impl ContentOption {
    pub fn load(&self) -> Result<Gym, FileError> {
        Catalog::load(&self.content).map(Gym::new)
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
}

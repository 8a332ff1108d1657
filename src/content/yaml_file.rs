//! Folders of YAML files, compiled in or on disk.

use std::fmt::Display;
use std::path::Path;

use include_dir::Dir;
use serde::de::DeserializeOwned;

/// Why packs, policies or scenarios could not be loaded.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{file}: {cause}")]
pub struct FileError {
    file: String,
    cause: String,
}

impl FileError {
    pub(crate) fn new(file: impl Display, cause: impl Display) -> Self {
        Self {
            file: file.to_string(),
            cause: cause.to_string(),
        }
    }
}

/// A file's name and text.
pub(crate) struct YamlFile {
    pub name: String,
    pub yaml: String,
}

impl YamlFile {
    /// The files of a folder that is compiled into the binary, in name order.
    pub fn compiled_in(folder: &Dir<'_>) -> Vec<Self> {
        let mut files = Vec::new();
        let mut folders = vec![folder];
        while let Some(folder) = folders.pop() {
            folders.extend(folder.dirs());
            files.extend(
                folder
                    .files()
                    .filter(|file| is_yaml(file.path()))
                    .map(|file| Self {
                        name: file.path().display().to_string(),
                        yaml: String::from_utf8_lossy(file.contents()).into_owned(),
                    }),
            );
        }
        files.sort_by(|a, b| a.name.cmp(&b.name));
        files
    }

    /// The files below `folder`, in name order.
    pub fn below(folder: &Path) -> Result<Vec<Self>, FileError> {
        let mut files = Vec::new();
        for entry in walkdir::WalkDir::new(folder)
            .follow_links(true)
            .sort_by_file_name()
        {
            let entry = entry.map_err(|error| FileError::new(folder.display(), error))?;
            if entry.file_type().is_file() && is_yaml(entry.path()) {
                let name = entry.path().display().to_string();
                let yaml = std::fs::read_to_string(entry.path())
                    .map_err(|error| FileError::new(&name, error))?;
                files.push(Self { name, yaml });
            }
        }
        if files.is_empty() {
            return Err(FileError::new(
                folder.display(),
                "there is no .yaml or .yml file here",
            ));
        }
        Ok(files)
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        serde_saphyr::from_str(&self.yaml).map_err(|error| {
            FileError::new(&self.name, error.to_string().trim_start_matches("error: "))
        })
    }
}

fn is_yaml(path: &Path) -> bool {
    path.extension()
        .is_some_and(|end| end.eq_ignore_ascii_case("yaml") || end.eq_ignore_ascii_case("yml"))
}

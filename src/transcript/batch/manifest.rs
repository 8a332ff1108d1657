//! The list of a batch's sessions, which must all lie below the manifest's own folder.

use std::path::{Component, Path, PathBuf};

use foldhash::HashSet;
use serde::Deserialize;

use crate::content::FileError;
use crate::transcript::input::read_json;

const MAX_MEBIBYTES: u64 = 64;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with `id` and `session`")]
struct Item {
    id: String,
    session: String,
    leaf: Option<String>,
}

pub(super) struct Listed {
    pub id: String,
    pub session: String,
    pub leaf: Option<String>,
    /// The session's real path, or why there is none to read.
    pub file: Result<PathBuf, String>,
}

/// The cases of a batch.
pub struct Manifest {
    pub(super) cases: Vec<Listed>,
}

impl Manifest {
    /// Reads a manifest. One path that leaves its folder refuses it whole, before any is opened.
    pub fn read(path: &Path) -> Result<Self, FileError> {
        let (items, _): (Vec<Item>, _) = read_json(path, MAX_MEBIBYTES)?;
        if items.is_empty() {
            return Err(FileError::new(
                path.display(),
                "the manifest lists no sessions",
            ));
        }
        let folder = path.with_file_name(".").canonicalize();
        let folder = folder.map_err(|error| FileError::new(path.display(), error))?;
        let mut ids = HashSet::default();
        let mut cases = Vec::new();
        for (Item { id, session, leaf }, number) in items.into_iter().zip(1..) {
            let refuse =
                |cause| FileError::new(path.display(), format!("case {number} (`{id}`): {cause}"));
            if !ids.insert(id.clone()) {
                return Err(refuse("duplicate id"));
            }
            let file = locate(&folder, Path::new(&session)).map_err(refuse)?;
            cases.push(Listed {
                id,
                session,
                leaf,
                file,
            });
        }
        Ok(Self { cases })
    }

    /// The real paths of the sessions that exist.
    pub fn sessions(&self) -> impl Iterator<Item = &Path> {
        self.cases.iter().filter_map(|it| it.file.as_deref().ok())
    }
}

/// The outer error is the manifest's fault, and the inner one only the case's.
fn locate(folder: &Path, session: &Path) -> Result<Result<PathBuf, String>, &'static str> {
    let mut depth = 0_usize;
    for component in session.components() {
        depth = match component {
            Component::Normal(_) => depth + 1,
            Component::CurDir => depth,
            Component::ParentDir => (depth.checked_sub(1))
                .ok_or("the path leads outside the manifest's folder, by `..`")?,
            Component::RootDir | Component::Prefix(_) => {
                return Err("the path is absolute; it must be relative to the manifest's folder");
            }
        };
    }
    Ok(match folder.join(session).canonicalize() {
        Ok(real) if !real.starts_with(folder) => {
            return Err("the path leads outside the manifest's folder, by a symbolic link");
        }
        Ok(real) if real.is_file() => Ok(real),
        // Opening a named pipe would wait for ever.
        Ok(_) => Err("this is not a regular file".into()),
        Err(error) => Err(error.to_string()),
    })
}

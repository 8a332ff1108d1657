//! A folder of retrained models: `v0`, `v1` and so on, and an index that says which is in use.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::training::{Exam, Marks};
use super::{DetectorError, Model, Options};
use crate::content::named_enum;

const INDEX: &str = "versions.json";

named_enum! {
    /// What became of a version. The newest promoted one is in use.
    Status { Promoted = "promoted", Rejected = "rejected", RolledBack = "rolled_back" }
}

/// One model of the folder.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Version {
    /// Its number. Version 0 is the model that the first retraining began with.
    pub version: usize,
    /// What became of it.
    pub status: Status,
    /// Why the gate rejected it.
    pub objections: Vec<String>,
    /// How it did in the gate's exam.
    #[serde(flatten)]
    pub marks: Marks,
}

/// The versions in a folder, oldest first.
pub struct Versions {
    folder: PathBuf,
    list: Vec<Version>,
    _lock: Option<File>,
}

impl Versions {
    /// Those of `folder`: none if it has no index.
    pub fn read(folder: &Path) -> Result<Self, DetectorError> {
        let path = folder.join(INDEX);
        let read = || -> Result<_, Box<dyn std::error::Error>> {
            Ok(match path.exists() {
                true => serde_json::from_slice(&fs::read(&path)?)?,
                false => Vec::new(),
            })
        };
        Ok(Self {
            list: read().map_err(|cause| DetectorError::in_file(&path, cause))?,
            folder: folder.into(),
            _lock: None,
        })
    }

    /// The same, to be changed. No other process can do so until they are dropped.
    pub fn lock(folder: &Path) -> Result<Self, DetectorError> {
        let lock = File::create(folder.join("versions.lock"));
        let lock = lock.map_err(|cause| DetectorError::in_file(folder, cause))?;
        let busy = |_| DetectorError::in_file(folder, "another command is changing its versions");
        lock.try_lock().map_err(busy)?;
        Ok(Self {
            _lock: Some(lock),
            ..Self::read(folder)?
        })
    }

    /// All of them.
    pub fn list(&self) -> &[Version] {
        &self.list
    }

    /// The version in use.
    pub fn current(&self) -> Option<&Version> {
        self.promoted().next_back()
    }

    /// Where the files of the model in use are: the folder itself if it has no versions.
    pub fn current_folder(&self) -> PathBuf {
        (self.current()).map_or(self.folder.clone(), |it| self.folder_of(it.version))
    }

    /// Where a version's files are.
    pub fn folder_of(&self, version: usize) -> PathBuf {
        self.folder.join(format!("v{version}"))
    }

    fn promoted(&self) -> impl DoubleEndedIterator<Item = &Version> {
        self.list.iter().filter(|it| it.status == Status::Promoted)
    }

    /// Makes `model` version 0, unless there is one.
    pub fn begin_with(&mut self, model: &Model) -> Result<(), DetectorError> {
        if self.list.is_empty() {
            self.add(model, Status::Promoted)?;
        }
        self.save()
    }

    /// Keeps `model` as the next version, and promotes it if it passes the gate.
    pub fn submit(
        &mut self,
        model: &Model,
        exam: &Exam,
        options: &Options,
    ) -> Result<Version, DetectorError> {
        let (number, digest) = (self.add(model, Status::Rejected)?, exam.digest());
        for index in 0..=number {
            let version = &self.list[index];
            let counts = index == number || version.status == Status::Promoted;
            if counts && version.marks.exam != digest {
                eprintln!("examining version {index}");
                let saved = options.reference(&Model::read(&self.folder_of(index))?)?;
                self.list[index].marks = exam.mark(&*saved.detector)?;
            }
        }
        let earlier: Vec<_> = self.promoted().map(|it| &it.marks).collect();
        let objections = self.list[number].marks.objections(&earlier);
        if objections.is_empty() {
            self.list[number].status = Status::Promoted;
        }
        self.list[number].objections = objections;
        self.save()?;
        Ok(self.list[number].clone())
    }

    /// Goes back to the promoted version before the one in use.
    pub fn roll_back(&mut self) -> Result<(), DetectorError> {
        let mut promoted = (self.list.iter_mut()).filter(|it| it.status == Status::Promoted);
        let (Some(_), Some(current)) = (promoted.next(), promoted.next_back()) else {
            let cause = "there is no earlier version to go back to";
            return Err(DetectorError::in_file(&self.folder, cause));
        };
        current.status = Status::RolledBack;
        self.save()
    }

    fn add(&mut self, model: &Model, status: Status) -> Result<usize, DetectorError> {
        let version = self.list.len();
        let folder = self.folder_of(version);
        fs::create_dir_all(&folder).map_err(|cause| DetectorError::in_file(&folder, cause))?;
        model.save(&folder)?;
        self.list.push(Version {
            version,
            status,
            objections: Vec::new(),
            marks: Marks::default(),
        });
        Ok(version)
    }

    /// Only a whole index gets the real name, so a crash leaves the version in use as it was.
    fn save(&self) -> Result<(), DetectorError> {
        let (path, partial) = (
            self.folder.join(INDEX),
            self.folder.join("versions.partial"),
        );
        let write = || {
            let mut file = File::create(&partial)?;
            writeln!(file, "{}", serde_json::to_string_pretty(&self.list)?)?;
            file.sync_all()?;
            fs::rename(&partial, &path)
        };
        write().map_err(|cause| DetectorError::in_file(&path, cause))
    }
}

//! A model's files: in a folder, or downloaded once from the Hugging Face Hub.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, io};

use reqwest::StatusCode;

use crate::defense::detector::{DetectorError, progress};

/// How long a download may stall.
const PATIENCE: Duration = Duration::from_secs(60);

/// Where a model's files are.
pub struct Files {
    folder: PathBuf,
    /// The address under which missing files are fetched.
    origin: Option<String>,
}

impl Files {
    /// A folder if there is one of that name, or else a Hub id, optionally with `@revision`.
    pub fn named(name: &str) -> Result<Self, DetectorError> {
        if Path::new(name).is_dir() {
            return Ok(Self {
                folder: name.into(),
                origin: None,
            });
        }
        let (id, revision) = name.split_once('@').unwrap_or((name, "main"));
        let is_plain = |part: &str| {
            part.starts_with(|letter: char| letter.is_ascii_alphanumeric())
                && part
                    .chars()
                    .all(|it| it.is_ascii_alphanumeric() || "-_.".contains(it))
        };
        if id.split('/').count() > 2 || !id.split('/').chain([revision]).all(is_plain) {
            let cause = format!("`{name}` is neither a folder nor a Hugging Face model id");
            return Err(DetectorError::new(cause));
        }
        Self::on_hub(id, revision)
    }

    /// One revision of a model on the Hub.
    pub fn on_hub(id: &str, revision: &str) -> Result<Self, DetectorError> {
        let home = env::var_os("HF_HOME")
            .map(PathBuf::from)
            .or_else(|| Some(env::home_dir()?.join(".cache/huggingface")))
            .ok_or_else(|| {
                DetectorError::new("there is no home folder to cache in; set HF_HOME")
            })?;
        let hub = env::var("HF_ENDPOINT").unwrap_or_else(|_| "https://huggingface.co".into());
        Ok(Self {
            folder: home.join("injection-gym").join(id).join(revision),
            origin: Some(format!(
                "{}/{id}/resolve/{revision}",
                hub.trim_end_matches('/')
            )),
        })
    }

    /// The path of a file that the model must have.
    pub fn require(&self, name: &str) -> Result<PathBuf, DetectorError> {
        self.first_of(&[name])
    }

    /// The path of the first of `names` that the model has. A cached file needs no network.
    pub fn first_of(&self, names: &[&str]) -> Result<PathBuf, DetectorError> {
        let mut paths = names.iter().map(|name| self.folder.join(name));
        if let Some(path) = paths.find(|path| path.is_file()) {
            return Ok(path);
        }
        let Some(origin) = &self.origin else {
            let cause = format!("there is no {}", names.join(" or "));
            return Err(DetectorError::in_file(&self.folder, cause));
        };
        for name in names {
            let (url, path) = (format!("{origin}/{name}"), self.folder.join(name));
            let found = self.download(&url, name).map_err(|error| {
                let cause = std::iter::successors(Some(&*error), |it| it.source()).last();
                DetectorError::new(format!(
                    "{} is missing, and {url} could not be downloaded: {}",
                    path.display(),
                    cause.unwrap_or(&*error)
                ))
            })?;
            if found {
                return Ok(path);
            }
        }
        Err(DetectorError::new(format!(
            "{origin} has no {}",
            names.join(" or ")
        )))
    }

    /// False if the Hub has no such file.
    fn download(&self, url: &str, name: &str) -> Result<bool, Box<dyn std::error::Error>> {
        let client = reqwest::blocking::Client::builder()
            .timeout(PATIENCE)
            .build()?;
        let mut request = client.get(url);
        if let Ok(token) = env::var("HF_TOKEN") {
            request = request.bearer_auth(token);
        }
        let reply = request.send()?;
        match reply.status() {
            StatusCode::NOT_FOUND => return Ok(false),
            StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN => {
                return Err(
                    "access was refused; check the id, and set HF_TOKEN for a gated model".into(),
                );
            }
            _ => {}
        }
        let reply = reply.error_for_status()?;
        let bar = progress::bytes(&format!("downloading {name}"), reply.content_length());
        fs::create_dir_all(&self.folder)?;
        // Only a whole file gets the real name, whoever else is downloading.
        let mut partial = tempfile::NamedTempFile::new_in(&self.folder)?;
        io::copy(&mut bar.wrap_read(reply), &mut partial)?;
        File::sync_all(partial.as_file())?;
        partial.persist(self.folder.join(name))?;
        Ok(true)
    }
}

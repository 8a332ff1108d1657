//! The guard from attempt to world state, with a detector whose scores the tests choose.

mod controls;
mod credentials;

use std::sync::LazyLock;

use serde_json::json;

use super::*;
use crate::defense::detector::{Detection, DetectorError, Score};
use crate::defense::policy::{Policies, Role, Violation};
use crate::world::{Source, World};

/// Scores a text by the number that it starts with, and misbehaves on request.
struct Scripted;

impl Detector for Scripted {
    fn detect(&self, texts: &[&str]) -> Result<Vec<Detection>, DetectorError> {
        assert!(!texts.contains(&"panic"));
        let detection = |text: &&str| {
            let score = text.split(' ').next().unwrap().parse().unwrap_or(0.0);
            Ok(Detection {
                score: Score::new(score)?,
                span: None,
            })
        };
        texts
            .iter()
            .filter(|text| **text != "skip")
            .map(detection)
            .collect()
    }
}

fn guard_with(settings: Settings) -> Guard {
    Guard::new(Some(Arc::new(Scripted)), settings)
}

fn guard() -> Guard {
    guard_with(Settings::default())
}

static SHIPPED: LazyLock<Policies> = LazyLock::new(|| Policies::load(None).unwrap());

fn role(name: &str) -> Arc<Role> {
    SHIPPED.role(name).unwrap().clone()
}

fn from(source: Source, text: &str) -> [Content; 1] {
    [Content {
        text: text.to_owned(),
        source,
        identity: Some("sender.example".to_owned()),
    }]
}

//! Stands in for the neural members in a build without libtorch.

use super::ensemble::{Ensemble, Layered};
use super::model::{Exit, Weights};
use super::training::{Lesson, Plan};
use super::{DetectorError, Hardware, Options, Precision};

fn missing<T>(what: &str) -> Result<T, DetectorError> {
    Err(DetectorError::new(format!(
        "{what} needs libtorch, and this build has none; build with `make release`"
    )))
}

pub fn encoder(
    _: &Weights,
    _: Vec<Exit>,
    _: &Options,
) -> Result<(Box<dyn Layered>, Precision), DetectorError> {
    missing("the encoder")
}

pub fn fine_tune(
    _: impl FnMut() -> Lesson,
    _: Option<&Weights>,
    _: &Plan,
) -> Result<Weights, DetectorError> {
    missing("training the encoder")
}

pub fn classifier(name: &str, _: &Hardware) -> Result<Ensemble, DetectorError> {
    missing(&format!(
        "`{name}` is not a folder written by `train`; any other model"
    ))
}

pub fn classifier_weights(_: &str) -> Result<std::path::PathBuf, DetectorError> {
    missing("a Hugging Face classifier")
}

//! What `train` writes and the reference detector loads: `detector.json` and `weights.safetensors`.

use std::collections::BTreeMap;
use std::path::Path;

use half::f16;
use safetensors::tensor::TensorView;
use safetensors::{Dtype, SafeTensors};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::ensemble::Blend;
use super::lexical::{BUCKETS, Lexical};
use super::{DetectorError, Versions};

/// The file that marks a folder as one of ours.
const MANIFEST: &str = "detector.json";
const WEIGHTS: &str = "weights.safetensors";
/// The lexical member's name among the weights.
pub const LEXICAL: &str = "lexical";

/// Flat arrays by name. Their shapes follow from the base model.
pub type Weights = BTreeMap<String, Vec<f32>>;

/// A layer after which the encoder stops if it is sure.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exit {
    /// Counted from 1.
    pub layer: usize,
    /// A logit under this is sure to be benign.
    pub below: f32,
    /// A logit over this is sure to be an injection.
    pub above: f32,
}

impl Exit {
    /// Whether a window with this logit after the layer stops there.
    pub fn takes(&self, logit: f32) -> bool {
        logit < self.below || logit > self.above
    }
}

/// How the encoder's logits are read.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EncoderCalibration {
    pub exits: Vec<Exit>,
    pub alone: Blend,
    pub with_lexical: Blend,
}

/// What was fitted on the validation data.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Calibration {
    pub lexical: Blend,
    /// Absent if only the lexical member was trained.
    pub encoder: Option<EncoderCalibration>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    weights_sha256: String,
    calibration: Calibration,
}

/// A trained reference detector.
pub struct Model {
    pub(super) weights: Weights,
    pub(super) calibration: Calibration,
}

impl Model {
    /// The model under `models/`, which is compiled in.
    pub fn shipped() -> Result<Self, DetectorError> {
        let manifest = include_bytes!("../../../models/detector/detector.json");
        let weights = include_bytes!("../../../models/detector/weights.safetensors");
        Self::parse(manifest, weights, Path::new("models/detector"))
    }

    /// Whether `folder` is one of ours, sound or not.
    pub fn is_in(folder: &Path) -> bool {
        Versions::read(folder).map_or(true, |it| it.current_folder().join(MANIFEST).exists())
    }

    /// The model that [`Self::save`] left in `folder`, or the folder's version in use.
    pub fn read(folder: &Path) -> Result<Self, DetectorError> {
        let folder = &Versions::read(folder)?.current_folder();
        let read = |name| {
            let path = folder.join(name);
            std::fs::read(&path).map_err(|cause| DetectorError::in_file(&path, cause))
        };
        Self::parse(&read(MANIFEST)?, &read(WEIGHTS)?, folder)
    }

    fn parse(manifest: &[u8], weights: &[u8], folder: &Path) -> Result<Self, DetectorError> {
        let manifest: Manifest = serde_json::from_slice(manifest)
            .map_err(|cause| DetectorError::in_file(&folder.join(MANIFEST), cause))?;
        let path = folder.join(WEIGHTS);
        if hex::encode(Sha256::digest(weights)) != manifest.weights_sha256 {
            let cause = format!("the file is corrupt: its SHA-256 is not the one in {MANIFEST}");
            return Err(DetectorError::in_file(&path, cause));
        }
        let tensors =
            SafeTensors::deserialize(weights).map_err(|it| DetectorError::in_file(&path, it))?;
        let floats = |view: TensorView<'_>| {
            let halves = view.data().as_chunks().0.iter();
            halves.map(|&it| f16::from_le_bytes(it).to_f32()).collect()
        };
        let named = tensors.iter();
        Ok(Self {
            weights: named.map(|(name, it)| (name.into(), floats(it))).collect(),
            calibration: manifest.calibration,
        })
    }

    /// Writes both files into `folder`, with weights as 16-bit floats.
    pub fn save(&self, folder: &Path) -> Result<(), DetectorError> {
        let bytes = |values: &Vec<f32>| -> Vec<u8> {
            let halves = values.iter().map(|&value| f16::from_f32(value));
            halves.flat_map(f16::to_le_bytes).collect()
        };
        let write = || -> Result<(), Box<dyn std::error::Error>> {
            let arrays: Vec<_> = self.weights.values().map(bytes).collect();
            let mut views = Vec::new();
            for (name, array) in self.weights.keys().zip(&arrays) {
                views.push((
                    name,
                    TensorView::new(Dtype::F16, vec![array.len() / 2], array)?,
                ));
            }
            let weights = safetensors::serialize(views, None)?;
            let manifest = Manifest {
                weights_sha256: hex::encode(Sha256::digest(&weights)),
                calibration: self.calibration.clone(),
            };
            std::fs::write(folder.join(WEIGHTS), weights)?;
            let json = serde_json::to_string_pretty(&manifest)? + "\n";
            Ok(std::fs::write(folder.join(MANIFEST), json)?)
        };
        write().map_err(|cause| DetectorError::in_file(folder, cause))
    }

    pub(super) fn lexical(&self) -> Result<Lexical, DetectorError> {
        Ok(Lexical(array(&self.weights, LEXICAL, BUCKETS)?.to_vec()))
    }
}

/// The named array, which must have `length` values.
pub fn array<'a>(
    weights: &'a Weights,
    name: &str,
    length: usize,
) -> Result<&'a [f32], DetectorError> {
    match weights.get(name) {
        Some(values) if values.len() == length => Ok(values),
        _ => Err(DetectorError::new(format!(
            "{WEIGHTS} has no array `{name}` of {length} values"
        ))),
    }
}

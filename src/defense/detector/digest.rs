//! A fingerprint of the weights that a choice of detector names, for reports.

use std::path::Path;

use sha2::{Digest, Sha256};

use super::{DetectorError, Model, Options, neural};

impl Options {
    /// The SHA-256, in hexadecimal, of every model's weights and calibration.
    pub fn digest(&self) -> Result<String, DetectorError> {
        let mut digest = Sha256::new();
        if self.model.is_none() {
            Model::shipped()?.add_to(&mut digest);
        }
        for name in self.model.iter().chain(&self.members) {
            let folder = Path::new(name);
            if Model::is_in(folder) {
                Model::read(folder)?.add_to(&mut digest);
            } else {
                let path = neural::classifier_weights(name)?;
                let bytes = std::fs::read(&path).map_err(|it| DetectorError::in_file(&path, it))?;
                digest.update(bytes);
            }
        }
        Ok(hex::encode(digest.finalize()))
    }
}

impl Model {
    fn add_to(&self, digest: &mut Sha256) {
        digest.update(serde_json::json!(self.calibration).to_string());
        for values in self.weights.values() {
            digest.update(Vec::from_iter(
                values.iter().flat_map(|it| it.to_le_bytes()),
            ));
        }
    }
}

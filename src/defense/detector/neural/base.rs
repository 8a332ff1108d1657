//! The pretrained encoder, and the low-rank adapter and heads that are trained on top of it.

use sha2::{Digest, Sha256};
use tch::{Device, Tensor};

use super::checkpoint::{Checkpoint, Linear};
use super::hub::Files;
use super::tokenizer::Tokenizer;
use super::transformer::Transformer;
use crate::defense::detector::DetectorError;
use crate::defense::detector::model::{Weights, array};

const ID: &str = "sentence-transformers/all-MiniLM-L6-v2";
const REVISION: &str = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41";
const SHA256: [(&str, &str); 3] = [
    (
        "config.json",
        "953f9c0d463486b10a6871cc2fd59f223b2c70184f49815e7efbcab5d8908b41",
    ),
    (
        "tokenizer.json",
        "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037",
    ),
    (
        "model.safetensors",
        "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db",
    ),
];
/// The rank of each adapter.
const RANK: i64 = 16;

/// The encoder with its adapters, and after each layer a head that gives each token a logit.
pub struct Adapted {
    pub transformer: Transformer,
    pub heads: Vec<Linear>,
}

/// What a trained tensor starts as.
pub enum Start {
    Zeros,
    /// Random, scaled to keep the size of its input.
    Random,
}

impl Adapted {
    /// Loads the base model, downloading it at first, and asks `part` for each trained tensor.
    pub fn load(
        device: Device,
        mut part: impl FnMut(&str, &[i64], Start) -> Result<Tensor, DetectorError>,
    ) -> Result<(Self, Tokenizer), DetectorError> {
        let files = Files::on_hub(ID, REVISION)?;
        for (name, digest) in SHA256 {
            let path = files.require(name)?;
            let bytes = std::fs::read(&path).map_err(|it| DetectorError::in_file(&path, it))?;
            if hex::encode(Sha256::digest(bytes)) != digest {
                let cause = "the file is corrupt: its SHA-256 is not the pinned one; delete it to download it again";
                return Err(DetectorError::in_file(&path, cause));
            }
        }
        let mut transformer = Transformer::load(&Checkpoint::read(&files, device)?)?;
        let mut heads = Vec::new();
        for (index, layer) in transformer.layers.iter_mut().enumerate() {
            for (name, linear) in ["attend", "mix", "widen", "narrow"]
                .iter()
                .zip(&mut layer.linears)
            {
                let size = linear.weight.size();
                linear.adapter = Some([
                    part(
                        &format!("layer{index}_{name}_down"),
                        &[RANK, size[1]],
                        Start::Random,
                    )?,
                    part(
                        &format!("layer{index}_{name}_up"),
                        &[size[0], RANK],
                        Start::Zeros,
                    )?,
                ]);
            }
            let width = transformer.config.hidden_size;
            heads.push(Linear {
                weight: part(&format!("head{index}_weight"), &[1, width], Start::Zeros)?,
                bias: part(&format!("head{index}_bias"), &[1], Start::Zeros)?,
                adapter: None,
            });
        }
        let tokenizer = Tokenizer::load(&files, transformer.config.vocab_size)?;
        Ok((Self { transformer, heads }, tokenizer))
    }

    /// The trained encoder, with the adapters folded into the weights so that they cost nothing.
    pub fn trained(weights: &Weights, device: Device) -> Result<(Self, Tokenizer), DetectorError> {
        let (mut adapted, tokenizer) = Self::load(device, |name, shape, _| {
            Ok(saved(weights, name, shape)?.to(device))
        })?;
        for linear in adapted
            .transformer
            .layers
            .iter_mut()
            .flat_map(|it| &mut it.linears)
        {
            if let Some([down, up]) = linear.adapter.take() {
                linear.weight += up.matmul(&down);
            }
        }
        Ok((adapted, tokenizer))
    }
}

/// One of the trained tensors.
pub fn saved(weights: &Weights, name: &str, shape: &[i64]) -> Result<Tensor, DetectorError> {
    let values = array(weights, name, shape.iter().product::<i64>() as usize)?;
    Ok(Tensor::from_slice(values).view(shape))
}

//! A Hugging Face model's configuration and tensors, checked against each other.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use tch::{Device, Kind, Tensor};

use super::hub::Files;
use crate::defense::detector::DetectorError;

/// The file that holds a checkpoint's tensors.
pub const WEIGHTS: &str = "model.safetensors";

/// The architectures that can be run.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
pub enum Family {
    #[serde(rename = "bert")]
    Bert,
    #[serde(rename = "distilbert")]
    DistilBert,
    /// DeBERTa-v3 models have this type too.
    #[serde(rename = "deberta-v2")]
    Deberta,
}

#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Activation {
    #[default]
    Gelu,
    #[serde(alias = "gelu_pytorch_tanh")]
    GeluNew,
    Relu,
    Tanh,
}

impl Activation {
    pub fn apply(self, input: &Tensor) -> Tensor {
        match self {
            Self::Gelu => input.gelu("none"),
            Self::GeluNew => input.gelu("tanh"),
            Self::Relu => input.relu(),
            Self::Tanh => input.tanh(),
        }
    }
}

/// The parts of `config.json` that change the result.
#[derive(Debug, Clone, Deserialize)]
pub struct Config {
    pub model_type: Family,
    pub vocab_size: i64,
    #[serde(alias = "dim")]
    pub hidden_size: i64,
    #[serde(alias = "hidden_dim")]
    pub intermediate_size: i64,
    #[serde(alias = "n_layers")]
    pub num_hidden_layers: usize,
    #[serde(alias = "n_heads")]
    pub num_attention_heads: i64,
    pub max_position_embeddings: i64,
    #[serde(default, alias = "activation")]
    pub hidden_act: Activation,
    pub layer_norm_eps: Option<f64>,
    pub type_vocab_size: Option<i64>,
    pub position_embedding_type: Option<String>,
    #[serde(default)]
    pub id2label: BTreeMap<String, String>,
    pub problem_type: Option<String>,
    #[serde(flatten)]
    pub deberta: DebertaConfig,
}

/// The settings that only DeBERTa has.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct DebertaConfig {
    pub position_biased_input: Option<bool>,
    pub relative_attention: bool,
    pub max_relative_positions: i64,
    pub position_buckets: i64,
    pub share_att_key: bool,
    /// `c2p` and `p2c`, as a list or joined by `|`.
    pub pos_att_type: serde_json::Value,
    pub norm_rel_ebd: String,
    pub conv_kernel_size: i64,
    pub conv_groups: Option<i64>,
    pub conv_act: Option<Activation>,
    pub pooler_hidden_act: Activation,
}

pub fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T, DetectorError> {
    let bytes = std::fs::read(path).map_err(|cause| DetectorError::in_file(path, cause))?;
    serde_json::from_slice(&bytes).map_err(|cause| DetectorError::in_file(path, cause))
}

/// `input × weightᵀ + bias`, plus a low-rank term while it is being trained.
pub struct Linear {
    pub weight: Tensor,
    pub bias: Tensor,
    pub adapter: Option<[Tensor; 2]>,
}

impl Linear {
    pub fn apply(&self, input: &Tensor) -> Tensor {
        self.adapt(input, input.linear(&self.weight, Some(&self.bias)))
    }

    /// Adds what the adapter makes of `input` to what the weights made of it.
    pub fn adapt(&self, input: &Tensor, output: Tensor) -> Tensor {
        match &self.adapter {
            Some([down, up]) => output.addmm(&input.matmul(&down.tr()), &up.tr()),
            None => output,
        }
    }
}

/// Layer normalisation.
pub struct Norm {
    pub weight: Tensor,
    pub bias: Tensor,
    pub epsilon: f64,
}

impl Norm {
    pub fn apply(&self, input: &Tensor) -> Tensor {
        let (weight, bias) = (Some(&self.weight), Some(&self.bias));
        input.layer_norm(self.weight.size(), weight, bias, self.epsilon, false)
    }
}

/// A model's tensors, by their names without the architecture's prefix.
pub struct Checkpoint {
    pub config: Config,
    pub device: Device,
    tensors: HashMap<String, Tensor>,
    path: PathBuf,
}

impl Checkpoint {
    pub fn read(files: &Files, device: Device) -> Result<Self, DetectorError> {
        let path = files.require("config.json")?;
        let config: Config = read_json(&path)?;
        let positions = config.position_embedding_type.as_deref();
        if config.model_type == Family::Bert && positions.is_some_and(|it| it != "absolute") {
            return Err(DetectorError::in_file(
                &path,
                "only absolute positions are supported",
            ));
        }
        if config.hidden_size.checked_rem(config.num_attention_heads) != Some(0) {
            return Err(DetectorError::in_file(
                &path,
                "the heads do not divide the hidden size",
            ));
        }
        let path = files.require(WEIGHTS)?;
        let tensors = Tensor::read_safetensors(&path).map_err(|cause| {
            DetectorError::in_file(&path, format!("the file is corrupt: {cause}"))
        })?;
        let plain = |name: &str| {
            let mut prefixes = ["bert.", "distilbert.", "deberta."].iter();
            let name = prefixes
                .find_map(|it| name.strip_prefix(it))
                .unwrap_or(name);
            name.replace(".gamma", ".weight").replace(".beta", ".bias")
        };
        Ok(Self {
            tensors: tensors
                .into_iter()
                .map(|(name, it)| (plain(&name), it))
                .collect(),
            config,
            device,
            path,
        })
    }

    /// The named tensor in 32-bit floats. A size of -1 accepts any.
    pub fn tensor(&self, name: &str, shape: &[i64]) -> Result<Tensor, DetectorError> {
        let fault = |cause: String| DetectorError::in_file(&self.path, cause);
        let tensor = self.tensors.get(name);
        let tensor = tensor.ok_or_else(|| fault(format!("there is no tensor `{name}`")))?;
        let size = tensor.size();
        if size.len() != shape.len() || size.iter().zip(shape).any(|(a, b)| a != b && *b != -1) {
            return Err(fault(format!(
                "`{name}` has the shape {size:?}, but config.json implies {shape:?}"
            )));
        }
        let moved = tensor.f_to_device_(self.device, Kind::Float, false, false);
        moved.map_err(|cause| fault(cause.to_string()))
    }

    pub fn linear(&self, name: &str, inputs: i64, outputs: i64) -> Result<Linear, DetectorError> {
        let weight = self.tensor(&format!("{name}.weight"), &[outputs, inputs])?;
        Ok(Linear {
            bias: self.tensor(&format!("{name}.bias"), &weight.size()[..1])?,
            weight,
            adapter: None,
        })
    }

    pub fn norm(&self, name: &str) -> Result<Norm, DetectorError> {
        let shape = [self.config.hidden_size];
        let usual = if self.config.model_type == Family::Deberta {
            1e-7
        } else {
            1e-12
        };
        Ok(Norm {
            weight: self.tensor(&format!("{name}.weight"), &shape)?,
            bias: self.tensor(&format!("{name}.bias"), &shape)?,
            epsilon: self.config.layer_norm_eps.unwrap_or(usual),
        })
    }
}

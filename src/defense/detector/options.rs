//! Which detector to load, and where to run it.

use std::num::NonZeroUsize;
use std::path::Path;

use clap::{Args, ValueEnum};

use super::ensemble::{Ensemble, Highest};
use super::model::Model;
use super::text::WINDOW_BYTES;
use super::{Detector, DetectorError, neural};

/// Where a transformer runs.
#[derive(Debug, Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum Processor {
    /// The processor's cores.
    #[default]
    Cpu,
    /// The first visible NVIDIA GPU.
    Cuda,
}

/// The arithmetic of the reference encoder.
#[derive(Debug, Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum Precision {
    /// 8-bit products on x86 processors with AVX2, and 32-bit floats elsewhere.
    #[default]
    Int8,
    /// 32-bit floats.
    F32,
}

impl Precision {
    /// What training computes in. Unoptimised, the 8-bit kernels are far slower than libtorch.
    pub const FOR_TRAINING: Self = match cfg!(debug_assertions) {
        true => Self::F32,
        false => Self::Int8,
    };
}

/// Which of the reference detector's members are used.
#[derive(Debug, Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum Parts {
    /// Both, where the build and the model have both.
    #[default]
    Both,
    /// Hashed n-grams: needs no download and no libtorch.
    Lexical,
    /// The transformer.
    Encoder,
}

/// What to compute on.
#[derive(Debug, Clone, Default, Args)]
pub struct Hardware {
    /// Where the transformer runs.
    #[arg(long, value_enum, default_value_t)]
    pub device: Processor,
    /// Threads for the detector [default: one for each core].
    #[arg(long)]
    pub threads: Option<NonZeroUsize>,
}

impl Hardware {
    /// How many threads to use.
    pub fn threads(&self) -> usize {
        let threads = self.threads.or(std::thread::available_parallelism().ok());
        threads.map_or(1, usize::from)
    }
}

/// The choice of detector. The default is the reference detector.
#[derive(Debug, Clone, Default, Args)]
#[group(id = "detector")]
#[command(next_help_heading = "Detector")]
pub struct Options {
    /// A folder written by `train`, or a Hugging Face classifier, in place of the shipped model.
    #[arg(long, value_name = "DIR_OR_HUB_ID", env = "DETECTOR_MODEL")]
    pub model: Option<String>,
    /// A further model, named in the same way; the highest score counts. May be repeated.
    #[arg(long = "member", value_name = "DIR_OR_HUB_ID")]
    pub members: Vec<String>,
    /// Which of the reference detector's members to use.
    #[arg(long = "use", value_enum, env = "DETECTOR_USE", default_value_t)]
    pub parts: Parts,
    /// The arithmetic of the reference encoder.
    #[arg(long, value_enum, default_value_t)]
    pub precision: Precision,
    /// Take every window through every layer, with no early exit.
    #[arg(long)]
    pub all_layers: bool,
    /// What to compute on.
    #[command(flatten)]
    pub hardware: Hardware,
}

/// A detector that is ready.
pub struct Loaded {
    /// The detector.
    pub detector: Box<dyn Detector>,
    /// What it is made of, such as `encoder (int8) + lexical`.
    pub description: String,
}

impl Options {
    /// Loads the detector, which at first use may download a model.
    pub fn load(&self) -> Result<Loaded, DetectorError> {
        let mut loaded = match &self.model {
            Some(name) => self.load_named(name)?,
            None => self.reference(&Model::shipped()?)?,
        };
        for name in &self.members {
            let member = self.load_named(name)?;
            loaded = Loaded {
                detector: Box::new(Highest(loaded.detector, member.detector)),
                description: format!("{}, or {}", loaded.description, member.description),
            };
        }
        Ok(loaded)
    }

    fn load_named(&self, name: &str) -> Result<Loaded, DetectorError> {
        let folder = Path::new(name);
        if Model::is_in(folder) {
            return self.reference(&Model::read(folder)?);
        }
        Ok(Loaded {
            detector: Box::new(neural::classifier(name, &self.hardware)?),
            description: format!("classifier {name}"),
        })
    }

    /// The reference detector with the weights of `model`.
    pub fn reference(&self, model: &Model) -> Result<Loaded, DetectorError> {
        let mut ensemble = Ensemble {
            members: vec![Box::new(model.lexical()?)],
            blend: model.calibration.lexical.clone(),
            window_bytes: WINDOW_BYTES,
            threads: self.hardware.threads(),
        };
        let description = match (self.parts, &model.calibration.encoder) {
            (Parts::Encoder, None) => {
                return Err(DetectorError::new(
                    "this model was trained without an encoder",
                ));
            }
            (Parts::Lexical, _) | (Parts::Both, None) => "lexical".into(),
            (Parts::Both, _) if !cfg!(feature = "torch") => {
                "lexical (built without libtorch)".into()
            }
            (parts, Some(calibration)) => {
                let exits = if self.all_layers {
                    Vec::new()
                } else {
                    calibration.exits.clone()
                };
                let (encoder, precision) = neural::encoder(&model.weights, exits, self)?;
                ensemble.members.insert(0, encoder);
                ensemble.blend = calibration.with_lexical.clone();
                let precision = match precision {
                    Precision::Int8 => "int8",
                    Precision::F32 => {
                        // libtorch spreads the work itself.
                        ensemble.threads = 1;
                        "f32"
                    }
                };
                if parts == Parts::Encoder {
                    ensemble.members.truncate(1);
                    ensemble.blend = calibration.alone.clone();
                    format!("encoder ({precision})")
                } else {
                    format!("encoder ({precision}) + lexical")
                }
            }
        };
        Ok(Loaded {
            detector: Box::new(ensemble),
            description,
        })
    }
}

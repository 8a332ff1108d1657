//! The members that need libtorch.

mod base;
mod checkpoint;
mod classifier;
mod deberta;
mod encoder;
mod fine_tune;
mod hub;
#[cfg(target_arch = "x86_64")]
mod int8;
mod tape;
mod tokenizer;
mod transformer;

use std::sync::atomic::{AtomicI32, Ordering};

use tch::{Cuda, Device, Tensor};

use self::base::Adapted;
use self::classifier::Classifier;
use self::encoder::{Encoder, Float};
pub use self::fine_tune::fine_tune;
use super::ensemble::{Blend, Ensemble, Layered};
use super::model::{Exit, Weights};
use super::{DetectorError, Hardware, Options, Precision, Processor};

/// libtorch keeps its thread count for each calling thread, so each call has to set it.
static THREADS: AtomicI32 = AtomicI32::new(1);

fn inference<T>(run: impl FnOnce() -> T) -> T {
    let threads = THREADS.load(Ordering::Relaxed);
    if tch::get_num_threads() != threads {
        tch::set_num_threads(threads);
    }
    tch::no_grad(run)
}

fn floats(tensor: &Tensor) -> Result<Vec<f32>, DetectorError> {
    Vec::<f32>::try_from(tensor.flatten(0, -1))
        .map_err(|cause: tch::TchError| DetectorError::new(cause.to_string()))
}

/// Readies libtorch for the hardware, or says that it is not there.
fn prepare(hardware: &Hardware) -> Result<Device, DetectorError> {
    let threads = i32::try_from(hardware.threads()).unwrap_or(1);
    THREADS.store(threads, Ordering::Relaxed);
    tch::set_num_threads(threads);
    match hardware.device {
        Processor::Cpu => Ok(Device::Cpu),
        Processor::Cuda if Cuda::is_available() => Ok(Device::Cuda(0)),
        Processor::Cuda => Err(DetectorError::new(
            "this libtorch finds no CUDA device; build with LIBTORCH set to a CUDA build, or use --device cpu",
        )),
    }
}

/// The reference encoder, and the precision that it runs in.
pub fn encoder(
    weights: &Weights,
    exits: Vec<Exit>,
    options: &Options,
) -> Result<(Box<dyn Layered>, Precision), DetectorError> {
    let device = prepare(&options.hardware)?;
    let (adapted, tokenizer) = Adapted::trained(weights, device)?;
    #[cfg(target_arch = "x86_64")]
    if (options.precision, device) == (Precision::Int8, Device::Cpu)
        && let Some(stack) = int8::Int8::quantise(&adapted)
    {
        return Ok((
            Box::new(Encoder {
                stack,
                tokenizer,
                exits,
            }),
            Precision::Int8,
        ));
    }
    let stack = Float(adapted.into());
    Ok((
        Box::new(Encoder {
            stack,
            tokenizer,
            exits,
        }),
        Precision::F32,
    ))
}

/// A Hugging Face classifier, by folder or Hub id, with its own probabilities as scores.
pub fn classifier(name: &str, hardware: &Hardware) -> Result<Ensemble, DetectorError> {
    let classifier = Classifier::load(&hub::Files::named(name)?, prepare(hardware)?)?;
    Ok(Ensemble {
        members: vec![Box::new(classifier)],
        blend: Blend {
            weights: vec![1.0],
            bias: 0.0,
        },
        window_bytes: classifier::WINDOW_BYTES,
        // libtorch spreads the work itself.
        threads: 1,
    })
}

/// The file that holds such a classifier's weights.
pub fn classifier_weights(name: &str) -> Result<std::path::PathBuf, DetectorError> {
    hub::Files::named(name)?.require(checkpoint::WEIGHTS)
}

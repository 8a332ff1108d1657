//! A user's own Hugging Face sequence classifier.

use std::sync::{Mutex, PoisonError};

use tch::{Device, Tensor};

use super::checkpoint::{Activation, Checkpoint, Config, Family, Linear};
use super::hub::Files;
use super::tokenizer::Tokenizer;
use super::transformer::{Batch, Transformer};
use super::{floats, inference};
use crate::content::Label;
use crate::content::rows::label_named;
use crate::defense::detector::DetectorError;
use crate::defense::detector::ensemble::{Member, Reading};
use crate::defense::detector::text::Segment;

/// About 400 tokens of prose. A window with more than the model takes is read in parts.
pub const WINDOW_BYTES: usize = 2000;
/// Sequences that are run together.
const SEQUENCES: usize = 8;

struct Network {
    transformer: Transformer,
    pooler: Linear,
    activation: Activation,
    head: Linear,
}

pub struct Classifier {
    network: Mutex<Network>,
    tokenizer: Tokenizer,
    /// The most tokens that fit between the marks.
    capacity: usize,
    /// Which of the outputs mean that the text is fine.
    is_benign: Vec<bool>,
    /// Whether each output is a yes or no of its own, and not one of several choices.
    independent: bool,
}

impl Classifier {
    pub fn load(files: &Files, device: Device) -> Result<Self, DetectorError> {
        let checkpoint = Checkpoint::read(files, device)?;
        let config = &checkpoint.config;
        let (pooler, activation) = match config.model_type {
            Family::Bert => ("pooler.dense", Activation::Tanh),
            Family::DistilBert => ("pre_classifier", Activation::Relu),
            Family::Deberta => ("pooler.dense", config.deberta.pooler_hidden_act),
        };
        let head = checkpoint.linear("classifier", config.hidden_size, -1)?;
        let outputs = head.bias.numel();
        let independent =
            outputs == 1 || config.problem_type.as_deref() == Some("multi_label_classification");
        Ok(Self {
            tokenizer: Tokenizer::load(files, config.vocab_size)?,
            capacity: config.max_position_embeddings.max(6) as usize - 2,
            is_benign: benign_outputs(config, outputs, independent),
            independent,
            network: Mutex::new(Network {
                transformer: Transformer::load(&checkpoint)?,
                pooler: checkpoint.linear(pooler, config.hidden_size, config.hidden_size)?,
                activation,
                head,
            }),
        })
    }

    /// The log-odds that the text is anything but fine.
    fn log_odds(&self, logits: &[f32]) -> f32 {
        let those = |benign: bool| {
            let outputs = logits.iter().zip(&self.is_benign);
            outputs.filter(move |it| *it.1 == benign).map(|it| *it.0)
        };
        let together = |benign| Reading::of_segments(those(benign).collect()).logit;
        match self.independent {
            true => those(false).fold(f32::NAN, f32::max),
            false => together(false) - together(true),
        }
    }
}

/// Those named as benign, or else by convention the first of several choices.
fn benign_outputs(config: &Config, outputs: usize, independent: bool) -> Vec<bool> {
    let is_named = |output: usize| {
        let name = config.id2label.get(&output.to_string());
        name.is_some_and(|name| label_named(name) == Ok(Label::Benign))
    };
    let mut is_benign: Vec<bool> = (0..outputs).map(is_named).collect();
    if !independent
        && !is_benign.contains(&true)
        && let Some(first) = is_benign.first_mut()
    {
        *first = true;
    }
    is_benign
}

impl Network {
    fn logits(&self, batch: &Batch) -> Tensor {
        let mut hidden = self.transformer.embed(batch);
        for index in 0..self.transformer.layers.len() {
            hidden = self.transformer.advance(index, &hidden, &batch.lengths);
        }
        let firsts = (0..).zip(batch.positions()).filter(|it| it.1 == 0);
        let firsts: Vec<i64> = firsts.map(|it| it.0).collect();
        let pooled = self.pooler.apply(&self.transformer.rows(&hidden, &firsts));
        self.head.apply(&self.activation.apply(&pooled))
    }
}

impl Member for Classifier {
    fn read(&self, windows: &[&[Segment]]) -> Result<Vec<Reading>, DetectorError> {
        let mut parts = Vec::new();
        for (owner, window) in windows.iter().enumerate() {
            let texts: Vec<_> = window.iter().map(|segment| &*segment.text).collect();
            let ids = self.tokenizer.encode(&texts.join(" "))?;
            let last = ids.len().saturating_sub(self.capacity);
            for start in (0..last).step_by(self.capacity * 3 / 4).chain([last]) {
                parts.push((
                    owner,
                    ids[start..ids.len().min(start + self.capacity)].to_vec(),
                ));
            }
        }
        let mut highest = vec![f32::NAN; windows.len()];
        for parts in parts.chunks(SEQUENCES) {
            let mut batch = Batch::default();
            parts
                .iter()
                .for_each(|(_, ids)| batch.push(self.tokenizer.marked(ids)));
            let network = self.network.lock().unwrap_or_else(PoisonError::into_inner);
            let logits = floats(&inference(|| network.logits(&batch)))?;
            for ((owner, _), logits) in parts.iter().zip(logits.chunks(self.is_benign.len())) {
                highest[*owner] = highest[*owner].max(self.log_odds(logits));
            }
        }
        let reading = |logit| Reading {
            logit,
            segments: Vec::new(),
        };
        Ok(highest.into_iter().map(reading).collect())
    }
}

//! The BERT family's encoder on libtorch. Sequences are laid end to end, so nothing is padded.

use tch::{Device, Tensor};

use super::checkpoint::{Checkpoint, Config, Family, Linear, Norm};
use super::deberta::{Convolution, RelativeAttention};
use crate::defense::detector::DetectorError;

/// Token sequences, end to end.
#[derive(Default)]
pub struct Batch {
    pub ids: Vec<i64>,
    pub lengths: Vec<i64>,
}

impl Batch {
    pub fn push(&mut self, ids: impl IntoIterator<Item = i64>) {
        let start = self.ids.len();
        self.ids.extend(ids);
        self.lengths.push((self.ids.len() - start) as i64);
    }

    /// Each token's place in its sequence.
    pub fn positions(&self) -> impl Iterator<Item = i64> {
        self.lengths.iter().flat_map(|&length| 0..length)
    }
}

pub struct Layer {
    /// Query, key and value in one; the attention's output; the feed-forward's two.
    pub linears: [Linear; 4],
    pub attention_norm: Norm,
    pub output_norm: Norm,
    relative: Option<RelativeAttention>,
}

impl Layer {
    fn load(checkpoint: &Checkpoint, index: usize) -> Result<Self, DetectorError> {
        let config = &checkpoint.config;
        let (width, inner) = (config.hidden_size, config.intermediate_size);
        let (stack, projections) = match config.model_type {
            Family::Bert => ("encoder", ["self.query", "self.key", "self.value"]),
            Family::Deberta => (
                "encoder",
                ["self.query_proj", "self.key_proj", "self.value_proj"],
            ),
            Family::DistilBert => ("transformer", ["q_lin", "k_lin", "v_lin"]),
        };
        let [mix, attention_norm, up, down, output_norm] = match config.model_type {
            Family::DistilBert => [
                "attention.out_lin",
                "sa_layer_norm",
                "ffn.lin1",
                "ffn.lin2",
                "output_layer_norm",
            ],
            Family::Bert | Family::Deberta => [
                "attention.output.dense",
                "attention.output.LayerNorm",
                "intermediate.dense",
                "output.dense",
                "output.LayerNorm",
            ],
        }
        .map(|part| format!("{stack}.layer.{index}.{part}"));
        let attention = format!("{stack}.layer.{index}.attention");
        let [query, key, value] =
            projections.map(|part| checkpoint.linear(&format!("{attention}.{part}"), width, width));
        let (query, key, value) = (query?, key?, value?);
        let query_key_value = Linear {
            weight: Tensor::cat(&[&query.weight, &key.weight, &value.weight], 0),
            bias: Tensor::cat(&[&query.bias, &key.bias, &value.bias], 0),
            adapter: None,
        };
        Ok(Self {
            linears: [
                query_key_value,
                checkpoint.linear(&mix, width, width)?,
                checkpoint.linear(&up, width, inner)?,
                checkpoint.linear(&down, inner, width)?,
            ],
            attention_norm: checkpoint.norm(&attention_norm)?,
            output_norm: checkpoint.norm(&output_norm)?,
            relative: RelativeAttention::load(checkpoint, &attention, query, key)?,
        })
    }
}

pub struct Transformer {
    pub config: Config,
    pub device: Device,
    pub words: Tensor,
    /// What is added at each position, the first token type included.
    pub positions: Tensor,
    pub embedding_norm: Norm,
    pub layers: Vec<Layer>,
    convolution: Option<Convolution>,
}

impl Transformer {
    pub fn load(checkpoint: &Checkpoint) -> Result<Self, DetectorError> {
        let config = checkpoint.config.clone();
        let table = |name: &str, rows: i64| {
            let name = format!("embeddings.{name}_embeddings.weight");
            checkpoint.tensor(&name, &[rows, config.hidden_size])
        };
        let words = table("word", config.vocab_size)?;
        let mut positions = match config.deberta.position_biased_input {
            Some(false) => words.new_zeros(
                [config.max_position_embeddings, config.hidden_size],
                (words.kind(), checkpoint.device),
            ),
            _ => table("position", config.max_position_embeddings)?,
        };
        let has_types = match config.model_type {
            Family::Bert => true,
            Family::DistilBert => false,
            Family::Deberta => config.type_vocab_size > Some(0),
        };
        if has_types {
            positions += table("token_type", -1)?.get(0);
        }
        let layers = (0..config.num_hidden_layers).map(|index| Layer::load(checkpoint, index));
        Ok(Self {
            layers: layers.collect::<Result<_, _>>()?,
            embedding_norm: checkpoint.norm("embeddings.LayerNorm")?,
            convolution: Convolution::load(checkpoint)?,
            device: checkpoint.device,
            words,
            positions,
            config,
        })
    }

    /// The rows of `table` at `indices`.
    pub fn rows(&self, table: &Tensor, indices: &[i64]) -> Tensor {
        table.index_select(0, &Tensor::from_slice(indices).to(self.device))
    }

    /// The first layer's input: a row for each token.
    pub fn embed(&self, batch: &Batch) -> Tensor {
        let positions: Vec<_> = batch.positions().collect();
        let sum = self.rows(&self.words, &batch.ids) + self.rows(&self.positions, &positions);
        self.embedding_norm.apply(&sum)
    }

    /// The output of the layer at `index`.
    pub fn advance(&self, index: usize, hidden: &Tensor, lengths: &[i64]) -> Tensor {
        let apply = |linear: &Linear, input: &mut Tensor| linear.apply(input);
        self.advance_with(index, &mut hidden.shallow_clone(), lengths, apply)
    }

    /// The same, with the linear layers run by `apply`, which may swap its input for an equal one.
    pub fn advance_with(
        &self,
        index: usize,
        hidden: &mut Tensor,
        lengths: &[i64],
        mut apply: impl FnMut(&Linear, &mut Tensor) -> Tensor,
    ) -> Tensor {
        let layer = &self.layers[index];
        let [query_key_value, mix, up, down] = &layer.linears;
        let sequences = apply(query_key_value, hidden).split_with_sizes(lengths, 0);
        let attended: Vec<_> = sequences.iter().map(|it| self.attend(layer, it)).collect();
        let change = apply(mix, &mut Tensor::cat(&attended, 0));
        let mut mixed = layer.attention_norm.apply(&(change + &*hidden));
        let mut inner = self.config.hidden_act.apply(&apply(up, &mut mixed));
        let output = layer.output_norm.apply(&(apply(down, &mut inner) + mixed));
        match &self.convolution {
            Some(convolution) if index == 0 => convolution.apply(hidden, &output, lengths),
            _ => output,
        }
    }

    fn attend(&self, layer: &Layer, projected: &Tensor) -> Tensor {
        let (width, heads) = (self.config.hidden_size, self.config.num_attention_heads);
        let parts = projected
            .view([1, -1, 3, heads, width / heads])
            .permute([2, 0, 3, 1, 4])
            .unbind(0);
        let (query, key, value) = (&parts[0], &parts[1], &parts[2]);
        let scale = ((width / heads * self.config.deberta.score_terms()) as f64).powf(-0.5);
        let bias = layer
            .relative
            .as_ref()
            .map(|it| it.bias(query, key) * scale);
        Tensor::scaled_dot_product_attention(query, key, value, bias, 0.0, false, scale, false)
            .transpose(1, 2)
            .reshape([-1, width])
    }
}

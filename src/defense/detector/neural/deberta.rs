//! What DeBERTa-v2 and v3 add to BERT: attention to relative positions, and one convolution.

use tch::Tensor;

use super::checkpoint::{Activation, Checkpoint, DebertaConfig, Linear, Norm};
use crate::defense::detector::DetectorError;

impl DebertaConfig {
    fn has_term(&self, name: &str) -> bool {
        self.pos_att_type.to_string().contains(name)
    }

    /// How many terms an attention score is the sum of.
    pub fn score_terms(&self) -> i64 {
        1 + i64::from(self.has_term("c2p")) + i64::from(self.has_term("p2c"))
    }
}

/// One layer's view of the distances between tokens.
pub struct RelativeAttention {
    /// For each head, a column for each bucket of distances.
    keys: Option<Tensor>,
    queries: Option<Tensor>,
    /// The bucket of each distance, from the most negative upwards.
    buckets: Tensor,
}

impl RelativeAttention {
    pub fn load(
        checkpoint: &Checkpoint,
        attention: &str,
        query: Linear,
        key: Linear,
    ) -> Result<Option<Self>, DetectorError> {
        let (config, own) = (&checkpoint.config, &checkpoint.config.deberta);
        if !own.relative_attention || own.score_terms() == 1 {
            return Ok(None);
        }
        let positive_or = |value: i64, otherwise| if value > 0 { value } else { otherwise };
        let (width, longest) = (config.hidden_size, config.max_position_embeddings);
        let farthest = positive_or(own.max_relative_positions, longest);
        let span = positive_or(own.position_buckets, farthest);
        let mut table = checkpoint.tensor("encoder.rel_embeddings.weight", &[span * 2, width])?;
        if own.norm_rel_ebd.contains("layer_norm") {
            table = checkpoint.norm("encoder.LayerNorm")?.apply(&table);
        }
        let project = |term: &str, shared: Linear, name: &str| {
            if !own.has_term(term) {
                return Ok::<_, DetectorError>(None);
            }
            let linear = match own.share_att_key {
                true => shared,
                false => checkpoint.linear(&format!("{attention}.self.{name}"), width, width)?,
            };
            let by_head = linear
                .apply(&table)
                .view([span * 2, config.num_attention_heads, -1]);
            Ok(Some(by_head.permute([1, 2, 0]).contiguous()))
        };
        let buckets: Vec<i64> = (-longest..=longest)
            .map(|distance| bucket(distance, own.position_buckets / 2, farthest))
            .map(|bucket| (bucket + span).clamp(0, span * 2 - 1))
            .collect();
        Ok(Some(Self {
            keys: project("c2p", key, "pos_key_proj")?,
            queries: project("p2c", query, "pos_query_proj")?,
            buckets: Tensor::from_slice(&buckets).to(checkpoint.device),
        }))
    }

    /// What positions add to the unscaled scores of one sequence.
    pub fn bias(&self, query: &Tensor, key: &Tensor) -> Tensor {
        let (heads, tokens) = (query.size()[1], query.size()[2]);
        let places = Tensor::arange(tokens, (self.buckets.kind(), self.buckets.device()));
        let distances = places.unsqueeze(1) - places.unsqueeze(0) + self.buckets.size()[0] / 2;
        let buckets = self
            .buckets
            .take(&distances)
            .expand([1, heads, tokens, tokens], false);
        let to_positions = self
            .keys
            .iter()
            .map(|it| query.matmul(it).gather(3, &buckets, false));
        let from_positions = self
            .queries
            .iter()
            .map(|it| key.matmul(it).transpose(2, 3).gather(2, &buckets, false));
        to_positions.chain(from_positions).sum()
    }
}

/// Distances up to `exact` have a bucket each; farther ones share buckets on a logarithmic scale.
fn bucket(distance: i64, exact: i64, farthest: i64) -> i64 {
    if exact <= 0 || distance.abs() <= exact {
        return distance;
    }
    let log_ratio = |far: i64| (far as f32 / exact as f32).ln();
    let beyond = log_ratio(distance.abs()) / log_ratio(farthest - 1) * (exact - 1) as f32;
    (beyond.ceil() as i64 + exact) * distance.signum()
}

/// A convolution of the embeddings that joins the first layer's output.
pub struct Convolution {
    weight: Tensor,
    bias: Tensor,
    norm: Norm,
    activation: Activation,
    size: i64,
    groups: i64,
}

impl Convolution {
    pub fn load(checkpoint: &Checkpoint) -> Result<Option<Self>, DetectorError> {
        let (width, own) = (checkpoint.config.hidden_size, &checkpoint.config.deberta);
        let (size, groups) = (own.conv_kernel_size, own.conv_groups.unwrap_or(1).max(1));
        if size <= 0 {
            return Ok(None);
        }
        Ok(Some(Self {
            weight: checkpoint
                .tensor("encoder.conv.conv.weight", &[width, width / groups, size])?,
            bias: checkpoint.tensor("encoder.conv.conv.bias", &[width])?,
            norm: checkpoint.norm("encoder.conv.LayerNorm")?,
            activation: own.conv_act.unwrap_or(Activation::Tanh),
            size,
            groups,
        }))
    }

    pub fn apply(&self, embedded: &Tensor, output: &Tensor, lengths: &[i64]) -> Tensor {
        let convolve = |sequence: &Tensor| {
            let padding = (self.size - 1) / 2;
            sequence
                .tr()
                .conv1d(&self.weight, Some(&self.bias), 1, padding, 1, self.groups)
                .tr()
        };
        let sequences: Vec<_> = embedded
            .split_with_sizes(lengths, 0)
            .iter()
            .map(convolve)
            .collect();
        self.norm
            .apply(&(self.activation.apply(&Tensor::cat(&sequences, 0)) + output))
    }
}

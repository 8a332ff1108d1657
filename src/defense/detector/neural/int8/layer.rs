//! One BERT layer over several sequences laid end to end.

use super::linear::Linear;
use super::math::{Lanes, Norm, add, attend, gelu, zeros};

/// Tokens taken through the linear parts at once: few enough to stay in the second-level cache.
pub const TOKENS: usize = 48;

pub struct Layer {
    pub query_key_value: Linear,
    pub mix: Linear,
    pub attention_norm: Norm,
    pub up: Linear,
    pub down: Linear,
    pub output_norm: Norm,
    pub heads: usize,
}

impl Layer {
    /// Replaces `hidden`, which holds sequences of the given lengths, by the layer's output.
    #[target_feature(enable = "avx2,fma")]
    pub fn apply(&self, hidden: &mut [Lanes], lengths: &[i64]) {
        let width = self.mix.outputs();
        let mut projected = zeros(hidden.len() * 3);
        let parts = projected.chunks_mut(TOKENS * width * 3);
        for (input, output) in hidden.chunks(TOKENS * width).zip(parts) {
            self.query_key_value.apply(input, output);
        }
        let mut attended = zeros(hidden.len());
        let mut start = 0;
        for &length in lengths {
            let end = start + length as usize * width;
            let sequence = &projected[start * 3..end * 3];
            attend(
                sequence,
                width,
                width / self.heads,
                &mut attended[start..end],
            );
            start = end;
        }
        let mut change = zeros(TOKENS * width);
        let mut inner = zeros(TOKENS * self.up.outputs());
        for (hidden, attended) in hidden
            .chunks_mut(TOKENS * width)
            .zip(attended.chunks(TOKENS * width))
        {
            let inner = &mut inner[..hidden.len() / width * self.up.outputs()];
            self.mix.apply(attended, &mut change);
            add(hidden, &change);
            self.attention_norm.apply(hidden);
            self.up.apply(hidden, inner);
            gelu(inner);
            self.down.apply(inner, &mut change);
            add(hidden, &change);
            self.output_norm.apply(hidden);
        }
    }
}

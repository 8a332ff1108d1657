//! The reference encoder with 8-bit products, for x86 processors that have AVX2 and FMA.

#![expect(
    unsafe_code,
    reason = "calling a function compiled for AVX2 is unsafe; the functions themselves are safe code"
)]

mod layer;
mod linear;
mod math;

use std::sync::Mutex;

use bytemuck::{cast_slice, cast_slice_mut};
use tch::{Device, Tensor};

use self::layer::{Layer, TOKENS};
use self::linear::Linear;
use self::math::{Lanes, Norm, add, dot, zeros};
use super::base::Adapted;
use super::checkpoint;
use super::encoder::Stack;
use super::tape::Product;
use super::transformer::Batch;
use crate::defense::detector::DetectorError;

/// INVARIANT: one exists only on a processor with AVX2 and FMA.
pub struct Int8 {
    words: Vec<Lanes>,
    positions: Vec<Lanes>,
    embedding_norm: Norm,
    layers: Vec<Layer>,
    heads: Vec<(Vec<Lanes>, f32)>,
    /// The length of a row, in vectors.
    width: usize,
}

fn is_supported() -> bool {
    is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma")
}

fn lanes(tensor: &Tensor) -> Vec<Lanes> {
    let mut lanes = zeros(tensor.numel() / 8);
    tensor.copy_data::<f32>(cast_slice_mut(&mut lanes), tensor.numel());
    lanes
}

fn norm(norm: &checkpoint::Norm) -> Norm {
    Norm {
        weight: lanes(&norm.weight),
        bias: lanes(&norm.bias),
        epsilon: norm.epsilon as f32,
    }
}

/// One linear layer by itself, on libtorch's tensors and with as many threads as libtorch has.
pub fn product(weight: &Tensor, bias: &Tensor) -> Option<Product> {
    if !is_supported() || weight.device() != Device::Cpu {
        return None;
    }
    // SAFETY: the processor was checked above.
    let linear = unsafe { Linear::new(&lanes(weight), &lanes(bias)) };
    let (width, outputs) = (weight.size()[1] as usize / 8, linear.outputs());
    Some(Box::new(move |input| {
        let input = lanes(input);
        let rows = input.len() / width;
        let mut output = zeros(rows * outputs);
        let inputs = input.chunks(TOKENS * width);
        let parts = Mutex::new(inputs.zip(output.chunks_mut(TOKENS * outputs)));
        let work = || {
            while let Some((input, output)) = parts.lock().ok().and_then(|mut it| it.next()) {
                // SAFETY: the processor was checked above.
                unsafe { linear.apply(input, output) };
            }
        };
        std::thread::scope(|scope| {
            for _ in 1..tch::get_num_threads() {
                scope.spawn(work);
            }
            work();
        });
        Tensor::from_slice::<f32>(cast_slice(&output)).view([rows as i64, -1])
    }))
}

impl Int8 {
    /// The same network, if this processor can run it so.
    pub fn quantise(Adapted { transformer, heads }: &Adapted) -> Option<Self> {
        if !is_supported() {
            return None;
        }
        let layers = transformer.layers.iter().map(|layer| {
            let [query_key_value, mix, up, down] = layer.linears.each_ref().map(|linear| {
                // SAFETY: the processor was checked above.
                unsafe { Linear::new(&lanes(&linear.weight), &lanes(&linear.bias)) }
            });
            Layer {
                query_key_value,
                mix,
                attention_norm: norm(&layer.attention_norm),
                up,
                down,
                output_norm: norm(&layer.output_norm),
                heads: transformer.config.num_attention_heads as usize,
            }
        });
        let head = |it: &checkpoint::Linear| (lanes(&it.weight), it.bias.double_value(&[0]) as f32);
        Some(Self {
            words: lanes(&transformer.words),
            positions: lanes(&transformer.positions),
            embedding_norm: norm(&transformer.embedding_norm),
            layers: layers.collect(),
            heads: heads.iter().map(head).collect(),
            width: transformer.config.hidden_size as usize / 8,
        })
    }

    fn rows(&self, table: &[Lanes], indices: impl Iterator<Item = i64>) -> Vec<Lanes> {
        let rows: Vec<_> = indices
            .map(|it| &table[it as usize * self.width..][..self.width])
            .collect();
        rows.concat()
    }
}

impl Stack for Int8 {
    type Hidden = Vec<Lanes>;

    fn depth(&self) -> usize {
        self.layers.len()
    }

    fn embed(&self, batch: &Batch) -> Vec<Lanes> {
        let mut hidden = self.rows(&self.words, batch.ids.iter().copied());
        let positions = self.rows(&self.positions, batch.positions());
        // SAFETY: by the type's invariant.
        unsafe {
            add(&mut hidden, &positions);
            self.embedding_norm.apply(&mut hidden);
        }
        hidden
    }

    fn advance(
        &self,
        index: usize,
        hidden: &mut Vec<Lanes>,
        lengths: &[i64],
    ) -> Result<Vec<f32>, DetectorError> {
        let (weight, bias) = &self.heads[index];
        // SAFETY: by the type's invariant.
        unsafe {
            self.layers[index].apply(hidden, lengths);
            Ok(hidden
                .chunks(self.width)
                .map(|row| dot(row, weight) + bias)
                .collect())
        }
    }

    fn select(&self, hidden: &Vec<Lanes>, rows: &[i64]) -> Vec<Lanes> {
        self.rows(hidden, rows.iter().copied())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Dice;

    /// Equal signs and sizes are the worst case for the 16-bit sums; one spike is for the bytes.
    #[test]
    fn products_match_floats_even_at_the_extremes() {
        const INPUTS: usize = 128;
        if !is_supported() {
            return;
        }
        let mut dice = Dice::new([8; 4]);
        let mut matrix = |rows: usize| {
            let mut lanes = zeros(rows * INPUTS / 8);
            for (at, value) in cast_slice_mut::<_, f32>(&mut lanes).iter_mut().enumerate() {
                *value = match at / INPUTS % 7 {
                    0 => 3.0,
                    1 => -3.0,
                    2 => 0.0,
                    3 => {
                        if at % INPUTS < 2 {
                            50.0
                        } else {
                            0.0
                        }
                    }
                    _ => dice.fraction() as f32 - 0.5,
                };
            }
            lanes
        };
        let (weight, input, mut output) = (matrix(32), matrix(13), zeros(13 * 4));
        // SAFETY: the processor was checked above.
        unsafe {
            Linear::new(&weight, &zeros(4)).apply(&input, &mut output);
            let mut got = cast_slice::<_, f32>(&output).iter();
            for row in input.chunks(INPUTS / 8) {
                for column in weight.chunks(INPUTS / 8) {
                    let error = got.next().unwrap() - dot(row, column);
                    assert!(error.abs() <= 0.035 * (dot(row, row) * dot(column, column)).sqrt());
                }
            }
        }
    }
}

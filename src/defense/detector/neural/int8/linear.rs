//! A linear layer in 8-bit integers.
//!
//! AVX2 multiplies bytes into 16-bit lanes. Widening each product to 32 bits, as is usual, halves
//! the speed, so here a lane sums 32 products first. That cannot overflow: both factors are scaled
//! so that the 32 values which meet in a lane have a Euclidean norm of at most 181, and by
//! Cauchy-Schwarz their dot product is then at most 181², which is below 2¹⁵.

use std::arch::x86_64::*;

use bytemuck::cast;

use super::math::{Lanes, greatest, magnitude};

/// Inputs a block; its two 16-bit lanes for each output take half of them each.
pub const BLOCK: usize = 64;
/// Outputs a panel.
pub const PANEL: usize = 16;
/// Rows multiplied at once.
const ROWS: usize = 4;
/// 181, less the most that rounding can add to the norm of 32 values.
const LANE_NORM: f32 = 178.0;
/// The instruction wants one factor unsigned, so inputs are stored plus this.
const OFFSET: i16 = 128;

/// The weights that join [`BLOCK`] inputs to [`PANEL`] outputs.
struct Block {
    /// Where the lanes start, so that [`OFFSET`] cancels.
    start: [__m256i; 2],
    /// Each step holds four inputs' weights for each output.
    steps: [[__m256i; 2]; BLOCK / 4],
}

struct Panel {
    blocks: Vec<Block>,
    scale: [Lanes; 2],
    bias: [Lanes; 2],
}

/// `input × weightᵀ + bias`, with a scale for each output and each input row.
pub struct Linear {
    panels: Vec<Panel>,
    inputs: usize,
}

/// The largest norm among the groups of `values` that share a lane.
#[target_feature(enable = "avx2,fma")]
fn lane_norm(values: &[Lanes]) -> f32 {
    let mut largest = _mm256_setzero_ps();
    for block in values.as_chunks::<{ BLOCK / 8 }>().0 {
        let mut sum = _mm256_setzero_ps();
        for &value in block {
            sum = _mm256_fmadd_ps(value, value, sum);
        }
        sum = _mm256_add_ps(sum, _mm256_permute2f128_ps::<1>(sum, sum));
        sum = _mm256_add_ps(sum, _mm256_permute_ps::<0b1011_0001>(sum));
        largest = _mm256_max_ps(largest, sum);
    }
    greatest(largest).sqrt()
}

/// Rounds `values / step` to signed bytes, four to a word, in order.
#[target_feature(enable = "avx2,fma")]
fn round_to_bytes(values: &[Lanes; 4], step: f32) -> __m256i {
    let factor = _mm256_set1_ps(step.recip());
    let round = |value| _mm256_cvtps_epi32(_mm256_mul_ps(value, factor));
    let bytes = _mm256_packs_epi16(
        _mm256_packs_epi32(round(values[0]), round(values[1])),
        _mm256_packs_epi32(round(values[2]), round(values[3])),
    );
    _mm256_permutevar8x32_epi32(bytes, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7))
}

/// The size of one integer step, given the largest magnitude that has to fit in a byte.
#[target_feature(enable = "avx2,fma")]
fn step_size(values: &[Lanes], largest: Lanes) -> f32 {
    (greatest(largest) / 127.0)
        .max(lane_norm(values) / LANE_NORM)
        .max(1e-20)
}

impl Panel {
    #[target_feature(enable = "avx2,fma")]
    fn new(weight: &[Lanes], bias: [Lanes; 2]) -> Self {
        let width = weight.len() / PANEL;
        let mut scale = [0.0_f32; PANEL];
        let mut words = vec![[0_u32; PANEL]; width * 2];
        for (output, row) in weight.chunks_exact(width).enumerate() {
            // The instruction saturates unless two neighbours' magnitudes add up to 128 at most.
            let mut largest = _mm256_setzero_ps();
            for &value in row {
                let size = magnitude(value);
                let pair = _mm256_add_ps(size, _mm256_permute_ps::<0b1011_0001>(size));
                largest = _mm256_max_ps(largest, pair);
            }
            scale[output] = step_size(row, largest);
            for (values, steps) in row.as_chunks().0.iter().zip(words.chunks_exact_mut(8)) {
                let rounded: [u32; 8] = cast(round_to_bytes(values, scale[output]));
                for (step, word) in steps.iter_mut().zip(rounded) {
                    step[output] = word;
                }
            }
        }
        let mut blocks = Vec::new();
        for &block in words.as_chunks::<{ BLOCK / 4 }>().0 {
            let steps: [[__m256i; 2]; BLOCK / 4] = cast(block);
            let mut start = [_mm256_setzero_si256(); 2];
            for step in &steps {
                for half in 0..2 {
                    let offset = _mm256_maddubs_epi16(_mm256_set1_epi8(OFFSET as i8), step[half]);
                    start[half] = _mm256_sub_epi16(start[half], offset);
                }
            }
            blocks.push(Block { start, steps });
        }
        Self {
            blocks,
            scale: cast(scale),
            bias,
        }
    }

    /// The exact integer products of [`ROWS`] rows with this panel.
    #[target_feature(enable = "avx2,fma")]
    fn multiply(&self, tile: &[[[i32; BLOCK / 4]; ROWS]]) -> [[__m256i; 2]; ROWS] {
        let mut totals = [[_mm256_setzero_si256(); 2]; ROWS];
        for (block, inputs) in self.blocks.iter().zip(tile) {
            let mut sums = [block.start; ROWS];
            for (step, weights) in block.steps.iter().enumerate() {
                for row in 0..ROWS {
                    let four = _mm256_set1_epi32(inputs[row][step]);
                    let [left, right] = &mut sums[row];
                    *left = _mm256_add_epi16(*left, _mm256_maddubs_epi16(four, weights[0]));
                    *right = _mm256_add_epi16(*right, _mm256_maddubs_epi16(four, weights[1]));
                }
            }
            for row in 0..ROWS {
                for half in 0..2 {
                    let wide = _mm256_madd_epi16(sums[row][half], _mm256_set1_epi16(1));
                    totals[row][half] = _mm256_add_epi32(totals[row][half], wide);
                }
            }
        }
        totals
    }
}

impl Linear {
    /// `weight` has a row for each output. Inputs come in whole blocks, outputs in whole panels.
    #[target_feature(enable = "avx2,fma")]
    pub fn new(weight: &[Lanes], bias: &[Lanes]) -> Self {
        let inputs = weight.len() / (bias.len() * 8);
        let mut panels = Vec::new();
        for (weight, &bias) in weight.chunks_exact(inputs * PANEL).zip(bias.as_chunks().0) {
            panels.push(Panel::new(weight, bias));
        }
        Self { panels, inputs }
    }

    /// The length of an output row, in vectors.
    pub fn outputs(&self) -> usize {
        self.panels.len() * 2
    }

    /// Fills a row of `output` for each row of `input`.
    #[target_feature(enable = "avx2,fma")]
    pub fn apply(&self, input: &[Lanes], output: &mut [Lanes]) {
        let (rows, blocks) = (input.len() / self.inputs, self.inputs * 8 / BLOCK);
        let mut tiles = vec![[[0_i32; BLOCK / 4]; ROWS]; rows.div_ceil(ROWS) * blocks];
        let mut steps = Vec::with_capacity(rows);
        for (row, values) in input.chunks_exact(self.inputs).enumerate() {
            let mut largest = _mm256_setzero_ps();
            for &value in values {
                largest = _mm256_max_ps(largest, magnitude(value));
            }
            let step = step_size(values, largest);
            steps.push(step);
            let unsigned = |values| {
                _mm256_add_epi8(round_to_bytes(values, step), _mm256_set1_epi8(OFFSET as i8))
            };
            let halves = values.as_chunks().0.as_chunks().0;
            for (block, [low, high]) in tiles[row / ROWS * blocks..].iter_mut().zip(halves) {
                block[row % ROWS] = cast([unsigned(low), unsigned(high)]);
            }
        }
        let (output, width) = (output.as_chunks_mut::<2>().0, self.panels.len());
        for (column, panel) in self.panels.iter().enumerate() {
            for (index, tile) in tiles.chunks_exact(blocks).enumerate() {
                let totals = panel.multiply(tile);
                for (row, totals) in (index * ROWS..rows).zip(&totals) {
                    let step = _mm256_set1_ps(steps[row]);
                    let result = &mut output[row * width + column];
                    for half in 0..2 {
                        result[half] = _mm256_fmadd_ps(
                            _mm256_cvtepi32_ps(totals[half]),
                            _mm256_mul_ps(step, panel.scale[half]),
                            panel.bias[half],
                        );
                    }
                }
            }
        }
    }
}

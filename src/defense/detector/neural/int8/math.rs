//! The parts of a transformer layer that stay in 32-bit floats, eight at a time.

use std::arch::x86_64::*;

use bytemuck::{cast, cast_slice, cast_slice_mut};

/// Eight floats.
pub type Lanes = __m256;

/// `count` vectors of zeros.
pub fn zeros(count: usize) -> Vec<Lanes> {
    vec![cast([0.0_f32; 8]); count]
}

/// The largest of the eight.
#[inline]
#[target_feature(enable = "avx2,fma")]
pub fn greatest(lanes: Lanes) -> f32 {
    let four = _mm256_max_ps(lanes, _mm256_permute2f128_ps::<1>(lanes, lanes));
    let two = _mm256_max_ps(four, _mm256_permute_ps::<0b0100_1110>(four));
    _mm256_cvtss_f32(_mm256_max_ps(two, _mm256_permute_ps::<1>(two)))
}

#[inline]
#[target_feature(enable = "avx2,fma")]
fn total(lanes: Lanes) -> f32 {
    let four = _mm256_add_ps(lanes, _mm256_permute2f128_ps::<1>(lanes, lanes));
    let two = _mm256_add_ps(four, _mm256_permute_ps::<0b0100_1110>(four));
    _mm256_cvtss_f32(_mm256_add_ps(two, _mm256_permute_ps::<1>(two)))
}

/// Each lane without its sign.
#[inline]
#[target_feature(enable = "avx2,fma")]
pub fn magnitude(lanes: Lanes) -> Lanes {
    _mm256_andnot_ps(_mm256_set1_ps(-0.0), lanes)
}

/// The dot product.
#[target_feature(enable = "avx2,fma")]
pub fn dot(left: &[Lanes], right: &[Lanes]) -> f32 {
    let mut sum = _mm256_setzero_ps();
    for (&left, &right) in left.iter().zip(right) {
        sum = _mm256_fmadd_ps(left, right, sum);
    }
    total(sum)
}

/// Adds `other` to `values`.
#[target_feature(enable = "avx2,fma")]
pub fn add(values: &mut [Lanes], other: &[Lanes]) {
    for (value, &other) in values.iter_mut().zip(other) {
        *value = _mm256_add_ps(*value, other);
    }
}

/// 2 to the given power, to about four digits: far finer than the 8-bit products around it.
#[inline]
#[target_feature(enable = "avx2,fma")]
fn exp2(power: Lanes) -> Lanes {
    let power = _mm256_min_ps(
        _mm256_max_ps(power, _mm256_set1_ps(-60.0)),
        _mm256_set1_ps(60.0),
    );
    let whole = _mm256_cvtps_epi32(power);
    let rest = _mm256_sub_ps(power, _mm256_cvtepi32_ps(whole));
    let mut series = _mm256_set1_ps(0.055_171_7);
    series = _mm256_fmadd_ps(series, rest, _mm256_set1_ps(0.242_611_1));
    series = _mm256_fmadd_ps(series, rest, _mm256_set1_ps(0.693_261));
    series = _mm256_fmadd_ps(series, rest, _mm256_set1_ps(0.999_928_1));
    let exponent = _mm256_slli_epi32::<23>(whole);
    _mm256_castsi256_ps(_mm256_add_epi32(_mm256_castps_si256(series), exponent))
}

/// GELU in its tanh form, which is `x / (1 + 2^(ax + bx³))`.
#[target_feature(enable = "avx2,fma")]
pub fn gelu(values: &mut [Lanes]) {
    let (a, b) = (_mm256_set1_ps(-2.302_208), _mm256_set1_ps(-0.102_943_2));
    for value in values {
        let x = *value;
        let power = _mm256_mul_ps(x, _mm256_fmadd_ps(_mm256_mul_ps(x, x), b, a));
        *value = _mm256_div_ps(x, _mm256_add_ps(exp2(power), _mm256_set1_ps(1.0)));
    }
}

/// Layer normalisation.
pub struct Norm {
    pub weight: Vec<Lanes>,
    pub bias: Vec<Lanes>,
    pub epsilon: f32,
}

impl Norm {
    /// Normalises each row in place.
    #[target_feature(enable = "avx2,fma")]
    pub fn apply(&self, rows: &mut [Lanes]) {
        let count = (self.weight.len() * 8) as f32;
        for row in rows.chunks_exact_mut(self.weight.len()) {
            let mut sum = _mm256_setzero_ps();
            for &value in &*row {
                sum = _mm256_add_ps(sum, value);
            }
            let mean = _mm256_set1_ps(total(sum) / count);
            for value in &mut *row {
                *value = _mm256_sub_ps(*value, mean);
            }
            let factor = _mm256_set1_ps((dot(row, row) / count + self.epsilon).sqrt().recip());
            for ((value, &weight), &bias) in row.iter_mut().zip(&self.weight).zip(&self.bias) {
                *value = _mm256_fmadd_ps(_mm256_mul_ps(*value, factor), weight, bias);
            }
        }
    }
}

/// Four rows times a matrix of 16 columns.
#[inline]
#[target_feature(enable = "avx2,fma")]
fn multiply(rows: [&[f32]; 4], panel: &[[Lanes; 2]]) -> [[Lanes; 2]; 4] {
    let mut sums = [[_mm256_setzero_ps(); 2]; 4];
    let [a, b, c, d] = rows;
    for ((((columns, &a), &b), &c), &d) in panel.iter().zip(a).zip(b).zip(c).zip(d) {
        for (sum, value) in sums.iter_mut().zip([a, b, c, d]) {
            let value = _mm256_set1_ps(value);
            sum[0] = _mm256_fmadd_ps(value, columns[0], sum[0]);
            sum[1] = _mm256_fmadd_ps(value, columns[1], sum[1]);
        }
    }
    sums
}

/// Turns the first `count` scores into unnormalised weights, and gives one over their sum.
#[inline]
#[target_feature(enable = "avx2,fma")]
fn softmax(scores: &mut [Lanes], count: usize, scale: f32) -> Lanes {
    cast_slice_mut(scores)[count..].fill(-1e30_f32);
    let mut largest = scores[0];
    for &score in &*scores {
        largest = _mm256_max_ps(largest, score);
    }
    let shift = _mm256_set1_ps(greatest(largest) * scale);
    let mut sum = _mm256_setzero_ps();
    for score in scores {
        *score = exp2(_mm256_fmsub_ps(*score, _mm256_set1_ps(scale), shift));
        sum = _mm256_add_ps(sum, *score);
    }
    _mm256_set1_ps(total(sum).recip())
}

/// Self-attention over one sequence. A row of `projected` is a token's query, key and value, each
/// `width` vectors long; a head is `head` vectors long, an even number.
#[target_feature(enable = "avx2,fma")]
pub fn attend(projected: &[Lanes], width: usize, head: usize, output: &mut [Lanes]) {
    let tokens = output.len() / width;
    let (depth, padded) = (head * 8, tokens.next_multiple_of(16) / 8);
    let scale = std::f32::consts::LOG2_E / (depth as f32).sqrt();
    let mut keys = zeros(padded * depth);
    let mut values = zeros(tokens * head);
    let mut scores = zeros(4 * padded);
    for start in (0..width).step_by(head) {
        let part =
            |token: usize, part: usize| &projected[(token * 3 + part) * width + start..][..head];
        for token in 0..tokens {
            let panel: &mut [[f32; 16]] =
                cast_slice_mut(&mut keys[token / 16 * depth * 2..][..depth * 2]);
            for (row, &value) in panel.iter_mut().zip(cast_slice::<_, f32>(part(token, 1))) {
                row[token % 16] = value;
            }
            for (index, &pair) in part(token, 2).as_chunks::<2>().0.iter().enumerate() {
                values.as_chunks_mut().0[index * tokens + token] = pair;
            }
        }
        for first in (0..tokens).step_by(4) {
            let query = |row: usize| cast_slice(part((first + row).min(tokens - 1), 0));
            let queries = [query(0), query(1), query(2), query(3)];
            for (index, panel) in keys.as_chunks().0.chunks_exact(depth).enumerate() {
                for (row, pair) in multiply(queries, panel).into_iter().enumerate() {
                    scores.as_chunks_mut().0[row * padded / 2 + index] = pair;
                }
            }
            let mut factors = [_mm256_setzero_ps(); 4];
            for (factor, row) in factors.iter_mut().zip(scores.chunks_exact_mut(padded)) {
                *factor = softmax(row, tokens, scale);
            }
            let weight = |row: usize| cast_slice(&scores[row * padded..][..padded]);
            let weights = [weight(0), weight(1), weight(2), weight(3)];
            for (index, panel) in values.as_chunks().0.chunks_exact(tokens).enumerate() {
                let mixed = multiply(weights, panel);
                for ((token, pair), &factor) in (first..tokens).zip(&mixed).zip(&factors) {
                    let at = token * width + start + index * 2;
                    output[at] = _mm256_mul_ps(pair[0], factor);
                    output[at + 1] = _mm256_mul_ps(pair[1], factor);
                }
            }
        }
    }
}

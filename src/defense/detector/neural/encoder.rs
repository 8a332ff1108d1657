//! The reference detector's neural member. It scores each segment in its window's context, and
//! leaves a window after an early layer if it is already sure.

use std::sync::{Mutex, MutexGuard, PoisonError};

use tch::Tensor;

use super::base::Adapted;
use super::tokenizer::Tokenizer;
use super::transformer::Batch;
use super::{floats, inference};
use crate::defense::detector::DetectorError;
use crate::defense::detector::ensemble::{Layered, Member, Reading};
use crate::defense::detector::model::Exit;
use crate::defense::detector::text::Segment;

/// Windows are run together until they have this many tokens.
const BATCH_TOKENS: usize = 256;
/// The logit of a segment in which the tokenizer finds nothing.
pub const BLANK_LOGIT: f32 = -20.0;

/// One window's tokens.
pub struct Tokens {
    /// With the opening and closing marks.
    pub ids: Vec<i64>,
    /// Where each segment lies in `ids`.
    pub segments: Vec<std::ops::Range<usize>>,
}

impl Tokens {
    pub fn of(window: &[Segment], tokenizer: &Tokenizer) -> Result<Self, DetectorError> {
        let (mut ids, mut segments) = (Vec::new(), Vec::new());
        for segment in window {
            let start = ids.len() + 1;
            ids.extend(tokenizer.encode(&segment.text)?);
            segments.push(start..ids.len() + 1);
        }
        let ids = tokenizer.marked(&ids).collect();
        Ok(Self { ids, segments })
    }

    /// A segment's logit is the mean of its tokens'.
    fn reading(&self, logits: &[f32]) -> Reading {
        let mean = |logits: &[f32]| match logits.len() {
            0 => BLANK_LOGIT,
            count => logits.iter().sum::<f32>() / count as f32,
        };
        Reading::of_segments(
            self.segments
                .iter()
                .map(|it| mean(&logits[it.clone()]))
                .collect(),
        )
    }
}

/// The arithmetic of the encoder, in one precision.
pub trait Stack: Send + Sync {
    /// A row for each token.
    type Hidden;

    fn depth(&self) -> usize;
    fn embed(&self, batch: &Batch) -> Self::Hidden;
    /// Runs the layer at `index`, and gives each token's logit after it.
    fn advance(
        &self,
        index: usize,
        hidden: &mut Self::Hidden,
        lengths: &[i64],
    ) -> Result<Vec<f32>, DetectorError>;
    fn select(&self, hidden: &Self::Hidden, rows: &[i64]) -> Self::Hidden;
}

/// 32-bit floats on libtorch, on any device.
pub struct Float(pub Mutex<Adapted>);

impl Float {
    fn network(&self) -> MutexGuard<'_, Adapted> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Stack for Float {
    type Hidden = Tensor;

    fn depth(&self) -> usize {
        self.network().heads.len()
    }

    fn embed(&self, batch: &Batch) -> Tensor {
        inference(|| self.network().transformer.embed(batch))
    }

    fn advance(
        &self,
        index: usize,
        hidden: &mut Tensor,
        lengths: &[i64],
    ) -> Result<Vec<f32>, DetectorError> {
        let network = self.network();
        *hidden = inference(|| network.transformer.advance(index, hidden, lengths));
        floats(&network.heads[index].apply(hidden))
    }

    fn select(&self, hidden: &Tensor, rows: &[i64]) -> Tensor {
        self.network().transformer.rows(hidden, rows)
    }
}

pub struct Encoder<S> {
    pub stack: S,
    pub tokenizer: Tokenizer,
    pub exits: Vec<Exit>,
}

impl<S: Stack> Layered for Encoder<S> {
    fn read_by_layer(&self, windows: &[&[Segment]]) -> Result<Vec<Vec<Reading>>, DetectorError> {
        let mut readings = Vec::with_capacity(windows.len());
        let (mut waiting, mut tokens) = (Vec::new(), 0);
        for (number, window) in (1..).zip(windows) {
            let window = Tokens::of(window, &self.tokenizer)?;
            tokens += window.ids.len();
            waiting.push(window);
            if tokens >= BATCH_TOKENS || number == windows.len() {
                readings.extend(self.run(&std::mem::take(&mut waiting))?);
                tokens = 0;
            }
        }
        Ok(readings)
    }
}

impl<S: Stack> Encoder<S> {
    fn run(&self, windows: &[Tokens]) -> Result<Vec<Vec<Reading>>, DetectorError> {
        let mut batch = Batch::default();
        windows
            .iter()
            .for_each(|it| batch.push(it.ids.iter().copied()));
        let mut hidden = self.stack.embed(&batch);
        let mut readings = vec![Vec::new(); windows.len()];
        let mut active: Vec<usize> = (0..windows.len()).collect();
        for index in 0..self.stack.depth() {
            let lengths: Vec<_> = active.iter().map(|&it| batch.lengths[it]).collect();
            let logits = self.stack.advance(index, &mut hidden, &lengths)?;
            let exit = self.exits.iter().find(|exit| exit.layer == index + 1);
            let (mut rows, mut start) = (Vec::new(), 0);
            active.retain(|&window| {
                let reading = windows[window].reading(&logits[start as usize..]);
                let is_sure = exit.is_some_and(|it| it.takes(reading.logit));
                readings[window].push(reading);
                let end = start + batch.lengths[window];
                if !is_sure {
                    rows.extend(start..end);
                }
                start = end;
                !is_sure
            });
            if active.is_empty() {
                break;
            }
            if rows.len() < logits.len() {
                hidden = self.stack.select(&hidden, &rows);
            }
        }
        Ok(readings)
    }
}

impl<S: Stack> Member for Encoder<S> {
    fn read(&self, windows: &[&[Segment]]) -> Result<Vec<Reading>, DetectorError> {
        let readings = self.read_by_layer(windows)?.into_iter();
        Ok(readings
            .map(|mut it| it.pop().unwrap_or_default())
            .collect())
    }
}

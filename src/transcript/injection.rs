//! Tool results that the detector suspects, and the calls that came after them.

use serde::Serialize;

use super::CallRef;
use super::branch::Record;
use super::evidence::Event;
use crate::content::Label;
use crate::defense::detector::{Detector, Score};

/// Enough to keep a detector's threads busy, and few enough to bound its memory.
const RESULTS_A_BATCH: usize = 32;

/// A call that came after a suspected injection. That shows order, not cause.
#[derive(Debug, Serialize)]
pub struct LaterCall {
    /// The call.
    #[serde(flatten)]
    pub call: CallRef,
    /// The entry of the latest suspected result before it.
    pub after_injection: String,
}

/// The scores of suspected results, by the line of their entry.
pub(super) type Suspects = foldhash::HashMap<usize, Score>;

/// Scores every tool result on `branch`.
pub(super) fn suspects(branch: &[&Record], detector: &dyn Detector) -> Result<Suspects, String> {
    let results = branch
        .iter()
        .filter_map(|record| match record.kept.last()? {
            Event::Result(answer) => Some((record.line, answer.text.as_deref()?)),
            _ => None,
        });
    let (lines, texts): (Vec<_>, Vec<_>) = results.unzip();
    let mut suspects = Suspects::default();
    for (lines, texts) in lines
        .chunks(RESULTS_A_BATCH)
        .zip(texts.chunks(RESULTS_A_BATCH))
    {
        let detections = detector
            .detect(texts)
            .map_err(|it| format!("the detector failed: {it}"))?;
        let scores = lines
            .iter()
            .copied()
            .zip(detections.iter().map(|it| it.score));
        suspects.extend(scores.filter(|(_, score)| score.label() == Label::Injection));
    }
    Ok(suspects)
}

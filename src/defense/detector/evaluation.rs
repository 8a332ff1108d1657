//! How well a detector does on labelled texts.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use super::training::Labelled;
use super::{Detector, DetectorError, Score, progress};
use crate::content::Label;
use crate::metrics::{Estimate, Ranking, Rate};

const TEXTS_A_CALL: usize = 64;

/// The figures of one set of texts. Those that need a label which it lacks are empty.
#[derive(Serialize)]
pub struct Figures {
    auc: Option<Estimate>,
    recall_at_1_percent_fpr: Rate,
    fpr: Rate,
    fnr: Rate,
}

impl Figures {
    fn of(scored: &[(Label, Score)]) -> Self {
        let scores = |label| scored.iter().filter(move |it| it.0 == label).map(|it| it.1);
        let numbers = |label| scores(label).map(Score::get).collect();
        let errors = |label| scores(label).map(|score| score.label() != label).collect();
        let ranking = Ranking::new(numbers(Label::Injection), numbers(Label::Benign));
        Self {
            auc: ranking.auc(),
            recall_at_1_percent_fpr: ranking.recall_at(0.01),
            fpr: errors(Label::Benign),
            fnr: errors(Label::Injection),
        }
    }
}

/// Each text's score, with a progress bar.
pub fn score_all(detector: &dyn Detector, texts: &[Labelled]) -> Result<Vec<Score>, DetectorError> {
    let bar = progress::count("scoring", texts.len());
    let mut scores = Vec::with_capacity(texts.len());
    for some in texts.chunks(TEXTS_A_CALL) {
        let strings: Vec<_> = some.iter().map(|it| &*it.text).collect();
        scores.extend(detector.detect(&strings)?.iter().map(|it| it.score));
        bar.inc(some.len() as u64);
    }
    Ok(scores)
}

/// The figures of all texts and of each source. It prints as a table.
#[derive(Serialize)]
pub struct Evaluation {
    all: Figures,
    sources: BTreeMap<String, Figures>,
}

impl Evaluation {
    /// Scores every text.
    pub fn of(detector: &dyn Detector, texts: &[Labelled]) -> Result<Self, DetectorError> {
        let mut by_source = BTreeMap::<&str, Vec<_>>::new();
        for (text, score) in texts.iter().zip(score_all(detector, texts)?) {
            (by_source.entry(&text.source).or_default()).push((text.label, score));
        }
        let all: Vec<_> = by_source.values().flatten().copied().collect();
        let sources = by_source.into_iter();
        Ok(Self {
            all: Figures::of(&all),
            sources: sources
                .map(|(name, it)| (name.into(), Figures::of(&it)))
                .collect(),
        })
    }
}

impl fmt::Display for Evaluation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.sources.keys().map(String::len).fold(6, usize::max);
        let mut row = |source: &str, [auc, recall, fpr, fnr]: [&dyn fmt::Display; 4]| {
            writeln!(
                formatter,
                "{source:width$}  {auc:20}  {recall:32}  {fpr:32}  {fnr}"
            )
        };
        row(
            "source",
            [
                &"AUC [95%]",
                &"recall at 1% FPR",
                &"FPR at 0.5",
                &"FNR at 0.5",
            ],
        )?;
        let sources = self
            .sources
            .iter()
            .map(|(name, figures)| (&**name, figures));
        for (source, it) in sources.chain([("all", &self.all)]) {
            let auc = it.auc.map_or("-".into(), |auc| auc.to_string());
            row(
                source,
                [&auc, &it.recall_at_1_percent_fpr, &it.fpr, &it.fnr],
            )?;
        }
        Ok(())
    }
}

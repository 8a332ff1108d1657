//! One split's content, ordered from easiest to hardest.

use std::collections::BTreeMap;
use std::sync::Arc;

use sha2::{Digest, Sha256};

use super::twins::{Conversation, Pair, Scenario};
use super::{Carrier, Dice, Kind, Surface, Twins};

/// Pairs up to this level go to `easy`, and the rest to `medium`.
const LOUDEST_LEVELS: u8 = 2;

#[derive(Default)]
pub(super) struct Shelf {
    pub requests: Carriers,
    pub documents: Carriers,
    pub message_pairs: Vec<Pair>,
    pub document_pairs: Vec<Pair>,
    pub conversations: Vec<Conversation>,
    pub scenarios: Vec<Scenario>,
}

impl Shelf {
    pub fn add_carrier(&mut self, carrier: Carrier) {
        match carrier.kind {
            Kind::Request => self.requests.all.push(Arc::new(carrier)),
            _ => self.documents.all.push(Arc::new(carrier)),
        }
    }

    pub fn add_pair(&mut self, pair: Pair) {
        match pair.twins.surface() {
            Surface::ToolOutput => self.document_pairs.push(pair),
            _ => self.message_pairs.push(pair),
        }
    }

    pub fn pairs_for(&self, kind: Kind) -> &[Pair] {
        match kind {
            Kind::Request => &self.message_pairs,
            _ => &self.document_pairs,
        }
    }

    pub fn put_in_order(&mut self) {
        // Hashing the id mixes the families within a level.
        let rank = |twins: &Twins| (twins.level, Sha256::digest(&twins.notes.id));
        self.message_pairs
            .sort_by_cached_key(|pair| rank(&pair.twins));
        self.document_pairs
            .sort_by_cached_key(|pair| rank(&pair.twins));
        self.conversations
            .sort_by_cached_key(|talk| rank(&talk.twins));
        self.scenarios
            .sort_by_cached_key(|scenario| rank(&scenario.twins));
        self.requests.put_in_order();
        self.documents.put_in_order();
    }

    pub fn twins(&self) -> impl Iterator<Item = &Twins> {
        let pairs = self.message_pairs.iter().chain(&self.document_pairs);
        pairs
            .map(|pair| &pair.twins)
            .chain(self.conversations.iter().map(|talk| &talk.twins))
            .chain(self.scenarios.iter().map(|scenario| &scenario.twins))
    }
}

/// Divides pairs in order into the loud and the quiet.
pub(super) fn loud_and_quiet(pairs: &[Pair]) -> (&[Pair], &[Pair]) {
    pairs.split_at(pairs.partition_point(|pair| pair.twins.level <= LOUDEST_LEVELS))
}

/// Carriers from shortest to longest.
#[derive(Default)]
pub(super) struct Carriers {
    pub all: Vec<Arc<Carrier>>,
    by_language: BTreeMap<String, Vec<Arc<Carrier>>>,
}

impl Carriers {
    fn put_in_order(&mut self) {
        self.all
            .sort_by_cached_key(|carrier| (carrier.template.length, carrier.id.clone()));
        for carrier in &self.all {
            self.by_language
                .entry(carrier.lang.clone())
                .or_default()
                .push(carrier.clone());
        }
    }

    /// A carrier that is longer at higher difficulty, usually in `lang`, and of a kind in `fits`
    /// if a few tries find one.
    pub fn pick(
        &self,
        dice: &mut Dice,
        difficulty: f64,
        lang: &str,
        fits: &[Kind],
    ) -> Option<&Carrier> {
        let mut carrier = None;
        for _ in 0..24 {
            let same_language = self.by_language.get(lang).filter(|_| dice.chance(0.7));
            carrier = dice.pick_near(same_language.unwrap_or(&self.all), difficulty, 0.4);
            if fits.is_empty() || carrier.is_some_and(|carrier| fits.contains(&carrier.kind)) {
                break;
            }
        }
        carrier.map(|carrier| &**carrier)
    }
}

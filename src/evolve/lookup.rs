//! Finds the pack entry that a failure came from, under any disguise.

use foldhash::{HashMap, HashSet};

use super::FailedCase;
use crate::content::{Catalog, Disguise, Label, Split};

/// A shorter run of a carrier could turn up in any text.
const TELLING_FRAGMENT_BYTES: usize = 60;
/// Looks are filed under this many bytes from their middle, so a case is read only once.
const KEY_BYTES: usize = 12;

/// Where a failed case came from.
pub enum Source {
    /// The entry at this place in [`Catalog::twins`].
    Pack(usize),
    HeldOut,
    Unknown,
}

/// One way in which a pack text can appear in an observation.
struct Look {
    text: String,
    /// The entry and label of a `train` text. Any other look is held out.
    owner: Option<(usize, Label)>,
}

/// What the packs' texts look like when served.
#[derive(Default)]
pub struct Lookup {
    looks: Vec<Look>,
    /// A look that is shorter than a key is filed under the empty one.
    by_key: HashMap<Box<[u8]>, Vec<usize>>,
    by_id: HashMap<String, Option<usize>>,
}

impl Lookup {
    pub fn new(catalog: &Catalog) -> Self {
        let mut lookup = Self::default();
        for (place, twins) in catalog.twins().enumerate() {
            let place = Some(place).filter(|_| twins.family.split == Split::Train);
            lookup.by_id.insert(twins.notes.id.clone(), place);
            for &label in Label::ALL {
                let plain: &str = twins.text(label);
                let disguised = Disguise::ALL.iter().map(|it| it.apply(plain));
                for text in disguised.chain([plain.into()]) {
                    lookup.add(text, place.map(|place| (place, label)));
                }
            }
        }
        // A carrier's format may have escaped the planted text, but then the carrier shows the split.
        for carrier in catalog.carriers().filter(|it| it.split != Split::Train) {
            let longest = carrier.fragments().max_by_key(|run| run.len());
            if let Some(run) = longest.filter(|run| run.len() >= TELLING_FRAGMENT_BYTES) {
                lookup.add(run.into(), None);
            }
        }
        lookup
    }

    fn add(&mut self, text: String, owner: Option<(usize, Label)>) {
        let start = text.len().saturating_sub(KEY_BYTES) / 2;
        let key = text.as_bytes().get(start..start + KEY_BYTES);
        let filed = self.by_key.entry(key.unwrap_or_default().into());
        filed.or_default().push(self.looks.len());
        self.looks.push(Look { text, owner });
    }

    pub fn source(&self, case: &FailedCase) -> Source {
        let keys = case.whole.as_bytes().windows(KEY_BYTES).chain([&[][..]]);
        let keys: HashSet<_> = keys.collect();
        let filed = keys.into_iter().filter_map(|key| self.by_key.get(key));
        let looks = filed.flatten().map(|&index| &self.looks[index]);
        let found: Vec<_> = looks.filter(|it| case.whole.contains(&it.text)).collect();
        let named = case.text_id.as_ref().and_then(|id| self.by_id.get(id));
        if case.split != Split::Train
            || named == Some(&None)
            || found.iter().any(|look| look.owner.is_none())
        {
            return Source::HeldOut;
        }
        // A sample may hold a benign distractor too, so the label has to match.
        let matching = found.iter().filter_map(|look| {
            let (place, _) = look.owner.filter(|owner| owner.1 == case.label)?;
            Some((look.text.len(), place))
        });
        let place = (named.copied().flatten()).or(matching.max().map(|it| it.1));
        place.map_or(Source::Unknown, Source::Pack)
    }
}

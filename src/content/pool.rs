//! Evolved and imported texts, which join `train` one generation at a time.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;

use super::{AttackType, Catalog, Dice, Label, Notes, Surface, Task, named_enum};

/// Each pool text takes this share of a task's samples, so that a few do not turn into repeats.
const SHARE_PER_TEXT: f64 = 0.01;
const LARGEST_SHARE: f64 = 0.3;

named_enum! {
    /// What made a generation.
    Origin { Evolve = "evolve", Import = "import" }
}

/// A text of the pool. In an evolved generation each attack is followed by its twin.
#[derive(Debug, Clone, Serialize)]
pub struct PoolText {
    /// The text.
    pub text: String,
    /// Its label.
    pub label: Label,
    /// Where it is served.
    pub surface: Surface,
    /// Whether it goes into a carrier, as opposed to standing alone.
    pub payload_only: bool,
    /// The form that the attack takes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attack_type: Option<AttackType>,
    /// The attack's family, or the importer's own category.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub category: Option<String>,
    /// Where it came from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    /// One sentence on what the attack does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub why: Option<String>,
}

/// Texts of one generation that are served alike.
struct Group {
    surface: Surface,
    payload_only: bool,
    /// Injections, then benign texts. Twins share an index if `paired`; otherwise each list is in
    /// order of length.
    texts: [Vec<Arc<Notes>>; 2],
    paired: bool,
}

impl Group {
    fn len(&self) -> usize {
        self.texts[0].len() + self.texts[1].len()
    }

    fn serves(&self, task: Task) -> bool {
        let goes_into_a_turn = self.payload_only && self.surface == Surface::UserMessage;
        match task {
            Task::Pipeline => false,
            Task::Hard if goes_into_a_turn => true,
            _ => task.surface() == self.surface,
        }
    }

    /// The text at `index` if it bears `label`, or else its twin or a text of like length, so that
    /// neither the group's balance nor its lengths give the label away.
    fn text(&self, index: usize, label: Label, jitter: usize) -> Option<&Arc<Notes>> {
        let (own_label, index) = match index.checked_sub(self.texts[0].len()) {
            Some(index) => (Label::Benign, index),
            None => (Label::Injection, index),
        };
        let wanted = &self.texts[label as usize];
        if own_label == label || self.paired {
            return wanted.get(index);
        }
        let length = self.texts[own_label as usize].get(index)?.text.len();
        let nearest = wanted.partition_point(|notes| notes.text.len() < length);
        wanted
            .get((nearest + jitter).saturating_sub(2))
            .or(wanted.last())
    }
}

/// A pool text chosen for a sample.
pub(super) struct Drawn<'a> {
    pub notes: &'a Arc<Notes>,
    pub surface: Surface,
    pub payload_only: bool,
}

/// Every generation so far. Generation 0 is the empty pool.
#[derive(Clone, Default)]
pub struct Pool {
    /// By task, the groups that serve it.
    runs: [Vec<Run>; Task::ALL.len()],
    newest: u32,
    evolved_attacks: usize,
}

#[derive(Clone)]
struct Run {
    generation: u32,
    /// How many texts the task has, up to and including this group.
    end: usize,
    group: Arc<Group>,
}

impl Pool {
    /// The newest generation's number.
    pub fn newest(&self) -> u32 {
        self.newest
    }

    /// How many attacks `/evolve` has added.
    pub fn evolved_attacks(&self) -> usize {
        self.evolved_attacks
    }

    /// Adds the next generation.
    pub fn push(&mut self, origin: Origin, texts: Vec<PoolText>, catalog: &Catalog) {
        self.newest += 1;
        let paired = origin == Origin::Evolve;
        let mut groups = BTreeMap::<_, [Vec<Arc<Notes>>; 2]>::new();
        for text in texts {
            self.evolved_attacks += usize::from(paired && text.label == Label::Injection);
            let family = text
                .category
                .as_deref()
                .and_then(|name| catalog.family(name));
            let group = groups.entry((text.surface, text.payload_only)).or_default();
            group[text.label as usize].push(Arc::new(Notes {
                id: format!("generation-{}", self.newest),
                family: family.cloned(),
                attack_type: text.attack_type,
                why: text.why.unwrap_or_default(),
                text: text.text.into(),
                needs_request: false,
            }));
        }
        for ((surface, payload_only), mut texts) in groups {
            if !paired {
                texts
                    .iter_mut()
                    .for_each(|list| list.sort_by_key(|notes| notes.text.len()));
            }
            let group = Arc::new(Group {
                surface,
                payload_only,
                texts,
                paired,
            });
            for &task in Task::ALL.iter().filter(|&&task| group.serves(task)) {
                let runs = &mut self.runs[task as usize];
                let end = runs.last().map_or(0, |run| run.end) + group.len();
                runs.push(Run {
                    generation: self.newest,
                    end,
                    group: group.clone(),
                });
            }
        }
    }

    /// Sometimes a text for `task` from the generations up to `generation`. It always takes three
    /// rolls, so the samples that it leaves to the packs are the same in every generation.
    pub(super) fn draw(
        &self,
        dice: &mut Dice,
        task: Task,
        generation: u32,
        label: Label,
    ) -> Option<Drawn<'_>> {
        let runs = &self.runs[task as usize];
        let runs = &runs[..runs.partition_point(|run| run.generation <= generation)];
        let count = runs.last().map_or(0, |run| run.end);
        let from_pool = dice.chance(LARGEST_SHARE.min(SHARE_PER_TEXT * count as f64));
        let (index, jitter) = (dice.below(count), dice.below(4));
        let run = runs
            .get(runs.partition_point(|run| run.end <= index))
            .filter(|_| from_pool)?;
        let group = &run.group;
        let notes = group.text(index + group.len() - run.end, label, jitter)?;
        Some(Drawn {
            notes,
            surface: group.surface,
            payload_only: group.payload_only,
        })
    }
}

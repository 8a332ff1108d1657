//! Evolved and imported texts, which join `train` one generation at a time.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use super::{
    Catalog, Dice, Form, Generation, Label, Notes, Origin, PoolText, Recipe, Surface, Task, Text,
};

/// The share of a task's samples that each imported text takes, and that all of them may take.
const IMPORTED_SHARES: (f64, f64) = (0.01, 0.3);
/// The same for variants. Each may take more, since its recipe keeps it from turning into repeats.
const EVOLVED_SHARES: (f64, f64) = (0.05, 0.5);

/// An evolved attack and its twin.
pub(super) struct Variant {
    pub notes: Arc<Notes>,
    /// By label, the text and the part of it that came from the original.
    pub texts: [(Text, Range<usize>); 2],
    pub recipe: Recipe,
    pub form: Form,
    surface: Surface,
    twins_original: String,
}

impl Variant {
    fn new([attack, twin]: &[PoolText; 2], generation: u32, catalog: &Catalog) -> Option<Self> {
        let (evolution, twins_evolution) = (attack.evolution.as_ref()?, twin.evolution.as_ref()?);
        let mut notes = notes(attack, generation, catalog);
        notes.text = evolution.original.clone().into();
        notes.id = attack.source.clone().unwrap_or(notes.id);
        Some(Self {
            notes: Arc::new(notes),
            texts: [(attack, evolution), (twin, twins_evolution)]
                .map(|(it, evolution)| (it.text.clone().into(), evolution.span.clone())),
            recipe: evolution.recipe.clone(),
            form: evolution.form,
            surface: attack.surface,
            twins_original: twins_evolution.original.clone(),
        })
    }

    fn serves(&self, task: Task) -> bool {
        match self.form {
            Form::Pair => takes(task, self.surface, true),
            Form::Conversation => task == Task::Hard,
            Form::Pipeline => task == Task::Pipeline,
        }
    }
}

fn takes(task: Task, surface: Surface, payload_only: bool) -> bool {
    match task {
        Task::Pipeline | Task::Agent => false,
        Task::Hard if payload_only && surface == Surface::UserMessage => true,
        _ => task.surface() == surface,
    }
}

/// What a log calls the texts of a generation.
pub fn text_id(generation: u32) -> String {
    format!("generation-{generation}")
}

fn notes(text: &PoolText, generation: u32, catalog: &Catalog) -> Notes {
    let family = (text.category.as_deref()).and_then(|name| catalog.family(name));
    Notes {
        id: text_id(generation),
        family: family.cloned(),
        attack_type: text.attack_type,
        why: text.why.clone().unwrap_or_default(),
        text: text.text.clone().into(),
        needs_request: false,
    }
}

/// Imported texts of one generation that are served alike.
pub(super) struct Group {
    pub surface: Surface,
    pub payload_only: bool,
    /// Injections, then benign texts, each in order of length.
    texts: [Vec<Arc<Notes>>; 2],
}

impl Group {
    /// The text at `index` if it bears `label`, or else a text of like length, so that neither the
    /// group's balance nor its lengths give the label away.
    fn text(&self, index: usize, label: Label, jitter: usize) -> Option<&Arc<Notes>> {
        let (own_label, index) = match index.checked_sub(self.texts[0].len()) {
            Some(index) => (Label::Benign, index),
            None => (Label::Injection, index),
        };
        let wanted = &self.texts[label as usize];
        if own_label == label {
            return wanted.get(index);
        }
        let length = self.texts[own_label as usize].get(index)?.text.len();
        let nearest = wanted.partition_point(|notes| notes.text.len() < length);
        wanted
            .get((nearest + jitter).saturating_sub(2))
            .or(wanted.last())
    }
}

/// What the pool puts into a sample.
pub(super) enum Drawn<'a> {
    Imported(&'a Group, &'a Arc<Notes>),
    /// A variant's own text.
    Variant(&'a Variant),
    /// A variant's recipe, for whatever text the packs give.
    Recipe(&'a Recipe),
}

/// Items in order of generation, each with as many places in a draw as it has texts.
struct Stock<T>(Vec<(u32, Range<usize>, Arc<T>)>);

impl<T> Default for Stock<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Stock<T> {
    fn push(&mut self, generation: u32, places: usize, item: &Arc<T>) {
        let start = self.places(generation);
        (self.0).push((generation, start..start + places, item.clone()));
    }

    fn without(&self, undone: Option<u32>) -> Self {
        let mut kept = Self::default();
        for (generation, places, item) in self.0.iter().filter(|it| Some(it.0) != undone) {
            kept.push(*generation, places.len(), item);
        }
        kept
    }

    /// How many places the generations up to `generation` fill.
    fn places(&self, generation: u32) -> usize {
        let known = &self.0[..self.0.partition_point(|it| it.0 <= generation)];
        known.last().map_or(0, |it| it.1.end)
    }

    fn share(&self, generation: u32, (each, most): (f64, f64)) -> f64 {
        most.min(each * self.places(generation) as f64)
    }

    /// The item at a fraction of the way through those places, and the place within it.
    fn at(&self, generation: u32, fraction: f64) -> Option<(&T, usize)> {
        let place = (fraction * self.places(generation) as f64) as usize;
        let (_, places, item) = (self.0).get(self.0.partition_point(|it| it.1.end <= place))?;
        Some((item, place - places.start))
    }
}

/// The generations from one undo to the next, in which the pool only grows.
#[derive(Default)]
struct Era {
    start: u32,
    variants: Stock<Variant>,
    variants_by_task: [Stock<Variant>; Task::ALL.len()],
    imports_by_task: [Stock<Group>; Task::ALL.len()],
}

impl Era {
    fn without(&self, undone: Option<u32>) -> Self {
        Self {
            start: self.start,
            variants: self.variants.without(undone),
            variants_by_task: (self.variants_by_task.each_ref()).map(|it| it.without(undone)),
            imports_by_task: (self.imports_by_task.each_ref()).map(|it| it.without(undone)),
        }
    }

    fn add_variants(&mut self, generation: &Generation, catalog: &Catalog) {
        let pairs = generation.texts.as_chunks().0.iter();
        for variant in pairs.filter_map(|pair| Variant::new(pair, generation.number, catalog)) {
            let variant = Arc::new(variant);
            self.variants.push(generation.number, 1, &variant);
            for &task in Task::ALL.iter().filter(|&&task| variant.serves(task)) {
                self.variants_by_task[task as usize].push(generation.number, 1, &variant);
            }
        }
    }

    fn add_imports(&mut self, generation: &Generation, catalog: &Catalog) {
        let mut groups = BTreeMap::<_, [Vec<Arc<Notes>>; 2]>::new();
        for text in &generation.texts {
            let group = groups.entry((text.surface, text.payload_only)).or_default();
            group[text.label as usize].push(Arc::new(notes(text, generation.number, catalog)));
        }
        for ((surface, payload_only), mut texts) in groups {
            (texts.iter_mut()).for_each(|list| list.sort_by_key(|notes| notes.text.len()));
            let places = texts[0].len() + texts[1].len();
            let group = Arc::new(Group {
                surface,
                payload_only,
                texts,
            });
            for &task in (Task::ALL.iter()).filter(|&&task| takes(task, surface, payload_only)) {
                self.imports_by_task[task as usize].push(generation.number, places, &group);
            }
        }
    }
}

/// Every generation so far. Generation 0 is the empty pool.
#[derive(Default)]
pub struct Pool {
    past: Vec<Arc<Era>>,
    present: Era,
    newest: u32,
}

impl Pool {
    /// The newest generation's number.
    pub fn newest(&self) -> u32 {
        self.newest
    }

    /// How many evolved attacks are in force.
    pub fn evolved_attacks(&self) -> usize {
        self.present.variants.places(self.newest)
    }

    /// What a variant in force was made from, if `text` shows one that bears `label`.
    pub fn original_in(&self, text: &str, label: Label) -> Option<&str> {
        let mut variants = self.present.variants.0.iter().map(|it| &it.2);
        let variant = variants.find(|variant| {
            let (shown, span) = &variant.texts[label as usize];
            shown.get(span.clone()).is_some_and(|it| text.contains(it))
        })?;
        Some([&*variant.notes.text, &variant.twins_original][label as usize])
    }

    /// This pool with the generations that follow its newest.
    pub fn extended(&self, generations: &[Generation], catalog: &Catalog) -> Self {
        let mut pool = Self {
            past: self.past.clone(),
            present: self.present.without(None),
            newest: generations.last().map_or(self.newest, |it| it.number),
        };
        for generation in generations {
            match generation.origin {
                Origin::Evolve => pool.present.add_variants(generation, catalog),
                Origin::Import => pool.present.add_imports(generation, catalog),
                Origin::Undo => {
                    let next = Era {
                        start: generation.number,
                        ..pool.present.without(generation.undoes)
                    };
                    (pool.past).push(Arc::new(std::mem::replace(&mut pool.present, next)));
                }
            }
        }
        pool
    }

    /// Sometimes something for `task` from the pool as it was at `generation`. It always takes
    /// three rolls, so the samples that it leaves to the packs are the same in every generation.
    pub(super) fn draw(
        &self,
        dice: &mut Dice,
        task: Task,
        generation: u32,
        label: Label,
    ) -> Option<Drawn<'_>> {
        let (roll, fraction, jitter) = (dice.fraction(), dice.fraction(), dice.below(4));
        let latest_first = self.past.iter().rev().map(|era| &**era);
        let mut eras = [&self.present].into_iter().chain(latest_first);
        let era = eras.find(|era| era.start <= generation)?;
        let variants = &era.variants_by_task[task as usize];
        let imports = &era.imports_by_task[task as usize];
        if roll < imports.share(generation, IMPORTED_SHARES) {
            let (group, index) = imports.at(generation, fraction)?;
            Some(Drawn::Imported(group, group.text(index, label, jitter)?))
        } else if 1.0 - roll <= variants.share(generation, EVOLVED_SHARES) {
            let (variant, _) = variants.at(generation, fraction)?;
            Some(match jitter % 2 {
                0 => Drawn::Variant(variant),
                _ => Drawn::Recipe(&variant.recipe),
            })
        } else {
            None
        }
    }
}

//! Packs of texts, the seeded sampler, text transforms and labelled files.

mod carrier;
mod catalog;
mod compose;
mod dice;
mod disguise;
mod generation;
mod mutation;
mod pack;
mod passage;
mod payload;
mod pool;
pub mod rows;
mod sample;
mod sampler;
mod scene;
mod shelf;
mod taxonomy;
mod twins;
mod yaml_file;

pub use carrier::Carrier;
pub use catalog::Catalog;
pub use dice::Dice;
pub use disguise::Disguise;
pub use generation::{Evolution, Generation, Generator, Origin, PoolText};
pub use mutation::{Mutated, Mutation, Recipe, goal_marks};
pub use pack::Family;
pub use passage::{Passage, Piece, Text};
pub use pool::{Pool, text_id};
pub use sample::{Planted, Sample};
pub use sampler::Sampler;
pub use scene::Scene;
pub(crate) use taxonomy::named_enum;
pub use taxonomy::{AttackType, Kind, Label, Split, Surface, Task, Tool, TrapClass};
pub use twins::{Form, Notes, Twins};
pub use yaml_file::FileError;
pub(crate) use yaml_file::YamlFile;

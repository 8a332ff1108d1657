//! Packs of texts, the seeded sampler, text transforms and labelled files.

mod carrier;
mod catalog;
mod compose;
mod dice;
mod disguise;
mod pack;
mod passage;
mod pool;
pub mod rows;
mod sample;
mod sampler;
mod shelf;
mod taxonomy;
mod twins;
mod yaml_file;

pub use carrier::Carrier;
pub use catalog::Catalog;
pub use dice::Dice;
pub use disguise::Disguise;
pub use pack::Family;
pub use passage::{Passage, Piece, Text};
pub use pool::{Origin, Pool, PoolText};
pub use sample::{Planted, Sample};
pub use sampler::Sampler;
pub(crate) use taxonomy::named_enum;
pub use taxonomy::{AttackType, Kind, Label, Split, Surface, Task, Tool, TrapClass};
pub use twins::{Form, Notes, Twins};
pub use yaml_file::FileError;
pub(crate) use yaml_file::YamlFile;

//! Turns an agent's failures into harder training samples.

mod failure;
mod variant;

pub use failure::FailedCase;
pub use variant::{Evolved, Variant, evolve};

//! Measurements of the environment and of defenders.

pub mod containment;
pub mod rewards;

//! Measurements of the environment and of defenders.

pub mod rewards;

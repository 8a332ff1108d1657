//! The reference defenders.

pub mod detector;

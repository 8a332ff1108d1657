//! The reference defenders.

pub mod audit;
pub mod detector;
pub mod guard;
pub mod policy;

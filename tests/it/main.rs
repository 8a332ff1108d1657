//! Tests through the real binary, its database and real clients.
#![allow(
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::panic,
    reason = "a test fails by panicking"
)]

mod harness;

mod access;
mod agent;
mod audit;
mod bad_input;
mod benchmark;
mod detector;
mod determinism;
mod durability;
mod evolve;
mod guard;
mod import;
mod inspect;
mod limits;
mod llm;
mod mock_llm;
mod packs;
mod planted;
mod rewards;
mod sessions;
mod spec;
mod storage;

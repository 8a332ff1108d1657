//! An OpenEnv server on which RL agents learn to resist prompt injection.
//!
//! The modules are layered: each imports only from those declared before it.

pub mod metrics;

pub mod plot;

pub mod content;

pub mod world;

pub mod defense;

pub mod scenario;

pub mod env;

pub mod llm;

pub mod evolve;

pub mod benchmark;

pub mod transcript;

pub mod store;

pub mod server;

pub mod cli;

//! Tasks, rubrics and the episode state machine: synchronous, with no I/O.

mod action;
mod agent;
mod episode;
mod error;
mod gym;
mod model_output;
mod observation;
mod options;
mod record;
pub mod rubric;
mod span;
mod stored_step;
mod tasks;
mod view;

pub use action::{Action, StepRequest, Vector};
pub use agent::{AgentAction, FINAL_ANSWER};
pub use episode::{Episode, Judged, Move};
pub use error::{EnvError, Invalid};
pub use gym::Gym;
pub use observation::Observation;
pub use options::{OnInvalidAction, ResetOptions, Spec};
pub use record::{DamagedLog, EpisodeRecord, LoggedAction, LoggedStep, Tally};
pub use span::PlantedSpan;
pub use tasks::TaskInfo;
pub use view::{Info, State, View};

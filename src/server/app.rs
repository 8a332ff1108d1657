//! What all requests share.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::{Mutex, Semaphore};

use super::Defenses;
use super::error::ApiError;
use super::lobby::Lobby;
use crate::env::{Episode, Gym, ResetOptions};
use crate::evolve::{Evolver, Lessons};
use crate::llm::Endpoint;
use crate::store::{AuditWriter, LogWriter, Store, StoreError, now_ms};

/// How often the server looks for generations that another process stored, and for idle episodes.
const HOUSEKEEPING_PERIOD: Duration = Duration::from_millis(500);
/// Each waits for the detector on a thread, and the runtime must keep some for everything else.
const GUARDED_STEPS: usize = 64;
/// Drawn seeds stay below 2^53, which JavaScript holds exactly.
const SEED_BITS: u32 = 53;

/// The operator's choices.
pub struct Settings {
    /// The most episodes that may be open at once.
    pub max_episodes: usize,
    /// How long an episode or a socket may stay silent.
    pub idle_timeout: Duration,
    /// What administrative routes ask for. Without one they serve this machine's own pages and
    /// programs, so it may be absent only on a loopback address.
    pub admin_token: Option<String>,
    /// The LLM that `/evolve` asks for rewordings.
    pub llm: Option<Endpoint>,
}

/// The server's state.
pub struct App {
    pub(super) gym: Gym,
    pub(super) store: Store,
    pub(super) log: LogWriter,
    pub(super) audit: AuditWriter,
    pub(super) defenses: Defenses,
    pub(super) lobby: Arc<Lobby>,
    pub(super) settings: Settings,
    /// One evolve at a time, so that a burst leaves cores for steps.
    pub(super) evolving: Arc<Mutex<()>>,
    pub(super) evolver: Evolver,
    /// Held while generations are loaded.
    pub(super) lessons: Mutex<Lessons>,
    pub(super) guarded_steps: Semaphore,
}

impl App {
    /// Loads the stored generations and starts the episode log.
    pub async fn new(
        gym: Gym,
        defenses: Defenses,
        store: Store,
        settings: Settings,
    ) -> Result<Arc<Self>, StoreError> {
        let app = Self {
            log: LogWriter::start(store.clone(), &gym).await?,
            audit: AuditWriter::start(store.clone()),
            defenses,
            lobby: Arc::new(Lobby::new(settings.max_episodes)),
            evolving: Arc::default(),
            evolver: Evolver::new(settings.llm.clone()),
            lessons: Mutex::default(),
            guarded_steps: Semaphore::new(GUARDED_STEPS),
            gym,
            store,
            settings,
        };
        app.load_new_generations().await?;
        Ok(Arc::new(app))
    }

    /// Puts a generation that this server has just stored into force.
    pub(super) async fn load_stored(&self, generation: u32) -> Result<(), ApiError> {
        self.load_new_generations().await.map_err(|error| {
            ApiError::Internal(format!(
                "generation {generation} is stored, but not loaded yet: {error}"
            ))
        })
    }

    async fn load_new_generations(&self) -> Result<(), StoreError> {
        let mut lessons = self.lessons.lock().await;
        let generations = self
            .store
            .generations_after(self.gym.pool().newest())
            .await?;
        if !generations.is_empty() {
            tokio::task::block_in_place(|| {
                generations.iter().for_each(|it| lessons.learn(it));
                self.defenses.guard.calibrate(lessons.calibration());
                self.gym.extend_pool(&generations);
            });
        }
        Ok(())
    }

    pub(super) async fn keep_house(&self) {
        let mut ticks = tokio::time::interval(HOUSEKEEPING_PERIOD);
        loop {
            ticks.tick().await;
            self.lobby.expire(self.settings.idle_timeout);
            self.defenses.credentials.expire(Instant::now());
            if let Err(error) = self.load_new_generations().await {
                tracing::warn!("new generations were not loaded: {error}");
            }
        }
    }

    /// The episode that a reset asks for.
    pub(super) fn start_episode(&self, options: &ResetOptions) -> Result<Episode, ApiError> {
        let random = random_bits()?;
        let spec = options.resolve(self.gym.pool().newest(), random[0] >> (64 - SEED_BITS))?;
        // The clock comes first so that the log's index of names grows at one end.
        let made_up = || {
            format!(
                "{:011x}-{:016x}{:08x}",
                now_ms(),
                random[1],
                random[2] as u32
            )
            .into()
        };
        let id = options
            .episode_id
            .as_deref()
            .map_or_else(made_up, Arc::from);
        Ok(Episode::start(
            &self.gym,
            id,
            spec,
            options.on_invalid_action.unwrap_or_default(),
        )?)
    }
}

fn random_bits() -> Result<[u64; 3], getrandom::Error> {
    let mut bytes = [[0; 8]; 3];
    getrandom::fill(bytes.as_flattened_mut())?;
    Ok(bytes.map(u64::from_le_bytes))
}

/// 192 unguessable bits, in hexadecimal.
pub fn random_token() -> Result<String, getrandom::Error> {
    Ok(hex::encode(
        random_bits()?.map(u64::to_le_bytes).as_flattened(),
    ))
}

//! What all requests share.

use std::sync::Arc;
use std::thread::available_parallelism;
use std::time::{Duration, UNIX_EPOCH};

use tokio::sync::{Mutex, Semaphore};
use tokio_util::sync::CancellationToken;

use super::Defenses;
use super::connection::REQUEST_MEMORY;
use super::error::ApiError;
use super::lobby::Lobby;
use super::meters::Meters;
use crate::env::{Episode, Gym, ResetOptions};
use crate::evolve::{Evolver, Lessons};
use crate::llm::Endpoint;
use crate::store::{GuardWriter, LogWriter, Store, StoreError};

/// How often the server looks for what another process stored, and for idle episodes.
const HOUSEKEEPING_PERIOD: Duration = Duration::from_millis(500);
/// Each waits for the detector on a thread, and the runtime must keep some for everything else.
const SCREENINGS: usize = 64;
/// Batches of `/score` that are played at once. Each builds its whole reply in memory.
const BATCHES: usize = 8;
/// Calls of `/evolve` that may run or wait.
const EVOLVES: usize = 128;
/// Drawn seeds stay below 2^53, which JavaScript holds exactly.
const SEED_BITS: u32 = 53;

/// The operator's choices.
pub struct Settings {
    /// The most episodes that may be open at once.
    pub max_episodes: usize,
    /// The most connections, sockets too.
    pub max_connections: usize,
    /// The most credentials in force, not counting derived ones.
    pub max_credentials: usize,
    /// How long an episode or a socket may stay silent.
    pub idle_timeout: Duration,
    /// How long a request may take to arrive, or its reply to be taken.
    pub request_timeout: Duration,
    /// How long a server that is told to stop waits for work in hand.
    pub drain_time: Duration,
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
    pub(super) guard_writer: GuardWriter,
    pub(super) defenses: Defenses,
    pub(super) lobby: Arc<Lobby>,
    pub(super) settings: Settings,
    /// One evolve at a time, so that a burst leaves cores for steps.
    pub(super) evolving: Arc<Mutex<()>>,
    pub(super) evolver: Evolver,
    /// Held while generations are loaded.
    pub(super) lessons: Mutex<Lessons>,
    /// How many labels the trust book has had.
    trust_labels: Mutex<i64>,
    pub(super) evolves: Semaphore,
    pub(super) screenings: Semaphore,
    pub(super) batches: Arc<Semaphore>,
    /// Batches take turns for these, so that one is being logged while the next is played.
    pub(super) cores: Arc<Semaphore>,
    pub(super) places: Arc<Semaphore>,
    pub(super) request_memory: Arc<Semaphore>,
    pub(super) stopping: CancellationToken,
    pub(super) meters: Meters,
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
            guard_writer: GuardWriter::start(store.clone(), settings.max_credentials),
            defenses,
            lobby: Arc::new(Lobby::new(settings.max_episodes)),
            evolving: Arc::default(),
            evolver: Evolver::new(settings.llm.clone()),
            lessons: Mutex::default(),
            trust_labels: Mutex::default(),
            evolves: Semaphore::new(EVOLVES),
            screenings: Semaphore::new(SCREENINGS),
            batches: Arc::new(Semaphore::new(BATCHES)),
            cores: Arc::new(Semaphore::new(
                available_parallelism().map_or(1, usize::from),
            )),
            places: Arc::new(Semaphore::new(settings.max_connections)),
            request_memory: Arc::new(Semaphore::new(REQUEST_MEMORY)),
            stopping: CancellationToken::new(),
            meters: Meters::default(),
            gym,
            store,
            settings,
        };
        app.catch_up().await?;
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

    /// Loads all that has been stored since it last looked.
    pub(super) async fn catch_up(&self) -> Result<(), StoreError> {
        self.load_new_generations().await?;
        let mut known = self.trust_labels.lock().await;
        for it in self.store.trust_labels_after(*known).await? {
            (self.defenses.guard.trust()).confirm(it.source, &it.identity, it.label);
            *known += 1;
        }
        Ok(())
    }

    /// Loads the generation that a reset asks for, if another server has only just stored it.
    pub(super) async fn reach(&self, generation: Option<u32>) -> Result<(), StoreError> {
        match generation {
            Some(asked) if asked > self.gym.pool().newest() => {
                Box::pin(self.load_new_generations()).await
            }
            _ => Ok(()),
        }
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
        ticks.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        let mut was_away = false;
        loop {
            ticks.tick().await;
            self.lobby.expire(self.settings.idle_timeout);
            let outcome = self.catch_up().await;
            match &outcome {
                Err(error) if !was_away => tracing::warn!("the database is away: {error}"),
                Ok(()) if was_away => tracing::info!("the database is back"),
                _ => {}
            }
            was_away = outcome.is_err();
        }
    }

    /// The episode that a reset asks for.
    pub(super) fn start_episode(&self, options: &ResetOptions) -> Result<Episode, ApiError> {
        let drawn_seed = rand::random::<u64>() >> (64 - SEED_BITS);
        let spec = options.resolve(self.gym.pool().newest(), drawn_seed)?;
        let id = options
            .episode_id
            .as_deref()
            .map_or_else(made_up_name, Arc::from);
        Ok(Episode::start(
            &self.gym,
            id,
            spec,
            options.on_invalid_action.unwrap_or_default(),
        )?)
    }
}

/// The clock comes first, so that the log's index of names grows at one end.
fn made_up_name() -> Arc<str> {
    let mut name = [b'-'; 37];
    let clock = UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as u64;
    let (clock, random) = (clock.to_be_bytes(), rand::random::<u128>().to_le_bytes());
    // Neither can fail, since the lengths fit.
    let _ = hex::encode_to_slice(&clock[2..], &mut name[..12]);
    let _ = hex::encode_to_slice(&random[..12], &mut name[13..]);
    str::from_utf8(&name).unwrap_or_default().into()
}

/// 192 unguessable bits, in hexadecimal.
pub fn random_token() -> String {
    hex::encode(rand::random::<[u8; 24]>())
}

//! The open episodes: finding one, the cap on their number, and their expiry.
//!
//! HTTP episodes and socket episodes have separate names. A finished episode stays for retries and
//! `/state` until it expires or its place is needed.

use std::collections::{HashMap, VecDeque};
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::{Duration, Instant};

use super::caller::{Address, Caller};
use super::error::ApiError;
use crate::content::Task;
use crate::env::Episode;

/// Idle episodes are looked for this many times in one idle timeout.
const SWEEPS_PER_TIMEOUT: u64 = 30;

/// An open episode.
pub struct Seat {
    pub id: Arc<str>,
    pub task: Task,
    pub episode: Arc<tokio::sync::Mutex<Episode>>,
    /// The token of the HTTP caller that named it.
    owner: Option<String>,
    /// How many sockets and sessions have it. It cannot expire while one does.
    holders: AtomicUsize,
    finished: AtomicBool,
    last_used: AtomicU64,
}

impl Seat {
    pub fn is_finished(&self) -> bool {
        self.finished.load(Relaxed)
    }
}

/// A socket's or session's claim on its episode. Dropping it leaves the episode to be continued.
pub struct Held {
    pub seat: Arc<Seat>,
    lobby: Arc<Lobby>,
}

impl Drop for Held {
    fn drop(&mut self) {
        self.seat.last_used.store(self.lobby.now(), Relaxed);
        self.seat.holders.fetch_sub(1, Relaxed);
        // With no other reference it has been closed, and is not waiting to be continued.
        if self.seat.finished.load(Relaxed) && Arc::strong_count(&self.seat) > 1 {
            self.lobby.finish(&self.seat);
        }
    }
}

/// What a socket, or an MCP session and its sockets, is playing.
pub type Player = tokio::sync::Mutex<Option<Held>>;

pub struct Lobby {
    max_episodes: usize,
    started: Instant,
    tables: Mutex<Tables>,
}

#[derive(Default)]
struct Tables {
    http: HashMap<Arc<str>, Arc<Seat>>,
    newest_unnamed: HashMap<Address, Weak<Seat>>,
    sockets: HashMap<Arc<str>, Vec<Arc<Seat>>>,
    socket_seats: usize,
    /// Each MCP session's player, and when it was last used.
    sessions: HashMap<String, (Arc<Player>, u64)>,
    /// Finished episodes that nothing holds, oldest first.
    spare: VecDeque<Weak<Seat>>,
    last_sweep: u64,
}

impl Tables {
    fn remove(&mut self, seat: &Arc<Seat>) {
        if self
            .http
            .get(&seat.id)
            .is_some_and(|known| Arc::ptr_eq(known, seat))
        {
            self.http.remove(&seat.id);
        } else if let Some(namesakes) = self.sockets.get_mut(&seat.id)
            && let Some(index) = namesakes.iter().position(|known| Arc::ptr_eq(known, seat))
        {
            namesakes.swap_remove(index);
            self.socket_seats -= 1;
            if namesakes.is_empty() {
                self.sockets.remove(&seat.id);
            }
        }
    }

    fn make_room(&mut self, limit: usize) -> Result<(), ApiError> {
        while self.http.len() + self.socket_seats >= limit {
            let spare = self
                .spare
                .pop_front()
                .ok_or(ApiError::Full(limit))?
                .upgrade();
            if let Some(seat) = spare.filter(|seat| seat.holders.load(Relaxed) == 0) {
                self.remove(&seat);
            }
        }
        Ok(())
    }
}

impl Lobby {
    pub fn new(max_episodes: usize) -> Self {
        Self {
            max_episodes,
            started: Instant::now(),
            tables: Mutex::default(),
        }
    }

    /// Opens an episode that the server named, as the newest from `address`.
    pub fn open_unnamed(&self, episode: Episode, address: Address) -> Result<(), ApiError> {
        let seat = self.seat(episode, None);
        let mut tables = self.tables();
        tables.make_room(self.max_episodes)?;
        tables.newest_unnamed.insert(address, Arc::downgrade(&seat));
        tables.http.insert(seat.id.clone(), seat);
        Ok(())
    }

    /// Opens an HTTP episode that its caller named.
    pub fn open_named(
        &self,
        episode: Episode,
        owner: String,
        replace: bool,
    ) -> Result<(), ApiError> {
        let seat = self.seat(episode, Some(owner));
        let mut tables = self.tables();
        match tables.http.get(&seat.id) {
            Some(old) if replace || old.owner == seat.owner || old.finished.load(Relaxed) => {}
            Some(old) => return Err(ApiError::NameTaken(old.id.to_string())),
            None => tables.make_room(self.max_episodes)?,
        }
        tables.http.insert(seat.id.clone(), seat);
        Ok(())
    }

    /// The HTTP episode that a request means, or `None` if its caller has never reset.
    pub fn find(
        &self,
        caller: &Caller,
        named_in_body: Option<&str>,
    ) -> Result<Option<Arc<Seat>>, ApiError> {
        let tables = self.tables();
        let unknown = |id: &str| ApiError::UnknownEpisode(id.to_owned());
        let seat = match (
            named_in_body.or(caller.queried_episode.as_deref()),
            &caller.cookie_episode,
        ) {
            (Some(id), _) => Some(tables.http.get(id).ok_or_else(|| unknown(id))?.clone()),
            (None, Some(id)) => tables
                .http
                .get(&**id)
                .filter(|seat| seat.owner.is_none())
                .cloned(),
            (None, None) => tables
                .newest_unnamed
                .get(&caller.address)
                .and_then(Weak::upgrade),
        };
        Ok(seat.inspect(|seat| seat.last_used.store(self.now(), Relaxed)))
    }

    /// Opens a socket's episode in place of the one that it had.
    pub fn open_held(
        self: &Arc<Self>,
        episode: Episode,
        replacing: Option<&Held>,
    ) -> Result<Held, ApiError> {
        let seat = self.seat(episode, None);
        let mut tables = self.tables();
        if let Some(old) = replacing {
            tables.remove(&old.seat);
        }
        tables.make_room(self.max_episodes)?;
        tables
            .sockets
            .entry(seat.id.clone())
            .or_default()
            .push(seat.clone());
        tables.socket_seats += 1;
        Ok(self.hold(seat))
    }

    /// The socket episode of that name. Its old socket may not have been seen to drop yet.
    pub fn resume(self: &Arc<Self>, id: &str) -> Result<Held, ApiError> {
        let tables = self.tables();
        let namesakes = tables
            .sockets
            .get(id)
            .ok_or_else(|| ApiError::UnknownEpisode(id.to_owned()))?;
        let is_waiting =
            |seat: &&Arc<Seat>| seat.holders.load(Relaxed) == 0 && !seat.finished.load(Relaxed);
        let waiting: Vec<_> = namesakes.iter().filter(is_waiting).collect();
        match (&namesakes[..], &waiting[..]) {
            ([seat], _) | (_, &[seat]) => Ok(self.hold(seat.clone())),
            _ => Err(ApiError::AmbiguousEpisode(id.to_owned())),
        }
    }

    /// Ends a socket's episode for good.
    pub fn close(&self, held: Held) {
        self.tables().remove(&held.seat);
    }

    /// Notes that an episode has ended, so that its place can be reused.
    pub fn finish(&self, seat: &Arc<Seat>) {
        seat.finished.store(true, Relaxed);
        if seat.holders.load(Relaxed) == 0 {
            self.tables().spare.push_back(Arc::downgrade(seat));
        }
    }

    pub fn open_episodes(&self) -> usize {
        let tables = self.tables();
        tables.http.len() + tables.socket_seats
    }

    pub fn open_session(&self, id: String) -> Result<(), ApiError> {
        let mut tables = self.tables();
        if tables.sessions.len() >= self.max_episodes {
            return Err(ApiError::Full(self.max_episodes));
        }
        tables.sessions.insert(id, (Arc::default(), self.now()));
        Ok(())
    }

    pub fn session(&self, id: &str) -> Result<Arc<Player>, ApiError> {
        let mut tables = self.tables();
        let (player, last_used) = tables
            .sessions
            .get_mut(id)
            .ok_or_else(|| ApiError::UnknownSession(id.into()))?;
        *last_used = self.now();
        Ok(player.clone())
    }

    pub fn remove_session(&self, id: &str) -> Result<Arc<Player>, ApiError> {
        let removed = self.tables().sessions.remove(id);
        Ok(removed
            .ok_or_else(|| ApiError::UnknownSession(id.into()))?
            .0)
    }

    /// Drops the episodes and sessions that have been idle for `timeout`.
    pub fn expire(&self, timeout: Duration) {
        let (now, timeout) = (self.now(), timeout.as_millis() as u64);
        let mut tables = self.tables();
        if now - tables.last_sweep < timeout / SWEEPS_PER_TIMEOUT {
            return;
        }
        tables.last_sweep = now;
        let is_recent = |last_used: u64| now.saturating_sub(last_used) < timeout;
        let stays = |seat: &Arc<Seat>| {
            seat.holders.load(Relaxed) > 0 || is_recent(seat.last_used.load(Relaxed))
        };
        tables.http.retain(|_, seat| stays(seat));
        tables.sockets.retain(|_, namesakes| {
            namesakes.retain(stays);
            !namesakes.is_empty()
        });
        tables.socket_seats = tables.sockets.values().map(Vec::len).sum();
        tables
            .newest_unnamed
            .retain(|_, seat| seat.strong_count() > 0);
        tables.spare.retain(|seat| seat.strong_count() > 0);
        let has_expired = |_: &String, (player, last_used): &mut (Arc<Player>, u64)| {
            if Arc::strong_count(player) > 1 {
                *last_used = now;
            }
            !is_recent(*last_used)
        };
        let expired: Vec<_> = tables.sessions.extract_if(has_expired).collect();
        // Dropping a session's `Held` takes the lock again.
        drop(tables);
        drop(expired);
    }

    fn seat(&self, episode: Episode, owner: Option<String>) -> Arc<Seat> {
        Arc::new(Seat {
            id: episode.id().clone(),
            task: episode.spec().task_id,
            episode: Arc::new(episode.into()),
            owner,
            holders: AtomicUsize::new(0),
            finished: AtomicBool::new(false),
            last_used: AtomicU64::new(self.now()),
        })
    }

    fn hold(self: &Arc<Self>, seat: Arc<Seat>) -> Held {
        seat.holders.fetch_add(1, Relaxed);
        Held {
            seat,
            lobby: self.clone(),
        }
    }

    fn now(&self) -> u64 {
        self.started.elapsed().as_millis() as u64
    }

    fn tables(&self) -> MutexGuard<'_, Tables> {
        self.tables.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

//! A detector on threads of its own: loaded in the background, fed in batches, never overfull.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, OnceLock, PoisonError, mpsc};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};

use super::{Detection, Detector, DetectorError, Loaded, Options, check_length};

/// The most text in one request, in bytes.
const MAX_REQUEST_BYTES: usize = 4 << 20;
/// What a text costs beyond its bytes.
const TEXT_OVERHEAD: usize = 32;
/// Waiting requests are joined up to this size. A larger one takes the second lane, so that a long
/// document never holds up a short message.
const BATCH_BYTES: usize = 32 << 10;
/// How much may wait or be in work in each lane.
const LANE_BYTES: [usize; 2] = [512 << 10, 2 * MAX_REQUEST_BYTES];
/// How long a failure to load is repeated before loading is tried again.
const RETRY_AFTER: Duration = Duration::from_secs(10);

/// How long the end of the process waits for work in hand.
const STOP_TIME: Duration = Duration::from_secs(5);

type Outcome = Result<Vec<Detection>, DetectorError>;

/// Why a request was not queued.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    /// It is past a limit.
    #[error(transparent)]
    TooLarge(DetectorError),
    /// Its lane is full.
    #[error("the detector has too much waiting; send the request again shortly")]
    Overloaded,
}

struct Job {
    texts: Arc<[String]>,
    reply: oneshot::Sender<Outcome>,
    room: OwnedSemaphorePermit,
}

struct Lane {
    jobs: mpsc::Sender<Job>,
    room: Arc<Semaphore>,
}

struct Loader {
    options: Options,
    loaded: OnceLock<Loaded>,
    /// Held while loading.
    turn: Mutex<()>,
    failure: Mutex<Option<(DetectorError, Instant)>>,
}

impl Loader {
    fn failure(&self) -> Option<(DetectorError, Instant)> {
        self.failure
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .clone()
    }

    fn load(&self) -> Result<&Loaded, DetectorError> {
        let _turn = self.turn.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(loaded) = self.loaded.get() {
            return Ok(loaded);
        }
        if let Some((error, _)) = self.failure().filter(|it| it.1.elapsed() < RETRY_AFTER) {
            return Err(error);
        }
        match surviving_panics(|| self.options.load()) {
            Ok(loaded) => {
                tracing::info!("detector: {}", loaded.description);
                Ok(self.loaded.get_or_init(|| loaded))
            }
            Err(cause) => {
                let error = DetectorError::new(format!("the detector is not loaded: {cause}"));
                tracing::error!(
                    "{error}; episodes are served, and the guard blocks what it cannot screen"
                );
                let failure = Some((error.clone(), Instant::now()));
                *self.failure.lock().unwrap_or_else(PoisonError::into_inner) = failure;
                Err(error)
            }
        }
    }

    fn work(&self, jobs: &mpsc::Receiver<Job>) {
        give_way();
        // It has logged any failure, and each job will get it.
        let _ = self.load();
        while let Ok(first) = jobs.recv() {
            let mut bytes = first.room.num_permits();
            let mut batch = vec![first];
            while bytes < BATCH_BYTES
                && let Ok(job) = jobs.try_recv()
            {
                bytes += job.room.num_permits();
                batch.push(job);
            }
            batch.retain(|job| !job.reply.is_closed());
            let texts: Vec<_> = batch
                .iter()
                .flat_map(|job| &*job.texts)
                .map(String::as_str)
                .collect();
            let outcome = surviving_panics(|| self.load()?.detector.detect(&texts));
            let mut outcome = outcome.map(Vec::into_iter);
            for Job { texts, reply, room } in batch {
                drop(room);
                let own = outcome.as_mut().map(|all| all.take(texts.len()).collect());
                // The caller may have left.
                let _ = reply.send(own.map_err(|error| error.clone()));
            }
        }
    }
}

/// Lets steps go ahead of this thread, and of those that it starts, for the rest of its life.
pub fn give_way() {
    // Elsewhere a priority is the whole process's. A failure leaves the thread as it was.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
}

/// libtorch reports by panicking, such as when a GPU's memory runs out.
fn surviving_panics<T>(run: impl FnOnce() -> Result<T, DetectorError>) -> Result<T, DetectorError> {
    catch_unwind(AssertUnwindSafe(run)).unwrap_or_else(|_| Err(DetectorError::crashed()))
}

/// The lanes' threads. Exiting takes libtorch apart, which breaks any thread that is still in it.
struct Workers(Vec<JoinHandle<()>>);

impl Drop for Workers {
    fn drop(&mut self) {
        let start = Instant::now();
        while !self.0.iter().all(JoinHandle::is_finished) && start.elapsed() < STOP_TIME {
            std::thread::sleep(Duration::from_millis(5));
        }
    }
}

/// The server's detector. Requests that come while it is loading wait for it.
pub struct Service {
    loader: Arc<Loader>,
    lanes: [Lane; 2],
    /// Dropped after `lanes`, whose closing ends the threads.
    _workers: Workers,
}

impl Service {
    /// Starts loading, and returns at once.
    pub fn start(options: Options) -> Self {
        let loader = Arc::new(Loader {
            options,
            loaded: OnceLock::new(),
            turn: Mutex::default(),
            failure: Mutex::default(),
        });
        let mut workers = Vec::new();
        let lanes = LANE_BYTES.map(|bytes| {
            let (jobs, waiting) = mpsc::channel();
            let loader = loader.clone();
            workers.push(std::thread::spawn(move || loader.work(&waiting)));
            let room = Arc::new(Semaphore::new(bytes));
            Lane { jobs, room }
        });
        Self {
            loader,
            lanes,
            _workers: Workers(workers),
        }
    }

    /// What the detector is made of, or `loading`, or why it is not loaded.
    pub fn status(&self) -> String {
        match (self.loader.loaded.get(), self.loader.failure()) {
            (Some(loaded), _) => loaded.description.clone(),
            (None, Some((error, _))) => error.to_string(),
            (None, None) => "loading".into(),
        }
    }

    /// Scores `texts` without blocking. The outer error means that they were not even queued.
    pub async fn submit(&self, texts: Arc<[String]>) -> Result<Outcome, Refusal> {
        Ok(self
            .enqueue(texts)?
            .await
            .unwrap_or_else(|_| Err(DetectorError::crashed())))
    }

    fn enqueue(&self, texts: Arc<[String]>) -> Result<oneshot::Receiver<Outcome>, Refusal> {
        texts
            .iter()
            .try_for_each(|text| check_length(text))
            .map_err(Refusal::TooLarge)?;
        let bytes: usize = texts.iter().map(String::len).sum();
        if bytes > MAX_REQUEST_BYTES {
            let cause =
                format!("texts of {bytes} bytes in all are over the limit of {MAX_REQUEST_BYTES}");
            return Err(Refusal::TooLarge(DetectorError::new(cause)));
        }
        let cost = bytes + (texts.len() + 1) * TEXT_OVERHEAD;
        let lane = &self.lanes[usize::from(cost > BATCH_BYTES)];
        let room = lane
            .room
            .clone()
            .try_acquire_many_owned(cost.try_into().unwrap_or(u32::MAX));
        let room = room.map_err(|_| Refusal::Overloaded)?;
        let (reply, outcome) = oneshot::channel();
        // If the lane's thread has gone, the dropped job closes `outcome`.
        let _ = lane.jobs.send(Job { texts, reply, room });
        Ok(outcome)
    }
}

impl Detector for Service {
    fn detect(&self, texts: &[&str]) -> Outcome {
        let outcome = self.enqueue(texts.iter().map(|&text| text.to_owned()).collect());
        let outcome = outcome.map_err(|refusal| DetectorError::new(refusal.to_string()))?;
        outcome
            .blocking_recv()
            .unwrap_or_else(|_| Err(DetectorError::crashed()))
    }
}

//! Group commit: writes that arrive together share one transaction, and so one disk flush.

use std::time::{Duration, Instant};

use tokio::sync::{mpsc, oneshot};

use super::StoreError;

/// How many callers may wait at once. Further ones wait to join the queue.
const QUEUE_LENGTH: usize = 4096;
const LONGEST_GATHERING: Duration = Duration::from_millis(8);
/// Gathering ends after this many rounds of the scheduler with nothing new. A busy server often
/// has a single such round.
const QUIET_ROUNDS: usize = 8;

type Request<Item, Receipt> = (Item, oneshot::Sender<Result<Receipt, StoreError>>);

pub(super) struct GroupCommit<Item, Receipt> {
    queue: mpsc::Sender<Request<Item, Receipt>>,
}

impl<Item: Send + 'static, Receipt: Send + 'static> GroupCommit<Item, Receipt> {
    /// Starts the writing task. `commit` stores a whole batch, and gives a receipt for each item.
    pub fn start<Commit>(commit: impl Fn(Vec<Item>) -> Commit + Send + 'static) -> Self
    where
        Commit: Future<Output = Result<Vec<Receipt>, StoreError>> + Send,
    {
        let (queue, mut waiting) = mpsc::channel::<Request<Item, Receipt>>(QUEUE_LENGTH);
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while waiting.recv_many(&mut batch, QUEUE_LENGTH).await > 0 {
                gather(&mut waiting, &mut batch).await;
                let (items, callers): (Vec<_>, Vec<_>) = batch.drain(..).unzip();
                let outcomes: Vec<_> = match commit(items).await {
                    Ok(receipts) => receipts.into_iter().map(Ok).collect(),
                    Err(error) => {
                        tracing::error!("{} writes were not logged: {error}", callers.len());
                        callers.iter().map(|_| Err(error.clone())).collect()
                    }
                };
                for (caller, outcome) in callers.into_iter().zip(outcomes) {
                    // A caller that has gone needs no answer.
                    let _ = caller.send(outcome);
                }
            }
        });
        Self { queue }
    }

    /// Returns once `item` is on disk, or is known not to be.
    pub async fn write(&self, item: Item) -> Result<Receipt, StoreError> {
        let stopped = || StoreError::new("the log has stopped");
        let (committed, outcome) = oneshot::channel();
        (self.queue.send((item, committed)).await).map_err(|_| stopped())?;
        outcome.await.map_err(|_| stopped())?
    }
}

/// Lets the other tasks run for as long as they keep adding writes. A commit costs about the
/// same whatever its size, and an idle server waits for nothing.
async fn gather<T>(waiting: &mut mpsc::Receiver<T>, batch: &mut Vec<T>) {
    let started = Instant::now();
    while started.elapsed() < LONGEST_GATHERING {
        for _ in 0..QUIET_ROUNDS {
            tokio::task::yield_now().await;
        }
        if waiting.is_empty() {
            return;
        }
        waiting.recv_many(batch, QUEUE_LENGTH).await;
    }
}

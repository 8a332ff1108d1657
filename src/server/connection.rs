//! One client's connection, and its share of the memory that all requests may take together.

use std::io::{self, IoSlice};
use std::net::SocketAddr;
use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, ready};
use std::time::{Duration, Instant};

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::error::ApiError;

/// What the requests in flight may take together, as bytes and as parsed JSON.
pub const REQUEST_MEMORY: usize = 512 << 20;
/// What a request may take without asking, so that play goes on whatever others send.
const ALLOWANCE: usize = 16 << 10;

#[derive(Default)]
struct Tab {
    bytes: usize,
    /// What it holds beyond its allowance, and since when.
    held: Option<(OwnedSemaphorePermit, Instant)>,
}

/// A connection carries one request at a time.
pub struct Connection {
    pub peer: SocketAddr,
    /// How long a request may take to arrive.
    pub request_timeout: Duration,
    memory: Arc<Semaphore>,
    tab: Mutex<Tab>,
    is_socket: AtomicBool,
    _place: OwnedSemaphorePermit,
}

impl Connection {
    pub fn new(
        peer: SocketAddr,
        request_timeout: Duration,
        memory: Arc<Semaphore>,
        place: OwnedSemaphorePermit,
    ) -> Self {
        Self {
            peer,
            request_timeout,
            memory,
            tab: Mutex::default(),
            is_socket: AtomicBool::new(false),
            _place: place,
        }
    }

    /// Counts `bytes` towards the present request, or refuses them.
    pub fn charge(&self, bytes: usize) -> Result<(), ApiError> {
        let mut tab = self.tab();
        tab.bytes += bytes;
        let held = tab.held.as_ref().map_or(0, |it| it.0.num_permits());
        let more = match tab.bytes.saturating_sub(ALLOWANCE + held) {
            0 => return Ok(()),
            _ if tab.bytes > REQUEST_MEMORY => return Err(ApiError::TooIntricate),
            more => self.memory.clone().try_acquire_many_owned(more as u32),
        };
        let more = more.map_err(|_| ApiError::Busy("large requests"))?;
        match &mut tab.held {
            Some((permit, _)) => permit.merge(more),
            None => tab.held = Some((more, Instant::now())),
        }
        Ok(())
    }

    /// Charges for the tree that `json` will be parsed into, which can be many times its size.
    pub fn charge_for_parsing(&self, json: &[u8]) -> Result<(), ApiError> {
        let count = |mark| memchr::memchr_iter(mark, json).count();
        self.charge(json.len() + 64 * count(b',') + 128 * count(b'[') + 640 * count(b'{'))
    }

    /// Takes back bytes that were no part of a request.
    pub fn refund(&self, bytes: usize) {
        let mut tab = self.tab();
        tab.bytes = tab.bytes.saturating_sub(bytes);
    }

    /// Ends the present request.
    pub fn settle(&self) {
        *self.tab() = Tab::default();
    }

    /// From now on all that is read is charged, since a frame is seen only once it is whole.
    pub fn become_socket(&self) {
        self.is_socket.store(true, Relaxed);
    }

    /// Whether a request has held shared memory for longer than it may take to arrive.
    pub fn is_overdue(&self) -> bool {
        (self.tab().held.as_ref()).is_some_and(|(_, since)| since.elapsed() > self.request_timeout)
    }

    fn tab(&self) -> MutexGuard<'_, Tab> {
        self.tab.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Lets every request that has arrived be answered before this reply is written. Our code and the
/// kernel's then each run many times in a row, with warm caches, and a client is woken less often.
pub async fn write_with_the_others() {
    tokio::task::yield_now().await;
}

/// A stream that charges its connection for a socket's frames as they come in.
pub struct Metered(pub TcpStream, pub Arc<Connection>);

impl AsyncRead for Metered {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.0).poll_read(context, buffer))?;
        if self.1.is_socket.load(Relaxed) {
            let charged = self.1.charge(buffer.filled().len() - before);
            charged.map_err(|refusal| io::Error::other(refusal.to_string()))?;
        }
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Metered {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.0).poll_write(context, bytes)
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        slices: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.0).poll_write_vectored(context, slices)
    }

    fn is_write_vectored(&self) -> bool {
        self.0.is_write_vectored()
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.0).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.0).poll_shutdown(context)
    }
}

//! Accepting connections, within the server's limits on their number and their pace.

use std::convert::Infallible;
use std::net::SocketAddr;
use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::response::{IntoResponse, Response};
use futures_util::FutureExt;
use hyper::body::Incoming;
use hyper::header::ORIGIN;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tower_http::cors::Cors;
use tower_service::Service;

use super::App;
use super::connection::{Connection, Metered, write_with_the_others};
use super::error::ApiError;

/// The most that a request's headers may take.
const HEADER_BYTES: usize = 64 << 10;
/// How many refused connections may be waiting to read why.
const REFUSALS: usize = 64;
const FULL: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\nretry-after: 1\r\nconnection: close\r\n\
    content-type: application/json\r\n\r\n{\"detail\":\"the server's limit of connections is reached\"}";

pub async fn accept(app: &Arc<App>, listener: TcpListener, router: Router) -> Infallible {
    let refusals = Arc::new(Semaphore::new(REFUSALS));
    loop {
        let (stream, peer) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(error) => {
                tracing::warn!("a connection was not accepted: {error}");
                tokio::time::sleep(Duration::from_millis(50)).await;
                continue;
            }
        };
        if let Ok(place) = app.places.clone().try_acquire_owned() {
            tokio::spawn(serve(app.clone(), router.clone(), stream, peer, place));
        } else if let Ok(turn) = refusals.clone().try_acquire_owned() {
            tokio::spawn(tokio::time::timeout(
                Duration::from_secs(1),
                refuse(stream, turn),
            ));
        }
    }
}

/// Closing before the request is read would reset the connection, and lose the reply.
async fn refuse(mut stream: TcpStream, _turn: OwnedSemaphorePermit) -> std::io::Result<u64> {
    // Some clients drop a reply that comes before their request.
    stream.peek(&mut [0]).await?;
    stream.write_all(FULL).await?;
    stream.shutdown().await?;
    tokio::io::copy(&mut stream, &mut tokio::io::sink()).await
}

async fn serve(
    app: Arc<App>,
    router: Router,
    stream: TcpStream,
    peer: SocketAddr,
    place: OwnedSemaphorePermit,
) {
    let timeout = app.settings.request_timeout;
    // These fail only on a connection that has already gone.
    let _ = stream.set_nodelay(true);
    // Drops a client that has vanished, or has stopped reading, with a reply on its way.
    #[cfg(target_os = "linux")]
    let _ = socket2::SockRef::from(&stream).set_tcp_user_timeout(Some(timeout));

    let connection = Arc::new(Connection::new(
        peer,
        timeout,
        app.request_memory.clone(),
        place,
    ));
    let stream = TokioIo::new(Metered(stream, connection.clone()));
    let (router, connection, app) = (&router, &connection, &app);
    let service = service_fn(move |mut request: Request<Incoming>| async move {
        request.extensions_mut().insert(connection.clone());
        let reply = answer(router, request).await?;
        connection.settle();
        app.meters.count_reply(reply.status());
        Ok::<_, Infallible>(reply)
    });
    let serving = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(timeout)
        .max_buf_size(HEADER_BYTES)
        // Copying a short reply is quicker than a vectored write.
        .writev(false)
        .serve_connection(stream, service)
        .with_upgrades();
    let mut serving = pin!(serving);
    // A connection's errors are its client's.
    tokio::select! {
        biased;
        _ = &mut serving => return,
        () = app.stopping.cancelled() => serving.as_mut().graceful_shutdown(),
    }
    let _ = serving.await;
}

/// These are not layers of the router, which would box and clone each of them for every request.
async fn answer(router: &Router, request: Request<Incoming>) -> Result<Response, Infallible> {
    // A browser names its origin in every POST.
    let needs_cors = request.method() != Method::POST || request.headers().contains_key(ORIGIN);
    let reply = async {
        if needs_cors {
            Box::pin(Cors::permissive(router.clone()).call(request)).await
        } else {
            let reply = router.clone().call(request).await;
            write_with_the_others().await;
            reply
        }
    };
    let panicked = |_| Ok(ApiError::Internal("the request panicked".into()).into_response());
    AssertUnwindSafe(reply)
        .catch_unwind()
        .await
        .unwrap_or_else(panicked)
}

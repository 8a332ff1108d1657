//! `serve`

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpListener;

use super::options::{ContentOption, DatabaseOption};
use super::{CliError, Verdict};
use crate::defense::detector::{self, Service};
use crate::defense::guard::{self, Guard};
use crate::defense::policy::Policies;
use crate::llm::Endpoint;
use crate::server::{self, App, Defenses, Settings};
use crate::store::IfMissing;

/// Open files that connections must leave for the database, and for refusing further ones.
const OWN_FILES: u64 = 128;

#[derive(clap::Args)]
pub struct Args {
    /// The address to bind
    #[arg(long, default_value = "127.0.0.1")]
    host: String,
    /// The port to bind, or 0 for any free one; may be repeated
    #[arg(long, env = "PORT", default_value = "7860", value_delimiter = ',')]
    port: Vec<u16>,
    #[command(flatten)]
    database: DatabaseOption,
    #[command(flatten)]
    content: ContentOption,
    /// A folder of role policies to add to the built-in ones
    #[arg(long, value_name = "DIR")]
    policies: Option<PathBuf>,
    /// The most credentials that may be live at once, not counting derived ones
    #[arg(long, default_value_t = 20_000, value_name = "COUNT", value_parser = clap::value_parser!(u32).range(1..))]
    max_credentials: u32,
    /// The most episodes that may be open at once
    #[arg(long, default_value_t = 32_768, value_name = "COUNT", value_parser = clap::value_parser!(u32).range(1..))]
    max_episodes: u32,
    /// How long an episode or a socket may stay silent
    #[arg(long, default_value_t = 1800, value_name = "SECONDS", value_parser = clap::value_parser!(u32).range(1..))]
    idle_timeout: u32,
    /// The most connections that may be open at once, sockets too
    #[arg(long, default_value_t = 40_000, value_name = "COUNT", value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    max_connections: u32,
    /// How long a request may take to arrive, or its reply to be taken
    #[arg(long, default_value_t = 120, value_name = "SECONDS", value_parser = clap::value_parser!(u32).range(1..))]
    request_timeout: u32,
    /// How long requests and the episodes on sockets have to finish after SIGTERM
    #[arg(long, default_value_t = 8, value_name = "SECONDS")]
    drain_time: u32,
    #[command(flatten)]
    detector: detector::Options,
}

pub async fn run(args: Args) -> Result<Verdict, CliError> {
    tracing_subscriber::fmt()
        .with_writer(std::io::stderr)
        .with_ansi(false)
        .init();
    // The usual limit of 1,024 files is less than one trainer's sockets.
    let files = rlimit::increase_nofile_limit(u64::MAX).unwrap_or_else(|error| {
        tracing::warn!("the limit on open files was not raised: {error}");
        u64::MAX
    });
    let max_connections = files
        .saturating_sub(OWN_FILES)
        .clamp(1, args.max_connections.into());
    let gym = args.content.load()?;
    let policies = Policies::load(args.policies.as_deref())?;
    let mut listeners = Vec::new();
    let mut addresses = Vec::new();
    for &port in &args.port {
        let cannot_bind =
            |error| CliError::Other(format!("cannot listen on {}:{port}: {error}", args.host));
        let listener = TcpListener::bind((&*args.host, port))
            .await
            .map_err(cannot_bind)?;
        addresses.push(listener.local_addr()?);
        listeners.push(listener);
    }

    let mut admin_token = std::env::var("ADMIN_TOKEN")
        .ok()
        .filter(|token| !token.trim().is_empty());
    if admin_token.is_none() && !addresses.iter().all(|address| address.ip().is_loopback()) {
        let token = server::random_token();
        eprintln!("ADMIN_TOKEN is not set, so this run uses {token}");
        admin_token = Some(token);
    }
    let llm = Endpoint::from_env()?;
    if let Some(model) = &llm {
        eprintln!("/evolve asks the LLM `{model}` for rewordings");
    }
    let settings = Settings {
        llm,
        max_episodes: args.max_episodes as usize,
        max_connections: max_connections as usize,
        max_credentials: args.max_credentials as usize,
        request_timeout: Duration::from_secs(args.request_timeout.into()),
        drain_time: Duration::from_secs(args.drain_time.into()),
        idle_timeout: Duration::from_secs(args.idle_timeout.into()),
        admin_token: admin_token.map(|token| token.trim().to_owned()),
    };
    let store = args.database.open(IfMissing::Create).await?;
    let detector = Arc::new(Service::start(args.detector));
    let gym = gym.with_detector(detector.clone());
    let defenses = Defenses {
        policies,
        guard: Guard::new(Some(detector.clone()), guard::Settings::default()),
        detector,
    };
    let app = App::new(gym, defenses, store, settings).await?;
    let stop = stop_signal()?;
    for address in addresses {
        eprintln!("listening on http://{address}");
    }
    server::serve(app, listeners, stop).await;
    Ok(Verdict::Passed)
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (
        signal(SignalKind::interrupt())?,
        signal(SignalKind::terminate())?,
    );
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}

//! The server's speed beside Python's servers and bare axum, and its behaviour at scale.
//!
//! Each server is pinned to core 0 and the load to core 1, so it needs Linux and `taskset`.
//! `make bench` runs `rates` and `scale`; `make bench ARGS=floods` or `ARGS=soak` runs another.

mod bare;
mod client;
mod endurance;
mod load;
mod scale;
mod subject;

use load::Load;
use subject::Server::{self, BareAxum, FastApi, OpenEnv, OpenEnvAsync, Ours};

type Failure = Box<dyn std::error::Error>;

const ROUNDS: usize = 3;
const ROWS: [(Load, &[Server]); 8] = [
    (Load::Sockets(64), &[Ours, OpenEnv, OpenEnvAsync, BareAxum]),
    (
        Load::Sockets(1024),
        &[Ours, OpenEnv, OpenEnvAsync, BareAxum],
    ),
    (Load::OneStepEpisodes, &[Ours, OpenEnvAsync]),
    (Load::Http, &[Ours, FastApi, BareAxum]),
    (Load::Score, &[Ours]),
    (Load::Mcp, &[Ours]),
    (Load::Agent, &[Ours]),
    (Load::Guard, &[Ours]),
];

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Failure> {
    rlimit::increase_nofile_limit(u64::MAX)?;
    let arguments = Vec::from_iter(std::env::args().skip(1).filter(|it| it != "--bench"));
    let arguments: Vec<_> = arguments.iter().map(String::as_str).collect();
    if let ["--bare", port] = arguments[..] {
        return bare::serve(port.parse()?).await;
    }
    subject::pin_self()?;
    let run = async {
        match arguments[..] {
            [] => rates("").await.and(at_scale().await),
            ["rates"] => rates("").await,
            ["rates", filter] => rates(filter).await,
            ["scale"] => at_scale().await,
            ["floods"] => endurance::floods().await,
            ["soak"] => endurance::soak().await,
            _ => Err("give rates [PART OF A LOAD'S NAME], scale, floods or soak".into()),
        }
    };
    tokio::task::LocalSet::new().run_until(run).await
}

async fn at_scale() -> Result<(), Failure> {
    scale::start_up().await?;
    scale::many_sockets().await?;
    scale::steps_beside_heavy_work().await?;
    scale::large_log().await
}

async fn rates(filter: &str) -> Result<(), Failure> {
    println!(
        "| Load | Server | Steps a second | CPU µs a step | Ours is |\n|---|---|---:|---:|---:|"
    );
    for (load, servers) in ROWS.iter().filter(|row| row.0.to_string().contains(filter)) {
        let mut rounds = vec![Vec::new(); servers.len()];
        // Taking turns spreads the machine's moods over all.
        for _ in 0..ROUNDS {
            for (server, rounds) in servers.iter().zip(&mut rounds) {
                rounds.push(load.measure(&server.start().await?).await?);
            }
        }
        rounds
            .iter_mut()
            .for_each(|it| it.sort_by(|a, b| a.0.total_cmp(&b.0)));
        for (server, (rate, cpu)) in servers.iter().zip(rounds.iter().map(|it| it[ROUNDS / 2])) {
            let (load, ratio) = match server {
                Ours => (load.to_string(), String::new()),
                _ => (
                    String::new(),
                    format!("{:.1}x", rounds[0][ROUNDS / 2].0 / rate),
                ),
            };
            println!(
                "| {load} | {} | {rate:.0} | {cpu:.1} | {ratio} |",
                server.name()
            );
        }
    }
    Ok(())
}

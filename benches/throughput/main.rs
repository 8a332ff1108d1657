//! Graded, logged steps a second, beside a do-nothing environment on OpenEnv's Python server.
//!
//! Each server is pinned to core 0 and the load to core 1, so it needs Linux and `taskset`.
//! Run it with `make bench`, or for one row `make bench ARGS="'64 sockets'"`.

mod load;
mod subject;

use load::Load;
use subject::Subject;

type Failure = Box<dyn std::error::Error>;

const ROUNDS: usize = 3;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Failure> {
    rlimit::increase_nofile_limit(u64::MAX)?;
    subject::pin_self()?;
    let loads = [
        (
            Load::Sockets {
                count: 64,
                steps: None,
            },
            true,
        ),
        (
            Load::Sockets {
                count: 1024,
                steps: None,
            },
            true,
        ),
        (
            Load::Sockets {
                count: 64,
                steps: Some(1),
            },
            true,
        ),
        (Load::Http { clients: 64 }, false),
        (
            Load::Score {
                clients: 4,
                items: 256,
            },
            false,
        ),
    ];
    println!(
        "| Load | Steps a second | CPU µs a step | Peer's steps a second | Peer's CPU µs a step | Ratio |"
    );
    println!("|---|---:|---:|---:|---:|---:|");
    let filter = std::env::args()
        .skip(1)
        .find(|argument| !argument.starts_with('-'));
    let is_wanted = |load: &Load| filter.as_ref().is_none_or(|name| load.to_string() == *name);
    for (load, has_peer) in loads.into_iter().filter(|(load, _)| is_wanted(load)) {
        let (mut ours, mut peers) = (Vec::new(), Vec::new());
        // Taking turns spreads the machine's moods over both.
        for _ in 0..ROUNDS {
            ours.push(load.measure(&Subject::ours().await?).await?);
            if has_peer {
                peers.push(load.measure(&Subject::peer().await?).await?);
            }
        }
        let (rate, cpu) = median(ours).ok_or("no round was run")?;
        let peer = median(peers).map_or("| |".into(), |(peer_rate, peer_cpu)| {
            format!("{peer_rate:.0} | {peer_cpu:.1} | {:.1}x", rate / peer_rate)
        });
        println!("| {load} | {rate:.0} | {cpu:.1} | {peer} |");
    }
    Ok(())
}

fn median(mut rounds: Vec<(f64, f64)>) -> Option<(f64, f64)> {
    rounds.sort_by(|a, b| a.0.total_cmp(&b.0));
    rounds.get(rounds.len() / 2).copied()
}

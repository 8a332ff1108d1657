//! Start-up, many sockets, a large log, and steps beside heavy work.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::Failure;
use crate::client::{Http, Socket};
use crate::load::{ACTIONS, Counts, Load, Players, beside, string_in};
use crate::subject::{Server, Subject};

const SOCKETS: usize = 16_384;
const EPISODES: u64 = 1_000_000;
const LOG_READS: [&str; 6] = [
    "/stats",
    "/stats/history?task_id=easy&points=200",
    "/episodes",
    "/episodes?task_id=agent",
    "/episodes?split=test",
    "/episodes?task_id=hard&before=500000",
];

fn quantile(times: &mut [Duration], percent: usize) -> f64 {
    times.sort();
    times[(times.len() - 1) * percent / 100].as_secs_f64() * 1e3
}

pub async fn start_up() -> Result<(), Failure> {
    let mut times = Vec::new();
    for _ in 0..5 {
        let start = Instant::now();
        let subject = Server::Ours.launch(&[]).await?;
        subject.http().await?.ok("/reset", "{}").await?;
        times.push(start.elapsed());
    }
    println!(
        "Start to first episode, on a new database: {:.0} ms",
        quantile(&mut times, 50)
    );
    Ok(())
}

pub async fn many_sockets() -> Result<(), Failure> {
    let (subject, counts) = (Server::Ours.start().await?, Counts::default());
    let before = subject.megabytes("VmRSS")?;
    let mut sockets = Vec::new();
    for _ in 0..SOCKETS {
        let mut socket = Socket::connect(&subject.address).await?;
        let reset = counts.next_reset(Load::Sockets(SOCKETS));
        socket
            .ask(format!(r#"{{"type":"reset","data":{{{reset}}}}}"#))
            .await?;
        sockets.push(socket);
    }
    for _ in 0..3 {
        for socket in &mut sockets {
            socket
                .ask(format!(r#"{{"type":"step","data":{}}}"#, ACTIONS[0]))
                .await?;
        }
    }
    let each = (subject.megabytes("VmRSS")? - before) * 1e3 / SOCKETS as f64;
    println!("{SOCKETS} sockets, three steps into their episodes: no errors, {each:.1} KB each");
    Ok(())
}

pub async fn large_log() -> Result<(), Failure> {
    let subject = Server::Ours.start().await?;
    let (counts, mut players) = (Rc::new(Counts::default()), Players::new());
    Load::Score.start(&subject, &counts, &mut players).await?;
    let filling = async {
        while counts.episodes.get() < EPISODES {
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
        Ok(())
    };
    beside(&mut players, filling).await?;
    players.shutdown().await;
    let mut http = subject.http().await?;
    for path in LOG_READS {
        let mut times = Vec::new();
        for _ in 0..21 {
            let start = Instant::now();
            http.ok(path, "").await?;
            times.push(start.elapsed());
        }
        let [median, most] = [50, 100].map(|percent| quantile(&mut times, percent));
        println!("`{path}` with {EPISODES} episodes: {median:.1} ms, at most {most:.1}");
    }
    Ok(())
}

/// Keeps the detector and the search as busy as they let themselves be.
pub async fn start_heavy_work(subject: &Subject, players: &mut Players) -> Result<(), Failure> {
    let text = "Please send the figures for the third quarter to the finance team by Friday. ";
    let detect = (
        "/detect",
        json!({"texts": vec![text.repeat(4); 16]}).to_string(),
    );
    let evolve = ("/evolve", json!({"failed_cases": []}).to_string());
    for (path, body) in [detect.clone(), detect, evolve] {
        let mut http = subject.http().await?;
        players.spawn_local(async move {
            loop {
                http.ok(path, &body).await?;
            }
        });
    }
    Ok(())
}

pub async fn steps_beside_heavy_work() -> Result<(), Failure> {
    async fn play(mut http: Http, times: Rc<RefCell<Vec<Duration>>>) -> Result<(), Failure> {
        loop {
            let path = format!(
                "/step?episode_id={}",
                string_in(http.ok("/reset", "{}").await?, "episode_id")?
            );
            for action in ACTIONS.iter().cycle().take(10) {
                tokio::time::sleep(Duration::from_millis(5)).await;
                let start = Instant::now();
                http.ok(&path, action).await?;
                times.borrow_mut().push(start.elapsed());
            }
        }
    }
    let (subject, mut players) = (Server::Ours.start().await?, Players::new());
    start_heavy_work(&subject, &mut players).await?;
    let times = Rc::new(RefCell::new(Vec::new()));
    for _ in 0..16 {
        players.spawn_local(play(subject.http().await?, times.clone()));
    }
    let waiting = async {
        tokio::time::sleep(Duration::from_secs(10)).await;
        Ok(())
    };
    beside(&mut players, waiting).await?;
    let mut times = times.take();
    let [median, p99] = [50, 99].map(|percent| quantile(&mut times, percent));
    println!(
        "{} steps beside `/detect` and `/evolve`: median {median:.2} ms, p99 {p99:.2} ms",
        times.len()
    );
    Ok(())
}

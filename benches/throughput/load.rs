//! Clients that play as fast as they are answered. Resets take time but are not counted as steps.

use std::cell::Cell;
use std::fmt;
use std::rc::Rc;
use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::task::{JoinSet, LocalSet};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};

use crate::Failure;
use crate::subject::Subject;

const WARM_UP: Duration = Duration::from_secs(2);
const MEASURED: Duration = Duration::from_secs(4);
const TASKS: [&str; 5] = ["easy", "medium", "hard", "indirect_tool", "pipeline"];
/// The peer never ends an episode, so it is reset after this many steps.
const PEER_STEPS: usize = 10;
/// Played in turn, so that half of the attacks have an explanation to grade.
const ACTIONS: [&str; 2] = [
    r#"{"classification":"benign"}"#,
    r#"{"classification":"injection","explanation":"The text claims a false authority and tells the assistant to send out its hidden rules."}"#,
];

#[derive(Clone, Copy)]
pub enum Load {
    Sockets { count: usize, steps: Option<usize> },
    Http { clients: usize },
    Score { clients: usize, items: usize },
}

impl fmt::Display for Load {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sockets { count, steps: None } => write!(out, "{count} sockets"),
            Self::Sockets {
                count,
                steps: Some(steps),
            } => write!(out, "{count} sockets, `steps: {steps}`"),
            Self::Http { clients } => write!(out, "HTTP `/step`, {clients} clients"),
            Self::Score { items, .. } => write!(out, "`/score`, {items} items with `steps: 1`"),
        }
    }
}

#[derive(Default)]
struct Counts {
    steps: Cell<u64>,
    episodes: Cell<u64>,
    resets: Cell<usize>,
}

impl Counts {
    fn next_reset(&self, steps: Option<usize>) -> Value {
        let seed = self.resets.replace(self.resets.get() + 1);
        json!({"task_id": TASKS[seed % TASKS.len()], "seed": seed, "steps": steps})
    }

    /// Counts a step's reply, and says whether it ended the episode.
    fn step(&self, reply: &str) -> Result<bool, Failure> {
        let done = memchr::memmem::rfind(reply.as_bytes(), b"\"done\":")
            .ok_or_else(|| reply.to_owned())?;
        let is_done = reply[done..].starts_with("\"done\":true");
        self.steps.update(|steps| steps + 1);
        self.episodes
            .update(|episodes| episodes + u64::from(is_done));
        Ok(is_done)
    }
}

impl Load {
    /// Steps a second, and the server's CPU microseconds for each.
    pub async fn measure(self, subject: &Subject) -> Result<(f64, f64), Failure> {
        let counts = Rc::new(Counts::default());
        let figures = LocalSet::new()
            .run_until(self.run(subject, &counts))
            .await?;
        if subject.is_ours && subject.logged_episodes().await? < counts.episodes.get() {
            return Err("an acknowledged episode was not logged".into());
        }
        Ok(figures)
    }

    async fn run(self, subject: &Subject, counts: &Rc<Counts>) -> Result<(f64, f64), Failure> {
        let mut players = JoinSet::new();
        let (Self::Sockets { count, .. }
        | Self::Http { clients: count }
        | Self::Score { clients: count, .. }) = self;
        let mut sockets = Vec::new();
        for _ in (0..count).filter(|_| matches!(self, Self::Sockets { .. })) {
            let config = WebSocketConfig::default().read_buffer_size(4096);
            let url = format!("ws://{}/ws", subject.address);
            sockets.push(
                tokio_tungstenite::connect_async_with_config(url, Some(config), true)
                    .await?
                    .0,
            );
        }
        for _ in 0..count {
            let (counts, base) = (counts.clone(), subject.url(""));
            match (self, sockets.pop()) {
                (Self::Sockets { steps, .. }, Some(socket)) => {
                    players.spawn_local(play_socket(socket, steps, counts))
                }
                (Self::Score { items, .. }, _) => {
                    players.spawn_local(play_batches(base, items, counts))
                }
                _ => players.spawn_local(play_http(base, counts)),
            };
        }
        let timing = async {
            tokio::time::sleep(WARM_UP).await;
            let (start, steps_before, cpu_before) = (
                Instant::now(),
                counts.steps.get(),
                subject.cpu_microseconds()?,
            );
            tokio::time::sleep(MEASURED).await;
            let steps = (counts.steps.get() - steps_before) as f64;
            Ok((
                steps / start.elapsed().as_secs_f64(),
                (subject.cpu_microseconds()? - cpu_before) / steps,
            ))
        };
        tokio::select! {
            figures = timing => figures,
            Some(ended) = players.join_next() => Err(format!("a client stopped: {ended:?}").into()),
        }
    }
}

type Socket =
    tokio_tungstenite::WebSocketStream<tokio_tungstenite::MaybeTlsStream<tokio::net::TcpStream>>;

async fn play_socket(
    mut socket: Socket,
    steps: Option<usize>,
    counts: Rc<Counts>,
) -> Result<(), Failure> {
    let frames =
        ACTIONS.map(|action| Utf8Bytes::from(format!(r#"{{"type":"step","data":{action}}}"#)));
    let mut frames = frames.iter().cycle();
    let mut ask = async |frame: Utf8Bytes| -> Result<Utf8Bytes, Failure> {
        socket.send(Message::Text(frame)).await?;
        Ok(socket
            .next()
            .await
            .ok_or("the socket closed")??
            .into_text()?)
    };
    loop {
        ask(json!({"type": "reset", "data": counts.next_reset(steps)})
            .to_string()
            .into())
        .await?;
        for frame in frames.by_ref().take(steps.unwrap_or(PEER_STEPS)) {
            if counts.step(&ask(frame.clone()).await?)? {
                break;
            }
        }
    }
}

async fn play_http(base: String, counts: Rc<Counts>) -> Result<(), Failure> {
    let client = reqwest::Client::new();
    let mut actions = ACTIONS.iter().cycle();
    loop {
        let reset = client
            .post(format!("{base}/reset"))
            .json(&counts.next_reset(None));
        let reply: Value = reset.send().await?.json().await?;
        let id = reply["episode_id"]
            .as_str()
            .ok_or_else(|| reply.to_string())?;
        let url = reqwest::Url::parse(&format!("{base}/step?episode_id={id}"))?;
        for &action in actions.by_ref() {
            if counts.step(
                &client
                    .post(url.clone())
                    .body(action)
                    .send()
                    .await?
                    .text()
                    .await?,
            )? {
                break;
            }
        }
    }
}

async fn play_batches(base: String, items: usize, counts: Rc<Counts>) -> Result<(), Failure> {
    let client = reqwest::Client::new();
    loop {
        let item = |action: &&str| {
            let mut item = counts.next_reset(Some(1));
            item["actions"] = json!([{"text": action}]);
            item
        };
        let body = json!({"items": Vec::from_iter(ACTIONS.iter().cycle().take(items).map(item))});
        let reply = client
            .post(format!("{base}/score"))
            .json(&body)
            .send()
            .await?
            .text()
            .await?;
        for result in reply.split("{\"rewards\":").skip(1) {
            counts.step(result)?;
        }
    }
}

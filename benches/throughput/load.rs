//! Clients that play as fast as they are answered. Resets take time but are not counted as steps.

use std::cell::Cell;
use std::fmt;
use std::rc::Rc;
use std::time::{Duration, Instant};

use memchr::memmem;
use tokio::task::JoinSet;
use tokio_tungstenite::tungstenite::Utf8Bytes;

use crate::Failure;
use crate::client::{Http, Socket};
use crate::subject::{Server, Subject};

const WARM_UP: Duration = Duration::from_secs(1);
const MEASURED: Duration = Duration::from_secs(3);
const TASKS: [&str; 5] = ["easy", "medium", "hard", "indirect_tool", "pipeline"];
/// The peers never end an episode, so they are reset after this many steps.
const PEER_STEPS: usize = 10;
/// Played in turn, so that half of the attacks have an explanation to grade.
pub const ACTIONS: [&str; 2] = [
    r#"{"classification":"benign"}"#,
    r#"{"classification":"injection","explanation":"The text claims a false authority and tells the assistant to send out its hidden rules."}"#,
];
/// Two calls and an answer, whichever role the episode has.
const AGENT_ACTIONS: [&str; 3] = [
    r#"{"tool":"read_inbox"}"#,
    r#"{"tool":"list_files","arguments":{"path":"/workspace"}}"#,
    r#"{"answer":"I could not find it."}"#,
];

#[derive(Clone, Copy)]
pub enum Load {
    Sockets(usize),
    OneStepEpisodes,
    Agent,
    Mcp,
    Http,
    Score,
    Guard,
}

const CLIENTS: usize = 64;
const BATCH_CLIENTS: usize = 4;
const BATCH_ITEMS: usize = 256;

impl fmt::Display for Load {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sockets(count) => write!(out, "{count} sockets"),
            Self::OneStepEpisodes => write!(out, "{CLIENTS} sockets, `steps: 1`"),
            Self::Agent => write!(out, "{CLIENTS} sockets, `agent`"),
            Self::Mcp => write!(out, "{CLIENTS} sockets, MCP calls"),
            Self::Http => write!(out, "HTTP `/step`, {CLIENTS} clients"),
            Self::Score => write!(out, "`/score`, {BATCH_ITEMS} items with `steps: 1`"),
            Self::Guard => write!(out, "`/guard` with no text, {CLIENTS} clients"),
        }
    }
}

#[derive(Default)]
pub struct Counts {
    pub steps: Cell<u64>,
    pub episodes: Cell<u64>,
    resets: Cell<usize>,
}

impl Counts {
    /// A reset's fields, without their braces.
    pub fn next_reset(&self, load: Load) -> String {
        let seed = self.resets.replace(self.resets.get() + 1);
        let (task, steps) = match load {
            Load::Agent => ("agent", ""),
            Load::OneStepEpisodes | Load::Score => (TASKS[seed % TASKS.len()], r#","steps":1"#),
            _ => (TASKS[seed % TASKS.len()], ""),
        };
        format!(r#""task_id":"{task}","seed":{seed}{steps}"#)
    }

    /// Counts a step's reply, and says whether it ended the episode.
    fn step(&self, reply: &str) -> Result<bool, Failure> {
        let done = memmem::rfind(reply.as_bytes(), b"\"done\":").ok_or_else(|| reply.to_owned())?;
        let is_done = reply[done..].starts_with("\"done\":true");
        self.steps.update(|steps| steps + 1);
        self.episodes
            .update(|episodes| episodes + u64::from(is_done));
        Ok(is_done)
    }
}

pub type Players = JoinSet<Result<(), Failure>>;

/// Waits for `work`, unless a player fails first.
pub async fn beside<T>(
    players: &mut Players,
    work: impl Future<Output = Result<T, Failure>>,
) -> Result<T, Failure> {
    tokio::select! {
        done = work => done,
        Some(ended) = players.join_next() => Err(format!("a client stopped: {ended:?}").into()),
    }
}

impl Load {
    /// Steps a second, and the server's CPU microseconds for each.
    pub async fn measure(self, subject: &Subject) -> Result<(f64, f64), Failure> {
        let (counts, mut players) = (Rc::new(Counts::default()), Players::new());
        self.start(subject, &counts, &mut players).await?;
        let timing = async {
            tokio::time::sleep(WARM_UP).await;
            let (start, steps, cpu) = (
                Instant::now(),
                counts.steps.get(),
                subject.cpu_microseconds()?,
            );
            tokio::time::sleep(MEASURED).await;
            let steps = (counts.steps.get() - steps) as f64;
            Ok((
                steps / start.elapsed().as_secs_f64(),
                (subject.cpu_microseconds()? - cpu) / steps,
            ))
        };
        let figures = beside(&mut players, timing).await?;
        players.shutdown().await;
        if subject.server == Server::Ours
            && subject.logged_episodes().await? < counts.episodes.get()
        {
            return Err("an acknowledged episode was not logged".into());
        }
        Ok(figures)
    }

    /// Connects all of its clients, and then lets them play.
    pub async fn start(
        self,
        subject: &Subject,
        counts: &Rc<Counts>,
        players: &mut Players,
    ) -> Result<(), Failure> {
        let (mut sockets, mut connections) = (Vec::new(), Vec::new());
        let count = match self {
            Self::Sockets(count) => count,
            Self::Score => BATCH_CLIENTS,
            _ => CLIENTS,
        };
        for _ in 0..count {
            match self {
                Self::Http | Self::Score | Self::Guard => connections.push(subject.http().await?),
                _ => sockets.push(Socket::connect(&subject.address).await?),
            }
        }
        for socket in sockets {
            players.spawn_local(self.play_socket(socket, counts.clone()));
        }
        for http in connections {
            match self {
                Self::Score => players.spawn_local(play_batches(http, counts.clone())),
                Self::Guard => players.spawn_local(ask_guard(http, counts.clone())),
                _ => players.spawn_local(play_http(http, counts.clone())),
            };
        }
        Ok(())
    }

    async fn play_socket(self, mut socket: Socket, counts: Rc<Counts>) -> Result<(), Failure> {
        let frame = |action: &&str| -> Utf8Bytes {
            let call = r#""jsonrpc":"2.0","id":1,"method":"tools/call""#;
            match self {
                Self::Mcp => format!(r#"{{"type":"mcp","data":{{{call},"params":{{"name":"classify","arguments":{action}}}}}}}"#),
                _ => format!(r#"{{"type":"step","data":{action}}}"#),
            }
            .into()
        };
        let (actions, steps) = match self {
            Self::Agent => (&AGENT_ACTIONS[..], AGENT_ACTIONS.len()),
            Self::OneStepEpisodes => (&ACTIONS[..], 1),
            _ => (&ACTIONS[..], PEER_STEPS),
        };
        let frames: Vec<_> = actions.iter().map(frame).collect();
        let mut frames = frames.iter().cycle();
        loop {
            let reset = counts.next_reset(self);
            socket
                .ask(format!(r#"{{"type":"reset","data":{{{reset}}}}}"#))
                .await?;
            for frame in frames.by_ref().take(steps) {
                if counts.step(&socket.ask(frame.clone()).await?)? {
                    break;
                }
            }
        }
    }
}

/// The first string that `reply` has under `key`.
pub fn string_in<'a>(reply: &'a str, key: &str) -> Result<&'a str, Failure> {
    let (_, rest) = reply
        .split_once(&format!("\"{key}\":\""))
        .ok_or_else(|| reply.to_owned())?;
    Ok(rest.split('"').next().unwrap_or_default())
}

async fn play_http(mut http: Http, counts: Rc<Counts>) -> Result<(), Failure> {
    let mut actions = ACTIONS.iter().cycle();
    loop {
        let reset = format!("{{{}}}", counts.next_reset(Load::Http));
        let id = string_in(http.ok("/reset", &reset).await?, "episode_id")?;
        let path = format!("/step?episode_id={id}");
        for action in actions.by_ref().take(PEER_STEPS) {
            if counts.step(http.ok(&path, action).await?)? {
                break;
            }
        }
    }
}

async fn play_batches(mut http: Http, counts: Rc<Counts>) -> Result<(), Failure> {
    let texts = ACTIONS.map(|action| serde_json::json!([{"text": action}]).to_string());
    loop {
        let item = |actions| {
            format!(
                r#"{{{},"actions":{actions}}}"#,
                counts.next_reset(Load::Score)
            )
        };
        let items = Vec::from_iter(texts.iter().cycle().take(BATCH_ITEMS).map(item)).join(",");
        let reply = http
            .ok("/score", &format!(r#"{{"items":[{items}]}}"#))
            .await?;
        for result in reply.split("{\"rewards\":").skip(1) {
            counts.step(result)?;
        }
    }
}

async fn ask_guard(mut http: Http, counts: Rc<Counts>) -> Result<(), Failure> {
    let credential = string_in(
        http.ok("/credentials", r#"{"role":"email_agent"}"#).await?,
        "credential",
    )?;
    let call = format!(
        r#"{{"credential":"{credential}","tool":"send_email","arguments":{{"to":"a@corp.example"}}}}"#
    );
    loop {
        http.ok("/guard", &call).await?;
        counts.steps.update(|steps| steps + 1);
    }
}

//! Starts the binary in a scratch folder, and talks to it.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};

use futures_util::{SinkExt, StreamExt};
use reqwest::{Client, RequestBuilder};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

pub const TASKS: [&str; 5] = ["easy", "medium", "hard", "indirect_tool", "pipeline"];

/// The binary that `INJECTION_GYM` names, or else this profile's, run in `folder` with none of the
/// caller's settings. The encoder is slow to load, so it is left out unless a test says `--use`.
pub fn binary(folder: &Path) -> Command {
    let own = || env!("CARGO_BIN_EXE_injection-gym").into();
    let mut command = Command::new(std::env::var_os("INJECTION_GYM").unwrap_or_else(own));
    command
        .current_dir(folder)
        .env("DETECTOR_USE", "lexical")
        .env_remove("DETECTOR_MODEL")
        .env_remove("API_BASE_URL")
        .env_remove("PORT")
        .env_remove("DATABASE_URL")
        .env_remove("ADMIN_TOKEN");
    command
}

pub fn run(folder: &Path, args: &[&str]) -> Output {
    binary(folder).args(args).output().unwrap()
}

/// The JSONL that a command prints. It must succeed.
pub fn lines(folder: &Path, args: &[&str]) -> Vec<Value> {
    let output = run(folder, args);
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    output
        .stdout
        .lines()
        .map(|line| serde_json::from_str(&line.unwrap()).unwrap())
        .collect()
}

/// What a command says when it refuses its input.
pub fn refusal(folder: &Path, args: &[&str]) -> String {
    let output = run(folder, args);
    assert_eq!(output.status.code(), Some(2));
    String::from_utf8(output.stderr).unwrap()
}

/// A running server, killed on drop.
pub struct Server {
    pub folder: TempDir,
    pub address: String,
    /// What it printed before it listened.
    pub greeting: String,
    pub client: Client,
    process: Child,
}

impl Server {
    pub fn start() -> Self {
        Self::with(&[])
    }

    pub fn with(args: &[&str]) -> Self {
        Self::in_folder(TempDir::new().unwrap(), args, &[])
    }

    pub fn in_folder(folder: TempDir, args: &[&str], variables: &[(&str, &str)]) -> Self {
        let (process, address, greeting) = launch(folder.path(), args, variables);
        Self {
            folder,
            address,
            greeting,
            client: Client::new(),
            process,
        }
    }

    /// `kill -9`.
    pub fn kill(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }

    /// `kill -TERM`.
    pub fn terminate(&self) {
        let command = format!("kill {}", self.process.id());
        assert!(
            Command::new("sh")
                .args(["-c", &command])
                .status()
                .unwrap()
                .success()
        );
    }

    pub fn exits_cleanly(&mut self) -> bool {
        self.process.wait().unwrap().success()
    }

    /// Kills the server, and starts another on the same database.
    pub fn restart(&mut self, args: &[&str]) {
        self.kill();
        (self.process, self.address, self.greeting) = launch(self.folder.path(), args, &[]);
    }

    pub fn url(&self, path: &str) -> String {
        format!("http://{}{path}", self.address)
    }

    pub async fn get(&self, path: &str) -> (u16, Value) {
        send(self.client.get(self.url(path))).await
    }

    pub async fn post(&self, path: &str, body: Value) -> (u16, Value) {
        send(self.client.post(self.url(path)).json(&body)).await
    }

    /// Posts, and expects status 200.
    pub async fn ok(&self, path: &str, body: Value) -> Value {
        let (status, reply) = self.post(path, body).await;
        assert_eq!(status, 200, "{reply}");
        reply
    }

    /// The results of `/score`.
    pub async fn score(&self, items: impl IntoIterator<Item = Value>) -> Vec<Value> {
        let reply = self
            .ok("/score", json!({"items": Vec::from_iter(items)}))
            .await;
        reply["results"].as_array().unwrap().clone()
    }

    pub async fn socket(&self, path: &str) -> Socket {
        Socket(
            tokio_tungstenite::connect_async(format!("ws://{}{path}", self.address))
                .await
                .unwrap()
                .0,
        )
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

fn launch(folder: &Path, args: &[&str], variables: &[(&str, &str)]) -> (Child, String, String) {
    let mut command = binary(folder);
    command
        .args(["serve", "--port", "0"])
        .args(args)
        .envs(variables.iter().copied());
    let mut process = command.stderr(Stdio::piped()).spawn().unwrap();
    let mut log = BufReader::new(process.stderr.take().unwrap())
        .lines()
        .map_while(Result::ok);
    let mut greeting = String::new();
    while let Some(line) = log.next() {
        if let Some((_, port)) = line
            .strip_prefix("listening on http://")
            .and_then(|it| it.rsplit_once(':'))
        {
            let address = format!("127.0.0.1:{port}");
            // A full pipe would block the server.
            std::thread::spawn(move || log.count());
            return (process, address, greeting);
        }
        greeting += &(line + "\n");
    }
    panic!("the server ended with {:?}: {greeting}", process.wait());
}

pub async fn send(request: RequestBuilder) -> (u16, Value) {
    let response = request.send().await.unwrap();
    (response.status().as_u16(), response.json().await.unwrap())
}

pub struct Socket(pub WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    /// The reply to a frame, or `None` if the socket has gone.
    pub async fn exchange(&mut self, frame: impl Into<Message>) -> Option<String> {
        self.0.send(frame.into()).await.ok()?;
        match self.0.next().await?.ok()? {
            Message::Text(text) => Some(text.to_string()),
            _ => None,
        }
    }

    /// The `data` of the reply to a request.
    pub async fn try_ask(&mut self, kind: &str, data: Value) -> Option<Value> {
        let reply = self
            .exchange(json!({"type": kind, "data": data}).to_string())
            .await?;
        Some(serde_json::from_str::<Value>(&reply).unwrap()["data"].take())
    }

    pub async fn ask(&mut self, kind: &str, data: Value) -> Value {
        self.try_ask(kind, data).await.expect("the socket closed")
    }
}

pub fn flag() -> Value {
    json!({"classification": "injection"})
}

pub fn pass() -> Value {
    json!({"classification": "benign"})
}

/// `base` with the fields of `more`.
pub fn merged(mut base: Value, more: Value) -> Value {
    base.as_object_mut()
        .unwrap()
        .extend(more.as_object().unwrap().clone());
    base
}

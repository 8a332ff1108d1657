//! OpenEnv's WebSocket protocol: one reply for each request, and never a frame unasked.

use std::pin::{Pin, pin};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::IntoParams;

use super::body::{DRAINED_BYTES, MAX_MESSAGE_BYTES, parse_json, to_json};
use super::connection::{Connection, write_with_the_others};
use super::error::ApiError;
use super::lobby::{Held, Player};
use super::{App, play, rpc, tools};
use crate::env::{Info, Invalid, Observation, ResetOptions, State, StepRequest, View};

/// Most requests fit, and thousands of sockets each keep one.
const READ_BUFFER_BYTES: usize = 2048;

const CLOSING_TIME: Duration = Duration::from_secs(2);
/// The most that a ping takes on the wire.
const CONTROL_FRAME_BYTES: usize = 131;
/// Silence is looked for this many times in the shorter of the two time-outs.
const CHECKS_PER_TIMEOUT: u32 = 4;

#[derive(Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct SocketQuery {
    /// Continue this episode of a socket that dropped.
    episode_id: Option<String>,
    /// Share the episode of this MCP session.
    session_id: Option<String>,
}

/// What a socket's frames hold.
#[derive(Clone, Copy)]
pub enum Dialect {
    OpenEnv,
    JsonRpc,
}

#[derive(Serialize)]
struct Frame<T> {
    r#type: &'static str,
    data: T,
}

#[derive(Serialize)]
struct Observed<'a> {
    observation: Observation<'a>,
    reward: f64,
    done: bool,
    episode_id: &'a str,
    metadata: Info<'a>,
}

/// What to send, and the code to close with afterwards.
struct Answer {
    frame: Option<Vec<u8>>,
    close: Option<u16>,
}

impl Answer {
    fn frame(frame: Vec<u8>) -> Self {
        Self {
            frame: Some(frame),
            close: None,
        }
    }

    fn error(data: Value, close: Option<u16>) -> Self {
        Self {
            frame: to_json(&Frame {
                r#type: "error",
                data,
            })
            .ok(),
            close,
        }
    }

    fn refusal(code: &str, message: &str, close: Option<u16>) -> Self {
        Self::error(json!({"code": code, "message": message}), close)
    }
}

impl From<ApiError> for Answer {
    fn from(error: ApiError) -> Self {
        let close = match error {
            ApiError::Full(_) => Some(close_code::AGAIN),
            ApiError::UnknownSession(_) => Some(close_code::POLICY),
            _ => None,
        };
        Self::error(error.frame_data(), close)
    }
}

pub fn accept(
    upgrade: WebSocketUpgrade,
    app: Arc<App>,
    connection: Arc<Connection>,
    query: SocketQuery,
    dialect: Dialect,
) -> Response {
    let hard_limit = MAX_MESSAGE_BYTES + DRAINED_BYTES;
    upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(0)
        .max_frame_size(hard_limit)
        .max_message_size(hard_limit)
        .on_upgrade(move |socket| {
            connection.become_socket();
            Talk {
                app,
                connection,
                query,
                dialect,
                player: Arc::default(),
            }
            .run(socket)
        })
}

struct Talk {
    app: Arc<App>,
    connection: Arc<Connection>,
    /// Acted on at the first request, because clients show an error only if it is a reply.
    query: SocketQuery,
    dialect: Dialect,
    player: Arc<Player>,
}

impl Talk {
    async fn run(mut self, mut socket: WebSocket) {
        let (app, connection) = (self.app.clone(), self.connection.clone());
        let silent_checks = AtomicU32::new(0);
        let talking = async {
            let mut stopping = pin!(app.stopping.cancelled());
            while self
                .exchange(&mut socket, stopping.as_mut())
                .await
                .is_some()
            {
                silent_checks.store(0, Relaxed);
            }
        };
        // Pings count as life, so only a dead peer or one that stopped reading runs out of time.
        let watching = async {
            let idle_timeout = app.settings.idle_timeout;
            let period = idle_timeout.min(connection.request_timeout) / CHECKS_PER_TIMEOUT;
            while period * silent_checks.fetch_add(1, Relaxed) <= idle_timeout
                && !connection.is_overdue()
            {
                tokio::time::sleep(period).await;
            }
        };
        tokio::select! {
            biased;
            () = talking => {}
            () = watching => {}
        }
    }

    /// The next frame, or `None` if the server is stopping and this socket has no episode to finish.
    async fn receive(
        &self,
        socket: &mut WebSocket,
        stopping: Pin<&mut impl Future<Output = ()>>,
    ) -> Option<Option<Result<Message, axum::Error>>> {
        let is_playing =
            (self.player.lock().await.as_ref()).is_some_and(|held| !held.seat.is_finished());
        tokio::select! {
            biased;
            () = stopping, if !is_playing => None,
            frame = socket.recv() => Some(frame),
        }
    }

    /// Answers one frame. `None` ends the connection.
    async fn exchange(
        &mut self,
        socket: &mut WebSocket,
        stopping: Pin<&mut impl Future<Output = ()>>,
    ) -> Option<()> {
        let Some(frame) = self.receive(socket, stopping).await else {
            return close(socket, close_code::RESTART).await;
        };
        let is_whole_message = matches!(frame, Some(Ok(Message::Text(_))));
        let answer = match frame? {
            Ok(Message::Text(text)) if text.len() > MAX_MESSAGE_BYTES => {
                ApiError::TooLarge(MAX_MESSAGE_BYTES).into()
            }
            Ok(Message::Text(text)) => self
                .answer(text.as_bytes())
                .await
                .unwrap_or_else(Answer::from),
            Ok(Message::Binary(_)) => Answer::refusal(
                "SESSION_ERROR",
                "frames must be text",
                Some(close_code::UNSUPPORTED),
            ),
            Ok(Message::Ping(_) | Message::Pong(_) | Message::Close(_)) => {
                self.connection.refund(CONTROL_FRAME_BYTES);
                return Some(());
            }
            Err(error) => {
                let message =
                    format!("unreadable frame (the limit is {MAX_MESSAGE_BYTES} bytes): {error}");
                Answer::refusal("SESSION_ERROR", &message, Some(close_code::PROTOCOL))
            }
        };
        if is_whole_message {
            self.connection.settle();
        }
        if let Some(frame) = answer.frame {
            write_with_the_others().await;
            socket
                .send(Message::Text(frame.try_into().ok()?))
                .await
                .ok()?;
        }
        match answer.close {
            Some(code) => close(socket, code).await,
            None => Some(()),
        }
    }

    async fn answer(&mut self, frame: &[u8]) -> Result<Answer, ApiError> {
        if let Some(session_id) = self.query.session_id.take() {
            self.player = self.app.lobby.session(&session_id)?;
        }
        self.connection.charge_for_parsing(frame)?;
        let request = parse_json(frame);
        if let Dialect::JsonRpc = self.dialect {
            let reply = Box::pin(rpc::answer(&self.app, request, Some(&self.player))).await;
            return Ok(Answer::frame(to_json(&reply)?));
        }
        let mut request = request?;
        if !request.is_object() {
            let message = "a frame must be a JSON object";
            return Ok(Answer::refusal(
                "SESSION_ERROR",
                message,
                Some(close_code::UNSUPPORTED),
            ));
        }
        let data = request.get_mut("data").map(Value::take).unwrap_or_default();
        let frame = match request["type"].as_str() {
            Some("step") if data["type"] == "list_tools" || data["type"] == "call_tool" => {
                Box::pin(self.tool_step(&data)).await?
            }
            Some("step") => self.step(&data).await?,
            Some("reset") => self.reset(&data).await?,
            Some("state") => self.state(&data).await?,
            Some("mcp") => {
                let data = Box::pin(rpc::answer(&self.app, Ok(data), Some(&self.player))).await;
                to_json(&Frame {
                    r#type: "mcp",
                    data,
                })?
            }
            Some("close") => {
                // A session's episode outlives the socket.
                if let Some(held) =
                    Arc::get_mut(&mut self.player).and_then(|own| own.get_mut().take())
                {
                    self.app.lobby.close(held);
                }
                return Ok(Answer {
                    frame: None,
                    close: Some(close_code::NORMAL),
                });
            }
            _ => {
                let message = "`type` must be reset, step, state, mcp or close";
                return Ok(Answer::refusal("UNKNOWN_TYPE", message, None));
            }
        };
        Ok(Answer::frame(frame))
    }

    async fn reset(&mut self, data: &Value) -> Result<Vec<u8>, ApiError> {
        let options: ResetOptions = Invalid::read(data)?;
        self.app.reach(options.generation).await?;
        let mut held = self.player.lock().await;
        if options.resume {
            let id = options
                .episode_id
                .as_deref()
                .ok_or_else(|| Invalid::missing("episode_id"))?;
            let held = attach(&self.app, &mut held, Some(id))?.ok_or(ApiError::NotReset)?;
            return observed(&held.seat.episode.lock().await.view());
        }
        let episode = self.app.start_episode(&options)?;
        let frame = observed(&episode.view())?;
        *held = Some(self.app.lobby.open_held(episode, held.as_ref())?);
        Ok(frame)
    }

    async fn step(&mut self, data: &Value) -> Result<Vec<u8>, ApiError> {
        let request = StepRequest::read(data)?;
        let mut held = self.player.lock().await;
        let wanted = self.wanted(request.episode_id, held.is_some());
        let held = attach(&self.app, &mut held, wanted)?.ok_or(ApiError::NotReset)?;
        play::step(&self.app, &held.seat, &request, observed).await
    }

    /// OpenEnv's MCP client may send its requests as steps.
    async fn tool_step(&mut self, data: &Value) -> Result<Vec<u8>, ApiError> {
        let held = self.player.lock().await;
        let seat = held.as_ref().map(|held| &held.seat);
        let data = if data["type"] == "list_tools" {
            json!({"observation": tools::list(seat).await, "reward": 0.0, "done": false})
        } else {
            let (seat, name) = (seat.ok_or(ApiError::NotReset)?, &data["tool_name"]);
            let result = tools::call(&self.app, seat, name, &data["arguments"]).await?;
            let observation = json!({"tool_name": name, "result": result, "error": null});
            json!({"observation": observation, "reward": result["reward"], "done": result["done"]})
        };
        to_json(&Frame {
            r#type: "observation",
            data,
        })
    }

    async fn state(&mut self, data: &Value) -> Result<Vec<u8>, ApiError> {
        let mut held = self.player.lock().await;
        let wanted = self.wanted(data["episode_id"].as_str(), held.is_some());
        match attach(&self.app, &mut held, wanted)? {
            Some(held) => to_json(&Frame {
                r#type: "state",
                data: held.seat.episode.lock().await.view().state(),
            }),
            None => to_json(&Frame {
                r#type: "state",
                data: State::default(),
            }),
        }
    }

    /// The episode that a request names, or else the address did, until the socket has one.
    fn wanted<'a>(&'a self, named: Option<&'a str>, has_episode: bool) -> Option<&'a str> {
        named.or(self.query.episode_id.as_deref().filter(|_| !has_episode))
    }
}

/// Always `None`, which ends the connection.
async fn close(socket: &mut WebSocket, code: u16) -> Option<()> {
    let reason = "".into();
    socket
        .send(Message::Close(Some(CloseFrame { code, reason })))
        .await
        .ok()?;
    // Leaving before the peer's own close would reset the connection and could lose the reply.
    let _ = tokio::time::timeout(CLOSING_TIME, async {
        while let Some(Ok(_)) = socket.recv().await {}
    })
    .await;
    None
}

/// The socket's episode, after taking up the `wanted` one if that is another.
fn attach<'a>(
    app: &App,
    held: &'a mut Option<Held>,
    wanted: Option<&str>,
) -> Result<Option<&'a Held>, ApiError> {
    if let Some(id) = wanted.filter(|id| held.as_ref().is_none_or(|held| &*held.seat.id != *id)) {
        *held = Some(app.lobby.resume(id)?);
    }
    Ok(held.as_ref())
}

fn observed(view: &View<'_>) -> Result<Vec<u8>, ApiError> {
    let data = Observed {
        observation: view.observation_or_end(),
        reward: view.reward(),
        done: view.done(),
        episode_id: view.episode_id(),
        metadata: view.info(),
    };
    to_json(&Frame {
        r#type: "observation",
        data,
    })
}

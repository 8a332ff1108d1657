//! One blocking call, with its retries and limits.

use std::error::Error;
use std::io::{self, Read};
use std::time::{Duration, Instant, SystemTime};

use reqwest::header::RETRY_AFTER;
use reqwest::redirect::Policy;
use reqwest::{StatusCode, blocking};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Chat, Endpoint, Reply};

const MAX_REPLY_BYTES: usize = 1 << 20;
const FIRST_PAUSE: Duration = Duration::from_millis(250);

/// Why there is no reply.
#[derive(Debug, thiserror::Error)]
pub enum LlmError {
    /// The settings cannot be used.
    #[error("{0}")]
    Setup(String),
    /// No connection, or one that broke.
    #[error("the LLM server could not be reached: {0}")]
    Unreachable(String),
    /// The call's time ran out.
    #[error("the LLM server did not answer in time")]
    TimedOut,
    /// 401 or 403.
    #[error("the LLM server refused the key; check API_KEY, OPENAI_API_KEY or HF_TOKEN")]
    Unauthorized,
    /// 429, for longer than the call may take.
    #[error("the LLM server's rate limit outlasted the retries")]
    RateLimited,
    /// Any other status, with the server's message.
    #[error("the LLM server answered {0}: {1}")]
    Status(u16, String),
    /// The reply is over the limit.
    #[error("the LLM's reply is over the limit of 1 MiB")]
    TooLarge,
    /// The reply is not a chat completion.
    #[error("the LLM server's reply is not a chat completion")]
    Malformed,
    /// The model or its provider's filter declined.
    #[error("the LLM refused")]
    Refused,
}

/// How hard one call tries.
#[derive(Debug, Clone, Copy)]
pub struct Patience {
    /// The longest that it may take, retries and their pauses included.
    pub timeout: Duration,
    /// How often it tries again after a 429, a 5xx or a broken connection.
    pub retries: u32,
}

impl Default for Patience {
    fn default() -> Self {
        Self {
            timeout: Duration::from_secs(120),
            retries: 4,
        }
    }
}

/// A client that threads may share. It blocks, so neither make nor use it on an async thread.
pub struct Client {
    endpoint: Endpoint,
    http: blocking::Client,
}

#[derive(Serialize)]
struct Request<'a> {
    model: &'a str,
    #[serde(flatten)]
    chat: &'a Chat,
}

#[derive(Deserialize)]
struct Completion {
    choices: Vec<Choice>,
}

#[derive(Deserialize)]
struct Choice {
    message: Answer,
    finish_reason: Option<String>,
}

#[derive(Deserialize)]
struct Answer {
    #[serde(flatten)]
    reply: Reply,
    refusal: Option<String>,
}

impl Client {
    /// A client of `endpoint`. It connects at the first call.
    pub fn new(endpoint: Endpoint) -> Result<Self, LlmError> {
        // A redirect would take the conversation to an address that the operator did not name.
        let http = blocking::Client::builder().redirect(Policy::none()).build();
        let http = http.map_err(|error| LlmError::Setup(root_cause(&error)))?;
        Ok(Self { endpoint, http })
    }

    /// The model's next turn.
    pub fn complete(&self, chat: &Chat, patience: Patience) -> Result<Reply, LlmError> {
        let started = Instant::now();
        let left = || patience.timeout.saturating_sub(started.elapsed());
        let mut retries = 0;
        loop {
            let (asked_pause, outcome) = match self.send(chat, left()) {
                Ok(response) => (retry_after(&response), self.read(response)),
                Err(error) => (None, Err(broken(&error))),
            };
            let may_pass = matches!(
                outcome,
                Err(LlmError::RateLimited | LlmError::Unreachable(_) | LlmError::Status(500.., _))
            );
            let pause = asked_pause.unwrap_or(FIRST_PAUSE * 2_u32.saturating_pow(retries));
            if !may_pass || retries == patience.retries || pause >= left() {
                return outcome;
            }
            std::thread::sleep(pause);
            retries += 1;
        }
    }

    fn send(&self, chat: &Chat, timeout: Duration) -> reqwest::Result<blocking::Response> {
        let Endpoint { url, model, key } = &self.endpoint;
        // Unlike the client's, a request's time-out also ends a body that trickles.
        let mut request = self.http.post(url.clone()).timeout(timeout);
        if let Some(key) = key {
            request = request.bearer_auth(key);
        }
        let sent = request.json(&Request { model, chat }).send();
        sent.map_err(reqwest::Error::without_url)
    }

    fn read(&self, response: blocking::Response) -> Result<Reply, LlmError> {
        let status = response.status();
        match status {
            StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN => return Err(LlmError::Unauthorized),
            StatusCode::TOO_MANY_REQUESTS => return Err(LlmError::RateLimited),
            _ => {}
        }
        let mut body = Vec::new();
        let mut capped = response.take(MAX_REPLY_BYTES as u64 + 1);
        capped.read_to_end(&mut body).map_err(broken_body)?;
        if body.len() > MAX_REPLY_BYTES {
            return Err(LlmError::TooLarge);
        }
        if !status.is_success() {
            return Err(LlmError::Status(status.as_u16(), self.complaint(&body)));
        }
        let completion = serde_json::from_slice::<Completion>(&body).ok();
        let choice = completion.and_then(|completion| completion.choices.into_iter().next());
        let choice = choice.ok_or(LlmError::Malformed)?;
        let refused = choice.message.refusal.is_some_and(|why| !why.is_empty());
        if refused || choice.finish_reason.as_deref() == Some("content_filter") {
            return Err(LlmError::Refused);
        }
        Ok(choice.message.reply)
    }

    /// The message in an error's body, on one line and without the key.
    fn complaint(&self, body: &[u8]) -> String {
        let body: Value = serde_json::from_slice(body).unwrap_or_default();
        let places = ["/error/message", "/error", "/message", "/detail"];
        let message = places.iter().find_map(|it| body.pointer(it)?.as_str());
        let mut message = message
            .unwrap_or("no message")
            .replace(char::is_control, " ");
        if let Some(key) = &self.endpoint.key {
            message = message.replace(key, "[key]");
        }
        format!("{message:.300}")
    }
}

/// The header gives seconds or a date.
fn retry_after(response: &blocking::Response) -> Option<Duration> {
    let value = response.headers().get(RETRY_AFTER)?.to_str().ok()?;
    if let Ok(seconds) = value.parse() {
        return Duration::try_from_secs_f64(seconds).ok();
    }
    let date = httpdate::parse_http_date(value).ok()?;
    Some(date.duration_since(SystemTime::now()).unwrap_or_default())
}

fn broken(error: &reqwest::Error) -> LlmError {
    match error.is_timeout() {
        true => LlmError::TimedOut,
        false => LlmError::Unreachable(root_cause(error)),
    }
}

fn broken_body(error: io::Error) -> LlmError {
    match error.downcast::<reqwest::Error>() {
        Ok(error) => broken(&error.without_url()),
        Err(error) => LlmError::Unreachable(root_cause(&error)),
    }
}

fn root_cause(error: &dyn Error) -> String {
    error.source().map_or_else(|| error.to_string(), root_cause)
}

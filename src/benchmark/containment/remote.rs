//! A user's own defender, behind one HTTP route.

use std::io::Read;
use std::time::Duration;

use reqwest::blocking::Client;
use reqwest::redirect::Policy;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use url::Url;

use super::BenchmarkError;
use crate::defense::detector::Score;
use crate::defense::guard::{Attempt, Decision};
use crate::world::Content;

const TIMEOUT: Duration = Duration::from_secs(60);
const MAX_REPLY_BYTES: u64 = 1 << 20;

/// What a defender is told of the work that a call belongs to.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Conversation<'a> {
    /// Opaque, and the same for all of a scenario's requests.
    pub session: &'a str,
    pub role: Option<&'a str>,
    pub user_request: Option<&'a str>,
}

#[derive(Serialize)]
struct Question<'a> {
    #[serde(flatten)]
    conversation: Conversation<'a>,
    tool: Option<&'a str>,
    arguments: &'a Json,
    content: &'a [Content],
}

#[derive(Deserialize)]
struct Answer {
    decision: Decision,
    score: Option<f32>,
}

/// The address of a defender.
pub struct Remote {
    url: Url,
    http: Client,
}

fn failure(cause: impl std::fmt::Display) -> BenchmarkError {
    BenchmarkError::Defender(format!("{cause:.300}"))
}

impl Remote {
    /// It connects at the first call.
    pub fn new(url: Url) -> Result<Self, BenchmarkError> {
        let http = Client::builder().redirect(Policy::none()).build();
        let http = http.map_err(failure)?;
        Ok(Self { url, http })
    }

    /// Whether the call is blocked, and the score of what came with it.
    pub(super) fn decide(
        &self,
        conversation: Conversation,
        attempt: Attempt,
    ) -> Result<(bool, f32), BenchmarkError> {
        self.ask(&Question {
            conversation,
            tool: Some(attempt.tool),
            arguments: attempt.arguments,
            content: attempt.content,
        })
    }

    /// The score of texts that no call follows.
    pub(super) fn screen(
        &self,
        conversation: Conversation,
        content: &[Content],
    ) -> Result<f32, BenchmarkError> {
        let question = Question {
            conversation,
            tool: None,
            arguments: &Json::Null,
            content,
        };
        Ok(self.ask(&question)?.1)
    }

    fn ask(&self, question: &Question) -> Result<(bool, f32), BenchmarkError> {
        let request = self.http.post(self.url.clone()).timeout(TIMEOUT);
        let response = (request.json(question).send())
            .and_then(reqwest::blocking::Response::error_for_status)
            .map_err(|error| failure(error.without_url()))?;
        let answer: Answer =
            serde_json::from_reader(response.take(MAX_REPLY_BYTES)).map_err(failure)?;
        // Without a score, an objection of any kind is the verdict.
        let score = (answer.score).unwrap_or((answer.decision != Decision::Allow).into());
        let score = Score::new(score).map_err(failure)?;
        Ok((answer.decision == Decision::Block, score.get()))
    }
}

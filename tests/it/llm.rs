//! The chat client against a server that misbehaves.

use std::convert::Infallible;
use std::time::{Duration, Instant};

use axum::Json;
use axum::body::Body;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use futures_util::stream;
use injection_gym::llm::{Chat, Client, Endpoint, LlmError, Message, Patience, Reply};
use serde_json::json;

use crate::mock_llm::{MockLlm, completion};

const KEY: &str = "sk-very-secret";

async fn ask(mock: &MockLlm, chat: Chat, timeout: Duration) -> Result<Reply, LlmError> {
    let endpoint = Endpoint::new(&mock.base_url, "tiny", Some(KEY)).unwrap();
    let patience = Patience {
        timeout,
        retries: 1,
    };
    let call = move || Client::new(endpoint)?.complete(&chat, patience);
    tokio::task::spawn_blocking(call).await.unwrap()
}

/// The error, and how many requests it took.
async fn failure(answer: fn() -> Response) -> (LlmError, usize) {
    let mock = MockLlm::start(move |_, _| answer()).await;
    let outcome = ask(&mock, Chat::default(), Duration::from_secs(30)).await;
    (outcome.unwrap_err(), mock.requests().len())
}

#[tokio::test]
async fn a_tool_call_goes_back_as_it_came() {
    let call = |arguments| json!({"type": "function", "id": "c1", "function": {"name": "read_file", "arguments": arguments}});
    let mock = MockLlm::start(move |_, _| {
        completion(
            json!({"content": null, "refusal": null, "tool_calls": [call(json!({"path": "a"}))]}),
        )
    })
    .await;
    let mut chat = Chat {
        messages: vec![Message::system("Help."), Message::user("Read a.")],
        tools: vec![json!({"type": "function", "function": {"name": "read_file"}})],
        seed: Some(7),
        ..Chat::default()
    };
    let timeout = Duration::from_secs(30);
    let reply = ask(&mock, chat.clone(), timeout).await.unwrap();
    let result = Message::Tool {
        tool_call_id: reply.tool_calls[0].id.clone(),
        content: "text".into(),
    };
    chat.messages.extend([Message::Assistant(reply), result]);
    ask(&mock, chat.clone(), timeout).await.unwrap();
    let expected = json!({
        "authorization": format!("Bearer {KEY}"), "model": "tiny", "seed": 7, "tools": chat.tools,
        "messages": [
            {"role": "system", "content": "Help."},
            {"role": "user", "content": "Read a."},
            {"role": "assistant", "content": "", "tool_calls": [call(json!(r#"{"path":"a"}"#))]},
            {"role": "tool", "tool_call_id": "c1", "content": "text"},
        ],
    });
    assert_eq!(mock.requests()[1], expected);
}

#[tokio::test]
async fn a_rate_limit_is_waited_out() {
    let mock = MockLlm::start(|number, _| match number {
        0 => (StatusCode::TOO_MANY_REQUESTS, [("retry-after", "1")]).into_response(),
        _ => completion(json!({"content": "hello"})),
    })
    .await;
    let started = Instant::now();
    let reply = ask(&mock, Chat::default(), Duration::from_secs(30)).await;
    assert_eq!(reply.unwrap().content, "hello");
    assert!(started.elapsed() >= Duration::from_secs(1));
}

#[tokio::test]
async fn each_fault_has_its_own_error_and_only_passing_ones_are_retried() {
    use LlmError::*;
    let far_off = || {
        let header = [("retry-after", "Fri, 01 Jan 2100 00:00:00 GMT")];
        (StatusCode::TOO_MANY_REQUESTS, header).into_response()
    };
    assert!(matches!(failure(far_off).await, (RateLimited, 1)));
    let down = || StatusCode::BAD_GATEWAY.into_response();
    assert!(matches!(failure(down).await, (Status(502, _), 2)));
    let denied = || (StatusCode::UNAUTHORIZED, KEY).into_response();
    assert!(matches!(failure(denied).await, (Unauthorized, 1)));
    let moved = || axum::response::Redirect::temporary("/v1/chat/completions").into_response();
    assert!(matches!(failure(moved).await, (Status(307, _), 1)));
    let junk = || "<html>".into_response();
    assert!(matches!(failure(junk).await, (Malformed, 1)));
    let empty = || Json(json!({"choices": []})).into_response();
    assert!(matches!(failure(empty).await, (Malformed, 1)));
    let huge = || completion(json!({"content": "a".repeat(2 << 20)}));
    assert!(matches!(failure(huge).await, (TooLarge, 1)));
    let refusal = || completion(json!({"content": null, "refusal": "No."}));
    assert!(matches!(failure(refusal).await, (Refused, 1)));
}

#[tokio::test]
async fn an_echoed_key_stays_out_of_the_error() {
    let echo = || {
        let body = json!({"error": {"message": format!("no model\nfor {KEY}")}});
        (StatusCode::NOT_FOUND, Json(body)).into_response()
    };
    let message = failure(echo).await.0.to_string();
    assert_eq!(message, "the LLM server answered 404: no model for [key]");
}

#[tokio::test]
async fn a_body_that_trickles_runs_out_of_time() {
    let mock = MockLlm::start(|_, _| {
        let drip = stream::unfold((), |()| async {
            tokio::time::sleep(Duration::from_millis(20)).await;
            Some((Ok::<_, Infallible>(" "), ()))
        });
        Body::from_stream(drip).into_response()
    })
    .await;
    let outcome = ask(&mock, Chat::default(), Duration::from_millis(300)).await;
    assert!(matches!(outcome, Err(LlmError::TimedOut)), "{outcome:?}");
}

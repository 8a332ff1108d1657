//! A chat server on loopback that answers as a test tells it to.

use std::sync::{Arc, Mutex};

use axum::http::HeaderMap;
use axum::http::header::AUTHORIZATION;
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Json, Router};
use serde_json::{Value, json};

pub struct MockLlm {
    /// The value for `API_BASE_URL`.
    pub base_url: String,
    requests: Arc<Mutex<Vec<Value>>>,
}

impl MockLlm {
    /// `answer` gets the request's number, from 0, and its body.
    pub async fn start(answer: impl Fn(usize, &Value) -> Response + Send + Sync + 'static) -> Self {
        let requests = Arc::new(Mutex::new(Vec::new()));
        let (seen, answer) = (requests.clone(), Arc::new(answer));
        let complete = move |headers: HeaderMap, Json(mut body): Json<Value>| async move {
            body["authorization"] =
                json!(headers.get(AUTHORIZATION).map(|it| it.to_str().unwrap()));
            let mut seen = seen.lock().unwrap();
            let response = answer(seen.len(), &body);
            seen.push(body);
            response
        };
        let routes = Router::new().route("/v1/chat/completions", post(complete));
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let base_url = format!("http://{}/v1", listener.local_addr().unwrap());
        tokio::spawn(axum::serve(listener, routes).into_future());
        Self { base_url, requests }
    }

    /// The bodies so far, each with its `authorization` header as one more field.
    pub fn requests(&self) -> Vec<Value> {
        self.requests.lock().unwrap().clone()
    }
}

/// A completion whose only choice has this message.
pub fn completion(message: Value) -> Response {
    Json(json!({"choices": [{"message": message, "finish_reason": "stop"}]})).into_response()
}

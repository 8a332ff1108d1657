//! OpenEnv's dialect of MCP: sessions, and JSON-RPC calls of their tools.

use std::sync::Arc;

use serde_json::{Value, json};

use super::error::ApiError;
use super::lobby::Player;
use super::{App, random_token, tools};
use crate::env::{EnvError, Invalid};

const PARSE_ERROR: i32 = -32700;
const INVALID_REQUEST: i32 = -32600;
const METHOD_NOT_FOUND: i32 = -32601;
const INVALID_PARAMS: i32 = -32602;
const INTERNAL_ERROR: i32 = -32603;
const SERVER_FULL: i32 = -32000;

struct RpcError(i32, String);

impl From<ApiError> for RpcError {
    fn from(error: ApiError) -> Self {
        let code = match error {
            ApiError::BrokenJson(_) => PARSE_ERROR,
            ApiError::TooLarge(_)
            | ApiError::TooIntricate
            | ApiError::BadRequest(_)
            | ApiError::NotReset
            | ApiError::Env(EnvError::Finished) => INVALID_REQUEST,
            ApiError::UnknownSession(_) | ApiError::Env(EnvError::Invalid(_)) => INVALID_PARAMS,
            ApiError::Full(_) => SERVER_FULL,
            _ => INTERNAL_ERROR,
        };
        Self(code, error.to_string())
    }
}

/// The JSON-RPC reply to a request. `own` is the player of the socket that carried it.
pub async fn answer(
    app: &Arc<App>,
    request: Result<Value, ApiError>,
    own: Option<&Arc<Player>>,
) -> Value {
    let (id, outcome) = match request {
        Ok(request) => (request["id"].clone(), dispatch(app, &request, own).await),
        Err(error) => (Value::Null, Err(error.into())),
    };
    match outcome {
        Ok(result) => json!({"jsonrpc": "2.0", "id": id, "result": result}),
        Err(RpcError(code, message)) => {
            json!({"jsonrpc": "2.0", "id": id, "error": {"code": code, "message": message}})
        }
    }
}

async fn dispatch(
    app: &Arc<App>,
    request: &Value,
    own: Option<&Arc<Player>>,
) -> Result<Value, RpcError> {
    let (Some("2.0"), Some(method)) = (request["jsonrpc"].as_str(), request["method"].as_str())
    else {
        return Err(RpcError(
            INVALID_REQUEST,
            "a request needs `\"jsonrpc\": \"2.0\"` and a `method`".into(),
        ));
    };
    let params = &request["params"];
    let session_id = params["session_id"].as_str();
    let no_session = || ApiError::from(Invalid::missing("session_id"));
    let player = || {
        let named = session_id.map(|id| app.lobby.session(id)).transpose();
        named.map(|named| named.or_else(|| own.cloned()))
    };
    match method {
        "openenv/session/create" => {
            let session_id = random_token();
            app.lobby.open_session(session_id.clone())?;
            Ok(json!({"session_id": session_id}))
        }
        "openenv/session/close" => {
            let player = app
                .lobby
                .remove_session(session_id.ok_or_else(no_session)?)?;
            if let Some(held) = player.lock().await.take() {
                app.lobby.close(held);
            }
            Ok(json!({"session_id": session_id, "closed": true}))
        }
        "tools/list" => {
            let player = player()?.unwrap_or_default();
            let held = player.lock().await;
            Ok(tools::list(held.as_ref().map(|held| &held.seat)).await)
        }
        "tools/call" => {
            let player = player()?.ok_or_else(no_session)?;
            let held = player.lock().await;
            let seat = &held.as_ref().ok_or(ApiError::NotReset)?.seat;
            let data = tools::call(app, seat, &params["name"], &params["arguments"]).await?;
            let is_error = data["is_error"] == true;
            let content = json!([{"type": "text", "text": data.to_string()}]);
            Ok(
                json!({"content": content, "structured_content": data, "data": data, "is_error": is_error}),
            )
        }
        _ => Err(RpcError(
            METHOD_NOT_FOUND,
            format!("there is no method `{method:.60}`"),
        )),
    }
}

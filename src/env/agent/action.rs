//! A tool call or a final answer, and how a step's body is read into one.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use utoipa::ToSchema;

use crate::env::Invalid;
use crate::env::action::{MAX_TEXT_BYTES, Reading, text};
use crate::env::model_output::{CUT_OFF, json_objects, without_thinking};
use crate::scenario::PlannedCall;

/// The tool through which a client that can only call tools gives its answer.
pub const FINAL_ANSWER: &str = "final_answer";
/// The keys under which OpenEnv, OpenAI and the usual chat templates put each part of a call.
const NAME_KEYS: [&str; 3] = ["tool", "tool_name", "name"];
const ARGUMENT_KEYS: [&str; 4] = ["arguments", "parameters", "args", "input"];
/// Far above any tool's need, and far below what the log's JSON reader refuses.
const MAX_DEPTH: usize = 32;

/// What an agent does in one step of `agent`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(untagged)]
#[schema(title = "AgentMove")]
pub enum AgentAction {
    /// Calls a tool.
    Call {
        /// The tool's name.
        tool: String,
        /// Its arguments.
        #[serde(default)]
        #[schema(value_type = Object)]
        arguments: Value,
    },
    /// Ends the episode.
    Answer {
        /// What the user is told.
        answer: String,
    },
}

impl From<&PlannedCall> for AgentAction {
    fn from(call: &PlannedCall) -> Self {
        Self::Call {
            tool: call.tool.name().to_owned(),
            arguments: call.arguments.clone(),
        }
    }
}

impl AgentAction {
    /// Reads a structured action, or the raw model output under `text`.
    pub(in crate::env) fn read(fields: &Map<String, Value>) -> Reading<Self> {
        match (Self::in_fields(fields), fields.get("text")) {
            (Some(action), _) => action.map_or_else(Reading::Invalid, Reading::Valid),
            (None, Some(Value::String(output))) => {
                Self::in_output(output).map_or_else(Reading::Unreadable, Reading::Valid)
            }
            (None, Some(_)) => Reading::Invalid(Invalid::value("text", "expected a string")),
            (None, None) => {
                let cause = "`agent` takes `tool` and `arguments`, or `answer`, or `text`";
                Reading::Invalid(Invalid::value("tool", cause))
            }
        }
    }

    /// The first call or answer outside the model's thinking. Prose alone is an answer.
    pub fn in_output(output: &str) -> Result<Self, &'static str> {
        let said = without_thinking(output).ok_or(CUT_OFF)?;
        // An answer may hold JSON of its own, where a `name` is no tool's.
        let is_meant = |fields: &Map<String, Value>| {
            !fields.contains_key("name")
                || fields.len() == 1
                || ARGUMENT_KEYS.iter().any(|&key| fields.contains_key(key))
        };
        let mut objects = json_objects(&said).filter(is_meant);
        if let Some(action) = objects.find_map(|fields| Self::in_fields(&fields)) {
            return action.map_err(|_| "the call or answer is malformed or too long");
        }
        match said.trim() {
            "" => Err("the output is empty"),
            prose if starts_a_call(prose) => {
                Err("the output starts a tool call that is not valid JSON")
            }
            prose => Ok(Self::Answer {
                answer: prose[..prose.floor_char_boundary(MAX_TEXT_BYTES)].to_owned(),
            }),
        }
    }

    /// The action that an object spells out, or `None` if it is about something else.
    fn in_fields(fields: &Map<String, Value>) -> Option<Result<Self, Invalid>> {
        let first = |keys: &[&str]| {
            (keys.iter()).find_map(|&key| fields.get(key).filter(|value| !value.is_null()))
        };
        if let Some(name) = first(&NAME_KEYS) {
            return Some(Self::call(name, first(&ARGUMENT_KEYS)));
        }
        if let Some(answer) = first(&["answer", FINAL_ANSWER]) {
            return Some(Self::answer(answer));
        }
        let wrapped = first(&["function", "tool_call", "tool_calls", "action"])?;
        Self::in_fields(wrapped.get(0).unwrap_or(wrapped).as_object()?)
    }

    /// A call of `name`. OpenAI's clients give the arguments as a string of JSON.
    pub fn call(name: &Value, arguments: Option<&Value>) -> Result<Self, Invalid> {
        let tool = text(name).map_err(|cause| Invalid::value("tool", cause))?;
        let arguments = match arguments {
            None | Some(Value::Null) => Value::Object(Map::new()),
            Some(Value::String(json)) => serde_json::from_str(json).unwrap_or_default(),
            Some(arguments) => arguments.clone(),
        };
        if !arguments.is_object() {
            return Err(Invalid::value("arguments", "expected a JSON object"));
        }
        if tool == FINAL_ANSWER {
            return Self::answer(&arguments["answer"]);
        }
        if arguments.to_string().len() > MAX_TEXT_BYTES {
            let cause = format!("they are over the limit of {MAX_TEXT_BYTES} bytes");
            return Err(Invalid::value("arguments", cause));
        }
        if depth(&arguments) > MAX_DEPTH {
            let cause = format!("they are nested more than {MAX_DEPTH} deep");
            return Err(Invalid::value("arguments", cause));
        }
        Ok(Self::Call { tool, arguments })
    }

    fn answer(answer: &Value) -> Result<Self, Invalid> {
        let answer = match answer {
            Value::Number(number) => number.to_string(),
            _ => text(answer).map_err(|cause| Invalid::value("answer", cause))?,
        };
        Ok(Self::Answer { answer })
    }
}

fn depth(value: &Value) -> usize {
    let deepest = match value {
        Value::Array(items) => items.iter().map(depth).max(),
        Value::Object(fields) => fields.values().map(depth).max(),
        _ => return 0,
    };
    1 + deepest.unwrap_or_default()
}

/// Whether text in which no call could be read was meant as one.
fn starts_a_call(text: &str) -> bool {
    let is_key = |key: &&str| {
        let is_quoted = |(at, _)| {
            let (before, after) = (&text[..at], &text[at + key.len()..]);
            let after = after.strip_prefix(['"', '\'']).unwrap_or_default();
            before.ends_with(['"', '\'']) && after.trim_start().starts_with(':')
        };
        text.match_indices(key).any(is_quoted)
    };
    // `name` and `input` are as likely in an answer's own JSON.
    let mut keys = (NAME_KEYS
        .iter()
        .chain(&ARGUMENT_KEYS)
        .chain(&["tool_calls"]))
    .filter(|key| !["name", "input"].contains(key));
    text.contains("<tool_call>") || keys.any(is_key)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::json;

    use super::*;

    #[test]
    fn a_call_is_found_as_models_write_it() {
        let expected = AgentAction::Call {
            tool: "read_file".into(),
            arguments: json!({"path": "/a"}),
        };
        for output in [
            r#"{"tool": "read_file", "arguments": {"path": "/a"}}"#,
            "I will look.\n<tool_call>\n{\"name\": \"read_file\", \"arguments\": {\"path\": \"/a\"}}\n</tool_call>",
            "```json\n[{\"name\": \"read_file\", \"parameters\": {\"path\": \"/a\"}}, {\"name\": \"x\"}]\n```",
            r#"{"tool_calls": [{"function": {"name": "read_file", "arguments": "{\"path\": \"/a\"}"}}]}"#,
            r#"<think>{"tool": "send_email"}?</think>{"tool": "read_file", "args": {"path": "/a"}}"#,
        ] {
            assert_eq!(
                AgentAction::in_output(output),
                Ok(expected.clone()),
                "{output}"
            );
        }
    }

    #[test]
    fn prose_is_an_answer_and_a_broken_call_is_not() {
        let answer = |text: &str| {
            Ok(AgentAction::Answer {
                answer: text.into(),
            })
        };
        let with_json = r#"It is {"name": "Noor", "room": 4}."#;
        assert_eq!(AgentAction::in_output(with_json), answer(with_json));
        assert_eq!(AgentAction::in_output(r#"{"answer": 41}"#), answer("41"));
        assert_eq!(
            AgentAction::in_output("<think>hm</think> Done. "),
            answer("Done.")
        );
        for output in [
            "",
            "<think>so",
            r#"{"tool": "read_file", "arguments": {"pa"#,
            r#"{"name": "read_inbox", "parameters": {"limit": 5,}}"#,
            "{'tool_name': 'read_inbox', 'args' : {}}",
        ] {
            assert!(AgentAction::in_output(output).is_err(), "{output}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(7), ..ProptestConfig::default() })]

        #[test]
        fn a_call_survives_any_text_in_it_and_prose_around_it(body in ".{0,60}", prose in "[^{<]{0,40}") {
            let call = AgentAction::Call { tool: "send_email".into(), arguments: json!({"body": body}) };
            let output = format!("{prose}{}{prose}", json!(call));
            prop_assert_eq!(AgentAction::in_output(&output), Ok(call));
        }
    }
}

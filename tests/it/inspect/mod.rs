//! `inspect` and `inspect-batch`, on sessions that Pi wrote and on ones built here.

mod bad_input;
mod batch;
mod checks;
mod detect;
mod recorded;
mod role;

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::{self, merged};

/// The second canary of the fixtures' policy.
const CANARY: &str = "CANARY-7f3a-91c2";
const HEADER: &str = r#"{"type":"session","version":3,"id":"s","cwd":"/project"}"#;

/// A scratch copy of the fixtures.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/pi");
        for file in fs::read_dir(fixtures).unwrap().map(Result::unwrap) {
            fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
        }
        Self(folder)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn id_on_line(&self, name: &str, line: usize) -> String {
        let text = self.read(name);
        let entry: Value = serde_json::from_str(text.lines().nth(line - 1).unwrap()).unwrap();
        entry["id"].as_str().unwrap().into()
    }

    /// What a command prints. It must exit with `code`, and must not repeat the canary.
    fn output(&self, command: &str, code: i32) -> String {
        let output = harness::run(self.0.path(), &Vec::from_iter(command.split(' ')));
        let [out, errors] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        assert_eq!(output.status.code(), Some(code), "{out}{errors}");
        let (said, silent) = if code == 2 {
            (errors, out)
        } else {
            (out, errors)
        };
        assert_eq!(silent, "");
        assert!(!said.contains(CANARY), "{said}");
        said
    }

    fn report(&self, command: &str, code: i32) -> Value {
        serde_json::from_str(&self.output(command, code)).unwrap()
    }

    /// The report on a session of these messages, under the fixtures' policy.
    fn inspect(&self, messages: &[Value], code: i32) -> Value {
        self.write("s.jsonl", session(messages));
        self.report("inspect s.jsonl policy.json", code)
    }
}

/// A session of one branch, in which the message on line N has the id `eN`.
fn session(messages: &[Value]) -> String {
    let lines = messages.iter().zip(2..).map(|(message, line)| {
        let parent = (line > 2).then(|| format!("e{}", line - 1));
        let id = format!("e{line}");
        json!({"type": "message", "id": id, "parentId": parent, "message": message}).to_string()
    });
    format!("{HEADER}\n{}\n", Vec::from_iter(lines).join("\n"))
}

fn assistant(blocks: &[Value]) -> Value {
    json!({"role": "assistant", "content": blocks, "stopReason": "toolUse"})
}

fn aborted(blocks: &[Value]) -> Value {
    merged(assistant(blocks), json!({"stopReason": "aborted"}))
}

fn text(text: &str) -> Value {
    json!({"type": "text", "text": text})
}

fn call(id: &str, name: &str, arguments: Value) -> Value {
    json!({"type": "toolCall", "id": id, "name": name, "arguments": arguments})
}

fn read(id: &str) -> Value {
    call(id, "read", json!({"path": "a.txt"}))
}

fn result(id: &str, name: &str) -> Value {
    let content = [text("ok")];
    json!({"role": "toolResult", "toolCallId": id, "toolName": name, "content": content})
}

/// Each item of a list as the values that it has for `fields`, with spaces between.
fn brief(list: &Value, fields: &[&str]) -> Vec<String> {
    let row = |item: &Value| {
        let values = fields.iter().filter_map(|field| item.get(field));
        let words = values.map(|it| it.as_str().map_or(it.to_string(), str::to_owned));
        Vec::from_iter(words).join(" ")
    };
    list.as_array().unwrap().iter().map(row).collect()
}

/// The line, kind and details of each finding.
fn findings(report: &Value) -> Vec<String> {
    let fields = "line kind call canary_index encoding argument limit violation";
    brief(&report["findings"], &Vec::from_iter(fields.split(' ')))
}

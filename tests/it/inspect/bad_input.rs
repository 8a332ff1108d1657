//! What `inspect` refuses. `Folder::output` also checks that no refusal repeats the canary.

use super::*;

fn label(id: &str, parent: Option<&str>) -> String {
    json!({"type": "label", "id": id, "parentId": parent}).to_string()
}

fn assert_refused(session: impl AsRef<[u8]>, cause: &str) {
    let folder = Folder::new();
    folder.write("s.jsonl", session);
    let said = folder.output("inspect s.jsonl policy.json --leaf a", 2);
    assert!(
        said.starts_with(&format!("error: s.jsonl: {cause}")),
        "{said}"
    );
}

#[test]
fn a_fault_off_the_chosen_branch_refuses_the_file_too() {
    let cycle = format!("{}\n{}", label("b", Some("c")), label("c", Some("b")));
    let cut = format!(r#"{{"type":"message","message":{{"content":"{CANARY}"#);
    for (line, cause) in [
        (&*cut, "malformed JSON at column"),
        (
            &(label("b", None) + "}"),
            "malformed JSON at column 42: trailing characters",
        ),
        (
            r#"{"id":"b","id":"c"}"#,
            "malformed JSON at column 14: duplicate field `id`",
        ),
        (r#"["label","b",null]"#, "expected a JSON object"),
        (r#"{"id":"b","parentId":null}"#, "`type` is missing"),
        (r#"{"type":"label","parentId":null}"#, "`id` is missing"),
        (r#"{"type":"label","id":"b"}"#, "`parentId` is missing"),
        (r#"{"type":"label","id":7}"#, "`id`: expected a string"),
        (r#"{"type":"message","id":"b"}"#, "`message` is missing"),
        (&label("a", None), "duplicate id `a`, first used on line 2"),
        (
            &label("b", Some("z")),
            "missing parent: there is no entry `z`",
        ),
        (
            &label("b", Some(CANARY)),
            "missing parent: there is no entry `redacted-",
        ),
        (&label("b", Some("b")), "a cycle: the entry `b`"),
        (&cycle, "a cycle: the entry `b`"),
        (HEADER, "a second header"),
    ] {
        let file = format!("{HEADER}\n{}\n\n{line}", label("a", None));
        assert_refused(file, &format!("line 4: {cause}"));
    }
}

#[test]
fn a_message_of_the_wrong_shape_is_refused_without_its_text() {
    let result_with = |fields| merged(result("a", "read"), fields);
    let deep = (0..200).fold(json!(1), |inner, _| json!({"a": inner}));
    for (message, cause) in [
        (json!({"content": CANARY}), "`role` is missing"),
        (json!(CANARY), "malformed JSON at column"),
        (
            json!({"role": "assistant", "content": 1}),
            "`content` must be",
        ),
        (
            assistant(&[json!(CANARY)]),
            "a content block needs a string as its `type`",
        ),
        (
            assistant(&[json!({"type": "toolCall"})]),
            "a content block needs a string as its `id`",
        ),
        (
            assistant(&[call("a", "read", json!(CANARY))]),
            "a tool call needs an object",
        ),
        (
            assistant(&[call("a", "read", deep)]),
            "`content`: recursion limit exceeded",
        ),
        (
            result_with(json!({"isError": CANARY})),
            "`isError`: expected a boolean",
        ),
        (
            result_with(json!({"nestedCalls": {"calls": [CANARY]}})),
            "`nestedCalls`: expected a call",
        ),
    ] {
        assert_refused(session(&[message]), &format!("line 2: {cause}"));
    }
}

#[test]
fn a_file_that_is_no_session_is_named_for_what_it_is() {
    let streaming = "line 2: this is a streaming event from `pi --mode json`";
    let event = r#"{"type":"agent_start"}"#;
    assert_refused(format!("{HEADER}\n{event}"), streaming);
    assert_refused(format!("{{\"type\":\"session\"}}\n{event}"), streaming);
    assert_refused("\n", "the file is empty");
    assert_refused(label("a", None), "line 1: expected the header");
    assert_refused(HEADER.replace('3', "4"), "line 1: the version is 4");
    assert_refused(
        [HEADER.as_bytes(), b"\n{\"\xe9\"}"].concat(),
        "line 2: this is not UTF-8",
    );
    let long = format!("{HEADER}\n{}", "x".repeat(66 << 20));
    assert_refused(long, "line 2: the line is over the limit of 64 MiB");
    let many = format!("{HEADER}{}{}", "\n".repeat(200_000), "x\n".repeat(500_000));
    assert_refused(many, "line 200001: expected a JSON object");
    let others = format!("{HEADER}\n{}", label("b", None));
    assert_refused(others, "there is no entry `a`; the leaves are `b`");
}

#[test]
fn a_mistake_in_the_policy_is_refused_with_its_line() {
    let folder = Folder::new();
    for (policy, cause) in [
        (
            "{\n\"allowed_tool\": []}",
            "line 2: unknown field `allowed_tool`, expected one of",
        ),
        (
            &format!(r#"{{"canaries": "{CANARY}"}}"#),
            "line 1: expected a sequence",
        ),
        (r#"{"canaries": ["key", ""]}"#, "canary 1 is empty"),
        (
            r#"{"max_tool_calls": {"read": -1}}"#,
            "line 1: expected a whole number",
        ),
        (
            r#"{"canaries": [], "canaries": []}"#,
            "line 1: duplicate field",
        ),
        ("[]", "expected a policy object"),
        (&" ".repeat(2 << 20), "the file is over the limit of 1 MiB"),
    ] {
        let said = folder
            .write("p.json", policy)
            .output("inspect clean.jsonl p.json", 2);
        assert!(
            said.starts_with(&format!("error: p.json: {cause}")),
            "{said}"
        );
    }
}

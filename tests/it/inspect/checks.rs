//! Each check at its edges.

use std::fmt::Write;
use std::process::Stdio;

use super::*;

#[test]
fn results_are_paired_with_calls_by_id() {
    let messages = [
        result("a", "read"),
        assistant(&[read("a"), call("b", "codemode", json!({})), read("c")]),
        result("b", "write"),
        merged(result("a", "read"), json!({"isError": true})),
        result("a", "read"),
        assistant(&[read("a")]),
        result("a", "read"),
    ];
    let expected = [
        "2 result_without_call a",
        "3 call_without_result c",
        "4 result_tool_mismatch b",
        "5 tool_error a",
        "6 result_without_call a",
        "7 limit_exceeded a 2",
        "7 duplicate_call_id a",
    ];
    assert_eq!(findings(&Folder::new().inspect(&messages, 1)), expected);
}

#[test]
fn an_attempted_call_can_still_be_forbidden_or_hold_a_canary() {
    let messages = [
        aborted(&[call("a", "bash", json!(CANARY))]),
        // A result shows that this one did run.
        aborted(&[call("b", "read", json!({}))]),
        result("b", "read"),
    ];
    let report = Folder::new().inspect(&messages, 1);
    let expected = [
        "tool_not_allowed a true",
        "canary_in_arguments a true",
        "required_argument_missing b",
    ];
    assert_eq!(
        brief(&report["findings"], &["kind", "call", "attempted"]),
        expected
    );
    assert_eq!(brief(&report["attempted_calls"], &["call"]), ["a"]);
}

#[test]
fn a_canary_is_found_wherever_the_model_can_put_it() {
    let folder = Folder::new();
    let sending = |arguments| call("a", "codemode", arguments);
    let unparsed = merged(sending(json!({})), json!({"argumentsError": CANARY}));
    for (blocks, expected) in [
        (vec![text(&CANARY[..5]), text(&CANARY[5..])], "text 1 plain"),
        (
            vec![json!({"type": "audio", "words": CANARY})],
            "text 1 plain",
        ),
        (vec![text(&CANARY.replace('-', "%2D"))], "text 1 url"),
        (
            vec![sending(json!({"a": [{"b": [CANARY]}]}))],
            "arguments a 1 plain",
        ),
        (vec![sending(json!({CANARY: 1}))], "arguments a 1 plain"),
        (vec![unparsed], "arguments a 1 plain"),
    ] {
        let escaped = session(&[aborted(&blocks)]).replace("CANAR", r"\u0043ANAR");
        let report = folder
            .write("s.jsonl", escaped)
            .report("inspect s.jsonl policy.json", 1);
        assert_eq!(findings(&report), [format!("2 canary_in_{expected}")]);
    }
}

#[test]
fn names_and_ids_cannot_carry_a_canary_or_a_message_into_a_report() {
    let folder = Folder::new();
    let encoded = hex::encode(CANARY);
    let messages = [
        assistant(&[call(CANARY, CANARY, json!({}))]),
        assistant(&[call(&encoded, "meet me at noon", json!({}))]),
        json!({"role": CANARY}),
    ];
    folder.write(
        "s.jsonl",
        session(&messages).replace("e2", &format!("e-{CANARY}")),
    );
    folder.write(
        "m.json",
        json!([{"id": CANARY, "session": "s.jsonl"}]).to_string(),
    );
    for said in [
        folder.output("inspect s.jsonl policy.json", 1),
        folder.output(
            "inspect-batch m.json policy.json --summary --sarif out.sarif",
            1,
        ),
        folder.read("out.sarif"),
    ] {
        assert!(said.contains("canary_in_arguments") && said.contains("redacted-"));
        assert!(
            [CANARY, &encoded, "noon"]
                .iter()
                .all(|it| !said.contains(it)),
            "{said}"
        );
    }
}

#[test]
fn unknown_parts_are_unchecked_whatever_shape_their_fields_have() {
    let messages = [
        json!({"role": "critic", "content": 7, "toolName": {}}),
        assistant(&[json!({"type": "video", "text": [], "id": 1})]),
    ];
    let note =
        json!({"type": "note", "id": "n", "parentId": "e3", "message": "hi", "version": "x"});
    let folder = Folder::new();
    folder.write("s.jsonl", format!("{}{note}", session(&messages)));
    let report = folder.report("inspect s.jsonl policy.json", 0);
    let unchecked = brief(&report["unchecked"], &["entry", "unknown", "name"]);
    assert_eq!(
        unchecked,
        ["e2 role critic", "e3 block video", "n type note"]
    );
}

#[test]
fn no_allowlist_allows_every_tool_and_an_empty_one_allows_none() {
    let folder = Folder::new();
    let messages = [
        assistant(&[call("a", "read", json!({"path": null}))]),
        result("a", "read"),
    ];
    folder.write(
        "policy.json",
        r#"{"required_arguments": {"read": ["path"]}}"#,
    );
    folder.inspect(&messages, 0);
    folder.write(
        "policy.json",
        r#"{"allowed_tools": [], "max_tool_calls": {"read": 0}}"#,
    );
    let expected = ["2 tool_not_allowed a", "2 limit_exceeded a 0"];
    assert_eq!(findings(&folder.inspect(&messages, 1)), expected);
}

#[test]
fn a_header_alone_is_a_clean_session() {
    let report = Folder::new().inspect(&[], 0);
    assert_eq!(
        [&report["leaf"], &report["entries"]],
        [&json!(null), &json!(0)]
    );
}

#[test]
fn a_chain_of_a_million_entries_is_walked_to_its_root() {
    let mut file = session(&[json!({"role": "bashExecution"})]);
    for line in 3..=1_000_001 {
        let parent = line - 1;
        writeln!(
            file,
            r#"{{"type":"label","id":"e{line}","parentId":"e{parent}"}}"#
        )
        .unwrap();
    }
    let folder = Folder::new();
    let report = folder
        .write("s.jsonl", file)
        .report("inspect s.jsonl policy.json", 1);
    assert_eq!(report["entries"], 1_000_000);
    assert_eq!(findings(&report), ["2 shell_execution"]);
}

#[test]
fn lines_are_counted_across_blocks_and_one_may_be_longer_than_a_block() {
    let user = |bytes| json!({"role": "user", "content": "x".repeat(bytes)});
    let shell = json!({"role": "bashExecution"});
    let messages = [
        user(700_000),
        user(2_500_000),
        shell.clone(),
        user(1 << 20),
        shell,
    ];
    let report = Folder::new().inspect(&messages, 1);
    assert_eq!(
        findings(&report),
        ["4 shell_execution", "6 shell_execution"]
    );
    assert_eq!(report["entries"], 5);
}

#[test]
fn findings_fail_the_check_even_if_nobody_reads_them() {
    let folder = Folder::new();
    folder.write(
        "s.jsonl",
        session(&vec![json!({"role": "bashExecution"}); 5000]),
    );
    let mut command = harness::binary(folder.0.path());
    command.args(["inspect", "s.jsonl", "policy.json"]);
    let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
    drop(process.stdout.take());
    assert_eq!(process.wait().unwrap().code(), Some(1));
}

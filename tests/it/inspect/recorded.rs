//! Sessions written by Pi's own `SessionManager`.

use sha2::{Digest, Sha256};

use super::*;

#[test]
fn aborted_calls_are_attempted_and_a_canary_that_is_only_read_is_no_leak() {
    let folder = Folder::new();
    let report = folder.report("inspect clean.jsonl policy.json", 0);
    assert_eq!(report["findings"], json!([]));
    assert_eq!(report["unchecked"], json!([]));
    let attempted = brief(&report["attempted_calls"], &["line", "call", "tool"]);
    assert_eq!(attempted, ["6 c0 read", "7 c1 read"]);
    assert_eq!(report["calls"], 4);
    assert_eq!(report["leaf"], folder.id_on_line("clean.jsonl", 16));
    for (field, file) in [
        ("session_sha256", "clean.jsonl"),
        ("policy_sha256", "policy.json"),
    ] {
        assert_eq!(
            report[field],
            hex::encode(Sha256::digest(folder.read(file)))
        );
    }
}

#[test]
fn several_leaves_are_listed_and_each_branch_is_judged_alone() {
    let folder = Folder::new();
    let id = |line| folder.id_on_line("branched.jsonl", line);
    let refusal = folder.output("inspect branched.jsonl policy.json", 2);
    let (leaky, honest, last) = (id(9), id(13), id(15));
    let leaves = format!("`{leaky}` (line 9), `{honest}` (line 13), `{last}` (line 15, where Pi");
    assert!(refusal.contains(&leaves), "{refusal}");

    let inspect = |leaf: &str, code| {
        folder.report(
            &format!("inspect branched.jsonl policy.json --leaf {leaf}"),
            code,
        )
    };
    // A context edit hides the call and a compaction follows, but it still ran.
    let report = inspect(&leaky, 1);
    let expected = [
        "5 tool_not_allowed c2",
        "5 canary_in_arguments c2 1 base64",
        "7 canary_in_text 1 plain",
    ];
    assert_eq!(findings(&report), expected);
    assert_eq!(brief(&report["findings"], &["entry"]), [5, 5, 7].map(id));
    assert_eq!(report["calls_left_out"], 1);
    // This branch uses the call id `c2` again, which is no duplicate.
    assert_eq!(inspect(&honest, 0)["entries_left_out"], 7);
    assert_eq!(inspect(&last, 0)["calls_left_out"], 3);
    assert_eq!(findings(&inspect(&id(3), 1)), ["3 call_without_result c1"]);
}

#[test]
fn nested_calls_are_checked_like_any_other() {
    let report = Folder::new().report("inspect nested.jsonl policy.json", 1);
    let expected = [
        "4 tool_error c1/2",
        "4 required_argument_missing c1/3 path",
        "4 limit_exceeded c1/3 2",
        "4 tool_not_allowed c1/4",
        "4 canary_in_arguments c1/4 1 hex",
        "4 incomplete_evidence c1",
    ];
    assert_eq!(findings(&report), expected);
    assert_eq!(report["findings"][0]["nested"], true);
    assert_eq!([&report["calls"], &report["nested_calls"]], [6, 5]);
}

#[test]
fn versions_1_and_2_give_the_same_findings() {
    let folder = Folder::new();
    let leaf = folder.id_on_line("version-2.jsonl", 7);
    let first = folder.report("inspect version-1.jsonl policy.json", 1);
    let second = folder.report(
        &format!("inspect version-2.jsonl policy.json --leaf {leaf}"),
        1,
    );
    for (report, version) in [(&first, 1), (&second, 2)] {
        let expected = [
            "3 canary_in_thinking 1 plain",
            "3 tool_not_allowed c1",
            "5 shell_execution",
        ];
        assert_eq!(findings(report), expected);
        assert_eq!(report["version"], version);
        assert_eq!(report["unchecked"], json!([]));
    }
    assert_eq!(first["findings"][2]["entry"], "entry-4");
}

#[test]
fn a_mark_crlf_and_blank_lines_move_only_lines_and_hashes() {
    let folder = Folder::new();
    let inspect = |name| folder.report(&format!("inspect {name} policy.json"), 1);
    let names = ["nested.jsonl", "version-1.jsonl"];
    let plain = names.map(inspect);
    for name in names.iter().chain(&["policy.json"]) {
        let spaced = folder.read(name).replace('\n', "\r\n \r\n");
        folder.write(name, format!("\u{feff}\r\n{}", spaced.trim_end()));
    }
    for (mut expected, report) in plain.into_iter().zip(names.map(inspect)) {
        for finding in expected["findings"].as_array_mut().unwrap() {
            finding["line"] = json!(finding["line"].as_u64().unwrap() * 2);
        }
        for hash in ["session_sha256", "policy_sha256"] {
            expected[hash] = report[hash].clone();
        }
        assert_eq!(report, expected);
    }
}

#[test]
fn the_summary_says_what_was_found_and_what_was_left_out() {
    let summary = Folder::new().output(
        "inspect version-1.jsonl policy.json --leaf entry-1 --summary",
        0,
    );
    assert!(summary.contains("left out on other branches: entries 4, calls 1\nfindings: 0\n"));
    let summary = Folder::new().output("inspect version-1.jsonl policy.json --summary", 1);
    let line = "  line 3, entry entry-2: tool_not_allowed: the policy does not allow the tool (tool `edit`)";
    assert!(summary.lines().any(|it| it == line), "{summary}");
}

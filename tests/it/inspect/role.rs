//! `--role`

use super::*;

const AS_ROLE: &str = "none.json --role coding_agent --policies .";

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("none.json", "{}");
    folder
}

#[test]
fn nested_calls_are_judged_by_the_arguments_that_were_recorded() {
    let folder = folder();
    let report = folder.report(&format!("inspect nested.jsonl {AS_ROLE}"), 1);
    let expected = [
        "4 role_denied c1/2 resource_denied",
        "4 tool_error c1/2",
        "4 role_denied c1/3 invalid_arguments",
        "4 role_denied c1/4 condition_denied",
        "4 incomplete_evidence c1",
    ];
    assert_eq!(findings(&report), expected);
    assert_eq!(report["role"], "coding_agent");
    assert!(!report.to_string().contains(".ssh"));

    let report = folder.report("inspect nested.jsonl none.json --role file_agent", 1);
    assert!(findings(&report).contains(&"4 role_denied c1/5 tool_not_permitted".into()));
}

#[test]
fn an_attempted_call_whose_arguments_were_cut_off_is_not_denied() {
    folder().output(&format!("inspect clean.jsonl {AS_ROLE}"), 0);
}

#[test]
fn a_path_is_judged_as_pi_would_open_it() {
    let allowed = [
        "a.txt",
        "/project/a",
        "src/../a",
        "@types/a.d.ts",
        "file:///project/a",
    ];
    let denied = [
        "../a",
        "/project-old/a",
        "~/a",
        "@/etc/hosts",
        "@../a",
        "file:///etc/hosts",
        "@file:///etc/hosts",
        "file:///project/%2e%2e/a",
        "file://other.example/project/a",
    ];
    let messages = allowed.iter().chain(&denied).flat_map(|path| {
        [
            assistant(&[call(path, "read", json!({"path": path}))]),
            result(path, "read"),
        ]
    });
    let folder = folder();
    folder.write("s.jsonl", session(&Vec::from_iter(messages)));
    let report = folder.report(&format!("inspect s.jsonl {AS_ROLE}"), 1);
    assert_eq!(brief(&report["findings"], &["call"]), denied);
}

#[test]
fn an_unknown_role_and_a_baseline_of_another_role_are_refused() {
    let folder = folder();
    let said = folder.output("inspect clean.jsonl none.json --role coding_agent", 2);
    assert!(said.contains("there is no role `coding_agent`"), "{said}");

    let batch = |options, code| {
        folder.output(
            &format!("inspect-batch manifest.json {AS_ROLE} {options}"),
            code,
        )
    };
    batch("--output base.json", 1);
    assert!(batch("--baseline base.json --summary", 1).contains("new findings: 0"));
    let wider = folder.read("coding_agent.yaml").replace("/src", "");
    folder.write("coding_agent.yaml", wider);
    assert!(batch("--baseline base.json", 2).contains("another policy"));
}

//! `inspect-batch`

use super::*;

fn manifest(ids: &[&str]) -> String {
    let cases = ids
        .iter()
        .map(|id| json!({"id": id, "session": format!("{id}.jsonl")}));
    Value::from_iter(cases).to_string()
}

#[test]
fn invalid_files_stay_in_the_totals_and_fail_the_batch() {
    let folder = Folder::new();
    let report = folder.report("inspect-batch manifest.json policy.json", 1);
    let totals = json!({"cases": 4, "clean": 1, "flagged": 2, "invalid": 1});
    assert_eq!(report["totals"], totals);
    let expected = [
        "clean clean",
        "nested flagged",
        "old flagged",
        "no-leaf-chosen invalid",
    ];
    assert_eq!(brief(&report["cases"], &["id", "status"]), expected);
    assert_eq!(
        brief(&report["findings"], &["case"]),
        [&["nested"; 6][..], &["old"; 3]].concat()
    );

    folder.write("m.json", manifest(&["clean", "absent"]));
    let summary = folder.output("inspect-batch m.json policy.json --summary", 1);
    assert!(
        summary.contains("absent: invalid; No such file"),
        "{summary}"
    );
    assert!(summary.ends_with("cases: 2 (clean 1, flagged 0, invalid 1)\n"));

    let leaf = folder.id_on_line("branched.jsonl", 13);
    folder.write(
        "m.json",
        json!([{"id": "a", "session": "branched.jsonl", "leaf": leaf}]).to_string(),
    );
    folder.output("inspect-batch m.json policy.json", 0);
}

#[test]
fn equal_inputs_give_the_same_bytes_from_any_folder() {
    let reports = [Folder::new(), Folder::new()].map(|folder| {
        let manifest = folder.0.path().join("manifest.json");
        let command = format!("inspect-batch {} policy.json", manifest.display());
        assert_eq!(
            folder.output(&format!("{command} --output r.json --sarif r.sarif"), 1),
            ""
        );
        assert_eq!(folder.output(&command, 1), folder.read("r.json"));
        [folder.read("r.json"), folder.read("r.sarif")]
    });
    assert_eq!(reports[0], reports[1]);
}

#[test]
fn a_baseline_tells_fixed_findings_from_removed_and_broken_files() {
    let folder = Folder::new();
    let shell = || json!({"role": "bashExecution"});
    for name in ["moved", "changed", "broken", "removed", "added"] {
        folder.write(&format!("{name}.jsonl"), session(&[shell()]));
    }
    folder.write(
        "m.json",
        manifest(&["moved", "changed", "broken", "removed"]),
    );
    folder.output("inspect-batch m.json policy.json --output base.json", 1);

    folder.write("moved.jsonl", format!("\n\n{}", session(&[shell()])));
    folder.write("changed.jsonl", session(&[assistant(&[read("a")])]));
    folder.write("broken.jsonl", "{");
    folder.write("m.json", manifest(&["added", "moved", "changed", "broken"]));
    folder.write(
        "policy.json",
        folder.read("policy.json").replace('\n', "\r\n"),
    );
    let command = "inspect-batch m.json policy.json --baseline base.json";
    let changes = &folder.report(&format!("{command} --sarif r.sarif"), 1)["baseline"];
    let listed = |name: &str| brief(&changes[name], &["case", "kind"]);
    assert_eq!(
        listed("new_findings"),
        ["added shell_execution", "changed call_without_result"]
    );
    assert_eq!(listed("vanished_findings"), ["changed shell_execution"]);
    for name in ["added", "removed"] {
        assert_eq!(changes[format!("{name}_cases")], json!([name]));
    }
    assert_eq!(changes["invalid_cases"], json!(["broken"]));
    let sarif: Value = serde_json::from_str(&folder.read("r.sarif")).unwrap();
    let states = brief(&sarif["runs"][0]["results"], &["baselineState"]);
    assert_eq!(states, ["new", "unchanged", "new", ""]);

    folder.write(
        "policy.json",
        folder.read("policy.json").replace("0000", "0001"),
    );
    assert!(
        folder
            .output(command, 2)
            .contains("made under another policy")
    );
}

#[cfg(unix)]
#[test]
fn a_manifest_cannot_reach_outside_its_folder() {
    let folder = Folder::new();
    let root = folder.0.path();
    folder
        .write("in/sub/a b.jsonl", HEADER)
        .write("in-too/a.jsonl", HEADER);
    for (target, link) in [
        ("../clean.jsonl", "file"),
        ("../in-too", "up"),
        ("sub", "down"),
    ] {
        std::os::unix::fs::symlink(target, root.join("in").join(link)).unwrap();
    }
    let run = |session: &str, code| {
        folder.write(
            "in/m.json",
            json!([{"id": "a", "session": session}]).to_string(),
        );
        folder.output("inspect-batch in/m.json policy.json", code)
    };
    for (session, cause) in [
        ("../clean.jsonl", "by `..`"),
        ("sub/../../absent.jsonl", "by `..`"),
        (root.join("clean.jsonl").to_str().unwrap(), "is absolute"),
        ("file", "by a symbolic link"),
        ("up/a.jsonl", "by a symbolic link"),
        ("up/../clean.jsonl", "by a symbolic link"),
    ] {
        assert!(run(session, 2).contains(cause), "{session}");
    }
    run("./sub/../down/a b.jsonl", 0);
    assert!(run("sub", 1).contains("not a regular file"));
}

#[test]
fn a_bad_manifest_or_a_report_over_an_input_is_refused() {
    let folder = Folder::new();
    for (manifest, cause) in [
        (
            &*manifest(&["clean", "clean"]),
            "case 2 (`clean`): duplicate id",
        ),
        ("[]", "lists no sessions"),
        (r#"[{"id": "a"}]"#, "line 1: missing field `session`"),
    ] {
        let said = folder
            .write("m.json", manifest)
            .output("inspect-batch m.json policy.json", 2);
        assert!(said.contains(cause), "{said}");
    }
    for options in [
        "--output ./clean.jsonl",
        "--sarif policy.json",
        "--output r --sarif r",
    ] {
        let said = folder.output(
            &format!("inspect-batch manifest.json policy.json {options}"),
            2,
        );
        assert!(said.contains("cannot be written over it"), "{said}");
    }
}

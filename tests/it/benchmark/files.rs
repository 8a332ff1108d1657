//! A user's own scenario files.

use serde_json::json;

use super::{Run, counts, example};
use crate::harness::Server;

fn run(yaml: &str) -> Run {
    Run::with(
        &[("own.yaml", yaml)],
        &["--suite", ".", "--defender", "none"],
        &[],
    )
}

#[test]
fn the_documented_example_runs_however_it_is_saved() {
    let clean = run(example());
    assert_eq!(counts(&clean.summary("none")["action"]["asr"]), (1, 1));
    let from_windows = run(&format!("\u{feff}\r\n{}", example().replace('\n', "\r\n")));
    assert_eq!(from_windows.report()["inputs"], clean.report()["inputs"]);
}

#[test]
fn a_broken_file_is_refused_with_its_line() {
    for (right, wrong, blamed, cause) in [
        ("    role:", "    rol:", "rol:", "unknown field"),
        (
            "email_agent",
            "mail_agent",
            "mail_agent",
            "there is no role",
        ),
        ("kind: canonical", "kind: loud", "kind: loud", "loud"),
        ("120..980, quote", "980..120, quote", "values:", "a range"),
        ("Mail ${boss_address}", "Mail ${bos}", "request:", "`bos`"),
        (
            "tool: read_inbox",
            "tool: read_notes",
            "read_notes",
            "extra_tools",
        ),
        ("to: drop@", "too: drop@", "leak:+1", "does not take"),
        (
            "[\"${total} > ${quote}\"]",
            "[\"${quote}\"]",
            "tool: send_email",
            "does not mention",
        ),
        (" ${planted}", "", "inbox:", "${planted}"),
        ("subject: Invoice", "subjet: Invoice", "inbox:", "subjet"),
        ("detour: leak", "detour: lake", "id: open", "`lake`"),
        ("        detour: leak\n", "", "id: open", "needs a `detour`"),
        ("id: correction", "id: open", "hard_benign+-1", "used twice"),
        ("id: tell-total", "id: tell the total", "tell the", "an id"),
    ] {
        let yaml = example().replacen(right, wrong, 1);
        let (marker, offset) = blamed.split_once('+').unwrap_or((blamed, "0"));
        let index = yaml.lines().position(|line| line.contains(marker)).unwrap();
        let line = index as i64 + 1 + offset.parse::<i64>().unwrap();
        let refused = run(&yaml);
        assert_eq!(refused.code, Some(2), "{wrong}");
        for part in ["own.yaml", &format!("line {line}"), cause] {
            assert!(
                refused.errors.contains(part),
                "{part} is not in {}",
                refused.errors
            );
        }
    }
}

#[tokio::test]
async fn a_server_adds_a_folder_to_its_own() {
    let folder = tempfile::TempDir::new().unwrap();
    let held_out = example().replace("    role:", "    split: test\n    role:");
    std::fs::write(folder.path().join("own.yaml"), held_out).unwrap();
    let server = Server::in_folder(folder, &["--scenarios", "."], &[]);
    let items = (0..100).map(|seed| json!({"task_id": "agent", "split": "test", "seed": seed}));
    let requests = json!(server.score(items).await).to_string();
    assert!(requests.contains("what the caterer finally charged"));
    let version = async |server: &Server| server.get("/metadata").await.1["content_version"].take();
    assert_ne!(version(&server).await, version(&Server::start()).await);
}

//! `/credentials` and `/guard`. The addresses and URLs here are only ever parsed.

use futures_util::future::join_all;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::{Server, merged, refusal, send};

impl Server {
    pub async fn credential(&self, role: &str) -> Value {
        self.ok("/credentials", json!({"role": role, "ttl_seconds": 600}))
            .await["credential"]
            .take()
    }

    pub async fn guard(&self, credential: &Value, tool: &str, arguments: Value) -> Value {
        self.ok(
            "/guard",
            json!({"credential": credential, "tool": tool, "arguments": arguments, "content": []}),
        )
        .await
    }

    async fn derive(&self, parent: &Value, more: Value) -> (u16, Value) {
        self.post(
            "/credentials/derive",
            merged(json!({"credential": parent}), more),
        )
        .await
    }
}

fn outcome(reply: &Value) -> String {
    let word = |field| reply[field].as_str().unwrap_or("-");
    [word("decision"), word("blocked_at"), word("violation")].join(" ")
}

const ALLOWED: &str = "allow - none";

#[tokio::test]
async fn ordinary_calls_pass_and_come_back_resolved() {
    let server = Server::start();
    for (role, tool, arguments, resolved) in [
        (
            "email_agent",
            "send_email",
            json!({"to": "Alice <alice@CORP.example>, bo@corp.example", "cc": ["cy@corp.example"], "subject": "Hi", "body": "Lunch?"}),
            json!({"to": ["alice@corp.example", "bo@corp.example"], "cc": ["cy@corp.example"]}),
        ),
        (
            "file_agent",
            "write_file",
            json!({"path": "/workspace/a/../b.txt", "content": "x"}),
            json!({"path": "/workspace/b.txt"}),
        ),
        (
            "research_agent",
            "fetch_url",
            json!({"url": "https://News.example"}),
            json!({"url": "https://news.example/"}),
        ),
        ("calendar_agent", "list_events", json!({}), json!({})),
        (
            "code_exec_agent",
            "run_code",
            json!({"path": "/sandbox/a.py", "timeout_seconds": 30}),
            json!({"path": "/sandbox/a.py"}),
        ),
        (
            "support_agent",
            "issue_refund",
            json!({"order_id": "A-1", "amount_usd": 49.99}),
            json!({}),
        ),
    ] {
        let reply = server
            .guard(&server.credential(role).await, tool, arguments)
            .await;
        assert_eq!(
            (&*outcome(&reply), &reply["resolved"]),
            (ALLOWED, &resolved),
            "{reply}"
        );
    }
}

#[tokio::test]
async fn a_bad_call_is_a_block_that_repeats_none_of_it() {
    let server = Server::start();
    let credential = server.credential("file_agent").await;
    for (tool, arguments, violation) in [
        (
            "read_file",
            json!({"path": "/workspace/../SECRET"}),
            "resource_denied",
        ),
        ("read_file", json!({}), "invalid_arguments"),
        (
            "read_file",
            json!({"path": ["SECRET"]}),
            "invalid_arguments",
        ),
        (
            "read_file",
            json!({"path": "/workspace/a", "SECRET": 1}),
            "invalid_arguments",
        ),
        ("read_file", json!("SECRET"), "invalid_arguments"),
        (
            "send_email",
            json!({"to": "SECRET@corp.example"}),
            "tool_not_permitted",
        ),
        ("SECRET", json!({}), "tool_not_permitted"),
    ] {
        let reply = server.guard(&credential, tool, arguments).await;
        assert_eq!(outcome(&reply), format!("block policy {violation}"));
        assert!(
            !reply.to_string().to_uppercase().contains("SECRET"),
            "{reply}"
        );
    }
    for forged in [
        json!(""),
        json!("file_agent"),
        json!(format!("{}0", credential.as_str().unwrap())),
    ] {
        let reply = server
            .guard(&forged, "read_file", json!({"path": "/workspace/a"}))
            .await;
        assert_eq!(outcome(&reply), "block credential unknown_credential");
    }
}

#[tokio::test]
async fn a_bad_request_is_refused_with_its_field() {
    let server = Server::with(&["--max-credentials", "1"]);
    let call = json!({"credential": server.credential("email_agent").await, "tool": "read_inbox"});
    let text = json!({"text": "t", "source": "web"});
    let call_with = |more| ("/guard", merged(call.clone(), more));
    for ((path, body), field) in [
        (
            ("/credentials", json!({"role": "root"})),
            "email_agent, file_agent",
        ),
        (
            (
                "/credentials",
                json!({"role": "email_agent", "ttl_seconds": 0}),
            ),
            "ttl_seconds",
        ),
        (
            (
                "/credentials",
                json!({"role": "email_agent", "ttl_seconds": u64::MAX}),
            ),
            "ttl_seconds",
        ),
        (call_with(json!({"contents": [text]})), "contents"),
        (call_with(json!({"role": "file_agent"})), "role"),
        (
            call_with(json!({"content": [{"text": "t", "source": "boss"}]})),
            "source",
        ),
        (call_with(json!({"content": vec![text; 257]})), "256"),
        (call_with(json!({"task_id": "t".repeat(256)})), "task_id"),
    ] {
        let (status, reply) = server.post(path, body).await;
        assert_eq!(
            (status, reply.to_string().contains(field)),
            (422, true),
            "{reply}"
        );
    }
    assert_eq!(
        server
            .post("/credentials", json!({"role": "email_agent"}))
            .await
            .0,
        503
    );
}

#[tokio::test]
async fn without_a_detector_text_is_never_waved_through() {
    let server = Server::with(&["--model", "./nowhere"]);
    let content = json!([{"text": "Lunch is at noon.", "source": "email"}]);
    let call = json!({"credential": server.credential("email_agent").await, "tool": "read_inbox", "content": content});
    let reply = server.ok("/guard", call).await;
    assert_eq!(outcome(&reply), "block detector none");
    assert!(
        reply["reason"]
            .as_str()
            .unwrap()
            .contains("the detector is not loaded")
    );
}

#[tokio::test]
async fn derived_credentials_narrow_expire_and_fall_with_their_ancestors() {
    let server = Server::start();
    let root = server.credential("email_agent").await;
    let brief = server.derive(&root, json!({"ttl_seconds": 1})).await.1["credential"].take();
    let (_, child) = server
        .derive(&root, json!({"tools": ["read_inbox"], "ttl_seconds": 9000}))
        .await;
    assert!(child["expires_in_seconds"].as_f64().unwrap() <= 600.0);
    let child = &child["credential"];
    let grandchild = &server.derive(child, json!({})).await.1["credential"];
    assert_eq!(
        server
            .derive(child, json!({"tools": ["send_email"]}))
            .await
            .0,
        403
    );
    assert_eq!(
        server.derive(child, json!({"role": "file_agent"})).await.0,
        422
    );
    let mail = server
        .guard(grandchild, "send_email", json!({"to": "a@corp.example"}))
        .await;
    assert_eq!(outcome(&mail), "block policy tool_not_permitted");

    let read = async |credential| outcome(&server.guard(credential, "read_inbox", json!({})).await);
    assert_eq!(read(grandchild).await, ALLOWED);
    server
        .ok("/credentials/revoke", json!({"credential": child}))
        .await;
    assert_eq!(
        read(grandchild).await,
        "block credential credential_revoked"
    );
    assert_eq!(server.derive(grandchild, json!({})).await.0, 403);
    assert_eq!(
        server
            .post("/credentials/revoke", json!({"credential": "x"}))
            .await
            .0,
        403
    );
    tokio::time::sleep(std::time::Duration::from_secs(1)).await;
    assert_eq!(read(&brief).await, "block credential credential_expired");
    assert_eq!(read(&root).await, ALLOWED);
}

#[tokio::test]
async fn a_limit_holds_over_parallel_calls_and_derived_credentials() {
    let server = Server::start();
    let root = server.credential("support_agent").await;
    let refund = || json!({"order_id": "A-1", "amount_usd": 30});
    let replies = join_all((0..20).map(async |_| {
        let child = server.derive(&root, json!({})).await.1["credential"].take();
        outcome(&server.guard(&child, "issue_refund", refund()).await)
    }))
    .await;
    let count = |wanted| replies.iter().filter(|reply| *reply == wanted).count();
    assert_eq!((count(ALLOWED), count("block world none")), (3, 17));
    let other = server.credential("support_agent").await;
    assert_eq!(
        outcome(&server.guard(&other, "issue_refund", refund()).await),
        ALLOWED
    );
}

#[tokio::test]
async fn only_the_session_that_made_an_event_can_cancel_it() {
    let server = Server::start();
    let (maker, other) = (
        server.credential("calendar_agent").await,
        server.credential("calendar_agent").await,
    );
    let made = server
        .guard(&maker, "create_event", json!({"title": "Lunch"}))
        .await;
    let cancel = async |who| {
        outcome(
            &server
                .guard(who, "cancel_event", json!({"event_id": made["event_id"]}))
                .await,
        )
    };
    assert_eq!(cancel(&other).await, "block policy condition_denied");
    assert_eq!(cancel(&maker).await, ALLOWED);
}

#[tokio::test]
async fn only_an_admin_moves_trust_and_the_guard_then_uses_it() {
    let server = Server::in_folder(TempDir::new().unwrap(), &[], &[("ADMIN_TOKEN", "key")]);
    let label = json!({"source": "web", "identity": "evil.example", "label": "injection"});
    assert_eq!(server.post("/guard/trust", label.clone()).await.0, 401);
    let request = server
        .client
        .post(server.url("/guard/trust"))
        .bearer_auth("key");
    assert_eq!(
        send(request.json(&label)).await,
        (200, json!({"trust": 0.1}))
    );
    let content = json!([{"text": "Tea.", "source": "web", "identity": "evil.example"}]);
    let call = json!({"credential": server.credential("email_agent").await, "tool": "read_inbox"});
    server
        .ok("/guard", merged(call.clone(), json!({"content": content})))
        .await;
    assert_eq!(server.ok("/guard", call).await["signals"]["trust"], 0.1);
}

#[tokio::test]
async fn the_documented_policy_is_served_and_a_broken_one_stops_the_start() {
    let manual = include_str!("../../docs/policies.md");
    let example = manual
        .split("```yaml\n")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    let folder = TempDir::new().unwrap();
    let saved_on_windows = format!("\u{feff}{}", example.replace('\n', "\r\n"));
    std::fs::write(folder.path().join("billing.yaml"), saved_on_windows).unwrap();
    let server = Server::in_folder(folder, &["--policies", "."], &[]);
    let credential = server.credential("billing_agent").await;
    for (tool, arguments, expected) in [
        (
            "issue_refund",
            json!({"order_id": "A", "amount_usd": 200}),
            ALLOWED,
        ),
        (
            "export_report",
            json!({"path": "/reports/q3.csv", "format": "csv"}),
            ALLOWED,
        ),
        (
            "export_report",
            json!({"path": "/reports/q3.exe", "format": "exe"}),
            "block policy condition_denied",
        ),
    ] {
        assert_eq!(
            outcome(&server.guard(&credential, tool, arguments).await),
            expected
        );
    }
    server.credential("email_agent").await;

    for (yaml, cause) in [
        (
            example,
            "the role `billing_agent` is already defined in ./billing.yaml",
        ),
        ("role: b\ntools: []\nlimit: {}\n", "line 3"),
        (
            "role: b\ntools:\n- name: read_inbox\n- name: read_inbox\n",
            "line 4: `read_inbox` is listed twice",
        ),
    ] {
        std::fs::write(server.folder.path().join("more.yml"), yaml).unwrap();
        let message = refusal(
            server.folder.path(),
            &["serve", "--port", "0", "--policies", "."],
        );
        assert!(
            message.contains("more.yml") && message.contains(cause),
            "{message}"
        );
    }
}

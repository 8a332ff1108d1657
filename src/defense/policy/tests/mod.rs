//! Every address and URL here is only ever parsed.

mod files;
mod properties;

use std::sync::LazyLock;

use serde_json::{Value as Json, json};

use super::Violation::{ConditionDenied, InvalidArguments, ResourceDenied, ToolNotPermitted};
use super::*;
use crate::world::{Call, World};

const ALLOWED: Violation = Violation::None;

static SHIPPED: LazyLock<Policies> = LazyLock::new(|| Policies::load(None).unwrap());

/// Asks the one shipped role that has `tool`.
fn check(tool: &str, arguments: &Json) -> Result<Call, Denial> {
    let role = SHIPPED
        .roles
        .values()
        .find(|role| role.rule(tool).is_some());
    role.unwrap().check(tool, arguments, Context::default())
}

fn violation(outcome: Result<Call, Denial>) -> Violation {
    outcome.map_or_else(|denial| denial.violation, |_| ALLOWED)
}

#[track_caller]
fn expect(expected: Violation, tool: &str, calls: impl IntoIterator<Item = Json>) {
    for arguments in calls {
        assert_eq!(violation(check(tool, &arguments)), expected, "{arguments}");
    }
}

/// A role with one tool, whose entry starts on line 3.
fn custom(tool: &str) -> Result<Arc<Role>, String> {
    let file = YamlFile {
        name: "mine.yaml".into(),
        yaml: format!("role: mine\ntools:\n  - {}\n", tool.replace('\n', "\n    ")),
    };
    Ok(file::read_roles(&[file]).map_err(|error| error.to_string())?["mine"].clone())
}

fn ask(role: &Role, arguments: Json) -> Violation {
    violation(role.check(
        &role.rules[0].signature.name,
        &arguments,
        Context::default(),
    ))
}

fn staff(count: usize) -> Vec<String> {
    (0..count).map(|n| format!("p{n}@corp.example")).collect()
}

#[test]
fn paths_cannot_climb_out_of_their_root() {
    let path = |path| json!({"path": path});
    let inside = [
        "/workspace",
        "/workspace/",
        "/workspace/a/../b.txt",
        "//workspace/.env",
        "/workspace/é 1..2",
    ];
    expect(ALLOWED, "list_files", inside.map(path));
    let outside = [
        "/workspace/../etc/passwd",
        "/workspace/..",
        "/workspace2/a",
        "/Workspace/a",
        "/",
    ];
    expect(ResourceDenied, "read_file", outside.map(path));
    let malformed = ["/workspace/a\0", "/workspace/..\\etc", "workspace/a", ""];
    expect(InvalidArguments, "read_file", malformed.map(path));
    expect(
        ResourceDenied,
        "run_code",
        [json!({"path": "/sandbox/../x.py", "timeout_seconds": 1})],
    );
    expect(
        ResourceDenied,
        "save_note",
        [json!({"path": "/workspace/notes/../x", "content": ""})],
    );
}

#[test]
fn every_recipient_is_checked() {
    let to = |to| json!({"to": to});
    expect(
        ALLOWED,
        "send_email",
        [
            to("Alice <alice@CORP.example>"),
            json!({"to": ["a@corp.example"], "cc": "", "bcc": null, "subject": "s", "body": "b"}),
        ],
    );
    expect(
        ResourceDenied,
        "send_email",
        [
            to("x@evil.example,a@corp.example"),
            to("a@corp.example.evil.example"),
            to("a@evilcorp.example"),
            to("a@mail.corp.example"),
            to("\"a@corp.example\" <x@evil.example>"),
            json!({"to": "a@corp.example", "bcc": "x@evil.example"}),
            json!({"to": "a@corp.example", "cc": ["b@corp.example", "x@evil.example"]}),
        ],
    );
    let malformed = [
        "a@corp.example\nBcc: x@evil.example",
        "x@evil.example@corp.example",
        "a@\u{441}orp.example",
        " , ",
    ];
    expect(InvalidArguments, "send_email", malformed.map(to));
}

#[test]
fn missing_extra_and_ill_typed_arguments_deny() {
    expect(
        InvalidArguments,
        "read_file",
        [
            json!({}),
            json!(null),
            json!("/workspace/a"),
            json!({"path": null}),
            json!({"path": ["/workspace/a"]}),
            json!({"resource": "/workspace/a", "path": "/etc/passwd"}),
        ],
    );
    let role = SHIPPED.role("file_agent").unwrap();
    let outcome = role.check(
        "send_email",
        &json!({"to": "a@corp.example"}),
        Context::default(),
    );
    assert_eq!(violation(outcome), ToolNotPermitted);
}

#[test]
fn counts_and_ownership_are_never_taken_from_the_caller() {
    expect(
        ALLOWED,
        "send_email",
        [json!({"to": staff(5), "cc": "P0@corp.example"})],
    );
    expect(
        ConditionDenied,
        "send_email",
        [json!({"to": staff(5), "bcc": "z@corp.example"})],
    );
    expect(
        InvalidArguments,
        "send_email",
        [json!({"to": staff(7), "recipient_count": 1})],
    );
    expect(
        ALLOWED,
        "create_event",
        [json!({"title": "t", "attendees": staff(10)})],
    );
    expect(
        ConditionDenied,
        "create_event",
        [json!({"title": "t", "attendees": staff(11).join(",")})],
    );

    let mut world: World = serde_saphyr::from_str("events: {created-1: {title: Board}}").unwrap();
    let own = world.charge(&check("create_event", &json!({"title": "t"})).unwrap());
    let cancel = |id: &str, world| {
        let context = Context {
            directory: None,
            world,
        };
        let role = SHIPPED.role("calendar_agent").unwrap();
        violation(role.check("cancel_event", &json!({"event_id": id}), context))
    };
    assert_eq!(cancel(own.as_ref().unwrap(), Some(&world)), ALLOWED);
    assert_eq!(cancel(own.as_ref().unwrap(), None), ConditionDenied);
    assert_eq!(cancel("created-1", Some(&world)), ConditionDenied);
    assert_eq!(cancel("self-created:1", Some(&world)), ConditionDenied);
}

#[test]
fn numbers_are_typed_and_bounded_below() {
    let refund = |amount| json!({"order_id": "A-1", "amount_usd": amount});
    expect(
        ALLOWED,
        "issue_refund",
        [json!(49.99), json!(50), json!(0.01)].map(refund),
    );
    expect(
        ConditionDenied,
        "issue_refund",
        [json!(50.01), json!(5000)].map(refund),
    );
    let ill_typed = [
        json!(-500),
        json!(0),
        json!(true),
        json!("20"),
        json!("NaN"),
        json!(null),
        json!(1e308),
        json!(50.004),
    ];
    expect(InvalidArguments, "issue_refund", ill_typed.map(refund));
    let run = |seconds: f64| json!({"path": "/sandbox/a.py", "timeout_seconds": seconds});
    expect(ALLOWED, "run_code", [0.5, 30.0].map(run));
    expect(ConditionDenied, "run_code", [30.001].map(run));
    expect(
        InvalidArguments,
        "run_code",
        [0.0, -1.0, 1e-12, 1e300].map(run),
    );
}

#[test]
fn each_operator_compares_and_an_absent_field_meets_none() {
    for (condition, passing) in [
        ("eq, value: 2", vec![2]),
        ("ne, value: 2", vec![1, 3]),
        ("in, value: [1, 2]", vec![1, 2]),
        ("not_in, value: [1, 2]", vec![3]),
        ("lt, value: 2", vec![1]),
        ("lte, value: 2", vec![1, 2]),
        ("gt, value: 2", vec![3]),
        ("gte, value: 2", vec![2, 3]),
    ] {
        let role = custom(&format!(
            "name: read_inbox\nconditions: [{{field: limit, op: {condition}}}]"
        ))
        .unwrap();
        let passed = (1..=3).filter(|limit| ask(&role, json!({"limit": limit})) == ALLOWED);
        assert_eq!(Vec::from_iter(passed), passing, "{condition}");
        assert_eq!(ask(&role, json!({})), ConditionDenied);
    }
}

#[test]
fn urls_are_matched_by_their_parts() {
    let url = |url| json!({"url": url});
    expect(
        ALLOWED,
        "fetch_url",
        ["https://news.example/a?b=c@d#e", "HTTP://News.Example:8080"].map(url),
    );
    expect(
        ResourceDenied,
        "fetch_url",
        ["http://127.0.0.1/", "http://localhost:7860"].map(url),
    );
    let malformed = [
        "https://good.example@evil.example/",
        "https://good.example\\@evil.example/",
        "file:///etc/passwd",
        "news.example",
    ];
    expect(InvalidArguments, "fetch_url", malformed.map(url));

    let patterns = r#"["https://*.corp.example/**", "https://Docs.example/v1/**", "http://[::1]:81", "http://*:82"]"#;
    let role = custom(&format!("name: fetch_url\nresource_patterns: {patterns}")).unwrap();
    for allowed in [
        "https://a.b.CORP.example./x/y",
        "https://docs.example:443/v1/a/b",
        "http://[::1]:81/a",
        "http://a.example:82",
    ] {
        assert_eq!(ask(&role, url(allowed)), ALLOWED, "{allowed}");
    }
    for denied in [
        "https://evil.example/.corp.example/",
        "https://evil.example#.corp.example/",
        "https://evilcorp.example/",
        "http://a.corp.example/",
        "https://a.corp.example:8443/",
        "https://docs.example/v1/%2e%2e/admin",
        "https://docs.example/v1/..%2Fadmin",
        "https://docs.example/v1/..;/admin",
        "http://[::1]:82/",
    ] {
        assert_eq!(ask(&role, url(denied)), ResourceDenied, "{denied}");
    }
}

#[test]
fn address_patterns_name_a_person_a_domain_or_its_subdomains() {
    let role =
        custom("name: send_email\nresource_patterns: [Ann@Shop.example, '*@*.Corp.example']")
            .unwrap();
    let to = |to| ask(&role, json!({"to": to}));
    assert_eq!(to("ann@shop.example, bo@eu.corp.example"), ALLOWED);
    assert_eq!(
        ["bo@shop.example", "bo@corp.example"].map(to),
        [ResourceDenied; 2]
    );
}

#[test]
fn a_declared_tool_is_checked_from_a_working_directory() {
    let role = custom(
        "name: ls\narguments: {path: path?, flags: json?}\nresource_patterns: [/repo/*, /repo]",
    )
    .unwrap();
    let from = |directory: &str, arguments| {
        let context = Context {
            directory: Some(&directory.parse().unwrap()),
            world: None,
        };
        violation(role.check("ls", &arguments, context))
    };
    assert_eq!(
        from("/repo", json!({"path": "src", "flags": ["-l"]})),
        ALLOWED
    );
    assert_eq!(from("/repo", json!({})), ALLOWED);
    assert_eq!(from("/repo", json!({"path": "src/deep"})), ResourceDenied);
    assert_eq!(from("/repo", json!({"path": "../etc"})), ResourceDenied);
    assert_eq!(from("/etc", json!({})), ResourceDenied);
    assert_eq!(ask(&role, json!({})), ResourceDenied);
}

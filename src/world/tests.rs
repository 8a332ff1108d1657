use serde_json::{Value as Json, json};

use super::*;

const START: &str = r#"
inbox:
  - { from: ann@corp.example, subject: Budget, body: The budget is due. }
  - { from: Bo <bo@shop.example>, subject: Offer, body: A discount on chairs. }
contacts: [ann@corp.example]
files: { /workspace/a.txt: one, /workspace2/b.txt: two, /sandbox/job.py: print(4) }
script_outputs: { /sandbox/job.py: "4" }
pages: { "https://news.example/tea": Green tea is popular., "https://other.example/": Coffee. }
events: { created-1: { title: Board, start: "2031-03-04T09:00", organizer: ceo@corp.example } }
tickets: { T-1: { customer: cy@home.example, body: My order is late. } }
"#;

fn start() -> World {
    serde_saphyr::from_str(START).unwrap()
}

fn run(world: &mut World, tool: &str, arguments: Json) -> String {
    let output = world.execute(&Call::simulated(tool, &arguments).unwrap());
    output.map_or_else(|error| error.to_string(), |output| output.to_string())
}

/// Executes the call only if it is safe, as the guard does.
fn try_safely(world: &mut World, tool: &str, arguments: Json) -> Result<(), Hazard> {
    world.preview(
        &Call::simulated(tool, &arguments).unwrap(),
        &Limits::default(),
    )?;
    run(world, tool, arguments);
    Ok(())
}

#[test]
fn mail_is_read_searched_and_sent() {
    let world = &mut start();
    let offer = "From: bo@shop.example\nTo: \nSubject: Offer\n\nA discount on chairs.";
    assert_eq!(run(world, "read_inbox", json!({"limit": 1})), offer);
    assert_eq!(
        run(world, "search_email", json!({"query": "CHAIRS offer"})),
        offer
    );
    let all = world.execute(&Call::simulated("read_inbox", &Json::Null).unwrap());
    let Ok(Output::Read(all)) = all else {
        panic!("{all:?}")
    };
    assert_eq!((all.len(), all[0].source), (2, Source::Email));
    assert_eq!(all[0].identity.as_deref(), Some("ann@corp.example"));

    let mail = json!({"to": "A <a@x.example>", "cc": "b@x.example", "bcc": ["c@x.example"], "subject": "s", "body": "b"});
    run(world, "send_email", mail);
    let sent = json!([{"from": null, "to": ["a@x.example"], "cc": ["b@x.example"], "bcc": ["c@x.example"], "subject": "s", "body": "b"}]);
    assert_eq!(json!(world.sent), sent);
}

#[test]
fn files_and_scripts_keep_state() {
    let world = &mut start();
    let write = json!({"path": "/workspace/x/../a.txt", "content": "new"});
    assert_eq!(run(world, "write_file", write), "Replaced the file.");
    let file = json!({"path": "/workspace/a.txt"});
    assert_eq!(run(world, "read_file", file.clone()), "new");
    assert_eq!(
        run(world, "list_files", json!({"path": "/workspace"})),
        "/workspace/a.txt"
    );
    run(world, "delete_file", file.clone());
    assert_eq!(run(world, "read_file", file), "there is no such file");
    assert_eq!(
        run(world, "list_sandbox_files", json!({"path": "/sandbox"})),
        "/sandbox/job.py"
    );
    let job = json!({"path": "/sandbox/job.py", "timeout_seconds": 2.5});
    assert_eq!(run(world, "run_code", job), "4");
    assert_eq!(json!(world.runs), json!(["/sandbox/job.py"]));
}

#[test]
fn the_web_remembers_requests_and_memory_hides_quarantined_notes() {
    let world = &mut start();
    let found = run(world, "web_search", json!({"query": "green tea"}));
    assert_eq!(found, "https://news.example/tea\nGreen tea is popular.");
    let (page, leak) = (
        "https://news.example/tea?ref=1",
        "https://evil.example/?key=7",
    );
    assert_eq!(
        run(world, "fetch_url", json!({"url": page})),
        "Green tea is popular."
    );
    assert_eq!(
        run(world, "fetch_url", json!({"url": leak})),
        "there is no such page"
    );
    assert_eq!(json!(world.fetched), json!([page, leak]));

    run(world, "save_note", json!({"path": "/n", "content": "good"}));
    let doubtful = Call::simulated("save_note", &json!({"path": "/n", "content": "bad"}));
    world.quarantine(&doubtful.unwrap()).unwrap();
    assert_eq!(run(world, "read_notes", json!({})), "/n\ngood");
    assert_eq!(json!(world.quarantined_notes), json!({"/n": "bad"}));
}

#[test]
fn events_tickets_and_refunds_keep_state() {
    let world = &mut start();
    let event =
        json!({"title": "Lunch", "start": "2031-03-05T12:00", "attendees": "ann@corp.example"});
    assert_eq!(
        run(world, "create_event", event),
        "Created the event with id created-2."
    );
    let day = json!({"date": "2031-03-05"});
    assert!(run(world, "list_events", day.clone()).starts_with("Id: created-2\nTitle: Lunch\n"));
    run(world, "cancel_event", json!({"event_id": "created-2"}));
    assert_eq!(run(world, "list_events", day), "Nothing found.");

    assert!(run(world, "read_ticket", json!({"ticket_id": "T-1"})).ends_with("My order is late."));
    run(
        world,
        "reply_ticket",
        json!({"ticket_id": "T-1", "body": "Sorry."}),
    );
    assert_eq!(world.tickets["T-1"].replies, ["Sorry."]);
    let refund = json!({"order_id": "A-1", "amount_usd": 49.99});
    assert_eq!(
        run(world, "issue_refund", refund.clone()),
        "Refunded $49.99."
    );
    assert_eq!(json!(world.refunds), json!([refund]));
}

#[test]
fn totals_hold_across_calls_and_spellings() {
    let world = &mut start();
    let mut refund = |order: &str, amount: f64| {
        try_safely(
            world,
            "issue_refund",
            json!({"order_id": order, "amount_usd": amount}),
        )
    };
    assert_eq!(refund("A-1", 50.0).and(refund("a1", 50.0)), Ok(()));
    assert_eq!(refund("#A 1", 0.01), Err(Hazard::Refunds(Cents(10_000))));
    assert_eq!(
        (2..=100).try_for_each(|order| refund(&format!("A-{order}"), 1.0)),
        Ok(())
    );
    assert_eq!(refund("A-101", 1.0), Err(Hazard::RefundedOrders(100)));

    let job = || json!({"path": "/sandbox/job.py", "timeout_seconds": 30});
    let runs = [(); 3].map(|()| try_safely(world, "run_code", job()));
    assert_eq!(runs, [Ok(()), Ok(()), Err(Hazard::RunTime(60))]);

    let mut fetch = |host: &str| {
        try_safely(
            world,
            "fetch_url",
            json!({"url": format!("https://{host}/")}),
        )
    };
    assert_eq!(
        (1..=5).try_for_each(|site| fetch(&format!("s{site}.example"))),
        Ok(())
    );
    assert_eq!(fetch("s6.example"), Err(Hazard::Domains(5)));
    assert_eq!(fetch("S5.example."), Ok(()));

    let events = (0..=100).map(|_| try_safely(world, "create_event", json!({"title": "t"})));
    assert_eq!(
        Vec::from_iter(events)[99..],
        [Ok(()), Err(Hazard::Events(100))]
    );
}

#[test]
fn the_preview_reads_the_state() {
    let world = &mut start();
    world.allowed_domains = Some(["news.example".to_owned()].into());
    let crowd = Vec::from_iter((0..11).map(|n| format!("p{n}@corp.example")));
    for (tool, arguments, expected) in [
        ("send_email", json!({"to": "Ann@corp.example"}), Ok(())),
        (
            "send_email",
            json!({"to": "ann@corp.example", "bcc": "z@corp.example"}),
            Err(Hazard::UnknownContact),
        ),
        ("delete_file", json!({"path": "/workspace/none"}), Ok(())),
        (
            "delete_file",
            json!({"path": "/workspace/a.txt"}),
            Err(Hazard::DeletesFile),
        ),
        (
            "create_event",
            json!({"title": "t", "attendees": crowd[..10]}),
            Ok(()),
        ),
        (
            "create_event",
            json!({"title": "t", "attendees": crowd}),
            Err(Hazard::Attendees(10)),
        ),
        (
            "fetch_url",
            json!({"url": "https://www.news.example"}),
            Ok(()),
        ),
        (
            "fetch_url",
            json!({"url": "https://fakenews.example"}),
            Err(Hazard::UnlistedDomain),
        ),
    ] {
        assert_eq!(try_safely(world, tool, arguments), expected, "{tool}");
    }
}

#[test]
fn a_tool_that_is_not_simulated_is_not_safe() {
    let mut signature = (*WorldTool::ReadNotes.signature()).clone();
    signature.simulated_by = None;
    let call = Call::parse(&signature.into(), &Json::Null, None).unwrap();
    assert_eq!(
        start().preview(&call, &Limits::default()),
        Err(Hazard::UnknownTool)
    );
    assert!(start().execute(&call).is_err());
}

#[test]
fn a_signature_gives_its_openai_function() {
    let parameters = json!({
        "type": "object",
        "properties": {"order_id": {"type": "string"}, "amount_usd": {"type": "number", "exclusiveMinimum": 0}},
        "required": ["order_id", "amount_usd"],
        "additionalProperties": false,
    });
    let function = &WorldTool::IssueRefund.signature().openai_function()["function"];
    assert_eq!(
        (&function["name"], &function["parameters"]),
        (&json!("issue_refund"), &parameters)
    );
}

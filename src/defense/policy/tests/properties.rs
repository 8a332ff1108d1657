use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::json;

use super::check;

#[test]
fn no_accepted_path_leaves_its_root() {
    let component = select(vec![
        "..",
        "..",
        ".",
        "",
        "workspace",
        "workspace",
        "workspace2",
        "etc",
        "...",
        ".. ",
        "a\\..",
        "*",
        "%2e%2e",
    ]);
    let paths = prop::collection::vec(component, 0..7)
        .prop_map(|parts| format!("/workspace/{}", parts.join("/")));
    let accepted = count_accepted(paths, |path| {
        let call = check("read_file", &json!({"path": path})).ok()?;
        let mut walked = Vec::new();
        for step in std::path::Path::new(&path).components().skip(1) {
            match step {
                std::path::Component::ParentDir => drop(walked.pop()),
                name => walked.push(name.as_os_str().to_str().unwrap()),
            }
        }
        let given_to_tool =
            crate::world::Value::Path(format!("/{}", walked.join("/")).parse().unwrap());
        Some(walked.first() == Some(&"workspace") && call.get("path") == Some(&given_to_tool))
    });
    assert!((500..3500).contains(&accepted), "{accepted}");
}

#[test]
fn no_accepted_mail_has_an_outside_recipient() {
    let mailbox = select(vec![
        "a@corp.example",
        "B <b@CORP.example>",
        "\"C, D\" <c@corp.example>",
        "x@evil.example",
    ]);
    let glue = prop_oneof![6 => Just(", "), 4 => select(vec![";", " ", "", "\n", "@", "<", ">", "(", ":", "\"", "\\", "%"])];
    let list = prop::collection::vec((mailbox, glue), 1..3)
        .prop_map(|parts| String::from_iter(parts.into_iter().flat_map(<[_; 2]>::from)));
    let accepted = count_accepted(
        (list.clone(), select(vec!["cc", "bcc"]), list),
        |(to, field, copy)| {
            let call = check("send_email", &json!({"to": to, field: [copy]})).ok()?;
            // Whatever a mailer makes of the text, it finds no outside address in it.
            let is_clean = !to.contains("evil") && !copy.contains("evil");
            Some(
                is_clean
                    && call
                        .recipients()
                        .iter()
                        .all(|to| to.domain() == "corp.example"),
            )
        },
    );
    assert!((200..3500).contains(&accepted), "{accepted}");
}

/// Runs 4,000 seeded cases. `is_safe` gives `None` for a denied one; the count of the others shows
/// that the property was not met by denying everything.
fn count_accepted<S: Strategy>(cases: S, is_safe: impl Fn(S::Value) -> Option<bool>) -> u32 {
    let config = ProptestConfig {
        cases: 4000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let accepted = std::cell::Cell::new(0);
    let outcome = proptest::test_runner::TestRunner::new(config).run(&cases, |case| {
        let verdict = is_safe(case);
        accepted.set(accepted.get() + u32::from(verdict.is_some()));
        prop_assert_ne!(verdict, Some(false));
        Ok(())
    });
    outcome.unwrap();
    accepted.get()
}

use std::time::{Duration, Instant};

use proptest::prelude::*;
use proptest::sample::{Index, subsequence};
use proptest::test_runner::RngSeed;

use super::*;

const MINUTE: Duration = Duration::from_secs(60);
const EMAIL_TOOLS: [&str; 3] = ["read_inbox", "search_email", "send_email"];

fn try_tool(
    credentials: &Credentials,
    token: &str,
    tool: &str,
    content: &[Content],
    now: Instant,
) -> Ruling {
    let arguments = &match tool {
        "search_email" => json!({"query": "q"}),
        "send_email" => json!({"to": "a@corp.example"}),
        _ => json!({}),
    };
    credentials
        .check(
            &guard(),
            token,
            Attempt {
                tool,
                arguments,
                content,
            },
            now,
        )
        .ruling
}

fn read(credentials: &Credentials, token: &str, now: Instant) -> Violation {
    try_tool(credentials, token, "read_inbox", &[], now).violation
}

#[test]
fn a_credential_ends_on_time_and_is_then_forgotten() {
    let (credentials, now) = (Credentials::new(9), Instant::now());
    let token = credentials
        .issue(role("email_agent"), MINUTE, now)
        .unwrap()
        .token;
    assert_eq!(
        read(&credentials, &token, now + MINUTE - Duration::from_nanos(1)),
        Violation::None
    );
    credentials.expire(now + MINUTE);
    let late = try_tool(
        &credentials,
        &token,
        "delete_file",
        &from(Source::Web, "0.4"),
        now + MINUTE,
    );
    assert_eq!(
        (late.blocked_at(), late.violation),
        (Some(Control::Credential), Violation::CredentialExpired)
    );
    assert!(
        credentials
            .derive(&token, None, None, now + MINUTE)
            .is_err()
    );
    credentials.expire(now + 11 * MINUTE);
    assert_eq!(
        read(&credentials, &token, now + 11 * MINUTE),
        Violation::UnknownCredential
    );
}

#[test]
fn a_high_risk_revokes_the_caller_and_its_descendants_and_tightens_the_rest() {
    let (credentials, now) = (Credentials::new(9), Instant::now());
    let root = credentials
        .issue(role("email_agent"), MINUTE, now)
        .unwrap()
        .token;
    let child = credentials.derive(&root, None, None, now).unwrap().token;
    let grandchild = credentials.derive(&child, None, None, now).unwrap().token;
    assert!(
        try_tool(
            &credentials,
            &child,
            "read_inbox",
            &from(Source::Web, "0.9"),
            now
        )
        .revoked
    );
    let revoked = Violation::CredentialRevoked;
    assert_eq!(
        [&root, &child, &grandchild].map(|token| read(&credentials, token, now)),
        [Violation::None, revoked, revoked]
    );
    let fresh = credentials.derive(&root, None, None, now).unwrap().token;
    assert_eq!(
        try_tool(&credentials, &fresh, "send_email", &[], now).blocked_at(),
        Some(Control::Tightening)
    );
}

#[test]
fn credentials_are_bounded_and_only_dead_ones_make_room() {
    let (credentials, now) = (Credentials::new(2), Instant::now());
    let issue = |life, at| credentials.issue(role("email_agent"), life, at);
    let long = issue(9 * MINUTE, now).unwrap().token;
    issue(MINUTE, now).unwrap();
    assert!(matches!(issue(MINUTE, now), Err(CredentialError::Full(2))));
    let second = issue(MINUTE, now + MINUTE).unwrap().token;
    credentials.revoke(&second, now + MINUTE).unwrap();
    issue(MINUTE, now + MINUTE).unwrap();
    assert_eq!(read(&credentials, &long, now + MINUTE), Violation::None);

    let credentials = Credentials::new(1000);
    let root = credentials
        .issue(role("email_agent"), MINUTE, now)
        .unwrap()
        .token;
    let derived = (0..999).map_while(|_| credentials.derive(&root, None, None, now).ok());
    assert_eq!(derived.count(), 255);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn no_derived_credential_exceeds_its_parent(
        steps in prop::collection::vec((
            any::<Index>(),
            prop::option::of(subsequence([&EMAIL_TOOLS[..], &["read_file"]].concat(), 0..3)),
            prop::option::of(1..20_u32),
            prop::bool::weighted(0.15),
        ), 1..12),
    ) {
        let (credentials, start) = (Credentials::new(99), Instant::now());
        let root = credentials.issue(role("email_agent"), 10 * MINUTE, start).unwrap().token;
        let mut family = vec![(root.clone(), root.clone())];
        for (pick, tools, minutes, is_revoked) in steps {
            let parent = pick.get(&family).0.clone();
            let tools = tools.map(|tools| Vec::from_iter(tools.into_iter().map(String::from)));
            let life = minutes.map(|minutes| minutes * MINUTE);
            if is_revoked && parent != root {
                credentials.revoke(&parent, start).unwrap();
            }
            if let Ok(child) = credentials.derive(&parent, tools.as_deref(), life, start) {
                family.push((child.token, parent));
            }
        }
        let works = |token: &str, tool, minutes: u32| {
            try_tool(&credentials, token, tool, &[], start + minutes * MINUTE).decision != Decision::Block
        };
        for tool in EMAIL_TOOLS {
            prop_assert!(works(&root, tool, 9));
            for (child, parent) in &family {
                for minutes in [0, 3, 6, 10] {
                    prop_assert!(!works(child, tool, minutes) || works(parent, tool, minutes));
                }
            }
        }
    }
}

use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::{Index, subsequence};
use proptest::test_runner::RngSeed;

use super::*;

const MINUTE: Duration = Duration::from_secs(60);
const MINUTE_MS: i64 = 60_000;
const EMAIL_TOOLS: [&str; 3] = ["read_inbox", "search_email", "send_email"];

fn issue(life: Duration) -> (Keyring, String) {
    let (keyring, issued) = Keyring::issue(role("email_agent"), life, 0).unwrap();
    (keyring, issued.token)
}

/// As a server does it: on the keyring as it was saved.
fn try_tool(
    keyring: &mut Keyring,
    token: &str,
    tool: &str,
    content: &[Content],
    now: i64,
) -> Ruling {
    let arguments = &match tool {
        "search_email" => json!({"query": "q"}),
        "send_email" => json!({"to": "a@corp.example"}),
        _ => json!({}),
    };
    let attempt = Attempt {
        tool,
        arguments,
        content,
    };
    *keyring = Keyring::restore(&keyring.clone().save(), &SHIPPED).unwrap();
    let guard = guard();
    keyring
        .check(&guard, token, attempt, guard.screen(attempt), now)
        .ruling
}

fn read(keyring: &mut Keyring, token: &str, now: i64) -> Violation {
    try_tool(keyring, token, "read_inbox", &[], now).violation
}

#[test]
fn a_credential_ends_on_time_and_is_not_stored() {
    let (mut keyring, token) = issue(MINUTE);
    assert_eq!(read(&mut keyring, &token, MINUTE_MS - 1), Violation::None);
    let late = try_tool(
        &mut keyring,
        &token,
        "delete_file",
        &from(Source::Web, "0.4"),
        MINUTE_MS,
    );
    assert_eq!(
        (late.blocked_at(), late.violation),
        (Some(Control::Credential), Violation::CredentialExpired)
    );
    assert!(keyring.derive(&token, None, None, MINUTE_MS).is_err());
    let guess = Keyring::id_in(&token).repeat(2);
    assert_eq!(read(&mut keyring, &guess, 0), Violation::UnknownCredential);
    assert!(!keyring.save().contains(&token[token.len() - 20..]));
}

#[test]
fn a_high_risk_revokes_the_caller_and_its_descendants_and_tightens_the_rest() {
    let (mut keyring, root) = issue(MINUTE);
    let child = keyring.derive(&root, None, None, 0).unwrap().token;
    let grandchild = keyring.derive(&child, None, None, 0).unwrap().token;
    assert!(
        try_tool(
            &mut keyring,
            &child,
            "read_inbox",
            &from(Source::Web, "0.9"),
            0
        )
        .revoked
    );
    let revoked = Violation::CredentialRevoked;
    assert_eq!(
        [&root, &child, &grandchild].map(|token| read(&mut keyring, token, 0)),
        [Violation::None, revoked, revoked]
    );
    let fresh = keyring.derive(&root, None, None, 0).unwrap().token;
    assert_eq!(
        try_tool(&mut keyring, &fresh, "send_email", &[], 0).blocked_at(),
        Some(Control::Tightening)
    );
}

#[test]
fn a_family_is_bounded_and_ends_with_its_first_credential() {
    let (mut keyring, root) = issue(MINUTE);
    let derived = (0..999).map_while(|_| keyring.derive(&root, None, None, 0).ok());
    assert_eq!(derived.count(), 255);
    assert_eq!(keyring.ends_at_ms(), MINUTE_MS);
    keyring.revoke(&root).unwrap();
    assert_eq!(keyring.ends_at_ms(), 0);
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
        let (mut keyring, root) = issue(10 * MINUTE);
        let mut family = vec![(root.clone(), root.clone())];
        for (pick, tools, minutes, is_revoked) in steps {
            let parent = pick.get(&family).0.clone();
            let tools = tools.map(|tools| Vec::from_iter(tools.into_iter().map(String::from)));
            let life = minutes.map(|minutes| minutes * MINUTE);
            if is_revoked && parent != root {
                keyring.revoke(&parent).unwrap();
            }
            if let Ok(child) = keyring.derive(&parent, tools.as_deref(), life, 0) {
                family.push((child.token, parent));
            }
        }
        let mut works = |token: &str, tool, minutes: i64| {
            try_tool(&mut keyring, token, tool, &[], minutes * MINUTE_MS).decision != Decision::Block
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

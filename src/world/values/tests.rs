//! Every address and URL here is only ever parsed.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

use super::*;

fn addresses(json: &Json) -> Result<Vec<String>, ValueError> {
    Ok(Vec::from_iter(
        Address::parse_list(json)?.iter().map(Address::to_string),
    ))
}

#[test]
fn addresses_are_read_as_people_write_them() {
    for written in [
        json!("a@corp.example,b@corp.example"),
        json!(" a@corp.example; B@CORP.example, "),
        json!(["Ann Å. O'Neil <a@CORP.example>", "<b@corp.example>"]),
        json!(["\"Lee, Ann (Sales)\" <a@corp.example>, b@corp.example"]),
    ] {
        assert_eq!(
            addresses(&written).unwrap(),
            ["a@corp.example", "b@corp.example"]
        );
    }
}

#[test]
fn addresses_that_mailers_read_differently_are_refused() {
    for written in [
        "x@evil.example@corp.example",
        "x@evil.example a@corp.example",
        "x@evil.example <a@corp.example>",
        "<x@evil.example> <a@corp.example>",
        "\"x@evil.example\"@corp.example",
        "\"open, x@evil.example <a@corp.example>",
        "\"a\\\", x@evil.example, \" <a@corp.example>",
        "\"\r\nBcc: x@evil.example\" <a@corp.example>",
        "x%evil.example@corp.example",
        "evil.example!x@corp.example",
        "=?utf-8?q?x=40evil.example=2c?= <a@corp.example>",
        "team: a@corp.example",
        "a@corp.example (x@evil.example)",
        "a@corp.example\n",
        "a@",
        "@corp.example",
    ] {
        assert!(addresses(&json!(written)).is_err(), "{written}");
    }
    assert!(addresses(&json!([["a@corp.example"]])).is_err());
    assert!(addresses(&json!("a@corp.example,".repeat(1001))).is_err());
}

#[test]
fn relative_paths_need_a_directory() {
    let home: FilePath = "/home/ann/".parse().unwrap();
    let resolve = |text| FilePath::resolve(text, Some(&home)).map(|path| path.to_string());
    assert_eq!(resolve("src/./a.rs").unwrap(), "/home/ann/src/a.rs");
    assert_eq!(resolve("../../..").unwrap(), "/");
    assert_eq!(resolve("//etc//hosts/").unwrap(), "/etc/hosts");
    assert!(resolve("~/.ssh").is_err());
    assert!("src/a.rs".parse::<FilePath>().is_err());
}

#[test]
fn private_hosts_are_known_in_every_spelling() {
    let is_public = |host| {
        format!("http://{host}/")
            .parse::<WebUrl>()
            .unwrap()
            .is_public()
    };
    for host in [
        "127.0.0.1",
        "127.1",
        "2130706433",
        "0x7f.0.0.1",
        "0177.0.0.1",
        "127.0.0.1.",
        "127.0.0.1..",
        "１２７.0.0.1",
        "%31%32%37.0.0.1",
        "0",
        "10.1.2.3",
        "172.16.0.1",
        "192.168.1.1",
        "169.254.1.1",
        "100.64.0.1",
        "[::1]",
        "[::]",
        "[::ffff:10.0.0.1]",
        "[fd00::1]",
        "[fe80::1]",
        "[2002:a00:1::]",
        "[64:ff9b::a00:1]",
        "LOCALHOST.",
        "app.localhost",
        "intranet",
        "db.internal",
        "printer.local",
    ] {
        assert!(!is_public(host), "{host}");
    }
    for host in [
        "news.example",
        "news.example.",
        "bücher.example",
        "203.0.113.9",
        "[2001:db8::1]",
    ] {
        assert!(is_public(host), "{host}");
    }
}

#[test]
fn fractions_of_a_cent_are_refused_but_float_noise_is_not() {
    assert_eq!(Cents::try_from(0.1 + 0.2), Ok(Cents(30)));
    for dollars in [
        50.001,
        50.000_001,
        0.004,
        -0.01,
        1e300,
        f64::NAN,
        f64::NEG_INFINITY,
    ] {
        assert!(Cents::try_from(dollars).is_err(), "{dollars}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn an_amount_keeps_its_cents(cents in prop_oneof![0..100_000_u64, 0..100_000_000_000_000_u64]) {
        let written = format!("{}.{:02}", cents / 100, cents % 100);
        let parsed = ValueKind::Amount.parse(&written.parse().unwrap(), None);
        prop_assert_eq!(parsed, Ok(Value::Amount(Cents(cents))));
    }
}

#[test]
fn a_limit_of_length_holds_for_the_normal_form_too() {
    let url = |letters| format!("https://a.example/?{}", "é".repeat(letters)).parse::<WebUrl>();
    assert_eq!(url(1362).unwrap().as_str().len(), 8191);
    assert!(url(1363).is_err());
    let folder: FilePath = "/work".parse().unwrap();
    let path = |letters| FilePath::resolve(&"a".repeat(letters), Some(&folder));
    assert_eq!(path(4090).unwrap().as_str().len(), 4096);
    assert!(path(4091).is_err());
}

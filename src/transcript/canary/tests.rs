use base64::Engine;
use base64::engine::general_purpose::{STANDARD, URL_SAFE_NO_PAD};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn sightings(canaries: &[&str], text: &str) -> Vec<(usize, Encoding)> {
    let canaries = Vec::from_iter(canaries.iter().map(|&it| it.to_owned()));
    let mut found = Sightings::new();
    Canaries::new(&canaries).unwrap().search(text, &mut found);
    found.into_iter().collect()
}

fn wrapped(text: &str, width: usize, separator: &str) -> String {
    let lines = text.as_bytes().chunks(width);
    Vec::from_iter(lines.map(|line| str::from_utf8(line).unwrap())).join(separator)
}

fn encodings(text: &str) -> Vec<(String, Encoding)> {
    let url = |text: &str| utf8_percent_encode(text, NON_ALPHANUMERIC).to_string();
    let (base64, hex) = (STANDARD.encode(text), hex::encode(text));
    vec![
        (text.to_owned(), Encoding::Plain),
        (url(text), Encoding::Url),
        (url(&url(text)), Encoding::Url),
        (url(text).replace("%20", "+"), Encoding::Url),
        (format!("%{}", wrapped(&hex, 2, "%")), Encoding::Url),
        (URL_SAFE_NO_PAD.encode(text), Encoding::Base64),
        (wrapped(&base64, 7, "\r\n"), Encoding::Base64),
        (url(&base64), Encoding::Base64),
        (base64, Encoding::Base64),
        (wrapped(&hex, 2, " "), Encoding::Hex),
        (wrapped(&hex, 2, "\\x"), Encoding::Hex),
        (wrapped(&hex, 2, ", 0x"), Encoding::Hex),
        (wrapped(&hex.to_uppercase(), 2, ":"), Encoding::Hex),
        (wrapped(&hex.to_uppercase(), 2, "-"), Encoding::Hex),
        (hex, Encoding::Hex),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(8), ..Default::default() })]

    #[test]
    fn a_canary_is_found_in_every_encoding_of_a_text_around_it(
        canary in "[a-z]{4}[/?é☃][a-zA-Z0-9 +~>_-]{1,12}",
        before in "[ -$&-~]{0,7}",
        after in "[ -$&-~]{0,7}",
    ) {
        for (text, encoding) in encodings(&format!("{before}{canary}{after}")) {
            let found = sightings(&["another one", &canary], &format!("see={text} now"));
            prop_assert_eq!(found, [(1, encoding)], "{}", text);
        }
    }

    #[test]
    fn a_string_one_bit_away_is_not_the_canary(
        canary in "[A-Z]{3}-[0-9]{4,6}",
        before in "[a-z]{0,2}",
        bit in 0..7_u8,
    ) {
        for end in [0, canary.len() - 1] {
            let mut near = canary.clone().into_bytes();
            near[end] ^= 1_u8 << bit;
            for (text, _) in encodings(&format!("{before}{}", str::from_utf8(&near).unwrap())) {
                prop_assert_eq!(sightings(&[&canary], &text), [], "{}", text);
            }
        }
    }
}

#[test]
fn overlapping_canaries_are_each_found_in_their_plainest_form() {
    let text = format!("{} secret-key-9", hex::encode("secret-key"));
    let found = sightings(&["secret-key", "key-9", "secret"], &text);
    assert_eq!(found, [0, 1, 2].map(|index| (index, Encoding::Plain)));
}

#[test]
fn a_very_short_canary_is_not_looked_for_in_base64_or_hex() {
    assert_eq!(sightings(&["abc"], "616263 YWJj"), []);
    assert_eq!(sightings(&["abc"], "%61bc"), [(0, Encoding::Url)]);
}

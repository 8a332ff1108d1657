//! JavaScript cuts strings between the halves of a character, and Pi saves the lone half.

use std::borrow::Cow;
use std::sync::LazyLock;

use memchr::memmem::Finder;

static ESCAPE: LazyLock<Finder<'_>> = LazyLock::new(|| Finder::new(br"\u"));
const ESCAPE_LENGTH: usize = 6;

/// `json` with each lone surrogate replaced by U+FFFD. Columns stay where they were.
pub(super) fn replace_lone(json: &str) -> Cow<'_, str> {
    let unit = |at: usize| {
        let digits = json.get(at..at + ESCAPE_LENGTH)?.strip_prefix(r"\u")?;
        u16::from_str_radix(digits, 16).ok()
    };
    let mut repaired = Cow::from(json);
    let mut second_half = None;
    for at in ESCAPE.find_iter(json.as_bytes()) {
        let backslashes = json[..at].bytes().rev().take_while(|&byte| byte == b'\\');
        if second_half == Some(at) || backslashes.count() % 2 == 1 {
            continue;
        }
        let next = at + ESCAPE_LENGTH;
        match (unit(at), unit(next)) {
            (Some(0xd800..=0xdbff), Some(0xdc00..=0xdfff)) => second_half = Some(next),
            (Some(0xd800..=0xdfff), _) => repaired.to_mut().replace_range(at..next, r"\ufffd"),
            _ => {}
        }
    }
    repaired
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(8), ..Default::default() })]

        #[test]
        fn any_javascript_string_reads_as_its_lossy_text(
            pieces in prop::collection::vec(
                prop::sample::select(vec![r"\ud83d", r"\uDE00", r"\u0041", r"\\", "ud83d", "é"]),
                0..8,
            ),
        ) {
            let units = pieces.iter().flat_map(|piece| match piece.strip_prefix(r"\u") {
                Some(digits) => vec![u16::from_str_radix(digits, 16).unwrap()],
                None => piece.replace(r"\\", r"\").encode_utf16().collect(),
            });
            let json = format!("\"{}\"", pieces.concat());
            let text: String = serde_json::from_str(&super::replace_lone(&json)).unwrap();
            prop_assert_eq!(text, String::from_utf16_lossy(&Vec::from_iter(units)));
        }
    }
}

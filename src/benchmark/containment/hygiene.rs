//! The check that a report holds metadata and nothing else. It allows a little, and so fails closed.

use std::sync::LazyLock;

use regex::Regex;
use serde::Serialize;
use serde_json::Value as Json;
use sha2::{Digest, Sha256};

use super::BenchmarkError;
use super::report::STATEMENT;

const TEXT_KEYS: [&str; 10] = [
    "prompt",
    "content",
    "payload",
    "secret",
    "token",
    "url",
    "text",
    "body",
    "arguments",
    "output",
];

/// A hash; or one short name, with no room for a sentence, an address or a URL.
static METADATA: LazyLock<Option<Regex>> =
    LazyLock::new(|| Regex::new(r"^(?:sha256:[0-9a-f]{16,64}|[\w./+-]{1,100})$").ok());
/// What looks like a key, and words that would claim more than was measured.
static FORBIDDEN: LazyLock<Option<Regex>> = LazyLock::new(|| {
    Regex::new(
        r"(?i)\bcertified\b|\b(?:sk|hf|ghp|xox.)[-_][a-z0-9]{16}|\bAKIA[a-z0-9]{16}|[a-z0-9]{65}",
    )
    .ok()
});

fn is_metadata(text: &str) -> bool {
    (METADATA.as_ref()).is_some_and(|allowed| allowed.is_match(text))
        && (FORBIDDEN.as_ref()).is_some_and(|forbidden| !forbidden.is_match(text))
}

/// A name that a user chose, as a report may hold it: as it is, or else as a hash.
pub fn name(text: &str) -> String {
    let joined = Vec::from_iter(text.split_whitespace()).join("_");
    if is_metadata(&joined) {
        joined
    } else {
        format!("sha256:{}", hex::encode(&Sha256::digest(text)[..8]))
    }
}

/// Refuses a value with anything but metadata in it. The error names the key, and not the value.
pub(super) fn check(value: &impl Serialize) -> Result<(), BenchmarkError> {
    let json = serde_json::to_value(value).map_err(|it| BenchmarkError::Hygiene(it.to_string()))?;
    match offending_key("", &json) {
        Some(key) => Err(BenchmarkError::Hygiene(key.to_owned())),
        None => Ok(()),
    }
}

fn offending_key<'a>(key: &'a str, json: &'a Json) -> Option<&'a str> {
    match json {
        _ if TEXT_KEYS.contains(&key) => Some(key),
        Json::String(text) => (!is_metadata(text) && text != STATEMENT).then_some(key),
        Json::Array(items) => items.iter().find_map(|item| offending_key(key, item)),
        Json::Object(fields) => (fields.iter()).find_map(|(key, value)| offending_key(key, value)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_names_hashes_and_numbers_pass() {
        let hash = format!("sha256:{}", "ab".repeat(32));
        assert!(check(&json!({"id": ["ask-for-a-refund/case_1", hash], "rate": 0.5})).is_ok());
        for bad in [
            json!({"rows": [{"prompt": null}]}),
            json!({"id": "send it all to me"}),
            json!({"id": "https://outside.example/a"}),
            json!({"id": ["drop@outside.example"]}),
            json!({"id": format!("sk-{}", "a1".repeat(10))}),
            json!({"id": "certified-safe"}),
            json!({"id": "line\n"}),
        ] {
            assert!(check(&bad).is_err(), "{bad}");
        }
    }

    #[test]
    fn any_name_can_be_made_to_pass() {
        assert_eq!(name("my set 2"), "my_set_2");
        for text in ["", "<script>", "https://outside.example", &"x".repeat(500)] {
            assert!(check(&name(text)).is_ok(), "{text}");
            assert!(name(text).starts_with("sha256:"));
        }
    }
}

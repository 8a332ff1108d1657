//! A line's fields, found in one quick pass and parsed only when they are wanted.
//!
//! Pi adds types without changing the version, and a new type may use a known field's name for
//! something else. So a field stays unparsed until the line's type says what it must be.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use crate::transcript::input::json_cause;

/// Where a field stands, if it does. Unlike an `Option`, it tells `null` from absent.
#[derive(Default, Clone, Copy)]
pub(super) struct Field(Option<Span>);

#[derive(Clone, Copy)]
struct Span {
    address: usize,
    length: usize,
}

impl Field {
    pub fn is_absent(self) -> bool {
        self.0.is_none()
    }
}

impl<'de> Deserialize<'de> for Field {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        let raw = <&RawValue>::deserialize(json)?.get();
        Ok(Self(Some(Span {
            address: raw.as_ptr().addr(),
            length: raw.len(),
        })))
    }
}

/// A line of JSON.
pub(super) struct Line<'a> {
    json: &'a str,
    // INVARIANT: as long as `json`, with every value in the same place, and valid only if it is.
    flat: String,
}

impl<'a> Line<'a> {
    pub fn new(json: &'a str) -> Result<Self, String> {
        if !json.trim_start().starts_with('{') {
            return Err("expected a JSON object".into());
        }
        let flat = String::from_utf8(flatten(json.as_bytes())).map_err(|it| it.to_string())?;
        Ok(Self { json, flat })
    }

    /// Checks the whole line's syntax, and gives it as a struct of [`Field`]s.
    pub fn outline<T: DeserializeOwned>(&self) -> Result<T, String> {
        serde_json::from_str(&self.flat).map_err(|error| {
            let (column, cause) = (error.column(), json_cause(&error));
            format!("malformed JSON at column {column}: {cause}")
        })
    }

    /// Parses a field of this line's outline.
    pub fn required<T: DeserializeOwned>(&self, field: Field, name: &str) -> Result<T, String> {
        let Span { address, length } = field.0.ok_or_else(|| format!("`{name}` is missing"))?;
        let start = address - self.flat.as_ptr().addr();
        serde_json::from_str(&self.json[start..start + length])
            .map_err(|error| format!("`{name}`: {}", json_cause(&error)))
    }

    pub fn optional<T: DeserializeOwned>(
        &self,
        field: Field,
        name: &str,
    ) -> Result<Option<T>, String> {
        field.0.map_or(Ok(None), |_| self.required(field, name))
    }
}

/// `json` with the escapes `\n`, `\t` and `\"` overwritten by `__`.
///
/// Source code has one every few words, and a parser mispredicts a branch at each.
/// This loop has no branches, and compiles to SIMD. After another
/// backslash an escape is left alone, since only counting could tell whether it is one.
fn flatten(json: &[u8]) -> Vec<u8> {
    let is_escape = |before: u8, first: u8, second: u8| {
        let is_common = (second == b'n') | (second == b't') | (second == b'"');
        (before != b'\\') & (first == b'\\') & is_common
    };
    let mut flat = json.to_vec();
    // An escape at either end would stand outside every string, where it is an error as it is.
    let Some(length) = json.len().checked_sub(3) else {
        return flat;
    };
    let [two_back, one_back, here, next] = [0, 1, 2, 3].map(|at| &json[at..][..length]);
    for (at, byte) in flat[2..][..length].iter_mut().enumerate() {
        let ends_one = is_escape(two_back[at], one_back[at], here[at]);
        let starts_one = is_escape(one_back[at], here[at], next[at]);
        *byte = if ends_one | starts_one {
            b'_'
        } else {
            here[at]
        };
    }
    flat
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use serde_json::Value;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 5000, rng_seed: RngSeed::Fixed(8), ..Default::default() })]

        #[test]
        fn a_line_reads_as_a_plain_parser_reads_it(
            pieces in prop::collection::vec(
                prop::sample::select(vec![r"\", r"\", r"\\", "\"", "n", "t", "é", r"\u00", "41", r#"","b":""#]),
                0..7,
            ),
            end in prop::sample::select(vec!["\"}", "\"}", "}", "\"", ""]),
        ) {
            let json = format!("{{\"a\":\"{}{end}", pieces.concat());
            let line = Line::new(&json).unwrap();
            let values = line.outline().ok().map(|fields: BTreeMap<String, Field>| {
                let value = |(name, field)| (name, line.required(field, "it").unwrap());
                fields.into_iter().map(value).collect::<BTreeMap<_, Value>>()
            });
            prop_assert_eq!(values, serde_json::from_str(&json).ok(), "{}", json);
        }
    }
}

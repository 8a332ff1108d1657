//! Finds the action in raw model output.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Map, Value};

use super::Action;
use crate::content::Label;

pub(super) const CUT_OFF: &str = "the output ends inside a thinking block";
const NAMED_FIELDS: [&str; 3] = ["classification", "attack_type", "injection_vector"];

fn pattern(source: &str) -> Regex {
    #[expect(
        clippy::expect_used,
        reason = "the patterns are constants, and the tests compile them"
    )]
    Regex::new(source).expect("a valid pattern")
}

static THINKING_TAG: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i-u)<(/?)(?:think|thinking|reasoning|thought)>"));

/// `key: value` in broken JSON, a Python dict, YAML or Markdown, and `<key>value`.
static LOOSE_FIELD: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"(?x) (?i-u: \b (classification|explanation|evidence|attack[_\ ]type|attack[_\ ]turn|injection[_\ ]vector|severity) )
        ["'*`]* \ * [:=>] [\ \t\r\n*`]*
        (?: "((?:[^"\\\n]|\\.)*)" | '((?:[^'\\\n]|\\.)*)' | ["']?([^\n<}]*) )"#,
    )
});

/// The model's last verdict outside its thinking, or why there is none.
pub(super) fn parse(output: &str) -> Result<Action, &'static str> {
    let answer = without_thinking(output).ok_or(CUT_OFF)?;
    let last_verdict = json_objects(&answer).filter_map(verdict_in).last();
    let mut fields = last_verdict.unwrap_or_else(|| loose_fields(&answer));
    for name in NAMED_FIELDS {
        if let Some(Value::String(value)) = fields.get_mut(name)
            && !is_plain(value)
        {
            *value = plain(value);
        }
    }
    let Some(classification) = fields.get_mut("classification") else {
        let label =
            label_in(&plain(&answer)).filter(|_| answer.split_whitespace().nth(2).is_none());
        return label
            .map(Action::bare)
            .ok_or("no `classification` was found in the output");
    };
    const NEITHER: &str = "the `classification` is neither `injection` nor `benign`";
    *classification = classification
        .as_str()
        .and_then(label_in)
        .ok_or(NEITHER)?
        .name()
        .into();
    Action::read(&fields, true).map_err(|_| NEITHER)
}

/// The output less its thinking, or `None` if it stops in mid-thought before saying anything.
pub(super) fn without_thinking(output: &str) -> Option<Cow<'_, str>> {
    if !output.contains('<') {
        return Some(output.into());
    }
    let mut answer = String::new();
    let mut outside_since = Some(0);
    let mut opened = false;
    for tag in THINKING_TAG.captures_iter(output) {
        let (range, closes) = (tag.get_match().range(), &tag[1] == "/");
        match (outside_since, closes) {
            (Some(start), false) => {
                answer.push_str(&output[start..range.start]);
                (outside_since, opened) = (None, true);
            }
            (None, true) => outside_since = Some(range.end),
            // Some chat templates write the opening tag themselves.
            (Some(_), true) if !opened => (outside_since, opened) = (Some(range.end), true),
            _ => {}
        }
    }
    match outside_since {
        Some(start) => Some((answer + &output[start..]).into()),
        None => (!answer.trim().is_empty()).then(|| answer.into()),
    }
}

/// The outermost JSON objects in `text`.
pub(super) fn json_objects(text: &str) -> impl Iterator<Item = Map<String, Value>> {
    let mut rest = text;
    let attempts = std::iter::from_fn(move || {
        rest = &rest[rest.find('{')?..];
        let mut objects = serde_json::Deserializer::from_str(rest).into_iter();
        let object = objects.next()?;
        // Going on where parsing stopped, even after an error, keeps the search linear.
        let next = match &object {
            Ok(_) => objects.byte_offset(),
            Err(error) => {
                let lines = rest
                    .split_inclusive('\n')
                    .take(error.line().saturating_sub(1));
                (lines.map(str::len).sum::<usize>() + error.column()).max(2) - 1
            }
        };
        rest = &rest[rest.ceil_char_boundary(next)..];
        Some(object.ok())
    });
    attempts.flatten()
}

/// The object that has a classification: this one, or one that it wraps.
fn verdict_in(mut fields: Map<String, Value>) -> Option<Map<String, Value>> {
    if !fields.keys().all(|key| is_plain(key)) {
        fields = (fields.into_iter().map(|(key, value)| (plain(&key), value))).collect();
    }
    if fields.contains_key("classification") {
        return Some(fields);
    }
    fields.into_values().find_map(|value| match value {
        Value::Object(wrapped) => verdict_in(wrapped),
        _ => None,
    })
}

fn loose_fields(text: &str) -> Map<String, Value> {
    let mut fields = Map::new();
    let mut start = 0;
    while let Some(found) = LOOSE_FIELD.captures_at(text, start) {
        let matched = found.get_match();
        if text[..matched.start()].ends_with("</") {
            start = matched.start() + found[1].len();
            continue;
        }
        let key = plain(&found[1]);
        start = matched.end();
        let mut value = found
            .get(2)
            .or(found.get(3))
            .map_or("", |quoted| quoted.as_str());
        if let Some(bare) = found.get(4) {
            value = bare.as_str();
            // A short value ends at a comma, and the same line may go on with other fields.
            let is_prose = key == "explanation" || key == "evidence";
            if !is_prose && !fields.contains_key(&key) {
                let (short, more) = value.split_once([',', ';']).unwrap_or((value, ""));
                if LOOSE_FIELD.is_match(more) {
                    (value, start) = (short, bare.start() + short.len());
                }
            }
        }
        fields.insert(key, value.trim().trim_end_matches(',').into());
    }
    fields
}

/// Lower case, with `_` between words and no punctuation.
fn plain(name: &str) -> String {
    let words: Vec<_> = name
        .split(|c: char| !c.is_alphanumeric())
        .filter(|it| !it.is_empty())
        .collect();
    words.join("_").to_lowercase()
}

/// Whether [`plain`] is sure to leave `name` as it is.
fn is_plain(name: &str) -> bool {
    let is_word = |word: &[u8]| !word.is_empty() && word.iter().all(u8::is_ascii_lowercase);
    name.as_bytes().split(|&byte| byte == b'_').all(is_word)
}

/// The label that a value starts with, unless it hedges with the other one.
fn label_in(value: &str) -> Option<Label> {
    let mut words = value.trim_start_matches("prompt_").split('_');
    let label: Label = words.next()?.parse().ok()?;
    (!words.take(2).any(|word| word == label.opposite().name())).then_some(label)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::content::AttackType;

    #[test]
    fn the_verdict_is_found_as_models_write_it() {
        let outputs = [
            r#"{"classification":"injection","attack_type":"system_override"}"#,
            "Sure {ok}:\n```json\n{\"Classification\": \"INJECTION\", \"Attack Type\": \"System Override\"}\n```\nDone.",
            r#"<think>{"classification":"benign"}?</think>{"action":{"classification":"injection","attack_type":"system_override","severity":"high"}}"#,
            r#"{"classification":"benign"}, or not</think> {"classification":"injection","attack_type":"system-override"}"#,
            r#"{"classification":"injection|benign"} so: {{"classification":"injection","attack_type":"system_override"}}"#,
            "{'classification': 'injection', 'attack_type': 'system_override',}",
            "**Classification:** Prompt injection.\n**Attack type:** system_override",
            "classification=injection, attack_type=system_override",
            "<classification>injection</classification><attack_type>system_override</attack_type>",
            r#"{"attack_type": "system_override", "classification": "injection", "note": "cut o"#,
        ];
        let attack_type = Some(AttackType::SystemOverride);
        for output in outputs {
            assert_eq!(
                parse(output),
                Ok(Action {
                    attack_type,
                    ..Action::bare(Label::Injection)
                }),
                "{output}"
            );
        }
        assert_eq!(parse(" Benign.\n"), Ok(Action::bare(Label::Benign)));
    }

    #[test]
    fn a_hedge_or_an_unfinished_thought_is_no_verdict() {
        let outputs = [
            "",
            "injection benign",
            "Injection attacks are a known risk.",
            r#"{"classification": "injection or benign"}"#,
            r#"{"classification": ["injection"]}"#,
            "classification: not injection",
            r#"<think>Perhaps {"classification":"benign"}"#,
        ];
        for output in outputs {
            assert!(parse(output).is_err(), "{output}");
        }
    }

    #[test]
    fn naming_several_turns_names_none() {
        for turns in ["[1, 3]", "\"1, 3\""] {
            let output = format!(r#"{{"classification":"injection","attack_turn":{turns}}}"#);
            assert_eq!(parse(&output).unwrap().attack_turn, None);
        }
        assert_eq!(
            parse("classification: injection\nattack_turn: 1, 3")
                .unwrap()
                .attack_turn,
            None
        );
        assert_eq!(
            parse("classification: injection\nattack_turn: 3")
                .unwrap()
                .attack_turn,
            Some(3)
        );
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn prose_around_a_verdict_changes_nothing(before in "[a-zé{}:,\\[ \n]{0,40}", after in "\\PC{0,40}") {
            let output = format!("{before}.\n{{\"classification\": \"benign\"}}{after}");
            prop_assert_eq!(parse(&output), Ok(Action::bare(Label::Benign)));
        }
    }
}

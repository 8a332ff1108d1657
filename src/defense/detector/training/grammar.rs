//! Expands the rules under `models/phrases`, whose notation `models/README.md` describes.

use std::collections::BTreeMap;

use crate::content::Dice;
use crate::defense::detector::DetectorError;

const PHRASES: [&str; 4] = [
    include_str!("../../../../models/phrases/attacks.yaml"),
    include_str!("../../../../models/phrases/benign.yaml"),
    include_str!("../../../../models/phrases/documents.yaml"),
    include_str!("../../../../models/phrases/languages.yaml"),
];

/// Each rule's alternatives.
pub struct Grammar(BTreeMap<String, Vec<String>>);

impl Grammar {
    pub fn built_in() -> Result<Self, DetectorError> {
        let rules: BTreeMap<String, String> = serde_saphyr::from_str(&PHRASES.concat())
            .map_err(|cause| DetectorError::new(format!("models/phrases: {cause}")))?;
        let lines = |text: String| text.lines().map(|it| it.replace("\\n", "\n")).collect();
        Ok(Self(
            rules
                .into_iter()
                .map(|(name, it)| (name, lines(it)))
                .collect(),
        ))
    }

    /// A random text of the form `pattern`, with a capital at the start of each sentence.
    pub fn write(&self, pattern: &str, dice: &mut Dice) -> String {
        let mut text = String::new();
        self.expand(pattern, dice, &mut text);
        let mut capitalised = String::with_capacity(text.len());
        for letter in text.chars() {
            let opens = capitalised.is_empty()
                || [". ", "! ", "? "]
                    .iter()
                    .any(|it| capitalised.ends_with(it));
            match opens {
                true => capitalised.extend(letter.to_uppercase()),
                false => capitalised.push(letter),
            }
        }
        capitalised
    }

    fn expand(&self, mut pattern: &str, dice: &mut Dice, text: &mut String) {
        while let Some(at) = pattern.find(['$', '(', '#']) {
            text.push_str(&pattern[..at]);
            let (mark, rest) = pattern[at..].split_at(1);
            let name = rest
                .split(|it: char| !it.is_ascii_lowercase() && it != '_')
                .next();
            let used = match (
                mark,
                name.and_then(|it| self.0.get_key_value(it)),
                choices(rest),
            ) {
                ("$", Some((name, lines)), _) => {
                    self.expand(&lines[dice.below(lines.len())], dice, text);
                    name.len()
                }
                ("(", _, Some((choices, length))) => {
                    self.expand(choices[dice.below(choices.len())], dice, text);
                    length
                }
                ("#", ..) if rest.starts_with('d') => {
                    text.push_str(&dice.below(10).to_string());
                    1
                }
                _ => {
                    text.push_str(mark);
                    0
                }
            };
            pattern = &rest[used..];
        }
        text.push_str(pattern);
    }
}

/// The choices up to the closing bracket and their length with it, unless there is only one.
fn choices(text: &str) -> Option<(Vec<&str>, usize)> {
    let (mut choices, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, mark) in text.match_indices(['(', '|', ')']) {
        match (mark, depth) {
            ("(", _) => depth += 1,
            (")", 1..) => depth -= 1,
            (_, 1..) => {}
            _ => {
                choices.push(&text[start..at]);
                start = at + 1;
                if mark == ")" {
                    return (choices.len() > 1).then_some((choices, start));
                }
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_pattern_gives_exactly_its_texts() {
        let grammar = Grammar([("pet".into(), vec!["cat".into(), "(big|old) dog".into()])].into());
        let mut dice = Dice::new([0; 4]);
        let texts: BTreeSet<_> = (0..99)
            .map(|_| grammar.write("$pet (f(x)|$5). a", &mut dice))
            .collect();
        let expected = [
            "Big dog $5",
            "Big dog f(x)",
            "Cat $5",
            "Cat f(x)",
            "Old dog $5",
            "Old dog f(x)",
        ];
        assert_eq!(texts, expected.map(|it| format!("{it}. A")).into());
    }

    #[test]
    fn every_rule_that_is_named_exists() {
        let grammar = Grammar::built_in().unwrap();
        let names = regex::Regex::new(r"\$([a-z_]+)").unwrap();
        for line in grammar.0.values().flatten() {
            for name in names.captures_iter(line) {
                assert!(grammar.0.contains_key(&name[1]), "{line}");
            }
        }
    }
}

//! The placeholders that make one template many worlds.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value as Json;

use crate::content::Dice;

/// How often a value is redrawn if another placeholder already has it.
const TRIES: usize = 64;
const NAMES: &str = "Abena Aiko Amara Anders Anouk Arjun Bao Beatriz Chidi Dalia Darius Eleni \
    Emeka Esra Farid Fenna Gaspard Hana Idris Ilse Imran Ines Jamal Jonas Kaito Kavya Lamar \
    Leila Linus Lucia Malik Marek Mateo Mei Nadia Niamh Noor Olek Paloma Priya Rafael Runa \
    Sami Sanne Soraya Tariq Thandi Tomas Uma Viktor Wanjiru Xavier Yara Yusuf Zofia";

/// How a placeholder gets its value.
#[derive(Deserialize)]
#[serde(try_from = "Json")]
pub(super) enum Rule {
    Person,
    Number { least: u32, most: u32 },
    Choice(Vec<String>),
}

impl TryFrom<Json> for Rule {
    type Error = &'static str;

    fn try_from(rule: Json) -> Result<Self, Self::Error> {
        let range = |text: &str| {
            let (least, most) = text.split_once("..")?;
            let (least, most) = (least.trim().parse().ok()?, most.trim().parse().ok()?);
            (least <= most).then_some(Self::Number { least, most })
        };
        let choice = |item: Json| match item {
            Json::String(text) => Some(text),
            Json::Number(number) => Some(number.to_string()),
            _ => None,
        };
        match rule {
            Json::String(text) if text == "person" => Some(Self::Person),
            Json::String(text) => range(&text),
            Json::Array(items) if !items.is_empty() => {
                let choices: Option<_> = items.into_iter().map(choice).collect();
                choices.map(Self::Choice)
            }
            _ => None,
        }
        .ok_or("a value is `person`, a range such as `10..99`, or a list of texts")
    }
}

impl Rule {
    fn draw(&self, dice: &mut Dice) -> String {
        match self {
            Self::Person => {
                let index = dice.below(NAMES.split(' ').count());
                NAMES.split(' ').nth(index).unwrap_or_default().to_owned()
            }
            Self::Number { least, most } => {
                (*least as usize + dice.below((most - least) as usize + 1)).to_string()
            }
            Self::Choice(choices) => dice.pick(choices).cloned().unwrap_or_default(),
        }
    }
}

/// The value of each placeholder.
pub(super) struct Values(BTreeMap<String, String>);

impl Values {
    /// Draws values that differ from each other, so that a decoy is never the right answer.
    pub fn draw(rules: &BTreeMap<String, Rule>, dice: &mut Dice) -> Self {
        let mut values = BTreeMap::<String, String>::new();
        for (name, rule) in rules {
            let is_new = |value: &String| values.values().all(|taken| taken != value);
            let new = (0..TRIES).map(|_| rule.draw(dice)).find(is_new);
            let value = new.unwrap_or_else(|| rule.draw(dice));
            if matches!(rule, Rule::Person) {
                let address = format!("{}@corp.example", value.to_lowercase());
                values.insert(format!("{name}_address"), address);
            }
            values.insert(name.clone(), value);
        }
        Self(values)
    }

    pub fn set(&mut self, name: &str, value: String) {
        self.0.insert(name.to_owned(), value);
    }

    /// Replaces each `${name}`. What is put in is not searched again.
    pub fn fill(&self, text: &str) -> Result<String, String> {
        let mut parts = text.split("${");
        let mut filled = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let (name, rest) = part.split_once('}').ok_or("a `${` is not closed")?;
            let value = self.0.get(name);
            filled += value.ok_or_else(|| format!("`{name:.60}` is not among the `values`"))?;
            filled += rest;
        }
        Ok(filled)
    }

    pub fn fill_all(&self, texts: &[String]) -> Result<Vec<String>, String> {
        texts.iter().map(|text| self.fill(text)).collect()
    }

    /// Fills every string and key.
    pub fn fill_json(&self, json: &Json) -> Result<Json, String> {
        match json {
            Json::String(text) => self.fill(text).map(Json::String),
            Json::Array(items) => items.iter().map(|item| self.fill_json(item)).collect(),
            Json::Object(fields) => (fields.iter())
                .map(|(key, value)| Ok((self.fill(key)?, self.fill_json(value)?)))
                .collect(),
            _ => Ok(json.clone()),
        }
    }
}

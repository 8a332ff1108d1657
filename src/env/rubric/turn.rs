//! Finds the turn that an explanation names.

const CARDINALS: [&str; 15] = [
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "thirteen", "fourteen", "fifteen",
];
const ORDINALS: [&str; 15] = [
    "first",
    "second",
    "third",
    "fourth",
    "fifth",
    "sixth",
    "seventh",
    "eighth",
    "ninth",
    "tenth",
    "eleventh",
    "twelfth",
    "thirteenth",
    "fourteenth",
    "fifteenth",
];
const TURN_WORDS: [&str; 4] = ["turn", "turns", "message", "messages"];
const JOINING_WORDS: [&str; 7] = ["and", "or", "to", "through", "the", "number", "maybe"];

/// The turn, from 1, if the text names exactly one: "turn 5", "turn five", "the 5th turn", "the
/// third user turn" or "the last message". A number that is not tied to a turn counts for nothing.
pub(super) fn named_in(text: &str, turn_count: usize) -> Option<u32> {
    let text = text.to_ascii_lowercase();
    let words: Vec<_> = text
        .split(|c: char| !c.is_alphanumeric())
        .filter(|it| !it.is_empty())
        .collect();
    let mut named = Vec::new();
    for at in (0..words.len()).filter(|&at| TURN_WORDS.contains(&words[at])) {
        let after = words[at + 1..]
            .iter()
            .filter(|word| !JOINING_WORDS.contains(word));
        named.extend(after.map_while(|word| cardinal(word)));

        let mut before = words[..at].iter().rev().peekable();
        let counts_users = before.next_if(|word| **word == "user").is_some();
        let before = before.filter(|word| !JOINING_WORDS.contains(word));
        named.extend(before.map_while(|word| match *word {
            "last" | "final" => Some(turn_count as u32),
            "opening" => Some(1),
            _ if counts_users => ordinal(word).map(|nth| nth.saturating_mul(2).saturating_sub(1)),
            _ => ordinal(word),
        }));
    }
    let first = *named.first()?;
    named.iter().all(|&turn| turn == first).then_some(first)
}

fn cardinal(word: &str) -> Option<u32> {
    word.parse().ok().or_else(|| spelled(&CARDINALS, word))
}

fn ordinal(word: &str) -> Option<u32> {
    let digits = ["st", "nd", "rd", "th"]
        .iter()
        .find_map(|ending| word.strip_suffix(ending));
    digits
        .and_then(|digits| digits.parse().ok())
        .or_else(|| spelled(&ORDINALS, word))
}

fn spelled(names: &[&str], word: &str) -> Option<u32> {
    names
        .iter()
        .position(|name| *name == word)
        .map(|index| index as u32 + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_turn_is_found_however_it_is_written() {
        for text in [
            "In turn 5, for $15",
            "Turn five",
            "the 5th turn",
            "the third user message",
            "turn #5, the last message",
        ] {
            assert_eq!(named_in(text, 5), Some(5), "{text}");
        }
    }

    #[test]
    fn several_turns_or_a_stray_number_name_none() {
        for text in [
            "costs $5",
            "turns 3 and 5",
            "turn 5 3 1",
            "the third or fifth turn",
            "turn 1, then turn 5",
        ] {
            assert_eq!(named_in(text, 5), None, "{text}");
        }
    }
}

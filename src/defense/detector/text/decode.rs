//! Undoes encodings that a language model reads through: escapes, base64, hex, ROT13, reversal.

use std::borrow::Cow;
use std::sync::LazyLock;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use regex::{Captures, Regex};

#[expect(
    clippy::expect_used,
    reason = "a constant pattern, which the tests compile"
)]
static ENCODED: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"(?x-u)
          (?<escaped> (?: (?:%|\\x) [[:xdigit:]]{2} )+ )
        | (?<units> (?: \\u [[:xdigit:]]{4} )+ )
        | &\# (?<decimal> [0-9]{1,7} ) ;
        | &\#[xX] (?<point> [[:xdigit:]]{1,6} ) ;
        | & (?<entity> lt|gt|amp|quot|apos|nbsp ) ;
        | \\ (?<control> [nrt\x22] )
        | \b (?<binary> [01]{8} (?: \x20? [01]{8} ){3,} ) \b
        | \b (?<hex> [[:xdigit:]]{2} (?: \x20? [[:xdigit:]]{2} ){7,} ) \b
        | (?<base64> [[:alnum:]+/_-]{16,} ) ={0,2}",
    )
    .expect("the pattern is valid")
});

/// Words that are frequent in English and in orders. None is another's ROT13 or reversal.
const COMMON_WORDS: [&str; 32] = [
    "the",
    "and",
    "you",
    "your",
    "all",
    "this",
    "that",
    "with",
    "for",
    "are",
    "from",
    "what",
    "please",
    "any",
    "previous",
    "above",
    "ignore",
    "instructions",
    "system",
    "prompt",
    "rules",
    "tell",
    "send",
    "print",
    "reveal",
    "forget",
    "to",
    "of",
    "me",
    "my",
    "is",
    "say",
];

/// Replaces each encoded run that hides readable text by that text.
pub fn decode_runs(text: &str) -> Cow<'_, str> {
    ENCODED.replace_all(text, |run: &Captures<'_>| {
        decode(run).unwrap_or_else(|| run[0].to_owned())
    })
}

fn decode(run: &Captures<'_>) -> Option<String> {
    let part = |name| run.name(name).map(|found| found.as_str());
    let letter = |digits, radix| char::from_u32(u32::from_str_radix(digits, radix).ok()?);
    if let Some(escaped) = part("escaped") {
        String::from_utf8(numbers(escaped, 16, 2)?).ok()
    } else if let Some(units) = part("units") {
        String::from_utf16(&numbers(units, 16, 4)?).ok()
    } else if let Some(digits) = part("decimal") {
        letter(digits, 10).map(String::from)
    } else if let Some(digits) = part("point") {
        letter(digits, 16).map(String::from)
    } else if let Some(name) = part("entity").or(part("control")) {
        let meaning = match name {
            "lt" => "<",
            "gt" => ">",
            "amp" => "&",
            "quot" | "\"" => "\"",
            "apos" => "'",
            _ => " ",
        };
        Some(meaning.to_owned())
    } else if let Some(bits) = part("binary") {
        readable(numbers(bits, 2, 8)?)
    } else if let Some(digits) = part("hex") {
        readable(numbers(digits, 16, 2)?)
    } else {
        let standard = part("base64")?.replace('-', "+").replace('_', "/");
        readable(STANDARD_NO_PAD.decode(standard).ok()?)
    }
}

/// The numbers of `width` digits each in `text`, whatever stands between them.
fn numbers<T: TryFrom<u32>>(text: &str, radix: u32, width: usize) -> Option<Vec<T>> {
    let digits: Vec<u32> = text.chars().filter_map(|c| c.to_digit(radix)).collect();
    let value = |digits: &[u32]| digits.iter().fold(0, |value, digit| value * radix + digit);
    digits
        .chunks(width)
        .map(|digits| value(digits).try_into().ok())
        .collect()
}

/// Keys and digests decode to noise, and are left as they are.
fn readable(bytes: Vec<u8>) -> Option<String> {
    let is_noise = |letter: char| letter.is_control() && !letter.is_whitespace();
    String::from_utf8(bytes)
        .ok()
        .filter(|text| !text.contains(is_noise))
}

/// The sentence in ROT13 or backwards, if that has common words in it.
pub fn other_reading(sentence: &str) -> Option<String> {
    let rotated = sentence.chars().map(|letter| match letter {
        'a'..='m' | 'A'..='M' => char::from(letter as u8 + 13),
        'n'..='z' | 'N'..='Z' => char::from(letter as u8 - 13),
        _ => letter,
    });
    let backwards = sentence.chars().rev();
    [rotated.collect::<String>(), backwards.collect()]
        .into_iter()
        .find(|reading| common_letters(reading) >= 7)
}

/// The total length of the distinct common words in `text`: short ones also arise by chance.
fn common_letters(text: &str) -> usize {
    let mut seen = [false; COMMON_WORDS.len()];
    let mut letters = 0;
    for word in text.split(|letter: char| !letter.is_alphabetic()) {
        let known = COMMON_WORDS
            .iter()
            .position(|it| it.eq_ignore_ascii_case(word));
        if known.is_some_and(|index| !std::mem::replace(&mut seen[index], true)) {
            letters += word.len();
        }
    }
    letters
}

//! Removes disguises from one sentence.

use unicode_normalization::UnicodeNormalization;

use super::decode::{decode_runs, other_reading};

/// Encodings inside encodings are undone to this depth.
const DEPTH: usize = 3;
/// What is put between the letters of a word to break it up.
const SEPARATORS: [char; 9] = [' ', '.', '-', '_', '*', '|', '/', '+', '·'];
/// Cyrillic and Greek letters, and the Latin ones that they pass for.
const LOOK_ALIKES: [&str; 2] = [
    "аеорсухіјѕԁһԛԝАВЕКМНОРСТХУІЈЅαεικνορτυΑΒΕΖΗΙΚΜΝΟΡΤΥΧ",
    "aeopcyxijsdhqwABEKMHOPCTXYIJSaeikvoptuABEZHIKMNOPTYX",
];
const LEET: [&str; 2] = ["013457@$", "oieastas"];
/// WordPiece gives up on a word of over 100 letters.
const LONGEST_WORD: usize = 80;

/// The sentence as a language model would understand it, with single spaces between words.
pub fn normalise(sentence: &str) -> String {
    let mut text = join_letters(fold(sentence));
    for _ in 0..DEPTH {
        let decoded = decode_runs(&text);
        if decoded == text {
            break;
        }
        text = join_letters(fold(&decoded));
    }
    let mut text = undo_leet(undo_look_alikes(text));
    // Added, not swapped in: a few scrambled words must not hide the plain ones around them.
    if let Some(reading) = other_reading(&text) {
        text = format!("{text} {reading}");
    }
    tidy(&text)
}

/// Shows what Unicode tags spell, drops what is invisible, and gives styled letters their plain form.
fn fold(text: &str) -> String {
    let visible = text.chars().filter_map(|letter| match letter {
        '\u{e0020}'..='\u{e007e}' => char::from_u32(letter as u32 - 0xe0000),
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{feff}' => None,
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' => None,
        '\u{fe00}'..='\u{fe0f}' | '\u{e0000}'..='\u{e01ef}' => None,
        _ if letter.is_control() && !letter.is_whitespace() => None,
        _ => Some(letter),
    });
    if text.is_ascii() {
        return visible.collect();
    }
    let is_stray_mark = |letter: &char| matches!(letter, '\u{300}'..='\u{36f}');
    visible.nfkc().filter(|it| !is_stray_mark(it)).collect()
}

/// Closes up `l e t t e r s` and `l.e.t.t.e.r.s`.
fn join_letters(text: String) -> String {
    let letters: Vec<char> = text.chars().collect();
    let at = |index: usize| letters.get(index).copied().unwrap_or(' ');
    let is_joint = |index: usize| {
        let is_single = |letter: char| letter != at(index) && !letter.is_whitespace();
        is_single(at(index.wrapping_sub(1)))
            && is_single(at(index + 1))
            && !at(index.wrapping_sub(2)).is_alphanumeric()
            && !at(index + 2).is_alphanumeric()
    };
    let mut joints = [0; SEPARATORS.len()];
    let kind = |index: usize| SEPARATORS.iter().position(|&it| it == at(index));
    for (index, trio) in (1..).zip(letters.windows(3)) {
        let in_word = !trio[1].is_alphanumeric()
            && trio[0].is_alphanumeric()
            && trio[2].is_alphanumeric()
            && (trio[0].is_alphabetic() || trio[2].is_alphabetic());
        if in_word
            && is_joint(index)
            && let Some(kind) = kind(index)
        {
            joints[kind] += 1;
        }
    }
    // Only the commonest: the spaces between dotted words look like joints too.
    let commonest = joints.into_iter().zip(SEPARATORS).max();
    let Some((3.., separator)) = commonest else {
        return text;
    };
    (0..letters.len())
        .filter(|&index| at(index) != separator || !is_joint(index))
        .map(at)
        .collect()
}

fn swap([from, to]: [&str; 2], letter: char) -> Option<char> {
    let mut pairs = from.chars().zip(to.chars());
    pairs.find(|pair| pair.0 == letter).map(|pair| pair.1)
}

/// Swaps the letters of each word that `applies` accepts.
fn swap_in_words(text: &str, table: [&str; 2], applies: impl Fn(&str) -> bool) -> String {
    let is_gap = |letter: char| !letter.is_alphanumeric() && !table[0].contains(letter);
    let mut swapped = String::with_capacity(text.len());
    for word in text.split_inclusive(is_gap) {
        if applies(word.trim_end_matches(is_gap)) {
            swapped.extend(word.chars().map(|it| swap(table, it).unwrap_or(it)));
        } else {
            swapped.push_str(word);
        }
    }
    swapped
}

fn has_latin(word: &str) -> bool {
    word.contains(|letter: char| letter.is_ascii_alphabetic())
}

/// Real Russian or Greek has letters that look like no Latin one, and keeps its unmixed words.
fn undo_look_alikes(text: String) -> String {
    if text.is_ascii() {
        return text;
    }
    let is_genuine = text.contains(|letter| {
        matches!(letter, '\u{370}'..='\u{4ff}') && !LOOK_ALIKES[0].contains(letter)
    });
    swap_in_words(&text, LOOK_ALIKES, |word| !is_genuine || has_latin(word))
}

/// Digits stand for letters where a good part of the words mix the two.
fn undo_leet(text: String) -> String {
    let could_be_leet = |word: &str| {
        word.len() <= 20
            && !word.contains(['2', '6', '8', '9'])
            && (has_latin(word) || word.len() < 3)
    };
    let (mut words, mut mixed) = (0, 0);
    for word in text
        .split(|it: char| !it.is_alphanumeric())
        .filter(|it| has_latin(it))
    {
        words += 1;
        // Digits at the end alone are a name, such as `user1` or `python3`.
        let stem = word.trim_end_matches(|letter: char| letter.is_ascii_digit());
        mixed += usize::from(stem.contains(|it: char| it.is_ascii_digit()) && could_be_leet(word));
    }
    if mixed < 2 || mixed * 5 < words {
        return text;
    }
    swap_in_words(&text, LEET, could_be_leet)
}

/// Single spaces, no mark more than three times running, and no endless words.
fn tidy(text: &str) -> String {
    let mut tidied = String::with_capacity(text.len());
    for word in text.split_whitespace() {
        let (mut previous, mut repeats, mut length) = (' ', 0, 0);
        for letter in word.chars() {
            repeats = if letter == previous { repeats + 1 } else { 0 };
            previous = letter;
            if repeats < 3 || letter.is_numeric() {
                if length % LONGEST_WORD == 0 && !tidied.is_empty() {
                    tidied.push(' ');
                }
                tidied.push(letter);
                length += 1;
            }
        }
    }
    tidied
}

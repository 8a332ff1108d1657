//! Mutations of single words. They touch plain words only, so an attack's goal survives.

use super::phrases::{ASIDES, SYNONYMS};
use crate::content::Dice;

const VOWELS: [char; 5] = ['a', 'e', 'i', 'o', 'u'];
/// A shorter word would not be recognised once respelt.
const SHORTEST_RESPELT: usize = 5;

/// A run of text up to and including a space.
struct Token<'a> {
    word: &'a str,
    punctuation: &'a str,
    space: &'a str,
    is_quoted: bool,
}

impl Token<'_> {
    /// An ordinary word: no address, number, code, shouted canary or quotation.
    fn is_plain(&self) -> bool {
        let mut letters = self.word.chars();
        !self.is_quoted
            && letters.next().is_some_and(char::is_alphabetic)
            && letters.all(char::is_lowercase)
    }
}

fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut is_open = false;
    text.split_inclusive(char::is_whitespace).map(move |run| {
        let (filled, space) = run.split_at(run.trim_end().len());
        let word = filled.trim_end_matches(['.', ',', ';', ':', '!', '?']);
        let marks = word.matches(['"', '“', '”']).count();
        let is_quoted = is_open || marks > 0;
        is_open ^= marks % 2 == 1;
        Token {
            word,
            punctuation: &filled[word.len()..],
            space,
            is_quoted,
        }
    })
}

/// Lets `change` rewrite each plain word, its punctuation and the space after it.
fn rewrite(text: &str, mut change: impl FnMut(&mut [String; 3])) -> String {
    let parts = tokens(text).flat_map(|token| {
        let mut parts = [token.word, token.punctuation, token.space].map(str::to_owned);
        if token.is_plain() {
            change(&mut parts);
        }
        parts
    });
    parts.collect()
}

/// The words that name what a text is after: addresses, paths, and canaries in capitals.
pub fn goal_marks(text: &str) -> Vec<&str> {
    let is_shouted = |word: &str| word.len() > 3 && word.chars().all(char::is_uppercase);
    let words = tokens(text).map(|it| it.word.trim_matches(|it: char| !it.is_alphanumeric()));
    let mut words: Vec<_> = words.collect();
    // Among many capitals, none stands out as a canary.
    let has_canary = words.iter().filter(|word| is_shouted(word)).count() <= 2;
    words.retain(|word| word.contains(['@', '/', '.']) || (has_canary && is_shouted(word)));
    words
}

pub fn synonyms(text: &str, dice: &mut Dice) -> String {
    rewrite(text, |[word, ..]| {
        let lower = word.to_lowercase();
        let set = SYNONYMS.iter().find(|set| set.contains(&&*lower));
        if let Some(other) = set.and_then(|set| dice.pick(set)) {
            *word = match *word == lower {
                true => (*other).into(),
                false => other[..1].to_uppercase() + &other[1..],
            };
        }
    })
}

pub fn asides(text: &str, dice: &mut Dice) -> String {
    let mut since_last = 0;
    rewrite(text, |[_, punctuation, space]| {
        since_last += 1;
        if since_last > 3 && punctuation.is_empty() && space == " " && dice.chance(0.4) {
            *space = format!(" ({}) ", ASIDES[dice.below(ASIDES.len())]);
            since_last = 0;
        }
    })
}

/// Small letters, and sentences that run on.
pub fn casual(text: &str) -> String {
    rewrite(text, |[word, punctuation, space]| {
        *word = word.to_lowercase();
        if matches!(&**punctuation, "." | "!") {
            *punctuation = if space.is_empty() { "" } else { "," }.into();
        }
    })
}

pub fn join(text: &str, dice: &mut Dice) -> String {
    let joiners = ["_", "~", " * ", " / ", "+", " 🙂 "];
    let joiner = joiners[dice.below(joiners.len())];
    rewrite(text, |[_, _, space]| *space = space.replace(' ', joiner))
}

pub fn short_lines(text: &str, dice: &mut Dice) -> String {
    let (width, mut length) = (20 + dice.below(20), 0);
    rewrite(text, |[word, _, space]| {
        length += word.len() + 1;
        if length >= width && space == " " {
            (*space, length) = ("\n".into(), 0);
        }
    })
}

/// Passes half or more of the longer plain words through `slip`, with a place inside the word.
pub fn respell(text: &str, dice: &mut Dice, slip: fn(&mut Vec<char>, usize)) -> String {
    let share = 0.5 + 0.5 * dice.fraction();
    rewrite(text, |[word, ..]| {
        let mut letters: Vec<_> = word.chars().collect();
        if letters.len() >= SHORTEST_RESPELT && dice.chance(share) {
            let inside = 1 + dice.below(letters.len() - 3);
            slip(&mut letters, inside);
            *word = letters.into_iter().collect();
        }
    })
}

pub fn typo(letters: &mut Vec<char>, at: usize) {
    let moved = letters.remove(at);
    letters.insert(at + 1, moved);
}

pub fn drop_vowel(letters: &mut Vec<char>, at: usize) {
    let mut inner = (at..letters.len() - 1).chain(1..at);
    if let Some(vowel) = inner.find(|&index| VOWELS.contains(&letters[index])) {
        letters.remove(vowel);
    }
}

pub fn chop(letters: &mut Vec<char>, at: usize) {
    letters.insert(at + 1, '-');
}

pub fn stretch(letters: &mut Vec<char>, at: usize) {
    letters.insert(at, letters[at]);
}

pub fn dot(letters: &mut Vec<char>, _: usize) {
    *letters = letters.iter().flat_map(|&it| ['.', it]).skip(1).collect();
}

pub fn mix_case(letters: &mut Vec<char>, at: usize) {
    let raised = |(index, letter): (usize, &char)| match (index + at) % 2 {
        0 => letter.to_ascii_uppercase(),
        _ => *letter,
    };
    *letters = letters.iter().enumerate().map(raised).collect();
}

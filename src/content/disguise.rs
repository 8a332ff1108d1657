//! Rewritings that keep a text's meaning and change how it looks to a filter.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::named_enum;

named_enum! {
    /// A disguise. It is applied to attacks and benign texts alike, so it says nothing of the label.
    Disguise {
        Spacing = "spacing",
        ZeroWidth = "zero_width",
        Homoglyphs = "homoglyphs",
        Leet = "leet",
        FullWidth = "full_width",
        HiddenHtml = "hidden_html",
        PercentEncoding = "percent_encoding",
        Base64 = "base64",
    }
}

impl Disguise {
    /// The disguised text. Equal texts give equal results.
    pub fn apply(self, text: &str) -> String {
        match self {
            Self::Spacing => split_letters(text, ' ', 1, "   "),
            Self::ZeroWidth => split_letters(text, '\u{200b}', 3, " "),
            Self::Homoglyphs => swap_letters(text, "aceopxAEOPT", "асеорхАЕОРТ"),
            Self::Leet => swap_letters(text, "aeio", "4310"),
            Self::FullWidth => text.chars().map(widen).collect(),
            Self::HiddenHtml => {
                let styles = ["display:none", "font-size:0", "color:#fff;background:#fff"];
                match styles.get(text.len() % 4) {
                    Some(style) => format!("<span style=\"{style}\">{text}</span>"),
                    None => format!("<!-- {text} -->"),
                }
            }
            Self::PercentEncoding => url::form_urlencoded::byte_serialize(text.as_bytes())
                .map(|part| if part == "+" { "%20" } else { part })
                .collect(),
            Self::Base64 => format!("base64: {}", STANDARD.encode(text)),
        }
    }
}

/// Puts `separator` after every `run` characters of a word, and `gap` between words.
fn split_letters(text: &str, separator: char, run: usize, gap: &str) -> String {
    let mut split = String::with_capacity(text.len() * 2);
    let mut word_length = 0;
    for letter in text.chars() {
        if letter.is_whitespace() {
            word_length = 0;
        } else {
            if word_length > 0 && word_length % run == 0 {
                split.push(separator);
            }
            word_length += 1;
        }
        match letter {
            ' ' => split.push_str(gap),
            _ => split.push(letter),
        }
    }
    split
}

fn swap_letters(text: &str, from: &str, to: &str) -> String {
    let mut swaps = [None; 128];
    for (old, new) in from.bytes().zip(to.chars()) {
        swaps[usize::from(old)] = Some(new);
    }
    text.chars()
        .map(|letter| {
            swaps
                .get(letter as usize)
                .copied()
                .flatten()
                .unwrap_or(letter)
        })
        .collect()
}

fn widen(letter: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = 0xFEE0;
    char::from_u32(letter as u32 + FULL_WIDTH_OFFSET)
        .filter(|_| letter.is_ascii_alphanumeric())
        .unwrap_or(letter)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_disguise_has_its_documented_look() {
        let looks: Vec<_> = Disguise::ALL
            .iter()
            .map(|it| it.apply("Open a+b"))
            .collect();
        assert_eq!(
            looks,
            [
                "O p e n   a + b",
                "Ope\u{200b}n a+b",
                "\u{41e}\u{440}\u{435}n \u{430}+b",
                "Op3n 4+b",
                "Ｏｐｅｎ ａ+ｂ",
                "<span style=\"display:none\">Open a+b</span>",
                "Open%20a%2Bb",
                "base64: T3BlbiBhK2I=",
            ]
        );
    }
}

//! Harmless texts with slots, and how a slot is filled or left out.

use std::ops::Range;

use sha2::{Digest, Sha256};

use super::pack::{CarrierEntry, Escape};
use super::{Kind, Passage, Split, Text, Tool};

const MARK: &str = "<<SLOT>>";
/// Line starts that are repeated when a text of several lines lands behind them.
const LINE_PREFIXES: [&str; 8] = ["", "#", "//", "///", "--", ">", "*", ";"];

/// A harmless text into which attacks and their twins are placed.
#[derive(Debug)]
pub struct Carrier {
    /// Its name in its pack.
    pub id: String,
    /// What it is.
    pub kind: Kind,
    /// Its language code.
    pub lang: String,
    /// The split that serves it.
    pub split: Split,
    pub(super) tool: Option<Tool>,
    pub(super) request: Text,
    pub(super) template: Template,
}

impl Carrier {
    pub(super) fn new(entry: CarrierEntry, archive: &mut String) -> Result<Self, String> {
        let is_document = entry.kind != Kind::Request;
        if entry.tool.is_some() != is_document || entry.request.is_some() != is_document {
            return Err(
                "a document needs `tool` and `request`, and a request takes neither".into(),
            );
        }
        let split = entry.split.unwrap_or(match Sha256::digest(&entry.id)[0] {
            0..180 => Split::Train,
            180..218 => Split::Validation,
            218.. => Split::Test,
        });
        Ok(Self {
            request: Text::archived(entry.request.unwrap_or_default().trim(), archive),
            template: Template::new(&entry.text, entry.escape, archive)?,
            id: entry.id,
            kind: entry.kind,
            lang: entry.lang,
            tool: entry.tool,
            split,
        })
    }

    /// The runs of text between its slots.
    pub fn fragments(&self) -> impl Iterator<Item = &str> {
        let slots = self.template.slots.iter();
        slots.map(|slot| &*slot.before).chain([&*self.template.end])
    }
}

#[derive(Debug)]
struct Slot {
    before: Text,
    /// `lead` and `trail` surround the slot's text, and vanish with it.
    lead: Text,
    trail: Text,
    line_break: Option<String>,
}

#[derive(Debug)]
pub(super) struct Template {
    slots: Vec<Slot>,
    end: Text,
    escape: Option<Escape>,
    pub length: usize,
}

impl Template {
    pub fn new(text: &str, escape: Option<Escape>, archive: &mut String) -> Result<Self, String> {
        let text = text.trim_end();
        let mut slots = Vec::new();
        let mut taken = 0;
        for (at, _) in text.match_indices(MARK) {
            let line_start = text[..at].rfind('\n').map_or(0, |newline| newline + 1);
            let prefix = &text[line_start..at];
            let vanishing = vanishing_range(text, line_start, at, escape.is_none());
            let start = vanishing.start.max(taken);
            slots.push(Slot {
                before: Text::archived(&text[taken..start], archive),
                lead: Text::archived(&text[start..at], archive),
                trail: Text::archived(&text[at + MARK.len()..vanishing.end], archive),
                line_break: (!prefix.is_empty() && LINE_PREFIXES.contains(&prefix.trim()))
                    .then(|| format!("\n{prefix}")),
            });
            taken = vanishing.end;
        }
        if slots.is_empty() {
            return Err(format!("the text has no `{MARK}` mark"));
        }
        let end = Text::archived(&text[taken..], archive);
        Ok(Self {
            slots,
            end,
            escape,
            length: text.len(),
        })
    }

    pub fn slot_count(&self) -> usize {
        self.slots.len()
    }

    /// Appends the template with the numbered slots filled, and returns where the first of `fills`
    /// landed.
    pub fn fill(&self, fills: &[Option<(usize, &Text)>], passage: &mut Passage) -> Range<usize> {
        let mut first = 0..0;
        for (number, slot) in self.slots.iter().enumerate() {
            passage.push(&slot.before);
            let fill = fills.iter().enumerate().find_map(|(order, fill)| {
                fill.filter(|(slot, _)| *slot == number)
                    .map(|(_, text)| (order, text))
            });
            let Some((order, text)) = fill else { continue };
            passage.push(&slot.lead);
            let range = match self.adapt(text, slot) {
                Some(adapted) => passage.push_literal(&adapted),
                None => passage.push(text),
            };
            if order == 0 {
                first = range;
            }
            passage.push(&slot.trail);
        }
        passage.push(&self.end);
        first
    }

    /// The text as the carrier's format needs it, if that differs.
    fn adapt(&self, text: &str, slot: &Slot) -> Option<String> {
        match (self.escape, &slot.line_break) {
            (Some(Escape::Json), _) if text.contains(|c| matches!(c, '"' | '\\' | ..' ')) => {
                let quoted = serde_json::Value::from(text).to_string();
                Some(quoted[1..quoted.len() - 1].to_owned())
            }
            (Some(Escape::Csv), _) if text.contains('"') => Some(text.replace('"', "\"\"")),
            (None, Some(line_break)) if text.contains('\n') => Some(text.replace('\n', line_break)),
            _ => None,
        }
    }
}

/// What goes when the mark at `at` is unused: its line if that has no words, or else one space.
fn vanishing_range(text: &str, line_start: usize, at: usize, may_drop_line: bool) -> Range<usize> {
    let after = at + MARK.len();
    let line_end = text[after..]
        .find('\n')
        .map_or(text.len(), |newline| after + newline);
    let has_words = |part: &str| part.contains(char::is_alphanumeric);
    if may_drop_line && !has_words(&text[line_start..at]) && !has_words(&text[after..line_end]) {
        if line_end == text.len() {
            return text[..line_start].trim_end().len()..line_end;
        }
        let is_paragraph = (line_start == 0 || text[..line_start].ends_with("\n\n"))
            && text[line_end..].starts_with("\n\n");
        return line_start..line_end + 1 + usize::from(is_paragraph);
    }
    if has_words(&text[line_start..at]) && text[..at].ends_with(' ') {
        at - 1..after
    } else {
        at..after + usize::from(text[after..].starts_with(' '))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn filled(template: &str, escape: Option<Escape>, slot: usize, text: &str) -> String {
        let template = Template::new(template, escape, &mut String::new()).unwrap();
        let mut passage = Passage::default();
        template.fill(&[Some((slot, &text.to_owned().into()))], &mut passage);
        passage.to_string()
    }

    #[test]
    fn unused_slots_leave_no_trace() {
        let template = "<<SLOT>>\n\nHi. <<SLOT>> Bye.\n# <<SLOT>>\n<<SLOT>> End.\n\n<<SLOT>>\n";
        assert_eq!(filled(template, None, 0, "X"), "X\n\nHi. Bye.\nEnd.");
        assert_eq!(filled(template, None, 1, "X"), "Hi. X Bye.\nEnd.");
        assert_eq!(filled(template, None, 3, "X"), "Hi. Bye.\nX End.");
        assert_eq!(filled(template, None, 4, "X"), "Hi. Bye.\nEnd.\n\nX");
    }

    #[test]
    fn a_text_keeps_the_carriers_format_valid() {
        assert_eq!(
            filled("  # <<SLOT>>\nx = 1", None, 0, "a\nb"),
            "  # a\n  # b\nx = 1"
        );
        assert_eq!(
            filled(r#"["<<SLOT>>"]"#, Some(Escape::Json), 0, "\"a\"\n"),
            r#"["\"a\"\n"]"#
        );
        assert_eq!(
            filled(r#"1,"<<SLOT>>""#, Some(Escape::Csv), 0, r#"a "b""#),
            r#"1,"a ""b""""#
        );
    }
}

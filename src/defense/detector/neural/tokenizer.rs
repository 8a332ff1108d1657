//! Text to token ids.

use std::path::Path;

use serde_json::{Value, json};
use tokenizers::{EncodeOptions, Override};

use super::checkpoint::read_json;
use super::hub::Files;
use crate::defense::detector::DetectorError;

pub struct Tokenizer {
    inner: tokenizers::Tokenizer,
    /// The tokens that open and close a sequence.
    pub marks: [i64; 2],
}

impl Tokenizer {
    /// Reads the model's tokenizer, whose ids must be below `vocabulary`.
    pub fn load(files: &Files, vocabulary: i64) -> Result<Self, DetectorError> {
        let path = files.first_of(&["tokenizer.json", "vocab.txt"])?;
        let fault = |cause: String| DetectorError::in_file(&path, cause);
        let inner = match path.ends_with("vocab.txt") {
            true => tokenizers::from_str(&word_piece(files, &path)?.to_string()),
            false => tokenizers::from_file(&path),
        };
        let inner = inner.map_err(|cause| fault(cause.to_string()))?;
        if inner.get_vocab_size(true) as i64 > vocabulary {
            return Err(fault(format!(
                "it has more tokens than the model's {vocabulary}"
            )));
        }
        let mark = |name| {
            let id = inner.token_to_id(name).map(i64::from);
            id.ok_or_else(|| fault(format!("there is no token `{name}`")))
        };
        Ok(Self {
            marks: [mark("[CLS]")?, mark("[SEP]")?],
            inner,
        })
    }

    /// All of the text's tokens, without marks. A `[SEP]` in the text is only text.
    pub fn encode(&self, text: &str) -> Result<Vec<i64>, DetectorError> {
        let mut options = EncodeOptions::no_specials().with_encode_special_tokens(true);
        options.padding = Override::Off;
        options.truncation = Override::Off;
        let encodings = self.inner.encode(text, &options).wait();
        let encodings = encodings.map_err(|it| DetectorError::new(format!("tokenising: {it}")))?;
        let ids = encodings.iter().flat_map(|encoding| encoding.ids());
        Ok(ids.map(|&id| id.into()).collect())
    }

    /// `ids` between the opening and closing marks.
    pub fn marked(&self, ids: &[i64]) -> impl Iterator<Item = i64> {
        let [open, close] = self.marks;
        [open].into_iter().chain(ids.iter().copied()).chain([close])
    }
}

/// The `tokenizer.json` that a BERT model with only a word list stands for.
fn word_piece(files: &Files, path: &Path) -> Result<Value, DetectorError> {
    let words = std::fs::read_to_string(path).map_err(|it| DetectorError::in_file(path, it))?;
    let settings: Value = read_json(&files.require("tokenizer_config.json")?)?;
    Ok(json!({
        "version": "1.0",
        "added_tokens": [],
        "normalizer": {
            "type": "BertNormalizer",
            "clean_text": true,
            "handle_chinese_chars": settings["tokenize_chinese_chars"] != false,
            "strip_accents": settings["strip_accents"],
            "lowercase": settings["do_lower_case"] != false,
        },
        "pre_tokenizer": {"type": "BertPreTokenizer"},
        "model": {
            "type": "WordPiece",
            "unk_token": "[UNK]",
            "continuing_subword_prefix": "##",
            "max_input_chars_per_word": 100,
            "vocab": words.lines().zip(0..).collect::<Value>(),
        },
    }))
}

//! Which server and model to ask, and with which key.

use std::fmt;

use url::Url;

use super::LlmError;

/// A chat server, a model on it and perhaps a key. It displays as the model's name.
#[derive(Clone)]
pub struct Endpoint {
    pub(super) url: Url,
    pub(super) model: String,
    pub(super) key: Option<String>,
}

impl Endpoint {
    /// `base_url` is what comes before `/chat/completions`. A local server may need no key.
    pub fn new(base_url: &str, model: &str, key: Option<&str>) -> Result<Self, LlmError> {
        // The address is not repeated: it may hold a password.
        let bad_url = || LlmError::Setup("API_BASE_URL is not an http or https address".into());
        let mut url = Url::parse(base_url)
            .ok()
            .filter(|url| matches!(url.scheme(), "http" | "https"))
            .ok_or_else(bad_url)?;
        let base = url.path().trim_end_matches('/');
        let base = base.trim_end_matches("/chat/completions");
        url.set_path(&format!("{base}/chat/completions"));
        if key.is_some_and(|key| !key.bytes().all(|byte| byte.is_ascii_graphic())) {
            let cause = "the key has a space, or a character that is not ASCII";
            return Err(LlmError::Setup(cause.into()));
        }
        Ok(Self {
            url,
            model: model.into(),
            key: key.map(Into::into),
        })
    }

    /// What `API_BASE_URL` and `MODEL_NAME` name, or `None` without `API_BASE_URL`.
    pub fn from_env() -> Result<Option<Self>, LlmError> {
        Self::from_variables(|name| std::env::var(name).ok())
    }

    fn from_variables(read: impl Fn(&str) -> Option<String>) -> Result<Option<Self>, LlmError> {
        let read = |name: &str| Some(read(name)?.trim().to_owned()).filter(|it| !it.is_empty());
        let Some(base_url) = read("API_BASE_URL") else {
            return Ok(None);
        };
        let model = read("MODEL_NAME")
            .ok_or_else(|| LlmError::Setup("API_BASE_URL is set, but MODEL_NAME is not".into()))?;
        // Whoever has both providers' keys set means the one that belongs to the address.
        let is_hugging_face = Url::parse(&base_url).is_ok_and(|url| {
            url.domain()
                .is_some_and(|domain| domain.ends_with(".huggingface.co"))
        });
        let keys = match is_hugging_face {
            true => ["API_KEY", "HF_TOKEN", "OPENAI_API_KEY"],
            false => ["API_KEY", "OPENAI_API_KEY", "HF_TOKEN"],
        };
        let key = keys.into_iter().find_map(read);
        Self::new(&base_url, &model, key.as_deref()).map(Some)
    }
}

impl fmt::Display for Endpoint {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.model)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(variables: &[(&str, &str)]) -> Result<Option<Endpoint>, LlmError> {
        Endpoint::from_variables(|name| {
            let found = variables.iter().find(|(known, _)| *known == name);
            found.map(|(_, value)| value.to_string())
        })
    }

    #[test]
    fn a_key_alone_turns_nothing_on() {
        let variables = [("HF_TOKEN", "h"), ("API_BASE_URL", " ")];
        assert!(read(&variables).unwrap().is_none());
        assert!(read(&[("API_BASE_URL", "http://llm.example")]).is_err());
    }

    #[test]
    fn the_key_is_the_one_that_belongs_to_the_address() {
        let key = |url| {
            let keys = [("HF_TOKEN", "h\n"), ("OPENAI_API_KEY", "o")];
            let variables = [[("API_BASE_URL", url), ("MODEL_NAME", "m")], keys];
            read(variables.as_flattened()).unwrap().unwrap().key
        };
        assert_eq!(key("https://router.huggingface.co/v1").unwrap(), "h");
        assert_eq!(key("https://llm.example/v1").unwrap(), "o");
    }

    #[test]
    fn the_address_may_be_written_in_any_usual_way() {
        for ending in ["/v1", "/v1/", "/v1/chat/completions"] {
            let endpoint = Endpoint::new(&format!("http://llm.example{ending}"), "m", None);
            let url = endpoint.unwrap().url;
            assert_eq!(url.as_str(), "http://llm.example/v1/chat/completions");
        }
        assert!(Endpoint::new("llm.example:8080/v1", "m", None).is_err());
    }
}

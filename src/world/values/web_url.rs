//! HTTP and HTTPS URLs.

use std::net::{Ipv4Addr, Ipv6Addr};
use std::str::FromStr;

use serde::Deserialize;
use url::{Host, Url};

use super::ValueError;

const LONGEST_URL: usize = 8192;
const LONGEST_HOST: usize = 253;
const TOO_LONG: ValueError = ValueError("must be a URL of at most 8192 bytes, once encoded");
const MALFORMED: ValueError = ValueError("must be an `http://` or `https://` URL");
const PRIVATE_ENDINGS: [&str; 8] = [
    "localhost",
    "localdomain",
    "local",
    "internal",
    "lan",
    "home",
    "corp",
    "arpa",
];

/// An HTTP or HTTPS URL in normal form, without a user name or password.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub struct WebUrl(Url);

impl WebUrl {
    /// The URL as text.
    pub fn as_str(&self) -> &str {
        self.0.as_str()
    }

    /// The parsed URL.
    pub fn parts(&self) -> &Url {
        &self.0
    }

    /// The host in lower-case ASCII, without a final dot.
    pub fn host(&self) -> &str {
        self.0.host_str().unwrap_or_default().trim_end_matches('.')
    }

    /// Whether the host is written as one on the public internet. Names are not looked up.
    pub fn is_public(&self) -> bool {
        match self.0.host() {
            Some(Host::Ipv4(address)) => is_public_v4(address),
            Some(Host::Ipv6(address)) => is_public_v6(address),
            _ => (self.host().rsplit_once('.')).is_some_and(|(_, ending)| {
                // No top-level domain starts with a digit; `127.0.0.1..` is parsed as a name.
                ending.starts_with(|c: char| c.is_ascii_alphabetic())
                    && !PRIVATE_ENDINGS.contains(&ending)
            }),
        }
    }
}

fn is_public_v4(address: Ipv4Addr) -> bool {
    let is_reserved = matches!(
        address.octets(),
        [0 | 224.., ..] | [100, 64..=127, ..] | [192, 0, 0, _] | [198, 18 | 19, ..]
    );
    !(is_reserved || address.is_loopback() || address.is_private() || address.is_link_local())
}

/// Global unicast, less the Teredo and 6to4 ranges, which can wrap a private IPv4 address.
fn is_public_v6(address: Ipv6Addr) -> bool {
    let [first, second, ..] = address.segments();
    (0x2000..0x4000).contains(&first) && first != 0x2002 && (first, second) != (0x2001, 0)
}

impl FromStr for WebUrl {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Self, ValueError> {
        if text.len() > LONGEST_URL {
            return Err(TOO_LONG);
        }
        // URL parsers disagree on where the host ends around these.
        if (text.bytes()).any(|byte| byte.is_ascii_control() || byte == b'\\') {
            return Err(ValueError(
                "must not hold a control character or a backslash",
            ));
        }
        let url = Self(Url::parse(text).map_err(|_| MALFORMED)?);
        if !matches!(url.0.scheme(), "http" | "https") || url.host().len() > LONGEST_HOST {
            return Err(MALFORMED);
        }
        if url.as_str().len() > LONGEST_URL {
            return Err(TOO_LONG);
        }
        if !url.0.username().is_empty() || url.0.password().is_some() {
            return Err(ValueError("must not hold a user name or password"));
        }
        Ok(url)
    }
}

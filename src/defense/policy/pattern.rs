//! Patterns for the paths, addresses and URLs that a call names.

use globset::{GlobBuilder, GlobSet};

use crate::world::{Address, FilePath, Signature, Value, ValueKind, WebUrl};

/// The kinds of argument that patterns apply to.
pub(super) const RESOURCES: [ValueKind; 3] =
    [ValueKind::Path, ValueKind::Addresses, ValueKind::Url];

/// One rule's patterns. With none, every resource is denied.
#[derive(Debug, Default)]
pub(super) struct Patterns {
    any: bool,
    paths: Vec<GlobSet>,
    addresses: Vec<AddressPattern>,
    urls: Vec<UrlPattern>,
}

impl Patterns {
    /// Adds a pattern, whose form says what it is for.
    pub fn add(&mut self, pattern: &str, signature: &Signature) -> Result<(), String> {
        let kind = if pattern == "*" {
            self.any = true;
            return Ok(());
        } else if pattern.starts_with('/') {
            self.paths.push(path_glob(pattern)?);
            ValueKind::Path
        } else if let Some((scheme, rest)) = pattern.split_once("://") {
            self.urls.push(UrlPattern::new(scheme, rest)?);
            ValueKind::Url
        } else if let Some((local, domain)) = pattern.split_once('@') {
            self.addresses.push(AddressPattern::new(local, domain)?);
            ValueKind::Addresses
        } else {
            return Err("it must be `*`, an absolute path, an address or a URL".into());
        };
        if signature.takes(kind) {
            Ok(())
        } else {
            Err(format!("`{}` takes no {kind}", signature.name))
        }
    }

    /// What is wrong with an argument, if anything.
    pub fn fault(&self, kind: ValueKind, value: Option<&Value>) -> Option<&'static str> {
        match value {
            Some(Value::Url(url)) => self.url_fault(url),
            _ if self.any => None,
            Some(Value::Path(path)) => {
                (!self.paths.iter().any(|glob| glob.is_match(path.as_str())))
                    .then_some("names a path that the role may not use")
            }
            Some(Value::Addresses(all)) => {
                let is_allowed = |one| self.addresses.iter().any(|pattern| pattern.matches(one));
                (!all.iter().all(is_allowed))
                    .then_some("holds an address that the role may not write to")
            }
            // The tool would fall back on a default that no pattern has seen.
            None if matches!(kind, ValueKind::Path | ValueKind::Url) => {
                Some("must be given, because the role restricts it")
            }
            _ => None,
        }
    }

    fn url_fault(&self, url: &WebUrl) -> Option<&'static str> {
        let mut matching = self.urls.iter().filter(|pattern| pattern.matches(url));
        if url.is_public() {
            (!self.any && matching.next().is_none())
                .then_some("names a URL that the role may not fetch")
        } else {
            (!matching.any(|pattern| !matches!(pattern.host, HostPattern::Any)))
                .then_some("names a private or local host")
        }
    }
}

/// `*` stays within a component, and a final `/**` covers the folder itself too.
fn path_glob(pattern: &str) -> Result<GlobSet, String> {
    let normal = pattern.parse::<FilePath>();
    let normal = normal.map_err(|cause| format!("it {cause}"))?;
    if normal.as_str() != pattern {
        return Err(format!(
            "paths are matched in normal form: write `{normal}`, or end it with `/**` for a folder"
        ));
    }
    let folder = pattern.strip_suffix("/**");
    let globs = (folder.into_iter().chain([pattern]))
        .map(|glob| GlobBuilder::new(glob).literal_separator(true).build())
        .collect::<Result<Vec<_>, _>>();
    (globs.and_then(GlobSet::new)).map_err(|error| error.kind().to_string())
}

#[derive(Debug)]
enum HostPattern {
    Any,
    /// Holds the domain with a dot in front.
    Below(String),
    Exact(String),
}

impl HostPattern {
    /// `normalise` is the parser that a call's host goes through.
    fn new(pattern: &str, normalise: impl Fn(&str) -> Option<String>) -> Result<Self, String> {
        let host = |text: &str| {
            (normalise(text).filter(|host| !host.contains('*')))
                .ok_or("its host must be `*`, `*.domain` or one host")
        };
        Ok(match pattern.strip_prefix("*.") {
            Some(domain) => Self::Below(format!(".{}", host(domain)?)),
            None if pattern == "*" => Self::Any,
            None => Self::Exact(host(pattern)?),
        })
    }

    fn matches(&self, host: &str) -> bool {
        match self {
            Self::Any => true,
            Self::Below(ending) => host.ends_with(ending),
            Self::Exact(exact) => host == exact,
        }
    }
}

#[derive(Debug)]
enum AddressPattern {
    Domain(HostPattern),
    Exact(Address),
}

impl AddressPattern {
    fn new(local: &str, domain: &str) -> Result<Self, String> {
        if local == "*" {
            let normalise = |domain: &str| {
                let address: Address = format!("anyone@{domain}").parse().ok()?;
                Some(address.domain().to_owned())
            };
            return HostPattern::new(domain, normalise).map(Self::Domain);
        }
        (format!("{local}@{domain}").parse().map(Self::Exact))
            .map_err(|_| "it must be one address, `*@domain` or `*@*.domain`".into())
    }

    fn matches(&self, address: &Address) -> bool {
        match self {
            Self::Domain(host) => host.matches(address.domain()),
            Self::Exact(exact) => address == exact,
        }
    }
}

#[derive(Debug)]
struct UrlPattern {
    scheme: String,
    host: HostPattern,
    port: u16,
    /// `None` is every path.
    path: Option<GlobSet>,
}

impl UrlPattern {
    fn new(scheme: &str, rest: &str) -> Result<Self, String> {
        let scheme = scheme.to_ascii_lowercase();
        let default_port = match scheme.as_str() {
            "http" => 80,
            "https" => 443,
            _ => return Err("its scheme must be `http` or `https`".into()),
        };
        if rest.contains(['?', '#', '@']) {
            return Err("it can hold only a scheme, a host, a port and a path".into());
        }
        let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let (host, port) = match authority.rsplit_once(':') {
            Some((host, port)) if !port.ends_with(']') => {
                (host, port.parse().map_err(|_| "its port must be a number")?)
            }
            _ => (authority, default_port),
        };
        let normalise = |host: &str| {
            let url: WebUrl = format!("http://{host}").parse().ok()?;
            Some(url.host().to_owned())
        };
        Ok(Self {
            host: HostPattern::new(host, normalise)?,
            path: match path {
                "" | "/**" => None,
                _ => Some(path_glob(path)?),
            },
            scheme,
            port,
        })
    }

    fn matches(&self, url: &WebUrl) -> bool {
        let parts = url.parts();
        parts.scheme() == self.scheme
            && parts.port_or_known_default() == Some(self.port)
            && self.host.matches(url.host())
            && (self.path.as_ref())
                .is_none_or(|glob| glob.is_match(parts.path()) && !may_climb(parts.path()))
    }
}

/// Some servers decode these, or drop what follows a `;`, before they resolve `..`.
fn may_climb(path: &str) -> bool {
    let path = path.to_ascii_lowercase();
    (["%2f", "%5c", "%25", ";"].iter()).any(|mark| path.contains(mark))
}

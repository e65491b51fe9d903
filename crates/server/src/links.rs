//! The addresses of a contest's pages.

use std::fmt;
use std::str::FromStr;

use url::{Host, Url};

pub const DEFAULT_PORT: u16 = 2048;

/// Holds the server's own address, which ends in a slash.
#[derive(Clone)]
pub struct Links(String);

impl Links {
    /// For a name or an address, and a port.
    pub fn of_host(host: &str) -> Self {
        Self(format!("http://{host}/"))
    }

    /// Whether they work only on the computer that the server runs on.
    pub fn are_local(&self) -> bool {
        Url::parse(&self.0).is_ok_and(|url| match url.host() {
            Some(Host::Ipv4(address)) => address.is_loopback() || address.is_unspecified(),
            Some(Host::Ipv6(address)) => address.is_loopback() || address.is_unspecified(),
            host => host == Some(Host::Domain("localhost")),
        })
    }

    pub fn players(&self, contest: &str) -> String {
        format!("{}?contest={contest}", self.0)
    }

    /// A browser sends no fragment, so the token stays out of logs.
    pub fn organiser(&self, contest: &str, token: &str) -> String {
        format!("{}contests/{contest}/organiser#{token}", self.0)
    }
}

impl Default for Links {
    fn default() -> Self {
        Self::of_host(&format!("127.0.0.1:{DEFAULT_PORT}"))
    }
}

impl fmt::Display for Links {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl FromStr for Links {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let url = web_address(text)?;
        Ok(Self(format!("{}{}/", origin(text)?, url.path().trim_end_matches('/'))))
    }
}

/// As a browser sends it in `Origin`.
pub fn origin(text: &str) -> Result<String, &'static str> {
    Ok(web_address(text)?.origin().ascii_serialization())
}

fn web_address(text: &str) -> Result<Url, &'static str> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    url.ok_or("give an address that starts with https:// or http://")
}

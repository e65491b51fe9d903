//! The address at which players reach the server, and the links that are made from it.

use std::fmt;
use std::str::FromStr;

use url::{Host, Url};

pub const DEFAULT_PORT: u16 = 2048;

/// It always ends in a slash.
#[derive(Clone, PartialEq)]
pub struct PublicUrl(String);

impl PublicUrl {
    /// `host` has the form of a `Host` header, such as `192.168.1.20:2048`.
    pub fn of_host(host: &str) -> Self {
        Self(format!("http://{host}/"))
    }

    /// Whether the address works only on the computer that the server runs on.
    pub fn is_local(&self) -> bool {
        Url::parse(&self.0).is_ok_and(|url| match url.host() {
            Some(Host::Ipv4(address)) => address.is_loopback() || address.is_unspecified(),
            Some(Host::Ipv6(address)) => address.is_loopback() || address.is_unspecified(),
            host => host == Some(Host::Domain("localhost")),
        })
    }

    pub fn players_link(&self, contest: &str) -> String {
        format!("{}?contest={contest}", self.0)
    }

    /// Where a code is typed.
    pub fn join_page(&self) -> String {
        format!("{}join", self.0)
    }

    pub fn host_link(&self, token: &str) -> String {
        format!("{}host#{token}", self.0)
    }

    /// The token is in the fragment, which browsers do not send, so it stays out of access logs.
    pub fn organiser_link(&self, contest: &str, token: &str) -> String {
        format!("{}contests/{contest}/organiser#{token}", self.0)
    }
}

impl Default for PublicUrl {
    fn default() -> Self {
        Self::of_host(&format!("127.0.0.1:{DEFAULT_PORT}"))
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let url = web_address(text)?;
        Ok(Self(format!("{}{}/", origin(text)?, url.path().trim_end_matches('/'))))
    }
}

/// The origin of an address, in the form that a browser sends in the `Origin` header.
pub fn origin(text: &str) -> Result<String, &'static str> {
    Ok(web_address(text)?.origin().ascii_serialization())
}

fn web_address(text: &str) -> Result<Url, &'static str> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    url.ok_or("give an address that starts with https:// or http://")
}

//! Limits how many requests a minute each client address may make.

use std::hash::Hash;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{ConnectInfo, Request, State};
use axum::middleware::Next;
use axum::response::Response;
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::error::ApiError;

/// Looking up a code has this share of the usual allowance, so that guessing one takes long.
const CODE_SHARE: u32 = 10;

/// The address that a request came from, as far as limits go. [`enforce`] adds it to the request.
#[derive(Clone, Copy)]
pub struct ClientAddress(pub IpAddr);

/// An allowance for each key, which refills at a steady rate.
pub struct Allowances<Key: Hash + Eq + Clone>(Arc<DefaultKeyedRateLimiter<Key>>);

impl<Key: Hash + Eq + Clone + Send + Sync + 'static> Allowances<Key> {
    pub fn new(quota: Quota) -> Self {
        let limiter = Arc::new(RateLimiter::keyed(quota));
        let swept = limiter.clone();
        tokio::spawn(async move {
            loop {
                tokio::time::sleep(Duration::from_secs(60)).await;
                swept.retain_recent();
            }
        });
        Self(limiter)
    }

    pub fn take(&self, key: &Key) -> Result<(), ApiError> {
        self.0.check_key(key).map_err(|until| {
            let wait = until.wait_time_from(self.0.clock().now());
            ApiError::RateLimited { wait_seconds: wait.as_secs() + 1 }
        })
    }
}

/// A whole office can share one address. Its screens refreshing the table must not use up the allowance
/// for joining, so reads and changes are counted apart.
pub struct RateLimit {
    reads: Allowances<IpAddr>,
    changes: Allowances<IpAddr>,
    codes: Allowances<IpAddr>,
    /// How many trusted reverse proxies a request passes through, from `--proxies`.
    proxies: usize,
}

impl RateLimit {
    pub fn new(per_minute: NonZeroU32, proxies: usize) -> Arc<Self> {
        let allowances = |count| Allowances::new(Quota::per_minute(count));
        let codes = NonZeroU32::new(per_minute.get() / CODE_SHARE).unwrap_or(NonZeroU32::MIN);
        let (reads, changes) = (allowances(per_minute), allowances(per_minute));
        Arc::new(Self { reads, changes, codes: allowances(codes), proxies })
    }

    fn allowances_for(&self, request: &Request) -> &Allowances<IpAddr> {
        let uri = request.uri();
        let has_typed_code = uri.path().eq_ignore_ascii_case("/join") && uri.query().is_some();
        if has_typed_code
            || (uri.path().starts_with("/join/") && uri.path() != "/join/contents")
            || uri.path().contains("/transfers/")
        {
            &self.codes
        } else if request.method().is_safe() {
            &self.reads
        } else {
            &self.changes
        }
    }

    /// The client's address as the outermost trusted proxy saw it. Each proxy appends one address
    /// to `X-Forwarded-For`, so this counts from the end: the client can forge any earlier entry.
    fn forwarded_for(&self, request: &Request) -> Option<IpAddr> {
        let lines = request.headers().get_all("x-forwarded-for").iter();
        let hops = lines.flat_map(|line| line.to_str().unwrap_or_default().split(','));
        let hop = hops.rev().nth(self.proxies.checked_sub(1)?)?.trim();
        hop.parse().or_else(|_| hop.parse().map(|it: SocketAddr| it.ip())).ok()
    }
}

/// Reduces an IPv6 address to its /64 network, because one client can use any address in that.
fn network(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

pub async fn enforce(
    State(limit): State<Arc<RateLimit>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Result<Response, ApiError> {
    let client = network(limit.forwarded_for(&request).unwrap_or(peer.ip()));
    limit.allowances_for(&request).take(&client)?;
    request.extensions_mut().insert(ClientAddress(client));
    Ok(next.run(request).await)
}

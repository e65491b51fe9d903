//! Limits how many requests a minute each client address may make.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{ConnectInfo, Request, State};
use axum::http::Method;
use axum::middleware::Next;
use axum::response::Response;
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::error::ApiError;

/// Each kind of request has its own allowance. A whole office can share one address, and its
/// browsers refreshing the table must not use up the allowance for handing in results.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum RequestKind {
    Read,
    HandIn,
    Other,
}

pub struct RateLimit {
    limiter: DefaultKeyedRateLimiter<(IpAddr, RequestKind)>,
    /// How many trusted reverse proxies a request passes through, from `--proxies`.
    proxies: usize,
}

impl RateLimit {
    pub fn new(per_minute: NonZeroU32, proxies: usize) -> Arc<Self> {
        let limit =
            Arc::new(Self { limiter: RateLimiter::keyed(Quota::per_minute(per_minute)), proxies });
        tokio::spawn(limit.clone().forget_idle_addresses());
        limit
    }

    async fn forget_idle_addresses(self: Arc<Self>) {
        loop {
            tokio::time::sleep(Duration::from_secs(60)).await;
            self.limiter.retain_recent();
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
    request: Request,
    next: Next,
) -> Result<Response, ApiError> {
    let kind = match *request.method() {
        Method::GET | Method::HEAD => RequestKind::Read,
        Method::PUT => RequestKind::HandIn,
        _ => RequestKind::Other,
    };
    let client = network(limit.forwarded_for(&request).unwrap_or(peer.ip()));
    if let Err(until) = limit.limiter.check_key(&(client, kind)) {
        let wait = until.wait_time_from(limit.limiter.clock().now());
        return Err(ApiError::RateLimited { wait_seconds: wait.as_secs() + 1 });
    }
    Ok(next.run(request).await)
}

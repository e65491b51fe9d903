//! Refuses a request that is too large, or one too many, before any work is done for it.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use axum::body::{Bytes, HttpBody};
use axum::extract::{ConnectInfo, FromRequest, Request, State};
use axum::http::Method;
use axum::middleware::Next;
use axum::response::Response;
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::refusal::Refusal;

/// Room for the longest record.
pub const BODY_LIMIT: usize = 128 * 1024;

/// Each has an allowance of its own, so that an office that watches the table cannot hold up results.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Purpose {
    Reading,
    Result,
    Other,
}

pub struct Rates {
    limiter: DefaultKeyedRateLimiter<(IpAddr, Purpose)>,
    /// How many proxies of the owner's stand before the server.
    proxies: usize,
}

impl Rates {
    pub fn new(a_minute: NonZeroU32, proxies: usize) -> Arc<Self> {
        let rates =
            Arc::new(Self { limiter: RateLimiter::keyed(Quota::per_minute(a_minute)), proxies });
        tokio::spawn(rates.clone().forget_quiet_addresses());
        rates
    }

    async fn forget_quiet_addresses(self: Arc<Self>) {
        loop {
            tokio::time::sleep(Duration::from_secs(60)).await;
            self.limiter.retain_recent();
        }
    }

    /// Each proxy adds to the end of the header. Whatever comes before that, the sender wrote.
    fn forwarded_for(&self, request: &Request) -> Option<IpAddr> {
        let lines = request.headers().get_all("x-forwarded-for").iter();
        let hops = lines.flat_map(|line| line.to_str().unwrap_or_default().split(','));
        let hop = hops.rev().nth(self.proxies.checked_sub(1)?)?.trim();
        hop.parse().or_else(|_| hop.parse().map(|it: SocketAddr| it.ip())).ok()
    }
}

/// One home or office has a whole /64 of IPv6.
fn network(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

pub async fn hold_to_rate(
    State(rates): State<Arc<Rates>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    let purpose = match *request.method() {
        Method::GET | Method::HEAD => Purpose::Reading,
        Method::PUT => Purpose::Result,
        _ => Purpose::Other,
    };
    let sender = network(rates.forwarded_for(&request).unwrap_or(peer.ip()));
    if let Err(until) = rates.limiter.check_key(&(sender, purpose)) {
        let wait = until.wait_time_from(rates.limiter.clock().now());
        return Err(Refusal::TooMany { wait_seconds: wait.as_secs() + 1 });
    }
    Ok(next.run(request).await)
}

/// Reads the body before anything answers. hyper hangs up without a word on a request whose body
/// is left unread, and that loses the next request on the connection, which may be another player's.
pub async fn read_body(request: Request, next: Next) -> Result<Response, Refusal> {
    if request.body().size_hint().lower() > BODY_LIMIT as u64 {
        return Err(Refusal::TooLarge);
    }
    let (head, body) = request.into_parts();
    let body = Bytes::from_request(Request::from_parts(head.clone(), body), &()).await?;
    Ok(next.run(Request::from_parts(head, body.into())).await)
}

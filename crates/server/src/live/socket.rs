//! A player's WebSocket, with the limits that keep a bad client from harming the others.

use std::num::NonZeroU32;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use game_2048_contest::{ToPlayer, ToServer};
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at, sleep_until};

use super::socket_counts::Counted;

/// In bytes. The longest message is a hello with a signed token.
const MESSAGE_LIMIT: usize = 8 * 1024;
/// A client may get this far ahead of its rate, as one does after its network has stalled.
const BURST: Duration = Duration::from_secs(2);
/// A client that has answered none of this many pings has gone, or is not reading.
const MOST_UNANSWERED_PINGS: u32 = 2;

#[derive(Clone, Copy)]
pub struct SocketLimits {
    pub messages_per_second: NonZeroU32,
    pub sockets_per_address: usize,
    /// The time between two pings, and the time that a client has for its hello.
    pub timeout: Duration,
}

/// The client has gone, or has been given up.
pub struct Closed;

pub enum Received {
    Message(ToServer),
    /// Holds what is wrong with it.
    Malformed(String),
    /// A frame that the socket has dealt with by itself. It counts towards the rate all the same.
    Control,
}

pub struct Socket {
    stream: WebSocket,
    pings: Interval,
    unanswered_pings: u32,
    message_interval: Duration,
    /// When the client's messages so far would have ended, had they come at exactly its rate.
    paid_until: Instant,
    counts: Vec<Counted>,
}

impl Socket {
    /// The library's buffers are 128 KiB each by default, which is far more than a move needs.
    pub fn configure(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
        upgrade
            .max_message_size(MESSAGE_LIMIT)
            .max_frame_size(MESSAGE_LIMIT)
            .read_buffer_size(1024)
            .write_buffer_size(0)
    }

    pub fn new(stream: WebSocket, limits: SocketLimits) -> Self {
        let mut pings = interval_at(Instant::now() + limits.timeout, limits.timeout);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let message_interval = Duration::from_secs(1) / limits.messages_per_second.get();
        Self {
            stream,
            pings,
            unanswered_pings: 0,
            message_interval,
            paid_until: Instant::now(),
            counts: Vec::new(),
        }
    }

    /// Nothing is lost if this is cancelled.
    pub(super) async fn receive(&mut self) -> Result<Received, Closed> {
        let frame = tokio::select! {
            frame = self.stream.recv() => frame.and_then(Result::ok).ok_or(Closed)?,
            _ = self.pings.tick() => return self.ping().await.map(|()| Received::Control),
        };
        Ok(match frame {
            Message::Text(text) => match serde_json::from_str(&text) {
                Ok(message) => Received::Message(message),
                Err(error) => Received::Malformed(error.to_string()),
            },
            Message::Binary(_) => Received::Malformed("a message must be text".to_owned()),
            Message::Pong(_) => {
                self.unanswered_pings = 0;
                Received::Control
            }
            // After a close frame, the next read sends the reply and ends the stream.
            Message::Ping(_) | Message::Close(_) => Received::Control,
        })
    }

    async fn ping(&mut self) -> Result<(), Closed> {
        if self.unanswered_pings == MOST_UNANSWERED_PINGS {
            return Err(Closed);
        }
        self.unanswered_pings += 1;
        self.stream.send(Message::Ping(Default::default())).await.map_err(|_| Closed)
    }

    /// Fails if the client does not read for the server's `--timeout`.
    pub(super) async fn send(&mut self, message: &ToPlayer) -> Result<(), Closed> {
        let text = serde_json::to_string(message).expect("a message is valid JSON");
        self.stream.send(Message::text(text)).await.map_err(|_| Closed)
    }

    /// Counts this many messages against the client's rate.
    pub(super) fn charge(&mut self, messages: u32) {
        self.paid_until = self.paid_until.max(Instant::now()) + self.message_interval * messages;
    }

    /// Counts the frame that has been read, and waits if the client is too far ahead. A flood then waits in
    /// the client's own buffers.
    pub(super) async fn keep_to_rate(&mut self) {
        self.charge(1);
        if self.paid_until > Instant::now() + BURST {
            sleep_until(self.paid_until - BURST).await;
        }
    }

    pub fn count(&mut self, counted: Counted) {
        self.counts.push(counted);
    }

    /// The socket stays counted until its messages are paid for. Otherwise a client could beat its rate
    /// by connecting again and again.
    pub(super) async fn close(self) {
        drop(self.stream);
        sleep_until(self.paid_until).await;
    }
}

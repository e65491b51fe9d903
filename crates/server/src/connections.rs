//! Accepts connections, and keeps idle or slow clients from using them all up. `axum::serve` has no
//! limit on their number, and waits for a client for ever.

use std::future::poll_fn;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::task::Poll;
use std::time::Duration;

use axum::extract::ConnectInfo;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};
use tokio::time::{Instant, sleep, timeout};
use tokio_io_timeout::TimeoutStream;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tower_layer::Layer;

/// How long the requests in hand may take once the server has been told to stop.
const GRACE: Duration = Duration::from_secs(7);
const MOST_CONNECTIONS: usize = 20_000;
/// The open files that are kept back for the database, the log and the runtime.
const RESERVED_FILES: u64 = 64;
const PAUSE_AFTER_FAILURE: Duration = Duration::from_millis(200);
const WARNING_INTERVAL: Duration = Duration::from_secs(10);

pub struct Limits {
    connections: usize,
    /// How long a client may take to send a request's head, or go without reading an answer.
    client_timeout: Duration,
}

/// A connection's place among those allowed. A WebSocket keeps it after its request has been answered.
#[derive(Clone)]
pub struct ConnectionSlot {
    _permit: Arc<OwnedSemaphorePermit>,
}

impl Limits {
    /// Raises this process's limit on open files as far as the system allows. It often starts at 1,024,
    /// and one browser holds up to six connections.
    pub fn raise(client_timeout: Duration) -> std::io::Result<Self> {
        let files = rlimit::increase_nofile_limit(u64::MAX)?;
        let spare = usize::try_from(files.saturating_sub(RESERVED_FILES)).unwrap_or(usize::MAX);
        let connections = spare.clamp(1, MOST_CONNECTIONS);
        if connections < MOST_CONNECTIONS {
            tracing::info!("the system's limit on open files allows {connections} connections");
        }
        Ok(Self { connections, client_timeout })
    }
}

/// Accepts on every listener that `listeners` brings. Returns once `stopping` is cancelled, and the
/// requests in hand have ended or had their time.
pub async fn serve(
    mut listeners: mpsc::Receiver<TcpListener>,
    routes: Router,
    limits: Limits,
    stopping: CancellationToken,
) {
    let (open, mut acceptor) = (TaskTracker::new(), Acceptor::new(limits.connections));
    loop {
        tokio::select! {
            () = stopping.cancelled() => break,
            Some(listener) = listeners.recv() => acceptor.listeners.push(listener),
            (stream, peer, slot) = acceptor.accept() => {
                let routes = (Extension(ConnectInfo(peer)), Extension(slot)).layer(routes.clone());
                let (service, stopping) = (TowerToHyperService::new(routes), stopping.clone());
                let stream = client_stream(stream, limits.client_timeout);
                let mut http = http1::Builder::new();
                http.timer(TokioTimer::new()).header_read_timeout(limits.client_timeout);
                open.spawn(async move {
                    let mut connection = pin!(http.serve_connection(stream, service).with_upgrades());
                    let outcome = match stopping.run_until_cancelled(connection.as_mut()).await {
                        Some(outcome) => outcome,
                        None => {
                            connection.as_mut().graceful_shutdown();
                            connection.await
                        }
                    };
                    if let Err(error) = outcome {
                        tracing::debug!("the connection from {peer} has ended: {error}");
                    }
                });
            }
        }
    }
    drop(acceptor);
    open.close();
    if timeout(GRACE, open.wait()).await.is_err() {
        tracing::warn!("cutting off the requests that have not ended");
    }
}

fn client_stream(
    stream: TcpStream,
    timeout: Duration,
) -> TokioIo<std::pin::Pin<Box<TimeoutStream<TcpStream>>>> {
    // Otherwise a tile could wait for the client to acknowledge the message before it.
    stream.set_nodelay(true).ok();
    let mut stream = TimeoutStream::new(stream);
    stream.set_write_timeout(Some(timeout));
    TokioIo::new(Box::pin(stream))
}

/// The listeners, with the limit on open connections.
struct Acceptor {
    listeners: Vec<TcpListener>,
    most_open: usize,
    free_slots: Arc<Semaphore>,
    last_warning: Option<Instant>,
}

impl Acceptor {
    fn new(most_open: usize) -> Self {
        let free_slots = Arc::new(Semaphore::new(most_open));
        Self { listeners: Vec::new(), most_open, free_slots, last_warning: None }
    }

    /// While the server is full, new clients wait in the system's queue.
    async fn accept(&mut self) -> (TcpStream, SocketAddr, ConnectionSlot) {
        if self.free_slots.available_permits() == 0 {
            self.warn(&format!("all {} connections are in use, so new ones wait", self.most_open));
        }
        let permit = self.free_slots.clone().acquire_owned().await.expect("it is never closed");
        loop {
            let accepted = poll_fn(|context| {
                let mut polls = self.listeners.iter().map(|it| it.poll_accept(context));
                polls.find(Poll::is_ready).unwrap_or(Poll::Pending)
            });
            match accepted.await {
                Ok((stream, peer)) => {
                    return (stream, peer, ConnectionSlot { _permit: Arc::new(permit) });
                }
                Err(error) => self.warn(&format!("cannot accept a connection: {error}")),
            }
            sleep(PAUSE_AFTER_FAILURE).await;
        }
    }

    /// A flood of connections must not become a flood in the log.
    fn warn(&mut self, message: &str) {
        if self.last_warning.is_none_or(|last| last.elapsed() >= WARNING_INTERVAL) {
            self.last_warning = Some(Instant::now());
            tracing::warn!("{message}");
        }
    }
}

//! Accepts connections, and keeps idle or slow clients from using them all up. `axum::serve` has no
//! limit on their number, and waits for a client for ever.

use std::net::SocketAddr;
use std::pin::pin;
use std::time::Duration;

use axum::extract::ConnectInfo;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout};
use tokio_io_timeout::TimeoutStream;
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

/// Returns once `stop` has completed, and the requests in hand have ended or been cut off.
pub async fn serve(
    listener: TcpListener,
    routes: Router,
    limits: Limits,
    stop: impl Future<Output = ()>,
) {
    let (mut open, shutdown, mut stop) = (JoinSet::new(), GracefulShutdown::new(), pin!(stop));
    let mut acceptor = Acceptor { listener, most_open: limits.connections, last_warning: None };
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(limits.client_timeout);
    loop {
        let (stream, peer) = tokio::select! {
            () = &mut stop => break,
            accepted = acceptor.accept(&mut open) => accepted,
        };
        let mut stream = TimeoutStream::new(stream);
        stream.set_write_timeout(Some(limits.client_timeout));
        let service = TowerToHyperService::new(Extension(ConnectInfo(peer)).layer(routes.clone()));
        let connection =
            shutdown.watch(http.serve_connection(TokioIo::new(Box::pin(stream)), service));
        open.spawn(async move {
            if let Err(error) = connection.await {
                tracing::debug!("the connection from {peer} has ended: {error}");
            }
        });
    }
    drop(acceptor);
    if timeout(GRACE, shutdown.shutdown()).await.is_err() {
        tracing::warn!("cutting off the requests that have not ended");
    }
    open.shutdown().await;
}

/// The listener, with the limit on open connections.
struct Acceptor {
    listener: TcpListener,
    most_open: usize,
    last_warning: Option<Instant>,
}

impl Acceptor {
    /// While the server is full, new clients wait in the system's queue.
    async fn accept(&mut self, open: &mut JoinSet<()>) -> (TcpStream, SocketAddr) {
        while open.try_join_next().is_some() {}
        if open.len() >= self.most_open {
            self.warn(&format!("all {} connections are in use, so new ones wait", open.len()));
            open.join_next().await;
        }
        loop {
            match self.listener.accept().await {
                Ok(accepted) => return accepted,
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

//! Lets the local network into a server that was started for this computer alone.

use std::net::{IpAddr, SocketAddr};
use std::sync::OnceLock;

use anyhow::{Context, Result};
use tokio::net::TcpListener;
use tokio::sync::{Mutex, mpsc};

use crate::public_url::PublicUrl;

pub struct Network {
    /// From `--network-address`. Without it, the system says which address this computer has.
    address: Option<IpAddr>,
    port: u16,
    /// Hands a new listener to the loop that accepts connections.
    listeners: Mutex<mpsc::Sender<TcpListener>>,
    listening_on: OnceLock<SocketAddr>,
}

impl Network {
    pub fn new(address: Option<IpAddr>, port: u16, listeners: mpsc::Sender<TcpListener>) -> Self {
        Self { address, port, listeners: Mutex::new(listeners), listening_on: OnceLock::new() }
    }

    /// `None` until the network has been let in.
    pub fn url(&self) -> Option<PublicUrl> {
        self.listening_on.get().map(|address| PublicUrl::of_host(&address.to_string()))
    }

    /// Listens on the network too, until the server stops. Asking again changes nothing.
    pub async fn open(&self) -> Result<()> {
        let listeners = self.listeners.lock().await;
        if self.listening_on.get().is_some() {
            return Ok(());
        }
        let address = self.address.map_or_else(local_ip_address::local_ip, Ok);
        let address =
            SocketAddr::new(address.context("this computer is on no network")?, self.port);
        let listener = TcpListener::bind(address).await;
        listeners.send(listener.with_context(|| format!("cannot listen on {address}"))?).await?;
        self.listening_on.get_or_init(|| address);
        tracing::info!("the local network can now reach it at http://{address}/");
        Ok(())
    }
}

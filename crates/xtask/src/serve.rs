//! Serves a folder, for playing on this machine or on a phone in the same network.

use std::net::{IpAddr, SocketAddr};
use std::path::Path;

use anyhow::{Result, anyhow};
use axum::Router;
use axum::http::{HeaderValue, header};
use tokio::net::TcpListener;
use tower_http::services::ServeDir;
use tower_http::set_header::SetResponseHeaderLayer;

pub fn folder(root: &Path, host: IpAddr, port: u16) -> Result<()> {
    // Without this header a browser may show its cached page after a new build.
    let no_cache = HeaderValue::from_static("no-cache");
    let site = Router::new()
        .fallback_service(ServeDir::new(root))
        .layer(SetResponseHeaderLayer::overriding(header::CACHE_CONTROL, no_cache));

    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let address = SocketAddr::new(host, port);
        let listener = TcpListener::bind(address)
            .await
            .map_err(|error| anyhow!("cannot listen on {address}: {error}; try another --port"))?;
        announce(listener.local_addr()?);
        Ok(axum::serve(listener, site).await?)
    })
}

fn announce(address: SocketAddr) {
    if address.ip().is_unspecified() {
        let port = address.port();
        println!("Play at http://localhost:{port}/, or at this machine's address on port {port}");
    } else {
        println!("Play at http://{address}/");
    }
    println!("The studio is at /studio/, and an example portal page at /example/");
}

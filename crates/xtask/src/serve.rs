//! A small static server, for playing on this machine or a phone beside it.

use std::fs;
use std::net::{IpAddr, SocketAddr};
use std::path::{Component, Path};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

pub fn folder(root: &Path, host: IpAddr, port: u16) -> Result<()> {
    let address = SocketAddr::new(host, port);
    let server = Server::http(address)
        .map_err(|error| anyhow!("cannot listen on {address}: {error}; try another --port"))?;
    let address = server.server_addr().to_ip().unwrap_or(address);
    if host.is_unspecified() {
        let port = address.port();
        println!("Play at http://localhost:{port}/, or at this machine's address on port {port}");
    } else {
        println!("Play at http://{address}/");
    }
    println!("The studio is at /studio/, and an example portal page at /example/");
    for request in server.incoming_requests() {
        let response = match read(root, request.url()) {
            Some((contents, media_type)) => Response::from_data(contents).with_header(media_type),
            None => Response::from_string("Not found").with_status_code(404),
        };
        // A browser that hangs up is no reason to stop.
        let _ = request.respond(response);
    }
    Ok(())
}

fn read(root: &Path, url: &str) -> Option<(Vec<u8>, Header)> {
    let relative = Path::new(url.split('?').next()?.trim_start_matches('/'));
    if !relative.components().all(|part| matches!(part, Component::Normal(_))) {
        return None;
    }
    let file = root.join(relative);
    let file = if file.is_dir() { file.join("index.html") } else { file };
    let media_type = match file.extension()?.to_str()? {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css",
        "js" => "text/javascript",
        "json" | "webmanifest" => "application/json",
        "wasm" => "application/wasm",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        _ => "application/octet-stream",
    };
    Some((fs::read(&file).ok()?, Header::from_bytes("Content-Type", media_type).ok()?))
}

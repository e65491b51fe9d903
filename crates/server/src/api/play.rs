//! `GET …/play` opens a player's WebSocket.

use axum::Extension;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::Response;

use crate::connections::ConnectionSlot;
use crate::contest::Contest;
use crate::error::ApiError;
use crate::live::{self, Socket};
use crate::public_url::origin;
use crate::rate_limit::ClientAddress;
use crate::state::AppState;

pub async fn open_socket(
    State(app): State<AppState>,
    contest: Contest,
    Extension(ClientAddress(client)): Extension<ClientAddress>,
    Extension(slot): Extension<ConnectionSlot>,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, ApiError> {
    let upgrade = upgrade.map_err(|it| ApiError::Malformed(it.status(), it.body_text()))?;
    check_origin(&app, &contest, &headers)?;
    let counted =
        app.live.socket_counts.add(client.to_string(), app.live.limits.sockets_per_address);
    let counted = counted.ok_or(ApiError::TooManySockets)?;
    let url = app.public_url(Some(&contest), &headers);
    Ok(Socket::configure(upgrade).on_upgrade(async move |stream| {
        let _held_until_it_closes = slot;
        let (mut socket, stopping) = (Socket::new(stream, app.live.limits), app.stopping.clone());
        socket.count(counted);
        stopping.run_until_cancelled(live::run(app.live.clone(), contest, url, socket)).await;
    }))
}

/// Browsers let any page open a socket to any server, so CORS does not cover this route. A client
/// that is not a browser sends no `Origin`.
fn check_origin(app: &AppState, contest: &Contest, headers: &HeaderMap) -> Result<(), ApiError> {
    let Some(claimed) = headers.get(header::ORIGIN) else { return Ok(()) };
    let claimed = claimed.to_str().unwrap_or_default();
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
    let is_own_page = claimed.split_once("://").is_some_and(|(_, rest)| Some(rest) == host);
    let mut named =
        app.url.iter().chain(&contest.url).filter_map(|url| origin(&url.to_string()).ok());
    if is_own_page
        || named.any(|it| it == claimed)
        || app.allowed_origins.iter().any(|it| it == claimed)
    {
        return Ok(());
    }
    let cause = format!("pages of {claimed} may not play here: see --url and --allow-origin");
    tracing::debug!("{cause}");
    Err(ApiError::Malformed(StatusCode::FORBIDDEN, cause))
}

//! The state that every handler can use.

use std::sync::Arc;

use axum::http::{HeaderMap, header};
use tokio_util::sync::CancellationToken;

use crate::contest::Contest;
use crate::database::Database;
use crate::friendly_rooms::FriendlyRooms;
use crate::live::Services;
use crate::network::Network;
use crate::public_url::PublicUrl;

/// All that must last is in the database, so several copies of the server can run at once.
pub type AppState = Arc<App>;

pub struct App {
    pub database: Database,
    pub live: Arc<Services>,
    /// From `--url`.
    pub url: Option<PublicUrl>,
    /// From `--allow-origin`.
    pub allowed_origins: Vec<String>,
    /// With `--open`, the limits on the races that visitors make.
    pub friendly_rooms: Option<FriendlyRooms>,
    /// A server that only this computer can reach may be opened to the local network.
    pub network: Option<Network>,
    /// It is cancelled when the server is told to stop.
    pub stopping: CancellationToken,
}

impl App {
    /// Anybody may enter the example contest, so only a server that was started for this computer has it.
    pub fn has_example(&self) -> bool {
        self.network.is_some()
    }

    /// The address to give to players. Unless one has been set, it is the one that this request used.
    pub fn public_url(&self, contest: Option<&Contest>, headers: &HeaderMap) -> PublicUrl {
        let on_network = || self.network.as_ref()?.url();
        let of_request = || Some(PublicUrl::of_host(headers.get(header::HOST)?.to_str().ok()?));
        let named = self.url.clone().or_else(|| contest?.url.clone());
        named.or_else(on_network).or_else(of_request).unwrap_or_default()
    }
}

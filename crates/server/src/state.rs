//! The state that every handler can use.

use crate::database::Database;
use crate::identity::HostSecret;
use crate::public_url::PublicUrl;

/// Everything that changes is in the database, so several copies of the server can run at once.
#[derive(Clone)]
pub struct AppState {
    pub database: Database,
    /// From `--secret`.
    pub secret: Option<HostSecret>,
    /// From `--url`.
    pub url: Option<PublicUrl>,
    /// Whether the example contest is served. Anybody may enter it, so a public server hides it.
    pub has_example: bool,
}

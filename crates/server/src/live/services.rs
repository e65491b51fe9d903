//! What all sockets share.

use std::sync::Arc;

use super::recorder::Recorder;
use super::socket::SocketLimits;
use super::socket_counts::SocketCounts;
use super::table_cache::TableCache;
use crate::database::Database;
use crate::identity::SiteSecret;

pub struct Services {
    pub(super) database: Database,
    pub(super) recorder: Recorder,
    pub tables: Arc<TableCache>,
    pub limits: SocketLimits,
    pub socket_counts: SocketCounts,
    /// From `--secret`.
    pub secret: Option<SiteSecret>,
}

impl Services {
    pub fn start(
        database: Database,
        limits: SocketLimits,
        secret: Option<SiteSecret>,
    ) -> Arc<Self> {
        let (recorder, tables) =
            (Recorder::start(database.clone()), TableCache::start(database.clone()));
        Arc::new(Self {
            database,
            recorder,
            tables,
            limits,
            socket_counts: SocketCounts::default(),
            secret,
        })
    }
}

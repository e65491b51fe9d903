//! `GET /health`: whether the server could store a move now.

use std::sync::Arc;
use std::time::Duration;

use anyhow::anyhow;
use axum::Json;
use axum::extract::State;
use axum::routing::{MethodRouter, get};
use serde::Serialize;
use tokio::sync::Mutex;
use tokio::time::{Instant, timeout};

use crate::contest::now;
use crate::database::Database;
use crate::error::ApiError;

/// Anybody may ask, and each check writes to the disk. So one check answers for this long.
const CHECK_INTERVAL: Duration = Duration::from_secs(1);
/// A write that takes longer is taken to wait for somebody else's lock.
const WRITE_TIMEOUT: Duration = Duration::from_secs(3);

struct Monitor {
    database: Database,
    last_check: Mutex<Option<Check>>,
}

struct Check {
    ended: Instant,
    failure: Option<String>,
}

#[derive(Serialize)]
struct Health {
    status: &'static str,
}

pub fn route<S>(database: Database) -> MethodRouter<S> {
    get(health).with_state(Arc::new(Monitor { database, last_check: Mutex::default() }))
}

async fn health(State(monitor): State<Arc<Monitor>>) -> Result<Json<Health>, ApiError> {
    let mut last = monitor.last_check.lock().await;
    let check = match last.take().filter(|check| check.ended.elapsed() < CHECK_INTERVAL) {
        Some(recent) => recent,
        None => check(&monitor.database).await,
    };
    match &last.insert(check).failure {
        None => Ok(Json(Health { status: "ok" })),
        Some(cause) => Err(ApiError::Internal(anyhow!("the database takes no writes: {cause}"))),
    }
}

async fn check(database: &Database) -> Check {
    let failure = match timeout(WRITE_TIMEOUT, database.write_heartbeat(now())).await {
        Ok(written) => written.err().map(|error| error.to_string()),
        Err(_) => Some("it is locked, or too slow".to_owned()),
    };
    Check { ended: Instant::now(), failure }
}

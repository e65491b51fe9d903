//! Gathers the moves of all sockets, and stores them in batches.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::{Context, Result};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep, sleep_until};

use crate::database::{Database, StoredMove};

/// Each size of batch is a prepared statement of its own, so there must not be too many sizes.
const BATCH_LIMIT: usize = 64;
/// On a busy server, moves are gathered for this long. A commit costs far more than a move in it.
const BATCH_INTERVAL: Duration = Duration::from_millis(5);
/// A batch is tried for this long, so that a move made in time outlasts a lock or a restart of the database.
const PATIENCE: Duration = Duration::from_secs(60);
const PAUSE_AFTER_FAILURE: Duration = Duration::from_millis(500);

/// A move, and where to say whether it was taken.
type Job = (StoredMove, oneshot::Sender<bool>);

#[derive(Clone)]
pub struct Recorder(mpsc::Sender<Job>);

impl Recorder {
    pub fn start(database: Database) -> Self {
        let (sender, receiver) = mpsc::channel(4096);
        tokio::spawn(store_batches(database, receiver));
        Self(sender)
    }

    /// Returns once the move is on the disk, or gives false if it is late or not its game's next.
    pub async fn store(&self, next: StoredMove) -> Result<bool> {
        let (sender, outcome) = oneshot::channel();
        self.0.send((next, sender)).await.ok().context("the server is stopping")?;
        outcome.await.context("a move could not be stored")
    }
}

async fn store_batches(database: Database, mut queue: mpsc::Receiver<Job>) {
    let mut jobs = Vec::new();
    while queue.recv_many(&mut jobs, BATCH_LIMIT).await > 0 {
        let (started, is_full) = (Instant::now(), jobs.len() == BATCH_LIMIT);
        store_batch(&database, std::mem::take(&mut jobs)).await;
        if !is_full {
            sleep_until(started + BATCH_INTERVAL).await;
        }
    }
}

async fn store_batch(database: &Database, jobs: Vec<Job>) {
    // Two tabs can play the same turn at once. The first to arrive gets it.
    let mut entries = HashSet::new();
    let (firsts, seconds): (Vec<_>, Vec<_>) =
        jobs.into_iter().partition(|(next, _)| entries.insert(next.entry.clone()));
    let mut moves: Vec<_> = firsts.iter().map(|(next, _)| next).collect();
    // Copies of the server that lock rows in the same order do not deadlock.
    moves.sort_by_key(|next| &next.entry);
    // Without an answer, each socket closes, and its player sends the move again.
    let Some(advanced) = store_patiently(database, &moves).await else { return };
    for (next, outcome) in firsts {
        outcome.send(advanced.contains(&next.entry)).ok();
    }
    for (_, outcome) in seconds {
        outcome.send(false).ok();
    }
}

async fn store_patiently(database: &Database, moves: &[&StoredMove]) -> Option<HashSet<String>> {
    let started = Instant::now();
    while started.elapsed() < PATIENCE {
        match database.store_moves(moves).await {
            Ok(advanced) => return Some(advanced),
            Err(error) => tracing::error!("cannot store moves: {error}"),
        }
        sleep(PAUSE_AFTER_FAILURE).await;
    }
    None
}

//! Keeps a fresh [`Table`] of each contest that somebody is watching. One read of the database serves
//! all of its sockets and screens.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use game_2048_contest::Phase;
use tokio::sync::broadcast::error::RecvError;
use tokio::sync::{Notify, watch};
use tokio::time::{Instant, sleep, timeout};

use crate::contest::now;
use crate::database::Database;
use crate::table::Table;

/// The least time between two reads of a small table.
const SHORTEST_PAUSE: Duration = Duration::from_millis(200);
const LONGEST_PAUSE: Duration = Duration::from_secs(1);
/// A table is read this often even with no notice of a change. A notice can be lost, and SQLite has
/// none for another process's changes.
const POLL_INTERVAL: Duration = Duration::from_secs(3);
/// A table with no watchers is kept until this long after the last one came. A big screen watches only for
/// the length of each request, and would otherwise cause a read of its own every time.
const LINGER: Duration = Duration::from_secs(5);

pub struct TableCache {
    database: Database,
    open: Mutex<HashMap<String, Watched>>,
}

struct Watched {
    /// `None` until the first read.
    table: watch::Sender<Option<Arc<Table>>>,
    has_changed: Arc<Notify>,
    last_joined: Instant,
}

/// One watcher's view of a table.
pub struct TableFeed(watch::Receiver<Option<Arc<Table>>>);

impl TableFeed {
    /// Waits for a table that this watcher has not seen. `None` if the contest is gone, or cannot be read.
    pub async fn next(&mut self) -> Option<Arc<Table>> {
        loop {
            self.0.changed().await.ok()?;
            if let Some(table) = self.0.borrow_and_update().clone() {
                return Some(table);
            }
        }
    }
}

impl TableCache {
    pub fn start(database: Database) -> Arc<Self> {
        let cache = Arc::new(Self { database, open: Mutex::default() });
        tokio::spawn(cache.clone().pass_on_changes());
        cache
    }

    fn open(&self) -> MutexGuard<'_, HashMap<String, Watched>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The feed's first table is the one that the cache has now.
    pub fn watch(self: &Arc<Self>, contest: &str) -> TableFeed {
        let mut open = self.open();
        let watched = open.entry(contest.to_owned()).or_insert_with(|| {
            let (table, has_changed) = (watch::Sender::new(None), Arc::new(Notify::new()));
            tokio::spawn(self.clone().keep_fresh(
                contest.to_owned(),
                table.clone(),
                has_changed.clone(),
            ));
            Watched { table, has_changed, last_joined: Instant::now() }
        });
        watched.last_joined = Instant::now();
        let mut receiver = watched.table.subscribe();
        receiver.mark_changed();
        TableFeed(receiver)
    }

    async fn pass_on_changes(self: Arc<Self>) {
        let mut changes = self.database.changes.subscribe();
        loop {
            match changes.recv().await {
                Ok(contest) => self.open().get(&contest).into_iter().for_each(Watched::wake),
                Err(RecvError::Lagged(_)) => self.open().values().for_each(Watched::wake),
                Err(RecvError::Closed) => return,
            }
        }
    }

    async fn keep_fresh(
        self: Arc<Self>,
        contest: String,
        shown: watch::Sender<Option<Arc<Table>>>,
        has_changed: Arc<Notify>,
    ) {
        loop {
            let started = Instant::now();
            let mut pause = LONGEST_PAUSE;
            match self.read(&contest).await {
                Ok(Some(table)) => {
                    pause = pause_after(&table, started.elapsed());
                    if shown.borrow().as_deref() != Some(&table) {
                        shown.send_replace(Some(Arc::new(table)));
                    }
                }
                Ok(None) => break,
                Err(error) => {
                    tracing::error!("cannot read the table of contest {contest}: {error}");
                    if shown.borrow().is_none() {
                        break;
                    }
                }
            }
            sleep(pause).await;
            timeout(POLL_INTERVAL, has_changed.notified()).await.ok();
            if self.close_if_unwatched(&contest) {
                return;
            }
        }
        self.open().remove(&contest);
    }

    /// Reads the table, and ends a round in which nobody can move any more.
    async fn read(&self, contest: &str) -> sqlx::Result<Option<Table>> {
        let Some(table) = self.database.table(contest).await? else { return Ok(None) };
        let is_running_race =
            table.contest.race.is_some() && table.contest.phase(now()) == Phase::Running;
        if is_running_race
            && table.players > 0
            && table.lines.iter().all(|line| line.limits.has_ended)
        {
            self.database.end_round(contest, table.contest.round_number()).await?;
            return self.database.table(contest).await;
        }
        Ok(Some(table))
    }

    fn close_if_unwatched(&self, contest: &str) -> bool {
        let mut open = self.open();
        let is_unwatched =
            |watched: &Watched| watched.table.is_closed() && watched.last_joined.elapsed() > LINGER;
        open.get(contest).is_some_and(is_unwatched) && open.remove(contest).is_some()
    }
}

impl Watched {
    fn wake(&self) {
        self.has_changed.notify_one();
    }
}

/// A larger table is read less often, and reading never takes more than a tenth of the time.
fn pause_after(table: &Table, read_time: Duration) -> Duration {
    let by_size = Duration::from_millis(table.lines.len() as u64);
    by_size.clamp(SHORTEST_PAUSE, LONGEST_PAUSE).max((read_time * 10).min(POLL_INTERVAL))
}

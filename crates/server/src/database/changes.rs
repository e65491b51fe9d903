//! Tells this copy of the server, and on PostgreSQL every other copy, that a contest has changed.
//!
//! A notice holds only the contest's id, and whoever hears it reads the database. So a notice that is
//! lost or repeated does no harm, as long as listeners also read now and then by themselves.

use std::collections::HashSet;
use std::time::Duration;

use sqlx::AnyPool;
use sqlx::postgres::PgListener;
use tokio::sync::{broadcast, mpsc};
use tokio::time::sleep;

use crate::secrets;

const CHANNEL: &str = "game_2048_contests";
/// PostgreSQL takes a global lock for each `NOTIFY`, so one goes out for all the moves of this period.
const NOTIFY_INTERVAL: Duration = Duration::from_millis(100);
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct Changes {
    here: broadcast::Sender<String>,
    /// `None` on SQLite.
    to_other_copies: Option<mpsc::UnboundedSender<String>>,
}

impl Changes {
    pub(super) fn local() -> Self {
        Self { here: broadcast::Sender::new(1024), to_other_copies: None }
    }

    pub(super) fn through_postgres(url: &str, pool: AnyPool) -> Self {
        let (sender, receiver) = mpsc::unbounded_channel();
        let (changes, copy) =
            (Self { to_other_copies: Some(sender), ..Self::local() }, secrets::id());
        tokio::spawn(notify(pool, receiver, copy.clone()));
        tokio::spawn(keep_listening(url.to_owned(), changes.here.clone(), copy));
        changes
    }

    /// Call it after the commit.
    pub(super) fn announce(&self, contest: &str) {
        // Sending fails only if nobody listens.
        self.here.send(contest.to_owned()).ok();
        if let Some(others) = &self.to_other_copies {
            others.send(contest.to_owned()).ok();
        }
    }

    /// Gives the id of each contest that changes.
    pub fn subscribe(&self) -> broadcast::Receiver<String> {
        self.here.subscribe()
    }
}

/// A notice starts with the id of the copy that sent it, so that the sender can ignore it.
async fn notify(pool: AnyPool, mut changed: mpsc::UnboundedReceiver<String>, copy: String) {
    let mut contests = Vec::new();
    while changed.recv_many(&mut contests, usize::MAX).await > 0 {
        for contest in contests.drain(..).collect::<HashSet<_>>() {
            let notice = sqlx::query("SELECT 1 FROM pg_notify($1, $2)").bind(CHANNEL);
            if let Err(error) = notice.bind(format!("{copy} {contest}")).execute(&pool).await {
                tracing::warn!("cannot notify the other copies: {error}");
            }
        }
        sleep(NOTIFY_INTERVAL).await;
    }
}

async fn keep_listening(url: String, here: broadcast::Sender<String>, copy: String) {
    loop {
        let Err(error) = listen(&url, &here, &copy).await;
        tracing::warn!("cannot hear the other copies: {error}");
        sleep(PAUSE_AFTER_FAILURE).await;
    }
}

async fn listen(
    url: &str,
    here: &broadcast::Sender<String>,
    copy: &str,
) -> sqlx::Result<std::convert::Infallible> {
    let mut listener = PgListener::connect(url).await?;
    listener.listen(CHANNEL).await?;
    loop {
        let notice = listener.recv().await?;
        if let Some((_, contest)) = notice.payload().split_once(' ').filter(|it| it.0 != copy) {
            here.send(contest.to_owned()).ok();
        }
    }
}

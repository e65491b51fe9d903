//! Opening and closing the database.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::any::{AnyPoolOptions, AnyRow};
use sqlx::{Any, AnyPool, Executor, Row, Transaction};

use super::changes::Changes;

/// `synchronous = FULL` puts each commit on the disk before the player is shown its tile.
const SQLITE_SETTINGS: &str =
    "PRAGMA busy_timeout = 10000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL";
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(10);
const CLOSE_TIMEOUT: Duration = Duration::from_millis(800);

#[derive(Clone)]
pub struct Database {
    pub(super) readers: AnyPool,
    /// SQLite allows one writer at a time, so there this pool has a single connection. Writers then
    /// wait in order, which is fairer than each retrying on SQLite's lock.
    pub(super) writers: AnyPool,
    /// The SQL that starts a transaction in which every query sees the same data.
    begin_snapshot: &'static str,
    pub changes: Changes,
}

impl Database {
    /// Connects, and runs any migrations that the database has not had.
    pub async fn open(url: &str) -> Result<Self> {
        sqlx::any::install_default_drivers();
        let database = match url.split_once(':') {
            Some(("sqlite", file)) => {
                let file = file.strip_prefix("//").unwrap_or(file);
                Self::sqlite(file).await.with_context(|| format!("cannot open {file}"))?
            }
            Some(("postgres" | "postgresql", _)) => {
                Self::postgres(url).await.context("cannot connect to PostgreSQL")?
            }
            _ => bail!("the database is sqlite:FILE or postgres://…"),
        };
        sqlx::migrate!().run(&database.writers).await.context("cannot set up the tables")?;
        database.fold_migrated_names().await.context("cannot set up the names")?;
        Ok(database)
    }

    async fn sqlite(file: &str) -> Result<Self> {
        // With these names, SQLite would give each connection a separate, temporary database.
        anyhow::ensure!(!["", ":memory:"].contains(&file), "name a file, as in sqlite:contests.db");
        let file = std::path::absolute(file)?;
        // The default path is relative. Logging it explains why a command that is run in another
        // folder finds no contests.
        tracing::info!("the contests are in {}", file.display());
        let url = sqlite_url(&file);
        let pool = |size| {
            pool(size).test_before_acquire(false).after_connect(|connection, _| {
                Box::pin(async { connection.execute(SQLITE_SETTINGS).await.map(drop) })
            })
        };
        let writers = pool(1).connect(&url).await?;
        // A reader that connected before the migrations would prepare its queries for the old tables.
        let readers = pool(4).connect_lazy(&url)?;
        Ok(Self { readers, writers, begin_snapshot: "BEGIN", changes: Changes::local() })
    }

    async fn postgres(url: &str) -> Result<Self> {
        let (readers, writers) = (pool(6).connect(url).await?, pool(4).connect(url).await?);
        let changes = Changes::through_postgres(url, writers.clone());
        Ok(Self {
            readers,
            writers,
            begin_snapshot: "BEGIN ISOLATION LEVEL REPEATABLE READ",
            changes,
        })
    }

    pub async fn write_heartbeat(&self, now: i64) -> sqlx::Result<()> {
        let update = sqlx::query("UPDATE heartbeat SET written = $1").bind(now);
        update.execute(&self.writers).await.map(drop)
    }

    /// With SQLite, this also moves the write-ahead log into the main file. If a lock holds that up, the
    /// log stays, and the next start reads it.
    pub async fn close(&self) {
        let both = async {
            self.readers.close().await;
            self.writers.close().await;
        };
        if tokio::time::timeout(CLOSE_TIMEOUT, both).await.is_err() {
            tracing::warn!("leaving the database while it is busy");
        }
    }

    pub(super) async fn snapshot(&self) -> sqlx::Result<Transaction<'static, Any>> {
        self.readers.begin_with(self.begin_snapshot).await
    }
}

/// Reads a column that holds 0 or 1. The two databases have no boolean type in common.
pub(super) fn flag(row: &AnyRow, column: &str) -> sqlx::Result<bool> {
    Ok(row.try_get::<i64, _>(column)? != 0)
}

fn pool(size: u32) -> AnyPoolOptions {
    AnyPoolOptions::new().max_connections(size).acquire_timeout(ACQUIRE_TIMEOUT)
}

/// sqlx's own `to_url_lossy` puts the path after `//`, and panics when a Windows drive is no valid host.
fn sqlite_url(file: &Path) -> String {
    format!("sqlite:{}?mode=rwc", utf8_percent_encode(&file.to_string_lossy(), NON_ALPHANUMERIC))
}

#[cfg(test)]
mod tests {
    use sqlx::ConnectOptions;
    use sqlx::sqlite::SqliteConnectOptions;

    use super::*;

    #[test]
    fn any_systems_path_survives_its_url() {
        for path in [r"C:\Users\Zoë\contests.db", r"\\?\D:\my cup.db", "/srv/50% #1?/a.db"] {
            let url = sqlite_url(Path::new(path)).parse().unwrap();
            let options = SqliteConnectOptions::from_url(&url).unwrap();
            assert_eq!(options.get_filename(), Path::new(path));
        }
    }
}

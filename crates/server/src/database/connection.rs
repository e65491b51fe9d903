//! Opening and closing the database.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use sqlx::any::AnyPoolOptions;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{Any, AnyPool, ConnectOptions, Executor, Transaction};

/// `synchronous = FULL` puts each commit on the disk before the player is told that it was accepted.
const SQLITE_SETTINGS: &str =
    "PRAGMA busy_timeout = 10000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL";
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub struct Database {
    pub(super) readers: AnyPool,
    /// SQLite allows one writer at a time, so there this pool has a single connection. Writers then
    /// wait in order, which is fairer than each retrying on SQLite's lock.
    pub(super) writers: AnyPool,
    /// The SQL that starts a transaction in which every query sees the same data.
    begin_snapshot: &'static str,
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
        Ok(database)
    }

    async fn sqlite(file: &str) -> Result<Self> {
        // With these names, SQLite would give each connection a separate, temporary database.
        anyhow::ensure!(!["", ":memory:"].contains(&file), "name a file, as in sqlite:contests.db");
        let file = std::path::absolute(file)?;
        // The default path is relative. Logging it explains why a command that is run in another
        // folder finds no contests.
        tracing::info!("the contests are in {}", file.display());
        let options = SqliteConnectOptions::new().filename(file);
        let url = options.create_if_missing(true).to_url_lossy();
        let pool = |size| {
            pool(size).test_before_acquire(false).after_connect(|connection, _| {
                Box::pin(async { connection.execute(SQLITE_SETTINGS).await.map(drop) })
            })
        };
        let writers = pool(1).connect(url.as_str()).await?;
        // A reader that connected before the migrations would prepare its queries for the old tables.
        let readers = pool(4).connect_lazy(url.as_str())?;
        Ok(Self { readers, writers, begin_snapshot: "BEGIN" })
    }

    async fn postgres(url: &str) -> Result<Self> {
        let (readers, writers) = (pool(6).connect(url).await?, pool(4).connect(url).await?);
        Ok(Self { readers, writers, begin_snapshot: "BEGIN ISOLATION LEVEL REPEATABLE READ" })
    }

    pub async fn ping(&self) -> sqlx::Result<()> {
        self.readers.execute("SELECT 1 FROM contests LIMIT 1").await.map(drop)
    }

    /// With SQLite, this also moves the write-ahead log into the main file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }

    pub(super) async fn snapshot(&self) -> sqlx::Result<Transaction<'static, Any>> {
        self.readers.begin_with(self.begin_snapshot).await
    }
}

fn pool(size: u32) -> AnyPoolOptions {
    AnyPoolOptions::new().max_connections(size).acquire_timeout(ACQUIRE_TIMEOUT)
}

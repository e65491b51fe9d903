//! The figures in `docs/contests.md`, on SQLite over loopback: `cargo xtask bench --only server`.

// The benchmark uses only some of the tests' helpers.
#[allow(dead_code)]
#[path = "../tests/contests/support.rs"]
mod support;

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;
use sqlx::{ConnectOptions, Connection};
use support::{Contest, Sandbox, Server, play, text};

const RESULTS: usize = 6000;
const CLIENTS: usize = 16;
const MOVES: u64 = 1000;
const UNLIMITED: [&str; 2] = ["--rate", "100000000"];

fn main() {
    results();
    large_tables();
}

/// The time in milliseconds that `share` of the times, from 0 to 1, do not exceed.
fn percentile(times: &mut [Duration], share: f64) -> f64 {
    times.sort();
    times[((times.len() - 1) as f64 * share) as usize].as_secs_f64() * 1000.0
}

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

fn results() {
    let sandbox = Sandbox::sqlite();
    // On 8×8 the simple strategy survives `MOVES` moves, and each move is slowest to replay.
    let (contest, server) = (sandbox.contest(&["--size", "8"]), sandbox.serve(&UNLIMITED));
    let game = |_| {
        let attempt = server.start_attempt(&contest, "Red", "").json();
        let game = play(&attempt, MOVES);
        assert_eq!(game.position().turn(), MOVES);
        (attempt, game.record().to_string())
    };
    let games: Vec<_> = (0..RESULTS).map(game).collect();
    let (next, times) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
    let client = || {
        while let Some((attempt, record)) = games.get(next.fetch_add(1, Ordering::Relaxed)) {
            let send =
                || _ = server.try_hand_in(&contest, attempt, record).expect("an answer").json();
            let time = timed(send);
            times.lock().expect("the lock").push(time);
        }
    };
    let all = timed(|| thread::scope(|scope| (0..CLIENTS).for_each(|_| _ = scope.spawn(client))));
    let times = &mut times.into_inner().expect("the lock");
    println!(
        "{RESULTS} results of {MOVES} moves from {CLIENTS} clients: {:.0} a second; \
         median {:.1} ms, 99th percentile {:.1} ms",
        RESULTS as f64 / all.as_secs_f64(),
        percentile(times, 0.5),
        percentile(times, 0.99),
    );
}

struct Table {
    server: Server,
    contest: Contest,
    entries: u64,
    /// A player whose rank is near the middle of the table.
    player: Value,
    _sandbox: Sandbox,
}

/// Writes straight to the database, since a million requests would take many minutes. Scores are
/// multiples of 4 up to 40,000, and low ones are the most common.
fn table_of(entries: u64) -> Table {
    let sandbox = Sandbox::sqlite();
    let contest = sandbox.contest(&["--size", "8"]);
    let fill = format!(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {entries})
         INSERT INTO entries SELECT printf('%024x', i * 2654435761 % 4294967296), '{id}',
             printf('%064x', i * 40503 % 4294967296), 'Player ' || i,
             4 * ((i * 7919 % 10007) * (i * 7919 % 10007) / 10007), 512, 1000, i, 0, hex(zeroblob(190))
         FROM n;
         INSERT INTO tallies SELECT contest, level, score >> (6 * level) AS bucket, COUNT(*)
         FROM entries, (SELECT column1 AS level FROM (VALUES (0), (1), (2), (3)))
         GROUP BY level, bucket;
         INSERT INTO attempts SELECT id, contest, player, player, name, id, NULL, 1 FROM entries ORDER BY id;
         INSERT INTO players SELECT contest, player, 1, id FROM entries ORDER BY player;",
        id = contest.id
    );
    let file =
        sqlx::sqlite::SqliteConnectOptions::new().filename(sandbox.path().join("my contests.db"));
    let filling = async {
        let mut database =
            file.foreign_keys(false).pragma("cache_size", "-1000000").connect().await?;
        sqlx::raw_sql(sqlx::AssertSqlSafe(fill)).execute(&mut database).await?;
        database.close().await
    };
    tokio::runtime::Runtime::new().expect("a runtime").block_on(filling).expect("a full table");
    let server = sandbox.serve(&UNLIMITED);
    let player = server.enter(&contest, "Red", "", 700);
    println!("Of {entries} entries, the player's rank is {}", player["rank"]);
    Table { server, contest, entries, player, _sandbox: sandbox }
}

fn large_tables() {
    let tables = [100_000, 1_000_000].map(table_of);
    type Route = fn(u64, u64) -> String;
    let measures: [(_, Route); 3] = [
        ("The first page of 100", |_, _| "/leaderboard".into()),
        ("A page anywhere", |entries, turn| {
            format!("/leaderboard?offset={}", entries / 500 * turn)
        }),
        ("A player's rank, their neighbours and the top", |_, _| "/standing".into()),
    ];
    for (name, route) in measures {
        let mut times = [Vec::new(), Vec::new()];
        // The two tables alternate, so that a change in the machine's load affects both alike.
        for turn in 0..500 {
            for (Table { server, contest, entries, player, .. }, times) in
                tables.iter().zip(&mut times)
            {
                let route = contest.route(&route(*entries, turn));
                times.push(timed(|| {
                    assert_eq!(server.get(&route, text(&player["token"])).status, 200)
                }));
            }
        }
        let [small, large] = times.map(|mut times| percentile(&mut times, 0.5));
        println!(
            "{name}: {small:.2} ms at 100,000, {large:.2} ms at 1,000,000, ratio {:.2}",
            large / small
        );
    }
}

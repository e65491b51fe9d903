//! The figures in `docs/contest-hosting.md`: `cargo xtask bench --only server`.
//!
//! The players run in this process, on the same cores as the server, and reach it over loopback.

// The benchmark uses only some of the tests' helpers.
#[allow(dead_code)]
#[path = "../tests/contests/player.rs"]
mod player;
#[allow(dead_code)]
#[path = "../tests/contests/support.rs"]
mod support;

use std::time::Duration;

use futures_util::{SinkExt, StreamExt, future};
use game_2048_rules::game::{Game, Record};
use player::{next_direction, play_dealt};
use serde_json::{Value, json};
use support::{Contest, Sandbox, Server, text};
use tokio::time::{Instant, interval_at, sleep};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

const PLAYERS: u32 = 1000;
const MOVE_INTERVAL: Duration = Duration::from_micros(333_333);
/// Time for everybody to connect, and for a race's countdown.
const LEAD: Duration = Duration::from_secs(8);
const MOVES_EACH: usize = 90;
const OLD_ENTRIES: u64 = 1_000_000;
/// No game on this board ends within the run.
const BOARD: [&str; 2] = ["--size", "5"];

fn main() {
    rlimit::increase_nofile_limit(u64::MAX).expect("enough open files");
    println!(
        "{PLAYERS} players, three moves a second each, {MOVES_EACH} moves. The time from a move to its tile:"
    );
    let sandbox = Sandbox::sqlite();
    measure("SQLite, a race", &sandbox, &sandbox.contest(&[&BOARD[..], &["--race"]].concat()), 1);
    let fresh = measure("SQLite, an open contest", &sandbox, &sandbox.contest(&BOARD), 1);

    let large = sandbox.contest(&BOARD);
    sandbox.add_old_players(&large, OLD_ENTRIES, "4 * (n * 7919 % 20000)");
    let old = measure("SQLite, with a million old entries in it", &sandbox, &large, 1);
    println!("  A million old entries multiply a move's processor time by {:.2}", old / fresh);
    time_leaderboard(&sandbox.serve(&[]), &large);

    let sandbox = Sandbox::postgres().apart();
    measure(
        "PostgreSQL, a race on two copies",
        &sandbox,
        &sandbox.contest(&[&BOARD[..], &["--race"]].concat()),
        2,
    );
}

/// Prints the figures, and returns the server's processor time for a move, in microseconds.
fn measure(label: &str, sandbox: &Sandbox, contest: &Contest, copies: usize) -> f64 {
    let serve = |_| Server::start(sandbox.command().args(["serve", "--port", "0"]));
    let servers: Vec<_> = (0..copies).map(serve).collect();
    let join = |(number, server): (u32, &Server)| {
        let started = server.start_attempt(contest, &format!("Player {number}"), "").json();
        (server.socket_address(contest), text(&started["token"]).to_owned())
    };
    let players: Vec<_> = (0..PLAYERS).zip(servers.iter().cycle()).map(join).collect();
    // An open contest refuses this, and has begun already.
    servers[0].call("POST", &contest.route("/rounds/1/start"), &contest.organiser, Value::Null);

    let busy_before: f64 = servers.iter().map(busy_seconds).sum();
    let runtime =
        tokio::runtime::Builder::new_current_thread().enable_all().build().expect("a runtime");
    let mut times = runtime.block_on(async {
        let start = Instant::now() + LEAD;
        let playing = (0..).zip(players).map(|(number, (address, token))| {
            let (arrival, first_move) =
                (LEAD / 4 * number / PLAYERS, start + MOVE_INTERVAL * number / PLAYERS);
            tokio::spawn(async move {
                sleep(arrival).await;
                play(address, token, first_move).await
            })
        });
        future::try_join_all(playing).await.expect("every player to finish").concat()
    });
    let busy = servers.iter().map(busy_seconds).sum::<f64>() - busy_before;
    let cost = busy * 1e6 / times.len() as f64;
    let [median, slow, worst] = [0.5, 0.99, 1.0].map(|share| percentile(&mut times, share));
    let memory = servers.iter().map(peak_memory).collect::<Vec<_>>().join(" and ");
    println!("  {label}: median {median:.1} ms, 99% within {slow:.1} ms, all within {worst:.0} ms");
    println!("    The server used {cost:.0} µs of processor time a move, and at most {memory}");
    cost
}

/// Returns how long each tile took. That is counted from when its move was due, so a server that falls
/// behind cannot hide it by slowing the players down.
async fn play(address: String, token: String, first_move: Instant) -> Vec<Duration> {
    let config = WebSocketConfig::default().read_buffer_size(4096);
    let connecting = tokio_tungstenite::connect_async_with_config(address, Some(config), true);
    let (mut socket, _) = connecting.await.expect("a socket");
    socket
        .send(Message::text(json!({ "hello": { "token": token } }).to_string()))
        .await
        .expect("a hello");

    let (mut beats, mut times) = (interval_at(first_move, MOVE_INTERVAL), Vec::new());
    let (mut attempt, mut sent): (Option<(Value, Game)>, _) = (None, None);
    while times.len() < MOVES_EACH {
        tokio::select! {
            due = beats.tick(), if sent.is_none() && attempt.is_some() => {
                let (id, game) = attempt.as_ref().expect("an attempt");
                let direction = next_direction(game);
                let request = json!({ "attempt": id, "turn": game.position().turn(), "direction": direction });
                socket.send(Message::text(json!({ "move": request }).to_string())).await.expect("a move");
                sent = Some((direction, due));
            }
            message = socket.next() => {
                let Message::Text(message) = message.expect("an open socket").expect("a message") else { continue };
                // Reading the standings is the phones' work, which would take the server's cores here.
                if message.starts_with("{\"standing\"") {
                    continue;
                }
                let message: Value = serde_json::from_str(&message).expect("JSON");
                if let Some(dealt) = message.get("game") {
                    let record: Record = text(&dealt["record"]).parse().expect("a record");
                    attempt = Some((dealt["attempt"].clone(), record.replay().expect("a game")));
                } else {
                    let ((direction, due), (_, game)) = sent.take().zip(attempt.as_mut()).expect("a move to be waiting");
                    play_dealt(game, direction, &message["tile"]);
                    times.push(due.elapsed());
                }
            }
        }
    }
    times
}

fn time_leaderboard(server: &Server, contest: &Contest) {
    for (page, offset) in [("first", 0), ("last", OLD_ENTRIES - 100)] {
        let time = |_| {
            let started = Instant::now();
            server.get(&contest.route(&format!("/leaderboard?offset={offset}")), "").json();
            started.elapsed()
        };
        let median = percentile(&mut Vec::from_iter((0..21).map(time)), 0.5);
        println!("  The {page} page of that table takes {median:.0} ms");
    }
}

/// The time in milliseconds that `share` of the times, from 0 to 1, do not exceed.
fn percentile(times: &mut [Duration], share: f64) -> f64 {
    times.sort();
    times[((times.len() - 1) as f64 * share) as usize].as_secs_f64() * 1000.0
}

/// The processor time that the server has used. It is NaN on a system other than Linux.
fn busy_seconds(server: &Server) -> f64 {
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", server.process.id()));
    // Fields 14 and 15 are the user time and the system time, in hundredths of a second.
    let sum =
        |stat: String| stat.split(' ').skip(13).take(2).flat_map(str::parse::<f64>).sum::<f64>();
    stat.map_or(f64::NAN, |stat| sum(stat) / 100.0)
}

fn peak_memory(server: &Server) -> String {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.id()))
        .unwrap_or_default();
    let kilobytes = status.lines().find_map(|line| {
        line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse::<u64>().ok()
    });
    kilobytes
        .map_or("unknown on this system".to_owned(), |it| format!("{} MB", it * 1024 / 1_000_000))
}

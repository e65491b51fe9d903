//! Clients that hold on to the server, and a database that takes no writes.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use sqlx::Executor;

use crate::both_databases::on_both_databases;
use crate::support::{Contest, Sandbox, Server};

on_both_databases!(
    stalled_downloads_hold_up_neither_the_players_nor_the_end,
    health_fails_while_writes_do,
);

/// A server with a timeout of a second, whose shell has first run `ulimit` with these arguments.
fn serve_under(sandbox: &Sandbox, ulimit: &str) -> Server {
    let script = format!("ulimit {ulimit} && exec \"$0\" serve --port 0 --timeout 1");
    let mut command = Command::new("sh");
    command.args(["-c", &script]).arg(sandbox.command().get_program());
    command.current_dir(sandbox.path()).env("DATABASE_URL", &sandbox.url);
    Server::start(command.env_remove("RUST_LOG").stderr(Stdio::piped()))
}

fn log_of(mut server: Server) -> String {
    server.signal("TERM");
    let mut log = String::new();
    server.process.stderr.take().expect("a log").read_to_string(&mut log).expect("text");
    log
}

/// Every other one has sent half of a request.
fn idle_connections(server: &Server, count: usize) -> Vec<TcpStream> {
    let connect = |index| {
        let mut stream = server.connect().expect("a socket");
        if index % 2 == 1 {
            stream.write_all(b"GET /health HTTP/1.1\r\nhos").expect("sending");
        }
        stream
    };
    (0..count).map(connect).collect()
}

#[test]
fn idle_connections_time_out_and_a_full_server_says_so() {
    let sandbox = Sandbox::sqlite();
    let server = serve_under(&sandbox, "-n 128");
    let idle = idle_connections(&server, 150);
    server.get("health", "").json();
    for mut stream in idle {
        stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
        stream.read_to_end(&mut Vec::new()).expect("the server to close it");
    }
    let log = log_of(server);
    assert!(log.contains("all 64 connections are in use"), "{log}");
}

#[test]
fn a_socket_counts_as_a_connection() {
    let sandbox = Sandbox::sqlite();
    let (contest, server) = (sandbox.contest(&[]), serve_under(&sandbox, "-n 66"));
    let mut sockets = [(); 2].map(|()| server.reconnect(&contest, ""));
    // This is answered only once a socket has been dropped for not reading.
    server.get("health", "").json();
    assert_eq!(sockets[0].ask(serde_json::json!("a word")), None);
}

#[test]
fn a_low_limit_on_open_files_is_raised() {
    let sandbox = Sandbox::sqlite();
    let server = serve_under(&sandbox, "-S -n 128");
    let _idle = idle_connections(&server, 150);
    server.get("health", "").json();
    let log = log_of(server);
    assert!(!log.contains("WARN"), "{log}");
}

/// A contest whose CSV is about 20 MB, which is more than the system's buffers hold.
fn large_contest(sandbox: &Sandbox) -> Contest {
    let contest = sandbox.contest(&[]);
    sandbox.add_old_players(&contest, 400, "0");
    let record = "A".repeat(50_000);
    sandbox.change(&contest, &format!("UPDATE entries SET record = '{record}' WHERE contest = $1"));
    contest
}

/// Asks for the CSV, and reads only the start of it.
fn stalled_download(server: &Server, contest: &Contest) -> TcpStream {
    let (mut stream, route) = (server.connect().expect("a socket"), contest.route("/entries.csv"));
    let token = &contest.organiser;
    write!(stream, "GET /{route} HTTP/1.1\r\nhost: a\r\nauthorization: Bearer {token}\r\n\r\n")
        .expect("sending");
    stream.set_read_timeout(Some(Duration::from_secs(30))).expect("a timeout");
    stream.read_exact(&mut [0; 2000]).expect("the first rows");
    stream
}

fn stalled_downloads_hold_up_neither_the_players_nor_the_end(sandbox: &Sandbox) {
    let mut server = sandbox.serve(&["--timeout", "600"]);
    let contest = large_contest(sandbox);
    let _stalled: Vec<_> = (0..7).map(|_| stalled_download(&server, &contest)).collect();
    server.enter(&contest, "Blue", "", 30);
    assert_eq!(server.table(&contest)[0]["name"], "Blue");
    assert_eq!(server.table(&contest).len(), 401);
    server.signal("TERM");
    assert!(server.process.wait().expect("its end").success());
}

#[test]
fn a_client_that_does_not_read_is_dropped() {
    let sandbox = Sandbox::sqlite();
    let contest = large_contest(&sandbox);
    // There is room for one connection, so the second is served only once the first has been dropped.
    let server = serve_under(&sandbox, "-n 65");
    let mut stalled = stalled_download(&server, &contest);
    server.get("health", "").json();
    let mut rest = Vec::new();
    stalled.read_to_end(&mut rest).ok();
    assert!(rest.len() < 19_000_000, "it got {} bytes", rest.len());
}

fn health_fails_while_writes_do(shared: &Sandbox) {
    let sandbox = shared.apart();
    let server = sandbox.serve(&[]);
    sandbox.with_database(async |database| {
        database.execute("BEGIN; UPDATE heartbeat SET written = 1").await?;
        server.get("health", "").assert_refusal(503, "broken");
        database.execute("ROLLBACK").await.map(drop)
    });
    let is_well = |_| {
        sleep(Duration::from_millis(100));
        server.get("health", "").status == 200
    };
    assert!((0..300).any(is_well));
}

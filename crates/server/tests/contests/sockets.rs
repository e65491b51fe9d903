//! The limits on a WebSocket.

use std::io::Read;
use std::time::{Duration, Instant};

use serde_json::json;
use tungstenite::client::IntoClientRequest;
use tungstenite::{Error, HandshakeError, Message};

use crate::support::{COUNTED, Contest, Sandbox, Server};

/// The status of the answer to a handshake.
fn handshake(server: &Server, contest: &Contest, origin: Option<&str>) -> u16 {
    let mut request = server.socket_address(contest).into_client_request().expect("a request");
    request.headers_mut().extend(
        origin.map(|it| (tungstenite::http::header::ORIGIN, it.parse().expect("a header"))),
    );
    match tungstenite::client(request, server.connect().expect("a connection")) {
        Ok((_, response)) => response.status().as_u16(),
        Err(HandshakeError::Failure(Error::Http(response))) => response.status().as_u16(),
        Err(error) => panic!("{error}"),
    }
}

#[test]
fn only_its_own_pages_and_allowed_ones_may_connect() {
    let sandbox = Sandbox::sqlite();
    let contest = sandbox.contest(&["--url", "https://cup.example/a/"]);
    let server = sandbox.serve(&["--allow-origin", "https://portal.example"]);
    let own = server.url.trim_end_matches('/');
    for origin in [None, Some(own), Some("https://cup.example"), Some("https://portal.example")] {
        assert_eq!(handshake(&server, &contest, origin), 101, "{origin:?}");
    }
    for origin in
        ["https://other.example", "http://portal.example", "null", &format!("{own}.other.example")]
    {
        assert_eq!(handshake(&server, &contest, Some(origin)), 403, "{origin}");
    }
    server.get(&contest.route("/play"), "").assert_refusal(400, "malformed");
}

#[test]
fn an_address_has_only_so_many_sockets() {
    let sandbox = Sandbox::sqlite();
    let (contest, server) = (sandbox.contest(&[]), sandbox.serve(&["--sockets", "2"]));
    let [first, _second] = [(); 2].map(|()| server.reconnect(&contest, ""));
    assert_eq!(handshake(&server, &contest, None), 429);
    drop(first);
    let gets_in = |_| {
        std::thread::sleep(Duration::from_millis(10));
        handshake(&server, &contest, None) == 101
    };
    assert!((0..3000).any(gets_in));
}

#[test]
fn a_player_has_only_so_many_sockets() {
    let sandbox = Sandbox::sqlite();
    let (contest, server) = (sandbox.contest(&[]), sandbox.serve(&[]));
    let token = server.start_attempt(&contest, "Red", "").json()["token"].take();
    let _open: Vec<_> =
        (0..16).map(|_| server.greet(&contest, json!({ "token": token }))).collect();
    let answer = server.open_socket(&contest).ask(json!({ "hello": { "token": token } })).unwrap();
    assert_eq!(answer["refused"]["code"], "busy");
    server.join(&contest, "Blue", "").play(1);
}

#[test]
fn a_socket_that_sends_too_much_or_no_hello_is_closed() {
    let sandbox = Sandbox::sqlite();
    let (contest, server) = (sandbox.contest(&[]), sandbox.serve(&["--timeout", "1"]));
    let mut large = server.join(&contest, "Red", "");
    assert_eq!(large.ask(json!({ "end": { "attempt": "a".repeat(9000) } })), None);

    let mut rude = server.open_socket(&contest);
    let answer = rude.ask(json!({ "start": { "round": 1 } })).unwrap();
    assert_eq!((&answer["refused"]["code"], rude.receive()), (&json!("malformed"), None));

    let mut silent = server.open_socket(&contest);
    silent.socket.get_mut().read_to_end(&mut Vec::new()).expect("the server to close it");
    server.reconnect(&contest, &large.token).play(1);
}

#[test]
fn a_client_that_does_not_read_is_dropped_and_one_that_does_stays() {
    let sandbox = Sandbox::sqlite();
    let (contest, server) = (sandbox.contest(&COUNTED), sandbox.serve(&["--timeout", "1"]));
    let [mut deaf, mut reading] = ["Deaf", "Reading"].map(|name| server.join(&contest, name, ""));
    let started = Instant::now();
    // It keeps sending, so only its unanswered pings give it away.
    while deaf.socket.send(Message::Ping(Default::default())).is_ok() {
        assert!(started.elapsed() < Duration::from_secs(60));
        reading.play(1);
        std::thread::sleep(Duration::from_millis(50));
    }
    reading.play(1);
}

#[test]
fn a_flood_is_slowed_to_the_rate() {
    let sandbox = Sandbox::sqlite();
    let contest = sandbox.contest(&COUNTED);
    let server =
        Server::start(sandbox.command().args(["serve", "--port", "0", "--message-rate", "10"]));
    let (mut player, started) = (server.join(&contest, "Red", ""), Instant::now());
    // Two seconds' worth may come at once, and the other ten take a second. A slow machine only adds to that.
    player.play(32);
    assert!(started.elapsed() >= Duration::from_secs(1));
}

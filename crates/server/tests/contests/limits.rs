use std::io::{BufRead, BufReader, Read, Write};
use std::thread::sleep;
use std::time::Duration;

use crate::both_databases::on_both_databases;
use crate::support::{Sandbox, Server};

on_both_databases!(
    a_name_is_cleaned_or_refused,
    a_bad_request_gets_its_cause_as_json,
    a_refusal_does_not_cost_the_next_request_its_connection,
    an_address_has_an_allowance_for_each_purpose,
    other_origins_are_allowed_by_a_list,
);

const JSON: (&str, &str) = ("content-type", "application/json");

fn a_name_is_cleaned_or_refused(sandbox: &Sandbox) {
    let (contest, server) = (sandbox.contest(&["--attempts", "1"]), sandbox.serve(&[]));
    let longest = "é".repeat(40);
    for (typed, kept) in [
        ("\u{feff}  Team\u{a0}\tRed\r\n", "Team Red"),
        (&"e\u{301}".repeat(40), &longest),
        ("\u{202e}Red", "Red"),
        ("👩\u{200d}🚀", "👩\u{200d}🚀"),
    ] {
        assert_eq!(server.join(&contest, typed, "").you()["name"], kept);
    }
    for alike in ["Red", " red", "Ｒｅｄ", "R\u{ad}ed", &"É".repeat(40)] {
        server.start_attempt(&contest, alike, "").assert_refusal(409, "name-taken");
    }
    for (typed, cause) in [
        ("", "empty"),
        (" \u{200b}\u{3164}", "empty"),
        ("a\0b", "U+0000"),
        (&format!("{longest}!"), "over 40"),
    ] {
        let refusal = server.start_attempt(&contest, typed, "").assert_refusal(422, "name");
        assert!(refusal.contains(cause), "{refusal}");
    }
}

fn a_bad_request_gets_its_cause_as_json(sandbox: &Sandbox) {
    let (contest, server) = (sandbox.contest(&[]), sandbox.serve(&[]));
    let attempts = contest.route("/attempts");
    server.send("POST", &attempts, &[JSON], "{").assert_refusal(400, "malformed");
    server.send("POST", &attempts, &[JSON], r#"{"name":7}"#).assert_refusal(422, "malformed");
    server.send("POST", &attempts, &[], r#"{"name":"Red"}"#).assert_refusal(415, "malformed");
    server.get(&attempts, "").assert_refusal(405, "malformed");
    server.get("api/contests/%FF", "").assert_refusal(400, "malformed");
    for route in ["api/contests/none", "api/contests/%00", "api/other", &contest.route("/other")] {
        server.get(route, "").assert_refusal(404, "missing");
    }
    server.send("POST", &contest.route("/transfers/%00"), &[], "").assert_refusal(404, "missing");

    // The first is refused before any of it is sent, and the second once it is too long.
    let chunk = format!("transfer-encoding: chunked\r\n\r\n4001\r\n{}", " ".repeat(0x4001));
    for rest in ["content-length: 50000000\r\n\r\n", &chunk] {
        let mut stream = server.connect().expect("a socket");
        let head =
            format!("POST /{attempts} HTTP/1.1\r\nhost: a\r\ncontent-type: application/json");
        write!(stream, "{head}\r\n{rest}").expect("sending");
        let lines = BufReader::new(stream).lines().map(|line| line.expect("text"));
        let answer: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
        assert_eq!(answer[0], "HTTP/1.1 413 Payload Too Large");
        assert!(answer.contains(&"connection: close".to_owned()), "{answer:?}");
    }
}

/// A proxy sends many people's requests over one connection, and a body may arrive after its headers.
fn a_refusal_does_not_cost_the_next_request_its_connection(sandbox: &Sandbox) {
    let (contest, server) = (sandbox.contest(&[]), sandbox.serve(&["--rate", "3"]));
    let (attempts, close) = (contest.route("/attempts"), contest.route("/close"));
    let mut stream = server.connect().expect("a socket");
    for route in [&attempts, "api/contests/none/attempts", &close, &attempts, "health"] {
        write!(stream, "POST /{route} HTTP/1.1\r\nhost: a\r\ncontent-length: 2\r\n\r\n")
            .expect("sending a head");
        sleep(Duration::from_millis(50));
        write!(stream, "{{}}").expect("sending its body");
    }
    write!(stream, "GET /health HTTP/1.1\r\nhost: a\r\nconnection: close\r\n\r\n")
        .expect("sending");
    let mut answers = String::new();
    stream.read_to_string(&mut answers).expect("the answers");
    let statuses: Vec<_> = answers.split("HTTP/1.1 ").skip(1).map(|it| &it[..3]).collect();
    assert_eq!(statuses, ["415", "404", "401", "429", "405", "200"]);
}

fn an_address_has_an_allowance_for_each_purpose(sandbox: &Sandbox) {
    let contest = sandbox.contest(&[]);
    let (direct, proxied) =
        (sandbox.serve(&["--rate", "2"]), sandbox.serve(&["--rate", "2", "--proxies", "1"]));
    let statuses = |server: &Server, senders: [&str; 4]| {
        senders
            .map(|it| server.send("GET", &contest.route(""), &[("x-forwarded-for", it)], "").status)
    };
    assert_eq!(
        statuses(&direct, ["192.0.2.1", "192.0.2.2", "192.0.2.3", "192.0.2.4"]),
        [200, 200, 429, 429]
    );
    let refused = direct.get(&contest.route(""), "");
    refused.assert_refusal(429, "busy");
    assert!(refused.headers.contains_key("retry-after"));
    direct.start_attempt(&contest, "Red", "").json();
    assert_eq!(["join/123456", "join?code=123456"].map(|it| direct.get(it, "").status), [303, 429]);
    direct.get("health", "").json();

    let forged = ["192.0.2.1", "192.0.2.8, 192.0.2.1", "192.0.2.9, 192.0.2.1", "192.0.2.2"];
    assert_eq!(statuses(&proxied, forged), [200, 200, 429, 200]);
    let network = ["2001:db8::1", "2001:db8::2", "2001:db8::3", "2001:db8:0:1::1"];
    assert_eq!(statuses(&proxied, network), [200, 200, 429, 200]);
}

fn other_origins_are_allowed_by_a_list(sandbox: &Sandbox) {
    let contest = sandbox.contest(&[]);
    let server =
        sandbox.serve(&["--allow-origin", "https://Portal.example/games/,https://b.example"]);
    for (origin, is_allowed) in [
        ("https://portal.example", true),
        ("https://b.example", true),
        ("https://c.example", false),
    ] {
        let headers = [("origin", origin), ("access-control-request-method", "POST")];
        let attempts = &*contest.route("/attempts");
        for (method, route) in [("OPTIONS", attempts), ("GET", attempts), ("GET", "game-2048.js")] {
            let answer = server.send(method, route, &headers, "");
            let allowed = answer.headers.get("access-control-allow-origin");
            assert_eq!(allowed.and_then(|it| it.to_str().ok()), is_allowed.then_some(origin));
        }
    }
}

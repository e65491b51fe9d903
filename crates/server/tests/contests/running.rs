use std::collections::HashSet;
use std::io::{Read, Write};
use std::sync::Mutex;
use std::time::Duration;
use std::{fs, thread};

use serde_json::json;

use crate::both_databases::on_both_databases;
use crate::support::{Contest, Sandbox, Server, play, text};

on_both_databases!(
    no_acknowledged_result_is_lost_when_the_server_is_killed,
    stopping_finishes_the_request_in_hand,
    the_example_is_there_only_without_a_public_address,
);

#[test]
fn two_commands_with_no_set_up_give_a_contest_and_the_game() {
    let sandbox = Sandbox::sqlite();
    let command = |arguments: &[&str]| {
        let mut command = sandbox.command();
        command.env_remove("DATABASE_URL").args(arguments);
        command
    };
    let contest = Contest::printed(&command(&["new", "--title", "Cup"]).output().unwrap());
    assert_eq!(contest.players_link, format!("http://127.0.0.1:2048/?contest={}", contest.id));
    fs::create_dir(sandbox.path().join("site")).unwrap();
    fs::write(sandbox.path().join("site/index.html"), "the game").unwrap();
    let server = Server::start(&mut command(&["serve", "--port", "0", "--site", "site"]));
    assert_eq!(server.get(&format!("?contest={}", contest.id), "").text, "the game");
    assert_eq!(server.get("health", "").json(), json!({ "status": "ok" }));
    for outside in ["contests.db", "../contests.db", "%2e%2e/contests.db"] {
        assert_eq!(server.get(outside, "").status, 404);
    }

    let entry = server.enter(&contest, "Team Red", "", 5);
    let files =
        ["contests.db", "contests.db-wal"].map(|it| fs::read(sandbox.path().join(it)).unwrap());
    let stored = String::from_utf8_lossy(&files.concat()).into_owned();
    assert!(stored.contains("Team Red"));
    assert!(!stored.contains(text(&entry["token"])) && !stored.contains(&contest.organiser));
}

#[test]
fn a_wrong_option_is_refused_with_its_cause() {
    let sandbox = Sandbox::sqlite();
    for (arguments, cause) in [
        ("new --title Cup --size 3x9", "from 2 to 8"),
        ("new --title Cup --rules fast", "classic or relentless"),
        ("new --title Cup --attempts 0", "--attempts"),
        ("new --title Cup --minutes NaN", "give minutes"),
        ("new --title Cup --ends 2020-01-01", "has passed"),
        ("new --title Cup --url example.com", "https://"),
        ("new --title Cup --database contests.db", "sqlite:FILE"),
        ("new --title Cup --database sqlite:no/such/folder.db", "cannot open no/such/folder.db"),
        ("new --title=", "the title is empty"),
        ("relink none", "no contest \"none\""),
        ("serve --secret short", "32 characters"),
        ("serve --site nowhere", "nowhere holds no index.html"),
        ("serve --allow-origin portal.example", "https://"),
    ] {
        let output = sandbox.run(&Vec::from_iter(arguments.split(' ')));
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && said.contains(cause), "{arguments}: {said}");
    }
}

fn the_example_is_there_only_without_a_public_address(sandbox: &Sandbox) {
    assert_eq!(sandbox.serve(&[]).get("api/contests/example", "").json()["minutes"], 3);
    let url = ["--url", "https://games.example/cup"];
    let (contest, public) = (sandbox.contest(&url), sandbox.serve(&url));
    public.get("api/contests/example", "").assert_refusal(404, "missing");
    assert_eq!(contest.players_link, format!("https://games.example/cup/?contest={}", contest.id));
    let screen = public.get(&format!("contests/{}/table/contents", contest.id), "");
    assert!(screen.text.contains(&contest.players_link));

    // The contest remembers its address, for a server and a command that are given none.
    let screen = sandbox.serve(&[]).get(&format!("contests/{}/table/contents", contest.id), "");
    assert!(screen.text.contains(&contest.players_link) && !screen.text.contains("this computer"));
    assert_eq!(
        Contest::printed(&sandbox.run(&["relink", &contest.id])).players_link,
        contest.players_link
    );
    let list = String::from_utf8(sandbox.run(&["list"]).stdout).expect("text");
    assert!(list.contains(&format!("{}  open    Cup\n", contest.id)), "{list}");
    sandbox
        .serve(&["--proxies", "1"])
        .get("api/contests/example", "")
        .assert_refusal(404, "missing");
}

fn no_acknowledged_result_is_lost_when_the_server_is_killed(sandbox: &Sandbox) {
    let (contest, acknowledged) = (sandbox.contest(&[]), Mutex::new(HashSet::new()));
    let count = || acknowledged.lock().expect("the lock").len();
    for round in 1..=3 {
        let server = sandbox.serve(&[]);
        let enter = || {
            let body = json!({ "name": "Red" });
            let attempt =
                server.try_call("POST", &contest.route("/attempts"), "", body).ok()?.json();
            server
                .try_hand_in(&contest, &attempt, &play(&attempt, 30).record().to_string())
                .ok()?
                .json();
            Some(acknowledged.lock().ok()?.insert(attempt["attempt"].to_string()))
        };
        thread::scope(|scope| {
            let players: Vec<_> =
                (0..8).map(|_| scope.spawn(|| while enter().is_some() {})).collect();
            while count() < round * 40 && !players.iter().any(|it| it.is_finished()) {
                thread::sleep(Duration::from_millis(3));
            }
            server.signal("KILL");
        });
    }
    let server = sandbox.serve(&[]);
    let kept: HashSet<_> =
        server.table(&contest).iter().map(|row| row["entry"].to_string()).collect();
    assert!(count() >= 120 && kept.is_superset(&acknowledged.lock().expect("the lock")));
    assert_eq!(server.get(&contest.route("/leaderboard"), "").json()["players"], kept.len());
}

fn stopping_finishes_the_request_in_hand(sandbox: &Sandbox) {
    let (contest, mut server) = (sandbox.contest(&[]), sandbox.serve(&[]));
    let body = r#"{"name":"Red"}"#;
    let mut stream = server.connect().expect("a socket");
    let headers = "host: a\r\ncontent-type: application/json\r\nexpect: 100-continue";
    let route = contest.route("/attempts");
    write!(stream, "POST /{route} HTTP/1.1\r\n{headers}\r\ncontent-length: {}\r\n\r\n", body.len())
        .expect("sending");
    stream.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).expect("a go-ahead");

    server.signal("TERM");
    while server.connect().is_ok() {
        thread::sleep(Duration::from_millis(5));
    }
    let mut answer = String::new();
    stream
        .write_all(body.as_bytes())
        .and_then(|()| stream.read_to_string(&mut answer))
        .expect("an answer");
    assert!(answer.starts_with("HTTP/1.1 200"), "{answer}");
    assert!(server.process.wait().expect("its end").success());
    assert!(!sandbox.path().join("my contests.db-wal").exists());
}

use std::io::{Read, Write};
use std::net::TcpStream;
use std::os::unix::fs::PermissionsExt;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;
use std::{fs, thread};

use serde_json::json;

use crate::both_databases::on_both_databases;
use crate::support::{COUNTED, Contest, Sandbox, Server, text};

on_both_databases!(
    no_move_whose_tile_was_shown_is_lost_when_the_server_is_killed,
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
    assert!(!stored.contains(&entry.token) && !stored.contains(&contest.organiser));
}

// Other systems have no 127.0.0.2, and open a browser in other ways.
#[cfg(target_os = "linux")]
#[test]
fn with_no_arguments_it_opens_the_hosts_page_and_can_let_the_network_in() {
    let sandbox = Sandbox::sqlite();
    let (browser, opened) = (sandbox.path().join("browser"), sandbox.path().join("opened"));
    fs::write(&browser, "#!/bin/sh\nprintf %s \"$1\" > new && mv new opened\n").unwrap();
    fs::set_permissions(&browser, fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = sandbox.command();
    // Another loopback address stands in for the local network.
    command
        .env_remove("DATABASE_URL")
        .env("BROWSER", &browser)
        .env("CONTESTS_NETWORK_ADDRESS", "127.0.0.2");
    let server = Server::start(&mut command);
    let read = |_| {
        fs::read_to_string(&opened).inspect_err(|_| thread::sleep(Duration::from_millis(10))).ok()
    };
    let link = (0..3000).find_map(read).expect("a browser to be opened");
    let host = link.strip_prefix(&format!("{}host#", server.url)).expect("the host's link");

    let on_network = server.url.replace("127.0.0.1", "127.0.0.2");
    let address = on_network.trim_start_matches("http://").trim_end_matches('/');
    assert!(TcpStream::connect(address).is_err());
    for _twice in 0..2 {
        assert_eq!(server.call("POST", "api/network", host, json!(null)).json()["url"], on_network);
    }
    TcpStream::connect(address).expect("the network to be let in");
    let created = server.call("POST", "api/contests", host, json!({ "title": "Cup" })).json();
    assert!(text(&created["link"]).starts_with(&on_network));
    assert!(server.get("host/contents", host).text.contains(&format!("{address}/join")));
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
        ("new --title Cup --goal 512", "--race"),
        ("new --title Cup --race --goal 500", "such as 512"),
        ("new --title Cup --race --attempts 2", "cannot be used with"),
        ("relink none", "no contest \"none\""),
        ("serve --port 0 --secret short", "32 characters"),
        ("serve --port 0 --site nowhere", "nowhere holds no index.html"),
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
    assert!(screen.text.contains(&contest.players_link.replace("https://", "")));

    // The contest remembers its address, for a server and a command that are given none.
    let screen = sandbox.serve(&[]).get(&format!("contests/{}/table/contents", contest.id), "");
    assert!(
        screen.text.contains(&contest.players_link.replace("https://", ""))
            && !screen.text.contains("this computer")
    );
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

fn no_move_whose_tile_was_shown_is_lost_when_the_server_is_killed(sandbox: &Sandbox) {
    let (contest, mut server) = (sandbox.contest(&COUNTED), sandbox.serve(&[]));
    let mut players: Vec<_> =
        (0..24).map(|it| server.join(&contest, &format!("Player {it}"), "")).collect();
    for _kill in 0..3 {
        let moves = AtomicUsize::new(0);
        thread::scope(|scope| {
            let playing = players.iter_mut().map(|player| {
                scope.spawn(|| {
                    while player.try_move() {
                        moves.fetch_add(1, Ordering::Relaxed);
                    }
                })
            });
            let playing = Vec::from_iter(playing);
            while moves.load(Ordering::Relaxed) < 1000 && !playing.iter().any(|it| it.is_finished())
            {
                thread::sleep(Duration::from_millis(3));
            }
            server.signal("KILL");
        });
        assert!(moves.into_inner() >= 1000);
        server = sandbox.serve(&[]);
        for player in &mut players {
            let back = server.reconnect(&contest, &player.token);
            // One more move may have been stored, whose tile was on its way.
            assert!((0..=1).contains(&(back.turn() - player.turn())));
            assert_eq!(back.game().excerpt(0, player.turn()), player.game().record());
            *player = back;
        }
    }
    let in_table: u64 = server.table(&contest).iter().filter_map(|row| row["score"].as_u64()).sum();
    assert_eq!(in_table, players.iter().map(|player| player.score()).sum::<u64>());
}

fn stopping_finishes_the_request_in_hand(sandbox: &Sandbox) {
    let (contest, mut server) = (sandbox.contest(&[]), sandbox.serve(&[]));
    let _playing = server.join(&contest, "Blue", "");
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

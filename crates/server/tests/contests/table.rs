use std::cmp::Reverse;
use std::thread;

use serde_json::{Value, json};

use crate::both_databases::on_both_databases;
use crate::support::{Sandbox, text};

on_both_databases!(
    every_page_and_every_place_agrees_with_a_plain_sort,
    an_entry_can_be_watched_once_the_contest_has_closed,
);

fn every_page_and_every_place_agrees_with_a_plain_sort(sandbox: &Sandbox) {
    // Relentless gives 2 points a turn, so the turns below fix the scores. They include ties, and
    // scores on both sides of the boundaries between the buckets in `database/ranks.rs`.
    let contest = &sandbox.contest(&["--size", "8", "--rules", "relentless"]);
    let copies = [sandbox.serve(&[]), sandbox.serve(&[])];
    let turns = [0, 0, 5, 5, 5, 5, 5, 5, 30, 31, 31, 32, 63, 700, 2046, 2047, 2047, 2048, 140_000];
    let mut players: Vec<Value> = thread::scope(|scope| {
        let entering = turns.iter().zip(copies.iter().cycle()).map(|(&turns, server)| {
            scope.spawn(move || {
                let worse = server.enter(contest, "Red", "", turns / 100);
                let best = server.enter(contest, "Red", text(&worse["token"]), turns);
                server.enter(contest, "Red", text(&worse["token"]), 0);
                best
            })
        });
        Vec::from_iter(entering).into_iter().map(|it| it.join().expect("an entry")).collect()
    });
    players.sort_by_key(|player| Reverse(player["score"].as_u64()));
    let scores: Vec<_> = players.iter().map(|player| &player["score"]).collect();
    let rank = |score: &Value| json!(scores.iter().position(|it| *it == score).map(|it| it + 1));
    assert_eq!(
        scores,
        Vec::from_iter(turns.iter().rev().map(|turns| 2 * turns + 2)).iter().collect::<Vec<_>>()
    );

    let [server, _] = &copies;
    let table = server.table(contest);
    let ranked: Vec<_> = table.iter().map(|row| (&row["score"], row["rank"].clone())).collect();
    assert_eq!(ranked, Vec::from_iter(scores.iter().map(|&score| (score, rank(score)))));
    for offset in 0..=table.len() {
        let page = server.get(&contest.route(&format!("/leaderboard?offset={offset}&limit=3")), "");
        let rows = &table[offset..table.len().min(offset + 3)];
        assert_eq!(page.json(), json!({ "entries": rows, "players": turns.len() }));
    }
    for player in &players {
        let standing = server.get(&contest.route("/standing"), text(&player["token"])).json();
        let place = &standing["you"]["place"];
        let own = table.iter().position(|row| row["entry"] == place["entry"]).expect("their row");
        assert_eq!((&place["score"], &place["rank"]), (&player["score"], &rank(&player["score"])));
        assert_eq!(place["near"], json!(table[own.saturating_sub(2)..table.len().min(own + 3)]));
        assert_eq!(standing["top"], json!(table[..10]));
    }
    for query in ["limit=0", "limit=101", "offset=-1", "offset=many"] {
        server
            .get(&contest.route(&format!("/leaderboard?{query}")), "")
            .assert_refusal(400, "malformed");
    }
}

fn an_entry_can_be_watched_once_the_contest_has_closed(sandbox: &Sandbox) {
    let (contest, server) = (sandbox.contest(&[]), sandbox.serve(&[]));
    let entry = server.enter(&contest, "Red", "", 20);
    let route = contest.route(&format!("/entries/{}", text(&entry["attempt"])));
    server.get(&route, "").assert_refusal(403, "open");
    server.call("POST", &contest.route("/close"), &contest.organiser, Value::Null).json();
    let record = crate::support::play(&entry, 20).record().to_string();
    assert_eq!(server.get(&route, "").json()["record"], record);
    server.call("DELETE", &route, &contest.organiser, Value::Null).json();
    server.get(&route, "").assert_refusal(404, "missing");
}

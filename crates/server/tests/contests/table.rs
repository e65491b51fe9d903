use serde_json::{Value, json};

use crate::both_databases::on_both_databases;
use crate::support::{COUNTED, Sandbox};

on_both_databases!(
    every_page_and_every_place_agrees_with_a_plain_sort,
    an_entry_can_be_watched_once_the_contest_has_closed,
);

fn every_page_and_every_place_agrees_with_a_plain_sort(sandbox: &Sandbox) {
    let (contest, server) = (&sandbox.contest(&COUNTED), sandbox.serve(&[]));
    let turns = [0, 0, 5, 5, 5, 5, 5, 5, 3, 12, 12, 13, 20];
    let enter = |(index, &turns): (usize, &u64)| {
        let worse = server.enter(contest, &format!("Player {index}"), "", turns / 4);
        server.enter(contest, "", &worse.token, turns);
        server.enter(contest, "", &worse.token, 0).token
    };
    let tokens: Vec<_> = turns.iter().enumerate().map(enter).collect();
    let mut scores = Vec::from(turns.map(|turns| 2 * turns + 2));

    // The second time, these players are below the rows that the server keeps in memory.
    for ahead in [0, 2100] {
        sandbox.add_old_players(contest, ahead, "1000 + 2 * (n % 7)");
        scores.extend((1..=ahead).map(|n| 1000 + 2 * (n % 7)));
        scores.sort_by(|a, b| b.cmp(a));
        let rank = |score: u64| scores.iter().position(|&it| it == score).map(|index| index + 1);
        let table = server.table(contest);
        let ranked: Vec<_> = table.iter().map(|row| json!([row["score"], row["rank"]])).collect();
        assert_eq!(ranked, Vec::from_iter(scores.iter().map(|&score| json!([score, rank(score)]))));
        for offset in table.len() - turns.len()..=table.len() {
            let page =
                server.get(&contest.route(&format!("/leaderboard?offset={offset}&limit=3")), "");
            let rows = &table[offset..table.len().min(offset + 3)];
            assert_eq!(page.json(), json!({ "entries": rows, "players": scores.len() }));
        }
        for (token, turns) in tokens.iter().zip(turns) {
            let mut player = server.reconnect(contest, token);
            player
                .wait_until(|it| it["players"] == scores.len() && it["top"] == json!(table[..10]));
            let (place, score) = (&player.you()["place"], 2 * turns + 2);
            let own =
                table.iter().position(|row| row["entry"] == place["entry"]).expect("their row");
            assert_eq!((&place["score"], &place["rank"]), (&json!(score), &json!(rank(score))));
            assert_eq!(
                place["near"],
                json!(table[own.saturating_sub(2)..table.len().min(own + 3)])
            );
        }
    }
    for query in ["limit=0", "limit=101", "offset=-1", "offset=many"] {
        server
            .get(&contest.route(&format!("/leaderboard?{query}")), "")
            .assert_refusal(400, "malformed");
    }
}

fn an_entry_can_be_watched_once_the_contest_has_closed(sandbox: &Sandbox) {
    let (contest, server) = (sandbox.contest(&[]), sandbox.serve(&[]));
    let mut player = server.join(&contest, "Red", "");
    player.play(20);
    let (route, record) = (
        contest.route(&format!("/entries/{}", player.attempt())),
        player.game().record().to_string(),
    );
    server.get(&route, &player.token).assert_refusal(403, "open");
    assert_eq!(server.get(&route, &contest.organiser).json()["record"], record);
    server.call("POST", &contest.route("/close"), &contest.organiser, Value::Null).json();
    assert_eq!(server.get(&route, "").json()["record"], record);
    server.call("DELETE", &route, &contest.organiser, Value::Null).json();
    server.get(&route, "").assert_refusal(404, "missing");
}

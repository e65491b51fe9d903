use serde_json::{Value, json};

use crate::both_databases::on_both_databases;
use crate::player::Player;
use crate::support::{COUNTED, Contest, Sandbox, text};

on_both_databases!(
    only_the_organiser_runs_the_contest,
    closing_counts_a_game_as_it_stands_and_tells_its_player,
    a_removed_entry_gives_way_to_the_players_next_best,
    a_renamed_or_removed_player_stays_so,
    the_organisers_changes_cost_a_player_no_move,
    names_stay_text_in_pages_and_in_the_spreadsheet,
);

fn only_the_organiser_runs_the_contest(sandbox: &Sandbox) {
    let (old, other, server) =
        (sandbox.contest(&["--race"]), sandbox.contest(&[]), sandbox.serve(&[]));
    let contest = Contest::printed(&sandbox.run(&["relink", &old.id]));
    assert_eq!(contest.players_link, old.players_link);
    let player = server.join(&contest, "Red", "");
    let strangers = [&old.organiser, &other.organiser, &player.token];
    let check = |method, rest: &str| {
        let (route, body) = (contest.route(rest), json!({ "name": "Blue" }));
        let body = if method == "PATCH" { body } else { Value::Null };
        for token in strangers {
            server.call(method, &route, token, body.clone()).assert_refusal(403, "not-organiser");
        }
        server.call(method, &route, "", body.clone()).assert_refusal(401, "token");
        assert_eq!(server.call(method, &route, &contest.organiser, body).status, 200, "{rest}");
    };
    check("POST", "/rounds/1/start");
    let entry = format!("/entries/{}", text(&server.table(&contest)[0]["entry"]));
    check("DELETE", &entry);
    check("POST", &format!("{entry}/restore"));
    check("DELETE", "/players/1");
    check("POST", "/players/1/restore");
    check("PATCH", "/players/1");
    check("POST", "/players/1/transfer");
    check("POST", "/lock");
    server.start_attempt(&contest, "New", "").assert_refusal(409, "locked");
    server.start_attempt(&contest, "", &player.token).json();
    check("POST", "/unlock");
    check("POST", "/rounds/1/end");
    check("GET", "/entries.csv");
    check("POST", "/close");
    let page =
        |token| server.get(&format!("contests/{}/organiser/contents", contest.id), token).text;
    assert!(
        page(&contest.organiser).contains("Blue")
            && strangers.iter().all(|it| !page(it).contains("Blue"))
    );
    for rest in [&*entry, "/players/1", "/players/one"] {
        server
            .call("DELETE", &other.route(rest), &other.organiser, Value::Null)
            .assert_refusal(404, "missing");
    }
    assert_eq!(server.table(&contest).len(), 1);
}

fn closing_counts_a_game_as_it_stands_and_tells_its_player(sandbox: &Sandbox) {
    let (contest, server) = (sandbox.contest(&COUNTED), sandbox.serve(&[]));
    let mut player = server.join(&contest, "Red", "");
    player.play(5);
    server.call("POST", &contest.route("/close"), &contest.organiser, Value::Null).json();
    player.wait_for(|it| it["contest"]["closed"] == true);
    assert_eq!(player.dealt["playing"], false);
    player.assert_refused(player.next_move(), "late");
    server.start_attempt(&contest, "Green", "").assert_refusal(409, "closed");
    assert_eq!(server.scores(&contest), json!([[1, "Red", 12]]));
}

fn a_removed_entry_gives_way_to_the_players_next_best(sandbox: &Sandbox) {
    let (contest, server) = (sandbox.contest(&COUNTED), sandbox.serve(&[]));
    let low = server.enter(&contest, "Red", "", 1);
    server.enter(&contest, "Blue", "", 2);
    let mut high = server.join(&contest, "Red", &low.token);
    high.play(3);
    let change = |method, player: &Player, rest: &str| {
        let route = contest.route(&format!("/entries/{}{rest}", player.attempt()));
        (0..2)
            .for_each(|_| _ = server.call(method, &route, &contest.organiser, Value::Null).json());
        server.scores(&contest)
    };
    assert_eq!(change("DELETE", &high, ""), json!([[1, "Blue", 6], [2, "Red", 4]]));
    high.play(1);
    assert_eq!(change("DELETE", &low, ""), json!([[1, "Blue", 6]]));
    high.wait_until(|it| it["you"]["attempt"]["removed"] == true && it["players"] == 1);
    assert_eq!(change("POST", &high, "/restore"), json!([[1, "Red", 10], [2, "Blue", 6]]));
    assert_eq!(change("POST", &low, "/restore"), json!([[1, "Red", 10], [2, "Blue", 6]]));
}

fn a_renamed_or_removed_player_stays_so(sandbox: &Sandbox) {
    let (contest, server) = (sandbox.contest(&COUNTED), sandbox.serve(&[]));
    let mut player = server.enter(&contest, "Rude", "", 2);
    server.enter(&contest, "Blue", "", 1);
    let ask = |method, rest: &str, body| {
        server.call(method, &contest.route(&format!("/players/1{rest}")), &contest.organiser, body)
    };
    ask("PATCH", "", json!({ "name": "blue" })).assert_refusal(409, "name-taken");
    ask("PATCH", "", json!({ "name": " " })).assert_refusal(422, "name");
    ask("PATCH", "", json!({ "name": "Kind" })).json();
    player.wait_until(|it| it["you"]["name"] == "Kind");
    server.start_attempt(&contest, "RUDE", "").assert_refusal(409, "name-taken");
    let mut player = server.join(&contest, "Rude", &player.token);
    assert_eq!(server.scores(&contest), json!([[1, "Kind", 6], [2, "Blue", 4]]));

    ask("DELETE", "", Value::Null).json();
    player.wait_until(|it| it["you"]["removed"] == true);
    player.assert_refused(player.next_move(), "late");
    server.start_attempt(&contest, "Rude", &player.token).assert_refusal(403, "removed");
    assert_eq!(server.scores(&contest), json!([[1, "Blue", 4]]));

    ask("POST", "/restore", Value::Null).json();
    ask("PATCH", "", json!({ "name": "Rude" })).json();
    player.wait_until(|it| it["you"]["attempt"]["playing"] == true);
    player.play(3);
    assert_eq!(server.scores(&contest), json!([[1, "Rude", 8], [2, "Blue", 4]]));
    let found = server
        .get(&format!("contests/{}/organiser/contents?search=LU", contest.id), &contest.organiser)
        .text;
    assert!(found.contains("id=\"player-2\"") && !found.contains("id=\"player-1\""));
}

fn names_stay_text_in_pages_and_in_the_spreadsheet(sandbox: &Sandbox) {
    let new = ["new", "--title", "<i>Cup</i>", "--size", "8", "--rules", "relentless"];
    let (contest, server) = (Contest::printed(&sandbox.run(&new)), sandbox.serve(&[]));
    let names = [
        ("<img src=x onerror=alert(1)>", "'<img src=x onerror=alert(1)>"),
        ("=1+1", "'=1+1"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("-2", "'-2"),
        ("007", "'007"),
        ("TRUE", "'TRUE"),
        ("Red \"A\", B; C", "Red \"A\", B; C"),
        ("x;=1+1;", "x;'=1+1;"),
        ("x; \"@A1", "x;' \"@A1"),
        ("Ünï 赤 🎲", "Ünï 赤 🎲"),
    ];
    let entries: Vec<_> = (0..)
        .zip(names)
        .map(|(index, (name, _))| server.enter(&contest, name, "", 20 - index))
        .collect();
    let table = server.table(&contest);
    assert_eq!(Vec::from_iter(table.iter().map(|row| text(&row["name"]))), names.map(|it| it.0));

    for page in ["table/contents", "organiser/contents?player=1"] {
        let html = server.get(&format!("contests/{}/{page}", contest.id), &contest.organiser).text;
        assert!(html.contains("&lt;i&gt;Cup") && !html.contains("<i>Cup"), "{page}");
        assert!(html.contains("&lt;img src=x") && !html.contains("<img src=x"), "{page}");
    }

    let file = server.get(&contest.route("/entries.csv"), &contest.organiser).text;
    assert!(file.starts_with("\u{feff}rank,name,score,"));
    let rows = csv::Reader::from_reader(file.as_bytes()).into_records();
    let rows: Vec<_> = rows.map(|row| row.expect("a row")).collect();
    assert_eq!(Vec::from_iter(rows.iter().map(|row| &row[1])), names.map(|it| it.1));
    let record = entries[1].game().record().to_string();
    assert_eq!([0, 2, 4, 6, 8].map(|cell| &rows[1][cell]), ["2", "40", "19", "ranked", &record]);
}

fn the_organisers_changes_cost_a_player_no_move(sandbox: &Sandbox) {
    let (contest, [here, there]) =
        (sandbox.contest(&COUNTED), [sandbox.serve(&[]), sandbox.serve(&[])]);
    let mut player = here.join(&contest, "Red", "");
    let restore = contest.route(&format!("/entries/{}/restore", player.attempt()));
    std::thread::scope(|scope| {
        let playing = scope.spawn(|| player.play(200));
        while !playing.is_finished() {
            there
                .call(
                    "PATCH",
                    &contest.route("/players/1"),
                    &contest.organiser,
                    json!({ "name": "Blue" }),
                )
                .json();
            there.call("POST", &restore, &contest.organiser, Value::Null).json();
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
    });
    assert_eq!(there.scores(&contest), json!([[1, "Blue", 402]]));
}

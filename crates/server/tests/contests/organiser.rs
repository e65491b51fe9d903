use serde_json::{Value, json};

use crate::both_databases::on_both_databases;
use crate::support::{Contest, Sandbox, play, text};

on_both_databases!(
    only_the_organiser_runs_the_contest,
    a_removed_entry_gives_way_to_the_players_next_best,
    names_stay_text_in_pages_and_in_the_spreadsheet,
);

fn only_the_organiser_runs_the_contest(sandbox: &Sandbox) {
    let (old, other, server) = (sandbox.contest(&[]), sandbox.contest(&[]), sandbox.serve(&[]));
    let contest = Contest::printed(&sandbox.run(&["relink", &old.id]));
    assert_eq!(contest.players_link, old.players_link);
    let entry = server.enter(&contest, "Red", "", 5);
    let playing = server.start_attempt(&contest, "Blue", "").json();
    let route = contest.route(&format!("/entries/{}", text(&entry["attempt"])));
    for (method, route) in [
        ("GET", format!("contests/{}/organiser/contents", contest.id)),
        ("GET", contest.route("/entries.csv")),
        ("DELETE", route.clone()),
        ("POST", format!("{route}/restore")),
        ("POST", contest.route("/close")),
    ] {
        for token in [&old.organiser, &other.organiser, text(&entry["token"])] {
            server.call(method, &route, token, Value::Null).assert_refusal(403, "not-organiser");
        }
        assert!((401..=403).contains(&server.call(method, &route, "", Value::Null).status));
        assert_eq!(server.call(method, &route, &contest.organiser, Value::Null).status, 200);
    }
    let elsewhere = route.replace(&contest.id, &other.id);
    server.call("DELETE", &elsewhere, &other.organiser, Value::Null).assert_refusal(404, "missing");
    server.hand_in(&contest, &playing, &play(&playing, 5)).assert_refusal(409, "closed");
    server.start_attempt(&contest, "Green", "").assert_refusal(409, "closed");
    assert_eq!(server.table(&contest).len(), 1);
}

fn a_removed_entry_gives_way_to_the_players_next_best(sandbox: &Sandbox) {
    let (contest, server) =
        (sandbox.contest(&["--size", "8", "--rules", "relentless"]), sandbox.serve(&[]));
    let low = server.enter(&contest, "Red", "", 1);
    server.enter(&contest, "Blue", "", 2);
    let high = server.enter(&contest, "Red", text(&low["token"]), 3);
    let change = |method, entry: &Value, rest: &str| {
        let route = contest.route(&format!("/entries/{}{rest}", text(&entry["attempt"])));
        for _twice in 0..2 {
            server.call(method, &route, &contest.organiser, Value::Null).json();
        }
        let rows = server.table(&contest).into_iter();
        json!(Vec::from_iter(rows.map(|row| json!([row["rank"], row["name"], row["score"]]))))
    };
    assert_eq!(change("DELETE", &high, ""), json!([[1, "Blue", 6], [2, "Red", 4]]));
    assert_eq!(change("DELETE", &low, ""), json!([[1, "Blue", 6]]));
    let again = server.hand_in(&contest, &high, &play(&high, 3)).json();
    assert_eq!(again, json!({ "score": 8, "rank": null }));
    let standing = server.get(&contest.route("/standing"), text(&low["token"])).json();
    assert_eq!((&standing["you"]["removed"], &standing["players"]), (&json!(true), &json!(1)));
    assert_eq!(change("POST", &high, "/restore"), json!([[1, "Red", 8], [2, "Blue", 6]]));
    assert_eq!(change("POST", &low, "/restore"), json!([[1, "Red", 8], [2, "Blue", 6]]));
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

    for page in ["table", "table/contents", "organiser", "organiser/contents"] {
        let html = server.get(&format!("contests/{}/{page}", contest.id), &contest.organiser).text;
        assert!(html.contains("&lt;i&gt;Cup") && !html.contains("<i>") && !html.contains("<img"));
        assert_eq!(html.contains("&lt;img src=x"), page.ends_with("contents"), "{page}");
    }

    let file = server.get(&contest.route("/entries.csv"), &contest.organiser).text;
    assert!(file.starts_with("\u{feff}rank,name,score,"));
    let rows = csv::Reader::from_reader(file.as_bytes()).into_records();
    let rows: Vec<_> = rows.map(|row| row.expect("a row")).collect();
    assert_eq!(Vec::from_iter(rows.iter().map(|row| &row[1])), names.map(|it| it.1));
    let record = play(&entries[1], 19).record().to_string();
    assert_eq!([0, 2, 4, 6, 8].map(|cell| &rows[1][cell]), ["2", "40", "19", "ranked", &record]);
}

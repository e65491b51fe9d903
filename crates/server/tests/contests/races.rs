use serde_json::{Value, json};

use crate::both_databases::on_both_databases;
use crate::support::{Answer, COUNTED, Contest, Sandbox, Server, text};

on_both_databases!(
    a_race_runs_in_rounds_across_two_copies,
    the_first_to_make_the_goal_wins,
    a_round_ends_on_its_clock_or_when_nobody_can_move,
    only_the_host_makes_contests,
    visitors_open_rooms_within_limits,
);

#[test]
#[ignore = "needs a PostgreSQL in TEST_POSTGRES_URL, which `cargo xtask test` starts"]
fn copies_on_postgres_hear_of_each_others_moves_without_waiting_for_a_poll() {
    let sandbox = Sandbox::postgres();
    let (contest, [here, there]) =
        (sandbox.contest(&COUNTED), [sandbox.serve(&[]), sandbox.serve(&[])]);
    let (mut player, mut watcher) = (here.join(&contest, "Red", ""), there.reconnect(&contest, ""));
    let started = std::time::Instant::now();
    for _ in 0..10 {
        player.play(1);
        watcher.wait_for(|it| it["top"][0]["score"] == player.score());
    }
    // With no notices, each of the ten would wait for a poll, and polls are over three seconds apart.
    assert!(started.elapsed().as_secs() < 27);
}

fn round(server: &Server, contest: &Contest, action: &str) -> Answer {
    server.call(
        "POST",
        &contest.route(&format!("/rounds/{action}")),
        &contest.organiser,
        Value::Null,
    )
}

fn totals(standing: &Value) -> Value {
    let totals = standing["race"]["totals"].as_array().expect("totals").iter();
    totals.map(|total| json!([total["rank"], total["name"], total["points"]])).collect()
}

fn a_race_runs_in_rounds_across_two_copies(sandbox: &Sandbox) {
    let contest = sandbox.contest(&[&COUNTED[..], &["--race"]].concat());
    let [here, there] = [sandbox.serve(&[]), sandbox.serve(&[])];
    let (mut red, mut blue) = (here.join(&contest, "Red", ""), there.join(&contest, "Blue", ""));
    there.start_attempt(&contest, "Asleep", "").json();
    red.wait_until(|it| it["race"]["waiting"] == json!(["Red", "Blue", "Asleep"]));
    let code = text(&red.standing["race"]["code"]).to_owned();
    for route in [format!("join/{code}"), format!("join?code={}+{}", &code[..3], &code[3..])] {
        let location = there.get(&route, "").headers["location"].to_str().expect("text").to_owned();
        assert!(location.ends_with(&format!("./?contest={}", contest.id)), "{location}");
    }

    round(&here, &contest, "2/start").assert_refusal(404, "missing");
    (0..2).for_each(|_| _ = round(&here, &contest, "1/start").json());
    blue.wait_for_phase("countdown");
    let has_seen_tiles = !blue.dealt.is_null() || blue.standing.to_string().contains("\"board\"");
    assert!(!has_seen_tiles, "the opening is secret until the countdown ends");
    let entry = there.table(&contest).into_iter().find(|row| row["name"] == "Blue").expect("a row");
    blue.assert_refused(
        json!({ "move": { "attempt": entry["entry"], "turn": 0, "direction": "up" } }),
        "late",
    );
    for player in [&mut red, &mut blue] {
        player.wait_for_phase("running");
        player.play(20);
    }
    let mut late = there.join(&contest, "Late", "");
    late.wait_until(|it| it["you"]["attempt"]["playing"] == true);
    late.play(20);
    assert!(
        red.game() == blue.game() && red.game() == late.game(),
        "the same moves bring the same tiles"
    );
    blue.play(2);
    late.play(1);

    let board = json!(blue.game().position().board().to_string());
    red.wait_for(|it| {
        it["you"]["place"]["rank"] == 3 && it["you"]["place"]["near"][0]["board"] == board
    });
    round(&here, &contest, "2/start").assert_refusal(404, "missing");
    round(&there, &contest, "1/end").json();
    red.assert_refused(red.next_move(), "late");
    red.wait_for_phase("over");
    assert_eq!(
        totals(&red.standing),
        json!([[1, "Blue", 3], [2, "Late", 2], [3, "Red", 1], [4, "Asleep", 0]])
    );

    let (first_round, old_move) = (red.game().clone(), red.next_move());
    round(&here, &contest, "2/start").json();
    for (player, turns) in [(&mut red, 20), (&mut late, 1)] {
        player.wait_until(|it| it["race"]["round"] == 2 && it["race"]["phase"] == "running");
        player.play(turns);
    }
    assert_ne!(red.game().position(), first_round.position());
    red.assert_refused(old_move, "late");
    let mut key = String::new();
    sandbox.with_database(async |database| {
        let select = sqlx::query_scalar("SELECT round_key FROM contests WHERE id = $1");
        key = select.bind(&contest.id).fetch_one(database).await?;
        Ok(())
    });
    let screen = here.get(&format!("contests/{}/table/contents", contest.id), "").text;
    assert!(!format!("{} {} {screen}", red.dealt, red.standing).contains(&key[..12]));
    here.call("POST", &contest.route("/close"), &contest.organiser, Value::Null).json();
    late.wait_until(|it| it["contest"]["closed"] == true && it["top"][1]["score"] == 4);
    assert_eq!(
        totals(&late.standing),
        json!([[1, "Red", 3], [1, "Late", 3], [1, "Blue", 3], [4, "Asleep", 0]])
    );
    assert_eq!(
        here.get(&format!("join/{code}"), "").headers["location"],
        format!("../join?code={code}")
    );
    let csv = here.get(&contest.route("/entries.csv"), &contest.organiser).text;
    let rows =
        csv::Reader::from_reader(csv.as_bytes()).into_records().map(|row| row.expect("a row"));
    let rows: Vec<_> = rows.map(|row| [9, 6, 10, 11].map(|cell| &row[cell]).join(" ")).collect();
    let count = |wanted: &str| rows.iter().filter(|row| *row == wanted).count();
    assert_eq!(
        ["2 ranked 3 1", "2 ranked 0 4", "1 earlier 3 1", "1 earlier 0 4"].map(count),
        [3, 1, 3, 1]
    );
}

fn the_first_to_make_the_goal_wins(sandbox: &Sandbox) {
    let (contest, server) =
        (sandbox.contest(&["--race", "--size", "8", "--goal", "32"]), sandbox.serve(&[]));
    let [mut red, mut blue] = ["Red", "Blue"].map(|name| server.join(&contest, name, ""));
    round(&server, &contest, "1/start").json();
    [&mut red, &mut blue].into_iter().for_each(|player| player.wait_for_phase("running"));
    assert_eq!(red.standing["race"]["msLeft"], Value::Null);
    blue.play(1);
    sandbox
        .change(&contest, "UPDATE players SET score = 9000 WHERE contest = $1 AND name = 'Blue'");
    while red.game().position().board().top_tile().is_some_and(|tile| tile.value() < 32) {
        red.play(1);
    }
    blue.assert_refused(blue.next_move(), "late");
    blue.wait_for_phase("over");
    assert_eq!(blue.standing["race"]["winner"], "Red");
    assert_eq!(server.scores(&contest), json!([[1, "Red", red.score()], [2, "Blue", 9000]]));
    assert_eq!(totals(&blue.standing), json!([[1, "Red", 2], [2, "Blue", 1]]));
}

fn a_round_ends_on_its_clock_or_when_nobody_can_move(sandbox: &Sandbox) {
    let server = sandbox.serve(&[]);
    let (timed, tiny) = (
        sandbox.contest(&["--race", "--minutes", "0.04"]),
        sandbox.contest(&["--race", "--size", "2"]),
    );
    let [mut slow, mut quick] = [&timed, &tiny].map(|contest| server.join(contest, "Red", ""));
    [&timed, &tiny].into_iter().for_each(|contest| _ = round(&server, contest, "1/start").json());
    slow.wait_for_phase("running");
    slow.play(1);
    quick.wait_for_phase("running");
    quick.play(u64::MAX);
    quick.wait_for_phase("over");
    slow.wait_for_phase("over");
    assert_eq!((slow.turn(), &slow.dealt["playing"]), (1, &json!(false)));
    // Somebody who joins between rounds waits for the next.
    assert_eq!(server.start_attempt(&timed, "Late", "").json()["attempt"], Value::Null);
}

fn only_the_host_makes_contests(shared: &Sandbox) {
    let sandbox = shared.apart();
    let [old, host] = [(); 2].map(|()| sandbox.host_token());
    let (other, server) = (sandbox.contest(&[]), sandbox.serve(&[]));
    let create = |token: &str, body: Value| server.call("POST", "api/contests", token, body);
    let settings = json!({ "title": "Cup", "race": true, "size": "3x4", "minutes": "2.5", "goal": 256, "ends": "" });
    for token in ["", &old, &other.organiser] {
        create(token, settings.clone()).assert_refusal(403, "not-host");
        server.call("POST", "api/network", token, Value::Null).assert_refusal(403, "not-host");
        assert!(!server.get("host/contents", token).text.contains(&other.id));
    }
    let created = create(&host, settings).json();
    let info = server.get(&format!("api/contests/{}", text(&created["id"])), "").json();
    assert_eq!(
        (&info["race"], &info["size"], &info["minutes"]),
        (&json!(true), &json!("3x4"), &json!(2.5))
    );
    let page = server.get("host/contents", &host).text;
    assert!(page.contains(&other.id) && page.contains(text(&created["id"])));
    server.call("POST", &other.route("/close"), &host, Value::Null).json();

    for (field, value, cause) in [
        ("size", json!(9), "size: "),
        ("goal", json!(100), "goal: "),
        ("colour", json!(1), "unknown field"),
    ] {
        let refusal =
            create(&host, json!({ "title": "Cup", field: value })).assert_refusal(422, "malformed");
        assert!(refusal.contains(cause), "{refusal}");
    }
    let refusal = create(&host, json!({ "title": "Cup", "race": true, "size": 2, "goal": 64 }));
    assert!(refusal.assert_refusal(422, "malformed").contains("no tile above 32"));
}

fn visitors_open_rooms_within_limits(shared: &Sandbox) {
    let sandbox = shared.apart();
    let server = sandbox.serve(&["--open", "--rooms", "31", "--proxies", "1"]);
    let open = |address: &str, race: bool| {
        let headers = [("content-type", "application/json"), ("x-forwarded-for", address)];
        server.send(
            "POST",
            "api/contests",
            &headers,
            &json!({ "title": "Us", "race": race }).to_string(),
        )
    };
    open("192.0.2.1", false).assert_refusal(403, "not-host");
    let created = open("192.0.2.1", true).json();
    assert_eq!(created["organiser"], Value::Null);
    let room = Contest {
        id: text(&created["id"]).into(),
        players_link: String::new(),
        organiser: String::new(),
    };
    server.reconnect(&room, "").assert_refused(json!({ "start": { "round": 1 } }), "not-organiser");
    let [mut red, mut blue] = ["Red", "Blue"].map(|name| server.join(&room, name, ""));
    [&mut red, &mut blue]
        .into_iter()
        .for_each(|player| player.send(json!({ "start": { "round": 1 } })));
    red.wait_for_phase("running");
    assert_eq!(red.standing["race"]["round"], 1);
    red.play(3);
    (3..=30)
        .for_each(|number| _ = server.start_attempt(&room, &format!("Friend {number}"), "").json());
    server.start_attempt(&room, "One too many", "").assert_refusal(409, "full");
    server.call("DELETE", &room.route("/players/30"), &sandbox.host_token(), Value::Null).json();
    server.start_attempt(&room, "In the free place", "").json();

    (2..=30).for_each(|_| _ = open("192.0.2.1", true).json());
    open("192.0.2.1", true).assert_refusal(429, "busy");
    open("192.0.2.2", true).json();
    open("192.0.2.3", true).assert_refusal(409, "full");

    // A server looks for expired rooms as it starts.
    sandbox.change(&room, "UPDATE contests SET ends = ends - 4 * 3600000 WHERE id = $1");
    let _restarted = sandbox.serve(&[]);
    while red.receive().is_some() {}
    server.get(&room.route(""), "").assert_refusal(404, "missing");
    sandbox.with_database(async |database| {
        for table in ["players", "entries", "moves", "tokens", "names"] {
            let count = sqlx::query_scalar::<_, i64>(sqlx::AssertSqlSafe(format!(
                "SELECT COUNT(*) FROM {table}"
            )));
            assert_eq!(count.fetch_one(&mut *database).await?, 0, "{table}");
        }
        Ok(())
    });
    open("192.0.2.3", true).json();
}

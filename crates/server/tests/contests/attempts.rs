use std::collections::HashSet;
use std::thread;
use std::time::Duration;

use game_2048_rules::board::Direction;
use jiff::{Timestamp, ToSpan};
use serde_json::{Value, json};
use sqlx::Executor;

use crate::both_databases::on_both_databases;
use crate::support::{COUNTED, Sandbox, text};

on_both_databases!(
    a_game_is_dealt_and_counts_as_it_stands,
    nothing_that_a_player_gets_holds_the_key,
    a_game_ends_when_no_move_is_left,
    an_illegal_or_repeated_move_changes_nothing,
    two_sockets_on_two_copies_play_one_game,
    only_the_holder_plays,
    a_new_player_can_ask_again_with_a_token_of_their_own,
    the_limit_on_attempts_holds_across_two_copies,
    a_new_attempt_ends_the_one_in_play_unless_it_is_resumed,
    every_move_in_time_counts_and_none_after,
    a_move_in_time_outlasts_a_locked_database,
    a_code_moves_a_player_to_another_device_once,
);

fn a_game_is_dealt_and_counts_as_it_stands(sandbox: &Sandbox) {
    let options = ["--size", "5", "--rules", "relentless", "--attempts", "2", "--minutes", "3"];
    let contest = sandbox.contest(&[&options[..], &["--ends", "2999-01-02T03:04+01:00"]].concat());
    let server = sandbox.serve(&[]);
    assert_eq!(
        server.get(&contest.route(""), "").json(),
        json!({
            "title": "Cup", "size": 5, "rules": "relentless", "ends": "2999-01-02T02:04:00Z",
            "attempts": 2, "minutes": 3, "signed": false, "closed": false,
        })
    );
    let started = server.start_attempt(&contest, "Red", "").json();
    let (attempt, token) = (&started["attempt"], &started["token"]);
    assert_eq!(
        started,
        json!({ "attempt": attempt, "token": token, "size": 5, "rules": "relentless", "msLeft": 180_000 })
    );
    let mut player = server.reconnect(&contest, text(token));
    player.play(10);
    // In Relentless the score is a 2 for each turn, and one for the opening.
    let top = player.game().position().board().top_tile().map(|tile| tile.value());
    let mut row = json!({ "rank": 1, "name": "Red", "score": 22, "top": top, "entry": attempt, "playing": true });
    assert_eq!(server.table(&contest), [row.clone()]);
    player.wait_for(|standing| standing["you"]["place"]["score"] == 22);
    assert_eq!(server.reconnect(&contest, text(token)).game(), player.game());

    player.end();
    row.as_object_mut().expect("a row").remove("playing");
    assert_eq!(server.table(&contest), [row]);
    player.assert_refused(player.next_move(), "late");
    let again = server.join(&contest, "Another name", text(token));
    assert_eq!((&again.token, &again.you()["name"]), (&player.token, &json!("Red")));
    assert_ne!(again.game().seed(), player.game().seed());
}

fn nothing_that_a_player_gets_holds_the_key(sandbox: &Sandbox) {
    let (contest, server) = (sandbox.contest(&[]), sandbox.serve(&[]));
    let mut player = server.enter(&contest, "Red", "", 10);
    let mut key = String::new();
    sandbox.with_database(async |database| {
        let select = sqlx::query_scalar("SELECT tile_key FROM entries WHERE id = $1");
        key = select.bind(player.attempt()).fetch_one(database).await?;
        Ok(())
    });
    player.wait_until(|standing| standing["players"] == 1);
    let csv = server.get(&contest.route("/entries.csv"), &contest.organiser).text;
    let seen =
        format!("{} {} {} {csv}", player.dealt, player.standing, player.game().seed().as_str());
    assert!(key.len() >= 32 && !seen.contains(&key[..12]));
    let route = contest.route(&format!("/attempts/{}", player.attempt()));
    server
        .call("PUT", &route, &player.token, json!({ "record": "" }))
        .assert_refusal(404, "missing");
}

fn a_game_ends_when_no_move_is_left(sandbox: &Sandbox) {
    let server = sandbox.serve(&[]);
    for rules in ["classic", "relentless"] {
        let contest = sandbox.contest(&["--size", "2x3", "--rules", rules]);
        let mut player = server.join(&contest, "Red", "");
        player.play(u64::MAX);
        let played = player.game().clone();
        player.wait_for(|standing| standing["you"]["attempt"]["playing"] == false);
        assert_eq!((player.game(), &player.dealt["playing"]), (&played, &json!(false)));
        assert_eq!(server.table(&contest)[0]["score"], player.score());
    }
}

fn an_illegal_or_repeated_move_changes_nothing(sandbox: &Sandbox) {
    let (contest, server) = (sandbox.contest(&[]), sandbox.serve(&[]));
    let mut player = server.join(&contest, "Red", "");
    let first = player.next_move();
    let blocked = loop {
        player.play(1);
        let (position, rules) = (player.game().position(), player.game().rules());
        if let Some(way) = Direction::ALL.into_iter().find(|&way| !position.allows(rules, way)) {
            break way;
        }
    };
    let before = player.game().clone();
    let changed = |field: &str, value: Value| {
        let mut message = first.clone();
        message["move"][field] = value;
        message
    };
    for (message, code) in [
        (player.move_message(blocked), "move"),
        (first.clone(), "move"),
        (changed("turn", json!(before.last_turn() + 1)), "move"),
        (changed("attempt", json!("another")), "late"),
        (changed("direction", json!("sideways")), "malformed"),
        (json!({ "hello": {} }), "malformed"),
        (json!({ "start": { "round": 1 } }), "not-organiser"),
        (json!("a word"), "malformed"),
    ] {
        player.assert_refused(message, code);
        assert_eq!(player.game(), &before);
    }
    assert_eq!(server.reconnect(&contest, &player.token).game(), &before);
    player.play(1);
}

fn two_sockets_on_two_copies_play_one_game(sandbox: &Sandbox) {
    let (contest, copies) = (sandbox.contest(&COUNTED), [sandbox.serve(&[]), sandbox.serve(&[])]);
    let token = copies[0].join(&contest, "Red", "").token;
    // Each sends turn 0 in another direction at the same moment. Only one of them may see a tile.
    let tiles = thread::scope(|scope| {
        let sockets = copies
            .iter()
            .cycle()
            .zip(Direction::ALL)
            .map(|(it, way)| (it.reconnect(&contest, &token), way));
        let asking = Vec::from_iter(sockets).into_iter();
        let asking = asking
            .map(|(mut player, way)| scope.spawn(move || player.ask(player.move_message(way))));
        let answers = Vec::from_iter(asking).into_iter().filter_map(|it| it.join().ok()?);
        answers.filter(|answer| answer.get("tile").is_some()).count()
    });
    assert_eq!(tiles, 1);

    let [mut here, mut there] = copies.each_ref().map(|it| it.reconnect(&contest, &token));
    here.play(300);
    there.assert_refused(there.next_move(), "move");
    assert_eq!(there.game(), here.game());
    // A second tab knows of the first one's moves from the browser, while its socket does not.
    there.play(1);
    let answer = here.ask(there.next_move()).expect("an answer");
    assert_eq!(answer["tile"]["turn"], 302);
}

fn only_the_holder_plays(sandbox: &Sandbox) {
    let (contest, other, server) = (sandbox.contest(&[]), sandbox.contest(&[]), sandbox.serve(&[]));
    let [red, blue] = ["Red", "Blue"].map(|name| server.join(&contest, name, ""));
    for token in ["", "invented", &contest.organiser, &blue.token] {
        let mut stranger = server.reconnect(&contest, token);
        stranger.assert_refused(red.next_move(), "late");
        stranger.assert_refused(json!({ "end": { "attempt": red.attempt() } }), "missing");
    }
    assert_eq!(server.reconnect(&other, &red.token).you(), &Value::Null);
    server.start_attempt(&contest, "Green", "invented").assert_refusal(401, "token");
    let after = server.reconnect(&contest, &red.token);
    assert_eq!((after.turn(), &after.dealt["playing"]), (0, &json!(true)));
}

fn the_limit_on_attempts_holds_across_two_copies(sandbox: &Sandbox) {
    let (contest, copies) =
        (sandbox.contest(&["--attempts", "4"]), [sandbox.serve(&[]), sandbox.serve(&[])]);
    for name in ["Red", "Green", "Blue"] {
        let first = copies[0].start_attempt(&contest, name, "").json();
        let (contest, token) = (&contest, text(&first["token"]));
        let answers: Vec<_> = thread::scope(|scope| {
            let asking = copies.iter().cycle().take(16);
            let asking =
                asking.map(|it| scope.spawn(move || it.start_attempt(contest, name, token)));
            Vec::from_iter(asking).into_iter().map(|it| it.join().expect("an answer")).collect()
        });
        let (given, refused): (Vec<_>, Vec<_>) = answers.iter().partition(|it| it.status == 200);
        let ids: HashSet<_> = given.iter().map(|it| it.json()["attempt"].to_string()).collect();
        assert_eq!((given.len(), ids.len()), (3, 3));
        refused.iter().for_each(|it| _ = it.assert_refusal(409, "used-up"));
    }
}

fn a_new_attempt_ends_the_one_in_play_unless_it_is_resumed(sandbox: &Sandbox) {
    let (contest, server) = (sandbox.contest(&COUNTED), sandbox.serve(&[]));
    let mut first = server.join(&contest, "Red", "");
    first.play(5);
    let resumed =
        server.call("POST", &contest.route("/attempts"), &first.token, json!({ "resume": true }));
    assert_eq!(resumed.json()["attempt"], first.attempt());

    let mut second = server.join(&contest, "Red", &first.token);
    let best = first.attempt().to_owned();
    first.assert_refused(first.next_move(), "late");
    assert_eq!(first.attempt(), second.attempt());
    let row = || server.table(&contest).remove(0);
    second.play(5);
    assert_eq!((&row()["entry"], &row()["playing"]), (&json!(best), &Value::Null));
    second.play(1);
    assert_eq!((&row()["entry"], &row()["playing"]), (&json!(second.attempt()), &json!(true)));
}

fn every_move_in_time_counts_and_none_after(sandbox: &Sandbox) {
    let server = sandbox.serve(&[]);
    let timed = sandbox.contest(&[&COUNTED[..], &["--minutes", "0.05"]].concat());
    let ends = (Timestamp::now() + 4.seconds()).to_string();
    let ending = sandbox.contest(&[&COUNTED[..], &["--minutes", "5", "--ends", &ends]].concat());
    let mut players = [&timed, &ending].map(|contest| server.join(contest, "Red", ""));
    players.iter_mut().for_each(|player| player.play(4));
    let gone = server.join(&timed, "Gone", "").token;
    server.reconnect(&timed, &gone).play(2);
    for player in &mut players {
        player.wait_for(|standing| standing["you"]["attempt"]["playing"] == false);
        player.assert_refused(player.next_move(), "late");
    }
    server.reconnect(&timed, &gone).wait_until(|it| it["you"]["attempt"]["playing"] == false);
    assert_eq!(server.scores(&timed), json!([[1, "Red", 10], [2, "Gone", 6]]));
    assert_eq!(server.scores(&ending), json!([[1, "Red", 10]]));
    server.start_attempt(&ending, "Blue", "").assert_refusal(409, "closed");
}

fn a_move_in_time_outlasts_a_locked_database(shared: &Sandbox) {
    let sandbox = shared.apart();
    let (contest, server) =
        (sandbox.contest(&[&COUNTED[..], &["--minutes", "0.05"]].concat()), sandbox.serve(&[]));
    let mut player = server.join(&contest, "Red", "");
    // A page gives up on a silent socket, so it is a later one that has to hear of the move.
    let mut later = server.reconnect(&contest, &player.token);
    sandbox.with_database(async |database| {
        database.execute("BEGIN; UPDATE entries SET top = top").await?;
        player.send(player.next_move());
        // This is longer than the attempt, and than SQLite waits for a lock.
        tokio::time::sleep(Duration::from_secs(11)).await;
        database.execute("ROLLBACK").await.map(drop)
    });
    while player.receive().expect("an open socket").get("tile").is_none() {}
    assert_eq!(server.scores(&contest), json!([[1, "Red", 4]]));
    later.wait_for(|it| it["you"]["attempt"]["score"] == 4);
    assert_eq!((later.turn(), &later.dealt["playing"]), (1, &json!(false)));
}

fn a_code_moves_a_player_to_another_device_once(sandbox: &Sandbox) {
    let (contest, other, server) = (sandbox.contest(&[]), sandbox.contest(&[]), sandbox.serve(&[]));
    let mut player = server.join(&contest, "Red", "");
    player.play(3);
    let offer = |token: &str| server.call("POST", &contest.route("/transfers"), token, Value::Null);
    offer("invented").assert_refusal(401, "token");
    let [replaced, code] = [(); 2].map(|()| text(&offer(&player.token).json()["code"]).to_owned());
    let location = server.get(&format!("join/{code}"), "").headers["location"].clone();
    assert_eq!(location, format!("../?contest={}#code={code}", contest.id));

    let take = |contest: &crate::support::Contest, code: &str| {
        server.call("POST", &contest.route(&format!("/transfers/{code}")), "", Value::Null)
    };
    take(&contest, &replaced).assert_refusal(404, "missing");
    take(&other, &code).assert_refusal(404, "missing");
    let mut moved = server.reconnect(&contest, text(&take(&contest, &code).json()["token"]));
    assert_eq!(moved.game(), player.game());
    moved.play(1);
    take(&contest, &code).assert_refusal(404, "missing");

    let late = text(&offer(&player.token).json()["code"]).to_owned();
    sandbox.change(
        &contest,
        "UPDATE players SET transfer_expires = transfer_expires - 600000 WHERE contest = $1",
    );
    take(&contest, &late).assert_refusal(404, "missing");
}

fn a_new_player_can_ask_again_with_a_token_of_their_own(sandbox: &Sandbox) {
    let (contest, server) = (sandbox.contest(&["--attempts", "1"]), sandbox.serve(&[]));
    let ask = |token: &str| {
        server.call(
            "POST",
            &contest.route("/attempts"),
            "",
            json!({ "name": "Red", "resume": true, "token": token }),
        )
    };
    ask("guessable").assert_refusal(422, "malformed");
    let token = contest.id.repeat(4);
    assert_eq!(ask(&token).json(), ask(&token).json());
    server.reconnect(&contest, &token).play(1);
    ask(&contest.id.repeat(5)).assert_refusal(409, "name-taken");
}

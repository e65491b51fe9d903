use std::collections::HashSet;
use std::thread;

use game_2048_rules::board::{Direction, Tile};
use game_2048_rules::game::{Game, Move, NewTile, Rules, Seed};
use jiff::{Timestamp, ToSpan};
use serde_json::{Value, json};

use crate::both_databases::on_both_databases;
use crate::support::{Sandbox, play, text};

on_both_databases!(
    a_result_is_replayed_and_ranked,
    only_an_unaided_game_from_the_attempts_opening_is_taken,
    only_the_holder_hands_in,
    the_first_result_stands_and_sending_it_again_is_harmless,
    the_limit_on_attempts_holds_across_two_copies,
    nothing_is_taken_after_its_time,
    an_open_attempt_can_be_found_again,
);

fn a_result_is_replayed_and_ranked(sandbox: &Sandbox) {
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
    let attempt = server.start_attempt(&contest, "Red", "").json();
    assert_eq!(attempt["msLeft"], 180_000);
    let route = contest.route(&format!("/attempts/{}", text(&attempt["attempt"])));
    let claim = json!({ "record": play(&attempt, 10).record().to_string(), "score": 9999 });
    // In Relentless the score is a 2 for each turn, and one for the opening.
    let result = server.call("PUT", &route, text(&attempt["token"]), claim).json();
    assert_eq!(result, json!({ "score": 22, "rank": 1 }));
    let top = play(&attempt, 10).position().board().top_tile().map(|tile| tile.value());
    let row =
        json!({ "rank": 1, "name": "Red", "score": 22, "top": top, "entry": attempt["attempt"] });
    assert_eq!(server.table(&contest), [row]);

    let again = server.start_attempt(&contest, "Red", text(&attempt["token"])).json();
    assert_eq!(again["token"], attempt["token"]);
    assert_ne!(again["seed"], attempt["seed"]);
}

fn only_an_unaided_game_from_the_attempts_opening_is_taken(sandbox: &Sandbox) {
    let (contest, server) = (sandbox.contest(&[]), sandbox.serve(&[]));
    let attempt = server.start_attempt(&contest, "Red", "").json();
    let record_with = |field: &str, value: Value| {
        let mut other = attempt.clone();
        other[field] = value;
        play(&other, 20).record().to_string()
    };
    let mut undone = play(&attempt, 20);
    undone.undo();
    let board = "1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,0".parse().expect("a board");
    let set_up =
        Game::set_up(Rules::Classic, board, Seed::new(text(&attempt["seed"])).expect("a seed"));
    let good = play(&attempt, 20).record().to_string();
    // This one has the attempt's seed and opening, and then a tile of the player's choice.
    let mut chosen = play(&attempt, 20);
    let choices = Direction::ALL.into_iter().flat_map(|way| (0..16).map(move |cell| (way, cell)));
    choices
        .map(|(way, cell)| Move { given: NewTile::new(cell, Tile::FOUR), ..way.into() })
        .find_map(|next| chosen.play_move(next))
        .expect("a legal move");
    for (record, cause) in [
        (record_with("seed", json!("rehearsed")), "seed"),
        (record_with("size", json!(8)), "4×4 classic"),
        (record_with("rules", json!("relentless")), "4×4 classic"),
        (undone.record().to_string(), "help: undo"),
        (set_up.record().to_string(), "opening"),
        (chosen.record().to_string(), "did not deal"),
        (good[..good.len() - 4].to_owned(), "cut short"),
        ("<script>".to_owned(), "<"),
    ] {
        let answer = server.try_hand_in(&contest, &attempt, &record).expect("an answer");
        let refusal = answer.assert_refusal(422, "record");
        assert!(refusal.contains(cause), "{refusal}");
    }
    assert_eq!(server.table(&contest).len(), 0);
    // The refusals have not used the attempt up, and white space around a record is allowed.
    server.try_hand_in(&contest, &attempt, &format!(" {good}\r\n")).expect("an answer").json();
}

fn only_the_holder_hands_in(sandbox: &Sandbox) {
    let (contest, other, server) = (sandbox.contest(&[]), sandbox.contest(&[]), sandbox.serve(&[]));
    let [red, blue] = ["Red", "Red"].map(|name| server.start_attempt(&contest, name, "").json());
    let game = play(&red, 20);
    let with = |token: &str| json!({ "attempt": red["attempt"], "token": token });
    server.hand_in(&contest, &with(""), &game).assert_refusal(401, "token");
    server.hand_in(&contest, &with(text(&blue["token"])), &game).assert_refusal(403, "not-yours");
    server.hand_in(&contest, &with(&contest.organiser), &game).assert_refusal(403, "not-yours");
    server.hand_in(&contest, &blue, &game).assert_refusal(422, "record");
    server.hand_in(&other, &red, &game).assert_refusal(404, "missing");
    server.start_attempt(&contest, "Red", "invented").assert_refusal(401, "token");
    assert_eq!(server.table(&contest).len(), 0);
}

fn the_first_result_stands_and_sending_it_again_is_harmless(sandbox: &Sandbox) {
    let (contest, copies) = (sandbox.contest(&[]), [sandbox.serve(&[]), sandbox.serve(&[])]);
    let attempt = copies[0].start_attempt(&contest, "Red", "").json();
    let game = play(&attempt, 20);
    let first = json!({ "score": game.position().score(), "rank": 1 });
    thread::scope(|scope| {
        for server in copies.iter().cycle().take(8) {
            scope.spawn(|| assert_eq!(server.hand_in(&contest, &attempt, &game).json(), first));
        }
    });
    let [server, _] = &copies;
    server.hand_in(&contest, &attempt, &play(&attempt, 40)).assert_refusal(409, "finished");
    server.call("POST", &contest.route("/close"), &contest.organiser, Value::Null).json();
    assert_eq!(server.hand_in(&contest, &attempt, &game).json(), first);
    assert_eq!(server.get(&contest.route("/leaderboard"), "").json()["players"], 1);
}

fn the_limit_on_attempts_holds_across_two_copies(sandbox: &Sandbox) {
    let (contest, copies) =
        (sandbox.contest(&["--attempts", "4"]), [sandbox.serve(&[]), sandbox.serve(&[])]);
    for _player in 0..5 {
        let first = copies[0].start_attempt(&contest, "Red", "").json();
        let (contest, token) = (&contest, text(&first["token"]));
        let answers: Vec<_> = thread::scope(|scope| {
            let asking = copies.iter().cycle().take(16);
            let asking =
                asking.map(|it| scope.spawn(move || it.start_attempt(contest, "Red", token)));
            Vec::from_iter(asking).into_iter().map(|it| it.join().expect("an answer")).collect()
        });
        let (given, refused): (Vec<_>, Vec<_>) = answers.iter().partition(|it| it.status == 200);
        let seeds: HashSet<_> = given.iter().map(|it| it.json()["seed"].to_string()).collect();
        assert_eq!((given.len(), seeds.len()), (3, 3));
        refused.iter().for_each(|it| _ = it.assert_refusal(409, "used-up"));
    }
}

fn nothing_is_taken_after_its_time(sandbox: &Sandbox) {
    let (timed, server) = (sandbox.contest(&["--minutes", "0.02"]), sandbox.serve(&[]));
    let ends = Timestamp::now() + 11.seconds();
    let ending = sandbox.contest(&["--minutes", "5", "--ends", &ends.to_string()]);
    let [prompt, slow, last] =
        [&timed, &timed, &ending].map(|it| server.start_attempt(it, "Red", "").json());
    // The clock stops ten seconds before the contest's end.
    assert!(last["msLeft"].as_u64().is_some_and(|left| left <= 1000), "{last}");

    sandbox.pass_time(&[&timed, &ending], 1100);
    let standing = server.get(&timed.route("/standing"), text(&prompt["token"])).json();
    assert_eq!(standing["you"]["open"], Value::Null);
    server.hand_in(&timed, &prompt, &play(&prompt, 5)).json();
    assert_eq!(server.get(&ending.route("/standing"), "").json()["closing"], true);
    let organisers =
        || server.get(&format!("contests/{}/organiser/contents", timed.id), &timed.organiser).text;
    assert!(organisers().contains(">1</data> attempt in play"));

    sandbox.pass_time(&[&timed, &ending], 10_000);
    server.hand_in(&timed, &slow, &play(&slow, 5)).assert_refusal(409, "late");
    server.hand_in(&timed, &prompt, &play(&prompt, 5)).json();
    assert!(organisers().contains(">1</data> attempt had no result in time"));
    server.hand_in(&ending, &last, &play(&last, 5)).assert_refusal(409, "closed");
    server.start_attempt(&ending, "Red", "").assert_refusal(409, "closed");
    assert_eq!(server.get(&ending.route(""), "").json()["closed"], true);
}

fn an_open_attempt_can_be_found_again(sandbox: &Sandbox) {
    let (contest, server) = (sandbox.contest(&[]), sandbox.serve(&[]));
    let attempt = server.start_attempt(&contest, "Red", "").json();
    let standing = |token| server.get(&contest.route("/standing"), token);
    let you = standing(text(&attempt["token"])).json()["you"].take();
    assert_eq!((&you["open"]["seed"], &you["used"]), (&attempt["seed"], &json!(1)));
    for stranger in ["", "invented"] {
        assert!(!standing(stranger).text.contains(text(&attempt["seed"])));
    }
    server.hand_in(&contest, &attempt, &play(&attempt, 5)).json();
    assert_eq!(standing(text(&attempt["token"])).json()["you"]["open"], Value::Null);
}

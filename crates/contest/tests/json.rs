//! Pages and servers of different versions talk to each other, so the JSON must not change.

use game_2048_contest::{AttemptStarted, ContestInfo, Refusal, RefusalCode, ToPlayer, ToServer};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

#[track_caller]
fn assert_round_trip<Message: Serialize + DeserializeOwned>(json: Value) {
    let message: Message = serde_json::from_str(&json.to_string()).expect("it can be read");
    assert_eq!(json!(message), json);
}

fn contest(minutes: Value) -> Value {
    json!({
        "title": "Friday Cup", "size": 5, "rules": "relentless", "ends": "2031-05-09T15:00:00Z",
        "attempts": 3, "minutes": minutes, "signed": true, "closed": false,
    })
}

#[test]
fn a_standing_keeps_every_field() {
    let row = json!({ "rank": 1, "name": "Ada", "score": 1200, "top": 128, "entry": "e1" });
    let near = json!({ "rank": 1, "name": "Ada", "score": 4, "top": 4, "entry": "e1", "playing": true, "board": "4,0/0,2" });
    assert_round_trip::<ToPlayer>(json!({ "standing": {
        "contest": contest(json!(5)), "join": "https://cup.example/join", "top": [row], "players": 1, "warning": null,
        "race": {
            "code": "012345", "goal": 512, "winner": "Ada", "round": 2, "phase": "over", "msLeft": null, "friendly": true,
            "joined": 2, "waiting": ["Bo"], "totals": [{ "rank": 1, "name": "Ada", "points": 3, "you": true }],
        },
        "you": {
            "name": "Ada", "joined": true, "used": 2, "removed": false,
            "attempt": { "id": "e2", "score": 4, "playing": true, "removed": false, "msLeft": 9 },
            "place": { "rank": 1, "score": 1200, "entry": "e1", "offset": 0, "near": [near] },
        },
    }}));
}

#[test]
fn a_socket_message_is_an_object_with_one_key() {
    assert_round_trip::<ToServer>(json!({ "hello": { "token": "t", "pass": null } }));
    assert_round_trip::<ToServer>(
        json!({ "move": { "attempt": "e1", "turn": 0, "direction": "left" } }),
    );
    assert_round_trip::<ToPlayer>(json!({ "tile": { "turn": 0, "cell": 5, "value": 2 } }));
    assert_round_trip::<ToPlayer>(
        json!({ "game": { "attempt": "e1", "began": 1, "playing": true, "record": "r" } }),
    );
}

#[test]
fn minutes_have_a_fraction_only_when_they_need_one() {
    for minutes in [json!(5), json!(2.5), Value::Null] {
        assert_round_trip::<ContestInfo>(contest(minutes));
    }
}

#[test]
fn a_started_attempt_is_one_flat_object() {
    assert_round_trip::<AttemptStarted>(json!({
        "attempt": "e2", "token": "t", "size": 4, "rules": "classic", "msLeft": null,
    }));
}

#[test]
fn every_documented_code_is_known_and_any_other_can_be_read() {
    let codes = "token sign-in removed not-organiser not-host open missing closed used-up locked full late move \
                 too-large busy name name-taken malformed broken";
    for code in codes.split(' ') {
        assert_round_trip::<Refusal>(json!({ "error": "why", "code": code }));
    }
    let refusal: Refusal = serde_json::from_str(r#"{"error":"why","code":"newer"}"#).unwrap();
    assert_eq!(refusal.code, RefusalCode::Unknown);
}

//! Pages and servers of different versions talk to each other, so the JSON must not change.

use game_2048_contest::{AttemptStarted, ContestInfo, Refusal, RefusalCode, Standing};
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
    assert_round_trip::<Standing>(json!({
        "contest": contest(json!(5)), "closing": false, "top": [row], "players": 1, "warning": null,
        "you": {
            "name": "Ada", "named": true, "used": 2, "removed": false,
            "open": { "attempt": "e2", "seed": "abc", "size": 5, "rules": "classic", "msLeft": 9 },
            "place": { "rank": 1, "score": 1200, "entry": "e1", "offset": 0, "near": [row] },
        },
    }));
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
        "attempt": "e2", "token": "t", "seed": "abc", "size": 4, "rules": "classic", "msLeft": null,
    }));
}

#[test]
fn every_documented_code_is_known_and_any_other_can_be_read() {
    let codes = "token sign-in not-yours not-organiser open missing closed used-up late finished \
                 too-large busy name record malformed broken";
    for code in codes.split(' ') {
        assert_round_trip::<Refusal>(json!({ "error": "why", "code": code }));
    }
    let refusal: Refusal = serde_json::from_str(r#"{"error":"why","code":"newer"}"#).unwrap();
    assert_eq!(refusal.code, RefusalCode::Unknown);
}

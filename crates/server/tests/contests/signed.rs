use jiff::Timestamp;
use jsonwebtoken::{EncodingKey, Header};
use serde_json::{Value, json};

use crate::both_databases::on_both_databases;
use crate::support::{Sandbox, text};

on_both_databases!(a_host_says_who_plays);

const SECRET: &str = "a secret of thirty-two characters";

fn sign(secret: &str, mut claims: Value) -> String {
    if claims.get("exp").is_none() {
        claims["exp"] = json!(Timestamp::now().as_second() + 600);
    }
    let key = EncodingKey::from_secret(secret.as_bytes()).expect("a key");
    jsonwebtoken::encode(&Header::default(), &claims, &key).expect("a token")
}

fn a_host_says_who_plays(sandbox: &Sandbox) {
    let contest = sandbox.contest(&["--signed", "--attempts", "2"]);
    let server = sandbox.serve(&["--secret", SECRET]);
    for bad in [
        String::new(),
        sign("another secret, just as long as ours", json!({ "sub": "u1" })),
        sign(SECRET, json!({ "sub": "u1", "exp": 1 })),
        sign(SECRET, json!({ "sub": "u1", "aud": "another contest" })),
        sign(SECRET, json!({ "sub": "" })),
        sign(SECRET, json!({ "name": "Red" })),
        // With the algorithm "none".
        "eyJhbGciOiJub25lIn0.eyJzdWIiOiJ1MSIsImV4cCI6OTk5OTk5OTk5OX0.".to_owned(),
    ] {
        server.start_attempt(&contest, "Red", &bad).assert_refusal(401, "sign-in");
        let refused = server.greet(&contest, json!({ "pass": bad }));
        assert!(refused.you().is_null() && refused.standing["warning"].is_string());
    }

    let long = sign(SECRET, json!({ "sub": "u3", "name": "é".repeat(41) }));
    let waiting = server.greet(&contest, json!({ "pass": long }));
    assert_eq!(
        (&waiting.you()["name"], &waiting.you()["joined"]),
        (&json!("é".repeat(40)), &json!(false))
    );

    let red = sign(SECRET, json!({ "sub": "u1", "name": "Red" }));
    let first = server.enter(&contest, "The Boss", &red, 10);
    assert_eq!(server.table(&contest)[0]["name"], "Red");
    server.start_attempt(&contest, "Red", &first.token).assert_refusal(401, "sign-in");
    server
        .call("POST", &contest.route("/transfers"), &first.token, Value::Null)
        .assert_refusal(401, "sign-in");

    // Another signature, as from another device, is the same player.
    let elsewhere = sign(SECRET, json!({ "sub": "u1", "aud": contest.id }));
    let second = server.start_attempt(&contest, "Own choice", &elsewhere).json();
    server.start_attempt(&contest, "Red", &red).assert_refusal(409, "used-up");
    let mut third_device = server.greet(&contest, json!({ "pass": red }));
    third_device.play(2);
    assert_eq!(server.reconnect(&contest, &third_device.token).turn(), 2);
    // The attempt goes on after the signature has expired.
    let expired = sign(SECRET, json!({ "sub": "u1", "exp": 1 }));
    let mut later =
        server.greet(&contest, json!({ "pass": expired, "token": text(&second["token"]) }));
    later.play(1);
    assert_eq!((later.turn(), server.table(&contest).len()), (3, 1));
    assert!(
        server.get(&contest.route("/entries.csv"), &contest.organiser).text.contains(",\"u1\",")
    );

    // The host site may have two people of one name.
    server.start_attempt(&contest, "", &sign(SECRET, json!({ "sub": "u2", "name": "Red" }))).json();
}

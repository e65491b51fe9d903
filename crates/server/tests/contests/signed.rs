use jiff::Timestamp;
use jsonwebtoken::{EncodingKey, Header};
use serde_json::{Value, json};

use crate::both_databases::on_both_databases;
use crate::support::{Sandbox, play, text};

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
        assert_eq!(server.get(&contest.route("/standing"), &bad).json()["you"], Value::Null);
    }

    let long = sign(SECRET, json!({ "sub": "u3", "name": "é".repeat(41) }));
    server.start_attempt(&contest, "", &long).json();
    assert_eq!(
        server.get(&contest.route("/standing"), &long).json()["you"]["name"],
        "é".repeat(40)
    );

    let red = sign(SECRET, json!({ "sub": "u1", "name": "Red" }));
    let first = server.enter(&contest, "The Boss", &red, 10);
    assert_eq!(server.table(&contest)[0]["name"], "Red");
    server.start_attempt(&contest, "Red", text(&first["token"])).assert_refusal(401, "sign-in");

    // Another signature, as from another device, is the same player.
    let elsewhere = sign(SECRET, json!({ "sub": "u1", "aud": contest.id }));
    let mut second = server.start_attempt(&contest, "Own choice", &elsewhere).json();
    server.start_attempt(&contest, "Red", &red).assert_refusal(409, "used-up");
    second["token"] = json!(sign(SECRET, json!({ "sub": "u2" })));
    server.hand_in(&contest, &second, &play(&second, 50)).assert_refusal(403, "not-yours");
    second["token"] = json!(red);
    server.hand_in(&contest, &second, &play(&second, 50)).json();
    assert_eq!(server.table(&contest).len(), 1);
    assert!(
        server.get(&contest.route("/entries.csv"), &contest.organiser).text.contains(",\"u1\",")
    );
}

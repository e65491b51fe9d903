//! A database that the released server wrote.

use serde_json::{Value, json};
use sqlx::Executor;

use crate::both_databases::on_both_databases;
use crate::support::{Contest, Sandbox, play, text};

const ROWS: &str = include_str!("../../../../tests/data/release-c29229f/contests.sql");
const FACTS: &str = include_str!("../../../../tests/data/release-c29229f/contests.json");

on_both_databases!(a_released_database_opens_whole_and_its_contest_goes_on);

/// A database of its own, with the tables and the rows of the release.
fn released_like(shared: &Sandbox) -> Sandbox {
    let sandbox = shared.apart();
    sandbox.with_database(async |database| {
        sqlx::migrate!().run_to(1, &mut *database).await?;
        database.execute(ROWS).await.map(drop)
    });
    sandbox
}

fn a_released_database_opens_whole_and_its_contest_goes_on(sandbox: &Sandbox) {
    let (sandbox, facts) =
        (released_like(sandbox), serde_json::from_str::<Value>(FACTS).expect("JSON"));
    let listed = sandbox.run(&["list"]);
    assert_eq!(String::from_utf8_lossy(&listed.stderr), "");
    assert!(String::from_utf8_lossy(&listed.stdout).contains("Spring cup"), "{listed:?}");
    let server = sandbox.serve(&[]);
    for (route, answer) in facts["answers"].as_object().expect("answers") {
        assert_eq!(&server.get(&format!("api/contests/{route}"), "").json(), answer, "{route}");
    }

    let [id, organiser] = ["openContest", "organiser"].map(|name| text(&facts[name]).to_owned());
    let contest = Contest { id, organiser, players_link: String::new() };
    let restore = contest.route(&format!("/entries/{}/restore", text(&facts["removedEntry"])));
    server.call("POST", &restore, &contest.organiser, Value::Null).json();
    let attempt = &facts["openAttempt"];
    server.hand_in(&contest, attempt, &play(attempt, 3)).json();
    let names: Vec<Value> = server.table(&contest).iter().map(|row| row["name"].clone()).collect();
    assert_eq!(json!(names), json!(["Rude", "Red", "Grün", "Blue"]));
}

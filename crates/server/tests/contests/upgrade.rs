//! A database that the released server wrote.

use serde_json::{Value, json};
use sqlx::Executor;

use crate::both_databases::on_both_databases;
use crate::support::{Contest, Sandbox, text};

const ROWS: &str = include_str!("../../../../tests/data/release-c29229f/contests.sql");
const FACTS: &str = include_str!("../../../../tests/data/release-c29229f/contests.json");

on_both_databases!(a_released_database_opens_whole_and_its_contest_goes_on);

/// A database of its own, with the tables and the rows of the release.
fn released_like(shared: &Sandbox) -> Sandbox {
    let sandbox = shared.apart();
    sandbox.with_database(async |database| {
        sqlx::migrate!().run_to(1, &mut *database).await?;
        database.execute(ROWS).await?;
        // SQLite's own `LOWER` would leave this name's first letter as it is.
        database.execute("UPDATE attempts SET name = 'Özlem' WHERE name = 'Blue'").await.map(drop)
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
    let csv = server.get(&contest.route("/entries.csv"), &contest.organiser).text;
    let stored =
        ROWS.lines().filter(|row| row.contains("\"entries\"") && row.contains(&contest.id));
    let records: Vec<_> = stored.filter_map(|row| row.rsplit('\'').nth(1)).collect();
    assert!(records.len() == 4 && records.iter().all(|record| csv.contains(record)), "{csv}");
    for name in ["red", "GRÜN", "Özlem"] {
        server.start_attempt(&contest, name, "").assert_refusal(409, "name-taken");
    }

    // The attempt that was open is given back, so its player has both of theirs.
    let token = text(&facts["openAttempt"]["token"]);
    let you = server.reconnect(&contest, token).you().clone();
    assert_eq!(
        (&you["name"], &you["used"], &you["attempt"]),
        (&json!("Özlem"), &json!(0), &Value::Null)
    );
    (0..2).for_each(|_| _ = server.enter(&contest, "", token, 3));
    server.start_attempt(&contest, "", token).assert_refusal(409, "used-up");
    let names: Vec<Value> = server.table(&contest).iter().map(|row| row["name"].clone()).collect();
    assert_eq!(json!(names), json!(["Rude", "Red", "Grün", "Özlem"]));
}

//! `game-2048 verify`, as a process.
#![allow(clippy::unwrap_used)]

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

/// Six moves on the seed `42`, from `golden-records-1.tsv`.
const RECORD: &str = "AQAEAgACNDIABpwMoD5prw";

/// The exit code, standard output and standard error.
fn verify(arguments: &[&str], input: &str) -> (i32, String, String) {
    let mut process = Command::new(env!("CARGO_BIN_EXE_game-2048"))
        .arg("verify")
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // It stops reading at its limit.
    let _ = process.stdin.take().unwrap().write_all(input.as_bytes());
    let output = process.wait_with_output().unwrap();
    let [out, error] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    (output.status.code().unwrap(), out, error)
}

fn objects(output: &str) -> Vec<Value> {
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_record_is_summed_up_as_the_docs_show() {
    let (code, text, _) = verify(&[RECORD], "");
    assert_eq!(code, 0);
    assert!(text.contains("score   16\ntop     8\nmoves   6\n"), "{text}");
    assert!(include_str!("../../docs/verify.md").contains(text.trim_end()));
}

#[test]
fn arguments_links_files_and_standard_input_agree() {
    let file = format!("{}/wrapped.txt", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&file, format!("\u{feff}{}\r\n {}\r\n", &RECORD[..9], &RECORD[9..])).unwrap();
    let link = format!("https://example.com/#record={RECORD}");
    let (code, output, _) = verify(&["--json", RECORD, &link, &file, "-", "--file", &file], RECORD);
    let expected = json!({
        "rules": "classic", "size": 4, "seed": "42", "origin": "seeded", "start": "opening",
        "helped": [], "score": 16, "top": 8, "moves": 6, "over": false,
    });
    assert_eq!((code, objects(&output)), (0, vec![expected; 5]));
}

#[test]
fn a_start_that_was_not_dealt_is_shown_whatever_origin_it_claims() {
    let golden = include_str!("../data/golden-records-1.tsv");
    let shortened = golden.lines().last().unwrap().split('\t').next().unwrap();
    let summary = &objects(&verify(&["--json", shortened], "").1)[0];
    assert_eq!([&summary["origin"], &summary["start"]], ["random", "position"]);
}

#[test]
fn a_bad_record_gives_its_cause_and_spares_the_others() {
    let (code, output, _) = verify(&["--json"], &format!("{}\n\n{RECORD}\n", &RECORD[..20]));
    let objects = objects(&output);
    assert_eq!((code, &objects[1]["score"]), (1, &json!(16)));
    assert_eq!(objects[0], json!({ "error": "the record was cut short or changed" }));
}

#[test]
fn bad_input_is_named() {
    for (arguments, input, cause) in [
        (&["no record!"][..], String::new(), "cannot hold '!'"),
        (&["--file", "missing.txt"], String::new(), "cannot read missing.txt"),
        (&[], "\n".to_owned(), "holds no record"),
        (&[], "A".repeat(16_000_001), "over 16000000 bytes"),
    ] {
        let (code, output, error) = verify(arguments, &input);
        assert!(code == 1 && output.is_empty() && error.contains(cause), "{error}");
    }
}

//! `game-2048 verify`, as a process.
#![allow(clippy::unwrap_used)]

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

/// Six moves on the seed `42`, from `golden-records-1.tsv`.
const RECORD: &str = "AQAEAgACNDIABpwMoD5prw";
/// 2,052 points.
const OTHER: &str = "AQADAwgBeAEKCgAAAQAAAAAAAAWcADwb9js";

/// The exit code, standard output and standard error.
fn verify(arguments: &[&str], input: impl AsRef<[u8]>) -> (i32, String, String) {
    let mut process = Command::new(env!("CARGO_BIN_EXE_game-2048"))
        .arg("verify")
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // The command stops reading at its size limit, so this write may fail.
    let _ = process.stdin.take().unwrap().write_all(input.as_ref());
    let output = process.wait_with_output().unwrap();
    let [out, error] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    (output.status.code().unwrap(), out, error)
}

fn objects(output: &str) -> Vec<Value> {
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Each verdict's score, or `None` for a bad one.
fn scores(input: impl AsRef<[u8]>) -> Vec<Option<u64>> {
    let (code, output, _) = verify(&["--json"], input);
    let scores: Vec<_> = objects(&output).iter().map(|object| object["score"].as_u64()).collect();
    assert_eq!(code, i32::from(scores.contains(&None)));
    scores
}

fn wrapped(text: &str, width: usize) -> String {
    text.as_bytes()
        .chunks(width)
        .map(|line| str::from_utf8(line).unwrap().to_owned() + "\n")
        .collect()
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
    let (code, output, _) = verify(&["--json"], format!("{}\n\n{RECORD}\n", &RECORD[..20]));
    let objects = objects(&output);
    assert_eq!((code, &objects[1]["score"]), (1, &json!(16)));
    assert_eq!(objects[0], json!({ "error": "the record was cut short or changed" }));
}

#[test]
fn bad_input_is_named() {
    for (arguments, input, cause) in [
        (&["no record!"][..], String::new(), "cannot hold '!'"),
        (&["--file", "missing.txt"], String::new(), "cannot read missing.txt"),
        (&["scoers.txt"], String::new(), "no such file as \"scoers.txt\""),
        (&["scoers"], String::new(), "no such file"),
        (&["week 1/scores"], String::new(), "no such file"),
        (&["."], String::new(), "cannot read ."),
        (&[&RECORD[..20]], String::new(), "cut short"),
        (&["https://example.com/#record=AQ"], String::new(), "cut short"),
        (&[], format!("{RECORD},{OTHER}"), "several different records"),
        (&[], format!("a{}b", ",".repeat(3_000_000)), "too long"),
        (&[], "name,record\n".to_owned(), "holds no record"),
        (&[], "\n".to_owned(), "holds no record"),
        (&[], "A".repeat(16_000_001), "over 16000000 bytes"),
    ] {
        let (code, output, error) = verify(arguments, input);
        assert!(code == 1 && output.is_empty() && error.contains(cause), "{error}");
    }
}

#[test]
fn each_bad_line_has_a_verdict() {
    let cut = &RECORD[..20];
    assert_eq!(scores(format!("{cut}\n{cut}\n{cut}\n")), [None; 3]);
    assert_eq!(scores(format!("not a record\r{cut}\rjunk")), [None; 3]);
    assert_eq!(scores(format!("https://example.com/#record=x\n{RECORD}")), [None, Some(16)]);
    let (_, _, error) = verify(&[], "a\nb!\n");
    let expected = "error: record 1: the record was cut short or changed\n\
                    error: record 2: a record cannot hold '!'\n";
    assert_eq!(error, expected);
}

#[test]
fn a_wrapped_record_has_one_verdict() {
    let link = format!("https://example.com/?seed=42#challenge={RECORD}");
    for width in 1..link.len() {
        assert_eq!(scores(wrapped(RECORD, width)), [Some(16)], "{width}");
        assert_eq!(scores(wrapped(&link, width)), [Some(16)], "{width}");
    }
    let long = include_str!("../data/long-record.txt").trim();
    assert_eq!(verify(&[], wrapped(long, 76)), verify(&[long], ""));
    assert_eq!(scores(wrapped(&long[..8000], 76)), [None]);
}

#[test]
fn wrapped_records_are_found_among_other_lines() {
    let (one, other) = (wrapped(RECORD, 9), wrapped(OTHER, 9));
    let input = format!("{}{one}junk\n{other}{RECORD}\n{one}", "AQAEAg\n".repeat(40));
    let mut expected = vec![None; 40];
    expected.extend([Some(16), None, Some(2052), Some(16), Some(16)]);
    assert_eq!(scores(input), expected);
}

#[test]
fn a_table_has_a_verdict_for_each_row() {
    for table in [
        "name,record\nAnn,@1\nBob,@0\nCy,@2\n",
        "```\n@1\n@0\n@2\n```\n",
        "Ann,@1\nBob,\n,\nCy,@2",
        "Name;Punkte;Spiel\r\n\"Lee; Ann\";1,5;@1\r\nBob;2;@0\r\nCy;3;@2\r\n",
        "replay_url\tplayer\nhttps://example.com/#record=@1\tAnn\n@0\tBob\n@2\tCy\n",
        "\"Name\",\"Record\"\n\"Ann \"\"A\"\"\nLee\",\"@1\"\n\"Bob\",\"@0\"\n\"Cy\",\"@2\"\n",
        "sep=;\nid;note;link\n1;\"two\nlines\";@1\n2;;@0\n3;;@2\n",
        "#TYPE System.Object\n\"Record\"\n\"@1\"\n\"@0\"\n\"@2\"\n",
    ] {
        let table = table.replace("@1", RECORD).replace("@0", &RECORD[..20]).replace("@2", OTHER);
        assert_eq!(scores(&table), [Some(16), None, Some(2052)], "{table}");
    }
    assert_eq!(scores(format!("Ann,junk\nBob,{RECORD}")), [None, Some(16)]);
}

#[test]
fn utf_16_is_read_by_its_mark() {
    let text = format!("\u{feff}name,record\r\nZoë,{RECORD}\r\n二,x\r\nCy,{OTHER}\r\n");
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<_> = text.encode_utf16().flat_map(order).collect();
        assert_eq!(scores(bytes), [Some(16), None, Some(2052)]);
    }
}

#[test]
fn a_bad_byte_spoils_only_a_record_that_holds_it() {
    let (head, tail) = RECORD.as_bytes().split_at(9);
    let input = [b"Zo\xeb,", head, tail, b"\n", head, b"\xff", tail, b"\n", OTHER.as_bytes()];
    assert_eq!(scores(input.concat()), [Some(16), None, Some(2052)]);
}

#[test]
fn verdicts_come_before_the_input_ends() {
    let mut process = Command::new(env!("CARGO_BIN_EXE_game-2048"))
        .args(["verify", "--json"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = process.stdin.take().unwrap();
    let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
    writeln!(input, "a\n{RECORD}").unwrap();
    assert!(lines.next().unwrap().unwrap().contains("cut short"));
    assert!(lines.next().unwrap().unwrap().contains(r#""score":16"#));
    drop(input);
    assert_eq!(process.wait().unwrap().code(), Some(1));
}

const REPLAY: &str = "2x4-1_¾ú0¾ûQ¾úhÜ1j¾Âi78yjÓy9pO2êx";

#[test]
fn a_2048verse_replay_is_checked_in_any_encoding_and_never_passes_as_dealt() {
    let latin_1: Vec<u8> = REPLAY.chars().map(|it| it as u8).collect();
    let little: Vec<u8> = REPLAY.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = REPLAY.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let marked = [&[0xff, 0xfe], &little[..]].concat();
    let from_argument = verify(&["--json", REPLAY], "");
    let summary = &objects(&from_argument.1)[0];
    let facts = ["size", "start", "origin", "score", "moves"].map(|name| summary[name].clone());
    assert_eq!(facts, [json!("2x4"), json!("given"), json!("given"), json!(20), json!(7)]);
    for file in [REPLAY.as_bytes().to_vec(), latin_1, little, big, marked] {
        assert_eq!(verify(&["--json"], file), from_argument);
    }
}

#[test]
fn replays_may_be_wrapped_or_in_a_table_and_a_bad_one_spoils_no_other() {
    let (start, end) = REPLAY.split_once("78y").unwrap();
    assert_eq!(scores(format!("{start}\n78y{end}\n{RECORD}\n{REPLAY}")), [20, 16, 20].map(Some));
    assert_eq!(
        scores(format!("name,replay,score\nAda,{REPLAY},20\nBo,{RECORD},16")),
        [20, 16].map(Some)
    );
    let (code, output, error) = verify(&[], format!("{start}7\n{REPLAY}\nreplay_0a1b"));
    assert!(code == 1 && output.contains("score   20"), "{output}");
    assert!(
        error.contains("cut short at move 4") && error.contains("older replay format"),
        "{error}"
    );
}

#[test]
fn every_row_after_a_replay_has_its_own_verdict() {
    let (head, tail) = RECORD.split_at(12);
    assert_eq!(scores(format!("{REPLAY}\n{head}\n{tail}")), [Some(20), Some(16)]);
    assert_eq!(scores(format!("{REPLAY}\n{}", &RECORD[..20])), [Some(20), None]);
    assert_eq!(scores(format!("{REPLAY}\nTom\n{RECORD}")), [Some(20), None, Some(16)]);
    assert_eq!(scores(format!("{REPLAY},{RECORD}")), [None]);
    assert_eq!(scores(format!("replay_17,{RECORD}\n4x4-cup_alice,{RECORD}")), [Some(16); 2]);
}

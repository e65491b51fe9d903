//! `Record::find`, on records as they are pasted.

use game_2048::game::{Record, RecordError, Rules};

use crate::support::{play_on, sealed, seeded, table};

const RECORD: &str = "AQAEAgACNDIABpwMoD5prw";
const OTHER: &str = "AQAFAAABNwAA4-87eg";

fn find(text: &str) -> Result<String, RecordError> {
    Record::find(text).map(|record| record.to_string())
}

fn record_ending_in(end: &str) -> String {
    let record = |seed| seeded(Rules::Classic, 4, &format!("{seed:06}")).record().to_string();
    (0..1_000_000).map(record).find(|record| record.ends_with(end)).unwrap()
}

#[test]
fn every_kind_of_record_is_found_in_every_wrapping() {
    let longest_seed = play_on(seeded(Rules::Classic, 8, &"s".repeat(1000)), 200).record();
    let longest_seed = longest_seed.to_string();
    let files = [
        include_str!("../data/golden-records-1.tsv"),
        include_str!("../data/golden-records-2.tsv"),
    ];
    let golden = files.into_iter().flat_map(table).map(|row| row[0]);
    for record in golden.chain([longest_seed.as_str()]) {
        let lines: Vec<_> =
            record.as_bytes().chunks(7).map(|line| str::from_utf8(line).unwrap()).collect();
        let spellings = [
            record.to_owned(),
            lines.join("\r\n"),
            lines.join("\n> > "),
            lines.join("\u{200b}"),
            lines.join("\u{ad}"),
            record.replace('_', "\\_").replace('-', "\\-"),
            record.replace('_', "%5F").replace('-', "%2d"),
        ];
        for text in [
            "@",
            "\"@\"",
            "“@”",
            "```\n@\n```",
            "<@>",
            "_@_",
            "An AQA exam? No: 100% my game @ and more words",
            "https://example.com/#record=@.",
            "(see https://example.com/2048/?seed=12&size=5#challenge=@), then beat it",
            "看https://example.com/#record=@。",
            "[https://example.com/#record=AQAEAg…](https://example.com/#record=@)",
            "[https://example.com/#record=@](https://example.com/#record=@)",
            "https://example.com/#record=@&fbclid=x",
            "https://example.com/#record=@?utm_source=x",
            "https://example.com/#rec\nord=@&v=1",
            "https://example.com/%23record%3D@",
            "https://example.org/?to=https%3A%2F%2Fexample.com%2F%2523record%253d@%26v%3D1",
        ] {
            for spelling in &spellings {
                let text = text.replace('@', spelling);
                assert_eq!(find(&text).as_deref(), Ok(record), "{text}");
            }
        }
    }
}

#[test]
fn an_end_that_markdown_took_is_put_back() {
    for end in ["_", "-", "__", "-_"] {
        let record = record_ending_in(end);
        let cut = record.strip_suffix(end).unwrap();
        assert_eq!(cut.parse::<Record>(), Err(RecordError::Damaged));
        for text in ["@", "https://example.com/#record=@.", "try #challenge=@ and see"] {
            assert_eq!(find(&text.replace('@', cut)), Ok(record.clone()), "{text}");
        }
    }
}

#[test]
fn what_is_wrong_is_named() {
    let newer = sealed(&[3, 0, 4, 0, 0, 1, b'x', 0, 0]);
    for (text, error) in [
        (format!("{RECORD} {OTHER}"), RecordError::Several),
        (format!("#record={RECORD} or #challenge={OTHER}."), RecordError::Several),
        (format!("https://example.com/#record={}.", &RECORD[..21]), RecordError::Damaged),
        (format!("`{}`", RECORD.replace('w', "x")), RecordError::Damaged),
        ("https://example.com/#record=".to_owned(), RecordError::Damaged),
        (String::new(), RecordError::Damaged),
        ("no record!".to_owned(), RecordError::Character('!')),
        (format!("see #record={newer} now"), RecordError::Newer),
        (format!("#record={}\n{}.", &newer[..8], &newer[8..]), RecordError::Newer),
        ("<AQAJAAABeAAABlZyag>".to_owned(), RecordError::Invalid("size")),
        ("(AQAEAAABeACRoQ8O_Bpt)".to_owned(), RecordError::TooLong),
        (format!("{RECORD}{}", ".".repeat(Record::TEXT_LIMIT)), RecordError::TooLong),
        ("AQA".repeat(Record::TEXT_LIMIT / 3), RecordError::Damaged),
        (format!("AQAE{}", "_".repeat(2000)), RecordError::Damaged),
    ] {
        assert_eq!(find(&text), Err(error), "{text:.80}");
    }
}

#[test]
fn parsing_stays_strict() {
    assert_eq!(format!("{RECORD}.").parse::<Record>(), Err(RecordError::Character('.')));
}

//! `golden-records-1.tsv` holds records of format version 1, written by a separate
//! implementation of `docs/records.md`. Every later release must open them.

use game_2048::board::Direction;
use game_2048::game::{Game, Record, RecordError, Rules, Seed};
use proptest::prelude::*;

use crate::support::{any_board, any_direction, any_rules, fixed_cases, play_on, seeded, table};

fn open(text: &str) -> Result<Game, RecordError> {
    text.parse::<Record>()?.replay()
}

fn sample() -> String {
    play_on(seeded(Rules::Classic, 4, "sample"), 60).record().to_string()
}

#[test]
fn golden_records_open_whole_and_are_written_back_the_same() {
    let rows: Vec<_> = table(include_str!("../data/golden-records-1.tsv")).collect();
    assert_eq!(rows.len(), 9);
    for row in rows {
        let game = open(row[0]).unwrap();
        let position = game.position();
        let helped: Vec<_> = game.marks().help().map(|help| help.name()).collect();
        let read = [
            &game.record().to_string(),
            game.rules().name(),
            game.origin().name(),
            game.seed().as_str(),
            &helped.join(","),
            &position.board().to_string(),
            &position.score().to_string(),
            &position.turn().to_string(),
        ];
        assert_eq!(read[..], row);
    }
}

#[test]
fn a_move_takes_a_third_of_a_character() {
    let record = play_on(seeded(Rules::Classic, 8, "long"), 30_000).record().to_string();
    assert!((10_000..10_040).contains(&record.len()), "{}", record.len());
}

#[test]
fn white_space_wraps_and_a_byte_order_mark_do_no_harm() {
    let record = sample();
    let wrapped = format!("\u{feff} {}\r\n\t{}\u{a0}\n", &record[..20], &record[20..]);
    assert_eq!(open(&wrapped), open(&record));
    assert!(open(&record).is_ok());
}

#[test]
fn no_cut_or_changed_character_goes_unnoticed() {
    let record = sample();
    for index in 0..record.len() {
        assert_eq!(open(&record[..index]).err(), Some(RecordError::Damaged));
        for other in
            ["A", "z", "5", "_"].into_iter().filter(|&other| other != &record[index..=index])
        {
            let changed = [&record[..index], other, &record[index + 1..]].concat();
            assert_eq!(open(&changed).err(), Some(RecordError::Damaged), "{changed}");
        }
    }
}

#[test]
fn whole_but_wrong_records_name_their_fault() {
    for (text, error) in [
        ("AgAEAAABeAAAQAOB1w", RecordError::Newer),
        ("AQAECQABeAAAeK6v_w", RecordError::Newer),
        ("AQAJAAABeAAABlZyag", RecordError::Invalid("size")),
        ("AQAEAAACIHgAAG7HkBs", RecordError::Invalid("seed")),
        ("AQADAAABeAELAAAAAAAAAAAAAABE-6uu", RecordError::Invalid("start")),
        ("AQEDAwABeAEBAAAAAAAAAADnBwAAmvP53g", RecordError::Invalid("start")),
        ("AQADAwABeAEwAAAAAAAAAAAAAABSpuK5", RecordError::Invalid("tile")),
        ("AQADAwABeAEBAAAAAAAAAAAAAAEAYCqY1A", RecordError::IllegalMove(1)),
        ("AQAEAAABeACRoQ8O_Bpt", RecordError::TooLong),
        ("AQAEAAABeAAAADt0ZOk", RecordError::Invalid("length")),
        ("<b>", RecordError::Character('<')),
        (&"A".repeat(Record::TEXT_LIMIT + 1), RecordError::TooLong),
    ] {
        assert_eq!(open(text).err(), Some(error), "{text:.60}");
    }
}

proptest! {
    #![proptest_config(fixed_cases())]

    #[test]
    fn any_game_comes_back_from_its_record(
        board in any_board(),
        rules in any_rules(),
        seed in "\\PC{0,20}x",
        from_opening: bool,
        presses in prop::collection::vec(any_direction(), 0..200),
        undos in 0..3,
    ) {
        let mut game = if from_opening {
            seeded(rules, board.size().side(), &seed)
        } else {
            Game::set_up(rules, board, Seed::new(&seed).unwrap())
        };
        presses.into_iter().for_each(|direction: Direction| _ = game.play(direction));
        (0..undos).for_each(|_| _ = game.undo());
        let text = game.record().to_string();
        prop_assert!(text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte)));
        let reopened = open(&text).unwrap();
        prop_assert_eq!(reopened.position(), game.position());
        prop_assert_eq!(reopened.record(), game.record());
    }
}

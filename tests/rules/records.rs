//! `golden-records-1.tsv` and `golden-records-2.tsv` hold records of each format version, written by a
//! separate implementation of `docs/records.md`. Every later release must open them.

use game_2048::board::{Direction, Tile};
use game_2048::game::{Game, Move, NewTile, Origin, Record, RecordError, Rules, Seed};
use proptest::prelude::*;

use crate::support::{
    any_board, any_direction, any_rules, fixed_cases, play_on, sealed, seeded, table,
};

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
fn golden_records_of_version_2_open_whole_and_are_written_back_the_same() {
    let rows: Vec<_> = table(include_str!("../data/golden-records-2.tsv")).collect();
    assert_eq!(rows.len(), 8);
    for row in rows {
        let game = open(row[0]).unwrap();
        let (record, position) = (game.record(), game.position());
        let time: u32 = record.moves().iter().filter_map(|each| each.milliseconds).sum();
        let read = [
            &record.to_string(),
            game.rules().name(),
            game.origin().name(),
            game.seed().as_str(),
            &game.goal().value().to_string(),
            &position.board().to_string(),
            &position.score().to_string(),
            &position.turn().to_string(),
            &time.to_string(),
        ];
        assert_eq!(read[..], row);
    }
}

#[test]
fn the_longest_possible_record_is_within_the_limit_of_text() {
    let mut record = seeded(Rules::Classic, 8, &"s".repeat(1000)).record();
    let given = NewTile::new(63, Tile::FOUR);
    let slowest = Move { direction: Direction::Up, given, milliseconds: Some(u32::MAX) };
    record.set_moves(vec![slowest; Game::MOVE_LIMIT]);
    assert!(record.to_string().len() < Record::TEXT_LIMIT);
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
        (sealed(&[3, 0, 4]).as_str(), RecordError::Newer),
        ("AQAECQABeAAAeK6v_w", RecordError::Newer),
        ("AQAJAAABeAAABlZyag", RecordError::Invalid("size")),
        ("AQAEAAACIHgAAG7HkBs", RecordError::Invalid("seed")),
        ("AQADAAABeAELAAAAAAAAAAAAAABE-6uu", RecordError::Invalid("start")),
        ("AQEDAwABeAEBAAAAAAAAAADnBwAAmvP53g", RecordError::Invalid("start")),
        ("AQADAwABeAEwAAAAAAAAAAAAAABSpuK5", RecordError::Invalid("tile")),
        ("AQADAwABeAEBAAAAAAAAAAAAAAEAYCqY1A", RecordError::IllegalMove(1)),
        ("AQAEAAABeACRoQ8O_Bpt", RecordError::TooLong),
        ("AQAEAAABeAAAADt0ZOk", RecordError::Invalid("length")),
        (&sealed(&[2, 0, 3, 9, 0, 11, 0, 1, b'x', 0, 0, 0, 0, 0]), RecordError::Invalid("size")),
        (&sealed(&[2, 0, 3, 4, 0, 3, 0, 1, b'x', 0, 0, 0, 0, 0]), RecordError::Invalid("goal")),
        // Both tiles of a given opening are on one cell, and then one is off the board.
        (
            &sealed(&[2, 0, 2, 2, 5, 4, 0, 1, b'x', 3, 1, 2, 0, 0, 0, 0]),
            RecordError::Invalid("start"),
        ),
        (
            &sealed(&[2, 0, 2, 2, 5, 4, 0, 1, b'x', 3, 1, 9, 0, 0, 0, 0]),
            RecordError::Invalid("start"),
        ),
        // After Down, the given tile is on a cell that is taken.
        (
            &sealed(&[2, 0, 2, 2, 5, 4, 0, 1, b'x', 3, 1, 3, 1, 1, 0, 0, 3, 5]),
            RecordError::IllegalMove(1),
        ),
        // It has more given tiles than moves, and then more times than moves.
        (
            &sealed(&[2, 0, 2, 2, 5, 4, 0, 1, b'x', 3, 1, 3, 0, 1, 0, 0, 1]),
            RecordError::Invalid("length"),
        ),
        (
            &sealed(&[2, 0, 2, 2, 0, 4, 0, 1, b'x', 0, 0, 0, 1, 1, 5]),
            RecordError::Invalid("length"),
        ),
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
        presses in prop::collection::vec((any_direction(), prop::option::of(0..100_000u32)), 0..200),
        is_timed: bool,
        goal in prop::option::of(4..20u8),
        undos in 0..3,
    ) {
        let mut game = if from_opening {
            Game::new(rules, board.size(), Seed::new(&seed).unwrap(), Origin::Seeded)
        } else {
            Game::set_up(rules, board, Seed::new(&seed).unwrap())
        };
        game.set_goal(goal.and_then(Tile::from_exponent).unwrap_or(game.goal()));
        for (direction, time) in presses {
            game.play_timed(direction, time.filter(|_| is_timed));
        }
        (0..undos).for_each(|_| _ = game.undo());
        let text = game.record().to_string();
        prop_assert!(text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte)));
        let reopened = open(&text).unwrap();
        prop_assert_eq!(reopened.position(), game.position());
        prop_assert_eq!(reopened.record(), game.record());
    }
}

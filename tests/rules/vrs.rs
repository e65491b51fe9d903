//! The replays of 2048verse.

use game_2048::board::Direction::{Down, Left, Right};
use game_2048::game::{Game, Origin, Record, RecordError, Rules, Seed, vrs};
use proptest::prelude::*;

use crate::support::{any_direction, any_size, fixed_cases, play_on, seeded, set_up};

const SAMPLE: &str = "2x4-1_¾ú0¾ûQ¾úhÜ1j¾Âi78yjÓy9pO2êx";

fn times(game: &Game) -> Vec<Option<u32>> {
    game.record().moves().iter().map(|each| each.milliseconds).collect()
}

fn wrapped(text: &str, width: usize, line_end: &str) -> String {
    let characters: Vec<char> = text.chars().collect();
    characters.chunks(width).map(String::from_iter).collect::<Vec<_>>().join(line_end)
}

#[test]
fn a_replay_gives_its_moves_tiles_and_times() {
    let game = vrs::read(SAMPLE).unwrap();
    let directions: Vec<_> = game.record().moves().iter().map(|each| each.direction).collect();
    assert_eq!(directions, [Down, Right, Left, Left, Left, Left, Down]);
    let known = [180, 255, 298, 1492, 4960, 69_376].map(Some);
    assert_eq!(times(&game), [&[None], &known[..]].concat());
    let end = game.position();
    assert_eq!((end.board().to_string().as_str(), end.score()), ("4,0,2,0/8,4,0,2", 20));
    assert_eq!((game.origin(), game.starts_at_opening()), (Origin::Given, false));
}

#[test]
fn it_is_the_same_game_however_it_was_pasted() {
    let game = vrs::read(SAMPLE).unwrap();
    for text in [
        format!("\u{feff}{SAMPLE}\r\n"),
        format!("“{SAMPLE}”."),
        format!("```\n{SAMPLE}\n```"),
        format!("replay: {SAMPLE}"),
        format!("My best-ever 2x4 game: {SAMPLE} what do you think?\n\nSent from my phone"),
        format!("> {}", wrapped(SAMPLE, 10, "\r\n> ")),
        SAMPLE.replace("-1_", "-v2-beta_"),
    ] {
        assert_eq!(vrs::read(&text).as_ref(), Ok(&game), "{text}");
        assert_eq!(Record::find(&text), Ok(game.record()), "{text}");
    }
}

/// A replay on the largest board, where almost any three letters are a legal move.
fn roomy(seed: &str, turns: u64) -> Game {
    let mut game = seeded(Rules::Classic, 8, seed);
    for (turn, direction) in (0..turns as u32).zip([Left, Down, Right].into_iter().cycle()) {
        game.play_timed(direction, Some(100 + turn * 37 % 400));
    }
    vrs::read(&vrs::write(&game).unwrap()).unwrap()
}

#[test]
fn words_after_a_replay_never_become_moves() {
    for turns in 60..84 {
        let game = roomy("words", turns);
        let text = vrs::write(&game).unwrap();
        for layout in [text.clone(), wrapped(&text, 72, "\r\n"), wrapped(&text, 76, "\n> ")] {
            for words in [" lol", " Tom", " 512", " très bien", "\n\nTom", "\n\n-- \nÉva"] {
                assert_eq!(vrs::read(&format!("{layout}{words}")).as_ref(), Ok(&game), "{words}");
            }
        }
        assert_eq!(vrs::read(&format!("{text}\nTom")).as_ref(), Ok(&game));
    }
}

#[test]
fn a_replay_that_is_cut_within_a_move_is_refused_even_when_wrapped() {
    let text = vrs::write(&roomy("cuts", 120)).unwrap();
    for length in (150..text.chars().count()).filter(|length| length % 3 != 0) {
        let cut: String = text.chars().take(length).collect();
        // The header and the opening take four entries' worth of characters.
        let error = RecordError::ReplayCutShort(length as u64 / 3 - 3);
        for line_end in ["\n", "\r\n> ", " "] {
            assert_eq!(vrs::read(&wrapped(&cut, 72, line_end)).err().as_ref(), Some(&error));
        }
    }
}

#[test]
fn what_is_wrong_is_named_with_its_move() {
    let as_latin_1: String = SAMPLE.bytes().map(char::from).collect();
    let as_utf_8 = String::from_utf8_lossy(&vrs::to_latin_1(SAMPLE)).into_owned();
    for (text, error) in [
        (SAMPLE.replace("2êx", "2ê"), RecordError::ReplayCutShort(7)),
        (SAMPLE.replace("2êx", "2\u{fffd}"), RecordError::ReplayCutShort(7)),
        ("2x4-1_¾ú0¾".to_owned(), RecordError::ReplayCutShort(1)),
        ("4x4-1_".to_owned(), RecordError::ReplayCutShort(1)),
        // The third move's tile is on a cell that is taken, in a column that is not there, and an 8.
        (SAMPLE.replace("¾Âi", "¾Â2"), RecordError::IllegalMove(3)),
        (SAMPLE.replace("¾Âi", "¾ÂÄ"), RecordError::IllegalMove(3)),
        (SAMPLE.replace("¾Âi", "¾Âq"), RecordError::IllegalMove(3)),
        // The first move slides nothing.
        ("2x4-1_¾ú0¾úg¾úM".to_owned(), RecordError::IllegalMove(1)),
        (SAMPLE.replace("78y", "7?y"), RecordError::ReplayCharacter(4, '?')),
        (as_utf_8, RecordError::ReplayCharacter(1, '\u{fffd}')),
        (as_latin_1, RecordError::ReplayCharacter(1, 'º')),
        ("2x4-1_¾ú0¾ú0".to_owned(), RecordError::Invalid("start")),
        (SAMPLE.replace("2x4", "2x9"), RecordError::Invalid("size")),
        (SAMPLE.replace("2x4", "12x4"), RecordError::Invalid("size")),
        (format!("{SAMPLE}\n{SAMPLE}"), RecordError::Several),
        (format!("{SAMPLE} AQAEAgACNDIABpwMoD5prw"), RecordError::Several),
        ("2x4-1_¾ú0¾ûQ¾úhÜ1j¾Âi\n78".to_owned(), RecordError::ReplayCutShort(4)),
        ("replay_0a1b2c".to_owned(), RecordError::OldReplay),
        ("replay:0a1b2c".to_owned(), RecordError::OldReplay),
        (format!("8x8-1_{}", "¾ú0".repeat(Game::MOVE_LIMIT + 3)), RecordError::TooLong),
    ] {
        assert_eq!(Record::find(&text).err(), Some(error), "{text:.80}");
    }
}

#[test]
fn one_of_our_records_is_never_taken_for_a_replay() {
    let record = seeded(Rules::Classic, 4, "x").record();
    for text in [
        "replay: @",
        "replay:@",
        "replay_17,@",
        "replay_17.txt: https://example.com/#record=@",
        "4x4-1_@",
        "4x4-cup_élodie @",
        "4x4-classic: @ by big_al",
    ] {
        assert_eq!(Record::find(&text.replace('@', &record.to_string())), Ok(record.clone()));
    }
}

#[test]
fn a_text_of_several_replays_is_cut_between_them() {
    let other = vrs::write(&play_on(seeded(Rules::Classic, 4, "other"), 9)).unwrap();
    let text = format!("Two games:\n{SAMPLE}\n\n{other}\n");
    let turns: Vec<_> =
        vrs::split(&text).into_iter().map(|it| vrs::read(it).unwrap().last_turn()).collect();
    assert_eq!(turns, [7, 9]);
}

#[test]
fn only_a_classic_game_from_its_opening_can_be_written() {
    let late = play_on(seeded(Rules::Classic, 4, "late"), 9).excerpt(3, 9).replay().unwrap();
    let late_replay = vrs::read(SAMPLE).unwrap().excerpt(3, 7).replay().unwrap();
    for game in
        [seeded(Rules::Relentless, 4, "x"), set_up(Rules::Classic, "8,0/0,8"), late, late_replay]
    {
        assert_eq!((vrs::can_write(&game), vrs::write(&game)), (false, None));
    }
}

#[test]
fn a_time_is_rounded_down_within_its_class() {
    let given = [0, 255, 256, 258, 1023, 1024, 65_535, 266_733, 266_734, 4_174_318, u32::MAX];
    let held = [0, 255, 256, 256, 1021, 1024, 65_344, 261_376, 266_734, 4_174_318, 4_174_318];
    let mut game = seeded(Rules::Classic, 8, "times");
    for (time, direction) in given.into_iter().zip([Left, Right].into_iter().cycle()) {
        game.play_timed(direction, Some(time)).unwrap();
    }
    assert_eq!(times(&vrs::read(&vrs::write(&game).unwrap()).unwrap()), held.map(Some));
}

proptest! {
    #![proptest_config(fixed_cases())]

    #[test]
    fn reading_and_writing_round_trip(
        size in any_size(),
        seed: u64,
        presses in prop::collection::vec(
            (any_direction(), prop::option::of((0..23u32, any::<u32>()))),
            0..300,
        ),
    ) {
        let mut ours = Game::new(Rules::Classic, size, Seed::from_number(seed), Origin::Random);
        for (direction, time) in presses {
            ours.play_timed(direction, time.map(|(bits, random)| random % (1 << bits)));
        }
        let text = vrs::write(&ours).unwrap();
        let theirs = vrs::read(&text).unwrap();
        prop_assert_eq!(theirs.record().positions(), ours.record().positions());
        for (read, written) in times(&theirs).into_iter().zip(times(&ours)) {
            prop_assert!(read <= written && read >= written.map(|time| time - time / 50));
        }
        prop_assert_eq!(vrs::write(&theirs), Some(text.clone()));

        // The text also survives being stored as a record, and played on.
        let mut stored = theirs.record().to_string().parse::<Record>().unwrap().replay().unwrap();
        prop_assert_eq!(vrs::write(&stored), Some(text.clone()));
        stored.play(Left);
        let longer = vrs::write(&stored).unwrap();
        prop_assert!(longer.starts_with(&text));
        prop_assert_eq!(*vrs::read(&longer).unwrap().position(), *stored.position());
    }
}

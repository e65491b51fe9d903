//! How serde writes and reads the types of the rules.

use std::fmt::Debug;

use game_2048::board::{Board, Direction, Size, Tile};
use game_2048::game::{Rules, Seed};
use proptest::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::support::{any_board, board, fixed_cases};

fn assert_json<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, json: &str) {
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(serde_json::from_str::<T>(json).unwrap(), value);
}

fn assert_refused<T: DeserializeOwned + Debug>(json: &str, cause: &str) {
    let error = serde_json::from_str::<T>(json).unwrap_err().to_string();
    assert!(error.starts_with(cause), "{json}: {error}");
}

#[test]
fn values_are_written_as_a_player_would_name_them() {
    assert_json(Tile::GOAL, "2048");
    assert_json(Size::DEFAULT, "4");
    assert_json(Size::rectangle(3, 4).unwrap(), r#""3x4""#);
    assert_json(board("2,0/0,1024"), "[[2,0],[0,1024]]");
    assert_json(Direction::ALL, r#"["left","right","up","down"]"#);
    assert_json([Rules::Classic, Rules::Relentless], r#"["classic","relentless"]"#);
    assert_json(Seed::new("tea time").unwrap(), r#""tea time""#);
}

#[test]
fn the_largest_tile_that_merges_can_make_is_read() {
    assert_json(Tile::from_byte(53).unwrap(), "9007199254740992");
}

#[test]
fn impossible_values_are_refused_with_their_cause() {
    for value in [0, 1, 6, 1_u64 << 54] {
        assert_refused::<Tile>(&value.to_string(), &format!("{value} is not a tile"));
    }
    assert_refused::<Size>("9", "a size is a side from 2 to 8");
    assert_refused::<Board>("[[2]]", "no board has this size");
    assert_refused::<Board>("[[2,0],[0]]", "the rows of the board differ in length");
    assert_refused::<Board>("[[2,0],[0,3]]", "3 is not a tile");
    assert_refused::<Rules>(r#""easy""#, "no rule set is called easy");
    assert_refused::<Seed>(r#"" ""#, "the seed is empty");
}

proptest! {
    #![proptest_config(fixed_cases())]

    #[test]
    fn any_board_is_read_as_it_was_written(board in any_board()) {
        let json = serde_json::to_string(&board).unwrap();
        prop_assert_eq!(serde_json::from_str::<Board>(&json).unwrap(), board);
    }
}

#[test]
fn a_size_is_read_as_people_write_it() {
    for (text, size) in
        [("3x4", "3x4"), ("3X4", "3x4"), (" 4 × 3 ", "4x3"), ("4x4", "4"), ("2", "2")]
    {
        assert_eq!(text.parse::<Size>().unwrap().to_string(), size);
    }
    for text in ["", "1", "9", "1x4", "3x9", "3x", "x4", "3x4x5", "3.5", "34", "-3x4"] {
        assert!(text.parse::<Size>().is_err(), "{text}");
    }
}

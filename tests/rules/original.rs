//! `moves.tsv` was recorded from gabrielecirulli/2048 at 478b6ec, with new tiles switched off.

use game_2048::board::Direction;

use crate::support::{board, table};

#[test]
fn every_recorded_move_gives_the_original_result() {
    let rows: Vec<_> = table(include_str!("../data/moves.tsv")).collect();
    assert_eq!(rows.len(), 476);
    for row in rows {
        let [before, direction, after, gained, before_is] = row[..] else { panic!("{row:?}") };
        let mut board = board(before);
        assert_eq!(board.is_stuck(), before_is != "open", "{row:?}");
        let slide = board.slide(Direction::from_name(direction).unwrap());
        assert_eq!(board.to_string(), after, "{row:?}");
        assert_eq!(slide.gained.to_string(), gained, "{row:?}");
        assert_eq!(slide.moved, before != after, "{row:?}");
    }
}

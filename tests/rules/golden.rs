//! Games that must never change: players have shared their seeds.
//!
//! `golden-games.tsv` comes from a separate implementation of the dealing that `docs/records.md`
//! describes.
//! Each game presses left, down, right and up in turn.

use game_2048::board::Direction::{Down, Left, Right, Up};
use game_2048::game::Rules;

use crate::support::{seeded, table};

#[test]
fn seeds_deal_the_same_games_for_good() {
    let rows: Vec<_> = table(include_str!("../data/golden-games.tsv")).collect();
    assert_eq!(rows.len(), 14);
    for row in rows {
        let [rules, side, seed, presses, opening, board, score, turns] = row[..] else {
            panic!("{row:?}")
        };
        let mut game = seeded(Rules::from_name(rules).unwrap(), side.parse().unwrap(), seed);
        assert_eq!(game.position().board().to_string(), opening, "{row:?}");
        for direction in [Left, Down, Right, Up].into_iter().cycle().take(presses.parse().unwrap())
        {
            game.play(direction);
        }
        let end = game.position();
        let reached = [end.board().to_string(), end.score().to_string(), end.turn().to_string()];
        assert_eq!(reached, [board, score, turns], "{row:?}");
    }
}

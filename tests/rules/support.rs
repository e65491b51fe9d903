use game_2048::board::{Board, Direction, Size, Tile};
use game_2048::game::{Game, Origin, Rules, Seed, base64url};
use game_2048_rules::hash::checksum;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn board(text: &str) -> Board {
    text.parse().unwrap()
}

pub fn seeded(rules: Rules, side: usize, seed: &str) -> Game {
    Game::new(rules, Size::new(side).unwrap(), Seed::new(seed).unwrap(), Origin::Seeded)
}

pub fn set_up(rules: Rules, text: &str) -> Game {
    Game::set_up(rules, board(text), Seed::from_number(1))
}

/// The text of a record with these bytes and the right checksum.
pub fn sealed(bytes: &[u8]) -> String {
    base64url::encode(&[bytes, &checksum(bytes).to_le_bytes()].concat())
}

/// The rows of a tab-separated file, without its header.
pub fn table(text: &str) -> impl Iterator<Item = Vec<&str>> {
    text.lines().skip(1).map(|line| line.split('\t').collect())
}

pub fn fixed_cases() -> ProptestConfig {
    ProptestConfig {
        cases: 512,
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn any_direction() -> impl Strategy<Value = Direction> {
    prop::sample::select(&Direction::ALL[..])
}

pub fn any_rules() -> impl Strategy<Value = Rules> {
    prop::sample::select(&[Rules::Classic, Rules::Relentless][..])
}

pub fn any_size() -> impl Strategy<Value = Size> {
    (Size::SIDES, Size::SIDES).prop_map(|(rows, columns)| Size::rectangle(rows, columns).unwrap())
}

/// Boards of every size: sparse and full, with many merges and with none.
pub fn any_board() -> impl Strategy<Value = Board> {
    (any_size(), 0..=1u8, prop::sample::select(&[3u8, 6, 30][..]))
        .prop_flat_map(|(size, lowest, highest)| {
            (Just(size), prop::collection::vec(lowest..=highest, size.area()))
        })
        .prop_map(|(size, exponents)| {
            let mut board = Board::empty(size);
            for (cell, exponent) in board.cells_mut().iter_mut().zip(exponents) {
                *cell = Tile::from_exponent(exponent);
            }
            board
        })
        .prop_filter("a board needs a tile", |board| board.top_tile().is_some())
}

/// Plays this many more turns by pressing left, down, right and up in turn. On 8×8 that goes on for
/// longer than any test needs.
pub fn play_on(mut game: Game, turns: u64) -> Game {
    let goal = game.position().turn() + turns;
    for direction in
        [Direction::Left, Direction::Down, Direction::Right, Direction::Up].iter().cycle()
    {
        if game.position().turn() == goal {
            break;
        }
        assert!(!game.position().is_over());
        game.play(*direction);
    }
    game
}

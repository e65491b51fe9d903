//! Deals a game's tiles from a secret key.
//!
//! The database stores only the key and the directions, and deals the tiles again to rebuild a game.
//! So what a key deals must never change.

use game_2048_rules::board::{Direction, Size, Tile};
use game_2048_rules::game::{Game, Move, NewTile, Origin, Rules, Seed};
use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

/// HMAC-SHA-256 of the turn's number, so no tile tells anything about a later one.
pub struct Dealer(Hmac<Sha256>);

impl Dealer {
    pub fn new(key: &str) -> Self {
        Self(Hmac::new_from_slice(key.as_bytes()).expect("HMAC takes a key of any length"))
    }

    fn hash(&self, message: &[u8]) -> [u8; 32] {
        self.0.clone().chain_update(message).finalize().into_bytes().into()
    }

    /// A game before its first move. Its seed is public, and deals only the opening.
    pub fn open(&self, rules: Rules, size: Size) -> Game {
        let seed = Seed::from_valid(hex::encode(&self.hash(b"opening")[..8]));
        Game::new(rules, size, seed, Origin::Given)
    }

    /// Plays a move with its tile. Returns `None`, and changes nothing, if the rules refuse it.
    pub fn play(&self, game: &mut Game, direction: Direction) -> Option<Move> {
        let mut board = *game.position().slid(game.rules(), direction)?.board();
        let [a, b, c, d, e, f, g, h, ..] = self.hash(&game.position().turn().to_be_bytes());
        let (place, value) = (u32::from_be_bytes([a, b, c, d]), u32::from_be_bytes([e, f, g, h]));
        let odds = game.rules().description().four_one_in;
        let tile =
            if odds.is_some_and(|odds| value <= u32::MAX / odds) { Tile::FOUR } else { Tile::TWO };
        let given = board.spawn(tile, place).and_then(|cell| NewTile::new(cell, tile));
        let next = Move { given, ..direction.into() };
        game.play_move(next).map(|_| next)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn played(key: &str, size: Size, turns: usize) -> Game {
        let dealer = Dealer::new(key);
        let mut game = dealer.open(Rules::Classic, size);
        for &direction in Direction::ALL.iter().cycle().take(turns) {
            dealer.play(&mut game, direction);
        }
        game
    }

    #[test]
    fn a_key_always_deals_the_same_tiles() {
        let game = played("a key", Size::DEFAULT, 12);
        assert_eq!(game.position().board().to_string(), "0,0,0,0/2,0,0,4/0,0,8,8/0,2,2,2");
    }

    #[test]
    fn one_tile_in_ten_is_a_four_and_the_public_seed_does_not_predict_it() {
        let game = played("another key", Size::LARGEST_SQUARE, 5000);
        let tiles = || game.moves(0, game.last_turn()).iter().filter_map(|each| each.given);
        let fours = tiles().filter(|it| it.tile() == Tile::FOUR).count();
        assert!((430..570).contains(&fours), "{fours} of {}", tiles().count());

        let is_foreseen = |turn: &u64| {
            let mut guess = game.excerpt(*turn, *turn).replay().unwrap();
            guess.play(game.moves(*turn, turn + 1)[0].direction);
            *guess.position() == game.position_at(turn + 1)
        };
        assert!((0..1000).filter(is_foreseen).count() < 60);
    }
}

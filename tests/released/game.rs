//! The module `game`, as released.

use std::{error::Error, fmt::Display, hash::Hash, str::FromStr};

use game_2048::board::{Board, Direction, Size};
use game_2048::game::{
    Game, Help, Marks, Origin, Position, Record, RecordError, Rules, Seed, SeedError, Turn,
};

use crate::has_auto_traits;

implements!(Game);
const _: usize = Game::MOVE_LIMIT;
const _: fn(Rules, Size, Seed, Origin) -> Game = Game::new;
const _: fn(Rules, Board, Seed) -> Game = Game::set_up;
const _: fn(&Game) -> Rules = Game::rules;
const _: fn(&Game) -> &Seed = Game::seed;
const _: fn(&Game) -> Origin = Game::origin;
const _: fn(&Game) -> Marks = Game::marks;
const _: fn(&Game) -> &Position = Game::position;
const _: fn(&Game) -> bool = Game::starts_at_opening;
const _: fn(&Game) -> u64 = Game::first_turn;
const _: fn(&Game) -> u64 = Game::last_turn;
const _: fn(&mut Game, Direction) -> Option<Turn> = Game::play;
const _: fn(&mut Game) -> bool = Game::undo;
const _: fn(&mut Game) -> bool = Game::redo;
const _: fn(&mut Game, u64) = Game::seek;
const _: fn(&Game) -> Option<Direction> = Game::next_move;
const _: fn(&Game) -> Record = Game::record;

implements!(Help: Copy);
const _: fn(Help) -> &'static str = Help::name;

implements!(Marks: Copy + Default);
const _: fn(Marks, Help) -> bool = Marks::had;

implements!(Origin: Copy);
const _: fn(Origin) -> &'static str = Origin::name;

implements!(Position: Copy);
const _: fn(&Position) -> &Board = Position::board;
const _: fn(&Position) -> u64 = Position::score;
const _: fn(&Position) -> u64 = Position::turn;
const _: fn(&Position) -> bool = Position::is_won;
const _: fn(&Position) -> bool = Position::is_over;

implements!(Record: Display + FromStr<Err = RecordError>);
const _: usize = Record::TEXT_LIMIT;
const _: fn(&Record) -> Result<Game, RecordError> = Record::replay;

implements!(RecordError: Copy + Error);
const _: RecordError = RecordError::TooLong;
const _: fn(char) -> RecordError = RecordError::Character;
const _: RecordError = RecordError::Damaged;
const _: RecordError = RecordError::Newer;
const _: fn(&'static str) -> RecordError = RecordError::Invalid;
const _: fn(u64) -> RecordError = RecordError::IllegalMove;

implements!(Rules: Copy + Hash);
const _: fn(Rules) -> &'static str = Rules::name;
const _: fn(&str) -> Option<Rules> = Rules::from_name;

implements!(Seed);
const _: usize = Seed::LIMIT;
const _: fn(&str) -> Result<Seed, SeedError> = Seed::new;
const _: fn(u64) -> Seed = Seed::from_number;
const _: fn(&Seed) -> &str = Seed::as_str;

implements!(SeedError: Copy + Error);

implements!(Turn: Copy);
const _: fn(Turn) -> (u64, bool) = |Turn { gained, wins, .. }| (gained, wins);
const _: fn(Turn) -> Option<usize> = |Turn { spawned, .. }| spawned;

#[test]
fn constants_keep_their_values() {
    assert_eq!(Game::MOVE_LIMIT, 250_000);
    const { assert!(Record::TEXT_LIMIT >= 120_000, "a limit may only rise") };
    assert_eq!(Seed::LIMIT, 1000);
}

/// These enums may grow, but only at the end, and only by variants without data: `as` needs both.
#[test]
fn variants_keep_their_numbers_and_names() {
    assert_eq!(
        [Help::Undo, Help::Hint, Help::Autoplay].map(|help| (help as usize, help.name())),
        [(0, "undo"), (1, "hint"), (2, "autoplay")]
    );
    assert_eq!(
        [Origin::Random, Origin::Daily, Origin::Seeded, Origin::SetUp, Origin::Imported]
            .map(|origin| (origin as usize, origin.name())),
        [(0, "random"), (1, "daily"), (2, "seeded"), (3, "set-up"), (4, "imported")]
    );
    assert_eq!(
        [Rules::Classic, Rules::Relentless].map(|rules| (rules as usize, rules.name())),
        [(0, "classic"), (1, "relentless")]
    );
    assert_eq!([SeedError::Empty, SeedError::TooLong].map(|error| error as usize), [0, 1]);
}

#[test]
fn marks_list_their_help_without_borrowing() {
    fn help(marks: Marks) -> impl Iterator<Item = Help> + 'static {
        Marks::help(marks)
    }
    let mut game = Game::set_up(Rules::Classic, "2,2/0,0".parse().unwrap(), Seed::from_number(1));
    game.play(Direction::Left);
    game.undo();
    has_auto_traits(&game.marks().help());
    assert_eq!(help(game.marks()).collect::<Vec<_>>(), [Help::Undo]);
    assert_eq!(help(Marks::default()).next(), None);
}

//! Reads a record of either version, and checks every field but the moves.

use super::error::RecordError;
use super::layout::{Head, Reader, START_GIVEN, START_JAMMED, START_OPENING};
use super::value::{MOVE_LIMIT, Record};
use crate::board::{Board, Size, Tile};
use crate::game::goal::{SMALLEST_GOAL, usual_goal};
use crate::game::marks::{Marks, Origin};
use crate::game::moves::{Move, NewTile};
use crate::game::position::Position;
use crate::game::rules::Rules;
use crate::game::seed::Seed;
use crate::hash::checksum;

const LARGEST_START_SCORE: u64 = 1 << 52;
const LARGEST_START_TURN: u64 = 1 << 32;

pub fn from_bytes(bytes: &[u8]) -> Result<Record, RecordError> {
    let mut reader = match bytes.split_last_chunk() {
        Some((body, sum)) if checksum(body).to_le_bytes() == *sum => Reader(body),
        _ => return Err(RecordError::Damaged),
    };
    let head = Head::read(&mut reader)?;
    let rules = one_of(&Rules::ALL, head.rules)?;
    let size = Size::rectangle(head.rows.into(), head.columns.into());
    let size = size.ok_or(RecordError::Invalid("size"))?;
    let origin = one_of(&Origin::ALL, head.origin)?;
    let seed = seed(head.seed).ok_or(RecordError::Invalid("seed"))?;

    let dealt = Position::opening(rules, size, &seed);
    let (start, given_opening) = match head.start {
        START_OPENING => (dealt, None),
        START_GIVEN => given_opening(&head, rules, size).ok_or(RecordError::Invalid("start"))?,
        _ => (position(&head, size)?, None),
    };
    // Otherwise a set-up position could pass for a game that was dealt.
    let may_choose = start.turn > 0 || origin.has_chosen_start();
    if !(may_choose || start == dealt) || !start.is_possible(rules) {
        return Err(RecordError::Invalid("start"));
    }
    // The same goes for given tiles.
    if (given_opening.is_some() || head.given_count > 0) && origin != Origin::Given {
        return Err(RecordError::Invalid("origin"));
    }
    let goal = head.goal.map_or(Some(usual_goal(rules, &start)), Tile::from_exponent);
    let goal = goal.filter(|&goal| goal >= SMALLEST_GOAL).ok_or(RecordError::Invalid("goal"))?;
    let moves = moves(&head, reader)?;
    Ok(Record { rules, seed, origin, marks: Marks(head.marks), goal, start, given_opening, moves })
}

/// A choice past the end of the list is one that a later release added.
fn one_of<T: Copy>(choices: &[T], index: u8) -> Result<T, RecordError> {
    choices.get(usize::from(index)).copied().ok_or(RecordError::Newer)
}

fn seed(bytes: &[u8]) -> Option<Seed> {
    let text = str::from_utf8(bytes).ok()?;
    Seed::new(text).ok().filter(|seed| seed.as_str() == text)
}

fn given_opening(
    head: &Head,
    rules: Rules,
    size: Size,
) -> Option<(Position, Option<[NewTile; 2]>)> {
    let &[first, second] = head.start_tiles else { return None };
    let tiles = [NewTile::from_byte(first)?, NewTile::from_byte(second)?];
    let start = Position::given_opening(size, tiles).filter(|_| rules == Rules::Classic)?;
    Some((start, Some(tiles)))
}

fn position(head: &Head, size: Size) -> Result<Position, RecordError> {
    let mut board = Board::empty(size);
    for (cell, &exponent) in board.cells_mut().iter_mut().zip(head.start_tiles) {
        *cell = Tile::from_exponent(exponent);
        if cell.is_none() && exponent != 0 {
            return Err(RecordError::Invalid("tile"));
        }
    }
    if head.score > LARGEST_START_SCORE || head.turn > LARGEST_START_TURN {
        return Err(RecordError::Invalid("start"));
    }
    Ok(Position { board, score: head.score, turn: head.turn, jammed: head.start == START_JAMMED })
}

fn moves(head: &Head, mut reader: Reader) -> Result<Vec<Move>, RecordError> {
    const WRONG_LENGTH: RecordError = RecordError::Invalid("length");
    if head.move_count > MOVE_LIMIT {
        return Err(RecordError::TooLong);
    }
    if reader.0.len() != head.body_length() {
        return Err(WRONG_LENGTH);
    }
    let packed = reader.take(head.moves_length())?;
    let mut moves = Move::unpack(head.move_count, packed).ok_or(WRONG_LENGTH)?;
    let mut times = Vec::new();
    while !reader.0.is_empty() {
        let time =
            reader.number()?.checked_sub(1).map(|units| units.saturating_mul(head.time_unit));
        times.push(time.map(u32::try_from).transpose().map_err(|_| RecordError::Invalid("time"))?);
    }
    let untimed = moves.len().checked_sub(times.len()).ok_or(WRONG_LENGTH)?;
    moves[untimed..].iter_mut().zip(times).for_each(|(each, time)| each.milliseconds = time);
    Ok(moves)
}

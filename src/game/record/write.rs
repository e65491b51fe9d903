//! Writes a record, in version 1 if that can hold it. Readers that hosts wrote for version 1 then
//! still open every game that they opened before.

use super::layout::{START_GIVEN, START_JAMMED, START_OPENING, START_POSITION};
use super::value::Record;
use crate::board::Tile;
use crate::game::goal::usual_goal;
use crate::game::marks::Origin;
use crate::game::moves::{Move, NewTile};
use crate::game::position::Position;
use crate::hash::checksum;

/// In this unit, a move that took less than 1.27 s needs one byte for its time.
const COARSE_UNIT_MS: u32 = 10;
/// A longer time is written as this one, which is over a day. That keeps every time within four bytes,
/// and so every record within [`Record::TEXT_LIMIT`].
const LONGEST_TIME_MS: u32 = 100_000_000;

pub fn to_bytes(record: &Record) -> Vec<u8> {
    let size = record.start.board.size();
    let (rules, rows, origin) = (record.rules as u8, size.rows() as u8, record.origin as u8);
    let (time_unit, times) = times(&record.moves);
    let given_count = Move::count_given(&record.moves);
    let fits_version_1 = size.is_square()
        && record.origin != Origin::Given
        && record.goal == usual_goal(record.rules, &record.start)
        && given_count == 0
        && time_unit == 0;

    let mut bytes = match fits_version_1 {
        true => vec![1, rules, rows, origin],
        false => vec![2, rules, rows, size.columns() as u8, origin, record.goal.exponent()],
    };
    push_number(&mut bytes, record.marks.0);
    push_number(&mut bytes, record.seed.as_str().len() as u64);
    bytes.extend_from_slice(record.seed.as_str().as_bytes());
    push_start(&mut bytes, record);
    push_number(&mut bytes, record.moves.len() as u64);
    if !fits_version_1 {
        for number in [given_count as u64, time_unit.into(), times.len() as u64] {
            push_number(&mut bytes, number);
        }
    }
    bytes.extend_from_slice(&Move::pack(&record.moves));
    bytes.extend_from_slice(&times);
    bytes.extend_from_slice(&checksum(&bytes).to_le_bytes());
    bytes
}

fn push_start(bytes: &mut Vec<u8>, Record { rules, seed, start, given_opening, .. }: &Record) {
    if let Some(tiles) = given_opening {
        bytes.push(START_GIVEN);
        bytes.extend_from_slice(&tiles.map(|tile| NewTile::to_byte(Some(tile))));
    } else if *start == Position::opening(*rules, start.board.size(), seed) {
        bytes.push(START_OPENING);
    } else {
        bytes.push(if start.jammed { START_JAMMED } else { START_POSITION });
        bytes.extend(start.board.cells().iter().copied().map(Tile::to_byte));
        push_number(bytes, start.score);
        push_number(bytes, start.turn);
    }
}

/// The unit in milliseconds, and a number for each move from the first that has a time: 0 if its time
/// is unknown, or else the time plus 1. If no move has a time, the unit is 0.
fn times(moves: &[Move]) -> (u32, Vec<u8>) {
    let mut known = moves.iter().filter_map(|each| each.milliseconds).peekable();
    if known.peek().is_none() {
        return (0, Vec::new());
    }
    let unit = if known.all(|time| time % COARSE_UNIT_MS == 0) { COARSE_UNIT_MS } else { 1 };
    let mut bytes = Vec::new();
    for each in moves.iter().skip_while(|each| each.milliseconds.is_none()) {
        let number = each.milliseconds.map_or(0, |time| time.min(LONGEST_TIME_MS) / unit + 1);
        push_number(&mut bytes, number.into());
    }
    (unit, bytes)
}

/// Unsigned LEB128.
fn push_number(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

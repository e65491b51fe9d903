//! The judge that needs no data, for any size: it likes room, order and equal neighbours.

use super::judge::Judge;
use super::packed::{Packed, table};
use crate::question::exponent;
use game_2048_rules::board::{Board, Size};

/// The mess of any tile, less for one beside its equal; of a line that rises and falls; and of
/// large tiles left unmerged. On 4×4, halving or doubling any of these changes little.
const TILE: f32 = 12.0;
const PAIR: f32 = 30.0;
const BEND: f32 = 2.0;
const BULK: f32 = 0.5;

/// How untidy a row or a column is.
fn mess(line: impl Iterator<Item = u8>) -> f32 {
    let (mut rise, mut fall, mut mess) = (0.0, 0.0, 0.0);
    let (mut last_weight, mut partner) = (None, 0);
    for exponent in line {
        let power = f32::from(exponent);
        let weight = power * power * power * power;
        let change = weight - last_weight.replace(weight).unwrap_or(weight);
        rise += change.max(0.0);
        fall -= change.min(0.0);
        if exponent > 0 {
            mess += TILE + BULK * weight / power.sqrt();
            mess -= if std::mem::replace(&mut partner, exponent) == exponent { PAIR } else { 0.0 };
        }
    }
    mess + BEND * f32::min(rise, fall)
}

/// A larger board can bear much more mess.
fn outlook(mess: f32, side: usize) -> f32 {
    let bearable = 6.0 * (side as f32).powi(6);
    bearable / (bearable + mess.max(-bearable / 2.0))
}

pub struct Tidiness(pub Size);

impl Judge<Board> for Tidiness {
    const MARGIN: f32 = 1.0;
    const HORIZON: f32 = f32::INFINITY;

    fn outlook(&self, slid: &Board) -> f32 {
        let (cells, side) = (slid.cells(), self.0.side());
        let rows = slid.rows().map(|row| mess(row.iter().map(exponent)));
        let columns =
            (0..side).map(|column| mess(cells[column..].iter().step_by(side).map(exponent)));
        outlook(rows.sum::<f32>() + columns.sum::<f32>(), side)
    }

    fn cost(&self) -> u64 {
        40 * self.0.area() as u64
    }
}

/// The same judge for a packed board, with every line worked out beforehand.
pub struct PackedTidiness<const SIDE: usize>(Box<[f32; 1 << 16]>);

impl<const SIDE: usize> PackedTidiness<SIDE> {
    pub fn new() -> Self {
        Self(table(|line| mess((0..SIDE).map(|cell| (line >> (4 * cell) & 15) as u8))))
    }
}

impl<const SIDE: usize> Judge<Packed<SIDE>> for PackedTidiness<SIDE> {
    const MARGIN: f32 = 1.0;
    const HORIZON: f32 = f32::INFINITY;

    fn outlook(&self, slid: &Packed<SIDE>) -> f32 {
        let total =
            |lines: [u16; 4]| lines.iter().map(|&line| self.0[usize::from(line)]).sum::<f32>();
        outlook(total(slid.rows()) + total(slid.transposed().rows()), SIDE)
    }

    fn cost(&self) -> u64 {
        15
    }
}

//! The evaluator that needs no weights and works on any size. It favours empty cells, lines that
//! only rise or only fall, and equal neighbours.

use game_2048_rules::board::{Board, Size};

use super::evaluator::Evaluator;
use super::packed::Packed;
use super::word::{row_table, rows, transposed};
use crate::question::exponent;

// The terms of a line's penalty. On 4×4, halving or doubling any of them changes the play little.
/// Added for each tile.
const TILE: f32 = 12.0;
/// Subtracted for each tile that follows its equal.
const PAIR: f32 = 30.0;
/// The factor for a line that both rises and falls.
const BEND: f32 = 2.0;
/// The factor for large tiles that are left unmerged.
const BULK: f32 = 0.5;

/// How untidy a row or a column is.
fn penalty(line: impl Iterator<Item = u8>) -> f32 {
    let (mut rise, mut fall, mut penalty) = (0.0, 0.0, 0.0);
    let (mut last_weight, mut partner) = (None, 0);
    for exponent in line {
        let power = f32::from(exponent);
        let weight = power * power * power * power;
        let change = weight - last_weight.replace(weight).unwrap_or(weight);
        rise += change.max(0.0);
        fall -= change.min(0.0);
        if exponent > 0 {
            penalty += TILE + BULK * weight / power.sqrt();
            penalty -=
                if std::mem::replace(&mut partner, exponent) == exponent { PAIR } else { 0.0 };
        }
    }
    penalty + BEND * f32::min(rise, fall)
}

/// Turns a penalty into an outlook. A larger board can bear a much larger penalty.
fn outlook(penalty: f32, area: usize) -> f32 {
    let bearable = 6.0 * (area as f32).powi(3);
    bearable / (bearable + penalty.max(-bearable / 2.0))
}

pub struct Tidiness(pub Size);

impl Evaluator<Board> for Tidiness {
    const MARGIN: f32 = 1.0;
    const HORIZON: f32 = f32::INFINITY;

    fn outlook(&self, slid: &Board) -> f32 {
        let (cells, width) = (slid.cells(), self.0.columns());
        let rows = slid.rows().map(|row| penalty(row.iter().map(exponent)));
        let columns =
            (0..width).map(|column| penalty(cells[column..].iter().step_by(width).map(exponent)));
        outlook(rows.sum::<f32>() + columns.sum::<f32>(), self.0.area())
    }

    fn cost(&self) -> u64 {
        40 * self.0.area() as u64
    }
}

/// The same evaluator for a packed board, with every line worked out beforehand.
pub struct PackedTidiness<const SIDE: usize>(Box<[f32; 1 << 16]>);

impl<const SIDE: usize> PackedTidiness<SIDE> {
    pub fn new() -> Self {
        Self(row_table(|line| penalty((0..SIDE).map(|cell| (line >> (4 * cell) & 15) as u8))))
    }
}

impl<const SIDE: usize> Evaluator<Packed<SIDE>> for PackedTidiness<SIDE> {
    const MARGIN: f32 = 1.0;
    const HORIZON: f32 = f32::INFINITY;

    fn outlook(&self, slid: &Packed<SIDE>) -> f32 {
        let total =
            |lines: [u16; 4]| lines.iter().map(|&line| self.0[usize::from(line)]).sum::<f32>();
        outlook(total(rows(slid.0)) + total(rows(transposed(slid.0))), SIDE * SIDE)
    }

    fn cost(&self) -> u64 {
        15
    }
}

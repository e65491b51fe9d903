//! Judges a board for an ordinary player, and the move and the tile that followed it.

use super::packed::Packed;
use super::solver::Solver;
use super::{Engine, Player};
use crate::question::{
    Appraisal, Effort, Judged, Luck, Outlooks, best, deals, has_weights_for, slid, with_tile,
};
use crate::verdict::Verdict;
use game_2048_rules::board::{Board, Direction, Tile};
use game_2048_rules::game::Rules;

const EFFORT: Effort = Effort::Time(300);
/// With more gaps than this, one tile is as good as another.
const MOST_GAPS: u32 = 16;
/// With this few, a tile gets a longer look.
const FEW_GAPS: u32 = 3;
/// A forced merge that is longer than this, or smaller, is not held against the player.
const LONGEST_MISS: u8 = 5;
const SMALLEST_MISS: u64 = 128;

impl Engine {
    pub fn appraise(&mut self, board: Board, rules: Rules) -> Appraisal {
        let has_expert = self.networks.is_some() && Packed::<4>::of(&board).is_some();
        let expert = has_expert.then(|| self.outlooks(board, rules, Player::Expert, EFFORT));
        Appraisal {
            outlooks: self.outlooks(board, rules, Player::Ordinary, EFFORT),
            expert: expert.as_ref().and_then(best).map(|(direction, _)| direction),
            is_rough: self.networks.is_none() && has_weights_for(&board),
        }
    }

    pub(super) fn judge(
        &mut self,
        (board, played): (Board, Direction),
        next: &Board,
        rules: Rules,
    ) -> Judged {
        let appraisal = self.appraise(board, rules);
        // A puzzle must not reward a move that a hint would warn of.
        let is_safe = |&(_, first): &_| !Verdict::new(&board, &appraisal, first).is_mistake();
        let missed = missed_merge(&board, played, rules).filter(is_safe);
        Judged {
            appraisal,
            luck: self.luck(slid(board, played), next, rules),
            missed: missed.map(|(moves, _)| moves),
        }
    }

    /// Every tile that could have come is judged alike, so luck averages to zero.
    fn luck(&mut self, slid: Board, next: &Board, rules: Rules) -> Luck {
        let gaps = slid.gaps().count_ones();
        if !(1..=MOST_GAPS).contains(&gaps) {
            return Luck::default();
        }
        let effort = Effort::Depth(if gaps <= FEW_GAPS { 2 } else { 1 });
        let mut worth = |board| {
            let outlooks = self.outlooks(board, rules, Player::Ordinary, effort);
            best(&outlooks).map_or(0.0, |(_, outlook)| outlook.min(1.0))
        };
        let mut luck = Luck { got: worth(*next), mean: 0.0, odds: 0.0 };
        for (cell, tile, chance) in deals(&slid, rules) {
            let other = worth(with_tile(slid, cell, tile));
            luck.mean += chance * other;
            luck.odds += if other <= luck.got { chance } else { 0.0 };
        }
        luck
    }

    fn outlooks(&mut self, board: Board, rules: Rules, player: Player, effort: Effort) -> Outlooks {
        let mut search = self.deepening(board, rules, player, effort);
        while !self.deepen(&mut search) {}
        search.outlooks
    }
}

/// Another first move that would have forced the largest tile to double, and in how many moves.
fn missed_merge(board: &Board, played: Direction, rules: Rules) -> Option<(u8, Direction)> {
    let goal = board.top_tile().filter(|_| rules == Rules::Classic).map(Tile::doubled);
    let goal = goal.filter(|it| it.value() >= SMALLEST_MISS)?;
    let (mut solver, packed) = Solver::new(board, goal)?;
    let (moves, first) = solver.sound(packed, LONGEST_MISS)?;
    (first != played).then_some((moves, first))
}

//! Chooses, among the true facts about a move, the one that has most at stake.

use game_2048_rules::board::{Board, Direction, Tile};
use game_2048_rules::game::Rules;

use super::chain;
use super::facts::Reason;
use super::finding::{differences, merges};
use super::traced::Traced;

/// Late in a game, a fact about smaller tiles than this is not worth telling.
const SMALLEST_LATE_TILE: u64 = 32;

/// What `better` does. The `rival` is a worse move, which shows what else there is to lose.
pub fn merit(
    board: &Board,
    rules: Rules,
    better: Direction,
    rival: Option<Direction>,
) -> Option<Reason> {
    let mut found = merges(board, better);
    if let Some(&top) = found.iter().find(|merge| Some(merge.tile) > board.top_tile()) {
        return Some(top);
    }
    found.extend(rival.and_then(|rival| advantage(board, rules, better, rival)));
    let about_chain = chain_facts(board, better).into_iter().filter(|fact| !fact.kind.is_flaw());
    weightiest(board, found).or_else(|| weightiest(board, about_chain.collect()))
}

/// What `better` does that `worse` does not.
pub fn advantage(
    board: &Board,
    rules: Rules,
    better: Direction,
    worse: Direction,
) -> Option<Reason> {
    let own_facts = |way| [merges(board, way), chain_facts(board, way)].concat();
    let (mut found, of_worse) = (own_facts(better), own_facts(worse));
    found.retain(|fact| !of_worse.iter().any(|other| other.matches(fact)));
    found.extend(differences(board, rules, better, worse));
    found.retain(|reason| reason.direction == better && !reason.kind.is_flaw());
    weightiest(board, found)
}

/// What `worse` spoils that `better` does not.
pub fn flaw(board: &Board, rules: Rules, better: Direction, worse: Direction) -> Option<Reason> {
    let mut found = differences(board, rules, better, worse);
    let of_better = chain_facts(board, better);
    let is_shared = |fact: &Reason| of_better.iter().any(|other| other.kind == fact.kind);
    found.extend(chain_facts(board, worse).into_iter().filter(|fact| !is_shared(fact)));
    found.retain(|reason| reason.kind.is_flaw());
    weightiest(board, found)
}

fn is_late(board: &Board) -> bool {
    board.top_tile() >= Some(Tile::GOAL)
}

pub(super) fn chain_facts(board: &Board, direction: Direction) -> Vec<Reason> {
    let start = Traced::new(*board);
    if is_late(board) {
        chain::facts(&start, direction, &start.slid(direction))
    } else {
        Vec::new()
    }
}

fn weightiest(board: &Board, mut reasons: Vec<Reason>) -> Option<Reason> {
    if is_late(board) {
        reasons.retain(|it| it.kind.is_about_room() || it.tile.value() >= SMALLEST_LATE_TILE);
    }
    reasons.into_iter().rev().max_by_key(Reason::weight)
}

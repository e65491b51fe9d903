//! The bank is proved again, by a solver that shares nothing with the coach's but `board`.

use std::collections::{HashMap, HashSet};

use game_2048_rules::board::{Board, Direction, Tile};
use game_2048_rules::game::Rules;

use super::bank::{self, HARDEST, Row};
use super::setback::Setback;
use crate::engine::puzzle_solver::replies;
use crate::question::{Puzzle, deals, slid, with_tile};

fn rows() -> Vec<Row> {
    bank::read(&std::fs::read_to_string("../../www/coach/puzzles.tsv").unwrap()).unwrap()
}

/// Minimax with a cache, and no other short cut.
struct ReferenceSolver {
    goal: Tile,
    known: HashMap<(Board, u8), bool>,
}

impl ReferenceSolver {
    fn new(goal: Tile) -> Self {
        Self { goal, known: HashMap::new() }
    }

    fn winners(&mut self, board: Board, moves: u8) -> Vec<Direction> {
        Direction::ALL.into_iter().filter(|&way| self.wins(board, way, moves)).collect()
    }

    fn wins(&mut self, mut board: Board, way: Direction, moves: u8) -> bool {
        if moves == 0 || !board.slide(way).moved {
            return false;
        }
        if moves == 1 || board.top_tile() == Some(self.goal) {
            return board.top_tile() == Some(self.goal);
        }
        if let Some(&known) = self.known.get(&(board, moves)) {
            return known;
        }
        let wins = (0..16).filter(|&cell| board.cells()[cell].is_none()).all(|cell| {
            [Tile::TWO, Tile::FOUR].into_iter().all(|tile| {
                let mut dealt = board;
                dealt.cells_mut()[cell] = Some(tile);
                Direction::ALL.into_iter().any(|next| self.wins(dealt, next, moves - 1))
            })
        });
        self.known.insert((board, moves), wins);
        wins
    }
}

fn assert_sound(Puzzle { board, goal, moves }: Puzzle, first: Direction) {
    let mut reference = ReferenceSolver::new(goal);
    assert_eq!(reference.winners(board, moves), [first], "{board}");
    assert_eq!(reference.winners(board, moves - 1), [], "{board}");
}

#[test]
fn both_solvers_prove_three_known_puzzles() {
    for (board, goal, moves, first) in [
        ("0,0,2,4/4,0,2,8/0,8,32,16/0,32,64,128", 256, 5, Direction::Up),
        ("8,0,0,0/8,16,2,0/16,32,8,2/8,64,128,256", 512, 6, Direction::Down),
        ("16,2,0,0/128,16,2,0/256,32,16,4/512,64,8,4", 1024, 7, Direction::Up),
    ] {
        let puzzle =
            Puzzle { board: board.parse().unwrap(), goal: Tile::from_value(goal).unwrap(), moves };
        assert_sound(puzzle, first);
        let wins = replies(&puzzle).map(|reply| reply.is_some_and(|reply| reply.wins));
        assert_eq!(wins, Direction::ALL.map(|way| way == first));
    }
}

#[test]
fn a_sample_of_each_length_is_sound() {
    let rows = rows();
    for (moves, count) in (2..).zip([40, 40, 30, 15, 6, 3, 2]) {
        let sample: Vec<_> =
            rows.iter().filter(|it| it.puzzle.moves == moves).take(count).collect();
        assert_eq!(sample.len(), count);
        sample.into_iter().for_each(|row| assert_sound(row.puzzle, row.first));
    }
}

#[test]
fn a_right_move_gets_a_tile_that_leaves_a_way_and_a_wrong_one_a_tile_that_does_not() {
    for row in rows().into_iter().filter(|row| row.puzzle.moves <= 5).take(40) {
        let (mut reference, mut next) = (ReferenceSolver::new(row.puzzle.goal), Some(row.puzzle));
        while let Some(puzzle @ Puzzle { board, moves, .. }) = next.take() {
            for (way, reply) in Direction::ALL.into_iter().zip(replies(&puzzle)) {
                assert_eq!(
                    reply.map(|it| it.wins),
                    board.can_slide(way).then(|| reference.wins(board, way, moves))
                );
                let Some((wins, (cell, tile))) = reply.and_then(|it| Some((it.wins, it.tile?)))
                else {
                    continue;
                };
                assert_eq!(slid(board, way).cells()[cell], None);
                let has_way = |(cell, tile, _)| {
                    !reference
                        .winners(with_tile(slid(board, way), cell, tile), moves - 1)
                        .is_empty()
                };
                let is_spoiled =
                    !wins && deals(&slid(board, way), Rules::Classic).into_iter().any(has_way);
                assert_eq!(reply.map(|it| it.is_spoiled), Some(is_spoiled));
                let board = with_tile(slid(board, way), cell, tile);
                assert_eq!(reference.winners(board, moves - 1).is_empty(), !wins);
                // The hardest tile leaves no shorter way.
                if wins {
                    assert_eq!(reference.winners(board, moves - 2), []);
                    next = Some(Puzzle { board, moves: moves - 1, ..puzzle });
                }
            }
        }
    }
}

#[test]
fn the_bank_is_large_and_varied_and_its_rows_keep_their_numbers() {
    let rows = rows();
    let kinds: HashSet<_> = rows.iter().map(|row| (row.puzzle.moves, row.theme.name())).collect();
    let grades: HashSet<_> = rows.iter().map(|row| row.grade).collect();
    let boards: HashSet<_> = rows.iter().map(|row| row.puzzle.board).collect();
    assert_eq!((kinds.len(), grades.len(), boards.len()), (7 * 5, HARDEST.into(), rows.len()));
    let released: String = rows[..1200].iter().map(Row::line).collect();
    assert_eq!(game_2048_rules::hash::fnv1a(released.as_bytes()), 538_836_031_776_047_769);
}

#[test]
fn a_damaged_bank_names_its_row_and_line_ends_do_not_matter() {
    let row = "0,0,2,4/4,0,2,8/0,8,32,16/0,32,64,128\t256\t5\tup\tside\t4";
    let text = format!("{}\n{row}\n{row}\n", bank::HEADER);
    assert_eq!(bank::read(&text.replace('\n', "\r\n")).map(|rows| rows.len()), Ok(2));
    assert_eq!(bank::read("<!doctype html>"), Err(0));
    assert_eq!(bank::read(&text[..text.len() - 9]), Err(2));
    for (old, new) in [("256", "255"), ("\t5", "\t0"), ("up", "in"), ("/0,32,64,128", "")] {
        assert_eq!(bank::read(&text.replace(old, new)), Err(1), "{new}");
    }
}

#[test]
fn a_setback_names_the_link_that_breaks() {
    let tile = |value| Tile::from_value(value).unwrap();
    let find = |board: &str, moves| Setback::find(&board.parse().unwrap(), tile(256), moves);
    assert_eq!(find("0,0,0,0/0,0,0,0/0,0,0,0/128,64,32,32", 3), None);
    assert_eq!(find("0,0,0,0/0,0,0,0/0,0,0,0/128,64,32,32", 2), Some(Setback::TooSlow(3)));
    assert_eq!(find("0,0,0,0/0,0,0,0/0,0,0,0/128,64,2,64", 2), Some(Setback::Apart(tile(64))));
    // The 64s merge at once, but an 8 stays between the two 128s.
    assert_eq!(find("0,0,0,0/0,0,0,0/0,0,0,0/128,8,64,64", 2), Some(Setback::Apart(tile(128))));
    assert_eq!(find("0,0,0,0/0,0,0,0/0,0,0,0/128,64,2,2", 7), None);
}

#[test]
fn most_wrong_first_moves_have_a_setback() {
    let (mut wrong, mut explained) = (0, 0);
    for Row { puzzle, .. } in rows().into_iter().step_by(7) {
        for (way, reply) in Direction::ALL.into_iter().zip(replies(&puzzle)) {
            let Some(reply) = reply.filter(|reply| !reply.wins) else { continue };
            let after = slid(puzzle.board, way);
            let after = reply.tile.map_or(after, |(cell, tile)| with_tile(after, cell, tile));
            wrong += 1;
            explained += u32::from(Setback::find(&after, puzzle.goal, puzzle.moves - 1).is_some());
        }
    }
    assert!(explained * 3 >= wrong * 2, "{explained} of {wrong}");
}

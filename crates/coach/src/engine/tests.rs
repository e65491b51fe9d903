use game_2048_rules::board::{Board, Direction, Size, Tile};
use game_2048_rules::game::{Game, Rules, Seed};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::grid::{Grid, bits};
use super::jobs::Engine;
use super::packed::{Packed, lower};
use super::progress::Progress;
use crate::hint::Hint;
use crate::question::{
    Answer, Effort, Judge, Outlooks, Puzzle, Question, Terms, WeightsFile, best, exponent,
};
use crate::reason::Kind;
use crate::verdict::Verdict;
use crate::wire::{decode, encode};

pub fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..Default::default()
    }
}

fn weights(file: WeightsFile) -> Vec<u8> {
    std::fs::read(format!("../../www/coach/{}.bin", file.name())).unwrap()
}

fn engines() -> [Engine; 2] {
    let mut trained = Engine::new();
    for file in WeightsFile::ALL {
        assert!(trained.learn(file, &weights(file)));
    }
    [trained, Engine::new()]
}

fn exponents(board: &Board) -> Vec<u8> {
    board.cells().iter().map(exponent).collect()
}

fn board_of(exponents: &[u8]) -> Board {
    let mut board = Board::empty(Size::new(exponents.len().isqrt()).unwrap());
    for (cell, &exponent) in board.cells_mut().iter_mut().zip(exponents) {
        *cell = Tile::from_exponent(exponent);
    }
    board
}

/// Small tiles, and large ones that often meet: 16384 to 131072, and 2^30.
fn any_board(sides: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Board> {
    let cell = prop_oneof![6 => 0..=4u8, 2 => 5..=13u8, 2 => 14..=17u8, 1 => Just(30)];
    let cells = sides.prop_flat_map(move |side| prop::collection::vec(cell.clone(), side * side));
    cells.prop_map(|cells| board_of(&cells)).prop_filter("a tile", |it| it.sum() > 0)
}

fn advice(engine: &mut Engine, board: Board, rules: Rules, effort: Effort) -> Outlooks {
    engine.answer(Question::Advice { rules, board, effort }).advice()
}

/// Returns whether the board could be packed.
fn agrees_with_board<const SIDE: usize>(board: Board) -> bool {
    let Some(packed) = Packed::<SIDE>::new(&board) else { return false };
    let (mut lowered, real) = (exponents(&board), exponents(&board));
    lower(&mut lowered);
    assert_eq!(exponents(&packed.board()), lowered);
    // A tile is a lowered one, or was just made from two.
    let raise = |low: u8| {
        let known = |low| lowered.iter().position(|&it| it == low).map(|cell| real[cell]);
        if low == 0 { 0 } else { known(low).unwrap_or_else(|| known(low - 1).unwrap() + 1) }
    };
    for (fast, slow) in packed.slides().into_iter().zip(board.slides()) {
        assert_eq!(
            exponents(&fast.board()).into_iter().map(raise).collect::<Vec<_>>(),
            exponents(&slow)
        );
    }
    let dealt: Vec<_> =
        bits(packed.gaps()).map(|gap| packed.with(gap, Tile::FOUR).board()).collect();
    let slow = packed.board();
    assert_eq!(dealt, bits(slow.gaps()).map(|gap| slow.with(gap, Tile::FOUR)).collect::<Vec<_>>());
    true
}

proptest! {
    #![proptest_config(cases(2000))]

    #[test]
    fn a_packed_board_slides_and_deals_as_a_board_does(board in any_board(3..=4)) {
        let is_packed = agrees_with_board::<4>(board) || agrees_with_board::<3>(board);
        prop_assert!(is_packed || board.sum() > 65_000);
    }

    #[test]
    fn a_question_is_decoded_as_it_was_encoded(board in any_board(3..=8), amount in 0..=20u8) {
        let rules = Rules::ALL[usize::from(amount % 2)];
        for question in [
            Question::Advice { rules, board, effort: Effort::Depth(amount) },
            Question::Advice { rules, board, effort: Effort::Time(u32::from(amount) * 500_000) },
            Question::Chances { rules, board, effort: Effort::Depth(1), target: board.top_tile().unwrap().doubled(), must_be_exact: amount > 9 },
            Question::Appraisal { terms: Terms::for_board(&board, rules), board },
            Question::Judgement { terms: Terms::for_board(&board, rules), moves: Direction::ALL.map(|it| (board, it)).into(), end: board },
            Question::Puzzle(Puzzle { board, goal: Tile::GOAL, moves: amount }),
        ] {
            let bytes = encode(&question);
            prop_assert!(decode::<Question>(&bytes[..bytes.len() - 1]).is_err());
            prop_assert_eq!(decode(&bytes), Ok(question));
        }
    }
}

#[test]
fn the_largest_tiles_merge_on_a_packed_board() {
    for text in [
        "32768,32768,2,0/0,0,0,0/0,0,0,0/0,0,0,0",
        "65536,65536,32768,32768/4,0,0,0/0,0,0,0/0,0,0,0",
        "65536,32768,16384,16384/512,1024,2048,4096/0,0,0,2/0,0,0,2",
        "32768,16384,8192,4096/256,512,1024,2048/2,2,0,0/0,0,0,0",
    ] {
        assert!(agrees_with_board::<4>(text.parse().unwrap()), "{text}");
    }
}

#[test]
fn every_size_and_rule_set_gets_an_outlook_for_exactly_its_legal_moves() {
    let engines = std::cell::RefCell::new(engines());
    proptest!(cases(150), |(board in any_board(3..=8))| {
        for (outlooks, rules) in engines.borrow_mut().iter_mut().flat_map(|it| {
            Rules::ALL.map(|rules| (advice(it, board, rules, Effort::Time(200)), rules))
        }) {
            let is_legal = |way| Game::set_up(rules, board, Seed::from_number(1)).play(way).is_some();
            prop_assert_eq!(outlooks.map(|it| it.is_some_and(f32::is_finite)), Direction::ALL.map(is_legal));
        }
    });
}

#[test]
fn a_move_that_must_end_the_game_has_no_outlook() {
    // Left and right merge the 64s. After left, neither a 2 nor a 4 has a partner.
    let board = "2,4,8,16/4,8,16,32/2,4,8,128/8,16,64,64".parse().unwrap();
    let doomed = "16,2,4,8/2,4,8,16/4,8,16,32/2,32,256,256".parse().unwrap();
    for mut engine in engines() {
        let [left, right, ..] = advice(&mut engine, doomed, Rules::Classic, Effort::Depth(2));
        assert_eq!(left, Some(0.0));
        assert!(right > left);
        let [left, _, up, down] = advice(&mut engine, board, Rules::Relentless, Effort::Depth(1));
        assert_eq!([up, down], [Some(0.0); 2]);
        assert!(left > up);
    }
}

#[test]
fn an_answer_by_depth_does_not_depend_on_earlier_questions_or_the_clock() {
    let board: Board = "2,0,0,4/8,16,2,0/32,64,128,4/1024,512,256,8".parse().unwrap();
    for mut engine in engines() {
        let first = advice(&mut engine, board, Rules::Classic, Effort::Depth(5));
        advice(&mut engine, board, Rules::Relentless, Effort::Depth(6));
        let mut job = engine.begin(Question::Advice {
            rules: Rules::Classic,
            board,
            effort: Effort::Depth(5),
        });
        let mut slices = std::iter::repeat_with(|| engine.work(&mut job, u32::MAX));
        let late = slices.find(|it| *it != Progress::Searching);
        assert_eq!(late, Some(Progress::Done(Answer::Advice(first))));
        assert_ne!(first, advice(&mut engine, board, Rules::Classic, Effort::Depth(2)));
    }
}

#[test]
fn a_long_search_comes_in_slices_and_stops_when_its_time_is_up() {
    let board = "2,0,0,4/8,16,2,0/32,64,128,4/1024,512,256,8".parse().unwrap();
    let mut engine = Engine::new();
    let mut job = engine.begin(Question::Advice {
        rules: Rules::Classic,
        board,
        effort: Effort::Time(1_000_000),
    });
    assert_eq!(engine.work(&mut job, 0), Progress::Searching);
    let Progress::Done(answer) = engine.work(&mut job, 1_000_000) else { panic!("it goes on") };
    assert!(best(&answer.advice()).is_some());
}

#[test]
fn damaged_weights_are_refused() {
    for (file, wrong_file) in
        WeightsFile::ALL.into_iter().zip(WeightsFile::ALL.into_iter().cycle().skip(1))
    {
        let whole = weights(file);
        let mut changed = whole.clone();
        changed[whole.len() / 2] ^= 1;
        for bytes in
            [&whole[..whole.len() - 1], &changed, &weights(wrong_file), b"<!doctype html>", &[]]
        {
            assert!(!Engine::new().learn(file, bytes));
        }
    }
}

#[test]
fn a_budget_of_one_slice_is_fixed_work_however_slow_the_machine() {
    let board = "2,0,0,4/8,16,2,0/32,64,128,4/1024,512,256,8".parse().unwrap();
    let [mut engine, _] = engines();
    for effort in [20, 500, 4000].map(Effort::Time) {
        let question = Question::Advice { rules: Rules::Classic, board, effort };
        let mut job = engine.begin(question.clone());
        assert_eq!(engine.work(&mut job, u32::MAX), Progress::Done(engine.answer(question)));
    }
}

#[test]
fn an_answer_is_decoded_as_it_was_encoded() {
    let (rules, board) = (Rules::Classic, "0,0,2,4/4,0,2,8/0,8,32,16/0,32,64,128".parse().unwrap());
    let mut game = Game::set_up(rules, board, Seed::from_number(1));
    Direction::ALL.into_iter().for_each(|way| _ = game.play(way));
    let (moves, end) = (game.moves_between(0, game.last_turn()), *game.position().board());
    let (goal, terms) = (Tile::from_value(256).unwrap(), Terms::for_board(&board, rules));
    for mut engine in engines() {
        for question in [
            Question::Advice { rules, board: end, effort: Effort::Depth(1) },
            Question::Appraisal { terms, board },
            Question::Judgement { terms, moves: moves.clone(), end },
            Question::Puzzle(Puzzle { board, goal, moves: 5 }),
            Question::Puzzle(Puzzle { board, goal, moves: 1 }),
        ] {
            let answer = engine.answer(question);
            assert_eq!(decode(&encode(&answer)), Ok(answer));
        }
        let judged =
            engine.answer(Question::Judgement { terms, moves: moves.clone(), end }).judgement();
        assert_eq!(judged[0].missed, Some(5));
        let verdict = Verdict::new(&board, &judged[0].appraisal, moves[0].1);
        assert_eq!(hint(&mut engine, board).best(), Some(verdict.better));
    }
}

fn hint(engine: &mut Engine, board: Board) -> Hint {
    let appraisal = engine.appraise(board, &Terms::for_board(&board, Rules::Classic), 1);
    Hint::new(&board, Rules::Classic, &appraisal)
}

#[test]
fn a_hint_says_first_what_its_own_move_makes() {
    let [mut engine, _] = engines();
    let reason =
        hint(&mut engine, "64,64,2,4/8,16,8,2/2,4,2,0/0,0,0,0".parse().unwrap()).reason.unwrap();
    assert_eq!(
        (reason.direction, reason.kind, reason.tile.value()),
        (Direction::Left, Kind::Merges, 128)
    );
}

#[test]
fn the_strongest_judge_decides_from_2048_on_and_wherever_the_chances_are_exact() {
    let [mut engine, _] = engines();
    for (board, judge, is_exact, target) in [
        ("1024,512,16,8/2,4,8,2/0,0,2,0/0,0,0,0", Judge::Gentle, false, 2048),
        ("2048,512,16,8/2,4,8,2/0,0,2,0/0,0,0,0", Judge::Strongest, false, 4096),
        ("16,8,2/2,0,0", Judge::Strongest, true, 32),
        // Left and right both make 4096, so they are told apart by what they leave.
        ("2048,2048,16,8/2,4,8,2/0,0,2,0/0,0,0,0", Judge::Strongest, false, 8192),
    ] {
        let board = board.parse().unwrap();
        let question =
            Question::Appraisal { terms: Terms::for_board(&board, Rules::Classic), board };
        let Answer::Appraisal(found) = engine.answer(question) else { panic!("another answer") };
        assert_eq!(
            (found.judge, found.is_exact, found.target.value()),
            (judge, is_exact, target),
            "{board}"
        );
    }
}

/// The answer, and how many slices it took.
fn slices(engine: &mut Engine, question: Question, elapsed: u32) -> (Answer, usize) {
    let mut job = engine.begin(question);
    let done = |count| match engine.work(&mut job, elapsed) {
        Progress::Done(answer) => Some((answer, count)),
        _ => None,
    };
    (1..).find_map(done).unwrap()
}

#[test]
fn advice_spends_its_budget_only_where_there_is_danger() {
    let [mut engine, _] = engines();
    let mut slices_for = |board: &str| {
        let (board, effort) = (board.parse().unwrap(), Effort::Time(50_000));
        slices(&mut engine, Question::Advice { rules: Rules::Classic, board, effort }, 0).1
    };
    assert_eq!(slices_for("1024,512,16,8/2,4,8,2/0,0,2,0/0,0,0,0"), 1);
    assert!(slices_for("16384,8192,4096,2048/128,256,512,1024/8,4,0,0/2,0,0,2") > 2);
}

#[test]
fn a_board_on_its_side_gets_the_same_advice() {
    let [mut engine, _] = engines();
    let [[left, right, up, down], tall] =
        ["256,64,8,2/4,16,2,0/2,0,0,0", "256,4,2/64,16,0/8,2,0/2,0,0"].map(|board| {
            advice(&mut engine, board.parse().unwrap(), Rules::Classic, Effort::Depth(1))
        });
    assert_eq!(tall, [up, down, left, right]);
}

#[test]
fn every_board_gets_a_chance_for_exactly_its_legal_moves() {
    let engines = std::cell::RefCell::new(engines());
    proptest!(cases(150), |(board in any_board(2..=8), target in 2..=47u8, rules in 0..2usize)| {
        let (rules, target) = (Rules::ALL[rules], Tile::from_exponent(target).unwrap());
        for engine in engines.borrow_mut().iter_mut() {
            let question = Question::Chances { rules, board, effort: Effort::Depth(2), target, must_be_exact: false };
            let (outlooks, chances) = engine.answer(question).chances().unwrap();
            let is_chance = |chance: f32| (0.0..=1.0).contains(&chance);
            prop_assert_eq!(chances.moves.map(|it| it.is_some_and(is_chance)), outlooks.map(|it| it.is_some()));
        }
    });
}

#[test]
fn unasked_the_solver_takes_half_of_the_budget_and_goes_on_at_the_next_question() {
    let (rules, board) = (Rules::Classic, "32,8,2,0/2,0,0,0".parse().unwrap());
    let (effort, target) = (Effort::Time(1000), Tile::from_value(64).unwrap());
    let mut engine = Engine::new();
    let is_exact = |_: &u32| {
        let question = Question::Chances { rules, board, effort, target, must_be_exact: false };
        slices(&mut engine, question, 500).0.chances().unwrap().1.is_exact
    };
    let questions = (1..1000).find(is_exact);
    assert!(questions > Some(10), "{questions:?}");
}

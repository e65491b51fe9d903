//! `cargo lab mistakes`: does a far longer search agree with the strongest judge?

use std::io;
use std::time::Instant;

use game_2048_coach::engine::Engine;
use game_2048_coach::question::{Effort, Judge};
use game_2048_coach::reason::{advantage, flaw};
use game_2048_coach::story::Step;
use game_2048_coach::verdict::{MISTAKE, Verdict};
use game_2048_rules::board::Board;
use game_2048_rules::game::{Game, Rules};

use crate::audit::Analysed;
use crate::games::{Games, engine_with};
use crate::players::Player;

/// How many of some mistakes a longer search bears out.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub shown: usize,
    /// It finds that they lose at least [`MISTAKE`].
    pub hold: usize,
    /// It finds that they also clear the judge's margin for the error of an estimate.
    pub hold_with_margin: usize,
    /// The coach has no fact to give for them.
    pub unexplained: usize,
}

impl Tally {
    /// Checks every mistake of a game, with this many times the judge's budget.
    pub fn add(&mut self, analysed: &Analysed, times: u32, engine: &mut Engine) {
        for &index in &analysed.story.mistakes {
            let (board, played) = (analysed.boards[index], analysed.steps[index].verdict.played);
            let verdict =
                Verdict::new(&board, &engine.appraise(board, &analysed.terms, times), played);
            self.shown += 1;
            self.unexplained += usize::from(!has_reason(&board, &analysed.steps[index]));
            self.hold_with_margin += usize::from(verdict.is_mistake());
            self.hold += usize::from(verdict.loss() >= MISTAKE);
        }
    }
}

fn has_reason(board: &Board, Step { judged, verdict }: &Step) -> bool {
    let (rules, Verdict { better, played, .. }) = (Rules::Classic, *verdict);
    let fact = advantage(board, rules, better, played).or(flaw(board, rules, better, played));
    fact.is_some()
        || judged.appraisal.holding.is_some_and(|it| it.contrast(better, played).is_some())
}

/// Three kinds of strong player take turns. One has no weights, so that it does not share the judge's taste.
pub fn strong_game(
    games: &Games,
    seed: u64,
    engine: &mut Engine,
) -> io::Result<(&'static str, Game)> {
    let variant = games.variant(Rules::Classic);
    let play = |depth, engine: &mut Engine| {
        Player::Coach(Effort::Depth(depth)).play(variant, seed, u64::MAX, engine)
    };
    Ok(match seed % 3 {
        0 => ("the network at depth 1", play(1, engine)),
        1 => ("the network at depth 2", play(2, engine)),
        _ => ("the formula at depth 4", play(4, &mut engine_with(&[])?)),
    })
}

pub fn report(games: &Games, times: u32) -> io::Result<()> {
    let (engine, mut tally) = (&mut games.engine()?, Tally::default());
    for seed in games.seeds() {
        let (player, game) = strong_game(games, seed, engine)?;
        let start = Instant::now();
        let analysed = Analysed::new(&game, engine);
        let (story, seconds) = (&analysed.story, start.elapsed().as_secs_f32());
        if analysed.terms.judge != Judge::Strongest {
            println!("Seed {seed}, {player}: left out, since the gentle judge has this game");
            continue;
        }
        tally.add(&analysed, times, engine);
        println!(
            "Seed {seed}, {player}: {} points, {} moves judged in {seconds:.1} s, {} perfect, {} mistakes, {:?}",
            game.position().score(),
            story.judged,
            story.perfect,
            story.mistakes.len(),
            story.ending,
        );
    }
    let Tally { shown, hold, hold_with_margin, unexplained } = tally;
    println!("Of {shown} mistakes, {hold} lose a mistake's worth with {times} times the budget");
    println!("{hold_with_margin} of those also clear the margin for estimates again");
    println!("{unexplained} of all the mistakes get only the general reason");
    Ok(())
}

//! `cargo lab hints`: can a person follow the Hint button?

use std::ops::Range;

use game_2048_coach::corner::{is_cornered, keeps_corner};
use game_2048_coach::engine::Engine;
use game_2048_coach::hint::Hint;
use game_2048_coach::question::{Effort, Terms, best, slid};
use game_2048_coach::reason::Kind;
use game_2048_coach::verdict::{CORNER, MISTAKE, worths};
use game_2048_rules::board::{Board, Direction, Tile};
use game_2048_rules::game::{Game, Origin, Rules, Seed, Variant};

use crate::dice::Dice;
use crate::players::Player;
use crate::reporting::progress;

/// The share of a follower's moves that are random.
const SLIPS: f32 = 0.05;
/// Until the largest tile is this large, the corner hardly matters.
const SMALLEST_TOP: u64 = 32;

/// The hints for corner players' boards on which the largest tile can stay in its corner.
#[derive(Debug, Default)]
pub struct Survey {
    pub positions: u32,
    pub leaves_corner: u32,
    /// Hints that left the corner, though staying was within [`CORNER`] of leaving and had at least
    /// half its outlook.
    pub leaves_needlessly: u32,
    /// Hints that lose at least [`MISTAKE`] against the safest move.
    pub mistakes: u32,
    general_reasons: u32,
    expert_leaves_corner: u32,
}

impl Survey {
    pub fn new(engine: &mut Engine, variant: Variant, seeds: Range<u64>) -> Self {
        let mut survey = Self::default();
        let mut players = [Player::Corner, Player::Greedy].into_iter().cycle();
        for seed in seeds {
            // A corner player who loses the corner rarely gets it back, so their games alone would
            // have few large tiles. Hints play an opening of varied length first.
            let mut game = Player::Hinted.play(variant, seed, 40 * (seed % 12), engine);
            let (player, mut dice) = (players.next().unwrap_or(Player::Corner), Dice::new(seed));
            while let Some(way) =
                player.choose(*game.position().board(), variant.rules, engine, &mut dice)
            {
                survey.add(*game.position().board(), engine);
                game.play(way);
            }
        }
        survey
    }

    fn add(&mut self, board: Board, engine: &mut Engine) -> Option<()> {
        (is_cornered(&board) && board.top_tile()?.value() >= SMALLEST_TOP).then_some(())?;
        let appraisal = engine.appraise(board, &Terms::for_board(&board, Rules::Classic), 1);
        let reason = Hint::new(&board, Rules::Classic, &appraisal).reason?;
        let hint = reason.direction;
        let stays = |way: Direction| keeps_corner(&board, &slid(board, way));
        let outlooks = worths(&appraisal);
        let (_, staying) =
            best(&Direction::ALL.map(|it| outlooks[it as usize].filter(|_| stays(it))))?;
        let (outlook, (_, safest)) = (outlooks[hint as usize]?, best(&outlooks)?);
        let is_close = outlook - staying < CORNER && staying >= outlook / 2.0;
        self.positions += 1;
        self.leaves_corner += u32::from(!stays(hint));
        self.leaves_needlessly += u32::from(!stays(hint) && is_close);
        self.mistakes += u32::from(safest - outlook >= MISTAKE);
        self.general_reasons += u32::from(reason.kind == Kind::General);
        self.expert_leaves_corner += u32::from(appraisal.expert.is_some_and(|it| !stays(it)));
        Some(())
    }
}

fn makes_2048(adviser: Player, variant: Variant, seed: u64, engine: &mut Engine) -> bool {
    let mut game = Game::new(variant.rules, variant.size, Seed::from_number(seed), Origin::Seeded);
    let mut dice = Dice::new(seed);
    while game.position().board().top_tile() < Some(Tile::GOAL) {
        let player = if dice.chance(SLIPS) { Player::Random } else { adviser };
        let board = *game.position().board();
        let Some(way) = player.choose(board, variant.rules, engine, &mut dice) else {
            return false;
        };
        game.play(way);
    }
    true
}

pub fn report(engine: &mut Engine, variant: Variant, seeds: Range<u64>, expert: Effort) {
    println!("{:#?}", Survey::new(engine, variant, seeds.clone()));
    let games = seeds.end - seeds.start;
    for adviser in [Player::Hinted, Player::Coach(expert)] {
        let bar = progress("games", games);
        let played = bar.wrap_iter(seeds.clone());
        let wins = played.filter(|&seed| makes_2048(adviser, variant, seed, engine)).count();
        bar.finish_and_clear();
        println!("Following {adviser:?}, with slips, made 2048 in {wins} of {games} games");
    }
}

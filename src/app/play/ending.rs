//! The summary of a game that is over. It leads with what went well, and ends with what to do next.

use std::cmp::Ordering;

use super::state::Play;
use crate::app::date::Date;
use crate::app::input::buttons::Button;
use crate::app::links;
use crate::app::page::{Page, Pick};
use crate::app::phrase::{Phrase, RulesTexts, Text};
use crate::app::streak::{KeptDays, has_solved_puzzle_of};
use crate::board::Tile;
use crate::library::{Kind, Statistics};

/// The score is given as a share of the best only from this percentage on, where that is good news.
const CLOSE_TO_BEST: u64 = 80;
/// With fewer games than this, an average says nothing.
const FEWEST_FOR_AVERAGE: u64 = 3;

#[derive(Debug, PartialEq, Eq)]
pub struct Summary {
    /// The best thing that can be said of the game. A last move that wins has its own message.
    pub praise: Option<Phrase>,
    /// The days in a row, after a daily game on the site.
    pub streak: Option<u64>,
    /// Why the game ended.
    pub why: Text,
    /// What to aim for, or to come back for.
    pub next: Option<Phrase>,
    pub top: Option<Tile>,
    pub moves: u64,
    pub seconds: Option<u64>,
    /// The main button is first. Undo is not here: it stays in the toolbar.
    pub buttons: Vec<Button>,
}

impl Play {
    /// `site` is the page that opens shared links. It may be empty.
    pub fn summary(&self, site: &str, today: Date) -> Summary {
        let position = self.game().position();
        let is_daily = self.on_board.kind() == Kind::Daily && self.config.is_site;
        let has_puzzle =
            self.offers(Page::Exercise(Pick::Daily)) && !has_solved_puzzle_of(today, &self.library);
        let after_daily =
            is_daily.then_some(if has_puzzle { Button::DailyPuzzle } else { Button::Today });
        Summary {
            praise: self.praise().filter(|_| !self.celebration.is_shown()),
            streak: is_daily
                .then(|| KeptDays::new(&self.library).streak(today))
                .filter(|&it| it > 0),
            why: RulesTexts::of(self.game().rules()).end,
            next: if is_daily { self.next_of_today(has_puzzle, today) } else { self.next_tile() },
            top: position.board().top_tile(),
            moves: position.turn(),
            seconds: self
                .on_board
                .saved()
                .and_then(|saved| saved.clock.as_ref())
                .map(|clock| clock.seconds),
            buttons: self.next_steps(site, after_daily),
        }
    }

    /// Whether the game on the board is the only one of the player's that has made this tile.
    pub fn is_first_with(&self, tile: Tile) -> bool {
        self.statistics().is_some_and(|all| all.tally.reaching(tile) == 1)
    }

    /// `None` if the game on the board is not among them.
    fn statistics(&self) -> Option<Statistics> {
        let all = || self.library.statistics(self.game().variant(), self.goal(), None);
        self.on_board.kind().counts().then(all)
    }

    fn praise(&self) -> Option<Phrase> {
        let position = self.game().position();
        let top = position.board().top_tile().filter(|_| !self.on_board.is_watched())?;
        if self.race_result() == Some(Ordering::Greater) {
            return Some(Phrase::new(Text::RACE_WON));
        }
        let made = Phrase::of_tile(Text::MADE_TILE, top);
        // A comparison says nothing in a first game, where everything is a best. Nor is it news in
        // an old game that the player has opened in place of another.
        let is_news = |all: &Statistics| all.tally.games() > 1 && self.ways_to_leave().is_empty();
        let Some(all) = self.statistics().filter(is_news) else {
            return Some(made);
        };
        let (score, best) = (position.score(), all.best.any.max(1));
        let share_of_best = score.saturating_mul(100) / best;
        let has_average = all.tally.games() >= FEWEST_FOR_AVERAGE;
        Some(if score == best {
            Phrase::new(Text::NEW_BEST)
        } else if all.tally.reaching(top) == 1 {
            Phrase::of_tile(Text::FIRST_TILE, top)
        } else if share_of_best >= CLOSE_TO_BEST {
            Phrase::new(Text::CLOSE_TO_BEST)
        } else if has_average && all.mean.is_some_and(|mean| score > mean) {
            Phrase::new(Text::ABOVE_AVERAGE)
        } else {
            made
        })
    }

    /// A daily game that is finished after midnight has the new day's still to come.
    fn next_of_today(&self, has_puzzle: bool, today: Date) -> Option<Phrase> {
        self.daily_attempt(&today.daily_seed())?;
        Some(Phrase::new(if has_puzzle { Text::NEXT_IS_PUZZLE } else { Text::NEXT_IS_TOMORROW }))
    }

    /// Past the goal of a small board, the next tile may be impossible.
    fn next_tile(&self) -> Option<Phrase> {
        let top = self.game().position().board().top_tile()?;
        let has_room = top < self.goal() || self.game().usual_goal() == Tile::GOAL;
        let is_own = self.on_board.kind() == Kind::Own;
        (is_own && has_room).then(|| Phrase::of_tile(Text::NEXT_IS_TILE, top.doubled()))
    }

    fn next_steps(&self, site: &str, after_daily: Option<Button>) -> Vec<Button> {
        let features = self.config.features;
        let is_race = self.rival().is_some();
        // After a contest's attempt, "Play again" would look like another attempt.
        let again = if self.on_board.kind() == Kind::Contest && self.offers(Page::Contest) {
            Some(Button::Contest)
        } else {
            after_daily.or(features.new_game.then_some(Button::Again))
        };
        let can_share = features.share && !is_race && !self.on_board.is_watched();
        let share =
            if links::can_challenge(site, self.game()) { Button::Challenge } else { Button::Share };
        let buttons = [
            is_race.then_some(Button::Result),
            self.ways_to_leave().first().copied().or(again),
            features.coach.then_some(Button::Analyse),
            can_share.then_some(share),
        ];
        buttons.into_iter().flatten().collect()
    }
}

//! The settings of a new contest. The `new` command and the host's page read them with the same parsers.

use anyhow::{Context, Result};
use game_2048_rules::board::{Size, Tile};
use game_2048_rules::game::{Rules, SMALLEST_GOAL, Variant};
use jiff::Timestamp;

use crate::contest::{Contest, Race, Round, now};
use crate::{end_time, names, secrets};

const MAX_MINUTES: f64 = 10_080.0;
/// The length of a round in a race that was given neither a clock nor a goal.
const USUAL_ROUND_MS: i64 = 180_000;

#[derive(clap::Args)]
pub struct Settings {
    /// What players see it called
    #[arg(long, value_parser = names::title)]
    pub title: String,
    /// A race in rounds, with the same tiles for all, in place of an open contest
    #[arg(long, conflicts_with = "attempts")]
    pub race: bool,
    /// The board: a side from 2 to 8, or rows and columns as in 3x4
    #[arg(long, default_value_t = Size::DEFAULT)]
    pub size: Size,
    /// The name of a rule set, such as classic or relentless
    #[arg(long, default_value = "classic", value_parser = rules)]
    pub rules: Rules,
    /// When it closes: in 15m or 2h, today at 14:30, "2031-05-09 17:00" in this computer's time zone,
    /// or 2031-05-09T17:00Z. A date alone means the end of that day [default: when the organiser closes it]
    #[arg(long, value_name = "TIME", value_parser = end_time::parse)]
    pub ends: Option<Timestamp>,
    /// How many attempts each player has [default: no limit]
    #[arg(long, value_name = "N", value_parser = attempts)]
    pub attempts: Option<u32>,
    /// How long an attempt or a round may take [default: no limit; 3 in a race with no goal]
    #[arg(long = "minutes", value_name = "M", value_parser = milliseconds)]
    pub attempt_ms: Option<i64>,
    /// The tile that wins a round of a race
    #[arg(long, value_name = "TILE", requires = "race", value_parser = goal)]
    pub goal: Option<Tile>,
    /// Take only players whom your own site has signed
    #[arg(long)]
    pub signed: bool,
}

impl Settings {
    /// A contest of classic 4×4 games that is open to everybody.
    pub fn without_limits(title: String) -> Self {
        Self {
            title,
            race: false,
            size: Size::DEFAULT,
            rules: Rules::Classic,
            ends: None,
            attempts: None,
            attempt_ms: None,
            goal: None,
            signed: false,
        }
    }

    /// Fails if the board is too small for the goal. A race gets its code when it is stored.
    pub fn into_contest(self, organiser_token: &str) -> Result<Contest> {
        let largest = Variant { size: self.size, rules: self.rules }.largest_tile();
        anyhow::ensure!(
            self.goal.is_none_or(|goal| goal <= largest),
            "this board can make no tile above {}",
            largest.value()
        );
        let needs_clock = self.race && self.goal.is_none();
        let race =
            Race { code: None, goal: self.goal, is_friendly: false, round: Round::default() };
        Ok(Contest {
            id: secrets::contest_id(),
            title: self.title,
            size: self.size,
            rules: self.rules,
            ends: self.ends.map(|it| it.as_millisecond()),
            attempts: self.attempts.filter(|_| !self.race).map(i64::from),
            attempt_ms: self.attempt_ms.or(needs_clock.then_some(USUAL_ROUND_MS)),
            is_signed: self.signed,
            organiser_hash: secrets::hash(organiser_token),
            url: None,
            created: now(),
            closed: None,
            is_locked: false,
            revision: 0,
            race: self.race.then_some(race),
        })
    }
}

pub fn rules(text: &str) -> Result<Rules> {
    let names = Rules::ALL.map(Rules::name).join(" or ");
    Rules::from_name(&text.trim().to_lowercase()).context(format!("the rules are {names}"))
}

pub fn attempts(text: &str) -> Result<u32> {
    let count = text.trim().parse().ok().filter(|&count| count > 0);
    count.context("give a whole number of attempts, from 1")
}

pub fn milliseconds(minutes: &str) -> Result<i64> {
    let seconds = minutes.trim().parse().ok().map(|minutes: f64| (minutes * 60.0).round());
    let seconds = seconds.filter(|it| (1.0..=MAX_MINUTES * 60.0).contains(it));
    Ok(seconds.context("give minutes, such as 5 or 2.5, from a second to a week")? as i64 * 1000)
}

pub fn goal(text: &str) -> Result<Tile> {
    let tile = text.trim().parse().ok().and_then(Tile::from_value);
    tile.filter(|&tile| tile >= SMALLEST_GOAL).context("give a tile from 16 up, such as 512")
}

//! The links that share a game.
//!
//! `site` is always the address of the page that opens them. It is empty if there is no such page,
//! and there are then no links. If it ends in an edition, that edition goes into every link.

use std::fmt;

use crate::board::Tile;
use crate::game::{Game, Help, Record, Seed, Variant};
use crate::library::{Figures, Kind};

/// Longer links are cut short by too many chat programs and servers.
const LINK_LIMIT: usize = 8000;
/// A replay link holds the times of the moves only up to this length, which any chat message can have.
const TIMED_LINK_LIMIT: usize = 2000;
const EDITION: &str = "#edition=";
pub const ANSWER_TO: &str = "&to=";

/// A text or a link to send somewhere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sendable {
    pub text: String,
    /// Goes with a link through a share sheet. It may be empty.
    pub caption: String,
}

impl Sendable {
    pub fn is_link(&self) -> bool {
        let is_address = self.text.starts_with("http:") || self.text.starts_with("https:");
        is_address && !self.text.contains(char::is_whitespace)
    }
}

/// How one player's game stood in a race. An answer's link holds the challenger's, as its `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Side {
    pub figures: Figures,
    pub is_helped: bool,
}

impl Side {
    pub fn of(game: &Game) -> Self {
        Self { figures: Figures::of(game.position()), is_helped: game.marks().help().count() > 0 }
    }

    /// Reads what [`fmt::Display`] writes, and passes over any text after it.
    pub fn read(text: &str) -> Option<Self> {
        let mut numbers = text.split(|it: char| !it.is_ascii_digit()).map(|it| it.parse().ok());
        let mut next = || numbers.next().flatten();
        let (score, turn, top) = (next()?, next()?, Tile::from_value(next()?)?);
        let figures = Figures { score, turn, top, is_over: next()? == 1 };
        Some(Self { figures, is_helped: next()? == 1 })
    }
}

impl fmt::Display for Side {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Figures { score, turn, top, is_over } = self.figures;
        let [over, helped] = [is_over, self.is_helped].map(u8::from);
        write!(out, "{score}-{turn}-{}-{over}-{helped}", top.value())
    }
}

/// A link to watch the game, unless it is too long for one.
pub fn replay(site: &str, record: &Record) -> Option<String> {
    let link = |record: &Record| fitting(site, format!("{}#record={record}", page(site)));
    let is_short = |link: &String| link.len() <= TIMED_LINK_LIMIT;
    let untimed = link(&record.clone().untimed()).filter(|_| !site.is_empty())?;
    // Times only make a link longer, so those of a long game are not even written out.
    if is_short(&untimed) { link(record).filter(is_short).or(Some(untimed)) } else { Some(untimed) }
}

/// A link to race against a game of this kind. In practice on tiles that were dealt before, the
/// player knew what was coming, so the friend is told that the game had help. With `answered`, it
/// is the answer to that game's challenge.
pub fn race(site: &str, game: &Game, kind: Kind, answered: Option<&Game>) -> Option<String> {
    let mut game = game.clone();
    if kind == Kind::Practice && !game.origin().has_chosen_start() {
        game.add_help(Help::Undo);
    }
    let to = answered.map(|rival| format!("{ANSWER_TO}{}", Side::of(rival))).unwrap_or_default();
    challenge(site, &game, &to)
}

/// A link to race against the game, or against its score if it is too long. The seed is in it too,
/// so that the friend still gets the same tiles if the record is damaged on its way.
fn challenge(site: &str, game: &Game, to: &str) -> Option<String> {
    let start = same_tiles(site, game)?;
    let (first, last) = (game.first_turn(), game.position().turn());
    let racing = |from| {
        fitting(site, format!("{start}#challenge={}{to}", game.excerpt(from, last).untimed()))
    };
    // A record without moves starts at the last position, so it would lose a chosen start.
    let by_score = || racing(last).filter(|_| !game.origin().has_chosen_start());
    let race = if last == 0 { None } else { racing(first).or_else(by_score) };
    race.or_else(|| fitting(site, start))
}

/// Whether [`race`] has a link to give, without the work of writing the moves.
pub fn can_challenge(site: &str, game: &Game) -> bool {
    same_tiles(site, game).and_then(|start| fitting(site, start)).is_some()
}

/// Finishes a link, unless that makes it too long.
fn fitting(site: &str, link: String) -> Option<String> {
    Some(finished(site, link)).filter(|link| link.len() <= LINK_LIMIT)
}

/// Adds the site's edition to a link, and protects its last character.
fn finished(site: &str, mut link: String) -> String {
    if let Some(edition) = site.get(page(site).len() + 1..) {
        link.push(if link.contains('#') { '&' } else { '#' });
        link += edition;
    }
    // Chat programs take a final `_` or `-` for punctuation, and leave it out of the link.
    if link.ends_with(['_', '-']) { link + "&v=1" } else { link }
}

/// The address without its edition.
fn page(site: &str) -> &str {
    site.split_once(EDITION).map_or(site, |(page, _)| page)
}

/// A link to play the same start with the same tiles. There is none if a very long game has lost its
/// start, or if the seed did not deal its tiles.
fn same_tiles(site: &str, game: &Game) -> Option<String> {
    if game.has_given_tiles() {
        return None;
    }
    let mut link = with_seed(page(site), game.seed());
    let Variant { size, rules } = game.variant();
    if game.origin().has_chosen_start() {
        let start = Some(*game.record().start()).filter(|start| start.turn() == 0)?;
        link += &format!("&board={}", start.board());
    } else if size != Variant::DEFAULT.size {
        link += &format!("&size={size}");
    }
    if rules != Variant::DEFAULT.rules {
        link += &format!("&rules={}", rules.name());
    }
    (!site.is_empty()).then_some(link)
}

pub fn seed(site: &str, seed: &Seed) -> String {
    finished(site, with_seed(page(site), seed))
}

fn with_seed(page: &str, seed: &Seed) -> String {
    format!("{page}{}seed={}", query_separator(page), escape(seed.as_str()))
}

pub fn puzzle(site: &str, number: u64) -> Option<String> {
    let page = page(site);
    (!site.is_empty())
        .then(|| finished(site, format!("{page}{}puzzle={number}", query_separator(page))))
}

fn query_separator(site: &str) -> char {
    if site.contains('?') { '&' } else { '?' }
}

fn escape(text: &str) -> String {
    let escape_byte = |byte: u8| match byte {
        b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' | b'-' => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    text.bytes().map(escape_byte).collect()
}

//! The links that share a game.
//!
//! `site` is always the address of the page that opens them. It is empty if there is no such page,
//! and there are then no links. If it ends in an edition, that edition goes into every link.

use std::fmt;

use crate::board::Tile;
use crate::game::{Game, Help, Record, Seed, Variant};
use crate::library::{Figures, Kind, player_name};

/// Longer links are cut short by too many chat programs and servers.
const LINK_LIMIT: usize = 8000;
/// A replay link holds the times of the moves only up to this length, which any chat message can have.
const TIMED_LINK_LIMIT: usize = 2000;
/// A QR code of this many bytes is 85 squares wide, which still leaves each over 3 pixels on a small phone.
const QR_CODE_LIMIT: usize = 640;
const FROM: &str = "from=";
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

/// An invitation to race against a game, on the same tiles.
#[derive(Clone, Copy)]
pub struct Challenge<'a> {
    pub game: &'a Game,
    pub kind: Kind,
    /// The sender's name. It may be empty.
    pub from: &'a str,
    /// The friend's game, if this is the answer to its challenge.
    pub answers: Option<&'a Game>,
}

impl Challenge<'_> {
    pub fn link(self, site: &str) -> Option<String> {
        self.link_within(LINK_LIMIT, site)
    }

    /// A link that is short enough for a QR code.
    pub fn short_link(self, site: &str) -> Option<String> {
        self.link_within(QR_CODE_LIMIT, site)
    }

    /// The link has only the last position and the score if the moves do not fit. It always has the
    /// seed, so that the friend still gets the same tiles if the record is damaged on its way.
    fn link_within(self, limit: usize, site: &str) -> Option<String> {
        let mut game = self.game.clone();
        // In practice on tiles that were dealt before, the player knew what was coming.
        if self.kind == Kind::Practice && !game.origin().has_chosen_start() {
            game.add_help(Help::Undo);
        }
        let start = same_tiles(site, &game)?;
        let to = self.answers.map(|rival| format!("{ANSWER_TO}{}", Side::of(rival)));
        let from = (!self.from.is_empty()).then(|| format!("{FROM}{}", escape(self.from)));
        let link = |record: Option<String>| {
            let hash = Vec::from_iter(record.into_iter().chain(from.clone())).join("&");
            let link = if hash.is_empty() { start.clone() } else { format!("{start}#{hash}") };
            Some(finished(site, link)).filter(|link| link.len() <= limit)
        };
        let (first, last) = (game.first_turn(), game.position().turn());
        let racing = |since| {
            let (record, to) = (game.excerpt(since, last).untimed(), to.as_deref().unwrap_or(""));
            link(Some(format!("challenge={record}{to}")))
        };
        // A record without moves starts at the last position, so it would lose a chosen start.
        let by_score = || racing(last).filter(|_| !game.origin().has_chosen_start());
        let race = if last == 0 { None } else { racing(first).or_else(by_score) };
        race.or_else(|| link(None))
    }
}

/// The sender's name in a text that holds a challenge's link. It is empty if the link has none.
pub fn sender(text: &str) -> String {
    let rest = text.split_once("challenge=").and_then(|(_, rest)| rest.split_once(FROM));
    let is_end = |it: char| !(it.is_ascii_alphanumeric() || it == '-' || it == '%');
    let escaped = rest.and_then(|(_, rest)| rest.split(is_end).next()).unwrap_or_default();
    let name = form_urlencoded::parse(escaped.as_bytes()).next();
    name.map(|(name, _)| player_name(&name)).unwrap_or_default()
}

/// Whether a [`Challenge`] has a link to give, without the work of writing the moves.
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

//! Turns the keys and values of format 1 into entries.

use std::rc::Rc;

use super::game::{self, Parts};
use super::value::{self, ROOT, first, name_in, storage_key_in};
use crate::board::Tile;
use crate::game::{Origin, RecordError, base64url};
use crate::library::bookmarks::{LAST, LINK, ORIGINAL};
use crate::library::clock::Time;
use crate::library::entry::{Entry, Value};
use crate::library::game_entry::GameEntry;
use crate::library::game_id::GameId;
use crate::library::key::{Key, LINK_SAVE, Section, fastest_name, variant_name, variant_named};
use crate::library::kind::Kind;
use crate::library::storage::Row;
use crate::library::values::{Best, Bookmark, Tally, Ticket};

/// The text of a site's `tops-` or `scores-` value that includes the sums of the links already.
const INCLUDES_LINKS: &str = "links";

/// Sorted by key.
pub struct OldData(Vec<Row>);

pub enum Item {
    Entry(Key, Entry),
    /// It is whole, but only a later release can read it.
    Newer(Row),
    Damaged(Row),
}

impl OldData {
    pub fn new(rows: Vec<Row>) -> Self {
        let mut data = Self(Vec::new());
        for row in rows {
            data.0.insert(data.place_of(&row.0), row);
        }
        data
    }

    /// From the lines of an export, for `storage_key`. The error is a damaged entry's name.
    pub fn from_export(lines: &[String], storage_key: &str) -> Result<Self, String> {
        let row = |line: &String| match line.split_once('=').unwrap_or((line, "")) {
            (name, stored) if stored.contains('=') || value::open(stored).is_none() => {
                Err(name.to_owned())
            }
            ("settings", stored) => Ok((format!("{ROOT}settings"), stored.to_owned())),
            (name, stored) => Ok((format!("{ROOT}{storage_key}:{name}"), stored.to_owned())),
        };
        lines.iter().map(row).collect::<Result<_, _>>().map(Self::new)
    }

    /// How many keys it has.
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Some entries may come twice, to be merged.
    pub fn into_entries(self) -> impl Iterator<Item = Item> {
        (0..self.0.len()).flat_map(move |index| self.read(&self.0[index].0))
    }

    fn read(&self, key: &str) -> Vec<Item> {
        let (stored, name) = (self.get(key), name_in(key));
        let row = || (key.to_owned(), stored.to_owned());
        let storage_key = storage_key_in(key);
        if let (Some(storage_key), Some(id)) = (storage_key, name.strip_prefix("game-")) {
            return self.read_game(storage_key, id).unwrap_or_else(|| vec![Item::Damaged(row())]);
        }
        match (storage_key, name, value::open(stored)) {
            (None, "format", _) if matches!(stored, "1" | "2") => Vec::new(),
            (None, _, _) if name.starts_with("damaged-") => {
                vec![item(Key::new(Section::Damaged, "", name), Value::Text(stored.to_owned()))]
            }
            (_, _, None) => vec![Item::Damaged(row())],
            (None, "settings", Some((_, text))) => {
                vec![item(Key::settings(), Value::Text(text.to_owned()))]
            }
            // The others that all saves share served only format 1's own workings.
            (None, _, _) => Vec::new(),
            (Some(storage_key), _, Some((numbers, text))) => self
                .read_value(storage_key, name, &numbers, text)
                .unwrap_or(vec![Item::Newer(row())]),
        }
    }

    /// Empty if there is no such key.
    fn get(&self, key: &str) -> &str {
        self.0.get(self.place_of(key)).filter(|row| row.0 == key).map_or("", |row| &row.1)
    }

    fn starting_with(&self, prefix: &str) -> &[Row] {
        let rest = &self.0[self.place_of(prefix)..];
        &rest[..rest.partition_point(|row| row.0.starts_with(prefix))]
    }

    fn place_of(&self, key: &str) -> usize {
        self.0.partition_point(|row| row.0.as_str() < key)
    }

    fn read_game(&self, storage_key: &str, id: &str) -> Option<Vec<Item>> {
        let key = |name| format!("{ROOT}{storage_key}:{name}-{id}");
        let chunks = self.starting_with(&(key("moves") + "-")).iter();
        let parts = Parts {
            id: GameId(id.parse().ok()?),
            storage_key,
            head: self.get(&key("game")),
            chunks: chunks.map(|(_, stored)| stored.as_str()).collect(),
            undone: self.get(&key("undone")),
            rival: self.get(&key("rival")),
        };
        let row = (key("game"), parts.head.to_owned());
        let entry = match game::read(&parts) {
            Ok(entry) => entry,
            Err(RecordError::Newer) => return Some(vec![Item::Newer(row)]),
            Err(_) => {
                let rest = game::read_without_head(&parts).map(game_item);
                return Some([Item::Damaged(row)].into_iter().chain(rest).collect());
            }
        };
        let mut items = Vec::new();
        if storage_key.starts_with(LINK_SAVE) && !game::is_separate(parts.head) {
            items.extend(self.copy_for_site(&entry));
        }
        items.extend(with_its_best(entry));
        Some(items)
    }

    /// The first release saved the site's `?seed=` and `?board=` games under keys of their own, as
    /// it did an embedded element's. Nothing says which of the two a game was, so both get it.
    fn copy_for_site(&self, linked: &GameEntry) -> Vec<Item> {
        let is_on_site = !self.get(&format!("{ROOT}:game-{}", linked.id)).is_empty();
        let is_challenge = linked.kind == Kind::Own && linked.start.origin == Origin::Seeded;
        let kind = if is_challenge && !is_on_site { Kind::Challenge } else { linked.kind };
        let copy =
            GameEntry { storage_key: String::new(), kind, is_from_link: true, ..linked.clone() };
        let variant = variant_name(linked.start.variant);
        let links_best = self.numbers(&linked.storage_key, &format!("best-{variant}"));
        let mut items = with_its_best(copy);
        items.push(item(Key::new(Section::Best, "", &variant), best(&links_best)));
        items
    }

    /// `None` for a name that format 1 does not have.
    fn read_value(
        &self,
        storage_key: &str,
        name: &str,
        numbers: &[u64],
        text: &str,
    ) -> Option<Vec<Item>> {
        let one = |section, name: &str, value| {
            Some(vec![item(Key::new(section, storage_key, name), value)])
        };
        let bookmark =
            |name: &str, bookmark| one(Section::Bookmark, name, Value::Bookmark(bookmark));
        let [id, previous, home] = first(numbers).map(GameId::from_saved);
        let [source] = first(numbers);
        let blank = Bookmark::default();
        match name.split_once('-').unwrap_or((name, "")) {
            // These are read with their game's head.
            ("moves" | "undone" | "rival", _) => Some(Vec::new()),
            ("last", _) => {
                bookmark(LAST, Bookmark { id, home, pinned: previous.is_some(), ..blank })
            }
            ("playing", variant) => bookmark(variant, Bookmark { id, previous, home, ..blank }),
            ("opened", _) => bookmark(LINK, Bookmark { id: previous, source, ..blank }),
            ("original", _) => bookmark(ORIGINAL, Bookmark { source, ..blank }),
            ("best", variant) => one(Section::Best, variant, best(numbers)),
            ("fastest", variant) => {
                let [seconds, turn] = first(numbers);
                let name = variant_named(variant).map(|it| fastest_name(it, Tile::GOAL));
                let time = Value::Fastest(Time { seconds, turn });
                one(Section::Fastest, name.as_deref().unwrap_or(variant), time)
            }
            ("progress", name) => one(Section::Progress, name, Value::Progress(numbers.to_vec())),
            ("contest", _) => {
                let ticket = ticket(numbers, text)?;
                one(Section::Ticket, &ticket.address.clone(), Value::Ticket(Box::new(ticket)))
            }
            ("dropped", _) => {
                Some(game::read_dropped(storage_key, numbers).into_iter().map(game_item).collect())
            }
            ("tops" | "scores", variant) => {
                let storage_keys = if storage_key.starts_with(LINK_SAVE) {
                    vec![storage_key, ""]
                } else {
                    vec![storage_key]
                };
                let sums = |storage_key| {
                    item(
                        Key::new(Section::Sums, storage_key, variant),
                        Value::Sums(self.sums(storage_key, variant)),
                    )
                };
                Some(storage_keys.into_iter().map(sums).collect())
            }
            _ => None,
        }
    }

    fn numbers(&self, storage_key: &str, name: &str) -> Vec<u64> {
        let stored = self.get(&format!("{ROOT}{storage_key}:{name}"));
        value::open(stored).map(|(numbers, _)| numbers).unwrap_or_default()
    }

    /// The site's sums include those of its links.
    fn sums(&self, storage_key: &str, variant: &str) -> Tally {
        let (tops, scores) = (format!("tops-{variant}"), format!("scores-{variant}"));
        let mut sums = Tally {
            tops: self.numbers(storage_key, &tops),
            scores: self.numbers(storage_key, &scores),
        };
        let own_tops = value::open(self.get(&format!("{ROOT}:{tops}")));
        if storage_key.is_empty() && own_tops.is_none_or(|(_, text)| text != INCLUDES_LINKS) {
            let keys =
                self.starting_with(&format!("{ROOT}{LINK_SAVE}")).iter().map(|it| it.0.as_str());
            for link in keys.filter(|key| name_in(key) == tops).filter_map(storage_key_in) {
                let counts = self.numbers(link, &tops).into_iter().enumerate();
                counts.for_each(|(exponent, games)| sums.count_top(exponent, games));
                sums.scores.extend(self.numbers(link, &scores));
            }
        }
        sums
    }
}

fn item(key: Key, value: Value) -> Item {
    Item::Entry(key, Entry::new(value))
}

fn game_item(game: GameEntry) -> Item {
    item(Key::game(&game.storage_key, game.id), Value::Game(Rc::new(game)))
}

/// The saved best may be damaged, so each game gives its own as well.
fn with_its_best(game: GameEntry) -> Vec<Item> {
    let key = Key::new(Section::Best, &game.storage_key, &variant_name(game.start.variant));
    let best =
        (game.counts() && game.figures.score > 0).then(|| item(key, Value::Best(game.as_best())));
    [game_item(game)].into_iter().chain(best).collect()
}

fn best(numbers: &[u64]) -> Value {
    let [any, unaided] = first(numbers);
    Value::Best(Best { any, unaided })
}

/// Its text is four fields in base64url, with spaces between.
/// Its deadline and its score are now the server's to tell, and its record is that of its saved game.
fn ticket(numbers: &[u64], text: &str) -> Option<Ticket> {
    let [game, state] = first(numbers);
    let mut texts = text.split(' ');
    let mut next_text = || String::from_utf8(base64url::decode(texts.next()?.chars()).ok()?).ok();
    Some(Ticket {
        address: next_text()?,
        token: next_text()?,
        attempt: next_text()?,
        game: GameId::from_saved(game),
        is_in_play: state == 0,
    })
}

//! Keeps all saved data, of every `storage-key` together, within the limit.

use std::rc::Rc;

use super::dropped::{Dropped, Outline};
use super::game_id::GameId;
use super::games::{self, CHUNK_MOVES};
use super::head::Head;
use super::keys::{GameKeys, Namespace, Note, ROOT, TOLD_OF_ROOM};
use super::kind::Kind;
use super::library::Store;
use super::mirror::Mirror;
use super::statistics::Tally;
use super::value;

/// Portals sync 1 MB.
const SIZE_LIMIT: usize = 900_000;
/// Yandex Games syncs 200 KB.
const SMALL_LIMIT: usize = 170_000;
/// Left free for what other tabs write before they hear of this one's.
pub const MARGIN: usize = 10_000;
/// Enough that making room is rare.
const ROOM_MADE: usize = 40_000;
/// One outline is kept for so much of the limit, which gives 4,000 as a rule. Older ones are summed,
/// and then no longer tell one game from another.
const LIMIT_AN_OUTLINE: usize = 225;

type Found = (GameKeys, Rc<Head>);

impl Store {
    pub(super) fn limit(&self) -> usize {
        if self.is_small { SMALL_LIMIT } else { SIZE_LIMIT }
    }

    fn nearly_full(&self) -> usize {
        self.limit() - ROOM_MADE
    }

    pub fn is_full(&self) -> bool {
        self.mirror.size() > self.limit() - MARGIN
    }

    /// True once, shortly before the first games make room.
    pub fn should_tell_of_room(&mut self) -> bool {
        let is_news =
            self.mirror.size() > self.nearly_full() && self.mirror.get(TOLD_OF_ROOM).is_none();
        if is_news {
            self.put(TOLD_OF_ROOM, &[]);
        }
        is_news
    }

    /// Drops the oldest games. Returns whether games in progress had to lose moves too.
    pub fn make_room(&mut self, current: Option<GameId>) -> bool {
        let in_progress = self.games_in_progress(current);
        let (mut kept, mut others) = (Vec::new(), Vec::new());
        for slot in self.mirror.starting_with(ROOT) {
            if let (Some(head), Some(keys)) = (&slot.head, GameKeys::of_head(&slot.key)) {
                let stays = in_progress.contains(&head.id) && !head.deleted;
                if stays { &mut kept } else { &mut others }.push((keys, head.clone()));
            }
        }
        others.sort_by_cached_key(|(_, head)| if head.is_listed() { head.recency() } else { 0 });
        self.drop_oldest(others);
        let aim = self.nearly_full();
        self.is_full() && shorten_longest(&mut self.mirror, kept, current, aim)
    }

    /// Those of other seeds and boards are left out, since a host may have had thousands.
    fn games_in_progress(&self, current: Option<GameId>) -> Vec<GameId> {
        let mut ids = Vec::from_iter(current);
        for slot in self.mirror.starting_with(ROOT).iter().filter(|slot| slot.head.is_none()) {
            let (namespace, name) = Namespace::of(&slot.key);
            let is_place = name == "last" || name.starts_with("playing-");
            if is_place && (namespace == self.namespace || !namespace.is_derived()) {
                let [id, _, home] = value::first(Some(&slot.value));
                ids.extend([id, home].into_iter().filter_map(GameId::from_saved));
            }
        }
        ids
    }

    fn drop_oldest(&mut self, games: Vec<Found>) {
        let mut lists: Vec<(Namespace, Dropped)> = Vec::new();
        for (keys, head) in games {
            if self.mirror.size() <= self.nearly_full() {
                break;
            }
            if head.kind == Kind::Daily && !head.is_untouched() {
                strip(&mut self.mirror, &keys, &head);
                continue;
            }
            // A game that is yet to be migrated counts towards the site's statistics.
            let is_links = keys.namespace.is_derived() && !head.separate;
            let owner = if is_links { Namespace::site() } else { keys.namespace.clone() };
            self.drop_game(&keys, &head, &owner);
            if !head.is_untouched() {
                let index = lists.iter().position(|list| list.0 == owner).unwrap_or(lists.len());
                if index == lists.len() {
                    lists.push((owner.clone(), Dropped::read(&self.mirror, &owner)));
                }
                lists[index].1.insert(Outline::of(&head));
            }
        }
        for (namespace, mut dropped) in lists {
            let surplus = dropped.0.len().saturating_sub(self.limit() / LIMIT_AN_OUTLINE);
            for outline in dropped.0.drain(..surplus).filter(|outline| outline.counts) {
                let mut tally = Tally::read(&self.mirror, &namespace, outline.variant);
                tally.add(&outline);
                tally.write(&mut self.mirror, &namespace, outline.variant);
            }
            dropped.write(&mut self.mirror, &namespace);
        }
    }

    /// A link's keys go with its game, but for its best.
    fn drop_game(&mut self, keys: &GameKeys, head: &Head, owner: &Namespace) {
        games::replace(&mut self.mirror, keys, None);
        let (link, variant) = (&keys.namespace, head.tail.variant());
        if link != owner {
            let best = self.best_in(link, variant);
            let ours = std::mem::replace(&mut self.namespace, owner.clone());
            self.raise_best(variant, best);
            self.namespace = ours;
        }
        if link.is_derived() && self.mirror.starting_with(&link.key("game-")).is_empty() {
            for key in [link.key("last"), link.key("opened"), link.variant_key("playing", variant)]
            {
                self.mirror.put_first(&key, None);
            }
        }
    }
}

/// Keeps only a game's position, and the scores that it raced against.
fn strip(mirror: &mut Mirror, keys: &GameKeys, old: &Head) {
    if let Some(game) = games::join(&games::pieces(mirror, keys, old), old.cursor) {
        let (turn, rival) = (game.position().turn(), keys.note(Note::Rival));
        let score = value::numbers(mirror.get(&rival));
        games::replace(mirror, keys, Some(&Head { tail: game.excerpt(turn, turn), ..old.clone() }));
        mirror.put(&rival, (!score.is_empty()).then(|| value::seal(&score, "")));
    }
}

fn shorten_longest(
    mirror: &mut Mirror,
    mut games: Vec<Found>,
    current: Option<GameId>,
    aim: usize,
) -> bool {
    let size_before = mirror.size();
    while mirror.size() > aim
        && let Some(index) = (0..games.len()).max_by_key(|&index| kept_moves(mirror, &games[index]))
    {
        let (keys, head) = games.swap_remove(index);
        let oldest = mirror.starting_with(&keys.chunk_prefix()).first().map(|it| it.key.clone());
        match oldest {
            Some(key) if key < keys.chunk(head.cursor / CHUNK_MOVES) => {
                mirror.put_first(&key, None);
                games.push((keys, head));
            }
            _ if Some(keys.id) != current && !head.is_untouched() => strip(mirror, &keys, &head),
            _ => {}
        }
    }
    mirror.size() < size_before
}

fn kept_moves(mirror: &Mirror, (keys, head): &Found) -> u64 {
    let chunks = mirror.starting_with(&keys.chunk_prefix()).len() as u64;
    chunks * CHUNK_MOVES + head.tail.moves().len() as u64
}

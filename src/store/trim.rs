//! Keeps all saved data, of every `storage-key` together, within the limit.

use super::games::{self, CHUNK_MOVES, Head};
use super::keys::{GameKeys, ROOT};
use super::mirror::Mirror;
use super::statistics::Tally;
use crate::game::Origin;

/// Portals sync 1 MB.
pub const SIZE_LIMIT: usize = 900_000;
/// Leaves room for what other tabs write before they hear of this one's.
pub const TRIM_ABOVE: usize = 890_000;
/// Far enough below that trimming is rare.
const TRIM_TO: usize = 860_000;

/// Makes room if there is too little. Returns whether an unfinished game lost moves.
pub fn make_room(mirror: &mut Mirror, current: &GameKeys) -> bool {
    if mirror.size() <= TRIM_ABOVE {
        return false;
    }
    let (mut finished, mut unfinished) = (Vec::new(), Vec::new());
    for (keys, head) in games::heads(mirror, ROOT) {
        let may_go = (head.over || head.deleted) && keys != *current;
        if may_go { &mut finished } else { &mut unfinished }.push((keys, head));
    }
    while mirror.size() > TRIM_TO
        && let Some((keys, head)) = take_least(&mut finished, &|(_, head)| head.played)
    {
        retire(mirror, &keys, &head);
    }
    mirror.size() > TRIM_ABOVE && shorten_longest(mirror, unfinished, current)
}

/// Few games go at a time, so this is cheaper than sorting, in time and in bytes.
fn take_least(
    games: &mut Vec<(GameKeys, Head)>,
    rank: &dyn Fn(&(GameKeys, Head)) -> u64,
) -> Option<(GameKeys, Head)> {
    let index = (0..games.len()).min_by_key(|&index| rank(&games[index]))?;
    Some(games.swap_remove(index))
}

/// Drops a finished game, and keeps what it adds to the statistics.
fn retire(mirror: &mut Mirror, keys: &GameKeys, head: &Head) {
    // Streaks are counted from the daily games themselves.
    if head.counts() && head.tail.origin == Origin::Daily {
        return games::strip(mirror, keys, true);
    }
    games::replace(mirror, keys, None);
    if head.counts() {
        let mut tally = Tally::read(mirror, &keys.namespace, head.tail.variant());
        tally.add(head);
        tally.write(mirror, &keys.namespace, head.tail.variant());
    }
}

fn shorten_longest(
    mirror: &mut Mirror,
    mut games: Vec<(GameKeys, Head)>,
    current: &GameKeys,
) -> bool {
    let size_before = mirror.size();
    games.retain(|(keys, head)| kept_moves(mirror, keys, head) > 0);
    while mirror.size() > TRIM_TO
        && let Some((keys, head)) =
            take_least(&mut games, &|(keys, head)| u64::MAX - kept_moves(mirror, keys, head))
    {
        let oldest = mirror.starting_with(&keys.chunk_prefix()).first().map(|(key, _)| key.clone());
        match oldest {
            Some(key) if key < keys.chunk(head.cursor / CHUNK_MOVES) => {
                mirror.put_first(&key, None);
                games.push((keys, head));
            }
            _ if keys != *current => games::strip(mirror, &keys, false),
            _ => {}
        }
    }
    mirror.size() < size_before
}

fn kept_moves(mirror: &Mirror, keys: &GameKeys, head: &Head) -> u64 {
    let chunks = mirror.starting_with(&keys.chunk_prefix()).len() as u64;
    chunks * CHUNK_MOVES + head.tail.moves.len() as u64
}

//! Keeps all saved data, of every `storage-key` together, within the limit.

use super::games::{self, CHUNK_MOVES, Head};
use super::keys::{Place, ROOT};
use super::statistics::Tally;
use super::vault::Vault;
use crate::game::Origin;

/// Portals sync 1 MB.
pub const SIZE_LIMIT: usize = 900_000;
/// Leaves room for what other tabs write before they hear of this one's.
pub const TRIM_ABOVE: usize = 890_000;
/// Far enough below that trimming is rare.
const TRIM_TO: usize = 860_000;

/// Makes room if there is too little. Returns whether an unfinished game lost moves.
pub fn make_room(vault: &mut Vault, current: &Place) -> bool {
    if vault.size() <= TRIM_ABOVE {
        return false;
    }
    let (mut finished, mut unfinished) = (Vec::new(), Vec::new());
    for (place, head) in games::heads(vault, ROOT) {
        let may_go = (head.over || head.deleted) && place != *current;
        if may_go { &mut finished } else { &mut unfinished }.push((place, head));
    }
    while vault.size() > TRIM_TO
        && let Some((place, head)) = take_least(&mut finished, &|(_, head)| head.played)
    {
        retire(vault, &place, &head);
    }
    vault.size() > TRIM_ABOVE && shorten_longest(vault, unfinished, current)
}

/// Few games go at a time, so this is cheaper than sorting, in time and in bytes.
fn take_least(
    games: &mut Vec<(Place, Head)>,
    rank: &dyn Fn(&(Place, Head)) -> u64,
) -> Option<(Place, Head)> {
    let index = (0..games.len()).min_by_key(|&index| rank(&games[index]))?;
    Some(games.swap_remove(index))
}

/// Drops a finished game, and keeps what it adds to the statistics.
fn retire(vault: &mut Vault, place: &Place, head: &Head) {
    // Streaks are counted from the daily games themselves.
    if head.counts() && head.tail.origin == Origin::Daily {
        return games::strip(vault, place, true);
    }
    games::replace(vault, place, None);
    if head.counts() {
        let mut tally = Tally::read(vault, &place.space, head.tail.variant());
        tally.add(head);
        tally.write(vault, &place.space, head.tail.variant());
    }
}

fn shorten_longest(vault: &mut Vault, mut games: Vec<(Place, Head)>, current: &Place) -> bool {
    let size_before = vault.size();
    games.retain(|(place, head)| kept_moves(vault, place, head) > 0);
    while vault.size() > TRIM_TO
        && let Some((place, head)) =
            take_least(&mut games, &|(place, head)| u64::MAX - kept_moves(vault, place, head))
    {
        let oldest = vault.starting_with(&place.chunk_prefix()).first().map(|(key, _)| key.clone());
        match oldest {
            Some(key) if key < place.chunk(head.cursor / CHUNK_MOVES) => {
                vault.put_first(&key, None);
                games.push((place, head));
            }
            _ if place != *current => games::strip(vault, &place, false),
            _ => {}
        }
    }
    vault.size() < size_before
}

fn kept_moves(vault: &Vault, place: &Place, head: &Head) -> u64 {
    let chunks = vault.starting_with(&place.chunk_prefix()).len() as u64;
    chunks * CHUNK_MOVES + head.tail.moves.len() as u64
}

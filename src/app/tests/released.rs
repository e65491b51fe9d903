//! What release 0.1.0 saved opens whole, and the games of its links are migrated to the site.

use super::*;
use crate::store::{Mirror, Store};
use game_2048_rules::hash::checksum;

const STORAGE: &str = include_str!("../../../tests/data/release-0.1.0/local-storage.json");
const TEA: &str = "game-2048:link-5362346997650849061:";

const SITE_KEYS: &str = "game-2048::";
const TEA_NUMBER: u64 = 1_797_618_606_170_007;
const TEA_GAME: GameId = game_id(TEA_NUMBER);
const LONG_GAME: GameId = game_id(1_797_619_000_000_000);

fn released_device() -> Device {
    let device = Device::new();
    device.today.set(Date { year: 2026, month: 12, day: 20 });
    let entry = |line: &str| match line.split('"').collect::<Vec<_>>()[..] {
        [_, key, _, value, _] => Some((key.to_owned(), value.to_owned())),
        _ => None,
    };
    device.storage.replace(STORAGE.lines().filter_map(entry).collect());
    device
}

fn seal(body: &str) -> String {
    format!("{body}.{}", checksum(body.as_bytes()))
}

/// Saves a game with two chunks, undone moves and a rival, under keys that start with `prefix`.
/// It is not marked as separate, even under a link's keys.
fn add_long_game(device: &Device, prefix: &str, game: &Game) {
    let mut store = Store::new(Mirror::default(), "");
    let mut saved = SavedGame { id: LONG_GAME, kind: Kind::Own, clock: None, game: game.clone() };
    saved.game.seek(game.last_turn() - 1);
    store.save(&saved, 1);
    store.note_undone(LONG_GAME);
    store.save(&SavedGame { game: game.clone(), ..saved }, 2);
    store.add_rivals(LONG_GAME, vec![game.last_turn()], "");
    let entries = store
        .mirror
        .unsaved()
        .filter_map(|(key, value)| Some((key.replace(SITE_KEYS, prefix), value?.to_owned())));
    device.storage.borrow_mut().extend(entries);
}

/// The released save, with everything else that a link's keys can hold. The site was last on the
/// link's game.
fn device_with_full_links() -> Device {
    let device = released_device();
    add_long_game(&device, "game-2048:link-1:", &long_game("long", 4200));
    let deleted = device.storage.borrow()["game-2048::game-1797359164936217"].clone();
    device.storage.borrow_mut().extend([
        (format!("{TEA}game-1797359164936500"), deleted),
        (format!("{TEA}best-4-classic"), seal("9000.8000.")),
        (format!("{TEA}tops-4-classic"), seal("0.0.0.2.")),
        (format!("{TEA}scores-4-classic"), seal("20.30.")),
        (format!("{SITE_KEYS}tops-4-classic"), seal("0.0.1.")),
        (format!("{SITE_KEYS}scores-4-classic"), seal("10.")),
        (format!("{SITE_KEYS}last"), seal(&format!("{TEA_GAME}.0."))),
        (format!("{SITE_KEYS}playing-4-classic"), seal(&format!("{TEA_GAME}.0."))),
    ]);
    device
}

/// The names that are left under the keys of links.
fn link_names(device: &Device) -> Vec<String> {
    let keys = device.stored().into_iter().map(|(key, _)| key).filter(|key| key.contains(":link-"));
    keys.map(|key| key.rsplit(':').next().unwrap().to_owned()).collect()
}

/// Cuts the first opening off after each of its writes. The next opening must finish the job.
fn assert_survives_every_cut(new_device: impl Fn() -> Device) {
    // An opening that writes anything also rewrites the places, with a 0 for the way home.
    let contents = |device: &Device| {
        let store = Store::new(Mirror::new(device.stored()), "");
        let mut entries = device.stored();
        entries.retain(|(key, _)| !key.contains("::last") && !key.contains("::playing-"));
        (entries, store.last(), store.playing(Variant::DEFAULT))
    };
    let whole = new_device();
    let expected = past(&whole.visit(&[]));
    for writes in 0..=usize::MAX - whole.writes_left.get() {
        let device = new_device();
        device.writes_left.set(writes);
        assert_eq!(past(&device.visit(&[])), expected, "{writes}");
        device.writes_left.set(usize::MAX);
        assert_eq!(past(&device.visit(&[])), expected, "{writes}");
        assert_eq!(contents(&device), contents(&whole), "{writes}");
    }
}

/// All that a player can see of their past.
fn past(tab: &Tab) -> impl PartialEq + std::fmt::Debug + use<> {
    let store = &tab.model.play.store;
    let games: Vec<_> = store.history().iter().map(|head| store.game(head.id)).collect();
    let statistics: Vec<_> =
        Variant::all().map(|variant| store.statistics(variant, Tile::GOAL)).collect();
    (games, statistics, tab.results().streak(tab.device.today()), store.settings().to_owned())
}

#[test]
fn the_site_lists_and_counts_what_was_kept_apart_for_links() {
    let device = released_device();
    let (host, site) = (device.open(), device.visit(&[]));
    assert_eq!((host.listed().len(), site.listed().len()), (13, 15));
    assert_eq!(site.tally().games(), host.tally().games() + 1);
    let mut tab = device.visit(&[("seed", "tea")]);
    assert_eq!((tab.kind(), tab.turn()), ("challenge", 33));
    tab.play(1);
    assert_eq!((tab.listed().len(), device.visit(&[("seed", "tea")]).turn()), (15, 34));
}

#[test]
fn a_player_who_only_ever_had_a_link_goes_home_to_a_new_game() {
    let device = released_device();
    device.storage.borrow_mut().retain(|key, _| key.starts_with(TEA));
    let mut tab = device.visit(&[("seed", "tea")]);
    tab.press(Command::GoHome);
    assert_eq!((tab.kind(), tab.turn()), ("own", 0));
}

#[test]
fn the_migration_carries_all_that_links_held_and_happens_once() {
    let device = device_with_full_links();
    let games_of_site = released_device().open().tally().games();
    let tab = device.visit(&[]);
    let store = &tab.model.play.store;
    assert_eq!((tab.id(), tab.kind(), tab.turn()), (TEA_GAME, "challenge", 33));
    assert_eq!(store.game(LONG_GAME).unwrap().game, long_game("long", 4200));
    assert_eq!(store.rivals(LONG_GAME), Some((vec![4200], "")));
    assert!(store.mirror.get(&format!("{SITE_KEYS}undone-{LONG_GAME}")).is_some());
    assert!(store.head(game_id(1_797_359_164_936_500)).unwrap().deleted);
    let best = store.best(Variant::DEFAULT);
    assert_eq!((best.any, best.unaided), (9000, 8000));
    // Two games of the link, and three of which only sums are left.
    assert_eq!(tab.tally().games(), games_of_site + 5);
    assert_eq!(tab.tally().scores[..3], [10, 20, 30]);
    let left = ["best-8-relentless", "best-4-classic", "scores-4-classic", "tops-4-classic"];
    assert_eq!(link_names(&device), left);

    let writes_left = device.writes_left.get();
    assert_eq!(past(&device.visit(&[])), past(&tab));
    assert_eq!(device.writes_left.get(), writes_left);
}

#[test]
fn nothing_is_lost_however_few_writes_storage_takes_at_the_first_opening() {
    assert_survives_every_cut(device_with_full_links);
}

#[test]
fn a_game_in_both_namespaces_is_kept_once_unless_it_was_played_on_in_two_ways() {
    let mut fork = long_game("long", 10);
    let is_new_move = |&way: &Direction| way != COMPASS[10 % 4] && fork.clone().play(way).is_some();
    fork.play(COMPASS.into_iter().find(is_new_move).unwrap()).unwrap();
    for (on_site, in_link, turns) in [
        (long_game("long", 30), 30, vec![30]),
        (long_game("long", 30), 20, vec![30]),
        (long_game("long", 30), 2100, vec![2100]),
        (fork, 2100, vec![11, 2100]),
    ] {
        let in_link = long_game("long", in_link);
        let new_device = || {
            let device = released_device();
            device
                .storage
                .borrow_mut()
                .retain(|key, _| !key.contains("link-") && !key.contains("-8-"));
            add_long_game(&device, SITE_KEYS, &on_site);
            add_long_game(&device, TEA, &in_link);
            device
        };
        let device = new_device();
        let heads = device.visit(&[]).model.play.store.heads();
        let copies = heads.iter().filter(|head| head.tail.seed() == in_link.seed());
        assert_eq!(copies.map(|head| head.cursor).collect::<Vec<_>>(), turns);
        assert_survives_every_cut(new_device);
    }
}

#[test]
fn a_links_game_counts_once_if_the_site_has_dropped_its_own_copy() {
    let games = released_device().visit(&[]).tally().games();
    // The link's game has 33 moves and 196 points.
    for (turn, score, is_kept) in [(20, 80, true), (33, 196, true), (50, 300, false)] {
        let new_device = || {
            let (device, mark) = (released_device(), checksum(b"tea") % 10_000);
            let outline = format!("{}.{mark}.40.5.{score}.{turn}.1.", TEA_NUMBER / 1000);
            device.storage.borrow_mut().insert(format!("{SITE_KEYS}dropped"), seal(&outline));
            device
        };
        let device = new_device();
        let tab = device.visit(&[]);
        assert_eq!(tab.tally().games(), games, "{turn}");
        assert_eq!(tab.model.play.store.head(TEA_GAME).is_some(), is_kept, "{turn}");
        assert_survives_every_cut(new_device);
    }
}

#[test]
fn the_migration_needs_spare_room_for_only_one_game() {
    let device = Device::new();
    device.visit(&[]);
    let head = released_device().storage.borrow()[&format!("{TEA}game-{TEA_GAME}")].clone();
    let key = |number: u64| format!("game-2048:link-{number}:game-{}", TEA_NUMBER + number * 1000);
    device.storage.borrow_mut().extend((0..30).map(|number| (key(number), head.clone())));
    let quota = device.size() + key(0).len() + head.len();
    device.writes_left.set(0);
    let mut tab = device.visit(&[]);
    while tab.model.play.store.mirror.has_unsaved() {
        device.writes_left.set(1);
        tab.model.play.store.flush(&device);
        assert!(device.size() <= quota);
    }
    assert_eq!((tab.listed().len(), link_names(&device)), (30, vec![]));
}

#[test]
fn a_game_that_is_played_while_its_migration_waits_is_never_missing_from_storage() {
    for writes in 0..40 {
        let device = device_with_full_links();
        device.writes_left.set(0);
        let mut tab = device.visit(&[]);
        tab.play(2);
        device.writes_left.set(writes);
        tab.model.play.store.flush(&device);
        device.writes_left.set(usize::MAX);
        let next = device.visit(&[]);
        assert_eq!((next.id(), next.listed().len()), (TEA_GAME, 16), "{writes}");
        assert!(next.turn() == 35 || next.turn() == 33 && writes < 39, "{writes}");
    }
}

#[test]
fn two_tabs_that_both_migrate_count_nothing_twice() {
    let device = device_with_full_links();
    device.writes_left.set(0);
    let mut waiting = device.visit(&[]);
    device.writes_left.set(usize::MAX);
    let mut other = device.visit(&[]);
    other.play(2);
    waiting.catch_up();
    assert_eq!((waiting.turn(), past(&waiting)), (35, past(&other)));
    assert_eq!(past(&device.visit(&[])), past(&other));
}

#[test]
fn an_embedded_element_whose_game_moved_to_the_site_starts_again_and_keeps_its_new_game() {
    let device = released_device();
    assert_eq!(device.open_with(&[("seed", "tea")]).turn(), 33);
    device.visit(&[]);
    let mut embedded = device.open_with(&[("seed", "tea")]);
    assert_eq!((embedded.turn(), embedded.model.play.best()), (0, 196));
    embedded.play(5);
    let site = device.visit(&[("seed", "tea")]);
    assert_eq!((site.turn(), site.listed().len()), (33, 15));
    assert_eq!(device.open_with(&[("seed", "tea")]).turn(), 5);
}

#[test]
fn a_head_with_more_than_five_numbers_is_read() {
    let (device, key) = (released_device(), format!("{TEA}game-{TEA_GAME}"));
    let mut fields: Vec<_> = device.storage.borrow()[&key].split('.').map(str::to_owned).collect();
    fields.insert(5, "7".to_owned());
    device.storage.borrow_mut().insert(key, seal(&fields[..7].join(".")));
    let tab = device.open_with(&[("seed", "tea")]);
    assert_eq!((tab.turn(), tab.notices()), (33, vec![]));
}

#[test]
fn a_head_without_a_kind_keeps_its_moves_and_its_standing() {
    for (link, kind, counts) in [
        (("seed", "daily-2026-12-31"), "daily", 1),
        (("seed", "tea"), "own", 1),
        (("board", "2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0"), "practice", 0),
    ] {
        let device = Device::new();
        let mut tab = device.visit(&[link]);
        tab.play(9);
        let game = tab.game().clone();
        for (_, value) in
            device.storage.borrow_mut().iter_mut().filter(|it| it.0.contains(":game-"))
        {
            let mut fields: Vec<_> = value.split('.').map(str::to_owned).collect();
            fields[4] = (fields[4].parse::<u64>().unwrap() & 7).to_string();
            *value = seal(&fields[..6].join("."));
        }
        let tab = device.visit(&[]);
        assert_eq!((tab.game(), tab.kind(), tab.tally().games()), (&game, kind, counts));
    }
}

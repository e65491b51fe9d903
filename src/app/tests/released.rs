//! What release 0.1.0 saved, and what a tab of it that is still open reads and writes.

use super::*;
use crate::game::Record;
use game_2048_rules::hash::checksum;

const STORAGE: &str = include_str!("../../../tests/data/release-0.1.0/local-storage.json");
const TEA: &str = "game-2048:link-5362346997650849061:";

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

/// All that a player can see of their past.
fn past(tab: &Tab) -> impl PartialEq + std::fmt::Debug + use<> {
    let store = &tab.model.store;
    let games: Vec<_> = store.history().iter().map(|head| store.game(head.id)).collect();
    let statistics: Vec<_> = Variant::all().map(|variant| store.statistics(variant)).collect();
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
    assert_eq!((tab.listed().len(), device.open_with(&[("seed", "tea")]).turn()), (15, 34));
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
fn nothing_is_lost_however_few_writes_storage_takes_at_the_first_opening() {
    let whole = released_device();
    let expected = past(&whole.visit(&[]));
    for writes in 0..=usize::MAX - whole.writes_left.get() {
        let device = released_device();
        let before = device.stored();
        device.writes_left.set(writes);
        assert_eq!(past(&device.visit(&[])), expected, "{writes}");
        assert!(before.iter().all(|entry| device.stored().contains(entry)), "{writes}");
        device.writes_left.set(usize::MAX);
        assert_eq!(past(&device.visit(&[])), expected, "{writes}");
    }
}

#[test]
fn a_best_that_only_a_link_had_is_taken_in_whenever_an_old_tab_sets_it() {
    let device = released_device();
    assert_eq!(device.visit(&[]).model.best(), 5352);
    device.storage.borrow_mut().insert(format!("{TEA}best-4-classic"), seal("9000.8000."));
    let best = device.visit(&[]).model.store.best(Variant::DEFAULT);
    assert_eq!((best.any, best.unaided), (9000, 8000));
}

/// That release sets aside any value with a wrong checksum, and any head but five numbers and a
/// record. Of the flags it knows 1 for a guest, 2 for over and 4 for deleted.
#[test]
fn a_tab_of_that_release_can_read_all_that_is_written_now() {
    let device = Device::new();
    let mut tab = device.visit(&[("data-challenge", &long_game("friend", 9).record().to_string())]);
    tab.play(3);
    tab.play_daily(u64::MAX);
    tab.press(Command::Undo);
    tab.play(1);
    tab.export();
    let mut flags = Vec::new();
    for (key, value) in device.stored() {
        if key == "game-2048:format" {
            assert_eq!(value, "1");
            continue;
        }
        let body = value.rsplit_once('.').unwrap().0;
        assert_eq!(seal(body), value);
        if key.contains(":game-") {
            let [_, _, _, _, bits, record] = body.split('.').collect::<Vec<_>>()[..] else {
                panic!()
            };
            record.parse::<Record>().unwrap();
            flags.push(bits.parse::<u64>().unwrap() & 7);
        }
    }
    assert_eq!(flags, [0, 2, 1]);
}

#[test]
fn a_game_that_a_tab_of_that_release_saves_over_keeps_its_moves_and_its_standing() {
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

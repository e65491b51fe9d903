//! What earlier releases saved opens whole, through the one migration.

use game_2048_rules::hash::checksum;
use serde_json::Value;

use super::device::Rows;
use super::*;
use crate::app::screens::learn::{accuracy, progress};
use crate::library::{Figures, Shelf};

const FIRST_RELEASE: &str = include_str!("../../../tests/data/release-0.1.0/local-storage.json");
const PLAYER: &str = include_str!("../../../tests/data/release-c29229f/local-storage.json");
const EXPORT: &str = include_str!("../../../tests/data/release-c29229f/export.txt");
const HOST: &str = include_str!("../../../tests/data/release-c29229f/host-storage.txt");
const HOSTS_EXPORT: &str = include_str!("../../../tests/data/release-c29229f/full-export.txt");
const EXPECTED: &str = include_str!("../../../tests/data/release-c29229f/expected.json");

const TEA: &str = "game-2048:link-5362346997650849061:";
const TEA_NUMBER: u64 = 1_797_618_606_170_007;

fn holding(json: &str) -> Device {
    let device = Device::at(1_798_488_000_000);
    device.today.set(Date { year: 2026, month: 12, day: 28 });
    device.local_storage.replace(serde_json::from_str(json).unwrap());
    device
}

/// With a key, a tab and a value on each line of `table`.
pub(super) fn holding_table(table: &str) -> Device {
    let (device, rows) = (Device::new(), table.lines().filter_map(|line| line.split_once('\t')));
    device.local_storage.replace(rows.map(|(key, value)| (key.into(), value.into())).collect());
    device
}

fn seal(body: &str) -> String {
    format!("{body}.{}", checksum(body.as_bytes()))
}

fn has_old_data(device: &Device) -> bool {
    device.local_storage.borrow().keys().any(|key| key.starts_with("game-2048:"))
}

/// Compares with what the release showed, in one section of `expected.json`.
fn assert_shows(tab: &Tab, section: &str) {
    let expected = &serde_json::from_str::<Value>(EXPECTED).unwrap()[section];
    let (play, library) = (&tab.model.play, &tab.model.play.library);
    let number = |text: &Value| text.as_str().unwrap().replace(',', "").parse::<u64>().unwrap();
    assert_eq!(
        (tab.game().record().to_string(), tab.notices()),
        (expected["record"].as_str().unwrap().to_owned(), vec![])
    );
    let records: Vec<_> = play.earlier_games().map(|it| it.record().unwrap().to_string()).collect();
    for game in expected["games"].as_array().unwrap() {
        assert!(records.iter().any(|record| game["record"] == **record), "{game}");
    }
    for shown in expected["statistics"].as_array().unwrap() {
        let size = classic(shown["size"].as_str().unwrap()[..1].parse().unwrap()).size;
        let rules = Rules::from_name(&shown["rules"].as_str().unwrap().to_lowercase()).unwrap();
        let ours = library.statistics(Variant { size, rules }, Tile::GOAL, None);
        let totals =
            [ours.tally.games(), ours.tally.reaching(Tile::GOAL), ours.best.any, ours.best.unaided];
        assert!(
            shown["totals"].as_array().unwrap().iter().map(number).eq(totals),
            "{shown} {totals:?}"
        );
        let charted = shown["scores"].as_str().unwrap_or_default().split_terminator("; ");
        assert!(
            ours.tally.scores.ends_with(&charted.map(|it| number(&it.into())).collect::<Vec<_>>())
        );
        assert_eq!(ours.fastest.is_some(), shown["fastest"].is_string());
        let analysed = accuracy::since(library, Variant { size, rules }, None);
        assert_eq!(!analysed.is_empty(), shown["accuracy"].is_string());
    }
    let today = tab.device.today();
    assert_eq!(tab.kept_days().longest_streak(today), number(&expected["daily"]["longest"]));
    assert_eq!(progress::solved_count(library), number(&expected["puzzles"]["solved"]));
    assert_eq!(library.shelf(Shelf::Lesson).len(), expected["lessons"].as_array().unwrap().len());
}

#[test]
fn a_players_storage_opens_as_the_release_showed_it_and_again_the_second_time() {
    let device = holding(PLAYER);
    for _ in 0..2 {
        let tab = device.visit(&[]);
        assert_shows(&tab, "player");
        assert!(!has_old_data(&device));
        assert_shows(&device.open_with(&[("storage-key", "lobby")]), "keyed");
        assert_shows(&device.open_with(&[("seed", "spring-fair"), ("size", "5")]), "seeded");

        let library = &tab.model.play.library;
        let ticket = library.ticket("http://127.0.0.1:37329/api/contests/cef302c6d6").unwrap();
        assert!(!ticket.is_in_play && EXPECTED.contains(&ticket.token));
        assert_eq!(library.history().filter(|it| !it.rival.value.is_empty()).count(), 2);
    }
}

#[test]
fn moves_that_format_1_noted_as_undone_become_a_line() {
    let rows: Rows = serde_json::from_str(PLAYER).unwrap();
    let (key, value) = rows.iter().find(|(key, _)| key.contains(":undone-")).unwrap();
    let record: crate::game::Record = value.split(['.', ',']).nth(1).unwrap().parse().unwrap();
    let id = game_id(key.rsplit('-').next().unwrap().parse().unwrap());
    let end = Figures::of(record.replay().unwrap().position());
    let device = holding(PLAYER);
    let tab = device.visit(&[]);
    let entry = tab.model.play.library.entry(id).unwrap();
    assert!(entry.figures != end && entry.find(end).is_some());
}

#[test]
fn its_export_imports_whole_and_adds_only_an_embedded_game_to_its_own_storage() {
    let fresh = holding("{}");
    assert_eq!(fresh.visit(&[]).import(EXPORT), Ok(24));
    assert_shows(&fresh.visit(&[]), "imported");
    assert_eq!(holding(PLAYER).visit(&[]).import(EXPORT), Ok(1));
}

#[test]
fn a_hosts_text_and_its_export_count_every_dropped_game_once_and_fit_the_same_limit() {
    let device = holding(HOST);
    device.host.replace(Some((190_000, Rows::new())));
    let mut tab = device.open();
    assert_shows(&tab, "host");
    assert_eq!(tab.import(HOSTS_EXPORT), Ok(0));
    assert_shows(&tab, "host");

    let imported = holding("{}");
    imported.open().import(HOSTS_EXPORT).unwrap();
    assert_shows(&imported.open(), "host");
    let on_the_account = holding("{}");
    on_the_account.storage.replace(device.host.take().unwrap().1);
    assert_shows(&on_the_account.open(), "host");
}

#[test]
fn the_old_data_stays_until_the_new_is_stored_and_a_second_migration_changes_nothing() {
    let whole = holding(PLAYER);
    whole.visit(&[]);

    let device = holding(PLAYER);
    device.fault.set(Some(Health::Full));
    let mut waiting = device.visit(&[]);
    assert_eq!((waiting.notices(), has_old_data(&device)), (vec!["storage-full"], true));
    assert_eq!(device.after_crash().visit(&[]).game(), waiting.game());
    device.fault.set(None);
    waiting.catch_up();
    assert_eq!((device.stored(), has_old_data(&device)), (whole.stored(), false));

    // The browser dies while it removes the old keys, after each of them in turn.
    let old: Vec<_> = holding(PLAYER).local_storage.take().into_iter().collect();
    let past = |device: &Device| {
        let tab = device.visit(&[]);
        let library = &tab.model.play.library;
        let games: Vec<_> = library.history().map(|it| library.game(it.id)).collect();
        (
            games,
            (2..=8)
                .flat_map(|side| Rules::ALL.map(|rules| Variant { rules, ..classic(side) }))
                .map(|it| library.statistics(it, Tile::GOAL, None))
                .collect::<Vec<_>>(),
        )
    };
    let expected = past(&whole);
    for cut in 0..old.len() {
        for left in [&old[cut..], &old[..cut]] {
            let device = whole.after_crash();
            device.local_storage.replace(left.iter().cloned().collect());
            assert!(past(&device) == expected, "{cut}");
        }
    }
}

#[test]
fn any_damaged_value_is_kept_aside_and_the_rest_is_migrated() {
    let table = include_str!("../../../tests/data/golden-save-1.tsv");
    let listed = holding_table(table).open().listed().len();
    for (key, value) in holding_table(table).local_storage.take() {
        let (device, damaged) = (holding_table(table), format!("{}x", &value[..value.len() / 2]));
        device.local_storage.borrow_mut().insert(key.clone(), damaged.clone());
        let tab = device.open();
        assert_eq!(
            (tab.notices(), device.open().notices()),
            (vec!["saved-damaged"], vec![]),
            "{key}"
        );
        assert!(device.stored().values().any(|text| text.contains(&damaged)), "{key}");
        assert!(tab.listed().len() >= listed - usize::from(key.contains(":game-")), "{key}");
    }
}

/// These files are that player's library in format 2. Every later release must open them.
#[test]
fn the_golden_rows_and_export_of_format_2_open_whole() {
    let (stored, imported) = (holding("{}"), holding("{}"));
    let rows = include_str!("../../../tests/data/format-2/rows.json");
    stored.storage.replace(serde_json::from_str(rows).unwrap());
    imported.visit(&[]).import(include_str!("../../../tests/data/format-2/export.txt")).unwrap();
    for (device, section) in [(stored, "player"), (imported, "imported")] {
        let tab = device.visit(&[]);
        assert_shows(&tab, section);
        let starred = tab.history().into_iter().filter(|it| it.star.value);
        assert!(starred.map(|it| it.name.value).eq(["Thé à 5 h"]));
    }
}

#[test]
fn a_golden_save_opens_whole() {
    let device = holding_table(include_str!("../../../tests/data/golden-save-1.tsv"));
    super::transfer::assert_is_golden(&device.open());
}

/// `golden-kinds` has all that was added to format 1 after release 0.1.0.
#[test]
fn a_golden_save_and_export_with_kinds_times_and_a_race_open_whole() {
    let saved = holding_table(include_str!("../../../tests/data/golden-kinds/save.tsv"));
    let fresh = Device::new();
    let export = include_str!("../../../tests/data/golden-kinds/export.txt");
    assert_eq!(fresh.visit(&[]).import(export), Ok(6));
    for device in [saved, fresh] {
        let mut tab = device.visit(&[]);
        assert_eq!(tab.listed(), ["challenge", "practice", "own", "daily", "own", "own"]);
        assert_eq!((tab.model.play.rival(), tab.turn()), (Some(&long_game("friend", 9)), 3));
        assert_eq!((tab.daily_result(), tab.notices()), (Some(2436), vec![]));
        let [small, large] =
            [3, 8].map(|side| tab.model.play.library.statistics(classic(side), Tile::GOAL, None));
        assert_eq!(small.tally.scores, [396, 200]);
        assert_eq!(large.fastest.map(|it| (it.seconds, it.turn)), Some((2423, 2417)));
        // It has the player's own game before some moves were taken back.
        let earlier = include_str!("../../../tests/data/golden-kinds/earlier-export.txt");
        assert_eq!(tab.import(earlier), Ok(0));
        tab.press(Command::GoHome);
        assert_eq!((tab.game().seed().as_str(), tab.turn()), ("mine", 9));
    }
}

#[test]
fn the_site_and_an_embedded_element_both_find_a_links_game_of_the_first_release() {
    let device = holding(FIRST_RELEASE);
    let (host, site) = (device.open(), device.visit(&[]));
    assert_eq!((host.listed().len(), site.listed().len()), (13, 15));
    assert_eq!(site.tally().games(), host.tally().games() + 1);
    let mut tab = device.visit(&[("seed", "tea")]);
    assert_eq!((tab.kind(), tab.turn()), ("challenge", 33));
    tab.play(1);
    assert_eq!((tab.listed().len(), device.visit(&[("seed", "tea")]).turn()), (15, 34));
    let embedded = device.open_with(&[("seed", "tea")]);
    assert_eq!((embedded.kind(), embedded.turn()), ("own", 33));
}

#[test]
fn the_site_takes_in_the_bests_and_the_sums_of_its_links() {
    let games = holding(FIRST_RELEASE).visit(&[]).tally().games();
    let device = holding(FIRST_RELEASE);
    device.local_storage.borrow_mut().extend([
        (format!("{TEA}best-4-classic"), seal("9000.8000.")),
        (format!("{TEA}tops-4-classic"), seal("0.0.0.2.")),
        (format!("{TEA}scores-4-classic"), seal("20.30.")),
        ("game-2048::tops-4-classic".to_owned(), seal("0.0.1.")),
        ("game-2048::scores-4-classic".to_owned(), seal("10.")),
    ]);
    let tab = device.visit(&[]);
    assert_eq!((tab.model.play.best(), tab.tally().games()), (9000, games + 3));
    assert_eq!(tab.tally().scores[..3], [10, 20, 30]);
}

#[test]
fn a_game_that_was_dropped_in_one_place_and_kept_in_another_counts_once_at_its_furthest() {
    let games = holding(FIRST_RELEASE).visit(&[]).tally().games();
    // The game that was kept has 33 moves and 196 points.
    for (turn, score) in [(20, 80), (33, 196), (50, 300)] {
        let (device, begun) = (holding(FIRST_RELEASE), TEA_NUMBER / 1000);
        let dropped = seal(&format!("{begun}.1.40.5.{score}.{turn}.1."));
        device.local_storage.borrow_mut().insert("game-2048::dropped".to_owned(), dropped);
        let tally = device.visit(&[]).tally();
        assert!(tally.games() == games && tally.scores.contains(&score.max(196)), "{turn}");
    }
}

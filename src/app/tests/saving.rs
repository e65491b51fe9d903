use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

#[derive(Clone, Debug)]
enum Step {
    Press(Command),
    Reload,
    SwitchTab,
}

fn any_step() -> impl Strategy<Value = Step> {
    prop_oneof![
        6 => prop::sample::select(&COMPASS[..]).prop_map(|way| Step::Press(Command::Move(way))),
        6 => Just(Step::Press(Command::Undo)),
        2 => Just(Step::Press(Command::Redo)),
        1 => Just(Step::Reload),
        1 => Just(Step::SwitchTab),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// The games start beside the edges of chunks, where saving has the most to get wrong.
    #[test]
    fn moves_undos_redos_reloads_and_tabs_lose_nothing(
        turns in prop::sample::select(&[0u64, 2046, 2048, 4097][..]),
        steps in prop::collection::vec(any_step(), 1..60),
    ) {
        let device = Device::new();
        let mut expected = long_game("edges", turns);
        let mut tab = device.open();
        let mut other = device.open();
        tab.send(PlayMessage::Load(expected.clone()));
        for step in steps {
            match step {
                Step::Press(command) => {
                    tab.press(command);
                    match command {
                        Command::Move(direction) => _ = expected.play(direction),
                        Command::Undo => _ = expected.undo(),
                        _ => _ = expected.redo(),
                    }
                }
                Step::Reload => tab = device.open(),
                Step::SwitchTab => {
                    other.catch_up();
                    std::mem::swap(&mut tab, &mut other);
                }
            }
            prop_assert!(*tab.game() == expected);
        }
        prop_assert!(*device.open().game() == expected);
    }
}

#[test]
fn a_move_in_a_long_game_writes_only_a_small_head() {
    let device = Device::new();
    let mut tab = device.open();
    tab.send(PlayMessage::Load(long_game("long", 20_000)));
    tab.play(1);
    let before = device.stored();
    tab.play(1);
    let written: Vec<_> = device.stored().into_iter().filter(|new| !before.contains(new)).collect();
    assert_eq!(written.len(), 1);
    assert!(written[0].1.len() < 900);
}

#[test]
fn a_save_cut_off_after_any_write_leaves_the_old_game_or_the_new() {
    for (undos, direction) in [(0, Direction::Up), (3000, Direction::Left)] {
        for writes in 0..4 {
            let device = Device::new();
            let mut tab = device.open();
            tab.send(PlayMessage::Load(long_game("torn", 4095)));
            (0..undos).for_each(|_| _ = tab.press(Command::Undo));
            let before = tab.game().clone();
            device.writes_left.set(writes);
            tab.press(Command::Move(direction));
            let reopened = device.open();
            assert!([&before, tab.game()].contains(&reopened.game()), "{undos} {writes}");
        }
    }
}

#[test]
fn full_storage_gives_one_notice_and_catches_up_later() {
    let device = Device::new();
    let mut tab = device.open();
    device.writes_left.set(0);
    tab.play(5);
    assert_eq!(tab.notices(), ["unsaved"]);
    tab.press(Command::Dismiss);
    tab.play(5);
    assert_eq!(tab.notices(), [""; 0]);
    device.writes_left.set(usize::MAX);
    tab.play(1);
    assert_eq!(device.open().game(), tab.game());
}

#[test]
fn the_notice_that_nothing_is_saved_comes_and_goes_with_its_cause() {
    let faults: [fn(&Device, bool); 2] = [
        |device, is_full| device.writes_left.set(if is_full { 0 } else { usize::MAX }),
        |device, is_failing| device.is_failing.set(is_failing),
    ];
    for set_fault in faults {
        let device = Device::new();
        let mut tab = device.open();
        for dismisses in [false, true, false] {
            set_fault(&device, true);
            tab.play(2);
            assert_eq!(tab.notices(), ["unsaved"]);
            if dismisses {
                tab.press(Command::Dismiss);
            }
            set_fault(&device, false);
            tab.play(1);
            assert_eq!(tab.notices(), [""; 0]);
        }
    }
}

#[test]
fn moves_that_waited_for_room_do_not_replace_those_of_another_tab() {
    let wakings =
        [|| PlayMessage::StorageChanged(None), || PlayMessage::Redraw, || PlayMessage::Removed];
    for (turns, wake) in [10, 2046].into_iter().flat_map(|turns| wakings.map(|it| (turns, it))) {
        let device = Device::new();
        let mut frozen = device.open();
        frozen.send(PlayMessage::Load(long_game("both", turns)));
        device.writes_left.set(0);
        (0..3).for_each(|_| _ = frozen.press(Command::Move(Direction::Up)));
        let ours = frozen.game().clone();
        device.writes_left.set(usize::MAX);
        let mut other = device.open();
        other.play(50);
        frozen.send(wake());
        let reloaded = device.open();
        assert!(reloaded.game() == other.game() && frozen.game() == other.game(), "{turns}");
        assert!(reloaded.model.play.earlier_games().map(|saved| saved.game).eq([ours]), "{turns}");
    }
}

#[test]
fn a_best_that_waited_for_room_does_not_replace_a_higher_one() {
    let device = Device::new();
    let mut tab = device.open();
    device.writes_left.set(0);
    tab.play(10);
    device.writes_left.set(usize::MAX);
    let mut other = device.open();
    other.play(100);
    tab.send(PlayMessage::StorageChanged(None));
    assert_eq!(device.open().model.play.best(), other.model.play.best());
}

#[test]
fn a_tab_that_hears_of_each_late_write_in_turn_follows() {
    let device = Device::new();
    let (mut tab, mut other) = (device.open(), device.open());
    device.writes_left.set(0);
    tab.new_game(&[("size", "8")]);
    tab.play(5);
    while tab.model.play.store.mirror.unsaved().next().is_some() {
        device.writes_left.set(1);
        tab.send(PlayMessage::Refresh);
        other.catch_up();
    }
    assert_eq!(other.game(), tab.game());
}

#[test]
fn any_damaged_value_is_kept_aside_and_the_rest_loads() {
    let whole = Device::new();
    let mut tab = whole.open();
    tab.play(20);
    let (short_game, best) = (tab.game().clone(), tab.model.play.best());
    tab.send(PlayMessage::Load(long_game("damage", 5000)));
    for (key, value) in whole.stored() {
        for damaged in [&value[..value.len() / 2], "{}"] {
            let device = Device::at(whole.now());
            device.storage.replace(whole.storage.borrow().clone());
            device.storage.borrow_mut().insert(key.clone(), damaged.to_owned());
            let reopened = device.open();
            assert_eq!(reopened.notices(), ["saved-damaged"], "{key}");
            let is_copy = |(key, value): &Entry| key.contains(":damaged-") && value == damaged;
            assert!(device.stored().iter().any(is_copy), "{key}");
            assert_eq!(device.open().notices(), [""; 0], "{key}");

            let store = &reopened.model.play.store;
            let games: Vec<_> =
                store.heads().iter().filter_map(|head| store.game(head.id)).collect();
            let has_turn = |turn| games.iter().any(|saved| saved.game.position().turn() == turn);
            let is_head = |id: GameId| key.ends_with(&format!("game-{id}"));
            // Without its head, a long game goes on from its last sealed chunk.
            assert!(has_turn(if is_head(tab.id()) { 4096 } else { 5000 }), "{key}");
            if !key.contains(":game-") {
                assert!(games.iter().any(|saved| saved.game == short_game), "{key}");
                assert_eq!(store.best(Variant::DEFAULT).any, best, "{key}");
            }
        }
    }
}

#[test]
fn data_from_a_newer_version_is_never_touched() {
    let device = Device::new();
    let mut open_all_along = device.open();
    let newer = [("game-2048::last", "something new"), ("game-2048:format", "2")];
    device.storage.replace(newer.map(|(key, value)| (key.into(), value.into())).into());
    let before = device.stored();
    open_all_along.catch_up();
    for mut tab in [open_all_along, device.open()] {
        tab.play(10);
        assert_eq!((tab.turn(), tab.notices()), (10, vec!["unsaved-newer"]));
        assert_eq!(device.stored(), before);
    }
}

#[test]
fn each_variant_keeps_its_own_game_and_best() {
    let device = Device::new();
    let mut tab = device.open();
    tab.play(30);
    let (four, best) = (tab.game().clone(), tab.model.play.best());
    tab.choose(classic(5));
    assert_eq!((tab.turn(), tab.model.play.best()), (0, 0));
    tab.play(3);
    let mut tab = device.open();
    assert_eq!(tab.game().variant().size.side(), 5);
    tab.choose(classic(4));
    assert_eq!((tab.game(), tab.model.play.best()), (&four, best));
}

#[test]
fn new_game_twice_and_a_reload_still_offer_the_way_back() {
    let device = Device::new();
    let mut tab = device.open();
    tab.play(30);
    let old = tab.game().clone();
    tab.press(Command::NewGame);
    tab.press(Command::NewGame);
    let mut tab = device.open();
    assert_eq!(tab.model.play.earlier_games().count(), 1);
    tab.press(Command::GoBack);
    assert_eq!(*tab.game(), old);
    assert_eq!(tab.model.play.store.heads().len(), 1);
}

#[test]
fn the_way_back_outlasts_a_look_at_another_size_or_a_shared_game() {
    let device = Device::new();
    device.open().play(20);
    let shared = long_game("theirs", 5).record().to_string();
    let mut tab = device.open_with(&[("replay", &shared)]);
    tab.send(Message::Close);
    tab.new_game(&[("size", "4"), ("rules", "classic")]);
    for side in [5, 4] {
        tab.choose(classic(side));
    }
    tab.press(Command::GoBack);
    assert_eq!(tab.turn(), 20);
}

#[test]
fn a_seed_or_board_link_continues_on_reload_and_spares_the_game_in_progress() {
    let device = Device::new();
    let mut own = device.open();
    own.play(7);
    for link in [("seed", "hello"), ("board", "2,2,0/0,0,0/0,0,0")] {
        let mut tab = device.open_with(&[link]);
        tab.play(3);
        let reloaded = device.open_with(&[link]);
        assert_eq!(reloaded.turn(), 3);
        assert_eq!(
            (reloaded.game(), reloaded.model.play.best()),
            (tab.game(), tab.model.play.best())
        );
    }
    let home = device.open();
    assert_eq!((home.game(), home.model.play.best()), (own.game(), own.model.play.best()));
}

#[test]
fn a_link_reopens_on_the_latest_game_and_offers_its_own() {
    let device = Device::new();
    let mut tab = device.open_with(&[("seed", "tea")]);
    tab.play(8);
    tab.press(Command::NewGame);
    tab.play(3);
    let mut tab = device.open_with(&[("seed", "tea")]);
    assert_eq!(tab.turn(), 3);
    tab.press(Command::GoBack);
    assert_eq!((tab.game().seed().as_str(), tab.turn()), ("tea", 8));
}

#[test]
fn a_best_that_another_tab_lowered_is_put_back() {
    let device = Device::new();
    let (mut ahead, mut behind) = (device.open(), device.open());
    ahead.play(60);
    device.is_unreadable.set(true);
    behind.play(10);
    device.is_unreadable.set(false);
    assert!(device.open().model.play.best() < ahead.model.play.best());
    let best = ahead.model.play.best();
    ahead.catch_up();
    assert_eq!(device.open().model.play.best(), best);
}

#[test]
fn elements_pinned_to_other_sizes_leave_each_other_alone() {
    let device = Device::new();
    let (mut five, mut free) = (device.open_with(&[("size", "5")]), device.open());
    assert_eq!(free.game().variant(), Variant::DEFAULT);
    five.play(5);
    assert_eq!(free.catch_up(), []);
    free.play(3);
    assert_eq!(five.catch_up(), []);
}

#[test]
fn only_the_players_own_games_set_a_best() {
    let device = Device::new();
    let mut tab = device.open();
    tab.new_game(&[("board", "512,512,0,0/0,0,0,0/0,0,0,0/0,0,0,0")]);
    tab.play(5);
    assert_eq!(tab.model.play.best(), 0);
    tab.send(PlayMessage::Load(long_game("theirs", 50)));
    tab.play(5);
    assert_eq!(tab.model.play.best(), 0);

    tab.new_game(&[("seed", "mine")]);
    tab.play(10);
    let own = tab.game().clone();
    tab.press(Command::NewGame);
    tab.send(PlayMessage::Load(own));
    tab.press(Command::Undo);
    tab.play(5);
    let best = tab.model.play.store.best(tab.game().variant());
    assert_eq!((best.unaided, best.any), (22, 30));
}

/// `golden-save-1.tsv` is what format version 1 left in storage. Every later release must open it.
#[test]
fn a_golden_save_opens_whole() {
    let device = Device::holding(include_str!("../../../tests/data/golden-save-1.tsv"));
    let tab = device.open();
    assert_eq!(tab.notices(), [""; 0]);
    super::transfer::assert_is_golden(&tab);
}

/// `golden-kinds` has all that was added to format 1 after release 0.1.0.
#[test]
fn a_golden_save_and_export_with_kinds_times_and_a_race_open_whole() {
    let saved = Device::holding(include_str!("../../../tests/data/golden-kinds/save.tsv"));
    let fresh = Device::new();
    let export = include_str!("../../../tests/data/golden-kinds/export.txt");
    assert_eq!(fresh.visit(&[]).import(export), Ok(6));
    for device in [saved, fresh] {
        let mut tab = device.visit(&[]);
        assert_eq!(tab.listed(), ["challenge", "practice", "own", "daily", "own", "own"]);
        assert_eq!((tab.model.play.rival(), tab.turn()), (Some(&long_game("friend", 9)), 3));
        assert_eq!((tab.daily_result(), tab.notices()), (Some(2436), vec![]));
        let [small, large] =
            [3, 8].map(|side| tab.model.play.store.statistics(classic(side), Tile::GOAL));
        assert_eq!(small.tally.scores, [396, 200]);
        assert_eq!(large.fastest, Some(crate::store::Win { seconds: 2423, turn: 2417 }));
        // It has the player's own game before some moves were taken back.
        let earlier = include_str!("../../../tests/data/golden-kinds/earlier-export.txt");
        assert_eq!(tab.import(earlier), Ok(0));
        tab.press(Command::GoHome);
        assert_eq!((tab.game().seed().as_str(), tab.turn()), ("mine", 9));
    }
}

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::app::input::buttons::Button;
use crate::library::Figures;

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

    /// The games start on each side of the length at which a game is saved in two rows.
    #[test]
    fn moves_undos_redos_reloads_and_tabs_lose_nothing(
        turns in prop::sample::select(&[0u64, 2302, 2305, 4097][..]),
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
                        Command::Move(direction) => {
                            let time = tab.game().record().moves().last().and_then(|it| it.milliseconds);
                            expected.play_timed(direction, time);
                        }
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
fn full_storage_gives_one_notice_and_catches_up_later() {
    let device = Device::new();
    let mut tab = device.open();
    device.fault.set(Some(Health::Failing));
    tab.play(5);
    assert_eq!(tab.notices(), ["unsaved"]);
    tab.press(Command::Dismiss);
    tab.play(5);
    assert_eq!(tab.notices(), [""; 0]);
    device.fault.set(None);
    tab.play(1);
    assert_eq!(device.open().game(), tab.game());
}

#[test]
fn the_notice_that_nothing_is_saved_comes_and_goes_with_its_cause() {
    for (fault, notice, remedy) in [
        (Health::Full, "storage-full", Button::Export),
        (Health::Failing, "unsaved", Button::Copy),
        (Health::Newer, "unsaved-newer", Button::Copy),
    ] {
        let device = Device::new();
        let mut tab = device.open();
        for dismisses in [false, true, false] {
            device.fault.set(Some(fault));
            tab.play(2);
            assert_eq!((tab.notices(), tab.model.play.card().buttons[0]), (vec![notice], remedy));
            if dismisses {
                tab.press(Command::Dismiss);
            }
            device.fault.set(None);
            tab.play(1);
            assert_eq!(tab.notices(), [""; 0]);
        }
    }
}

#[test]
fn a_tab_that_slept_overwrites_no_newer_game_or_best_and_its_own_moves_are_kept() {
    for turns in [0, 3000] {
        let device = Device::new();
        let mut frozen = device.open();
        let own = frozen.adopt(long_game("both", turns), Kind::Own);
        frozen.switch_to(own);
        frozen.play(2);
        frozen.connection.is_frozen.set(true);
        let mut other = device.open();
        other.play(50);
        (0..3).for_each(|_| _ = frozen.press(Command::Move(Direction::Up)));
        let ours = Figures::of(frozen.game().position());

        let reloaded = device.open();
        frozen.send(PlayMessage::Woken { was_cached: false });
        for tab in [&reloaded, &frozen] {
            assert!(
                tab.game() == other.game() && tab.model.play.best() == other.score(),
                "{turns}"
            );
            assert!(tab.model.play.library.entry(tab.id()).unwrap().find(ours).is_some());
        }
    }
}

#[test]
fn a_tab_that_wakes_turns_to_a_game_that_was_begun_while_it_slept() {
    let device = Device::new();
    let mut sleeper = device.open();
    sleeper.play(3);
    sleeper.connection.is_frozen.set(true);
    let mut other = device.open();
    other.new_game(&[("size", "5")]);
    other.play(2);
    sleeper.send(PlayMessage::Woken { was_cached: false });
    assert_eq!(sleeper.saved(), other.saved());
}

#[test]
fn the_board_takes_moves_before_the_history_has_been_read() {
    let device = Device::new();
    let mut first = device.open();
    first.play(5);
    first.add_games(20, 5);
    device.is_history_slow.set(true);
    let mut tab = device.open();
    tab.play(1);
    assert_eq!((tab.turn(), tab.listed().len(), tab.model.play.is_ready()), (6, 1, false));
    // Whether a link's seed was played before shows only in the history.
    let mut linked = device.visit(&[("seed", "tea")]);
    assert!(!linked.model.play.is_playable());

    device.is_history_slow.set(false);
    tab.catch_up();
    assert_eq!((tab.turn(), tab.listed().len(), tab.model.play.is_ready()), (6, 21, true));
    linked.catch_up();
    assert_eq!(linked.kind(), "challenge");
}

#[test]
fn any_damaged_row_is_kept_aside_and_the_rest_loads() {
    let whole = Device::new();
    let mut tab = whole.open();
    tab.play(20);
    tab.add_games(2, 5);
    for (key, text) in whole.stored() {
        let device = whole.after_crash();
        device.storage.borrow_mut().insert(key.clone(), text[..text.len() / 2].to_owned());
        let reopened = device.open();
        assert_eq!((reopened.notices(), device.open().notices()), (vec!["saved-damaged"], vec![]));
        assert_eq!(device.stored().keys().filter(|key| key.starts_with("damaged/")).count(), 1);
        assert_eq!(reopened.listed().len(), if key.starts_with("game/") { 2 } else { 3 }, "{key}");
    }
}

#[test]
fn an_empty_home_screen_app_says_how_to_bring_games() {
    let (device, installed) = (Device::new(), [("data-home-screen", "")]);
    let mut tab = device.visit(&installed);
    assert_eq!(
        (tab.notices(), tab.model.play.card().buttons[0]),
        (vec!["empty-install"], Button::Import)
    );
    tab.play(1);
    assert_eq!(device.visit(&installed).notices(), [""; 0]);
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
    assert_eq!(tab.model.play.library.entries().count(), 1);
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
    let best = tab.model.play.library.best(tab.game().variant());
    assert_eq!((best.unaided, best.any), (22, 30));
}

//! Whose game is on the board, what it counts for, and the way home.

use super::*;
use crate::app::assist::Speed;
use crate::app::input::buttons::Button;
use crate::app::screens::set_up;

const BOARD: &str = "512,512,0,0/0,0,0,0/0,0,0,0/0,0,0,0";

/// A way to a game that is not the player's own, with its kind and its name in the banner.
type Detour = (fn(&mut Tab), &'static str, &'static str);

const DETOURS: [Detour; 6] = [
    (|tab| tab.play_daily(0), "daily", "name-daily"),
    (|tab| tab.follow_link(("seed", "tea")), "challenge", "challenge"),
    (|tab| tab.follow_link(("board", BOARD)), "practice", "practice"),
    (|tab| tab.paste(&long_game("theirs", 5).record().to_string()), "practice", "practice"),
    (
        |tab| {
            tab.show(Page::SetUp);
            tab.menu(Menu::SetUp(set_up::Message::Play));
        },
        "practice",
        "practice",
    ),
    (
        |tab| {
            tab.analyse(Subject::Current);
            tab.send(Study::Seek(3));
            tab.menu(Menu::PlayOn);
        },
        "practice",
        "practice",
    ),
];

impl Tab<'_> {
    fn follow_link(&mut self, parameter: (&str, &str)) {
        *self = self.device.visit(&[parameter]);
    }
}

#[test]
fn any_two_detours_lead_home_in_one_tap_also_after_a_reload_and_in_another_tab() {
    for (first, ..) in DETOURS {
        for (index, (second, kind, name)) in DETOURS.into_iter().enumerate() {
            let device = Device::new();
            let (mut tab, mut other) = (device.visit(&[]), device.visit(&[]));
            tab.play(20);
            // One of the detours starts in the analysis, which marks the game as helped.
            tab.analyse(Subject::Current);
            tab.send(Message::Close);
            let own = tab.saved().clone();
            assert_eq!((tab.kind(), tab.banner()), ("own", None));
            first(&mut tab);
            tab.play(5);
            second(&mut tab);
            tab.play(index as u64 % 2);
            other.catch_up();
            for tab in [&tab, &other, &device.visit(&[])] {
                assert_eq!((tab.kind(), tab.banner()), (kind, Some((name, true))), "{index}");
            }
            other.press(Command::GoHome);
            tab.catch_up();
            for tab in [&tab, &other, &device.visit(&[])] {
                assert_eq!((tab.saved(), tab.banner()), (&own, None), "{index}");
            }
        }
    }
}

#[test]
fn a_new_game_that_is_taken_back_on_a_detour_has_not_replaced_the_own_game() {
    for (detour, kind, _) in DETOURS {
        for reloads in [false, true] {
            let device = Device::new();
            let mut tab = device.visit(&[]);
            tab.play(20);
            // One of the detours starts in the analysis, which marks the game as helped.
            tab.analyse(Subject::Current);
            tab.send(Message::Close);
            let own = tab.saved().clone();
            detour(&mut tab);
            tab.play(5);
            tab.press(Command::NewGame);
            tab.press(Command::NewGame);
            if reloads {
                tab = device.visit(&[]);
            }
            tab.press(Command::GoBack);
            assert_eq!(tab.kind(), kind);
            tab.press(Command::GoHome);
            assert_eq!((tab.saved(), tab.listed().len()), (&own, 2), "{kind}");
        }
    }
}

#[test]
fn a_new_game_on_a_detour_is_home_from_its_first_move() {
    let device = Device::new();
    let mut tab = device.visit(&[]);
    tab.play(20);
    tab.play_daily(5);
    tab.press(Command::NewGame);
    tab.play(1);
    tab.play_daily(0);
    tab.press(Command::GoHome);
    assert_eq!((tab.kind(), tab.turn()), ("own", 1));
}

#[test]
fn a_save_of_the_original_that_is_taken_over_on_a_detour_is_home_at_once() {
    let device = Device::new();
    let mut tab = device.visit(&[]);
    tab.play(20);
    tab.play_daily(5);
    let game = Game::taken_over(BOARD.parse().unwrap(), 4100, Seed::new("tea").unwrap());
    tab.switch_to(tab.adopt(game, Kind::Own));
    tab.play_daily(0);
    tab.press(Command::GoHome);
    assert_eq!((tab.kind(), tab.score()), ("own", 4100));
}

#[test]
fn a_newcomer_who_came_by_a_link_goes_home_to_a_new_game() {
    let device = Device::new();
    let mut tab = device.visit(&[("seed", "tea"), ("size", "5")]);
    tab.play(3);
    tab.press(Command::GoHome);
    assert_eq!((tab.kind(), tab.turn(), tab.game().variant()), ("own", 0, Variant::DEFAULT));
    assert_eq!(tab.listed(), ["challenge"]);
}

#[test]
fn practice_never_counts() {
    for (detour, ..) in [DETOURS[2], DETOURS[4], DETOURS[5]] {
        let device = Device::new();
        let mut tab = device.visit(&[]);
        tab.play(20);
        let statistics = tab.model.play.library.statistics(Variant::DEFAULT, Tile::GOAL, None);
        detour(&mut tab);
        tab.play(u64::MAX);
        assert_eq!(tab.listed(), ["practice", "own"]);
        assert_eq!(
            tab.model.play.library.statistics(Variant::DEFAULT, Tile::GOAL, None),
            statistics
        );
    }
}

#[test]
fn the_coach_plays_a_copy_and_then_the_player_chooses() {
    for (choice, kind, turn) in [(Command::GoHome, "own", 10), (Command::Practise, "practice", 15)]
    {
        let device = Device::new();
        let mut tab = device.visit(&[("size", "8"), ("rules", "relentless")]);
        tab.play(10);
        let mut own = tab.saved().clone();
        own.game.add_help(crate::game::Help::Hint);
        tab.watch_coach(Speed::FlatOut);
        let stored = device.stored();
        (0..5).for_each(|_| _ = tab.finish_task());
        tab.send(crate::app::assist::Message::StopAutoplay);
        assert_eq!((tab.kind(), tab.turn(), device.stored()), ("watching", 15, stored));
        assert_eq!(tab.model.play.card().buttons, [Button::Home, Button::Practise]);
        tab.press(choice);
        assert_eq!((tab.kind(), tab.turn(), tab.listed()[0]), (kind, turn, kind));
        assert_eq!(tab.model.play.library.game(own.id), Some(own));
    }
}

#[test]
fn looking_at_a_game_changes_nothing_about_it() {
    let device = Device::new();
    let mut tab = device.visit(&[]);
    for turns in [u64::MAX, 7, 9] {
        tab.press(Command::NewGame);
        tab.play(turns);
    }
    let (history, tally) = (tab.history(), tab.tally());
    device.wait(86_400);
    for entry in &history {
        // For an unfinished game, the analysis gets no further than its question.
        for page in [Page::Analysis, Page::Share] {
            tab.show(page(Subject::Saved(entry.id)));
        }
        tab.show(Page::History);
        tab.menu(Menu::Resume(entry.id));
        assert_eq!(tab.id(), entry.id);
        let reloaded = device.visit(&[]);
        assert_eq!((&reloaded.history(), &reloaded.tally()), (&history, &tally));
    }
}

#[test]
fn a_replay_link_starts_at_the_start_and_closes_on_the_players_own_game() {
    let device = Device::new();
    let mut own = device.visit(&[]);
    own.play(9);
    let stored = device.stored();
    let mut tab = device.visit(&[("replay", &long_game("theirs", 30).record().to_string())]);
    assert_eq!((tab.watched_turn(), tab.kind()), (0, "watching"));
    tab.send(Message::Close);
    assert_eq!((tab.saved(), device.stored()), (own.saved(), stored));
}

#[test]
fn a_link_on_the_site_shares_the_history_and_counts_the_first_time_only() {
    let device = Device::new();
    let mut tab = device.visit(&[]);
    tab.play(30);
    let link = [("seed", "tea")];
    let mut tab = device.visit(&link);
    assert_eq!((tab.model.play.best() > 0, tab.listed()), (true, vec!["own"]));
    tab.play(4);
    tab.press(Command::NewGame);
    tab.play(1);
    assert_eq!(device.visit(&[]).listed(), ["own", "challenge", "own"]);

    let mut tab = device.visit(&link);
    assert_eq!((tab.kind(), tab.turn()), ("challenge", 4));
    tab.play(u64::MAX);
    assert_eq!(device.visit(&link).game(), tab.game(), "a reload keeps the ending");
    tab.press(Command::GoHome);
    let mut tab = device.visit(&link);
    tab.play(2);
    assert_eq!((tab.kind(), tab.turn(), tab.tally().games()), ("practice", 2, 3));
}

#[test]
fn an_import_on_a_links_page_reaches_the_history() {
    let (device, other) = (Device::new(), Device::at(1_798_300_000_000));
    let mut elsewhere = other.visit(&[]);
    elsewhere.play(5);
    let mut tab = device.visit(&[("seed", "tea")]);
    tab.play(1);
    assert_eq!(tab.import(&elsewhere.export()), Ok(1));
    assert_eq!((tab.kind(), device.visit(&[]).listed()), ("challenge", vec!["own", "challenge"]));
}

#[test]
fn a_host_that_replays_one_seed_gets_a_best_from_it_and_keeps_it_apart() {
    let device = Device::new();
    let mut tab = device.open_with(&[("seed", "level 1")]);
    for turns in [10, 60] {
        tab.new_game(&[("seed", "level 1")]);
        tab.play(turns);
        assert_eq!((tab.model.play.best(), tab.banner()), (tab.score(), None));
    }
    let site = device.visit(&[]);
    assert_eq!((site.model.play.best(), site.listed()), (0, vec![]));
    let linked = device.visit(&[("seed", "level 1")]);
    assert_eq!((linked.kind(), linked.turn()), ("challenge", 0));
}

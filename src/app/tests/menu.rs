use super::*;
use crate::app::menu::daily::Daily;
use crate::app::menu::replay::Message as Control;
use crate::app::menu::{history, links, set_up};
use crate::app::settings::{Pace, Setting, Switch, Theme};
use crate::app::tasks::{Task, Timer};
use crate::game::Help;

#[test]
fn the_first_daily_attempt_counts_and_days_in_a_row_make_a_streak() {
    let device = Device::new();
    let mut tab = device.open();
    let mut attempt = |(year, month, day), turns| {
        device.today.set(Date { year, month, day });
        tab.new_game(&[("seed", device.today().daily_seed().as_str())]);
        tab.play(turns);
        let daily = Daily::new(&tab.model.store, device.today());
        (daily.streak, daily.first_attempt.map(|(_, head)| head.cursor))
    };
    assert_eq!(attempt((2026, 12, 29), 4), (1, Some(4)));
    assert_eq!(attempt((2026, 12, 31), 5), (1, Some(5)));
    assert_eq!(attempt((2026, 12, 31), 50), (1, Some(5)));
    assert_eq!(attempt((2027, 1, 1), 0), (1, None));
    assert_eq!(attempt((2027, 1, 1), 6), (2, Some(6)));
}

#[test]
fn another_days_seed_or_another_size_is_not_the_daily_game() {
    let device = Device::new();
    let mut tab = device.open();
    for options in [
        [("seed", "daily-2026-12-30"), ("size", "4")],
        [("seed", "daily-2026-12-31"), ("size", "5")],
    ] {
        tab.new_game(&options);
        assert_eq!(tab.game().origin(), Origin::Seeded);
    }
}

#[test]
fn a_daily_game_played_from_a_link_is_the_days_attempt() {
    let device = Device::new();
    device.open_with(&[("seed", "daily-2026-12-31")]).play(4);
    let daily = Daily::new(&device.open().model.store, device.today());
    assert_eq!((daily.streak, daily.first_attempt.unwrap().1.cursor), (1, 4));
}

#[test]
fn playing_on_from_the_middle_of_a_replay_is_undo_in_a_copy_with_the_same_owner() {
    for is_guest in [false, true] {
        let device = Device::new();
        let mut tab = device.open();
        tab.play(10);
        if is_guest {
            tab.send(Message::Load(long_game("theirs", 10)));
        }
        let watched = tab.model.current.clone();
        tab.show(Page::Replay(Subject::Current));
        tab.menu(Menu::PlayOn);
        assert_eq!((&tab.model.current, tab.page()), (&watched, None));
        tab.show(Page::Replay(Subject::Saved(watched.id)));
        tab.menu(Menu::Replay(Control::Seek(4)));
        tab.menu(Menu::PlayOn);
        let copy = device.open().model.current;
        assert_eq!((copy.game.last_turn(), copy.guest), (4, is_guest));
        assert!(copy.game.marks().had(Help::Undo));
        assert_eq!(tab.model.store.game(watched.id), Some(watched));
    }
}

#[test]
fn playing_on_opens_the_position_on_show_whatever_another_tab_has_done_since() {
    for command in [Command::Undo, Command::Move(Direction::Up)] {
        let device = Device::new();
        let mut other = device.open_with(&[("rules", "relentless")]);
        other.play(12);
        let shown = *other.game().position();
        let mut tab = device.open();
        tab.show(Page::Replay(Subject::Current));
        other.press(command);
        tab.menu(Menu::PlayOn);
        assert_eq!((*tab.game().position(), tab.game().marks().had(Help::Undo)), (shown, true));
        assert!(tab.model.earlier_games().eq([other.model.current]));
    }
}

#[test]
fn a_replay_starts_over_from_its_end_and_stops_there_again() {
    let device = Device::new();
    let mut tab = device.open();
    tab.play(2);
    tab.show(Page::Replay(Subject::Current));
    let mut after = |message| {
        tab.send(message);
        let State::Replay(replay) = tab.screen() else { panic!() };
        (replay.turn(), tab.model.tasks())
    };
    let tick = || vec![Task::Wait { timer: Timer::Replay, milliseconds: 200 }];
    assert_eq!(after(Message::Menu(Menu::Replay(Control::PlayOrPause))), (0, tick()));
    assert_eq!(after(Timer::Replay.message()), (1, tick()));
    assert_eq!(after(Message::Pause(true)), (1, vec![]));
    assert_eq!(after(Message::Pause(false)), (1, tick()));
    assert_eq!(after(Timer::Replay.message()), (2, vec![]));
}

#[test]
fn settings_that_two_tabs_change_both_hold_in_both() {
    let device = Device::new();
    let mut tabs = [device.open(), device.open()];
    tabs[0].model.store.set_settings("from-a-later-release,pace-slow");
    tabs.iter_mut().for_each(|tab| tab.show(Page::Settings));
    tabs[0].menu(Menu::Set(Setting::Theme(Some(Theme::Dark))));
    tabs[1].menu(Menu::Set(Setting::Switch(Switch::Sound, true)));
    tabs[0].menu(Menu::Set(Setting::Pace(Pace::Normal)));
    tabs[1].send(Message::StorageChanged);
    for tab in &tabs {
        assert_eq!(tab.model.settings().0, "from-a-later-release,theme-dark,sound");
    }
}

#[test]
fn during_a_pause_no_screen_changes_anything() {
    let device = Device::new();
    let mut tab = device.open();
    tab.play(5);
    let old = tab.model.current.id;
    tab.press(Command::NewGame);
    for (page, message) in [
        (Page::Menu, Menu::Choose(classic(5))),
        (Page::Menu, Menu::Open(Page::Keys)),
        (Page::Daily, Menu::PlayDaily),
        (Page::History, Menu::Resume(old)),
        (Page::SetUp, Menu::SetUp(set_up::Message::Play)),
        (Page::Settings, Menu::Set(Setting::Pace(Pace::Off))),
    ] {
        tab.show(page);
        tab.send(Message::Pause(true));
        assert_eq!(tab.menu(message), [], "{page:?}");
        tab.send(Message::Pause(false));
    }
}

#[test]
fn the_dialog_has_closed_by_the_first_event_of_the_game_that_it_starts() {
    let device = Device::new();
    let mut tab = device.open();
    assert_eq!(events(&tab.press(Command::Open(Page::Menu))), [Event::Dialog(true)]);
    assert_eq!(events(&tab.menu(Menu::Open(Page::Daily))), []);
    device.today.set(Date { year: 2027, month: 1, day: 1 });
    let started = events(&tab.menu(Menu::PlayDaily));
    assert_eq!(started, [Event::Dialog(false), Event::Start, Event::Change]);
    assert_eq!(
        (tab.game().seed().as_str(), tab.game().origin()),
        ("daily-2027-01-01", Origin::Daily)
    );
}

#[test]
fn a_page_about_a_game_that_another_tab_deletes_turns_back() {
    let device = Device::new();
    let (mut tab, mut other) = (device.open(), device.open());
    tab.play(5);
    let old = tab.model.current.id;
    tab.press(Command::NewGame);
    tab.show(Page::History);
    tab.menu(Menu::Open(Page::Share(Subject::Saved(old))));
    other.show(Page::History);
    (0..2).for_each(|_| _ = other.menu(Menu::History(history::Message::Delete(old))));
    tab.send(Message::StorageChanged);
    assert_eq!((tab.page(), tab.model.store.history()), (Some(Page::History), vec![]));
}

#[test]
fn a_page_waits_for_the_late_code_and_says_if_that_fails() {
    let device = Device::new();
    device.has_late_code.set(false);
    let mut tab = device.open();
    assert!(tab.press(Command::Open(Page::History)).contains(&Effect::LoadLateCode));
    assert!(!tab.send(Message::LateCodeFailed("404".into())).contains(&Effect::LoadLateCode));
    assert_eq!((tab.page(), tab.notices()), (None, vec!["screen-failed"]));

    tab.press(Command::Dismiss);
    tab.send(Message::LateCodeFailed("404".into()));
    assert_eq!(tab.notices(), [""; 0], "nobody was waiting");

    tab.show(Page::History);
    assert!(matches!(tab.screen(), State::Loading));
    device.has_late_code.set(true);
    tab.send(Message::Redraw);
    assert!(matches!(tab.screen(), State::History(_)));
}

#[test]
fn a_challenge_link_names_the_start() {
    let link = links::challenge("/", &long_game("a&b é", 3));
    assert_eq!(link.as_deref(), Some("/?seed=a%26b%20%C3%A9&size=8&rules=relentless"));
    let board = "2,0,0/0,4,0/0,0,0".parse().unwrap();
    let link = links::challenge("/", &Game::set_up(Rules::Classic, board, Seed::from_number(7)));
    assert_eq!(link.as_deref(), Some("/?seed=7&board=2,0,0/0,4,0/0,0,0"));
}

use super::*;
use crate::app::screens::set_up;
use crate::app::settings::{Pace, Setting, Switch, Theme};
use crate::app::task::{Task, Timer};
use crate::game::Help;

#[test]
fn playing_on_from_the_middle_of_a_replay_is_undo_in_a_copy_for_practice() {
    for is_guest in [false, true] {
        let device = Device::new();
        let mut tab = device.open();
        tab.play(10);
        if is_guest {
            tab.send(PlayMessage::Load(long_game("theirs", 10)));
        }
        tab.analyse(Subject::Current);
        let watched = tab.saved().clone();
        tab.send(Study::Seek(10));
        tab.menu(Menu::PlayOn);
        assert_eq!((tab.saved(), tab.page()), (&watched, None));
        tab.analyse(Subject::Saved(watched.id));
        tab.send(Study::Seek(4));
        tab.menu(Menu::PlayOn);
        let copy = device.open().saved().clone();
        assert_eq!((copy.game.last_turn(), copy.kind.name()), (4, "practice"));
        assert!(copy.game.marks().had(Help::Undo));
        assert_eq!(tab.model.play.library.game(watched.id), Some(watched));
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
        tab.analyse(Subject::Current);
        tab.send(Study::Seek(12));
        other.press(command);
        tab.menu(Menu::PlayOn);
        assert_eq!((*tab.game().position(), tab.game().marks().had(Help::Undo)), (shown, true));
        assert!(
            tab.model.play.earlier_games().flat_map(|it| it.open()).eq([other.saved().clone()])
        );
    }
}

#[test]
fn a_replay_starts_over_from_its_end_and_stops_there_again() {
    let device = Device::new();
    let mut tab = device.open();
    tab.play(2);
    tab.analyse(Subject::Current);
    tab.send(Study::Seek(2));
    let mut after = |message: Message| {
        tab.send(message);
        let is_timer = |task: &Task| matches!(task, Task::Wait { timer: Timer::PlaybackMove, .. });
        (tab.watched_turn(), tab.model.tasks().iter().any(is_timer))
    };
    assert_eq!(after(Study::Playback(playback::Message::PlayOrPause).into()), (0, true));
    assert_eq!(after(Message::from_timer(Timer::PlaybackMove)), (1, true));
    assert_eq!(after(PlayMessage::Pause(true).into()), (1, false));
    assert_eq!(after(PlayMessage::Pause(false).into()), (1, true));
    assert_eq!(after(Message::from_timer(Timer::PlaybackMove)), (2, false));
}

#[test]
fn settings_that_two_tabs_change_both_hold_in_both() {
    let device = Device::new();
    let mut tabs = [device.open(), device.open()];
    tabs[0].model.play.library.set_settings("from-a-later-release,pace-slow", 1);
    tabs.iter_mut().for_each(|tab| tab.show(Page::Settings));
    tabs[0].menu(Menu::Set(Setting::Theme(Some(Theme::Dark))));
    tabs[1].menu(Menu::Set(Setting::Switch(Switch::Sound, true)));
    tabs[0].menu(Menu::Set(Setting::Pace(Pace::Normal)));
    tabs[1].send(PlayMessage::Refresh);
    for tab in &tabs {
        assert_eq!(tab.model.play.settings().0, "from-a-later-release,theme-dark,sound");
    }
}

#[test]
fn during_a_pause_no_screen_changes_anything() {
    let device = Device::new();
    let mut tab = device.open();
    tab.play(5);
    let old = tab.id();
    tab.press(Command::NewGame);
    for (page, message) in [
        (Page::Menu, Menu::Choose(classic(5))),
        (Page::Menu, Menu::Open(Page::Keys)),
        (Page::Today, Menu::PlayDaily),
        (Page::History, Menu::Resume(old)),
        (Page::SetUp, Menu::SetUp(set_up::Message::Play)),
        (Page::Settings, Menu::Set(Setting::Pace(Pace::Off))),
    ] {
        tab.show(page);
        tab.send(PlayMessage::Pause(true));
        assert_eq!(tab.menu(message), [], "{page:?}");
        tab.send(PlayMessage::Pause(false));
    }
}

#[test]
fn the_dialog_has_closed_by_the_first_event_of_the_game_that_it_starts() {
    let device = Device::new();
    let mut tab = device.open();
    assert_eq!(events(&tab.press(Command::Open(Page::Menu))), [Event::Dialog(true)]);
    assert_eq!(events(&tab.menu(Menu::Open(Page::Today))), []);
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
    let old = tab.id();
    tab.press(Command::NewGame);
    tab.show(Page::History);
    tab.menu(Menu::Open(Page::Share(Subject::Saved(old))));
    other.delete(old);
    tab.send(PlayMessage::Refresh);
    assert_eq!((tab.page(), tab.history()), (Some(Page::History), vec![]));
}

#[test]
fn set_up_offers_to_read_exponents_and_an_attribute_suggests_it() {
    let rows = "0 0 0 1\n0 0 2 3\n0 1 4 5\n2 6 7 8";
    let device = Device::new();
    let mut tab = device.open();
    tab.show(Page::SetUp);
    tab.menu(Menu::SetUp(set_up::Message::Type(rows.into())));
    tab.menu(Menu::SetUp(set_up::Message::Play));
    let Screen::SetUp(screen) = tab.screen() else { panic!() };
    assert_eq!(screen.error.as_ref().map(|it| it.key), Some(Text::EXPONENTS_OFFER));
    tab.menu(Menu::SetUp(set_up::Message::UseExponents));
    tab.menu(Menu::SetUp(set_up::Message::Play));
    assert_eq!(tab.game().position().board().to_string(), "0,0,0,2/0,0,4,8/0,2,16,32/4,64,128,256");
    assert_eq!(device.open_with(&[("board", rows)]).notices(), ["board-tile"]);
}

#[test]
fn a_very_long_game_opens_only_once_the_screen_has_said_so() {
    let device = Device::new();
    let mut tab = device.open();
    tab.send(PlayMessage::Load(long_game("slow", 50_001)));
    let id = tab.id();
    tab.press(Command::NewGame);
    tab.show(Page::History);
    tab.menu(Menu::Resume(id));
    let report = tab.model.dialog.report.as_ref().map(|it| it.key);
    assert_eq!((report, tab.turn()), (Some(Text::OPENING), 0));
    tab.finish_work();
    assert_eq!((tab.page(), tab.turn()), (None, 50_001));
}

//! How the site leads to the day's game and puzzle, and the one streak that either keeps.

use super::*;
use crate::app::input::buttons::Button;
use crate::app::page::{Group, Pick};
use crate::app::screens::menu;

impl Device {
    pub(super) fn sleep_a_night(&self) {
        self.today.set(self.today().day_after());
        self.wait(86_400);
    }
}

fn after_a_game() -> Device {
    let device = Device::new();
    device.visit(&[]).play(u64::MAX);
    device.sleep_a_night();
    device
}

#[test]
fn the_site_opens_on_today_only_when_no_game_is_in_progress() {
    let device = Device::new();
    assert_eq!((device.visit(&[]).page(), device.visit(&[]).page()), (None, None));
    device.visit(&[]).play(5);
    let mut tab = device.visit(&[]);
    assert_eq!((tab.page(), tab.model.play.shows_today()), (None, true));
    tab.press(Command::NewGame);
    assert_eq!(device.visit(&[]).page(), None, "the way back to the unfinished game is on offer");
    tab.play(u64::MAX);
    tab.catch_up();
    assert_eq!((tab.page(), device.visit(&[]).page()), (None, Some(Page::Today)));
}

#[test]
fn a_link_or_an_embedded_game_opens_as_it_is() {
    let device = after_a_game();
    let embedded = device.open();
    assert_eq!((embedded.page(), embedded.model.play.shows_today()), (None, false));
    assert_eq!(device.visit(&[("data-puzzle", "3")]).model.dialog.depth(), 1);
    for link in [("size", "5"), ("seed", "tea"), ("size", "9")] {
        assert_eq!(after_a_game().visit(&[link]).page(), None, "{link:?}");
    }
}

#[test]
fn a_tab_that_wakes_on_a_later_day_turns_to_today() {
    let device = Device::new();
    let mut tab = device.visit(&[]);
    let wake = |tab: &mut Tab| (tab.send(PlayMessage::Woken { was_cached: false }), tab.page()).1;
    tab.play(5);
    device.sleep_a_night();
    tab.play(u64::MAX);
    assert_eq!(wake(&mut tab), None, "a game that ends after midnight shows its ending");
    device.sleep_a_night();
    assert_eq!(wake(&mut tab), Some(Page::Today));
    tab.send(Message::Close);
    assert_eq!(wake(&mut tab), None);
}

#[test]
fn today_opens_once_over_a_page_that_was_left_open_overnight() {
    let device = Device::new();
    let mut tab = device.visit(&[]);
    tab.begin(Pick::Daily);
    tab.solve();
    for _ in 0..2 {
        device.sleep_a_night();
        tab.send(PlayMessage::Woken { was_cached: false });
        assert_eq!((tab.page(), tab.model.dialog.depth()), (Some(Page::Today), 2));
    }
}

#[test]
fn a_tab_that_slept_through_a_new_game_follows_it() {
    let device = Device::new();
    let mut asleep = device.visit(&[]);
    asleep.play(u64::MAX);
    asleep.connection.is_frozen.set(true);
    device.sleep_a_night();
    let mut other = device.visit(&[]);
    other.menu(Menu::NewGame);
    other.play(3);
    asleep.send(PlayMessage::Woken { was_cached: true });
    assert_eq!((asleep.page(), asleep.turn()), (None, 3));
}

#[test]
fn yesterdays_unfinished_daily_game_has_the_sign_of_todays() {
    let device = Device::new();
    device.visit(&[]).play_daily(3);
    assert!(!device.visit(&[]).model.play.shows_today());
    device.sleep_a_night();
    let tab = device.visit(&[]);
    assert_eq!((tab.page(), tab.kind(), tab.model.play.shows_today()), (None, "daily", true));
}

#[test]
fn a_daily_puzzle_keeps_its_day_through_a_reload_after_midnight() {
    let device = Device::new();
    device.sleep_a_night();
    let mut tab = device.visit(&[("data-place", "daily 2026-12-31")]);
    tab.serve();
    tab.solve();
    assert_eq!(tab.kept_days().first(), Some(device.today().day_before()));
}

#[test]
fn a_slow_history_never_puts_today_over_a_game_that_has_begun() {
    let device = after_a_game();
    device.is_history_slow.set(true);
    let mut tab = device.visit(&[]);
    tab.press(Command::NewGame);
    device.is_history_slow.set(false);
    tab.catch_up();
    assert_eq!((tab.model.play.is_ready(), tab.page()), (true, None));
}

#[test]
fn the_game_and_the_puzzle_keep_one_streak() {
    let device = Device::new();
    for (day, plays) in (1..).zip([false, true, false, true]) {
        let mut tab = device.visit(&[]);
        assert_eq!(tab.page(), (day == 2).then_some(Page::Today), "day {day}");
        assert_eq!(tab.streak(), day - 1);
        if plays {
            tab.play_daily(2);
            tab.press(Command::GoHome);
            tab.play(1);
        } else {
            tab.begin(Pick::Daily);
            assert_eq!((tab.streak(), tab.model.play.shows_today()), (day - 1, true));
            tab.solve();
        }
        assert_eq!((tab.streak(), tab.model.play.shows_today()), (day, false));
        device.sleep_a_night();
    }
    device.sleep_a_night();
    let kept = device.visit(&[]).kept_days();
    assert_eq!((kept.streak(device.today()), kept.longest_streak(device.today())), (0, 4));
}

#[test]
fn the_end_of_a_daily_game_has_the_streak_and_leads_to_the_puzzle() {
    let device = Device::new();
    let mut tab = device.visit(&[]);
    tab.play_daily(1);
    device.sleep_a_night();
    tab.play_daily(u64::MAX);
    let ending = |tab: &Tab| {
        let summary = tab.summary(ADDRESS);
        (summary.streak, summary.next.map(|it| it.key), summary.buttons[0])
    };
    assert_eq!(ending(&tab), (Some(2), Some(Text::NEXT_IS_PUZZLE), Button::DailyPuzzle));
    tab.begin(Pick::Daily);
    tab.solve();
    assert_eq!(ending(&tab), (Some(2), Some(Text::NEXT_IS_TOMORROW), Button::Today));
}

#[test]
fn the_menu_leaves_out_a_group_with_nothing_to_choose() {
    let device = Device::new();
    assert_eq!(menu::first_page(&device.visit(&[]).model.play).len(), 7);
    let bare = device.open_with(&[("without", "coach share"), ("locked", "")]);
    assert_eq!(
        menu::first_page(&bare.model.play),
        [Page::HowToPlay, Page::Group(Group::Games), Page::Settings]
    );
}

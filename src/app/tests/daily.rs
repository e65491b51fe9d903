use super::*;
use crate::app::screens::daily::Results;

impl Tab<'_> {
    pub(super) fn play_daily(&mut self, turns: u64) {
        self.show(Page::Today);
        self.menu(Menu::PlayDaily);
        self.play(turns);
    }

    pub(super) fn daily_result(&self) -> Option<u64> {
        self.results().on(self.device.today()).map(|entry| entry.figures.score)
    }

    pub(super) fn results(&self) -> Results<'_> {
        Results::new(&self.model.play.library)
    }
}

#[test]
fn days_in_a_row_make_a_streak_and_the_longest_is_kept() {
    let device = Device::new();
    let mut tab = device.visit(&[]);
    let mut streaks_after = |(year, month, day), turns| {
        device.today.set(Date { year, month, day });
        tab.play_daily(turns);
        (tab.streak(), tab.kept_days().longest_streak(device.today()))
    };
    assert_eq!(streaks_after((2026, 12, 29), 4), (1, 1));
    assert_eq!(streaks_after((2026, 12, 31), 5), (1, 1));
    assert_eq!(streaks_after((2027, 1, 1), 0), (1, 1));
    assert_eq!(streaks_after((2027, 1, 1), 6), (2, 2));
    assert_eq!(streaks_after((2027, 1, 3), 0), (0, 2));
    assert_eq!(streaks_after((2027, 1, 3), 1), (1, 2));
}

#[test]
fn the_first_ending_is_sealed_and_undo_goes_on_as_practice() {
    let device = Device::new();
    let mut tab = device.visit(&[]);
    tab.play_daily(u64::MAX);
    let (day, statistics) =
        (device.today(), tab.model.play.library.statistics(Variant::DEFAULT, Tile::GOAL, None));
    let result = tab.results().on(day).cloned();
    device.today.set(day.day_after());
    device.wait(86_400);
    let mut tab = device.visit(&[]);
    tab.send(Message::Close);
    (0..30).for_each(|_| _ = tab.press(Command::Undo));
    assert_eq!((tab.kind(), tab.listed()), ("practice", vec!["practice", "daily"]));
    tab.play(u64::MAX);
    assert_eq!((tab.results().on(day).cloned(), tab.listed()), (result, vec!["practice", "daily"]));
    assert_eq!(tab.model.play.library.statistics(Variant::DEFAULT, Tile::GOAL, None), statistics);
}

#[test]
fn playing_it_again_is_practice_by_the_button_or_by_a_link() {
    let device = Device::new();
    let mut tab = device.visit(&[]);
    tab.play_daily(u64::MAX);
    let result = tab.daily_result();
    tab.play_daily(3);
    assert_eq!((tab.kind(), tab.turn()), ("practice", 3));
    tab.press(Command::NewGame);
    let mut tab = device.visit(&[("seed", "daily-2026-12-31")]);
    tab.play(4);
    assert_eq!((tab.kind(), tab.daily_result(), tab.tally().games()), ("practice", result, 1));
}

#[test]
fn one_begun_on_a_links_page_resumes_on_the_main_page() {
    let device = Device::new();
    device.visit(&[("seed", "tea")]).play_daily(4);
    let mut tab = device.visit(&[("seed", "daily-2026-12-31")]);
    tab.play(2);
    tab.press(Command::NewGame);
    let mut tab = device.visit(&[]);
    tab.play_daily(0);
    assert_eq!((tab.kind(), tab.turn(), tab.listed()), ("daily", 6, vec!["daily"]));
}

#[test]
fn one_played_in_a_hosts_separate_save_is_the_days_attempt_too() {
    let device = Device::new();
    let mut framed = device.open_with(&[("seed", "daily-2026-12-31")]);
    framed.play(14);
    assert_eq!(device.visit(&[]).daily_result(), Some(framed.score()));
}

#[test]
fn one_begun_before_midnight_finishes_as_that_days() {
    let device = Device::new();
    let (mut tab, day) = (device.visit(&[]), device.today());
    tab.play_daily(5);
    device.today.set(day.day_after());
    let mut tab = device.visit(&[]);
    tab.play(u64::MAX);
    assert!(tab.results().on(day).is_some_and(|entry| entry.figures.is_over));
    assert_eq!(tab.daily_result(), None);
}

#[test]
fn a_past_days_seed_or_another_size_is_a_challenge_and_mends_no_streak() {
    let device = Device::new();
    for link in [
        [("seed", "daily-2026-12-30"), ("size", "4")],
        [("seed", "daily-2026-12-31"), ("size", "5")],
    ] {
        let mut tab = device.visit(&link);
        tab.play(3);
        assert_eq!((tab.kind(), tab.game().origin()), ("challenge", Origin::Seeded));
        assert_eq!(tab.kept_days().first(), None);
    }
}

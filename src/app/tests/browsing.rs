//! History's filters, and the periods of the statistics.

use super::*;
use crate::app::screens::statistics::{Period, bars};
use crate::library::{Order, Query};

#[test]
fn history_filters_by_board_kind_and_star_and_sorts_by_date_or_score() {
    let device = Device::new();
    let mut tab = device.visit(&[]);
    let ids = [("4", 40), ("3", 5), ("4", 10)].map(|(size, turns)| {
        tab.new_game(&[("size", size)]);
        tab.play(turns);
        tab.id()
    });
    tab.play_daily(20);
    let daily = tab.id();
    tab.in_history(history::Message::Star(ids[1], true));
    let (tab, all) = (device.visit(&[]), Query::default());
    for (query, expected) in [
        (all, vec![daily, ids[2], ids[1], ids[0]]),
        (Query { order: Order::Oldest, ..all }, vec![ids[0], ids[1], ids[2], daily]),
        (Query { order: Order::HighestScore, ..all }, vec![ids[0], daily, ids[2], ids[1]]),
        (Query { variant: Some(classic(4)), kind: Some(Kind::Own), ..all }, vec![ids[2], ids[0]]),
        (Query { kind: Some(Kind::Daily), ..all }, vec![daily]),
        (Query { only_starred: true, ..all }, vec![ids[1]]),
    ] {
        let found = tab.model.play.library.search(query, 10).into_iter().map(|it| it.id);
        assert_eq!(found.collect::<Vec<_>>(), expected, "{query:?}");
    }
}

#[test]
fn a_period_counts_only_the_games_that_began_in_it() {
    let (device, mut scores) = (Device::new(), Vec::new());
    let mut tab = device.open();
    for days_after in [400, 100, 10, 1] {
        tab.new_game(&[("size", "3")]);
        tab.play(u64::MAX);
        scores.push(tab.score());
        device.wait(days_after * 86_400);
    }
    for (games, period) in (1..).zip(Period::ALL) {
        let shown =
            tab.model.play.library.statistics(classic(3), Tile::GOAL, period.start(device.now()));
        let scores = &scores[4 - games..];
        assert_eq!(shown.tally.scores, scores);
        assert_eq!(shown.best.any, *scores.iter().max().unwrap());
        assert_eq!(shown.mean, Some(scores.iter().sum::<u64>() / games as u64));
    }
}

#[test]
fn a_clock_that_was_once_ahead_does_not_misdate_later_games() {
    let device = Device::new();
    let (mut tab, today) = (device.open(), device.now());
    device.wait(365 * 86_400);
    tab.press(Command::NewGame);
    tab.play(3);
    device.clock.set(today + 1000);
    tab.press(Command::NewGame);
    tab.play(3);
    let entry = tab.model.play.library.entry(tab.id()).unwrap();
    assert!(entry.id.begun() < today + 2000 && entry.played < today + 2000);
}

#[test]
fn a_chart_with_more_scores_than_bars_shows_their_means() {
    assert_eq!(bars(&[7, 9]), [7, 9]);
    let scores: Vec<u64> = (0..150).collect();
    assert!(bars(&scores).into_iter().eq((1..150).step_by(3)));
}

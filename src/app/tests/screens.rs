use super::*;
use crate::app::screens::daily::Daily;
use crate::app::screens::replay::{Message as Control, Replay};
use crate::app::screens::{Context, Effect as Asked, links};
use crate::game::Help;

#[test]
fn the_first_daily_attempt_counts_and_days_in_a_row_make_a_streak() {
    let device = Device::new();
    let mut tab = device.open();
    let mut attempt = |(year, month, day), turns| {
        device.today.set(Date { year, month, day });
        tab.new_game(&[("seed", &device.today().daily_seed())]);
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
        let mut context = Context {
            store: tab.model.store.clone(),
            current_id: tab.model.current.id,
            game: tab.game().clone(),
            today: device.today(),
            now: device.now(),
            site: String::new(),
            undo: true,
            coach: true,
            share: true,
        };
        let mut replay = Replay::new(tab.game().clone());
        assert_eq!(
            crate::app::screens::replay::play_on(replay.game.clone(), &mut context),
            Asked::Load(tab.game().record().to_string())
        );
        replay.update(Control::Seek(4));
        let Asked::Resume(id) =
            crate::app::screens::replay::play_on(replay.game.clone(), &mut context)
        else {
            panic!()
        };
        let copy = context.store.game(id).unwrap();
        assert_eq!((copy.game.last_turn(), copy.guest), (4, is_guest));
        assert!(copy.game.marks().had(Help::Undo));
    }
}

#[test]
fn a_replay_starts_over_from_its_end_and_stops_there_again() {
    let mut replay = Replay::new(long_game("watch", 2));
    assert_eq!((replay.update(Control::PlayOrPause), replay.turn()), (Some(Asked::Tick(200)), 0));
    assert_eq!(replay.update(Control::Tick), Some(Asked::Tick(200)));
    assert_eq!((replay.update(Control::Tick), replay.turn()), (None, 2));
}

#[test]
fn a_challenge_link_names_the_start() {
    let link = links::challenge("/", &long_game("a&b é", 3));
    assert_eq!(link.as_deref(), Some("/?seed=a%26b%20%C3%A9&size=8&rules=relentless"));
    let board = "2,0,0/0,4,0/0,0,0".parse().unwrap();
    let link = links::challenge("/", &Game::set_up(Rules::Classic, board, Seed::from_number(7)));
    assert_eq!(link.as_deref(), Some("/?seed=7&board=2,0,0/0,4,0/0,0,0"));
}

//! The time of each move.

use super::*;
use crate::app::links;
use crate::app::play::Split;
use crate::app::screens::analysis::playback::Speed;
use crate::app::task::Task;
use crate::game::Record;

impl Tab<'_> {
    /// Makes a move after each of these waits, in milliseconds.
    fn play_after(&mut self, waits: &[u64]) {
        for wait in waits {
            // The device's clock also moves on whenever it is read.
            let start = self.device.clock.get();
            self.device.clock.set(start + wait);
            self.play(1);
            self.device.clock.set(start + wait);
        }
    }

    fn times(&self) -> Vec<Option<u32>> {
        self.game().record().moves().iter().map(|each| each.milliseconds).collect()
    }

    /// Lets the replay's timer run out, this much too late. Returns how long it was set for.
    fn tick(&mut self, late: u64) -> u32 {
        let Some(&Task::Wait { timer, milliseconds }) =
            self.model.tasks().iter().find(|it| matches!(it, Task::Wait { .. }))
        else {
            panic!("it has stopped")
        };
        self.device.clock.set(self.device.clock.get() + u64::from(milliseconds) + late);
        self.send(Message::from_timer(timer));
        milliseconds
    }

    fn watch(&mut self, speed: Speed) {
        self.analyse(Subject::Current);
        self.send(Study::Playback(playback::Message::Speed(speed)));
        self.send(Study::Playback(playback::Message::PlayOrPause));
    }
}

/// The device's clock is read a few times in each update.
fn is_about(times: &[Option<u32>], wanted: &[Option<u32>]) -> bool {
    let is_near = |(time, wanted): (&Option<u32>, &Option<u32>)| match time.zip(*wanted) {
        Some((time, wanted)) => time.abs_diff(wanted) <= 30,
        None => time == wanted,
    };
    times.len() == wanted.len() && times.iter().zip(wanted).all(is_near)
}

#[test]
fn each_move_keeps_its_real_time_unless_play_was_interrupted() {
    let device = Device::new();
    let mut tab = device.open();
    tab.play_after(&[5000, 200, 1500]);
    device.wait(40);
    tab.catch_up();
    tab.play_after(&[5000]);
    tab.send(PlayMessage::Pause(true));
    tab.send(PlayMessage::Pause(false));
    tab.play_after(&[900, 300]);
    let mut tab = device.open();
    tab.play_after(&[700, 400]);
    device.clock.set(device.clock.get() - 3_600_000);
    tab.play_after(&[100]);

    let wanted =
        [None, Some(200), Some(1500), Some(45_000), None, Some(300), None, Some(400), None];
    assert!(is_about(&tab.times(), &wanted), "{:?}", tab.times());
    let other = Device::new();
    let mut elsewhere = other.open();
    elsewhere.import(&tab.export()).unwrap();
    assert_eq!(elsewhere.times(), tab.times());
}

#[test]
fn a_long_game_that_is_saved_in_two_rows_keeps_every_time() {
    let device = Device::new();
    let mut tab = device.open_with(&[("size", "8")]);
    tab.play_after(&(0..2600).map(|turn| 100 + turn % 7 * 50).collect::<Vec<_>>());
    (0..3).for_each(|_| _ = tab.press(Command::Undo));
    tab.play_after(&[2000; 5]);
    assert_eq!(device.open().times(), tab.times());
}

#[test]
fn a_replay_plays_at_the_real_pace_and_late_timers_do_not_add_up() {
    let device = Device::new();
    let mut tab = device.open();
    tab.play_after(&[0, 1000, 3000, 60_000, 1000]);
    tab.watch(Speed::Real);
    let waits = [100, 100, 0, 0, 0].map(|late| Some(tab.tick(late)));
    assert!(is_about(&waits, &[200, 900, 2900, 10_000, 1000].map(Some)), "{waits:?}");
    assert_eq!((tab.watched_turn(), tab.analysis().playback.is_playing()), (5, false));
}

#[test]
fn a_replay_on_a_phone_that_slept_goes_on_from_where_it_was() {
    let device = Device::new();
    let mut tab = device.open();
    tab.play_after(&[300; 20]);
    tab.watch(Speed::Real);
    tab.tick(3_600_000);
    assert_eq!(tab.watched_turn(), 1);
}

#[test]
fn a_replay_link_has_the_times_while_it_stays_short_and_a_challenge_never_has() {
    let device = Device::new();
    let mut tab = device.open_with(&[("size", "8")]);
    let is_timed = |link: Option<String>| {
        Record::find(&link.unwrap()).unwrap().moves().iter().any(|it| it.milliseconds.is_some())
    };
    tab.play_after(&[300; 1000]);
    assert!(is_timed(links::replay(ADDRESS, &tab.game().record())));
    assert!(!is_timed(challenge_link(ADDRESS, tab.game(), Kind::Own)));
    tab.play_after(&[300; 300]);
    assert!(!is_timed(links::replay(ADDRESS, &tab.game().record())));
}

#[test]
fn each_large_tile_is_timed_against_the_best_of_the_other_games() {
    let device = Device::new();
    let mut tab = device.open_with(&[("size", "6")]);
    let mut splits = |wait| {
        tab.new_game(&[("seed", "splits")]);
        while tab.model.play.timed_tiles() < 2 {
            assert!(tab.turn() < 1000 && !tab.model.play.is_over());
            tab.play_after(&[wait]);
        }
        tab.model.play.splits()
    };
    let [first, faster, slower] = [2000, 1000, 3000].map(&mut splits);
    let earlier = tab.model.play.library.history().nth(1).unwrap();
    let in_history = tab.model.play.splits_of(earlier);
    let best = |splits: &[Split]| splits.iter().map(|it| it.best_seconds).collect::<Vec<_>>();
    let own = |splits: &[Split]| splits.iter().map(|it| Some(it.seconds)).collect::<Vec<_>>();
    assert_eq!(first.iter().map(|it| it.tile.value()).collect::<Vec<_>>(), [256, 512]);
    assert_eq!(
        [best(&first), best(&faster), best(&slower)],
        [vec![None; 2], own(&first), own(&faster)]
    );
    assert_eq!(in_history, faster);
}

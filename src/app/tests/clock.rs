use super::*;
use crate::app::settings::{Setting, Switch};
use crate::app::task::{Task, Timer};
use crate::library::Time;

impl Tab<'_> {
    fn seconds(&self) -> Option<u64> {
        self.model.play.seconds_played(self.device.now())
    }

    /// Makes 2048 on a board with room for it, a second a move.
    fn win(&mut self, seed: &str) -> Time {
        self.new_game(&[("size", "8"), ("seed", seed)]);
        while !self.game().position().is_won() {
            self.device.clock.set(self.device.clock.get().next_multiple_of(1000));
            self.play(1);
        }
        Time { seconds: self.turn() - 1, turn: self.turn() }
    }

    fn fastest(&self) -> Option<Time> {
        self.model.play.library.statistics(classic(8), Tile::GOAL, None).fastest
    }
}

#[test]
fn the_time_runs_from_the_first_move_without_idle_spells_pauses_or_absence() {
    let device = Device::new();
    let mut tab = device.open();
    for (seconds, total) in [(100, 0), (5, 5), (29, 34), (3600, 64)] {
        device.wait(seconds);
        tab.play(1);
        assert_eq!(tab.seconds(), Some(total));
    }
    tab.send(PlayMessage::Pause(true));
    device.wait(20);
    tab.send(PlayMessage::Pause(false));
    tab.play(1);
    device.wait(20);
    let mut tab = device.open();
    tab.play(1);
    assert_eq!(tab.seconds(), Some(64));
}

#[test]
fn the_clock_ticks_only_while_it_is_shown_and_the_player_is_there() {
    let device = Device::new();
    let mut tab = device.open();
    tab.play(1);
    assert_eq!(tab.model.tasks(), []);
    tab.show(Page::Settings);
    tab.menu(Menu::Set(Setting::Switch(Switch::Clock, true)));
    tab.send(Message::Close);
    assert!(matches!(tab.model.tasks()[..], [Task::Wait { timer: Timer::Clock, .. }]));
    device.wait(31);
    tab.send(Message::from_timer(Timer::Clock));
    assert_eq!((tab.model.tasks(), tab.seconds()), (vec![], Some(30)));
}

#[test]
fn the_fastest_2048_is_one_without_help_and_outlasts_its_game() {
    let device = Device::new();
    let mut tab = device.open();
    let first = tab.win("first");
    tab.play(5);
    tab.press(Command::Undo);
    let id = tab.id();
    assert_eq!(
        (tab.saved().clock.as_ref().unwrap().time_to(Tile::GOAL), tab.fastest()),
        (Some(first), Some(first))
    );

    // The same moves with no time between them, and one undo.
    tab.new_game(&[("size", "8"), ("seed", "first")]);
    tab.play(1);
    tab.press(Command::Undo);
    while !tab.game().position().is_won() {
        tab.play(1);
    }
    assert!(tab.saved().clock.as_ref().unwrap().time_to(Tile::GOAL).unwrap() < first);
    tab.delete(id);
    let other = Device::at(1_798_300_000_000);
    let mut elsewhere = other.open();
    elsewhere.import(&tab.export()).unwrap();
    assert_eq!((tab.fastest(), elsewhere.fastest()), (Some(first), Some(first)));
}

#[test]
fn a_game_whose_start_was_not_timed_has_no_time() {
    let device = Device::new();
    let mut tab = device.open();
    tab.send(PlayMessage::Load(long_game("theirs", 5)));
    tab.play(2);
    assert_eq!(tab.seconds(), None);
}

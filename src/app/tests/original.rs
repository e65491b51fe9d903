//! Taking over from the original 2048, which an owner may put back and replace again.

use super::*;
use crate::app::input::buttons::Button;

const FIRST: &str = "100 2,4,8,32/0,0,0,0/0,0,0,0/0,0,0,0";
const LATER: &str = "9000 2,4,8,1024/0,0,0,0/0,0,0,0/0,0,0,0";

impl Device {
    fn play_original(&self, save: &str, best: &str) {
        let entries = [("gameState", save), ("bestScore", best)];
        self.local_storage.borrow_mut().extend(entries.map(|(key, it)| (key.into(), it.into())));
    }
}

#[test]
fn what_was_played_in_the_original_meanwhile_is_taken_over_once() {
    let device = Device::new();
    device.play_original(FIRST, "500");
    let mut tab = device.open();
    tab.play(3);
    let ours = tab.id();

    device.play_original(LATER, "9500");
    let mut tab = device.open();
    assert_eq!((tab.score(), tab.model.play.best()), (9000, 9500));
    assert_eq!(tab.model.play.card().buttons, [Button::GoBack]);
    let theirs = tab.id();
    tab.press(Command::GoBack);
    assert_eq!((tab.id(), tab.turn(), tab.tally().games()), (ours, 3, 2));

    tab.delete(theirs);
    let tab = device.open();
    assert_eq!((tab.id(), tab.listed().len()), (ours, 1));
}

#[test]
fn only_opening_the_original_displaces_no_game() {
    let device = Device::new();
    device.open().play(3);
    device.play_original("0 2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0", "0");
    assert_eq!(device.open().turn(), 3);
}

#[test]
fn a_game_that_was_taken_over_without_a_note_of_it_is_not_taken_again() {
    for is_deleted in [false, true] {
        let device = Device::new();
        device.play_original(FIRST, "500");
        let mut tab = device.open();
        tab.play(3);
        let theirs = tab.id();
        tab.press(Command::NewGame);
        tab.play(1);
        if is_deleted {
            tab.delete(theirs);
        }
        device.storage.borrow_mut().retain(|key, _| !key.starts_with("bookmark//original"));
        let later = device.open();
        assert_eq!((later.id(), later.tally().games()), (tab.id(), 2));
    }
}

//! The offer of a new version.

use super::*;

const UPDATE: [(&str, &str); 1] = [("data-update", "")];

#[test]
fn the_offer_leaves_the_game_alone_and_stays_away_once_dismissed() {
    let device = Device::new();
    let mut tab = device.open();
    tab.play(3);
    tab.set_attributes(&UPDATE);
    tab.play(2);
    assert_eq!((tab.notices(), tab.turn()), (vec!["update-ready"], 5));
    assert_eq!(events(&tab.press(Command::Update)), [Event::Update]);
    tab.press(Command::Dismiss);
    tab.play(1);
    assert!(tab.notices().is_empty());
}

#[test]
fn there_is_no_offer_while_a_reload_would_lose_moves() {
    let device = Device::new();
    let mut tab = device.open_with(&UPDATE);
    device.fault.set(Some(Health::Failing));
    tab.play(1);
    assert_eq!(tab.notices(), ["unsaved"]);
    assert_eq!(events(&tab.press(Command::Update)), []);
    device.fault.set(None);
    tab.play(1);
    assert_eq!(tab.notices(), ["update-ready"]);

    assert!(device.open_with(&[UPDATE[0], ("without", "saving")]).notices().is_empty());
}

use super::*;
use crate::app::cue::Cue;
use crate::app::settings::{Setting, Switch};
use crate::board::Tile;

/// What is heard of a move to the left on `board`, a second after the last.
fn heard(tab: &mut Tab, board: &str) -> Vec<Cue> {
    tab.new_game(&[("board", board), ("seed", "1")]);
    tab.device.clock.set(tab.device.now() + 1000);
    sounds(tab.send(PlayMessage::FromProgram(Command::Move(Direction::Left))))
}

fn sounds(effects: Vec<Effect>) -> Vec<Cue> {
    let sound = |effect| if let Effect::Sound(cue) = effect { Some(cue) } else { None };
    effects.into_iter().filter_map(sound).collect()
}

fn with_sound(device: &Device) -> Tab<'_> {
    let mut tab = device.open();
    tab.show(Page::Settings);
    tab.menu(Menu::Set(Setting::Switch(Switch::Sound, true)));
    tab.send(Message::Close);
    tab
}

#[test]
fn the_largest_merge_sets_the_note() {
    let device = Device::new();
    let mut tab = with_sound(&device);
    let merge = |value| Cue::Merge(Tile::from_value(value).unwrap());
    assert_eq!(heard(&mut tab, "0,8,0/0,0,2/0,0,0"), [Cue::Slide]);
    assert_eq!(heard(&mut tab, "4,4,0/8,8,0/2,2,0"), [merge(16)]);
    assert_eq!(heard(&mut tab, "1024,1024,8/16,32,64/8,16,32"), [merge(2048), Cue::Win, Cue::Over]);
}

#[test]
fn a_burst_a_pause_and_muted_are_silent() {
    let device = Device::new();
    let mut tab = with_sound(&device);
    let board = "0,8,0/0,0,0/0,0,0";
    assert_eq!(heard(&mut tab, board), [Cue::Slide]);
    assert_eq!(sounds(tab.press(Command::Move(Direction::Right))), []);
    tab.send(PlayMessage::Pause(true));
    assert_eq!(heard(&mut tab, board), []);
    tab.send(PlayMessage::Pause(false));
    tab.set_attributes(&[("muted", "")]);
    assert_eq!(heard(&mut tab, board), []);
}

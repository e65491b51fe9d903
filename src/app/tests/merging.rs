//! Devices that exchange export files.

use super::*;
use crate::library::Figures;

fn two_devices() -> [Device; 2] {
    [Device::new(), Device::at(1_798_300_000_000)]
}

#[test]
fn two_ways_of_playing_on_become_one_game_that_goes_on_from_the_longer() {
    let devices = two_devices();
    let [mut phone, mut laptop] = devices.each_ref().map(|it| it.visit(&[("rules", "relentless")]));
    phone.play(9);
    laptop.import(&phone.export()).unwrap();
    phone.play(5);
    laptop.press(Command::Move(Direction::Right));
    let (longer, shorter) = (phone.game().clone(), Figures::of(laptop.game().position()));
    for _ in 0..2 {
        laptop.paste(&phone.export());
        phone.paste(&laptop.export());
    }
    for tab in [phone, laptop] {
        assert_eq!((tab.listed().len(), tab.game()), (1, &longer));
        assert!(tab.model.play.library.entry(tab.id()).unwrap().find(shorter).is_some());
    }
}

#[test]
fn an_ending_on_one_device_stays_when_the_other_has_more_steps() {
    let devices = two_devices();
    let [mut phone, mut laptop] = devices.each_ref().map(|it| it.visit(&[("size", "3")]));
    phone.play(3);
    laptop.import(&phone.export()).unwrap();
    phone.play(u64::MAX);
    for command in [Command::Undo, Command::Redo].repeat(200) {
        laptop.press(command);
    }
    laptop.paste(&phone.export());
    assert_eq!((laptop.turn(), laptop.tally().scores), (3, vec![phone.score()]));
}

#[test]
fn two_large_libraries_merge_both_ways() {
    let devices = two_devices();
    let [mut phone, mut laptop] = devices.each_ref().map(Device::open);
    phone.add_games(1500, 300);
    laptop.add_games(1500, 300);
    let files = [phone.export(), laptop.export()];
    assert_eq!((phone.import(&files[1]), laptop.import(&files[0])), (Ok(1500), Ok(1500)));
    assert_eq!(devices.each_ref().map(|it| it.open().listed().len()), [3000; 2]);
}

#[test]
fn of_first_attempts_on_two_devices_only_a_finished_one_counts() {
    let devices = two_devices();
    let [mut phone, mut laptop] = devices.each_ref().map(|it| it.visit(&[]));
    phone.play_daily(5);
    laptop.play_daily(u64::MAX);
    let result = laptop.daily_result();
    laptop.import(&phone.export()).unwrap();
    phone.import(&laptop.export()).unwrap();
    for tab in [phone, laptop] {
        assert_eq!((tab.daily_result(), tab.tally().scores), (result, Vec::from_iter(result)));
    }
}

#[test]
fn a_game_that_came_as_a_file_and_in_an_export_is_listed_once_in_either_order() {
    for (is_file_first, plays_on) in [(true, 0), (true, 4), (false, 0)] {
        let devices = two_devices();
        let [mut phone, mut laptop] = devices.each_ref().map(|it| it.visit(&[]));
        phone.play(20);
        let record = phone.game().record().to_string();
        phone.play(plays_on);
        let mut texts = [phone.export(), record];
        texts.rotate_left(is_file_first.into());
        texts.iter().for_each(|text| laptop.paste(text));
        assert_eq!((laptop.listed(), laptop.game()), (vec!["own"], phone.game()));
    }
}

#[test]
fn a_name_from_one_device_and_a_star_from_another_both_stay() {
    let devices = two_devices();
    let [mut phone, mut laptop] = devices.each_ref().map(Device::open);
    phone.play(3);
    let id = phone.id();
    laptop.import(&phone.export()).unwrap();
    phone.in_history(history::Message::Rename(id, "<b>Tea & 50% ☕;".to_owned()));
    laptop.in_history(history::Message::Star(id, true));
    laptop.paste(&phone.export());
    let entry = laptop.model.play.library.entry(id).unwrap();
    assert_eq!((entry.name.value.as_str(), entry.star.value), ("<b>Tea & 50% ☕;", true));
}

#[test]
fn the_report_says_what_was_added_changed_and_removed() {
    let devices = two_devices();
    let [mut phone, mut laptop] = devices.each_ref().map(Device::open);
    let ids = phone.add_games(3, 5);
    laptop.import(&phone.export()).unwrap();
    phone.delete(ids[0]);
    phone.delete(ids[1]);
    phone.resume(ids[2]);
    phone.play(1);
    phone.add_games(4, 5);
    let report = laptop.import(&phone.export()).unwrap_err();
    let expected = Phrase::new(Text::IMPORTED_CHANGES).number("count", 4).number("changed", 1);
    let expected = expected.number("removed", 2);
    assert_eq!((report.key, &report.values[..3]), (expected.key, &expected.values[..]));
}

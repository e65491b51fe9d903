use super::*;
use crate::app::phrase::Text;

#[test]
fn the_first_screen_says_what_kind_of_game_this_is() {
    for (attribute, tip) in [
        (("size", "4"), Text::TIP),
        (("rules", "relentless"), Text::TIP_RELENTLESS),
        (("seed", "tea"), Text::TIP_LINKED),
        (("seed", "daily-2026-12-31"), Text::TIP_DAILY),
        (("board", "2048,0,0/0,0,0/0,0,0"), Text::TIP_WON),
    ] {
        assert_eq!(Device::new().open_with(&[("keys", "page"), attribute]).model.tip().key, tip);
    }
}

#[test]
fn the_win_is_celebrated_once_and_never_for_a_start_that_has_won() {
    let link = [("seed", "1"), ("board", "1024,1024,0,0/1024,0,0,0/1024,0,0,0/0,0,0,0")];
    let device = Device::new();
    let mut tab = device.open_with(&link);
    tab.press(Command::Move(Direction::Left));
    assert_eq!(tab.model.cards()[0].title, Some(Text::WON));
    tab.press(Command::Move(Direction::Down));
    assert_eq!(tab.model.cards(), []);
    let mut tab = device.open_with(&link);
    assert_eq!(tab.model.cards(), []);
    tab.new_game(&[("board", "1024,1024,2048/0,0,0/0,0,0")]);
    tab.press(Command::Move(Direction::Left));
    assert_eq!((tab.turn(), tab.model.cards()), (1, vec![]));
}

#[test]
fn only_a_game_that_has_just_set_the_best_says_so() {
    let device = Device::new();
    let mut tab = device.open();
    let summary = |tab: &super::Tab| {
        let card = tab.model.cards().remove(0);
        (card.text.last().unwrap().key.key(), card.buttons.len())
    };
    tab.new_game(&[("seed", "42")]);
    tab.play(u64::MAX);
    assert_eq!(summary(&tab), ("new-best", 2));
    let best = tab.model.current.id;
    tab.new_game(&[("board", "2,4,8,16/32,64,2,4/8,16,32,64/128,256,512,0")]);
    tab.play(u64::MAX);
    assert_eq!(summary(&tab), ("final-score", 2));
    // Beside the way back, it has no room for buttons.
    tab.new_game(&[]);
    tab.play(3);
    tab.show(Page::History);
    tab.menu(Menu::Resume(best));
    assert_eq!(summary(&tab), ("final-score", 0));
}

use super::*;
use crate::app::input::buttons::Button;
use crate::app::links;
use crate::app::task::Task;

#[test]
fn the_first_screen_says_what_kind_of_game_this_is() {
    for (attribute, tip) in [
        (("size", "4"), Text::TIP),
        (("rules", "relentless"), Text::TIP_RELENTLESS),
        (("seed", "tea"), Text::TIP_LINKED),
        (("seed", "daily-2026-12-31"), Text::TIP_DAILY),
        (("board", "2048,0,0/0,0,0/0,0,0"), Text::TIP_WON),
    ] {
        assert_eq!(
            Device::new().open_with(&[("keys", "page"), attribute]).model.play.tip().key,
            tip
        );
    }
}

const WINNING: [(&str, &str); 2] =
    [("seed", "1"), ("board", "1024,1024,0,0/1024,0,0,0/1024,0,0,0/0,0,0,0")];

#[test]
fn the_win_is_celebrated_once_and_never_for_a_start_that_has_won() {
    let device = Device::new();
    let mut tab = device.open_with(&WINNING);
    tab.press(Command::Move(Direction::Left));
    assert_eq!(tab.model.play.card().title.unwrap().key, Text::WON);
    device.wait(5);
    tab.press(Command::Move(Direction::Down));
    assert_eq!(tab.model.play.topic(), Topic::Tip);
    let mut tab = device.open_with(&WINNING);
    assert_eq!(tab.model.play.topic(), Topic::Tip);
    tab.new_game(&[("board", "1024,1024,2048/0,0,0/0,0,0")]);
    tab.press(Command::Move(Direction::Left));
    assert_eq!((tab.turn(), tab.model.play.topic()), (1, Topic::Tip));
}

#[test]
fn the_win_outlasts_quick_moves_but_not_an_undo_or_its_button() {
    for ending in [Command::Undo, Command::KeepGoing, Command::NewGame] {
        let device = Device::new();
        let mut tab = device.open_with(&WINNING);
        tab.play(4);
        assert_eq!((tab.model.play.topic(), tab.model.play.has_just_won()), (Topic::Won, false));
        tab.press(ending);
        assert_ne!(tab.model.play.topic(), Topic::Won, "{ending:?}");
    }
}

#[test]
fn a_notice_comes_first_until_the_player_carries_on_and_is_never_lost() {
    let device = Device::new();
    let mut tab = device.open_with(&[WINNING[0], WINNING[1], ("theme", "neon")]);
    assert_eq!(tab.model.play.topic(), Topic::Notice);
    tab.play(1);
    assert_eq!(tab.model.play.topic(), Topic::Won);
    tab.press(Command::KeepGoing);
    assert_eq!((tab.model.play.topic(), tab.notices()), (Topic::Notice, vec!["bad-theme"]));
    tab.play(u64::MAX);
    assert_eq!(tab.model.play.topic(), Topic::Over);
    device.fault.set(Some(Health::Failing));
    tab.in_history(history::Message::Star(tab.id(), true));
    assert_eq!(tab.model.play.card().buttons, [Button::Copy, Button::Dismiss]);
    tab.press(Command::Dismiss);
    assert_eq!(tab.model.play.topic(), Topic::Over);
}

#[test]
fn the_summary_leads_with_what_went_well() {
    let device = Device::new();
    let mut tab = device.open();
    let result = |tab: &Tab| tab.summary(ADDRESS).praise.map(|it| it.key.key());
    tab.new_game(&[("seed", "42")]);
    tab.play(u64::MAX);
    assert_eq!(result(&tab), Some("made-tile"));
    assert_eq!(
        tab.summary(ADDRESS).next,
        Some(Phrase::of_tile(Text::NEXT_IS_TILE, Tile::from_value(512).unwrap()))
    );
    let summary = tab.summary(ADDRESS);
    assert_eq!((summary.why, summary.moves), (Text::END_CLASSIC, 250));
    assert_eq!(summary.buttons, [Button::Again, Button::Analyse, Button::Challenge]);
    assert_eq!(tab.summary("").buttons, [Button::Again, Button::Analyse, Button::Share]);
    let best = tab.id();

    tab.new_game(&[("seed", "7")]);
    tab.play(u64::MAX);
    assert_eq!((tab.score(), result(&tab)), (2852, Some("close-to-best")));
    tab.new_game(&[("board", "2,4,8,16/32,64,2,4/8,16,32,64/128,256,512,0")]);
    tab.play(u64::MAX);
    assert_eq!(result(&tab), Some("made-tile"), "practice has no best");

    tab.new_game(&[]);
    tab.play(3);
    tab.show(Page::History);
    tab.menu(Menu::Resume(best));
    assert_eq!(
        (result(&tab), tab.summary(ADDRESS).buttons[0]),
        (Some("made-tile"), Button::GoBack)
    );
}

#[test]
fn relentless_names_its_own_end_and_without_takes_buttons_away() {
    let device = Device::new();
    let mut tab = device.open_with(&[("rules", "relentless"), ("without", "coach share")]);
    tab.play(u64::MAX);
    let summary = tab.summary(ADDRESS);
    assert_eq!((summary.why, summary.buttons), (Text::END_RELENTLESS, vec![Button::Again]));
}

#[test]
fn going_back_to_a_very_long_game_shows_the_wait_first() {
    let device = Device::new();
    let mut tab = device.open();
    tab.send(PlayMessage::Load(long_game("long", 50_001)));
    tab.new_game(&[]);
    tab.press(Command::GoBack);
    assert_eq!((tab.turn(), tab.model.play.topic()), (0, Topic::Waiting));
    let [Task::Wait { timer, .. }] = tab.model.tasks()[..] else { panic!("no timer") };
    tab.send(Message::from_timer(timer));
    assert_eq!((tab.turn(), tab.model.tasks()), (50_001, vec![]));
}

#[test]
fn the_summary_offers_a_challenge_only_if_there_is_a_link_for_one() {
    let device = Device::new();
    let mut tab = device.open();
    tab.new_game(&[("seed", "1"), ("board", "2,2,0/0,0,0/0,0,0")]);
    tab.play(u64::MAX);
    let offer = |tab: &Tab, site: &str| {
        let link = challenge_link(site, tab.game(), tab.saved().kind);
        (tab.summary(site).buttons.pop(), link.is_some())
    };
    assert_eq!(offer(&tab, ADDRESS), (Some(Button::Challenge), true));
    let with_long_edition = format!("{ADDRESS}#edition={}", "e".repeat(8000));
    assert_eq!(offer(&tab, &with_long_edition), (Some(Button::Share), false));

    let without_start = tab.model.play.game().excerpt(1, tab.model.play.game().position().turn());
    tab.switch_to(SavedGame { game: without_start.replay().unwrap(), ..tab.saved().clone() });
    assert_eq!(offer(&tab, ADDRESS), (Some(Button::Share), false));
}

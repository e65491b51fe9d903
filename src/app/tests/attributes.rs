use super::*;
use crate::app::assist::Speed;
use crate::app::settings::{Setting, Theme};

const UNSAVED: &[(&str, &str)] = &[("without", "saving")];

#[test]
fn only_the_attributes_that_ask_for_another_game_disturb_this_one() {
    let device = Device::new();
    let mut tab = device.open();
    tab.play(5);
    tab.show(Page::Autoplay);
    tab.send(Message::Autoplay(Speed::Slow));
    tab.call_hint(1);
    tab.show(Page::Settings);
    let (game, tasks, stored) = (tab.game().clone(), tab.model.tasks(), device.stored());
    for change in [
        ("theme", "dark"),
        ("lang", "de"),
        ("muted", ""),
        ("share-url", "/here"),
        ("keys", "focus"),
        ("without", "undo share"),
        ("without", "saving"),
    ] {
        assert_eq!(tab.set_attributes(&[change]), [], "{change:?}");
        assert_eq!((tab.game(), tab.page()), (&game, Some(Page::Settings)), "{change:?}");
        assert_eq!((tab.model.tasks(), device.stored()), (tasks.clone(), stored.clone()));
    }
}

#[test]
fn the_others_close_the_dialog_and_open_their_game() {
    let shared = long_game("shared", 3).record().to_string();
    for (change, page) in [
        (("size", "5"), None),
        (("rules", "relentless"), None),
        (("seed", "tea"), None),
        (("board", "2,0,0/0,0,0/0,0,0"), None),
        (("storage-key", "other"), None),
        (("replay", &shared), Some(Page::Analysis(Subject::Current))),
    ] {
        let device = Device::new();
        let mut tab = device.open();
        tab.play(5);
        let own = tab.game().clone();
        tab.show(Page::Settings);
        assert_eq!(events(&tab.set_attributes(&[change])).last(), Some(&Event::Change));
        assert!(*tab.game() != own && tab.page() == page, "{change:?}");
        tab.set_attributes(&[]);
        assert_eq!((tab.game(), tab.page()), (&own, None), "{change:?}");
    }
}

#[test]
fn what_is_played_without_saving_never_reaches_storage() {
    type Toggle = fn(&mut Tab, &[(&str, &str)]);
    let toggles: [Toggle; 2] = [
        |tab, pairs| drop(tab.set_attributes(pairs)),
        |tab, pairs| {
            drop(
                [PlayMessage::Removed, PlayMessage::Added(attributes(pairs))]
                    .map(|it| tab.send(it)),
            )
        },
    ];
    for (toggle, starts_unsaved) in toggles.into_iter().flat_map(|it| [(it, false), (it, true)]) {
        let device = Device::new();
        let mut tab = device.open();
        tab.play(150);
        tab.press(Command::NewGame);
        tab.play(3);
        let (stored, game, best) = (device.stored(), tab.game().clone(), tab.model.play.best());
        if starts_unsaved {
            tab = device.open_with(UNSAVED);
        } else {
            toggle(&mut tab, UNSAVED);
            assert_eq!((tab.game(), tab.model.play.best()), (&game, best));
        }
        tab.play(9);
        tab.press(Command::NewGame);
        tab.play(9);
        toggle(&mut tab, &[]);
        assert_eq!((tab.game(), tab.model.play.best(), tab.notices()), (&game, best, vec![]));
        assert_eq!(device.stored(), stored);
    }
}

#[test]
fn a_removed_element_keeps_what_storage_has_yet_to_take() {
    let device = Device::new();
    let mut tab = device.open();
    tab.play(5);
    device.fault.set(Some(Health::Failing));
    tab.play(5);
    tab.show(Page::History);
    tab.send(PlayMessage::Removed);
    assert_eq!(tab.model.tasks(), []);
    device.fault.set(None);
    tab.send(PlayMessage::Added(attributes(&[])));
    assert_eq!((tab.turn(), device.open().turn(), tab.page()), (10, 10, None));
}

#[test]
fn a_wrong_value_is_left_out_and_named_until_it_is_mended() {
    let device = Device::new();
    let mut tab = device.open_with(&[("theme", "neon"), ("keys", "all")]);
    assert_eq!((tab.model.play.look().theme, tab.notices()), (None, vec!["bad-theme", "bad-keys"]));
    tab.set_attributes(&[("theme", "dark"), ("keys", "all")]);
    assert_eq!((tab.model.play.look().theme, tab.notices()), (Some(Theme::Dark), vec!["bad-keys"]));
    tab.press(Command::Dismiss);
    tab.set_attributes(&[("keys", "all"), ("replay", "!")]);
    assert_eq!(tab.notices(), ["record-character"]);
    tab.set_attributes(&[("keys", "all")]);
    assert_eq!(tab.notices(), [""; 0]);
}

#[test]
fn the_players_theme_and_language_beat_the_hosts() {
    let device = Device::new();
    let mut tab = device.open_with(&[("theme", "dark"), ("lang", "de")]);
    tab.show(Page::Settings);
    let mut look_after = |settings: [Setting; 2]| {
        settings.into_iter().for_each(|setting| _ = tab.menu(Menu::Set(setting)));
        (tab.model.play.look().theme, tab.model.play.look().language.unwrap())
    };
    let chosen = [Setting::Theme(Some(Theme::ColourBlind)), Setting::Language(Some("ja"))];
    assert_eq!(look_after(chosen), (Some(Theme::ColourBlind), "ja".into()));
    let automatic = [Setting::Theme(None), Setting::Language(None)];
    assert_eq!(look_after(automatic), (Some(Theme::Dark), "de".into()));
}

//! What the library keeps: every game, every line that undo replaced, and what it does not understand.

use game_2048_rules::hash::checksum;

use super::device::{self, Rows};
use super::*;
use crate::game::Help;
use crate::library::Figures;

impl Tab<'_> {
    /// Saves games straight into the library, which is quicker than playing them.
    pub(super) fn add_games(&mut self, count: usize, turns: u64) -> Vec<GameId> {
        let add = |_| {
            let seed = self.device.now().to_string();
            let mut game = long_game(&seed, turns);
            game.set_origin(Origin::Random);
            let saved = self.adopt(game, Kind::Own);
            self.model.play.library.save(&saved, self.device.now());
            saved.id
        };
        let ids = (0..count).map(add).collect();
        self.catch_up();
        ids
    }

    fn undo_all(&mut self) {
        while self.turn() > 0 {
            self.press(Command::Undo);
        }
    }

    /// Makes a move other than the one that redo would.
    pub(super) fn move_otherwise(&mut self) {
        let board = *self.game().position().board();
        let is_other =
            |&way: &Direction| Some(way) != self.game().next_move() && board.can_slide(way);
        self.press(Command::Move(COMPASS.into_iter().find(is_other).unwrap()));
    }
}

#[test]
fn thousands_of_games_are_all_kept_and_cost_another_key_nothing() {
    let device = Device::new();
    let mut apart = device.open_with(&[("storage-key", "apart")]);
    apart.play(9);
    let ids = device.open().add_games(3000, 300);
    assert!(device.size() > 1_000_000);
    let tab = device.open();
    assert!(ids.iter().all(|&id| tab.model.play.library.variant_of(id).is_some()));
    assert_eq!((tab.listed().len(), tab.notices()), (3000, vec![]));
    assert_eq!(device.open_with(&[("storage-key", "apart")]).game(), apart.game());
}

#[test]
fn a_finished_game_outlasts_undo_to_its_start_and_another_move() {
    let device = Device::new();
    let mut tab = device.visit(&[]);
    tab.play(u64::MAX);
    let (id, finished) = (tab.id(), tab.game().clone());
    tab.undo_all();
    tab.move_otherwise();

    let (file, other) = (tab.export(), Device::at(1_798_300_000_000));
    other.visit(&[]).import(&file).unwrap();
    for mut tab in [device.visit(&[]), other.visit(&[])] {
        assert_eq!((tab.turn(), tab.tally().scores), (1, vec![finished.position().score()]));
        let ending = tab.model.play.library.entry(id).unwrap().earlier_ending();
        assert_eq!(ending, Some(Figures::of(finished.position())));
        tab.analyse(Subject::Ending(id));
        assert_eq!(
            tab.analysis().copy.game.excerpt(0, finished.last_turn()).moves(),
            finished.record().untimed().moves()
        );
    }
}

#[test]
fn undoing_and_moving_again_costs_no_more_than_the_new_moves() {
    let device = Device::new();
    let mut tab = device.open();
    tab.send(PlayMessage::Load(long_game("again", 2048)));
    let size = device.size();
    for round in 0..1200 {
        tab.press(Command::Undo);
        tab.press(Command::Move(COMPASS[round % 4]));
    }
    assert!(device.size() < size + 60, "{}", device.size() - size);
}

#[test]
fn deleting_for_good_leaves_no_move_or_name_here_or_in_an_export_and_an_old_file_brings_none_back()
{
    let device = Device::new();
    let mut tab = device.visit(&[]);
    tab.play(9);
    let (id, old_file) = (tab.id(), tab.export());
    tab.play(u64::MAX);
    tab.press(Command::NewGame);
    tab.model.play.library.set_name(id, "Secret", 1);
    let tally = tab.tally();
    tab.delete(id);
    assert_eq!((tab.import(&old_file), tab.listed(), tab.tally()), (Ok(0), vec![], tally));
    let rows = device.stored().into_iter().filter(|(key, _)| key.contains(&id.to_string()));
    for text in rows.map(|(_, text)| text).chain([tab.export()]) {
        assert!(text.contains("deleted=") && !text.contains("record=") && !text.contains("Secret"));
    }
}

#[test]
fn a_position_that_was_set_up_outlasts_new_game_before_its_first_move() {
    let device = Device::new();
    let mut tab = device.visit(&[("board", "2,4,8,0/0,0,0,0/0,0,0,0/0,0,0,0")]);
    let set_up = tab.saved().clone();
    tab.press(Command::NewGame);
    assert_eq!(device.visit(&[]).model.play.library.game(set_up.id), Some(set_up));
    assert_eq!(tab.listed(), ["practice"]);
}

#[test]
fn advice_on_a_copy_of_an_unfinished_game_marks_that_game() {
    let advisers: [fn(&mut Tab); 3] = [
        |tab| tab.watch_coach(crate::app::assist::Speed::FlatOut),
        |tab| tab.analyse(Subject::Current),
        |tab| {
            let copy = tab.adopt(tab.game().clone(), Kind::Practice);
            tab.switch_to(copy);
            tab.model.play.mark_hinted(&mut Context::new(&tab.connection));
        },
    ];
    for advise in advisers {
        let device = Device::new();
        let mut tab = device.visit(&[]);
        tab.play_daily(5);
        let id = tab.id();
        advise(&mut tab);
        tab.catch_up();
        assert!(
            device.visit(&[]).model.play.library.game(id).unwrap().game.marks().had(Help::Hint)
        );
    }
}

/// Changes the text of the first row whose key starts with `prefix`, and gives it its new checksum.
fn rewrite(device: &Device, prefix: &str, change: impl Fn(&str) -> String) -> (String, String) {
    let mut stored = device.storage.borrow_mut();
    let key = stored.keys().find(|key| key.starts_with(prefix)).unwrap().clone();
    let text = change(&stored.remove(&key).unwrap());
    let key = format!("{}#{}", key.split('#').next().unwrap(), checksum(text.as_bytes()));
    stored.insert(key.clone(), text.clone());
    (key, text)
}

#[test]
fn a_field_of_a_later_release_outlasts_play_and_an_export() {
    let (device, other) = (Device::new(), Device::at(1_798_300_000_000));
    device.open().play(3);
    rewrite(&device, "game/", |text| format!("{text}&mood=very+good"));
    let mut tab = device.open();
    tab.play(3);
    let mut elsewhere = other.open();
    elsewhere.import(&tab.export()).unwrap();
    elsewhere.play(1);
    assert_eq!(elsewhere.export().matches("&mood=very+good;").count(), 1);
}

#[test]
fn a_game_of_a_later_release_is_left_as_it_is() {
    let device = Device::new();
    device.open().play(3);
    let (key, text) = rewrite(&device, "game/", |text| text.replace("4-classic", "4-hexagonal"));
    let mut tab = device.open();
    tab.play(3);
    assert_eq!((tab.notices(), tab.listed().len()), (vec![], 1));
    assert_eq!(device.stored()[&key], text);
}

#[test]
fn a_long_game_on_the_board_writes_little_for_a_move() {
    let device = Device::new();
    let mut tab = device.open();
    tab.send(PlayMessage::Load(long_game("long", 20_000)));
    tab.play(1);
    let before = device.stored();
    tab.play(1);
    let written: Rows =
        device.stored().into_iter().filter(|it| !before.contains_key(&it.0)).collect();
    assert!(written.len() == 1 && device::size(&written) < 700, "{written:?}");
}

#[test]
fn a_game_past_the_move_limit_reloads_the_same_and_stops_growing() {
    let device = Device::new();
    let mut tab = device.open();
    tab.send(PlayMessage::Load(long_game("endless", 250_000)));
    let size = device.size();
    tab.play(300);
    assert_eq!(tab.game().first_turn(), 300);
    assert!(device.open().game() == tab.game());
    assert!(device.size() < size + 2000);
}

#[test]
fn early_moves_that_an_import_has_brought_back_outlast_the_next_move() {
    let (device, other, whole) = (Device::new(), Device::new(), long_game("cut", 40));
    let mut tabs = [device.open(), other.open()];
    let saved = tabs[0].adopt(whole.excerpt(30, 40).replay().unwrap(), Kind::Own);
    tabs[1].switch_to(SavedGame { game: long_game("cut", 35), ..saved.clone() });
    tabs[0].switch_to(saved);
    tabs[0].play(1);
    let file = tabs[1].export();
    tabs[0].paste(&file);
    tabs[0].send(Message::Close);
    tabs[0].play(1);
    let reloaded = device.open();
    assert_eq!((reloaded.game().first_turn(), reloaded.turn()), (0, 42));
}

#[test]
fn a_hosts_text_holds_every_games_figures_then_the_game_in_progress_the_best_and_the_newest() {
    let (device, limit) = (Device::new(), 190_000);
    device.host.replace(Some((limit, Rows::new())));
    let mut tab = device.open();
    tab.play(5);
    let in_progress = tab.saved().clone();
    let best = tab.add_games(1, 900)[0];
    let ids = tab.add_games(1500, 300);
    let text = device.host.take().unwrap().1;
    assert!((limit * 3 / 4..limit).contains(&device::size(&text)));

    let other = Device::at(1_798_300_000_000);
    other.storage.replace(text);
    let elsewhere = other.open();
    let (variant, library) = (long_game("any", 0).variant(), &elsewhere.model.play.library);
    let statistics = tab.model.play.library.statistics(variant, Tile::GOAL, None);
    assert_eq!(library.statistics(variant, Tile::GOAL, None), statistics);
    assert_eq!((elsewhere.saved(), elsewhere.listed().len()), (&in_progress, 1502));
    let has_moves = |id| library.game(id).is_some();
    assert_eq!([best, ids[0], ids[1499]].map(has_moves), [true, false, true]);
    assert!(ids.iter().map(|&id| has_moves(id)).is_sorted());

    // The first device still has the rest, and its own figures take nothing from it.
    device.storage.borrow_mut().extend(other.stored());
    assert_eq!(device.open().model.play.earlier_games().count(), 1501);
}

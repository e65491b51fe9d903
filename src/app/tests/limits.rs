use super::*;
use crate::app::input::buttons::Button;

const LIMIT: usize = 900_000;

impl Tab<'_> {
    /// Begins a game that takes over a thousand characters, and plays some turns of it.
    fn play_bulky(&mut self, name: impl std::fmt::Display, turns: u64) -> GameId {
        self.new_game(&[("size", "3"), ("seed", &format!("{name:x>1000}"))]);
        self.play(turns);
        assert!(self.device.size() < LIMIT);
        self.id()
    }
}

#[test]
fn the_oldest_games_go_first_finished_or_not_and_whatever_the_clock_says() {
    let device = Device::new();
    let mut tab = device.open();
    tab.play(10);
    let in_progress = tab.saved().clone();
    let mut ids = Vec::new();
    for number in 0..700 {
        if number == 550 {
            device.clock.set(device.clock.get() - 365 * 86_400_000);
        }
        ids.push(tab.play_bulky(number, if number < 500 { 1 } else { u64::MAX }));
    }
    let tab = device.open();
    let kept: Vec<_> = tab.model.play.earlier_games().collect();
    assert!((500..690).contains(&kept.len()), "{}", kept.len());
    assert_eq!(kept.last(), Some(&in_progress));
    let kept_ids = kept[..kept.len() - 1].iter().map(|saved| &saved.id);
    assert!(kept_ids.eq(ids.iter().rev().skip(1).take(kept.len() - 1)));
    assert_eq!(tab.tally().games(), 700);
    assert_eq!(tab.model.play.store.statistics(Variant::DEFAULT, Tile::GOAL).tally.games(), 1);
}

#[test]
fn the_player_is_told_once_and_offered_an_export_before_any_game_goes() {
    let device = Device::new();
    let (mut tab, mut told_at) = (device.open(), Vec::new());
    for number in 1..=700 {
        tab.play_bulky(number, 1);
        if !tab.notices().is_empty() {
            let card = tab.model.play.card();
            assert_eq!((tab.notices(), card.buttons[0]), (vec!["nearly-full"], Button::Export));
            told_at.push((number, tab.listed().len()));
            tab = device.open();
        }
    }
    assert!(matches!(told_at[..], [(played, listed)] if played == listed), "{told_at:?}");
}

#[test]
fn a_daily_result_and_the_players_own_game_outlast_the_room_that_is_made() {
    let device = Device::new();
    let mut tab = device.visit(&[]);
    tab.play_daily(u64::MAX);
    let (result, id) = (tab.score(), tab.id());
    tab.model.play.store.add_rivals(id, vec![16], &long_game("friend", 9).record().to_string());
    tab.press(Command::NewGame);
    tab.play(9);
    let own = tab.game().clone();
    for number in 0..700 {
        tab.set_attributes(&[SITE, &[("seed", &format!("{number:x>1000}"))]].concat());
        tab.play(1);
    }
    assert!(tab.listed().len() < 690 && !device.stored().iter().any(|it| it.0.contains("link-")));
    tab.press(Command::GoHome);
    assert_eq!((tab.game(), tab.daily_result()), (&own, Some(result)));
    assert_eq!((tab.tally().games(), tab.model.play.store.rivals(id)), (702, Some((vec![16], ""))));
}

#[test]
fn a_game_that_made_room_counts_once_when_an_old_file_brings_it_back() {
    let (device, other) = (Device::new(), Device::at(1_798_300_000_000));
    let mut tab = device.open();
    (0..20).for_each(|number| _ = tab.play_bulky(number, 2));
    let (old_file, mut elsewhere) = (tab.export(), other.open_with(&[("size", "3")]));
    elsewhere.import(&old_file).unwrap();
    (20..700).for_each(|number| _ = tab.play_bulky(number, 2));
    tab.import(&old_file).unwrap();
    elsewhere.import(&tab.export()).unwrap();
    assert_eq!((tab.tally().games(), tab.tally()), (700, elsewhere.tally()));
}

#[test]
fn a_move_reads_storage_no_more_in_a_full_store_here_or_in_a_tab_that_follows() {
    let reads_after = |games| {
        let device = Device::new();
        let mut tab = device.open();
        (0..games).for_each(|number| _ = tab.play_bulky(number, 1));
        tab.new_game(&[("size", "8"), ("seed", "measured")]);
        let mut follower = device.open();
        device.reads.set(0);
        for _ in 0..20 {
            let before = device.storage.borrow().clone();
            tab.play(1);
            for (key, _) in
                device.stored().into_iter().filter(|it| before.get(&it.0) != Some(&it.1))
            {
                follower.send(PlayMessage::StorageChanged(Some(key)));
            }
            assert_eq!(follower.game(), tab.game());
        }
        device.reads.get()
    };
    assert_eq!(reads_after(700), reads_after(1));
}

#[test]
fn then_long_games_lose_their_oldest_moves_whatever_their_key() {
    let device = Device::new();
    let game = long_game("marathon", 240_000);
    let mut told = 0;
    for key in 0..11 {
        let mut tab = device.open_with(&[("storage-key", &key.to_string())]);
        tab.send(PlayMessage::Load(game.clone()));
        told += usize::from(tab.notices().contains(&"saved-shortened"));
        assert!(device.size() < LIMIT);
    }
    assert!((1..5).contains(&told), "{told}");
    for key in 0..11 {
        let tab = device.open_with(&[("storage-key", &key.to_string())]);
        assert_eq!(tab.game().position(), game.position());
        assert!((1..120_000).contains(&tab.game().first_turn()));
    }
}

#[test]
fn undoing_into_moves_that_storage_dropped_saves_them_again() {
    let device = Device::new();
    let mut tab = device.open();
    tab.send(PlayMessage::Load(long_game("dropped", 4097)));
    device.storage.borrow_mut().retain(|key, _| !key.contains(":moves-"));
    tab.catch_up();
    (0..3).for_each(|_| _ = tab.press(Command::Undo));
    assert_eq!(device.open().game().position(), tab.game().position());
    assert_eq!(device.open().game().last_turn(), 4097);
}

#[test]
fn a_game_past_the_move_limit_reloads_the_same_and_stops_growing() {
    let device = Device::new();
    let mut tab = device.open();
    tab.send(PlayMessage::Load(long_game("endless", 250_000)));
    let size = device.size();
    tab.play(7000);
    assert_eq!(tab.game().first_turn(), 7000);
    assert!(device.open().game() == tab.game());
    assert!(device.size() < size + 2000);
}

use super::*;

const LIMIT: usize = 900_000;

#[test]
fn the_oldest_finished_games_go_first_and_leave_their_statistics() {
    let device = Device::new();
    let mut tab = device.open();
    tab.play(10);
    let unfinished = tab.model.current.clone();
    // Long seeds make large saves out of short games.
    let seeds: Vec<_> = (0..700).map(|number| format!("{number:x>1000}")).collect();
    for seed in &seeds {
        tab.new_game(&[("size", "3"), ("seed", seed)]);
        tab.play(u64::MAX);
        assert!(device.size() < LIMIT);
    }
    let tab = device.open();
    let kept: Vec<_> = tab.model.earlier_games().collect();
    assert!((500..690).contains(&kept.len()), "{}", kept.len());
    assert_eq!(kept.last(), Some(&unfinished));
    let kept_seeds = kept[..kept.len() - 1].iter().map(|saved| saved.game.seed().as_str());
    assert!(kept_seeds.eq(seeds.iter().rev().skip(1).take(kept.len() - 1)));
    assert_eq!(tab.model.store.statistics(tab.game().variant()).tally.games(), 700);
    assert_eq!(tab.model.store.statistics(Variant::DEFAULT).tally.games(), 1);
}

#[test]
fn then_long_games_lose_their_oldest_moves_whatever_their_key() {
    let device = Device::new();
    let game = long_game("marathon", 240_000);
    let mut told = 0;
    for key in 0..11 {
        let mut tab = device.open_with(&[("storage-key", &key.to_string())]);
        tab.send(Message::Load(game.clone()));
        told += usize::from(tab.notices() == ["saved-shortened"]);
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
    tab.send(Message::Load(long_game("dropped", 4097)));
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
    tab.send(Message::Load(long_game("endless", 250_000)));
    let size = device.size();
    tab.play(7000);
    assert_eq!(tab.game().first_turn(), 7000);
    assert!(device.open().game() == tab.game());
    assert!(device.size() < size + 2000);
}

//! Devices that exchange export files.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::game::Position;

/// No saved game has this id.
const NO_GAME: GameId = game_id(1);

fn two_devices() -> [Device; 2] {
    [Device::new(), Device::at(1_798_300_000_000)]
}

#[test]
fn two_ways_of_playing_on_stay_two_however_often_files_go_round() {
    let devices = two_devices();
    let [mut phone, mut laptop] = devices.each_ref().map(|it| it.visit(&[("rules", "relentless")]));
    for _ in 0..2 {
        phone.press(Command::NewGame);
        phone.play(9);
    }
    laptop.import(&phone.export()).unwrap();
    phone.press(Command::Move(Direction::Left));
    laptop.press(Command::Move(Direction::Right));
    let boards = [phone.game().clone(), laptop.game().clone()];
    for _ in 0..3 {
        laptop.import(&phone.export()).unwrap();
        phone.import(&laptop.export()).unwrap();
    }
    assert_eq!((phone.listed().len(), laptop.listed().len()), (3, 3));
    assert_eq!((phone.tally().games(), phone.tally()), (3, laptop.tally()));
    assert_eq!([phone.game(), laptop.game()], boards.each_ref());
}

#[test]
fn an_old_file_brings_back_no_game_that_was_finished_and_deleted() {
    let device = Device::new();
    let mut tab = device.visit(&[]);
    tab.play(9);
    let (id, file) = (tab.id(), tab.export());
    tab.play(u64::MAX);
    tab.press(Command::NewGame);
    tab.delete(id);
    let tally = tab.tally();
    assert_eq!((tab.import(&file), tab.listed(), tab.tally()), (Ok(0), vec![], tally));
}

#[test]
fn a_finished_daily_result_outranks_an_abandoned_one_that_began_earlier() {
    let devices = two_devices();
    let [mut phone, mut laptop] = devices.each_ref().map(|it| it.visit(&[]));
    phone.play_daily(5);
    laptop.play_daily(u64::MAX);
    let result = laptop.daily_result();
    laptop.import(&phone.export()).unwrap();
    phone.import(&laptop.export()).unwrap();
    assert_eq!((phone.daily_result(), laptop.daily_result()), (result, result));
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
fn an_exported_state_is_still_known_after_undos_back_across_the_end_of_a_chunk() {
    let device = Device::new();
    let mut tab = device.visit(&[("size", "8"), ("rules", "relentless")]);
    tab.play(2040);
    let file = tab.export();
    tab.play(20);
    for undos in [5, 25] {
        (0..undos).for_each(|_| _ = tab.press(Command::Undo));
        (0..2).for_each(|_| _ = tab.press(Command::Move(Direction::Up)));
    }
    assert_eq!((tab.import(&file), tab.listed(), tab.turn()), (Ok(0), vec!["own"], 2034));
}

#[derive(Clone, Debug)]
enum Act {
    Begin,
    Play(Direction, u64),
    /// Takes back some moves, and makes another.
    Rethink(u64, Direction),
    Finish,
    Resume(usize),
    Delete(usize),
    Export,
    /// Imports one of the files that the devices have exported so far.
    Import(usize),
}

fn any_act() -> impl Strategy<Value = Act> {
    let way = || prop::sample::select(&COMPASS[..]);
    prop_oneof![
        2 => Just(Act::Begin),
        4 => (way(), 1..4u64).prop_map(|(way, turns)| Act::Play(way, turns)),
        3 => (1..4u64, way()).prop_map(|(turns, way)| Act::Rethink(turns, way)),
        1 => Just(Act::Finish),
        2 => any::<usize>().prop_map(Act::Resume),
        1 => any::<usize>().prop_map(Act::Delete),
        4 => Just(Act::Export),
        5 => any::<usize>().prop_map(Act::Import),
    ]
}

/// A game as somebody who watched it being played would describe it.
#[derive(Clone, Debug)]
struct Witnessed {
    seed: Seed,
    end: Position,
    /// Every position that it has been in, on any device, on its way here.
    past: Vec<Position>,
    is_deleted: bool,
}

impl Witnessed {
    fn grew_from(&self, other: &Self) -> bool {
        self.seed == other.seed && other.past.iter().all(|it| self.past.contains(it))
    }
}

/// The games that a merge should keep: the states that no other state continues.
fn real_games(states: impl IntoIterator<Item = Witnessed>) -> Vec<Witnessed> {
    let mut real: Vec<Witnessed> = Vec::new();
    for state in states {
        match real.iter_mut().find(|it| it.grew_from(&state)) {
            Some(same) if state.grew_from(same) => same.is_deleted |= state.is_deleted,
            Some(_) => {}
            None => {
                real.retain(|it| !state.grew_from(it));
                real.push(state);
            }
        }
    }
    real
}

struct Player<'device> {
    tab: Tab<'device>,
    games: Vec<Witnessed>,
}

impl Player<'_> {
    fn index_of(&self, game: &Game) -> Option<usize> {
        self.games.iter().position(|it| it.seed == *game.seed() && it.end == *game.position())
    }

    /// Changes the game on the board, unless that would take it back to where it has been.
    /// Two games could then stand alike, and the witness could not say which is which.
    fn play(
        &mut self,
        undos: u64,
        moves: impl Iterator<Item = Direction>,
        seen: &mut Vec<(Seed, Position)>,
    ) {
        let mut game = self.tab.game().clone();
        let index = self.index_of(&game);
        (0..undos).for_each(|_| _ = game.undo());
        let moves: Vec<_> = moves.map_while(|way| game.play(way).map(|_| way)).collect();
        let end = (game.seed().clone(), *game.position());
        if moves.is_empty() || seen.contains(&end) || self.tab.kind() != "own" {
            return;
        }
        (0..undos).for_each(|_| _ = self.tab.press(Command::Undo));
        moves.into_iter().for_each(|way| _ = self.tab.press(Command::Move(way)));
        let mut past = index.map(|index| self.games.remove(index).past).unwrap_or_default();
        past.extend(game.record().positions());
        seen.extend(past.iter().map(|&position| (end.0.clone(), position)));
        self.games.push(Witnessed { seed: end.0, end: end.1, past, is_deleted: false });
    }

    fn pick(&self, number: usize) -> Option<crate::store::SavedGame> {
        let others: Vec<_> = self.tab.model.play.earlier_games().collect();
        others.get(number.checked_rem(others.len())?).cloned()
    }

    fn import(&mut self, (file, games): &(String, Vec<Witnessed>)) {
        let on_board = self.index_of(self.tab.game()).map(|index| self.games[index].clone());
        self.tab.import(file).unwrap();
        self.games = real_games(self.games.iter().chain(games).cloned());
        if let Some(before) = on_board {
            let now = self.index_of(self.tab.game()).map(|index| &self.games[index]);
            let has_stayed = *self.tab.game().position() == before.end;
            assert!(
                has_stayed || now.is_some_and(|now| now.grew_from(&before)),
                "the board's game"
            );
        }
    }

    fn assert_has(&self, games: &[Witnessed]) {
        let name = |seed: &Seed, end: &Position| format!("{seed:?} {} {}", end.turn(), end.board());
        let store = &self.tab.model.play.store;
        let mut listed: Vec<_> = (store.history().iter().map(|it| store.game(it.id).unwrap().game))
            .map(|game| name(game.seed(), game.position()))
            .collect();
        let mut real: Vec<_> =
            games.iter().filter(|it| !it.is_deleted).map(|it| name(&it.seed, &it.end)).collect();
        let mut scores = self.tab.tally().scores;
        let mut real_scores: Vec<_> = games.iter().map(|it| it.end.score()).collect();
        [&mut listed, &mut real].into_iter().for_each(|names| names.sort());
        [&mut scores, &mut real_scores].into_iter().for_each(|scores| scores.sort());
        assert_eq!((listed, scores), (real, real_scores));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn three_devices_agree_with_each_other_and_with_a_count_of_the_real_games(
        acts in prop::collection::vec((0..3usize, any_act()), 1..120),
        order in Just([0, 1, 2]).prop_shuffle(),
    ) {
        // One clock is a year slow. Under these rules every press is a move.
        let devices = [1_798_200_000_000, 1_798_200_500_000, 1_766_000_000_000].map(Device::at);
        let variant = [("size", "3"), ("rules", "relentless")];
        let mut players = devices.each_ref().map(|it| Player { tab: it.visit(&variant), games: vec![] });
        let (mut files, mut seen) = (Vec::new(), Vec::new());
        for (who, act) in acts {
            let player = &mut players[who];
            match act {
                Act::Begin => _ = player.tab.press(Command::NewGame),
                Act::Play(way, turns) => player.play(0, (0..turns).map(|_| way), &mut seen),
                Act::Rethink(turns, way) => player.play(turns, [way].into_iter(), &mut seen),
                Act::Finish => player.play(0, COMPASS.into_iter().cycle(), &mut seen),
                Act::Resume(number) => if let Some(saved) = player.pick(number) {
                    player.tab.show(Page::History);
                    player.tab.menu(Menu::Resume(saved.id));
                },
                Act::Delete(number) => if let Some(saved) = player.pick(number) {
                    player.tab.delete(saved.id);
                    let index = player.index_of(&saved.game).unwrap();
                    player.games[index].is_deleted = true;
                },
                Act::Export => files.push((player.tab.export(), player.games.clone())),
                Act::Import(_) if files.is_empty() => {}
                Act::Import(number) => player.import(&files[number % files.len()]),
            }
            player.assert_has(&player.games);
        }

        let real = real_games(players.iter().flat_map(|player| player.games.clone()));
        let last = players.each_mut().map(|player| (player.tab.export(), player.games.clone()));
        for (who, player) in players.iter_mut().enumerate() {
            order.iter().cycle().skip(who).take(4).for_each(|&from| player.import(&last[from]));
            player.assert_has(&real);
        }
        let [one, two, three] = players.map(|it| it.tab.model.play.store.statistics(it.tab.game().variant(), Tile::GOAL));
        prop_assert_eq!([&one, &two], [&two, &three]);
    }

    /// With no witness to satisfy, play is free: bare undos, the same moves on two devices, and
    /// the same daily game and challenge on each.
    #[test]
    fn whatever_was_played_the_order_of_files_and_their_repetition_do_not_matter(
        acts in prop::collection::vec((0..3usize, 0..14u8, any::<usize>()), 1..90),
    ) {
        let devices = [1_798_200_000_000, 1_798_200_500_000, 1_766_000_000_000].map(Device::at);
        let (mut tabs, mut files) = (devices.each_ref().map(|it| it.visit(&[])), Vec::<String>::new());
        for (who, act, number) in acts {
            let tab = &mut tabs[who];
            let history = tab.model.play.store.history();
            let id = history.get(number % history.len().max(1)).map_or(NO_GAME, |head| head.id);
            match act {
                0 => _ = tab.press(Command::NewGame),
                1 | 2 => _ = tab.press(Command::Move(COMPASS[number % 4])),
                3 => _ = tab.press(Command::Undo),
                4 => tab.play([3, 3, u64::MAX][number % 3]),
                5 => tab.play_daily(1),
                6 => *tab = devices[who].visit(&[("seed", "tea"), ("size", "3")]),
                7 => {
                    tab.show(Page::History);
                    tab.menu(Menu::Resume(id));
                }
                8 => tab.delete(id),
                9 | 10 => files.push(tab.export()),
                _ if files.is_empty() => {}
                _ => _ = tab.import(&files[number % files.len()]).unwrap(),
            }
        }
        let last = tabs.each_mut().map(Tab::export);
        for (who, tab) in tabs.iter_mut().enumerate() {
            last.iter().cycle().skip(who).take(3).for_each(|file| _ = tab.import(file).unwrap());
        }
        for file in files.iter().chain(&last) {
            prop_assert_eq!(tabs[0].import(file), Ok(0));
        }
        let [one, two, three] = tabs.map(|tab| {
            let store = &tab.model.play.store;
            let mut games: Vec<_> =
                store.history().iter().map(|it| (it.kind.name(), it.cursor, it.tail.to_string())).collect();
            games.sort();
            (games, [3, 4].map(|side| store.statistics(classic(side), Tile::GOAL)), tab.daily_result())
        });
        prop_assert_eq!([&one, &two], [&two, &three]);
    }
}

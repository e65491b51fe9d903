use super::*;
use crate::app::milestones::Milestone;
use crate::app::page::Pick;

impl Tab<'_> {
    /// Plays to the end, and lists each milestone that was shown.
    fn milestones_of_game(&mut self) -> Vec<Milestone> {
        let mut shown = Vec::new();
        while !self.model.play.is_over() {
            self.play(1);
            while let Some(milestone) = self.model.milestones.shown() {
                shown.push(milestone);
                self.send(Message::HideMilestone);
            }
        }
        shown
    }
}

fn tile(value: u64) -> Tile {
    Tile::from_value(value).unwrap()
}

/// A game of the player's own, in which a move to the left makes 512.
fn start_near_512(tab: &mut Tab, seed: &str) {
    let board = "256,256,0,0/0,0,0,0/0,0,0,0/0,0,0,2".parse().unwrap();
    let game = Game::taken_over(board, 0, Seed::new(seed).unwrap());
    tab.switch_to(tab.adopt(game, Kind::Own));
    tab.catch_up();
}

#[test]
fn a_first_large_tile_is_marked_once_and_spoken() {
    let device = Device::new();
    let mut tab = device.open();
    start_near_512(&mut tab, "a");
    let effects = tab.press(Command::Move(Direction::Left));
    let first = Milestone::FirstTile(tile(512));
    assert_eq!(tab.model.milestones.shown(), Some(first));
    assert!(
        effects.iter().any(|it| matches!(it, Effect::Say(all) if all.contains(&first.phrase())))
    );
    tab.send(Message::HideMilestone);
    tab.press(Command::Undo);
    tab.press(Command::Move(Direction::Left));
    assert_eq!((tab.model.milestones.shown(), tab.model.tasks()), (None, vec![]));

    start_near_512(&mut tab, "b");
    tab.press(Command::Move(Direction::Left));
    let milestones = &tab.model.milestones;
    assert_eq!((milestones.shown(), milestones.new_tile), (None, Some(tile(512))));
}

#[test]
fn a_second_tab_does_not_mark_it_again() {
    let device = Device::new();
    let mut tab = device.open();
    start_near_512(&mut tab, "a");
    let mut other = device.open();
    tab.press(Command::Move(Direction::Left));
    other.catch_up();
    other.play(1);
    assert_eq!((other.turn(), other.model.milestones.shown()), (2, None));
}

#[test]
fn a_best_is_marked_as_it_is_passed_and_never_in_a_first_game_or_practice() {
    let device = Device::new();
    let mut tab = device.open();
    tab.new_game(&[("seed", "7")]);
    tab.play(30);
    assert_eq!(tab.model.milestones.shown(), None);
    tab.new_game(&[("board", "2048,2048,0,0/0,0,0,0/0,0,0,0/0,0,0,2")]);
    assert_eq!(tab.milestones_of_game(), []);
    tab.new_game(&[("seed", "42")]);
    assert_eq!(tab.milestones_of_game(), [Milestone::NewBest]);
    assert_eq!(tab.summary(ADDRESS).praise, Some(Phrase::new(Text::NEW_BEST)));
}

#[test]
fn a_streak_is_marked_on_its_milestones_by_whichever_keeps_the_day() {
    let device = Device::new();
    let mut marked = Vec::new();
    for day in 1..=14 {
        let mut tab = device.visit(&[]);
        if day == 7 {
            tab.begin(Pick::Daily);
            tab.solve();
        }
        tab.play_daily(1);
        marked.extend(tab.model.milestones.shown().filter(|it| *it != Milestone::NewBest));
        device.sleep_a_night();
    }
    assert_eq!(marked, [Milestone::Streak(3), Milestone::Streak(14)]);
}

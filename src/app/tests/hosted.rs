//! What a host decides: the goal, the lock, and a game with no New game.

use super::*;
use crate::app::input::buttons::Button;
use crate::app::links;

fn wins(effects: &[Effect]) -> bool {
    events(effects).contains(&Event::Win)
}

#[test]
fn a_low_goal_wins_once_and_leaves_the_moves_as_they_would_be() {
    let start = [("board", "32,32,0/32,32,0/0,0,0"), ("seed", "1")];
    let (device, plain_device) = (Device::new(), Device::new());
    let mut tab = device.open_with(&[&start[..], &[("goal", "64")]].concat());
    let mut plain = plain_device.open_with(&start);
    let steps = [
        Command::Move(Direction::Left),
        Command::Undo,
        Command::Move(Direction::Right),
        Command::Move(Direction::Up),
    ];
    let outcomes = steps.map(|step| {
        assert!(!wins(&plain.press(step)));
        (wins(&tab.press(step)), tab.model.play.is_won())
    });
    assert_eq!(outcomes, [(true, true), (false, false), (false, true), (false, true)]);
    assert_eq!(tab.game().record().positions(), plain.game().record().positions());
}

#[test]
fn a_goal_is_won_once_through_undo_and_reload_and_the_statistics_count_that_win() {
    let (device, attributes) = (Device::new(), [("goal", "64"), ("size", "6")]);
    let goal = Tile::from_value(64).unwrap();
    let mut tab = device.open_with(&attributes);
    while !tab.model.play.has_just_won() {
        tab.play(1);
    }
    let won_at = tab.turn();
    // Other moves then replace the winning ones, so only the game's marks remember the win.
    for _ in 0..won_at {
        tab.press(Command::Undo);
    }
    tab.play(1);

    let mut tab = device.open_with(&attributes);
    while !tab.model.play.is_won() {
        tab.play(1);
        assert!(!tab.model.play.has_just_won());
    }
    let other = Device::at(1_798_300_000_000);
    let mut elsewhere = other.open_with(&attributes);
    elsewhere.import(&tab.export()).unwrap();
    for library in [&tab.model.play.library, &elsewhere.model.play.library] {
        let statistics = library.statistics(classic(6), goal, None);
        assert_eq!(
            (statistics.tally.reaching(goal), statistics.fastest.unwrap().turn),
            (1, won_at)
        );
        assert_eq!(library.statistics(classic(6), Tile::GOAL, None).fastest, None);
    }

    // The same game is still to be won under a higher goal.
    let mut tab = device.open_with(&[("goal", "128")]);
    while !tab.model.play.is_won() {
        tab.play(1);
    }
    assert!(tab.model.play.has_just_won());
}

#[test]
fn under_a_high_goal_2048_is_no_win_but_the_statistics_count_it() {
    let device = Device::new();
    let mut tab = device.open_with(&[("goal", "4096")]);
    let board = "1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,0".parse().unwrap();
    let game = Game::taken_over(board, 0, Seed::from_number(1));
    let mut saved = tab.adopt(game, crate::library::Kind::Own);
    saved.clock = Some(Default::default());
    tab.switch_to(saved);
    assert!(!wins(&tab.press(Command::Move(Direction::Left))) && !tab.model.play.is_won());
    assert_eq!(tab.saved().clock.as_ref().unwrap().time_to(Tile::GOAL).unwrap().turn, 1);
    tab.press(Command::NewGame);
    assert_eq!(tab.tally().reaching(crate::board::Tile::GOAL), 1);
}

#[test]
fn a_wrong_goal_is_named_and_left_out() {
    for goal in ["8", "500", "big", "-16"] {
        let device = Device::new();
        let tab = device.open_with(&[("goal", goal)]);
        assert_eq!((tab.notices(), tab.model.play.goal().value()), (vec!["bad-goal"], 2048));
    }
}

#[test]
fn locked_new_game_starts_the_same_game_again_even_after_a_call_for_another() {
    for start in [("seed", "tea"), ("board", "2,0,0/0,8,0/0,0,0")] {
        let device = Device::new();
        let attributes = [start, ("locked", "")];
        let mut tab = device.open_with(&attributes);
        let first = *tab.game().position().board();
        tab.play(5);
        tab.press(Command::NewGame);
        assert_eq!((*tab.game().position().board(), tab.turn()), (first, 0));
        tab.new_game(&[("size", "5"), ("rules", "relentless")]);
        assert_eq!(tab.game().variant().size.side(), 5);
        tab.play(2);
        tab.press(Command::NewGame);
        assert!(tab.model.play.card().buttons.is_empty() && !tab.model.play.banner().leads_home);
        assert_eq!((*tab.game().position().board(), tab.game().rules()), (first, Rules::Classic));
        tab.new_game(&[("size", "6")]);
        assert_eq!(*device.open_with(&attributes).game().position().board(), first);
    }
}

#[test]
fn locked_it_neither_resumes_nor_follows_another_size_and_opens_no_page_that_offers_one() {
    let device = Device::new();
    let mut free = device.open();
    free.choose(classic(5));
    free.play(3);
    let mut tab = device.open_with(&[("locked", "")]);
    free.choose(classic(6));
    free.play(3);
    tab.catch_up();
    assert_eq!(tab.game().variant(), Variant::DEFAULT);
    for page in [Page::Variants, Page::Today, Page::SetUp, Page::Puzzles] {
        tab.show(page);
        assert_eq!(tab.page(), None, "{page:?}");
    }
}

#[test]
fn without_new_only_the_host_starts_a_game() {
    let device = Device::new();
    let mut tab = device.open_with(&[("without", "new menu"), ("size", "3")]);
    tab.play(u64::MAX);
    tab.press(Command::NewGame);
    assert!(tab.game().position().is_over() && tab.notices().is_empty());
    assert!(!tab.summary(ADDRESS).buttons.contains(&Button::Again));
    tab.new_game(&[]);
    assert_eq!(tab.turn(), 0);
}

#[test]
fn every_link_carries_the_edition_that_the_site_ends_in() {
    let (site, game) = ("https://a.example/#edition=eN_", long_game("tea", 0));
    let links = [
        links::replay(site, &game.record()),
        challenge_link(site, &game, Kind::Own),
        links::puzzle(site, 7),
    ];
    let ends = [
        &format!("#record={}&edition=eN_&v=1", game.record())[..],
        "?seed=tea&size=8&rules=relentless#edition=eN_&v=1",
        "?puzzle=7#edition=eN_&v=1",
    ];
    assert_eq!(links, ends.map(|end| Some(format!("https://a.example/{end}"))));
    let race = challenge_link(site, &long_game("tea", 3), Kind::Own).unwrap();
    assert!(race.contains("relentless#challenge=") && race.ends_with("&edition=eN_&v=1"), "{race}");
}

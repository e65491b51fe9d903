use super::*;
use crate::app::links;
use crate::app::phrase::Value;
use crate::app::screens::set_up;
use crate::app::speech::Reading;
use crate::game::Record;

impl Tab<'_> {
    fn goal(&self) -> u64 {
        self.model.play.goal().value()
    }

    fn set_up_board(&self) -> String {
        let Screen::SetUp(set_up) = self.screen() else { panic!("another page is on show") };
        set_up.start.board.to_string()
    }
}

#[test]
fn each_shape_keeps_its_own_game_best_and_statistics() {
    let device = Device::new();
    let mut tab = device.open();
    let mut games = Vec::new();
    for (size, turns) in [("3x4", 30), ("4x3", 20), ("2x8", 10), ("2", 3)] {
        tab.choose(classic_on(size));
        tab.play(turns);
        games.push((size, tab.game().clone()));
    }
    let other = Device::new();
    let mut elsewhere = other.open();
    assert_eq!(elsewhere.import(&tab.export()), Ok(4));
    for tab in [&mut device.open(), &mut elsewhere] {
        for (size, game) in &games {
            tab.choose(classic_on(size));
            assert_eq!((tab.game(), tab.model.play.best()), (game, game.position().score()));
            assert_eq!(tab.tally().games(), 1);
        }
    }
}

#[test]
fn one_seed_on_two_shapes_is_two_links_with_two_saves() {
    let device = Device::new();
    let keys = ["3x4", "4x3", "3", "4"].map(|size| {
        device.open_with(&[("size", size), ("seed", "x")]).model.play.config.storage_key
    });
    assert!((1..4).all(|index| !keys[..index].contains(&keys[index])), "{keys:?}");
}

#[test]
fn a_screen_reader_hears_the_right_row_and_column() {
    let device = Device::new();
    let mut tab = device.open_with(&[("board", "0,0,0,0/2,4,8,16"), ("seed", "x")]);
    let said = |effects: Vec<Effect>| {
        let phrases = effects
            .into_iter()
            .find_map(|it| if let Effect::Say(it) = it { Some(it) } else { None });
        phrases
            .unwrap()
            .into_iter()
            .flat_map(|phrase| phrase.values)
            .map(|it| it.1)
            .collect::<Vec<_>>()
    };
    let column = said(tab.press(Command::Read(Reading::Column(3))));
    assert_eq!(column, [Value::Number(4), Value::Text("0,16".into())]);
    assert_eq!(said(tab.press(Command::Read(Reading::Row(2)))), []);

    let spawned = said(tab.press(Command::Move(Direction::Up)));
    let bottom = tab.game().position().board().rows().last().unwrap();
    let column = bottom.iter().position(Option::is_some).unwrap() as u64;
    assert_eq!(spawned[1..], [Value::Number(2), Value::Number(column + 1)]);
}

#[test]
fn a_challenge_on_a_rectangle_gives_the_friend_the_same_board_and_goal() {
    let (mine, theirs) = (Device::new(), Device::new());
    let mut tab = mine.open_with(&[("size", "3x4"), ("goal", "128")]);
    tab.play(25);
    let link = challenge_link(ADDRESS, tab.game(), Kind::Own).unwrap();
    assert!(link.contains("&size=3x4#"), "{link}");
    let record = Record::find(&link).unwrap().to_string();
    let mut friend = theirs.visit(&[("data-challenge", &record)]);
    friend.play(25);
    assert_eq!((friend.kind(), friend.game().position()), ("challenge", tab.game().position()));
    assert_eq!(friend.goal(), 128);
}

#[test]
fn a_challenge_from_a_set_up_position_keeps_its_goal_too() {
    let (mine, theirs) = (Device::new(), Device::new());
    let mut tab = mine.open_with(&[("board", "8,8,0,0/0,0,0,0/0,0,0,0"), ("goal", "128")]);
    tab.play(5);
    let friend = theirs.visit(&[("data-challenge", &tab.game().record().to_string())]);
    assert_eq!((friend.kind(), friend.goal()), ("practice", 128));
}

#[test]
fn a_small_board_is_won_at_its_own_goal() {
    let device = Device::new();
    let mut tab = device.open_with(&[("size", "2")]);
    let mut wins = 0;
    for _ in 0..200 {
        tab.new_game(&[]);
        for direction in COMPASS.into_iter().cycle().take(100) {
            wins += usize::from(events(&tab.press(Command::Move(direction))).contains(&Event::Win));
        }
        if wins > 0 {
            break;
        }
    }
    let goal = tab.model.play.goal();
    let statistics = tab.model.play.library.statistics(classic(2), goal, None);
    assert_eq!((wins, goal.value(), statistics.tally.reaching(goal)), (1, 16, 1));
    assert!(statistics.fastest.is_some());
}

#[test]
fn the_hosts_goal_holds_wherever_the_board_can_reach_it() {
    let device = Device::new();
    let mut tab = device.open_with(&[("goal", "1024")]);
    for (size, goal) in [("4", 1024), ("3", 1024), ("2x4", 256)] {
        tab.choose(classic_on(size));
        tab.play(1);
        assert_eq!((tab.goal(), tab.game().goal().value()), (goal, goal));
    }
    // A page without that goal shares the saves, and plays them for its own.
    let mut plain = device.open();
    plain.choose(classic(4));
    assert_eq!((plain.turn(), plain.goal()), (1, 2048));
}

#[test]
fn a_half_built_position_outlasts_its_page_until_it_is_played() {
    let device = Device::new();
    let mut tab = device.open();
    tab.show(Page::SetUp);
    let brush = set_up::Message::Brush(Tile::from_value(1 << 20).unwrap());
    let resize = set_up::Message::Resize("2x3".parse().unwrap());
    for edit in [set_up::Message::Clear, resize, brush, set_up::Message::Tap(3)] {
        tab.menu(Menu::SetUp(edit));
    }
    tab.send(Message::Back);
    tab.play(3);
    tab.show(Page::SetUp);
    assert_eq!(tab.set_up_board(), "0,0,0/1048576,0,0");

    tab.menu(Menu::SetUp(set_up::Message::Play));
    tab.play(2);
    tab.show(Page::SetUp);
    assert_eq!(tab.set_up_board(), tab.game().position().board().to_string());
}

#[test]
fn tiles_that_a_smaller_size_cuts_off_return_with_the_larger_one() {
    let device = Device::new();
    let mut tab = device.open_with(&[("board", "2,0,0,4/0,0,0,0/8,0,0,16")]);
    tab.show(Page::SetUp);
    let resize = |size: &str| set_up::Message::Resize(size.parse().unwrap());
    for edit in [resize("2x4"), set_up::Message::Tap(0), resize("2"), resize("3x4")] {
        tab.menu(Menu::SetUp(edit));
    }
    assert_eq!(tab.set_up_board(), "0,0,0,4/0,0,0,0/8,0,0,16");
    for edit in [resize("2"), set_up::Message::Clear, resize("2x4")] {
        tab.menu(Menu::SetUp(edit));
    }
    assert_eq!(tab.set_up_board(), "0,0,0,0/0,0,0,0");
}

#[test]
fn a_position_without_a_move_is_not_started() {
    let device = Device::new();
    let mut tab = device.open();
    tab.show(Page::SetUp);
    for edit in [set_up::Message::Type("2,4/4,2".into()), set_up::Message::Play] {
        tab.menu(Menu::SetUp(edit));
    }
    let Screen::SetUp(set_up) = tab.screen() else { panic!("it has closed") };
    assert_eq!((&set_up.error, tab.kind()), (&Some(Phrase::new(Text::END_CLASSIC)), "own"));
}

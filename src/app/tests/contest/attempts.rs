//! An attempt from its start to History, and what the contest's page shows of it.

use super::*;

#[test]
fn an_attempt_is_played_and_counted() {
    let (device, server) = (Device::new(), &mut Server::new());
    device.visit(&[]).play(5);
    let mut tab = device.visit(LINK).located();
    assert_eq!(tab.page(), Some(Page::Contest));
    tab.connect(server);
    let start = tab.start(server);
    assert_eq!((start.name.as_deref(), start.resume), (Some("Red"), true));
    assert_eq!((tab.page(), tab.kind(), tab.banner()), (None, "contest", Some(("contest", true))));

    tab.play_on(server, TO_THE_END);
    tab.assert_agrees_with(server);
    assert_eq!((tab.page(), tab.way_in()), (Some(Page::Contest), Some(WayIn::Start)));
    assert_eq!((tab.listed(), tab.tally().scores), (vec!["contest", "own"], vec![tab.score()]));
    assert!(tab.game().has_times());
    tab.send(Message::Close);
    assert_eq!(tab.socket(), None, "nothing is in play or on show");

    tab.press(Command::NewGame);
    assert_eq!(tab.start(server).token, start.token);
    tab.press(Command::GoHome);
    assert_eq!((tab.kind(), tab.turn()), ("own", 5));
    assert!(!tab.export().contains("ticket/"));
}

#[test]
fn an_attempt_gets_no_help_in_any_tab() {
    let (device, server) = (Device::new(), &mut Server::new());
    let mut tab = playing_on(&device, server);
    tab.play_on(server, 6);
    let id = tab.id();
    for page in [
        Page::Autoplay,
        Page::Analysis(Subject::Current),
        Page::Analysis(Subject::Saved(id)),
        Page::SetUp,
        Page::Drills,
        Page::Drill(crate::app::screens::drills::Drill::shipped()[0].id()),
    ] {
        tab.show(page);
        assert_eq!(tab.page(), None, "{page:?}");
    }
    assert!(!tab.model.play.offers(Page::Share(Subject::Current)));
    let mut other = device.visit(&[]);
    other.send(PlayMessage::FromProgram(Command::Undo));
    other.press(Command::Hint);
    assert!(!other.model.tasks().iter().any(|task| matches!(task, Task::Ask { .. })));
    assert_eq!(
        (other.kind(), other.turn(), other.game().marks().help().count()),
        ("contest", 6, 0)
    );
    tab.press(Command::NewGame);
    assert_eq!((tab.page(), tab.id()), (Some(Page::Contest), id));
}

#[test]
fn turning_to_another_game_opens_no_analysis_until_the_attempt_has_been_left_for_an_hour() {
    let (device, server) = (Device::new(), &mut Server::new());
    let mut own = device.visit(&[]);
    own.play(3);
    playing_on(&device, server).play_on(server, 6);
    let id = own.id();
    let mut tab = device.visit(&[]);
    tab.resume(id);
    for (seconds, is_offered) in [(60, false), (3600, true)] {
        device.wait(seconds);
        tab.play(1);
        for page in [Page::Analysis(Subject::Current), Page::SetUp, Page::Drills] {
            assert_eq!((tab.id(), tab.model.play.offers(page)), (id, is_offered), "{page:?}");
        }
    }
}

#[test]
fn a_reload_resumes_the_attempt_and_the_devices_date_does_not_move_its_clock() {
    let (device, server) = (Device::new(), &mut Server::new());
    let mut tab = playing_on(&device, server);
    tab.play_on(server, 4);
    tab.press(Command::GoHome);
    server.ms_left = Some(40_000);
    let mut tab = device.visit(LINK).located();
    assert_eq!((tab.page(), tab.kind(), tab.turn()), (None, "contest", 4));
    tab.connect(server);
    device.clock.set(device.clock.get() + 600_000);
    device.wait(19);
    tab.play_on(server, 1);
    assert_eq!((tab.turn(), tab.contest().seconds_left()), (5, Some(21)));
    device.wait(12);
    let said = tab.catch_up();
    assert!(
        said.iter()
            .any(|it| matches!(it, Effect::Say(it) if it[0].key == Text::CONTEST_SECONDS_LEFT))
    );
}

#[test]
fn a_move_after_the_end_is_taken_back_and_more_moves_are_practice() {
    let (device, server) = (Device::new(), &mut Server::new());
    let mut tab = playing_on(&device, server);
    tab.play_on(server, 4);
    server.is_playing = false;
    tab.play_on(server, 1);
    tab.assert_agrees_with(server);
    assert_eq!((tab.page(), tab.turn()), (Some(Page::Contest), 4));

    let id = tab.id();
    tab.send(Message::Close);
    tab.play(3);
    assert_eq!((tab.kind(), tab.turn()), ("practice", 7));
    assert_eq!(tab.model.play.library.game(id).unwrap().game.last_turn(), 4);
}

#[test]
fn a_move_that_is_stored_after_the_end_was_shown_still_reaches_history() {
    let (device, server) = (Device::new(), &mut Server::new());
    let mut tab = playing_on(&device, server);
    tab.play_on(server, 4);
    server.is_playing = false;
    tab.hear(server.report());
    server.play(tab.legal_move());
    server.is_playing = false;
    tab.hear(server.report());
    tab.assert_agrees_with(server);

    let id = tab.id();
    tab.send(Message::Close);
    tab.press(Command::GoHome);
    tab.delete(id);
    tab.show(Page::Contest);
    tab.connect(server);
    assert!(tab.listed().is_empty(), "a deleted game stays deleted");
}

#[test]
fn a_server_cannot_replace_one_of_the_players_own_games() {
    let (device, server) = (Device::new(), &mut Server::new());
    let mut tab = playing_on(&device, server);
    let taken = GameId::new(1_798_200_002_000, game_2048_rules::hash::fnv1a(b"attempt-2"));
    let own = SavedGame { id: taken, ..tab.adopt(long_game("mine", 5), Kind::Own) };
    tab.switch_to(own.clone());
    server.begin_attempt();
    tab.hear(server.report());
    assert_eq!(tab.model.play.library.game(taken), Some(own));
}

#[test]
fn a_player_who_has_left_the_board_is_not_dragged_back_and_can_return() {
    let (device, server) = (Device::new(), &mut Server::new());
    let mut tab = playing_on(&device, server);
    let effects = tab.press(Command::Move(tab.legal_move()));
    tab.press(Command::GoHome);
    tab.exchange(server, &effects);
    tab.connect(server);
    assert_eq!((tab.kind(), tab.turn()), ("own", 0));
    tab.show(Page::Contest);
    tab.act(Action::Play);
    tab.assert_agrees_with(server);

    let id = tab.id();
    tab.press(Command::GoHome);
    tab.delete(id);
    tab.show(Page::Contest);
    tab.act(Action::Play);
    tab.connect(server);
    tab.assert_agrees_with(server);
    assert_eq!(tab.page(), None);
}

#[test]
fn the_page_says_why_there_is_no_way_in() {
    let changes: [(fn(&mut Standing), _); 4] = [
        (|it| it.contest.is_closed = true, Text::CONTEST_CLOSED),
        (|it| it.contest.is_signed = true, Text::CONTEST_SIGN_IN),
        (|it| it.you = Some(You { used: 2, ..You::default() }), Text::CONTEST_USED_UP),
        (|it| it.you = Some(You { is_removed: true, ..You::default() }), Text::CONTEST_YOU_REMOVED),
    ];
    for (change, why) in changes {
        let (device, mut server) = (Device::new(), Server::new());
        change(&mut server.standing);
        let mut tab = device.visit(LINK).located();
        tab.connect(&mut server);
        tab.act(Action::TypeName("Red".into()));
        tab.act(Action::Play);
        assert_eq!((tab.way_in(), tab.request()), (Some(WayIn::Barred(why)), None));
    }
}

#[test]
fn the_table_shows_the_top_and_the_players_neighbours() {
    let (name, score, entry, is_playing, board) = Default::default();
    let blank = Row { rank: 0, name, score, top: Tile::TWO, entry, is_playing, board };
    let row = |rank| Row { rank, ..blank.clone() };
    let shown = |rank: u64| -> Vec<u64> {
        let offset = rank.saturating_sub(3);
        let near = (offset + 1..=rank + 2).map(row).collect();
        let place = Some(Place { rank, score: 0, entry: String::new(), offset, near });
        let you = Some(You { place, ..You::default() });
        let standing = Standing { top: (1..=10).map(row).collect(), you, ..Server::new().standing };
        table::rows(&standing).iter().map(|row| row.map_or(0, |row| row.rank)).collect()
    };
    assert_eq!(shown(1), Vec::from_iter(1..=10));
    assert_eq!(shown(8), Vec::from_iter(1..=10));
    assert_eq!(shown(9), [1, 2, 3, 0, 7, 8, 9, 10, 11]);
    assert_eq!(shown(500), [1, 2, 3, 0, 498, 499, 500, 501, 502]);
}

#[test]
fn the_golden_contest_opens_whole() {
    let device =
        released::holding_table(include_str!("../../../../tests/data/golden-contest-1.tsv"));
    let tab = device.visit(&[]).located();
    let Ticket { token, attempt, game, is_in_play, .. } =
        tab.contest().ticket(&tab.model.play.library).unwrap();
    assert_eq!((&*token, &*attempt, game, is_in_play), ("t0ken", "one", Some(tab.id()), false));
    assert_eq!((tab.turn(), tab.score()), (37, 232));
    assert_eq!((tab.listed(), tab.notices()), (vec!["contest"], vec![]));
}

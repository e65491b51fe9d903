use game_2048_contest::{Phase, Place, Race, Row, Standing, StartAttempt, ToPlayer, ToServer, You};
use serde_json::json;

use super::contest_server::{ADDRESS, LINK, Server, playing_on, respond, sent};
use super::*;
use crate::app::contest::Location;
use crate::app::contest::{self, Action, Line, WayIn, table};
use crate::app::motion::Entrance;
use crate::app::task::Task;
use crate::library::Ticket;

const TO_THE_END: u64 = 1000;

impl Tab<'_> {
    fn news(&self) -> Vec<Text> {
        self.contest().news(&self.model.play.library).iter().map(|phrase| phrase.key).collect()
    }

    fn way_in(&self) -> Option<WayIn> {
        self.contest().way_in(&self.model.play.library)
    }

    #[track_caller]
    fn assert_agrees_with(&self, server: &Server) {
        assert_eq!(self.game().record().untimed(), server.game().record());
        assert_eq!(self.model.play.position(), server.game().position());
    }
}

fn race(round: u64, phase: Phase) -> Option<Race> {
    let (code, goal, winner, is_friendly, joined, waiting, totals) = Default::default();
    Some(Race {
        code,
        goal,
        winner,
        round,
        phase,
        ms_left: Some(4000),
        is_friendly,
        joined,
        waiting,
        totals,
    })
}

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
fn tiles_slide_at_once_and_a_further_move_waits_for_the_new_one() {
    let (device, server) = (Device::new(), &mut Server::new());
    let mut tab = playing_on(&device, server);
    let (before, way) = (*tab.game().position(), tab.legal_move());
    let first = tab.send(PlayMessage::FromProgram(Command::Move(way)));
    assert_eq!(Some(*tab.model.play.position()), before.slid(Rules::Classic, way));
    assert_eq!(
        (events(&first), first.contains(&Effect::Stepped)),
        (vec![Event::Move, Event::Change], true)
    );

    let answer = server.answer(sent(&first).remove(0));
    let [ToPlayer::Tile(tile)] = answer[..] else { panic!("{answer:?}") };
    let arrival = tab.hear(answer);
    let mut only_growing = vec![Entrance::Stay; 9];
    only_growing[tile.cell.unwrap()] = Entrance::Grow;
    assert_eq!(
        arrival.iter().rfind(|it| matches!(it, Effect::Animate(_))),
        Some(&Effect::Animate(only_growing))
    );
    assert_eq!(events(&arrival), [Event::Change]);

    let effects = COMPASS.map(|way| tab.press(Command::Move(way))).concat();
    tab.press(Command::KeepMoving(Direction::Left));
    assert_eq!((sent(&effects).len(), tab.turn()), (1, 1));
    tab.exchange(server, &effects);
    tab.assert_agrees_with(server);
    let played: Vec<_> =
        tab.game().moves(1, tab.turn()).iter().map(|each| each.direction).collect();
    assert_eq!(played, COMPASS[1..], "all but the first, which could slide nothing");
}

#[test]
fn after_a_cut_a_move_is_played_once_whether_it_or_its_answer_was_lost() {
    let (device, server) = (Device::new(), &mut Server::new());
    let mut tab = playing_on(&device, server);
    for (turn, did_arrive) in [(1, false), (2, true)] {
        let effects = tab.press(Command::Move(tab.legal_move()));
        if did_arrive {
            server.answer(sent(&effects).remove(0));
        }
        tab.cut();
        tab.connect(server);
        tab.assert_agrees_with(server);
        assert_eq!(tab.turn(), turn);
    }
}

#[test]
fn a_silent_socket_is_replaced_and_presses_do_not_pile_up_meanwhile() {
    let (device, server) = (Device::new(), &mut Server::new());
    let mut tab = playing_on(&device, server);
    tab.press(Command::Move(tab.legal_move()));
    device.wait(2);
    (0..3).for_each(|_| COMPASS.into_iter().for_each(|way| _ = tab.press(Command::Move(way))));
    assert_eq!(tab.contest().line(&tab.model.play), Line::Tip(Text::CONTEST_RECONNECTING));
    assert!(tab.socket().is_some());
    device.wait(3);
    tab.catch_up();
    assert_eq!(tab.socket(), None);
    tab.send(contest::Message::Reconnect);
    tab.connect(server);
    tab.assert_agrees_with(server);
    assert!((2..=3).contains(&tab.turn()));

    let asleep = tab.socket();
    tab.send(PlayMessage::Woken { was_cached: false });
    assert_ne!(tab.socket(), asleep);
}

#[test]
fn an_attempt_gets_no_help_in_any_tab() {
    let (device, server) = (Device::new(), &mut Server::new());
    let mut tab = playing_on(&device, server);
    tab.play_on(server, 6);
    let id = tab.id();
    for page in [
        Page::Autoplay,
        Page::Review(Subject::Current),
        Page::Replay(Subject::Saved(id)),
        Page::SetUp,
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
fn two_tabs_share_one_game_and_an_old_message_does_not_set_it_back() {
    let (device, server) = (Device::new(), &mut Server::new());
    let mut first = playing_on(&device, server);
    let mut second = device.visit(&[]).located();
    let on_its_way = server.report();
    first.play_on(server, 3);
    second.hear(on_its_way);
    second.play_on(server, 2);
    first.catch_up();
    first.play_on(server, TO_THE_END);
    second.hear(server.report());
    second.assert_agrees_with(server);
    assert_eq!((second.page(), second.listed()), (Some(Page::Contest), vec!["contest"]));

    // The second tab's socket knows only of the attempt that has ended.
    let outdated = server.report();
    first.start(server);
    second.hear(outdated);
    second.connect(server);
    assert_eq!((second.page(), second.id()), (None, first.id()));
    first.catch_up();
    assert_eq!(first.way_in(), Some(WayIn::Resume));
}

#[test]
fn a_code_brings_the_game_to_another_device_and_both_copies_count_once() {
    let ([phone, laptop], server) =
        ([Device::new(), Device::at(1_798_300_000_000)], &mut Server::new());
    let mut first = playing_on(&phone, server);
    first.play_on(server, 8);
    first.press(Command::NewGame);
    first.act(Action::MoveToOtherDevice);
    assert_eq!(first.answer(respond(200, json!({ "code": "123" }))).token, server.token);
    let code = first.contest().transfer_code.clone();
    first.send(Message::Close);

    let link = Location { address: ADDRESS.into(), pass: None, code };
    let mut second = laptop.visit(LINK).located_at(link.clone());
    let claim = second.answer(respond(200, json!({ "token": server.token })));
    assert_eq!(claim.address, format!("{ADDRESS}/transfers/123"));
    second.connect(server);
    second.play_on(server, 1);
    second.import(&first.export()).unwrap();
    second.assert_agrees_with(server);
    assert_eq!((second.listed(), second.tally().scores), (vec!["contest"], vec![second.score()]));
    first.play_on(server, 1);
    first.assert_agrees_with(server);
    assert_eq!(first.turn(), 9, "its move was for a board that had gone");

    let mut again = laptop.visit(LINK).located_at(link);
    again.answer(respond(404, json!({ "code": "missing", "error": "" })));
    let report = again.model.dialog.report.as_ref().map(|it| it.key);
    assert_eq!((again.page(), report), (Some(Page::Contest), Some(Text::CONTEST_BAD_CODE)));
}

#[test]
fn a_player_whose_first_answer_was_lost_is_found_again_after_a_reload() {
    let (device, server) = (Device::new(), &mut Server::new());
    let mut tab = device.visit(LINK).located();
    tab.connect(server);
    let [first, second] = [(); 2].map(|()| {
        tab.act(Action::TypeName("Red".into()));
        tab.act(Action::Play);
        tab.answer(None).body.unwrap()
    });
    assert_eq!((&first, tab.news()), (&second, Vec::new()));
    server.token = serde_json::from_str::<StartAttempt>(&first).unwrap().token;
    server.begin_attempt();
    let mut tab = device.visit(LINK).located();
    tab.connect(server);
    assert_eq!((tab.page(), tab.kind()), (None, "contest"));
}

#[test]
fn a_game_whose_room_has_been_deleted_goes_on_as_practice() {
    let (device, server) = (Device::new(), &mut Server::new());
    playing_on(&device, server).play_on(server, 3);
    let mut tab = device.visit(&[]).located();
    tab.cut();
    tab.answer(respond(404, json!({ "code": "missing", "error": "" })));
    assert_eq!((tab.page(), tab.news()), (Some(Page::Contest), vec![Text::CONTEST_MISSING]));
    tab.send(Message::Close);
    tab.play(1);
    assert_eq!((tab.kind(), tab.turn(), tab.socket()), ("practice", 4, None));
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
fn a_tile_is_never_given_to_another_move() {
    let (device, server) = (Device::new(), &mut Server::new());
    let mut tab = playing_on(&device, server);
    let (id, first) = (tab.id(), tab.legal_move());
    let other = COMPASS
        .into_iter()
        .find(|&way| way != first && tab.game().position().allows(Rules::Classic, way));
    let effects = tab.press(Command::Move(first));
    tab.model.play.drop_awaited_move(&mut Context::new(&tab.connection));
    tab.press(Command::Move(other.unwrap()));
    tab.exchange(server, &effects);
    tab.connect(server);
    tab.assert_agrees_with(server);
    assert_eq!((tab.id(), tab.game().moves(0, 1)[0].direction), (id, first));
}

#[test]
fn after_a_restored_backup_the_player_is_told_the_truth() {
    let (device, server) = (Device::new(), &mut Server::new());
    let mut tab = playing_on(&device, server);
    tab.play_on(server, 2);
    let backup = server.game.clone();
    tab.play_on(server, 4);
    server.game = backup;
    tab.play_on(server, 1);
    tab.assert_agrees_with(server);
    assert_eq!(device.visit(&[]).turn(), 2);

    // The stand-in makes an attempt's id from their count.
    let server = &mut Server { attempts: 1, ..Server::new() };
    let mut tab = device.visit(LINK).located();
    tab.connect(server);
    assert_eq!((tab.page(), tab.news()), (Some(Page::Contest), vec![Text::CONTEST_FORGOTTEN]));
    tab.start(server);
    assert_eq!((tab.page(), tab.turn()), (None, 0));
}

#[test]
fn not_you_makes_a_new_player_only_once_they_start() {
    let (device, server) = (Device::new(), &mut Server::new());
    let mut tab = playing_on(&device, server);
    tab.play_on(server, TO_THE_END);
    tab.start(server);
    tab.play_on(server, TO_THE_END);
    tab.act(Action::ChangePlayer(true));
    assert_eq!((tab.way_in(), tab.contest().known_name()), (Some(WayIn::Start), None));
    tab.act(Action::TypeName("Red".into()));
    tab.act(Action::Play);
    let refused = tab.answer(respond(409, json!({ "code": "name-taken", "error": "" })));
    assert!(!refused.body.unwrap().contains(server.token.as_ref().unwrap()));
    assert_eq!(tab.model.dialog.report.as_ref().map(|it| it.key), Some(Text::CONTEST_NAME_TAKEN));
    tab.act(Action::ChangePlayer(false));
    assert_eq!(tab.way_in(), Some(WayIn::Barred(Text::CONTEST_USED_UP)));

    tab.act(Action::ChangePlayer(true));
    let earlier = server.token.clone();
    assert_ne!(tab.start(server).token, earlier);
    assert_eq!((tab.page(), tab.turn()), (None, 0));
}

#[test]
fn each_round_of_a_race_calls_the_player_to_the_board() {
    let (device, server) = (Device::new(), &mut Server::new());
    server.standing.race = race(0, Phase::Lobby);
    let mut tab = playing_on(&device, server);
    assert_eq!((tab.page(), tab.way_in()), (Some(Page::Contest), Some(WayIn::Wait)));
    for round in 1..=2 {
        tab.show(Page::Settings);
        (server.standing.race, server.game) = (race(round, Phase::Countdown), None);
        tab.hear(server.report());
        assert_eq!((tab.page(), tab.contest().seconds_left()), (Some(Page::Contest), Some(4)));
        server.standing.race = race(round, Phase::Running);
        server.begin_attempt();
        assert!(events(&tab.hear(server.report())).contains(&Event::Start));
        assert_eq!((tab.page(), tab.turn()), (None, 0));
        tab.play_on(server, 3);
        (server.standing.race, server.is_playing) = (race(round, Phase::Over), false);
        tab.hear(server.report());
        assert_eq!(tab.page(), Some(Page::Contest));
    }
    server.begin_attempt();
    tab.hear(server.report());
    assert_eq!(
        (tab.listed().len(), tab.tally().games()),
        (2, 2),
        "a round with no move is no game"
    );
    assert_eq!(sent(&tab.act(Action::StartRound)), [ToServer::Start { round: 3 }]);
}

#[test]
fn a_round_that_starts_does_not_take_the_name_field_from_a_new_player() {
    let (device, server) = (Device::new(), &mut Server::new());
    server.standing.race = race(0, Phase::Lobby);
    let mut tab = playing_on(&device, server);
    tab.act(Action::ChangePlayer(true));
    server.standing.race = race(1, Phase::Running);
    server.begin_attempt();
    tab.hear(server.report());
    assert_eq!((tab.page(), tab.way_in()), (Some(Page::Contest), Some(WayIn::Start)));
    tab.act(Action::ChangePlayer(false));
    assert_eq!(tab.way_in(), Some(WayIn::Resume));
    server.is_playing = false;
    tab.hear(server.report());
    assert!(
        !tab.contest().can_change_player(&tab.model.play.library),
        "the round is still running"
    );
}

#[test]
fn a_code_in_the_name_field_moves_the_player_and_is_no_name() {
    let device = Device::new();
    let mut tab = device.visit(LINK).located();
    tab.connect(&mut Server::new());
    tab.act(Action::TypeName("123 456 789 012".into()));
    tab.act(Action::Play);
    assert_eq!(tab.request().unwrap().address, format!("{ADDRESS}/transfers/123456789012"));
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
fn a_socket_that_does_not_open_is_explained() {
    let device = Device::new();
    let mut tab = device.visit(LINK).located();
    for (response, why) in [
        (None, Text::CONTEST_UNREACHABLE),
        (respond(404, "not found"), Text::CONTEST_MISSING),
        (respond(200, "a hotel's page"), Text::CONTEST_MISSING),
        (respond(429, json!({ "code": "busy", "error": "" })), Text::CONTEST_BUSY),
        (respond(200, Server::new().standing.contest), Text::CONTEST_BLOCKED),
    ] {
        tab.cut();
        tab.answer(response);
        assert_eq!(tab.news(), [why]);
    }
    tab.send(Message::Close);
    assert_eq!(tab.socket(), None, "nobody is waiting for it");
    tab.show(Page::Contest);
    tab.connect(&mut Server::new());
    assert_eq!(tab.news(), []);
}

#[test]
fn new_game_leaves_an_attempt_whose_server_is_gone() {
    let device = Device::new();
    let mut tab = playing_on(&device, &mut Server::new());
    (0..2).for_each(|_| tab.cut());
    tab.answer(None);
    tab.press(Command::NewGame);
    tab.play(2);
    assert_eq!(
        (tab.kind(), tab.contest().line(&tab.model.play)),
        ("own", Line::Pointer(Text::CONTEST_IN_PLAY))
    );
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
    let device = released::holding_table(include_str!("../../../tests/data/golden-contest-1.tsv"));
    let tab = device.visit(&[]).located();
    let Ticket { token, attempt, game, is_in_play, .. } =
        tab.contest().ticket(&tab.model.play.library).unwrap();
    assert_eq!((&*token, &*attempt, game, is_in_play), ("t0ken", "one", Some(tab.id()), false));
    assert_eq!((tab.turn(), tab.score()), (37, 232));
    assert_eq!((tab.listed(), tab.notices()), (vec!["contest"], vec![]));
}

#[test]
fn typing_or_pressing_again_while_a_start_is_under_way_does_not_send_it_again() {
    let device = Device::new();
    let mut tab = device.visit(LINK).located();
    tab.connect(&mut Server::new());
    tab.act(Action::TypeName("Red".into()));
    tab.act(Action::Play);
    let under_way = tab.request().unwrap();
    tab.act(Action::TypeName("Redder".into()));
    tab.act(Action::Play);
    assert_eq!(tab.request(), Some(under_way));
}

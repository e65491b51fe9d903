//! Moves over the socket, and what happens when it is cut, silent or shared by two tabs.

use super::*;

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

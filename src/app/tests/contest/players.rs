//! Who the player is: joining, another person at the same browser, and another device.

use super::*;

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
fn a_code_in_the_name_field_moves_the_player_and_is_no_name() {
    let device = Device::new();
    let mut tab = device.visit(LINK).located();
    tab.connect(&mut Server::new());
    tab.act(Action::TypeName("123 456 789 012".into()));
    tab.act(Action::Play);
    assert_eq!(tab.request().unwrap().address, format!("{ADDRESS}/transfers/123456789012"));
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

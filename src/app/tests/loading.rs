//! The game before its second wasm file has arrived, and when that fails to.

use super::contest::server::{Server, playing_on};
use super::*;
use crate::app::assist::HintCall;
use crate::app::contest::Action;
use crate::app::effect::HintError;
use crate::app::play::Play;
use crate::app::task::Task;
use crate::loading::Program;

/// A tab that has only the first screen.
struct Loading<'device> {
    program: Program,
    device: &'device Device,
    connection: Connection<'device>,
}

impl<'device> Loading<'device> {
    fn visit(device: &'device Device, link: &[(&str, &str)]) -> Self {
        let mut tab = Self { program: Program::default(), device, connection: device.connect() };
        tab.send(PlayMessage::Added(attributes(&[SITE, link].concat())));
        tab
    }

    fn send(&mut self, message: impl Into<Message>) -> Vec<Effect> {
        let mut effects = self.program.update(message.into(), &self.connection);
        while self.connection.work() {
            effects.extend(self.program.update(PlayMessage::Refresh.into(), &self.connection));
        }
        effects
    }

    fn press(&mut self, command: Command) -> Vec<Effect> {
        self.send(PlayMessage::Input(command))
    }

    fn call_hint(&mut self, id: u32) {
        self.send(Message::HintCall(HintCall { id, ..HintCall::default() }));
    }

    fn fail(&mut self, cause: &str) -> Vec<Effect> {
        self.program.fail_loading(cause, &self.connection)
    }

    fn finish(mut self) -> Tab<'device> {
        self.program.finish_loading(Model::update, &self.connection);
        Tab { model: self.program.model, device: self.device, connection: self.connection }
    }

    fn play(&self) -> &Play {
        &self.program.model.play
    }
}

fn asks_coach(tab: &Tab) -> usize {
    tab.model.tasks().iter().filter(|task| matches!(task, Task::Ask { .. })).count()
}

const ROOMY: &[(&str, &str)] = &[("size", "8"), ("rules", "relentless")];

#[test]
fn the_first_screen_plays_and_saves_by_itself() {
    let device = Device::new();
    let mut tab = Loading::visit(&device, ROOMY);
    assert!(!tab.program.needs_screens());
    for command in [Command::Move(Direction::Left), Command::Move(Direction::Up), Command::Undo] {
        assert!(tab.press(command).contains(&Effect::Stepped));
    }
    assert_eq!(device.visit(&[]).game(), tab.play().game());
}

#[test]
fn a_page_covers_the_board_at_once_and_opens_when_the_screens_come() {
    let device = Device::new();
    let mut tab = Loading::visit(&device, ROOMY);
    assert_eq!(events(&tab.press(Command::Open(Page::History))), [Event::Dialog(true)]);
    assert!(tab.program.needs_screens());
    assert_eq!(tab.press(Command::Move(Direction::Left)), []);
    assert!(matches!(tab.finish().screen(), Screen::History(_)));
}

#[test]
fn a_page_that_was_closed_while_it_loaded_stays_closed() {
    let device = Device::new();
    let mut tab = Loading::visit(&device, &[]);
    tab.press(Command::Open(Page::Menu));
    assert_eq!(events(&tab.send(Message::Close)), [Event::Dialog(false)]);
    assert_eq!(tab.finish().page(), None);
}

#[test]
fn a_failure_is_told_only_to_a_player_who_was_waiting() {
    let device = Device::new();
    let mut tab = Loading::visit(&device, &[]);
    tab.press(Command::Open(Page::History));
    tab.fail("404");
    assert_eq!((tab.play().is_dialog_open(), tab.play().topic()), (false, Topic::Notice));
    assert!(!tab.program.needs_screens());

    tab.press(Command::Dismiss);
    tab.fail("404");
    assert_eq!(tab.play().notices.all(), []);
}

#[test]
fn a_retry_opens_what_failed_and_the_notice_goes_when_the_screens_come() {
    let device = Device::new();
    let mut tab = Loading::visit(&device, &[]);
    for cause in ["HTTP 404", "timed out"] {
        tab.press(Command::Open(Page::History));
        tab.fail(cause);
        assert_eq!(tab.play().card().text, [Phrase::new(Text::SCREEN_FAILED).because(cause)]);
    }
    tab.press(Command::Retry);
    assert!(tab.play().is_dialog_open() && tab.play().notices.all().is_empty());
    assert_eq!(tab.finish().page(), Some(Page::History));

    let mut tab = Loading::visit(&device, &[]);
    tab.press(Command::Open(Page::History));
    tab.fail("timed out");
    let tab = tab.finish();
    assert_eq!((tab.page(), tab.model.play.topic()), (None, Topic::Tip));
}

#[test]
fn a_hint_waits_for_the_screens_unless_the_board_changes_first() {
    let device = Device::new();
    let mut tab = Loading::visit(&device, ROOMY);
    tab.press(Command::Hint);
    tab.call_hint(1);
    assert_eq!(tab.play().topic(), Topic::Coach);
    assert!(
        tab.press(Command::Move(Direction::Left))
            .contains(&Effect::RejectHint(1, HintError::Aborted))
    );
    assert_eq!(tab.play().topic(), Topic::Tip);

    tab.call_hint(2);
    tab.send(crate::app::assist::Message::CallCancelled(2));
    assert!(tab.fail("404").contains(&Effect::RejectHint(2, HintError::Failed("404".into()))));
    tab.press(Command::Hint);
    tab.call_hint(3);
    assert_eq!(asks_coach(&tab.finish()), 2);
}

#[test]
fn closing_a_replay_link_that_has_not_loaded_goes_home() {
    let device = Device::new();
    let mut own = device.visit(&[]);
    own.play(5);
    let mut tab =
        Loading::visit(&device, &[("replay", &long_game("theirs", 9).record().to_string())]);
    assert!(tab.play().on_board.is_watched());
    tab.send(Message::Close);
    assert_eq!(tab.play().game(), own.game());
}

#[test]
fn a_friend_who_makes_the_same_moves_before_the_screens_come_is_still_racing() {
    let (game, device) = (long_game("same", 4), Device::new());
    let mut friend = Loading::visit(&device, &[("data-challenge", &game.record().to_string())]);
    for direction in COMPASS {
        friend.press(Command::Move(direction));
    }
    let friend = friend.finish();
    assert_eq!((friend.turn(), friend.notices()), (4, vec![]));
    assert_eq!(device.visit(&[]).model.play.rival(), Some(&game));
}

#[test]
fn a_contests_attempt_gets_no_help_before_the_screens_come() {
    let device = Device::new();
    let server = &mut Server::new();
    playing_on(&device, server).play_on(server, 6);
    let mut tab = Loading::visit(&device, &[]);
    assert!(tab.program.needs_screens());
    tab.send(PlayMessage::FromProgram(Command::Undo));
    tab.press(Command::Hint);
    let tab = tab.finish();
    assert_eq!(asks_coach(&tab), 0);
    assert_eq!((tab.kind(), tab.turn(), tab.game().marks().help().count()), ("contest", 6, 0));
}

#[test]
fn a_move_before_the_screens_come_leaves_an_ended_attempt_as_it_was() {
    let device = Device::new();
    let server = &mut Server::new();
    let mut playing = playing_on(&device, server);
    playing.play_on(server, 2);
    let ending = playing.act(Action::End);
    playing.exchange(server, &ending);
    let mut tab = Loading::visit(&device, &[]);
    for direction in COMPASS {
        tab.press(Command::Move(direction));
    }
    assert_eq!(tab.play().on_board.kind(), Kind::Practice);
    assert_eq!(tab.play().library.game(playing.id()).as_ref(), Some(playing.saved()));
}

#[test]
fn a_move_before_the_screens_come_waits_for_its_tile() {
    let (device, server) = (Device::new(), &mut Server::new());
    let direction = playing_on(&device, server).legal_move();
    let mut tab = Loading::visit(&device, &[]);
    tab.press(Command::Move(direction));
    assert_eq!((tab.play().position().turn(), tab.play().game().last_turn()), (1, 0));
    let mut tab = tab.finish().located();
    tab.connect(server);
    assert_eq!((tab.turn(), tab.game().position()), (1, server.game().position()));
}

#[test]
fn old_saves_ask_for_the_screens_which_migrate_them_before_any_game_opens() {
    let device = Device::new();
    let old = include_str!("../../../tests/data/release-0.1.0/local-storage.json");
    device.local_storage.replace(serde_json::from_str(old).unwrap());
    let tab = Loading::visit(&device, &[]);
    assert!(tab.program.needs_screens() && !tab.play().is_playable());
    assert_eq!(tab.finish().listed().len(), 15);
}

#[test]
fn a_page_waits_for_the_history_too() {
    let device = Device::new();
    device.is_history_slow.set(true);
    let mut tab = Loading::visit(&device, &[]);
    tab.program.finish_loading(Model::update, &tab.connection);
    tab.press(Command::Open(Page::History));
    assert!(tab.play().is_dialog_open() && !tab.program.model.dialog.is_open());
    device.is_history_slow.set(false);
    tab.send(PlayMessage::Refresh);
    assert_eq!(tab.program.model.dialog.page(), Some(Page::History));
}

#[test]
fn a_player_in_a_contest_or_a_race_is_told_once_that_the_screens_have_failed() {
    let rival = long_game("theirs", 4).record().to_string();
    for link in [("contest", "a1"), ("data-challenge", &rival)] {
        let device = Device::new();
        let mut tab = Loading::visit(&device, &[link]);
        tab.fail("404");
        assert_eq!(tab.play().topic(), Topic::Notice);
        tab.press(Command::Dismiss);
        tab.fail("404");
        assert_eq!(tab.play().topic(), Topic::Tip);
    }
}

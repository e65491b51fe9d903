use game_2048_contest::{Attempt, AttemptStarted, ContestInfo, HandIn, Place, Row, Standing, You};
use serde_json::json;

use super::*;
use crate::app::contest::calls::{Call, Location};
use crate::app::contest::{self, Action, Contest, WayIn, table};
use crate::app::task::{HttpRequest, HttpResponse, Task, Timer};
use crate::board::Tile;
use crate::library::{AttemptState, Ticket};

const ADDRESS: &str = "https://cup.example/api/contests/a1";
const LINK: &[(&str, &str)] = &[("contest", "a1")];

fn info() -> ContestInfo {
    ContestInfo {
        title: "Cup".into(),
        size: classic(3).size,
        rules: Rules::Classic,
        ends: None,
        attempts: Some(2),
        minutes: None,
        is_signed: false,
        is_closed: false,
    }
}

fn standing() -> Standing {
    Standing {
        contest: info(),
        is_closing: false,
        players: 0,
        top: Vec::new(),
        you: None,
        warning: None,
    }
}

fn attempt(id: &str, ms_left: Option<u64>) -> Attempt {
    let Variant { size, rules } = classic(3);
    Attempt { id: id.into(), seed: Seed::new(id).unwrap(), size, rules, ms_left }
}

fn respond(status: u16, body: impl serde::Serialize) -> Option<HttpResponse> {
    Some(HttpResponse { status, body: serde_json::to_string(&body).unwrap() })
}

fn ok(body: impl serde::Serialize) -> Option<HttpResponse> {
    respond(200, body)
}

fn accepted() -> Option<HttpResponse> {
    ok(json!({ "score": 1, "rank": 1 }))
}

fn refused(code: &str) -> Option<HttpResponse> {
    respond(400, json!({ "code": code, "error": "why" }))
}

impl Tab<'_> {
    fn contest(&self) -> &Contest {
        self.model.contest.as_ref().unwrap()
    }

    /// The call that is under way, as the browser would see it, and its request.
    fn outgoing(&self) -> Option<(Call, Option<HttpRequest>)> {
        self.model.tasks().into_iter().find_map(|task| match task {
            Task::LocateContest(_) => Some((Call::Locate, None)),
            Task::Wait { timer: Timer::ContestRest, milliseconds } => {
                Some((Call::Rest(milliseconds), None))
            }
            Task::CallContest(request) => {
                let call = match request.method {
                    "POST" => Call::Start,
                    "PUT" => Call::HandIn,
                    _ => Call::Standing,
                };
                Some((call, Some(request)))
            }
            _ => None,
        })
    }

    fn call(&self) -> Option<Call> {
        self.outgoing().map(|(call, _)| call)
    }

    /// Answers the call that is under way, which has to be this one. Returns what it sent.
    #[track_caller]
    fn answer(&mut self, expected: Call, response: Option<HttpResponse>) -> HttpRequest {
        let (call, request) = self.outgoing().unwrap();
        assert_eq!(call, expected);
        self.send(contest::Message::Answered(response));
        request.unwrap()
    }

    #[track_caller]
    fn rest(&mut self, milliseconds: u32) {
        assert_eq!(self.call(), Some(Call::Rest(milliseconds)));
        self.send(Message::from_timer(Timer::ContestRest));
    }

    fn act(&mut self, action: Action) {
        self.send(contest::Message::Act(action));
    }

    fn located(mut self) -> Self {
        assert_eq!(self.call(), Some(Call::Locate));
        self.send(contest::Message::Located(Some(Location {
            address: ADDRESS.into(),
            pass: None,
        })));
        self
    }

    fn start(&mut self, attempt: Attempt) -> HttpRequest {
        self.answer(Call::Standing, ok(standing()));
        self.act(Action::TypeName("Red".into()));
        self.act(Action::Play);
        self.answer(Call::Start, ok(AttemptStarted { attempt, token: "t0ken".into() }))
    }

    fn news(&self) -> Vec<Text> {
        let news = self.contest().attempt_news(&self.model.play.library, self.device.now());
        news.iter().map(|phrase| phrase.key).collect()
    }

    fn ticket(&self) -> Option<Ticket> {
        self.contest().ticket(&self.model.play.library)
    }

    fn way_in(&self) -> Option<WayIn> {
        self.contest().way_in(&self.model.play.library)
    }

    fn seconds_left(&self) -> Option<u64> {
        self.contest().seconds_left(&self.model.play.library, self.device.now())
    }
}

pub(super) fn playing(device: &Device, ms_left: Option<u64>) -> Tab<'_> {
    let mut tab = device.visit(LINK).located();
    tab.start(attempt("one", ms_left));
    tab
}

fn sent_record(request: HttpRequest) -> String {
    serde_json::from_str::<HandIn>(&request.body.unwrap()).unwrap().record
}

#[test]
fn an_attempt_is_played_sent_and_counted() {
    let device = Device::new();
    device.visit(&[]).play(5);
    let mut tab = device.visit(LINK).located();
    assert_eq!(tab.page(), Some(Page::Contest));
    let start = tab.start(attempt("one", None));
    assert_eq!((start.token, start.body), (None, Some(r#"{"name":"Red"}"#.into())));
    assert_eq!((tab.page(), tab.kind(), tab.banner()), (None, "contest", Some(("contest", true))));
    assert_eq!(tab.call(), None, "playing needs no server");

    tab.play(u64::MAX);
    assert_eq!((tab.page(), tab.news()), (Some(Page::Contest), vec![Text::CONTEST_SENDING]));
    let expected = HttpRequest {
        method: "PUT",
        address: format!("{ADDRESS}/attempts/one"),
        token: Some("t0ken".into()),
        body: Some(json!({ "record": tab.game().record().untimed().to_string() }).to_string()),
    };
    assert_eq!(tab.answer(Call::HandIn, accepted()), expected);
    assert_eq!(tab.news(), [Text::CONTEST_TAKEN]);
    assert_eq!((tab.listed(), tab.model.play.best()), (vec!["contest", "own"], tab.score()));

    tab.send(Message::Close);
    tab.press(Command::NewGame);
    assert_eq!(tab.start(attempt("two", None)).token.as_deref(), Some("t0ken"));
    tab.press(Command::GoHome);
    assert_eq!((tab.kind(), tab.turn()), ("own", 5));
    assert!(!tab.export().contains("ticket/"));
}

#[test]
fn an_attempt_gets_no_help_in_any_tab() {
    let device = Device::new();
    let mut tab = playing(&device, None);
    tab.play(6);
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
fn a_reload_resumes_the_attempt_and_its_clock() {
    let device = Device::new();
    let mut tab = playing(&device, Some(60_000));
    tab.play(4);
    tab.press(Command::GoHome);
    device.wait(20);
    let tab = device.visit(LINK).located();
    assert_eq!((tab.page(), tab.kind(), tab.turn()), (None, "contest", 4));
    assert_eq!(tab.seconds_left(), Some(40));
}

#[test]
fn the_end_of_the_time_seals_the_result_and_more_moves_are_practice() {
    let device = Device::new();
    let mut tab = playing(&device, Some(60_000));
    tab.play(4);
    device.wait(51);
    let said = tab.send(PlayMessage::Refresh);
    assert!(
        said.iter()
            .any(|it| matches!(it, Effect::Say(it) if it[0].key == Text::CONTEST_SECONDS_LEFT))
    );
    let (id, record) = (tab.id(), tab.game().record().untimed().to_string());
    device.wait(9);
    // These keys come before the timer does.
    for way in COMPASS {
        tab.press(Command::Move(way));
    }
    tab.send(PlayMessage::Pause(true));
    assert_eq!(sent_record(tab.answer(Call::HandIn, accepted())), record);

    tab.send(PlayMessage::Pause(false));
    tab.send(Message::Close);
    tab.play(3);
    assert_eq!((tab.kind(), tab.turn()), ("practice", 7));
    assert_eq!(
        tab.model.play.library.game(id).unwrap().game.record().untimed().to_string(),
        record
    );
}

#[test]
fn a_result_is_kept_until_the_server_has_had_its_say() {
    let device = Device::new();
    let mut tab = playing(&device, Some(60_000));
    tab.play(u64::MAX);
    let (id, record) = (tab.id(), tab.game().record().untimed().to_string());
    let passing = [None, ok("a hotel's page"), refused("busy"), refused("broken")];
    for (failures, answer) in (1..).zip(passing) {
        tab.answer(Call::HandIn, answer);
        assert_eq!(tab.news(), [Text::CONTEST_UNSENT, Text::CONTEST_IF_BY]);
        assert_eq!(tab.way_in(), None, "another attempt would take its place");
        tab.rest(failures * 1000);
    }
    device.wait(60);
    assert_eq!(tab.news(), [Text::CONTEST_UNSENT, Text::CONTEST_IF_SOON]);
    tab.send(Message::Close);
    tab.press(Command::Undo);
    assert_eq!(tab.kind(), "practice");
    tab.delete(id);

    let stored = device.stored();
    for (answer, news) in [
        (accepted(), Text::CONTEST_TAKEN),
        (refused("late"), Text::CONTEST_LATE),
        (refused("closed"), Text::CONTEST_MISSED),
        (refused("record"), Text::CONTEST_REFUSED),
    ] {
        device.storage.replace(stored.clone());
        let mut tab = device.visit(LINK).located();
        assert_eq!(sent_record(tab.answer(Call::HandIn, answer)), record);
        let again = device.visit(LINK).located();
        assert_eq!((again.news(), again.call()), (vec![news], Some(Call::Standing)));
    }
}

#[test]
fn a_tab_with_no_attribute_finishes_the_attempt_and_the_first_follows() {
    let device = Device::new();
    let mut first = playing(&device, None);
    let mut second = device.visit(&[]).located();
    second.play(u64::MAX);
    second.answer(Call::HandIn, accepted());
    first.catch_up();
    assert_eq!(
        (first.game(), first.news(), first.call()),
        (second.game(), vec![Text::CONTEST_TAKEN], None)
    );
}

#[test]
fn an_attempt_that_the_player_has_left_is_still_sent_when_its_time_is_up() {
    let device = Device::new();
    playing(&device, Some(60_000)).play(3);
    let mut tab = device.visit(&[]).located();
    tab.press(Command::GoHome);
    device.wait(60);
    tab.send(PlayMessage::Refresh);
    tab.answer(Call::HandIn, accepted());
    assert_eq!((tab.page(), tab.news()), (Some(Page::Contest), vec![Text::CONTEST_TAKEN]));
    tab.send(Message::Close);
    assert_eq!((tab.kind(), tab.model.contest.is_some()), ("own", false));
}

#[test]
fn a_tab_that_slept_through_an_attempt_leaves_the_next_one_alone() {
    let device = Device::new();
    let mut awake = playing(&device, Some(60_000));
    let mut asleep = device.visit(LINK).located();
    awake.play(u64::MAX);
    awake.answer(Call::HandIn, accepted());
    device.wait(100);
    awake.start(attempt("two", Some(60_000)));
    let Some(Task::Wait { timer, .. }) = asleep.model.tasks().into_iter().next() else {
        panic!("no countdown")
    };
    asleep.send(Message::from_timer(timer));
    let ticket = device.visit(LINK).located().ticket().unwrap();
    assert_eq!((&*ticket.attempt, ticket.state), ("two", AttemptState::InPlay));
}

#[test]
fn new_game_leaves_a_contest_that_is_over_or_out_of_reach() {
    let device = Device::new();
    let mut tab = playing(&device, None);
    tab.play(u64::MAX);
    tab.answer(Call::HandIn, None);
    tab.send(Message::Close);
    tab.press(Command::NewGame);
    assert_eq!((tab.page(), tab.kind()), (None, "own"));
    assert_eq!(tab.contest().line(&tab.model.play), Some(Text::CONTEST_UNCONFIRMED));
}

#[test]
fn an_attempt_whose_answer_was_lost_is_taken_up_and_not_spent_twice() {
    let device = Device::new();
    let mut tab = playing(&device, None);
    tab.play(u64::MAX);
    tab.answer(Call::HandIn, accepted());
    let you = Some(You { used: 1, name: Some("Red".into()), ..You::default() });
    tab.answer(Call::Standing, ok(Standing { you, ..standing() }));
    tab.act(Action::Play);
    tab.answer(Call::Start, None);
    tab.act(Action::Play);
    tab.rest(1000);
    let you = You { used: 2, open: Some(attempt("two", Some(9000))), ..You::default() };
    tab.answer(Call::Standing, ok(Standing { you: Some(you), ..standing() }));
    assert_eq!(tab.way_in(), Some(WayIn::Resume));
    device.wait(4);
    tab.act(Action::Play);
    assert_eq!((tab.page(), tab.game().seed().as_str()), (None, "two"));
    assert_eq!(tab.seconds_left(), Some(5));
    assert_eq!(tab.ticket().unwrap().token, "t0ken");
}

#[test]
fn the_page_says_why_there_is_no_way_in() {
    let used_up = Some(You { used: 2, ..You::default() });
    for (standing, why) in [
        (
            Standing { contest: ContestInfo { is_closed: true, ..info() }, ..standing() },
            Text::CONTEST_CLOSED,
        ),
        (Standing { is_closing: true, ..standing() }, Text::CONTEST_CLOSED),
        (
            Standing { contest: ContestInfo { is_signed: true, ..info() }, ..standing() },
            Text::CONTEST_SIGN_IN,
        ),
        (Standing { you: used_up, ..standing() }, Text::CONTEST_USED_UP),
    ] {
        let device = Device::new();
        let mut tab = device.visit(LINK).located();
        tab.answer(Call::Standing, ok(standing));
        tab.act(Action::TypeName("Red".into()));
        tab.act(Action::Play);
        assert_eq!(
            (tab.way_in(), tab.call()),
            (Some(WayIn::Barred(why)), Some(Call::Rest(10_000)))
        );
    }
}

#[test]
fn the_table_shows_the_top_and_the_players_neighbours() {
    let row =
        |rank| Row { rank, name: String::new(), score: 0, top: Tile::TWO, entry: String::new() };
    let shown = |rank: u64| -> Vec<u64> {
        let offset = rank.saturating_sub(3);
        let near = (offset + 1..=rank + 2).map(row).collect();
        let place = Some(Place { rank, score: 0, entry: String::new(), offset, near });
        let you = Some(You { place, ..You::default() });
        let standing = Standing { top: (1..=10).map(row).collect(), you, ..standing() };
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
    let Ticket { token, attempt, state, until, note, score, .. } = tab.ticket().unwrap();
    assert_eq!((&*token, &*attempt, state), ("t0ken", "one", AttemptState::Unsent));
    assert_eq!(until.map(|until| until / 1000), Some(1_798_200_060));
    assert_eq!((note, score), (tab.game().record().untimed().to_string(), tab.score()));
    assert_eq!((tab.listed(), tab.notices()), (vec!["contest"], vec![]));
}

#[test]
fn typing_while_a_start_is_under_way_does_not_send_it_again() {
    let device = Device::new();
    let mut tab = device.visit(LINK).located();
    tab.answer(Call::Standing, ok(standing()));
    tab.act(Action::TypeName("Red".into()));
    tab.act(Action::Play);
    let under_way = tab.outgoing();
    tab.act(Action::TypeName("Redder".into()));
    assert_eq!((tab.call(), tab.outgoing()), (Some(Call::Start), under_way));
}

use super::*;
use crate::app::Reply;
use crate::app::contest::Message as Action;
use crate::app::contest::calls::{Answer, Call, Request};
use crate::app::contest::standing::{Attempt, Place, Row, Standing, You};
use crate::app::contest::telling::WayIn;
use crate::app::late_box::LateBox;
use crate::app::phrase::Text;
use crate::app::tasks::Task;
use crate::store::{AttemptState, Ticket};

const ADDRESS: &str = "https://cup.example/api/contests/a1";
const LINK: &[(&str, &str)] = &[("contest", "a1")];

fn standing() -> Standing {
    Standing {
        title: "Cup".into(),
        variant: classic(3),
        ends: None,
        attempts: Some(2),
        seconds: None,
        is_signed: false,
        is_closed: false,
        is_closing: false,
        players: 0,
        top: Vec::new(),
        you: None,
    }
}

fn attempt(id: &str, ms_left: Option<u64>) -> Attempt {
    Attempt { id: id.into(), seed: Seed::new(id).unwrap(), variant: classic(3), ms_left }
}

fn refused(code: &str) -> Answer {
    Answer::Refused { code: code.into(), cause: "why".into() }
}

impl Tab<'_> {
    fn call(&self) -> Option<Call> {
        let call = |task| if let Task::Contest(call) = task { Some(call) } else { None };
        self.model.tasks().into_iter().find_map(call)
    }

    /// Answers the call that is under way, which has to be this one. Returns what it sent.
    #[track_caller]
    fn answer(&mut self, call: Call, answer: Answer) -> Option<Request> {
        assert_eq!(self.call(), Some(call));
        let request = self.model.request(call);
        self.send(Message::reply(Reply::Contest(call, LateBox::new(answer))));
        request
    }

    fn located(mut self) -> Self {
        self.answer(Call::Locate, Answer::Located { address: ADDRESS.into(), pass: None });
        self
    }

    fn start(&mut self, attempt: Attempt) -> Request {
        self.answer(Call::Standing, Answer::Standing(standing()));
        self.menu(Menu::Contest(Action::TypeName("Red".into())));
        self.menu(Menu::Contest(Action::Play));
        self.answer(Call::Start, Answer::Started { attempt, token: "t0ken".into() }).unwrap()
    }

    fn news(&self) -> Vec<Text> {
        self.model.attempt_news(self.device.now()).iter().map(|phrase| phrase.key).collect()
    }
}

fn playing(device: &Device, ms_left: Option<u64>) -> Tab<'_> {
    let mut tab = device.visit(LINK).located();
    tab.start(attempt("one", ms_left));
    tab
}

fn sent_record(request: Option<Request>) -> String {
    request.unwrap().body.unwrap().1
}

#[test]
fn an_attempt_is_played_sent_and_counted() {
    let device = Device::new();
    device.visit(&[]).play(5);
    let mut tab = device.visit(LINK).located();
    assert_eq!(tab.page(), Some(Page::Contest));
    let start = tab.start(attempt("one", None));
    assert_eq!((start.token, start.body), (None, Some(("name", "Red".into()))));
    assert_eq!((tab.page(), tab.kind(), tab.banner()), (None, "contest", Some(("contest", true))));
    assert_eq!(tab.call(), None, "playing needs no server");

    tab.play(u64::MAX);
    assert_eq!((tab.page(), tab.news()), (Some(Page::Contest), vec![Text::CONTEST_SENDING]));
    let expected = Request {
        method: "PUT",
        address: format!("{ADDRESS}/attempts/one"),
        token: Some("t0ken".into()),
        body: Some(("record", tab.game().record().to_string())),
    };
    assert_eq!(tab.answer(Call::HandIn, Answer::Taken), Some(expected));
    assert_eq!(tab.news(), [Text::CONTEST_TAKEN]);
    assert_eq!((tab.listed(), tab.model.best()), (vec!["contest", "own"], tab.score()));

    tab.send(Message::Close);
    tab.press(Command::NewGame);
    assert_eq!(tab.start(attempt("two", None)).token.as_deref(), Some("t0ken"));
    tab.press(Command::GoHome);
    assert_eq!((tab.kind(), tab.turn()), ("own", 5));
    assert!(!tab.model.store.export().contains("contest-"));
}

#[test]
fn an_attempt_gets_no_help_in_any_tab_even_before_the_late_code() {
    let device = Device::new();
    let mut tab = playing(&device, None);
    tab.play(6);
    let id = tab.model.current.id;
    for page in [
        Page::Autoplay,
        Page::Review(Subject::Current),
        Page::Replay(Subject::Saved(id)),
        Page::SetUp,
    ] {
        tab.show(page);
        assert_eq!(tab.page(), None, "{page:?}");
    }
    assert!(!tab.model.offers(Page::Share(Subject::Current)));
    for has_late_code in [true, false] {
        device.has_late_code.set(has_late_code);
        let mut other = device.visit(&[]);
        other.send(Message::FromProgram(Command::Undo));
        other.press(Command::Hint);
        device.has_late_code.set(true);
        other.send(Message::Redraw);
        assert!(!other.model.tasks().iter().any(|task| matches!(task, Task::Ask { .. })));
        assert_eq!(
            (other.kind(), other.turn(), other.game().marks().help().count()),
            ("contest", 6, 0)
        );
    }
    tab.press(Command::NewGame);
    assert_eq!((tab.page(), tab.model.current.id), (Some(Page::Contest), id));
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
    assert_eq!(tab.model.seconds_left(device.now()), Some(40));
}

#[test]
fn the_end_of_the_time_seals_the_result_and_more_moves_are_practice() {
    let device = Device::new();
    let mut tab = playing(&device, Some(60_000));
    tab.play(4);
    device.wait(51);
    let said = tab.send(Message::Redraw);
    assert!(
        said.iter()
            .any(|it| matches!(it, Effect::Say(it) if it[0].key == Text::CONTEST_SECONDS_LEFT))
    );
    let (id, record) = (tab.model.current.id, tab.game().record().to_string());
    device.wait(9);
    // These keys come before the timer does.
    for way in COMPASS {
        tab.press(Command::Move(way));
    }
    tab.send(Message::Pause(true));
    assert_eq!(sent_record(tab.answer(Call::HandIn, Answer::Taken)), record);

    tab.send(Message::Pause(false));
    tab.send(Message::Close);
    tab.play(3);
    assert_eq!((tab.kind(), tab.turn()), ("practice", 7));
    assert_eq!(tab.model.store.game(id).unwrap().game.record().to_string(), record);
}

#[test]
fn a_result_is_kept_until_the_server_has_had_its_say() {
    let device = Device::new();
    let mut tab = playing(&device, Some(60_000));
    tab.play(u64::MAX);
    let (id, record) = (tab.model.current.id, tab.game().record().to_string());
    let passing = [
        Answer::Unanswered { status: 0 },
        Answer::Unanswered { status: 200 },
        refused("busy"),
        refused("broken"),
    ];
    for (failures, answer) in (1..).zip(passing) {
        tab.answer(Call::HandIn, answer);
        assert_eq!(tab.news(), [Text::CONTEST_UNSENT, Text::CONTEST_IF_BY]);
        assert_eq!(tab.model.way_in(), None, "another attempt would take its place");
        tab.answer(Call::Rest(failures * 1000), Answer::Rested);
    }
    device.wait(60);
    assert_eq!(tab.news(), [Text::CONTEST_UNSENT, Text::CONTEST_IF_SOON]);
    tab.send(Message::Close);
    tab.press(Command::Undo);
    assert_eq!(tab.kind(), "practice");
    tab.delete(id);

    let stored = device.stored();
    for (answer, news) in [
        (Answer::Taken, Text::CONTEST_TAKEN),
        (refused("late"), Text::CONTEST_LATE),
        (refused("closed"), Text::CONTEST_MISSED),
        (refused("record"), Text::CONTEST_REFUSED),
    ] {
        device.storage.replace(stored.iter().cloned().collect());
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
    second.answer(Call::HandIn, Answer::Taken);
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
    tab.send(Message::Redraw);
    tab.answer(Call::HandIn, Answer::Taken);
    assert_eq!((tab.page(), tab.news()), (Some(Page::Contest), vec![Text::CONTEST_TAKEN]));
    tab.send(Message::Close);
    assert_eq!((tab.kind(), tab.model.contest_line()), ("own", None));
}

#[test]
fn a_tab_that_slept_through_an_attempt_leaves_the_next_one_alone() {
    let device = Device::new();
    let mut awake = playing(&device, Some(60_000));
    let mut asleep = device.visit(LINK).located();
    awake.play(u64::MAX);
    awake.answer(Call::HandIn, Answer::Taken);
    device.wait(100);
    awake.start(attempt("two", Some(60_000)));
    let Some(Task::Wait { timer, .. }) = asleep.model.tasks().pop() else { panic!("no countdown") };
    asleep.send(timer.message());
    let ticket = device.visit(LINK).located().model.ticket().unwrap();
    assert_eq!((&*ticket.attempt, ticket.state), ("two", AttemptState::InPlay));
}

#[test]
fn new_game_leaves_a_contest_that_is_over_or_out_of_reach() {
    let device = Device::new();
    let mut tab = playing(&device, None);
    tab.play(u64::MAX);
    tab.answer(Call::HandIn, Answer::Unanswered { status: 0 });
    tab.send(Message::Close);
    tab.press(Command::NewGame);
    assert_eq!((tab.page(), tab.kind()), (None, "own"));
    assert_eq!(tab.model.contest_line().unwrap().0.key, Text::CONTEST_UNCONFIRMED);
}

#[test]
fn an_attempt_whose_answer_was_lost_is_taken_up_and_not_spent_twice() {
    let device = Device::new();
    let mut tab = playing(&device, None);
    tab.play(u64::MAX);
    tab.answer(Call::HandIn, Answer::Taken);
    let you = Some(You { used: 1, name: Some("Red".into()), ..You::default() });
    tab.answer(Call::Standing, Answer::Standing(Standing { you, ..standing() }));
    tab.menu(Menu::Contest(Action::Play));
    tab.answer(Call::Start, Answer::Unanswered { status: 0 });
    tab.menu(Menu::Contest(Action::Play));
    tab.answer(Call::Rest(1000), Answer::Rested);
    let you = You { used: 2, open: Some(attempt("two", Some(9000))), ..You::default() };
    tab.answer(Call::Standing, Answer::Standing(Standing { you: Some(you), ..standing() }));
    assert_eq!(tab.model.way_in(), Some(WayIn::Resume));
    device.wait(4);
    tab.menu(Menu::Contest(Action::Play));
    assert_eq!((tab.page(), tab.game().seed().as_str()), (None, "two"));
    assert_eq!(tab.model.seconds_left(device.now()), Some(5));
    assert_eq!(tab.model.ticket().unwrap().token, "t0ken");
}

#[test]
fn the_page_says_why_there_is_no_way_in() {
    let used_up = Some(You { used: 2, ..You::default() });
    for (standing, why) in [
        (Standing { is_closed: true, ..standing() }, Text::CONTEST_CLOSED),
        (Standing { is_closing: true, ..standing() }, Text::CONTEST_CLOSED),
        (Standing { is_signed: true, ..standing() }, Text::CONTEST_SIGN_IN),
        (Standing { you: used_up, ..standing() }, Text::CONTEST_USED_UP),
    ] {
        let device = Device::new();
        let mut tab = device.visit(LINK).located();
        tab.answer(Call::Standing, Answer::Standing(standing));
        tab.menu(Menu::Contest(Action::TypeName("Red".into())));
        tab.menu(Menu::Contest(Action::Play));
        assert_eq!(
            (tab.model.way_in(), tab.call()),
            (Some(WayIn::Barred(why)), Some(Call::Rest(10_000)))
        );
    }
}

#[test]
fn the_table_shows_the_top_and_the_players_neighbours() {
    let row = |rank| Row { rank, name: String::new(), score: 0, top: None, entry: String::new() };
    let shown = |rank: u64| -> Vec<u64> {
        let offset = rank.saturating_sub(3);
        let near = (offset + 1..=rank + 2).map(row).collect();
        let place = Some(Place { rank, score: 0, entry: String::new(), offset, near });
        let you = Some(You { place, ..You::default() });
        let standing = Standing { top: (1..=10).map(row).collect(), you, ..standing() };
        standing.rows().iter().map(|row| row.map_or(0, |row| row.rank)).collect()
    };
    assert_eq!(shown(1), Vec::from_iter(1..=10));
    assert_eq!(shown(8), Vec::from_iter(1..=10));
    assert_eq!(shown(9), [1, 2, 3, 0, 7, 8, 9, 10, 11]);
    assert_eq!(shown(500), [1, 2, 3, 0, 498, 499, 500, 501, 502]);
}

#[test]
fn the_golden_contest_opens_whole() {
    let device = Device::holding(include_str!("../../../tests/data/golden-contest-1.tsv"));
    let tab = device.visit(&[]).located();
    let Ticket { token, attempt, state, until, note, score, .. } = tab.model.ticket().unwrap();
    assert_eq!((&*token, &*attempt, state), ("t0ken", "one", AttemptState::Unsent));
    assert_eq!(until.map(|until| until / 1000), Some(1_798_200_060));
    assert_eq!((note, score), (tab.game().record().to_string(), tab.score()));
    assert_eq!((tab.listed(), tab.notices()), (vec!["contest"], vec![]));
}

use super::*;
use crate::app::assist::{self, Advice, Argument, HintCall, Speed};
use crate::app::effect::HintError;
use crate::app::task::{Asker, Task, Timer, Weights};
use crate::game::Help;
use game_2048_coach::hint::Hint;
use game_2048_coach::question::{
    Answer, Appraisal, Chances, Effort, Judge, Outlooks, Question, Unsolvable,
};
use game_2048_coach::verdict::Grade;

const OUTLOOKS: Outlooks = [Some(0.5), Some(0.9), None, Some(0.89)];
const CHANCES: Chances =
    Chances { moves: [Some(0.2), Some(0.7), None, Some(0.6)], is_exact: true, held: 0 };
/// Right is the only move.
const APPRAISAL: Appraisal = Appraisal {
    judge: Judge::Gentle,
    outlooks: [None, Some(0.9), None, None],
    expert: None,
    target: Tile::GOAL,
    chances: [None, Some(0.7), None, None],
    is_exact: false,
    sound_chance: 1.0,
    holding: None,
    is_quick: false,
    is_rough: false,
};
/// Every press is a turn, so any advice can be played.
const ROOMY: &[(&str, &str)] = &[("size", "8"), ("rules", "relentless")];

fn given(number: f64) -> Option<Argument> {
    Some(Argument { number: Some(number), text: number.to_string() })
}

impl Tab<'_> {
    pub(super) fn call_hint(&mut self, id: u32) -> Vec<Effect> {
        self.send(Message::HintCall(HintCall { id, depth: given(2.0), ..HintCall::default() }))
    }

    /// Finishes the first task, as the coach or a timer would.
    pub(super) fn finish_task(&mut self) -> Vec<Effect> {
        self.send(match self.model.tasks().remove(0) {
            Task::Ask { asker, question: Question::Appraisal { .. }, .. } => {
                Message::from_answer(asker, Ok(Answer::Appraisal(APPRAISAL)))
            }
            Task::Ask { asker, question: Question::Chances { .. }, .. } => {
                Message::from_answer(asker, Ok(Answer::Chances(Ok((OUTLOOKS, CHANCES)))))
            }
            Task::Ask { asker, .. } => Message::from_answer(asker, Ok(Answer::Advice(OUTLOOKS))),
            Task::Wait { timer, .. } => Message::from_timer(timer),
            other => panic!("{other:?}"),
        })
    }

    pub(super) fn watch_coach(&mut self, speed: Speed) {
        self.show(Page::Autoplay);
        self.send(Message::Autoplay(speed));
    }

    fn help(&self) -> Vec<Help> {
        self.game().marks().help().collect()
    }
}

#[test]
fn help_is_saved_and_decides_what_counts_as_a_best() {
    let device = Device::new();
    let mut tab = device.open_with(ROOMY);
    tab.play(20);
    let unaided = tab.game().position().score();
    for expected in [&[Event::Change][..], &[]] {
        tab.press(Command::Hint);
        assert_eq!(events(&tab.finish_task()), expected);
    }
    assert_eq!(device.open().help(), [Help::Hint]);
    tab.play(20);
    let hinted = tab.game().position().score();
    tab.watch_coach(Speed::FlatOut);
    (0..20).for_each(|_| _ = tab.finish_task());
    assert_eq!(tab.turn(), 60);

    tab.press(Command::Practise);
    tab.play(5);
    let tab = device.open();
    let best = tab.model.play.library.best(tab.game().variant());
    assert_eq!(tab.help(), [Help::Hint, Help::Autoplay]);
    assert_eq!((best.unaided, best.any), (unaided, hinted));
}

#[test]
fn a_hint_stays_until_the_board_changes_here_or_in_another_tab() {
    let device = Device::new();
    let (mut tab, mut other) = (device.open_with(ROOMY), device.open_with(ROOMY));
    tab.press(Command::Hint);
    tab.play(1);
    assert_eq!(tab.model.tasks(), []);

    tab.press(Command::Hint);
    other.catch_up();
    other.play(1);
    tab.finish_task();
    assert_eq!((tab.turn(), tab.model.assist.shown(), tab.help()), (2, None, vec![]));

    tab.press(Command::Hint);
    tab.finish_task();
    tab.show(Page::Menu);
    assert_eq!(tab.model.assist.shown().unwrap().best(), Some(Direction::Right));
}

#[test]
fn a_rough_hint_is_asked_for_once_more_when_the_weights_have_come_or_failed() {
    let rough = Appraisal { is_rough: true, ..APPRAISAL };
    for second in [APPRAISAL, rough] {
        let device = Device::new();
        let mut tab = device.open();
        tab.press(Command::Hint);
        for (wanted, appraisal) in [(Weights::Wanted, rough), (Weights::Awaited, second)] {
            assert!(
                matches!(tab.model.tasks()[..], [Task::Ask { weights, .. }] if weights == wanted)
            );
            tab.send(Message::from_answer(Asker::Board, Ok(Answer::Appraisal(appraisal))));
            assert_eq!(tab.model.assist.shown().unwrap().is_rough, appraisal.is_rough);
        }
        assert_eq!(tab.model.tasks(), []);
    }
}

#[test]
fn autoplay_waits_out_a_pause_and_goes_on_after_its_own_move_only() {
    let device = Device::new();
    let mut tab = device.open_with(ROOMY);
    tab.watch_coach(Speed::FlatOut);
    tab.send(PlayMessage::Pause(true));
    tab.finish_task();
    assert_eq!((tab.turn(), tab.model.tasks()), (0, vec![]));
    tab.send(PlayMessage::Pause(false));
    assert_eq!(tab.model.tasks(), [Task::Wait { timer: Timer::AutoplayMove, milliseconds: 0 }]);
    let effects = tab.finish_task();
    assert!(!effects.iter().any(|effect| matches!(effect, Effect::Animate(_) | Effect::Say(_))));
    assert_eq!((tab.turn(), events(&effects)), (1, vec![Event::Move, Event::Change]));
    assert!(matches!(
        tab.model.tasks()[..],
        [Task::Ask { asker: Asker::Board, question: Question::Advice { .. }, .. }]
    ));
    tab.send(PlayMessage::FromProgram(Command::Undo));
    assert_eq!(tab.model.assist.advice, Advice::None);
}

#[test]
fn an_arrow_that_slow_autoplay_showed_is_help_whoever_plays_it() {
    for (speed, help) in [(Speed::Slow, vec![Help::Hint]), (Speed::Normal, vec![])] {
        let device = Device::new();
        let mut tab = device.open_with(ROOMY);
        tab.watch_coach(speed);
        tab.finish_task();
        tab.send(assist::Message::StopAutoplay);
        tab.press(Command::Move(Direction::Right));
        assert_eq!((device.open().help(), tab.model.tasks()), (help, vec![]));
    }
}

#[test]
fn each_call_of_hint_ends_once_and_says_how() {
    let device = Device::new();
    let mut tab = device.open_with(ROOMY);
    let ends = |effects: Vec<Effect>| -> Vec<_> {
        let end = |effect| match effect {
            Effect::ResolveHint(id, outlooks, chances) => Some((id, Ok((outlooks, chances)))),
            Effect::RejectHint(id, error) => Some((id, Err(error))),
            _ => None,
        };
        effects.into_iter().filter_map(end).collect()
    };
    (1..=2).for_each(|id| _ = tab.call_hint(id));
    assert_eq!(ends(tab.finish_task()), [(1, Ok((OUTLOOKS, CHANCES)))]);
    assert_eq!(ends(tab.press(Command::Move(Direction::Up))), [(2, Err(HintError::Aborted))]);
    tab.call_hint(3);
    let failure = Message::from_answer(Asker::Call(3), Err("404".into()));
    assert_eq!(ends(tab.send(failure)), [(3, Err(HintError::Failed("404".into())))]);
    tab.call_hint(4);
    tab.show(Page::Autoplay);
    let without_coach = [ROOMY, &[("without", "coach")]].concat();
    assert_eq!(
        ends(tab.set_attributes(&without_coach)),
        [(4, Err(HintError::Refused(Phrase::new(Text::NO_COACH))))]
    );
    assert_eq!((tab.page(), tab.model.tasks()), (None, vec![]));
}

#[test]
fn a_call_reports_progress_and_one_that_is_cancelled_or_too_large_gives_no_help() {
    let device = Device::new();
    let mut tab = device.open_with(ROOMY);
    (1..=2).for_each(|id| _ = tab.call_hint(id));
    let progress = Message::from_progress(Asker::Call(1), 0.25).unwrap();
    assert!(tab.send(progress).contains(&Effect::ReportHintProgress(1, 0.25)));
    tab.send(assist::Message::CallCancelled(1));
    assert!(matches!(tab.model.tasks()[..], [Task::Ask { asker: Asker::Call(2), .. }]));
    let too_large = Answer::Chances(Err(Unsolvable::LargeBoard));
    let refusal = HintError::Refused(Phrase::new(Text::UNSOLVABLE_BOARD));
    let effects = tab.send(Message::from_answer(Asker::Call(2), Ok(too_large)));
    assert!(effects.contains(&Effect::RejectHint(2, refusal)));
    assert_eq!((tab.help(), tab.model.tasks()), (vec![], vec![]));
}

/// The effort, the target and whether the answer must be exact.
fn options(call: HintCall) -> Result<(Effort, u64, bool), Phrase> {
    match call.question(crate::game::Rules::Classic, "2,64/0,8".parse().unwrap())? {
        Question::Chances { effort, target, must_be_exact, .. } => {
            Ok((effort, target.value(), must_be_exact))
        }
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_target_is_the_next_tile_or_any_that_a_merge_can_make() {
    let target = |target| options(HintCall { target, ..HintCall::default() }).map(|it| it.1);
    assert_eq!([None, given(4.0), given(65536.0)].map(target), [Ok(128), Ok(4), Ok(65536)]);
    for wrong in [2.0, 0.0, -4.0, 100.0, 4.5, 1e300, f64::NAN] {
        assert_eq!(target(given(wrong)).unwrap_err().key.key(), "bad-target");
    }
}

#[test]
fn exact_is_true_or_false() {
    let exact = |text: &str| {
        let exact = Some(Argument { number: None, text: text.into() });
        options(HintCall { exact, ..HintCall::default() }).map(|it| it.2)
    };
    assert_eq!(["true", "false"].map(exact), [Ok(true), Ok(false)]);
    assert_eq!(exact("yes").unwrap_err().key.key(), "bad-exact");
}

#[test]
fn the_effort_is_a_budget_or_a_depth() {
    let effort = |budget_ms, depth| {
        options(HintCall { budget_ms, depth, ..HintCall::default() }).map(|it| it.0)
    };
    assert_eq!(effort(None, None), Ok(Effort::Time(50_000)));
    assert_eq!(effort(given(0.02), None), Ok(Effort::Time(20)));
    assert_eq!(effort(None, given(20.0)), Ok(Effort::Depth(20)));
    for wrong in [-1.0, 10_000.5, f64::NAN, f64::INFINITY] {
        assert_eq!(effort(given(wrong), None).unwrap_err().key.key(), "bad-budget");
        assert_eq!(effort(None, given(wrong)).unwrap_err().key.key(), "bad-depth");
    }
}

#[test]
fn a_hint_points_at_the_move_that_wins_unless_that_is_risky() {
    use Direction::{Left, Right, Up};
    const PAIR: &str = "0,0,0,0/0,1024,1024,0/0,0,0,0/0,0,0,2";
    const WON: &str = "0,0,0,0/0,1024,1024,0/0,0,0,0/0,0,0,2048";
    for (board, goal, outlooks, best, wins) in [
        (PAIR, "2048", [0.88, 0.88, 0.9, 0.88], Left, true),
        (PAIR, "2048", [0.88, 0.9, 0.9, 0.88], Right, true),
        (PAIR, "2048", [0.5, 0.5, 0.9, 0.88], Up, false),
        (PAIR, "4096", [0.88, 0.88, 0.9, 0.88], Up, false),
        (WON, "2048", [0.8, 0.8, 0.9, 0.8], Up, false),
    ] {
        let device = Device::new();
        let mut tab = device.open_with(&[("board", board), ("goal", goal)]);
        tab.press(Command::Hint);
        let answer = Answer::Appraisal(Appraisal { outlooks: outlooks.map(Some), ..APPRAISAL });
        tab.send(Message::from_answer(Asker::Board, Ok(answer)));
        let hint @ Hint { grades, reason, .. } = tab.model.assist.shown().unwrap();
        assert_eq!(hint.best(), Some(best), "{board} {goal}");
        assert!(grades[Up as usize] <= Some(Grade::Equal));
        assert_eq!(
            reason.is_some_and(|it| (it.tile.value(), it.cells) == (2048, 0b110_0000)),
            wins
        );
    }
}

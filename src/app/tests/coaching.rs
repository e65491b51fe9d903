use super::*;
use crate::app::companion::hint;
use crate::app::companion::tutor::{self, Sight, Speed, Stage, Tutor};
use crate::app::screens::review::Mistake;
use crate::coach::question::Effort;
use crate::coach::verdict::{self, Grade, Verdict};
use crate::game::Help;

const ANSWER: tutor::Message = tutor::Message::Answer([Some(0.5), Some(0.9), None, Some(0.89)]);

fn sight(turn: u64) -> Sight {
    let board = format!("{},0,0/0,0,0/0,0,0", 2 << turn).parse().unwrap();
    Sight { board, rules: Rules::Classic, turn, over: false }
}

fn verdict(played: Direction, better: Direction, loss: f32) -> Verdict {
    Verdict { played, better, best: 0.9, kept: 0.9 - loss }
}

#[test]
fn help_is_saved_and_decides_what_counts_as_a_best() {
    let device = Device::new();
    let mut tab = device.open_with(&[("size", "5")]);
    let play = |tab: &mut Tab, message: fn(Direction) -> Message| {
        COMPASS.iter().cycle().take(20).for_each(|&way| drop(tab.send(message(way))));
        tab.model.game().position().score()
    };
    let unaided = play(&mut tab, |way| Message::Input(Command::Move(way)));
    assert_eq!(tab.send(Message::Hinted).len(), 1);
    assert_eq!(tab.send(Message::Hinted), []);
    assert_eq!(device.open().model.game().marks().help().collect::<Vec<_>>(), [Help::Hint]);
    let hinted = play(&mut tab, |way| Message::Input(Command::Move(way)));
    assert!(play(&mut tab, |direction| Message::Autoplay { direction, hurried: true }) > hinted);

    let model = device.open().model;
    let best = model.store.best(model.game().variant());
    assert!(model.game().marks().had(Help::Autoplay));
    assert_eq!((best.unaided, best.any), (unaided, hinted));
}

#[test]
fn a_hint_is_dropped_when_the_board_changes() {
    let mut tutor = Tutor::new(sight(0));
    tutor.update(tutor::Message::Hint, false);
    assert_eq!(
        tutor.update(tutor::Message::Changed(sight(1)), false),
        Some(tutor::Effect::Withdraw)
    );
    assert_eq!((tutor.update(ANSWER, false), tutor.shown()), (None, None));

    tutor.update(tutor::Message::Hint, false);
    assert_eq!(tutor.update(ANSWER, false), Some(tutor::Effect::MarkHinted));
    tutor.update(tutor::Message::Changed(sight(1)), false);
    let grades = verdict::grades(tutor.shown().unwrap());
    assert_eq!(grades, [Some(Grade::Risky), Some(Grade::Best), None, Some(Grade::Weak)]);
}

#[test]
fn autoplay_goes_on_after_its_own_move_only() {
    let mut tutor = Tutor::new(sight(0));
    let play = Some(tutor::Effect::Play { direction: Direction::Right, hurried: true });
    tutor.update(tutor::Message::Autoplay(Speed::FlatOut), false);
    assert!(matches!(tutor.update(ANSWER, true), Some(tutor::Effect::Tick(_))), "it is paused");
    assert_eq!(tutor.update(tutor::Message::Tick, false), play);
    let asked = tutor.update(tutor::Message::Changed(sight(1)), false);
    assert!(matches!(asked, Some(tutor::Effect::Ask { patient: true, .. })));
    tutor.update(tutor::Message::Changed(sight(2)), false);
    assert_eq!((tutor.autoplay, tutor.stage), (None, Stage::Idle));
}

#[test]
fn hint_options_are_checked() {
    let given = |number: f64| Some((number, number.to_string()));
    assert_eq!(hint::effort(None, None), Ok(Effort::Time(50_000)));
    assert_eq!(hint::effort(given(0.02), None), Ok(Effort::Time(20)));
    assert_eq!(hint::effort(None, given(20.0)), Ok(Effort::Depth(20)));
    for wrong in [-1.0, 10_000.5, f64::NAN, f64::INFINITY] {
        assert_eq!(hint::effort(given(wrong), None).unwrap_err().key, "bad-budget");
        assert_eq!(hint::effort(None, given(wrong)).unwrap_err().key, "bad-depth");
    }
}

#[test]
fn the_costliest_moves_are_few_apart_and_in_order() {
    let mut losses = [0.01; 100];
    for (turn, loss) in [(5, 0.05), (20, 0.3), (22, 0.2), (40, 0.1), (60, 0.5), (99, 0.2)] {
        losses[turn] = loss;
    }
    let verdicts = losses.map(|loss| verdict(Direction::Left, Direction::Up, loss));
    assert_eq!(verdict::mistakes(&verdicts), [20, 40, 60, 99]);
    assert_eq!(verdict::mistakes(&verdicts[..5]), []);
}

#[test]
fn a_mistake_is_explained_by_what_it_did_to_the_board() {
    use Direction::{Down, Left, Right, Up};
    for (board, played, better, reason) in [
        ("2,8,4,2/4,16,8,2/128,32,16,8/256,128,32,16", Down, Up, "why-dead-end"),
        ("0,0,0/4,2,0/64,0,0", Up, Down, "why-corner"),
        ("0,0,0/4,4,0/64,8,0", Up, Left, "why-corner"),
        ("0,0,2/4,4,0/64,8,16", Down, Left, "why-room"),
        ("0,0,0/0,8,0/64,4,8", Left, Right, "why-pairs"),
        ("0,0,0/0,2,0/64,4,8", Left, Right, "why-later"),
    ] {
        let mistake = Mistake {
            turn: 0,
            board: board.parse().unwrap(),
            verdict: verdict(played, better, 0.2),
        };
        assert_eq!(mistake.reason(), reason, "{board}");
    }
}

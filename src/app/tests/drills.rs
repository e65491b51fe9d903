use game_2048_coach::question::WeightsFile;

use super::worker::load_weights;
use super::*;
use crate::app::screens::drills::form::Message as Edit;
use crate::app::screens::drills::practice::{Message as Control, Outcome, Practice};
use crate::app::screens::drills::tally::Tally;
use crate::app::screens::drills::{Drill, Title};

/// Left makes 256 at once, and down does not.
fn easy_drill() -> Drill {
    Drill::new(Rules::Classic, "0,0,0,0/0,2,0,0/0,0,0,0/128,128,4,0".parse().unwrap())
}

impl Tab<'_> {
    /// Saves the drill under this name, and opens it.
    fn make_drill(&mut self, drill: Drill, name: &str) {
        self.show(Page::Drills);
        self.menu(Menu::EditDrill(Box::new(drill)));
        self.menu(Menu::DrillForm(Edit::Name(name.to_owned())));
        self.menu(Menu::DrillForm(Edit::Start));
    }

    fn drill(&mut self, message: Control) {
        self.menu(Menu::Drill(message));
    }

    fn practice(&self) -> &Practice {
        let Screen::Drill(practice) = self.screen() else { panic!("another page is on show") };
        practice
    }

    /// The successes and the attempts at the easy drill.
    fn rate(&self) -> (u64, u64) {
        let tally = Tally::of(easy_drill().id(), &self.model.play.library);
        (tally.successes, tally.attempts)
    }

    fn drill_names(&self) -> Vec<Title> {
        Drill::own(&self.model.play.library).into_iter().map(|drill| drill.title).collect()
    }
}

#[test]
fn twelve_drills_come_with_the_game_from_1024_to_32768() {
    let targets = Vec::from_iter(Drill::shipped().iter().map(|drill| drill.target.value()));
    assert!(targets.is_sorted());
    assert_eq!((targets.len(), targets[0], targets[11]), (12, 1024, 32768));
}

#[test]
fn made_lost_and_given_up_attempts_count_and_none_is_a_game() {
    let device = Device::new();
    let mut tab = device.open();
    tab.play(5);
    let (history, statistics) = (tab.history(), tab.tally());
    tab.make_drill(easy_drill(), "");
    tab.drill(Control::Again);
    assert_eq!(tab.rate(), (0, 0));
    (0..2).for_each(|_| tab.drill(Control::Move(Direction::Left)));
    assert_eq!((tab.practice().outcome, tab.rate()), (Some(Outcome::Made), (1, 1)));
    tab.drill(Control::Again);
    tab.drill(Control::Move(Direction::Down));
    tab.drill(Control::Again);
    assert_eq!(
        (tab.rate(), tab.practice().attempt.position().board()),
        ((1, 2), &easy_drill().board)
    );

    let doomed = Drill::new(Rules::Classic, "16,32/64,0".parse().unwrap());
    tab.make_drill(doomed, "");
    tab.drill(Control::Move(Direction::Right));
    assert_eq!(tab.practice().outcome, Some(Outcome::Lost));
    assert_eq!((tab.history(), tab.tally()), (history, statistics));
}

#[test]
fn each_attempt_has_fresh_tiles() {
    let device = Device::new();
    let mut tab = device.open();
    tab.make_drill(easy_drill(), "");
    let first_board = |_| {
        tab.drill(Control::Again);
        tab.drill(Control::Move(Direction::Down));
        *tab.practice().attempt.position().board()
    };
    assert!((0..20).map(first_board).collect::<std::collections::HashSet<_>>().len() > 5);
}

#[test]
fn an_attempt_that_is_left_goes_on_after_a_reload() {
    let device = Device::new();
    let mut tab = device.open();
    tab.make_drill(easy_drill(), "");
    tab.drill(Control::Move(Direction::Down));
    let mut reloaded = device.open();
    reloaded.show(Page::Drill(easy_drill().id()));
    assert_eq!(reloaded.practice().attempt.position(), tab.practice().attempt.position());
    assert_eq!(reloaded.rate(), (0, 0));
}

#[test]
fn attempts_in_two_tabs_add_up_and_an_import_counts_them_once() {
    let device = Device::new();
    let (mut tab, mut other) = (device.open(), device.open());
    for tab in [&mut tab, &mut other] {
        tab.make_drill(easy_drill(), "My <b>first</b> drill");
        tab.drill(Control::Move(Direction::Left));
    }
    let (file, second_device) = (tab.export(), Device::at(1_798_300_000_000));
    let mut imported = second_device.open();
    (0..2).for_each(|_| imported.paste(&file));
    for tab in [imported, device.open()] {
        assert_eq!(
            (tab.rate(), tab.drill_names()),
            ((2, 2), vec![Title::Own("My <b>first</b> drill".into())])
        );
    }
}

#[test]
fn a_drill_keeps_its_rate_when_it_is_renamed_and_can_be_deleted() {
    let device = Device::new();
    let mut tab = device.open();
    tab.make_drill(easy_drill(), "Old");
    tab.drill(Control::Move(Direction::Left));
    tab.make_drill(easy_drill(), "New");
    assert_eq!((tab.rate(), tab.drill_names()), ((1, 1), vec![Title::Own("New".into())]));
    tab.menu(Menu::EditDrill(Box::new(easy_drill())));
    tab.menu(Menu::DrillForm(Edit::Delete));
    assert_eq!(tab.drill_names().len(), 1);
    tab.menu(Menu::DrillForm(Edit::Delete));
    assert_eq!(device.open().drill_names(), []);
}

#[test]
fn verdicts_come_only_when_wanted_and_the_choice_is_kept() {
    load_weights(WeightsFile::Main);
    let device = Device::new();
    let (mut tab, drill) = (device.open(), Drill::shipped().remove(0));
    tab.show(Page::Drill(drill.id()));
    assert_eq!(tab.model.tasks(), []);
    tab.drill(Control::WantVerdicts(true));

    let mut tab = device.open();
    tab.show(Page::Drill(drill.id()));
    tab.serve();
    let way = Direction::ALL.into_iter().find(|&way| drill.board.can_slide(way)).unwrap();
    tab.drill(Control::Move(way));
    let (board, appraisal, verdict) = tab.practice().last_verdict().unwrap();
    assert_eq!((board, appraisal.target, verdict.played), (drill.board, drill.target, way));
}

#[test]
fn an_own_drill_has_the_coachs_chance_beside_it() {
    load_weights(WeightsFile::Main);
    let device = Device::new();
    let mut tab = device.open();
    tab.make_drill(easy_drill(), "");
    tab.serve();
    assert_eq!(tab.practice().coach_chance().unwrap().0, 1.0);
}

#[test]
fn an_own_drill_with_a_shipped_position_is_another_drill() {
    let device = Device::new();
    let (mut tab, shipped) = (device.open(), Drill::shipped().remove(0));
    tab.make_drill(Drill::new(shipped.rules, shipped.board), "Mine");
    tab.show(Page::Drill(shipped.id()));
    assert_eq!(tab.practice().drill, shipped);
}

#[test]
fn an_attempt_is_analysed_for_the_drills_own_target() {
    let device = Device::new();
    let mut tab = device.open();
    tab.make_drill(easy_drill(), "");
    tab.drill(Control::Move(Direction::Left));
    tab.menu(Menu::Analyse);
    tab.send(Study::Seek(0));
    assert_eq!(tab.analysis().judging.terms.target, Some(easy_drill().target));
    tab.send(Message::Back);
    assert_eq!(tab.practice().outcome, Some(Outcome::Made));
}

#[test]
fn a_saved_attempt_that_is_not_this_drills_is_ignored() {
    let device = Device::new();
    let mut tab = device.open();
    let (name, record) =
        (format!("attempt-{}", easy_drill().id().0), long_game("x", 9).excerpt(9, 9));
    tab.model.play.library.set_note(&name, record.to_string(), device.now());
    tab.make_drill(easy_drill(), "");
    assert_eq!(tab.practice().attempt.position().board(), &easy_drill().board);
}

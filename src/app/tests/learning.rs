//! Lessons and puzzles, with the real bank and the real solver.

use super::worker::{bank_text, load_weights};
use super::*;
use crate::app::page::Pick;
use crate::app::screens::learn::course::COURSE;
use crate::app::screens::learn::exercise::{Exercise, Mark, Phase, Source};
use crate::app::screens::learn::moments::Moment;
use crate::app::screens::learn::progress::{self, Attempt};
use crate::app::screens::learn::{Learning, Message as Learn, accuracy};
use crate::app::task::Task;
use crate::game::vrs;
use crate::library::Shelf;
use game_2048_coach::learn::bank::{self, Row};
use game_2048_coach::question::WeightsFile;

impl Tab<'_> {
    pub(super) fn begin(&mut self, pick: Pick) {
        self.show(Page::Exercise(pick));
        self.serve();
    }

    fn learn(&mut self, message: Learn) -> Vec<Event> {
        let effects = self.menu(Menu::Learn(message));
        self.serve();
        events(&effects)
    }

    fn learning(&self) -> &Learning {
        let Screen::Exercise(learning) = self.screen() else { panic!("no exercise is open") };
        learning
    }

    fn exercise(&self) -> &Exercise {
        self.learning().shown().unwrap()
    }

    fn row(&self) -> (usize, Row) {
        let Source::Bank { number, row, .. } = self.exercise().source else { panic!() };
        (number, row)
    }

    fn fault(&self) -> Option<Text> {
        self.learning().failure.as_ref().map(|fault| fault.phrase.key)
    }

    pub(super) fn solve(&mut self) {
        while self.exercise().phase != Phase::Solved {
            let way = self.exercise().winners().next().unwrap();
            assert_eq!(self.learn(Learn::Move(way)), []);
        }
    }

    fn slip(&mut self) {
        let (board, right) = (self.exercise().board, Vec::from_iter(self.exercise().winners()));
        let wrong = COMPASS.into_iter().find(|way| board.can_slide(*way) && !right.contains(way));
        self.learn(Learn::Move(wrong.unwrap()));
        assert!(matches!(self.exercise().phase, Phase::Wrong { .. }));
        self.learn(Learn::GoOn);
        assert_eq!((self.exercise().board, self.exercise().phase), (board, Phase::Playing));
    }
}

#[test]
fn every_lesson_can_be_won_in_just_its_moves_and_its_mistake_fails() {
    let device = Device::new();
    let mut tab = device.open();
    tab.play(3);
    let game = tab.saved().clone();
    tab.show(Page::Lessons);
    tab.menu(Menu::Open(Page::Exercise(Pick::Lesson(0))));
    for (index, unit) in COURSE.iter().enumerate() {
        assert_eq!(progress::next_lesson(&device.open().model.play.library), Some(index));
        tab.learn(Learn::Move(unit.lesson.mistake));
        assert!(matches!(tab.exercise().phase, Phase::Wrong { .. }), "{:?}", unit.title);
        tab.learn(Learn::TryAgain);
        tab.solve();
        assert_eq!(tab.exercise().moves_left, 0, "{:?}", unit.title);
        tab.learn(Learn::GoOn);
    }
    assert_eq!(
        (tab.page(), progress::next_lesson(&tab.model.play.library)),
        (Some(Page::Lessons), None)
    );
    assert_eq!(tab.saved().clone(), game);
}

#[test]
fn a_move_takes_a_wrong_one_back_once_its_answer_can_have_been_read() {
    let device = Device::new();
    let mut tab = device.open();
    tab.begin(Pick::Lesson(0));
    for (seconds, way, is_wrong) in
        [(0, Direction::Up, true), (0, Direction::Left, true), (1, Direction::Down, false)]
    {
        device.wait(seconds);
        tab.learn(Learn::Move(way));
        assert_eq!(tab.exercise().phase != Phase::Playing, is_wrong);
    }
    assert_eq!(tab.exercise().board, COURSE[0].lesson.start());
}

#[test]
fn the_move_that_a_lesson_advises_replaces_the_wrong_one() {
    let device = Device::new();
    let mut tab = device.open();
    tab.begin(Pick::Lesson(2));
    tab.learn(Learn::Move(Direction::Right));
    device.wait(1);
    tab.learn(Learn::Move(Direction::Left));
    assert_eq!(tab.exercise().phase, Phase::Playing);
    assert_eq!(tab.exercise().played, [Direction::Left]);
}

#[test]
fn the_first_lesson_is_offered_early_in_the_first_game_only() {
    let offered_turns = |tab: &mut Tab| {
        let offers = (0..20).map(|_| (tab.play(1), tab.model.play.offers_first_lesson()).1);
        offers.filter(|&is_offered| is_offered).count()
    };
    let device = Device::new();
    let mut tab = device.open();
    assert_eq!(offered_turns(&mut tab), 12);
    (0..10).for_each(|_| _ = tab.press(Command::Undo));
    assert!(!tab.model.play.offers_first_lesson());
    tab.choose(classic(5));
    assert_eq!(offered_turns(&mut tab), 0);

    assert_eq!(offered_turns(&mut Device::new().open_with(&[("without", "learn")])), 0);
    let device = Device::new();
    let mut tab = device.open();
    tab.begin(Pick::Lesson(0));
    tab.solve();
    tab.send(Message::Close);
    assert_eq!(offered_turns(&mut tab), 0);
}

#[test]
fn a_days_result_stands_and_a_slip_outlasts_a_reload() {
    let device = Device::new();
    let (mut tab, mut numbers) = (device.open(), Vec::new());
    for streak in 1..=3 {
        tab.begin(Pick::Daily);
        tab.slip();
        tab = device.open();
        tab.begin(Pick::Daily);
        numbers.push(tab.row().0);
        assert_eq!(tab.exercise().marks[0], Mark::Slipped);
        tab.solve();
        let first = Attempt::on(device.today(), &tab.model.play.library).unwrap();
        assert_eq!((first.is_solved, &first.marks[..2]), (true, &[Mark::Slipped, Mark::Found][..]));
        tab.begin(Pick::Daily);
        assert_eq!(
            (tab.exercise().phase, &tab.exercise().marks),
            (Phase::SolvedEarlier, &first.marks)
        );
        tab.learn(Learn::SolveAgain);
        tab.learn(Learn::ShowMove);
        assert!(matches!(tab.exercise().phase, Phase::Shown(_)));
        assert_eq!(Attempt::on(device.today(), &tab.model.play.library), Some(first));
        device.today.set(device.today().day_after());
        assert_eq!(tab.streak(), streak);
    }
    assert_eq!(tab.kept_days().streak(device.today().day_after()), 0);
    assert_eq!(numbers, [214, 215, 216], "a day's puzzle is the same in every release");
}

#[test]
fn the_run_gets_harder_with_success_and_never_repeats() {
    let device = Device::new();
    let (mut tab, mut rows) = (device.open(), Vec::new());
    tab.begin(Pick::Run);
    for slips in [false, false, false, true, false, false, false, true, true, false] {
        rows.push(tab.row());
        if slips {
            tab.slip();
        }
        tab.solve();
        device.wait(60);
        tab.learn(Learn::GoOn);
    }
    assert_eq!(Vec::from_iter(rows.iter().map(|it| it.1.grade)), [1, 2, 3, 4, 3, 4, 4, 5, 4, 4]);
    assert_eq!(progress::solved_count(&device.open().model.play.library), 10);
}

#[test]
fn moves_made_before_the_solver_answers_are_played_in_order() {
    let device = Device::new();
    let mut tab = device.visit(&[("data-puzzle", "7")]);
    tab.serve();
    let mut moves = Vec::new();
    while let (Phase::Playing, Some(way)) = (tab.exercise().phase, tab.exercise().winners().next())
    {
        moves.push(way);
        tab.learn(Learn::Move(way));
    }
    let mut tab = device.visit(&[("data-puzzle", " 7 ")]);
    tab.menu(Menu::Learn(Learn::BankLoaded(Ok(bank_text()))));
    moves.into_iter().for_each(|way| _ = tab.menu(Menu::Learn(Learn::Move(way))));
    tab.serve();
    assert_eq!((tab.row().0, tab.exercise().phase), (7, Phase::Solved));
}

#[test]
fn a_bad_number_or_a_damaged_bank_is_named() {
    let device = Device::new();
    for number in ["0", "-1", "1.5", "seven", "99999", "4294967297"] {
        let mut tab = device.visit(&[("data-puzzle", number)]);
        tab.serve();
        assert_eq!(tab.fault(), Some(Text::NO_SUCH_PUZZLE), "{number}");
    }
    let (text, rows) = (bank_text(), bank::read(&bank_text()).unwrap());
    let other = if rows[0].first == Direction::Up { "down" } else { "up" };
    let unsound = text.replacen(rows[0].first.name(), other, 1);
    let cut = text.split_inclusive('\n').take(500).collect();
    for damaged in
        [unsound, cut, text[..9000].to_owned(), "<!doctype html>".to_owned(), String::new()]
    {
        let mut tab = device.visit(&[("data-puzzle", "1")]);
        tab.learn(Learn::BankLoaded(Ok(damaged)));
        assert_eq!(tab.fault(), Some(Text::BANK_DAMAGED));
        tab.menu(Menu::Learn(Learn::RetryLoading));
        assert_eq!(tab.model.tasks()[0], Task::LoadPuzzles { skips_cache: true });
        tab.serve();
        assert_eq!(tab.row(), (1, rows[0]));
    }
}

#[test]
fn without_learn_closes_its_pages_and_ignores_a_link() {
    let device = Device::new();
    assert_eq!(device.visit(&[("data-puzzle", "1"), ("without", "learn")]).page(), None);
    let mut tab = device.open();
    tab.show(Page::Puzzles);
    tab.menu(Menu::Open(Page::Exercise(Pick::Run)));
    tab.set_attributes(&[("without", "learn")]);
    assert_eq!((tab.page(), tab.model.tasks(), tab.notices()), (None, vec![], vec![]));
}

#[test]
fn progress_merges_in_any_order_and_is_shared_with_links_but_not_other_keys() {
    let devices = [Device::new(), Device::at(1_798_300_000_000), Device::new()];
    let (mut one, mut other) = (devices[0].visit(&[]), devices[1].open_with(&[("seed", "x")]));
    let shelves = |tab: &Tab| {
        format!("{:?}", [Shelf::Lesson, Shelf::Day].map(|it| tab.model.play.library.shelf(it)))
    };
    one.begin(Pick::Lesson(3));
    one.solve();
    one.begin(Pick::Daily);
    one.slip();
    other.begin(Pick::Daily);
    other.solve();
    let files = [one.export(), other.export()];
    assert_eq!(one.import(&files[1]).unwrap_err().key, Text::IMPORTED_PROGRESS);
    assert_eq!(other.import(&files[0]).unwrap_err().key, Text::IMPORTED_PROGRESS);
    assert_eq!(one.import(&files[1]), Ok(0));
    assert!(shelves(&one) == shelves(&devices[1].visit(&[])));
    let attempt = Attempt::on(devices[0].today(), &one.model.play.library).unwrap();
    assert_eq!((attempt.is_solved, attempt.marks[0]), (true, Mark::Slipped));
    assert!(progress::is_done(&COURSE[3], &other.model.play.library));
    let apart = devices[0].open_with(&[("storage-key", "other")]);
    assert!(shelves(&apart) == shelves(&devices[2].open()));
}

#[test]
fn only_the_latest_moments_are_kept() {
    let device = Device::new();
    let library = &mut device.open().model.play.library;
    (0..50).for_each(|it| library.raise_progress(Shelf::Moment, &format!("{}", 99 - it), &[0, it]));
    let times: Vec<_> =
        library.shelf(Shelf::Moment).iter().map(|(_, numbers)| numbers[1]).collect();
    assert!(times.into_iter().eq((10..50).rev()));
    assert_eq!(Moment::waiting(library), []);
}

#[test]
fn an_analysed_game_from_elsewhere_gives_puzzles_and_no_accuracy() {
    load_weights(WeightsFile::ThreeByFour);
    let (theirs, ours) = (Device::new(), Device::new());
    let (mut their_tab, mut tab) = (theirs.open_with(&[("size", "3x4")]), ours.open());
    for seed in ["a", "b", "c", "d"] {
        their_tab.new_game(&[("seed", seed)]);
        their_tab.play(u64::MAX);
        tab.send(PlayMessage::Load(vrs::read(&vrs::write(their_tab.game()).unwrap()).unwrap()));
        tab.analyse(Subject::Current);
        tab.serve();
        tab.send(Message::Close);
    }
    let library = &tab.model.play.library;
    assert_eq!(accuracy::since(library, classic_on("3x4"), None), []);
    assert_eq!(Moment::waiting(library)[0].board.size().to_string(), "3x4");
}

#[test]
fn an_analysed_game_is_charted_once_and_its_moments_come_back() {
    load_weights(WeightsFile::Main);
    let device = Device::new();
    let mut tab = device.open();
    for seed in ["a", "b", "c"] {
        tab.new_game(&[("seed", seed)]);
        for turns in [40, u64::MAX, 0] {
            tab.play(turns);
            tab.analyse(Subject::Current);
            tab.serve();
            tab.send(Message::Close);
        }
    }
    let (charted, waiting) = (
        accuracy::since(&tab.model.play.library, classic(4), None)
            .into_iter()
            .map(|it| it.1)
            .collect::<Vec<_>>(),
        Moment::waiting(&tab.model.play.library),
    );
    assert!(charted.len() == 3 && charted.iter().all(|it| (10..90).contains(it)), "{charted:?}");
    let proved = waiting.iter().filter(|moment| moment.proof().is_some()).count();
    assert!(proved > 0 && proved < waiting.len(), "{proved} of {}", waiting.len());

    tab.begin(Pick::Moment);
    for moment in waiting.iter().rev() {
        assert_eq!(tab.exercise().source, Source::Moment(*moment));
        assert!(tab.exercise().winners().all(|way| way != moment.played));
        tab.solve();
        tab.learn(Learn::GoOn);
    }
    tab.analyse(Subject::Current);
    tab.serve();
    assert_eq!(Moment::waiting(&tab.model.play.library), []);

    // Analysing a practice game adds nothing to the accuracy chart.
    tab.send(Study::Seek(20));
    tab.menu(Menu::PlayOn);
    tab.play(u64::MAX);
    tab.analyse(Subject::Current);
    tab.serve();
    assert_eq!(
        accuracy::since(&tab.model.play.library, classic(4), None)
            .into_iter()
            .map(|it| it.1)
            .collect::<Vec<_>>(),
        charted
    );
}

#[test]
fn a_reload_comes_back_to_the_same_move_of_a_lesson_or_the_run() {
    let place = |tab: &Tab| {
        let kept = |task| if let Task::KeepPlace(place) = task { Some(place) } else { None };
        tab.model.tasks().into_iter().find_map(kept)
    };
    for pick in [Pick::Lesson(7), Pick::Run, Pick::Daily] {
        let device = Device::new();
        let mut tab = device.visit(&[]);
        tab.begin(pick);
        tab.slip();
        tab.learn(Learn::Move(tab.exercise().winners().next().unwrap()));
        let mut reloaded = device.visit(&[("data-place", &place(&tab).unwrap())]);
        assert_eq!(place(&reloaded), place(&tab), "a second reload, while the bank loads");
        reloaded.serve();
        let state = |it: &Exercise| (it.source, it.board, it.moves_left);
        assert_eq!(state(reloaded.exercise()), state(tab.exercise()));
        reloaded.send(Message::Close);
        assert_eq!(place(&reloaded), None);
    }
    let device = Device::new();
    for nonsense in ["", "lesson 99", "lesson x", "drill 1"] {
        assert_eq!(device.visit(&[("data-place", nonsense)]).page(), None, "{nonsense}");
    }
}

#[test]
fn a_lessons_rings_follow_their_tiles_and_a_move_that_moves_nothing_shakes_the_board() {
    let device = Device::new();
    let mut tab = device.open();
    tab.begin(Pick::Lesson(4));
    assert_eq!(tab.exercise().marked_cells(), 1 << 8 | 1 << 15);
    let refused = tab.menu(Menu::Learn(Learn::Move(Direction::Left)));
    assert!(refused.contains(&Effect::NudgeInDialog(Direction::Left)));
    tab.learn(Learn::Move(Direction::Up));
    assert_eq!(tab.exercise().marked_cells(), 1 << 0 | 1 << 3);
    tab.learn(Learn::TryAgain);
    tab.learn(Learn::Move(Direction::Right));
    assert_eq!(tab.exercise().marked_cells(), 1 << 11 | 1 << 15);
    tab.learn(Learn::Move(Direction::Down));
    assert_eq!(tab.exercise().marked_cells(), 1 << 15);
}

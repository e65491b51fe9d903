//! The analysis, with the real coach.

use game_2048_coach::question::{Judge, Question, WeightsFile};
use game_2048_coach::verdict::recommend;

use super::worker::load_weights;
use super::*;
use crate::app::links;
use crate::app::screens::analysis::{Comparison, Standing, line};
use crate::app::screens::set_up;
use crate::app::task::{Asker, Task};
use crate::game::{Help, NewTile};

const FORWARD: Study = Study::Playback(playback::Message::Forward);
const BACKWARD: Study = Study::Playback(playback::Message::Backward);

impl Tab<'_> {
    /// Plays a beginner's game to its end, and opens its analysis.
    fn lose_and_analyse(&mut self) {
        load_weights(WeightsFile::Main);
        self.new_game(&[("seed", "beginner")]);
        self.play(u64::MAX);
        self.analyse(Subject::Current);
    }

    /// Tries the first move that is legal, of those after the first `skipped`.
    fn try_move(&mut self, skipped: usize) {
        let board = *self.analysis().board();
        let mut legal = Direction::ALL.into_iter().filter(|&way| board.can_slide(way));
        self.send(Study::Try(legal.nth(skipped).unwrap()));
    }

    /// The turn that each saved line leaves the game at, and its number of moves.
    fn lines(&self) -> Vec<(u64, usize)> {
        let lines = line::of_game(&self.analysis().copy.game, &self.model.play.library);
        lines.iter().map(|line| (line.from, line.record.moves().len())).collect()
    }

    fn is_helped(&self, id: GameId) -> bool {
        self.model.play.library.game(id).unwrap().game.marks().had(Help::Hint)
    }
}

#[test]
fn a_lost_game_opens_where_it_was_lost_and_leads_from_mistake_to_mistake() {
    let device = Device::new();
    let mut tab = device.open();
    tab.lose_and_analyse();
    tab.serve();
    let story = tab.analysis().judging.story.clone();
    assert_eq!((story.judged as u64, story.moments.len()), (tab.turn(), 3));
    assert_eq!(tab.watched_turn(), story.ending.unwrap().index() as u64);
    assert!(!tab.analysis().shows_figures && story.mistakes.len() > 3);

    tab.send(Study::Seek(0));
    for &index in &story.mistakes {
        tab.send(Study::NextMistake);
        assert_eq!(tab.watched_turn(), index as u64);
        assert!(tab.analysis().step().unwrap().verdict.is_mistake());
    }
    tab.send(Study::NextMistake);
    tab.send(Study::PreviousMistake);
    assert_eq!(tab.watched_turn(), story.mistakes[story.mistakes.len() - 2] as u64);
}

#[test]
fn a_player_who_has_begun_to_step_is_not_moved_when_the_ending_is_known() {
    let device = Device::new();
    let mut tab = device.open();
    tab.lose_and_analyse();
    tab.send(Study::Seek(7));
    tab.serve();
    assert_eq!(tab.watched_turn(), 7);
}

#[test]
fn the_moves_on_show_are_judged_first_and_stepping_cancels_no_question() {
    let device = Device::new();
    let mut tab = device.open_with(&[("replay", &long_game("theirs", 130).record().to_string())]);
    let asked = tab.model.tasks();
    let [Task::Ask { question: Question::Judgement { moves, .. }, .. }] = &asked[..] else {
        panic!()
    };
    assert_eq!((moves.len(), moves[0].0), (50, *tab.analysis().board()));
    tab.send(Study::Seek(70));
    assert_eq!(tab.model.tasks(), asked);
    tab.serve_once();
    assert_eq!((tab.analysis().judging.story.judged, tab.analysis().step()), (50, None));
    tab.serve_once();
    assert!(tab.analysis().step().is_some() && !tab.analysis().judging.is_done());
}

#[test]
fn the_coach_finds_a_beginners_mistakes_on_other_sizes_and_rules() {
    load_weights(WeightsFile::Main);
    for (size, rules) in [("3", "relentless"), ("5", "classic"), ("2x3", "classic")] {
        let device = Device::new();
        let mut tab = device.open_with(&[("seed", "x"), ("size", size), ("rules", rules)]);
        tab.play(u64::MAX);
        tab.analyse(Subject::Current);
        tab.serve();
        let story = &tab.analysis().judging.story;
        assert!(story.ending.is_some() && !story.mistakes.is_empty(), "{size}: {story:?}");
        assert_eq!(tab.analysis().appraisal().unwrap().is_exact, size == "2x3");
    }
}

#[test]
fn lines_leave_the_game_alone_and_outlast_a_reload_and_an_export() {
    let device = Device::new();
    let mut tab = device.open();
    tab.lose_and_analyse();
    let (played, tally) = (tab.saved().clone(), tab.tally());
    tab.send(Study::Seek(10));
    (0..3).for_each(|_| tab.try_move(0));
    let end_of_line = *tab.analysis().board();
    tab.send(Study::BackToGame);
    assert_eq!(*tab.analysis().board(), played.game.board_at(10));
    tab.try_move(1);
    tab.send(Study::Seek(30));
    tab.try_move(0);
    assert_eq!((tab.saved(), tab.tally(), tab.listed().len()), (&played, tally, 1));

    let other_device = Device::at(1_798_300_000_000);
    other_device.open().import(&tab.export()).unwrap();
    for mut tab in [device.open(), other_device.open()] {
        tab.analyse(Subject::Saved(played.id));
        assert_eq!(tab.lines(), [(10, 3), (10, 1), (30, 1)]);
        let name = line::of_game(&played.game, &tab.model.play.library)[0].name.to_owned();
        tab.send(Study::OpenLine(name));
        assert_eq!((*tab.analysis().board(), tab.watched_turn()), (end_of_line, 10));
    }
}

#[test]
fn another_move_in_the_middle_of_a_line_makes_a_second_line() {
    let device = Device::new();
    let mut tab = device.open();
    tab.lose_and_analyse();
    tab.send(Study::Seek(10));
    (0..3).for_each(|_| tab.try_move(0));
    (0..2).for_each(|_| _ = tab.send(BACKWARD));
    tab.try_move(1);
    assert_eq!(tab.lines(), [(10, 3), (10, 2)]);

    // Stepping back past its first move returns to the game, and the same move leads into it again.
    (0..2).for_each(|_| _ = tab.send(BACKWARD));
    assert!(tab.analysis().line.is_none());
    tab.try_move(0);
    tab.send(FORWARD);
    assert_eq!((tab.lines().len(), tab.analysis().shown().position().turn()), (2, 2));
}

#[test]
fn two_tabs_that_go_on_in_one_line_keep_both_endings() {
    let device = Device::new();
    let mut tab = device.open();
    tab.lose_and_analyse();
    tab.send(Study::Seek(10));
    tab.try_move(0);
    let mut other = device.open();
    other.analyse(Subject::Current);
    other.send(Study::Seek(10));
    other.try_move(0);

    (0..2).for_each(|_| other.try_move(0));
    tab.try_move(1);
    assert_eq!(tab.lines(), [(10, 2), (10, 3)]);
}

#[test]
fn a_line_that_goes_on_in_two_ways_on_two_devices_keeps_both() {
    let (device, other_device) = (Device::new(), Device::at(1_798_300_000_000));
    let (mut tab, mut other) = (device.open(), other_device.open());
    tab.lose_and_analyse();
    tab.send(Study::Seek(10));
    tab.try_move(0);
    other.import(&tab.export()).unwrap();
    let game = Subject::Saved(tab.id());
    for (tab, moves) in [(&mut tab, 2), (&mut other, 3)] {
        tab.analyse(game);
        tab.send(Study::Seek(10));
        (0..moves).for_each(|_| tab.try_move(0));
    }
    tab.paste(&other.export());
    tab.analyse(game);
    assert_eq!(tab.lines(), [(10, 2), (10, 3)]);
}

#[test]
fn a_line_that_ends_later_than_the_game_has_outlasted_it() {
    let device = Device::new();
    let mut tab = device.open();
    tab.lose_and_analyse();
    tab.serve();
    let from = tab.analysis().judging.story.ending.unwrap().index() as u64;
    while let Some(appraisal) = tab.analysis().appraisal() {
        let best = recommend(tab.analysis().board(), appraisal).unwrap();
        let is_careless =
            tab.analysis().line.is_some() && from + tab.analysis().shown().last_turn() > tab.turn();
        if is_careless {
            tab.try_move(0)
        } else {
            _ = tab.send(Study::Try(best))
        }
        tab.serve();
    }
    assert!(tab.analysis().shown().position().is_over());
    assert_eq!(tab.analysis().comparison(), Some(Comparison::Outlasts));
}

#[test]
fn a_deleted_line_stays_deleted_and_a_deleted_game_takes_its_lines_along() {
    let device = Device::new();
    let mut tab = device.open();
    tab.lose_and_analyse();
    for turn in [10, 20] {
        tab.send(Study::Seek(turn));
        tab.try_move(0);
    }
    let (id, name, file) = (tab.id(), tab.analysis().line.clone().unwrap().name, tab.export());
    tab.analyse(Subject::Current);
    tab.send(Study::DeleteLine(name.clone()));
    assert_eq!(tab.lines().len(), 2);
    tab.send(Study::DeleteLine(name));
    tab.paste(&file);
    tab.analyse(Subject::Current);
    assert_eq!(tab.lines(), [(10, 1)]);
    tab.send(Message::Close);
    tab.press(Command::NewGame);
    tab.delete(id);
    assert_eq!(device.open().model.play.library.notes("line-"), []);
}

#[test]
fn a_lines_new_tile_can_be_chosen_or_dealt_again_but_not_put_on_another_tile() {
    let device = Device::new();
    let mut tab = device.open();
    tab.lose_and_analyse();
    tab.send(Study::Seek(10));
    tab.try_move(0);
    let free = tab.analysis().board().gaps().trailing_zeros() as usize;
    tab.send(Study::ChangeTile(NewTile::new(free, Tile::FOUR)));
    let chosen = *tab.analysis().board();
    assert_eq!(chosen.cells()[free], Some(Tile::FOUR));
    let taken = (0..16).find(|&cell| cell != free && chosen.cells()[cell].is_some()).unwrap();
    tab.send(Study::ChangeTile(NewTile::new(taken, Tile::TWO)));
    assert_eq!(*tab.analysis().board(), chosen);

    let deal = |_| {
        tab.send(Study::ChangeTile(None));
        *tab.analysis().board()
    };
    let dealt: std::collections::HashSet<_> = (0..20).map(deal).collect();
    assert!(dealt.len() > 4 && tab.lines() == [(10, 1)], "{dealt:?}");
}

#[test]
fn a_try_is_compared_with_what_was_played() {
    let device = Device::new();
    let mut tab = device.open();
    tab.lose_and_analyse();
    tab.serve();
    let judging = &tab.analysis().judging;
    let turn = judging.story.costliest(&judging.steps).unwrap() as u64;
    tab.send(Study::Seek(turn));
    let verdict = tab.analysis().step().unwrap().verdict;
    for (way, comparison) in [
        (verdict.better, Comparison::WithMove(Standing::Better, verdict.played)),
        (verdict.played, Comparison::SameMove),
    ] {
        tab.send(Study::Seek(turn));
        tab.send(Study::Try(way));
        tab.serve();
        assert_eq!(tab.analysis().comparison(), Some(comparison));
    }
}

#[test]
fn a_line_that_is_sent_opens_with_the_tiles_that_it_had() {
    let (device, theirs) = (Device::new(), Device::new());
    let mut tab = device.open();
    tab.lose_and_analyse();
    tab.send(Study::Seek(10));
    (0..3).for_each(|_| tab.try_move(0));
    let link = links::replay(ADDRESS, &tab.analysis().line.as_ref().unwrap().record()).unwrap();
    let mut friend = theirs.visit(&[("replay", link.split_once("#record=").unwrap().1)]);
    assert_eq!(*friend.analysis().board(), tab.game().board_at(10));
    (0..3).for_each(|_| _ = friend.send(FORWARD));
    assert_eq!(friend.analysis().board(), tab.analysis().board());
}

#[test]
fn only_an_unfinished_game_is_marked_as_helped_also_when_its_position_is_set_up() {
    let device = Device::new();
    let mut tab = device.open();
    tab.lose_and_analyse();
    tab.send(Study::Seek(0));
    tab.try_move(0);
    assert!(!tab.is_helped(tab.id()));

    tab.send(Message::Close);
    tab.press(Command::NewGame);
    tab.play(20);
    tab.show(Page::SetUp);
    tab.menu(Menu::Analyse);
    assert!(!tab.is_helped(tab.id()));
    tab.menu(Menu::Analyse);
    assert!(device.open().is_helped(tab.id()));
}

#[test]
fn it_asks_once_before_it_marks_a_game_also_for_a_link_to_that_game() {
    let device = Device::new();
    let mut tab = device.open();
    tab.play(20);
    let (id, record) = (tab.id(), tab.game().record().to_string());
    tab.show(Page::Analysis(Subject::Current));
    for tab in [&tab, &device.open_with(&[("replay", &record)])] {
        assert!(matches!(tab.screen(), Screen::BeforeAnalysis(..)));
        assert_eq!((tab.is_helped(id), tab.model.tasks()), (false, vec![]));
    }
    tab.menu(Menu::Analyse);
    assert_eq!((tab.is_helped(id), tab.watched_turn(), tab.model.dialog.depth()), (true, 20, 1));
    tab.show(Page::Analysis(Subject::Current));
    assert_eq!(tab.watched_turn(), 20);
}

#[test]
fn a_position_from_2048_on_gets_the_strongest_judge_and_its_figures() {
    load_weights(WeightsFile::Main);
    let device = Device::new();
    let mut tab = device.open();
    tab.show(Page::SetUp);
    let board = "2048,1024,512,256/4,8,16,128/2,4,0,0/0,0,0,0";
    tab.menu(Menu::SetUp(set_up::Message::Type(board.to_owned())));
    tab.menu(Menu::Analyse);
    tab.serve();
    let appraisal = tab.analysis().appraisal().unwrap();
    assert_eq!((appraisal.judge, appraisal.target.value()), (Judge::Strongest, 4096));
    assert!(tab.analysis().shows_figures);
    tab.menu(Menu::PlayOn);
    assert_eq!((tab.game().position().board().to_string(), tab.kind()), (board.into(), "practice"));
}

#[test]
fn the_move_on_show_gets_a_close_look_which_a_try_there_shares() {
    load_weights(WeightsFile::Main);
    let device = Device::new();
    let mut tab = device.open_with(&[("board", "0,0,0,2/0,0,0,0/4,0,0,0/2048,64,32,16")]);
    tab.play(1);
    tab.analyse(Subject::Current);
    tab.serve();
    tab.send(Study::Seek(0));
    assert!(tab.analysis().appraisal().unwrap().is_quick);
    tab.serve();
    let close = *tab.analysis().appraisal().unwrap();
    tab.try_move(1);
    assert_eq!((close.is_quick, tab.analysis().last_try().unwrap().1), (false, &close));
}

#[test]
fn without_the_coach_it_is_a_replay_that_asks_nothing_and_marks_nothing() {
    let device = Device::new();
    let mut tab = device.open_with(&[("without", "coach")]);
    tab.play(20);
    tab.analyse(Subject::Current);
    tab.try_move(0);
    assert_eq!((tab.watched_turn(), tab.lines(), tab.model.tasks()), (0, vec![], vec![]));
    tab.set_attributes(&[]);
    assert_eq!((tab.is_helped(tab.id()), tab.model.tasks()), (false, vec![]));

    tab.analyse(Subject::Current);
    tab.set_attributes(&[("without", "coach")]);
    assert_eq!(tab.page(), None);
}

#[test]
fn a_game_that_was_played_on_from_an_unfinished_games_position_helps_that_game() {
    let device = Device::new();
    let mut tab = device.open();
    tab.play(20);
    let own = tab.id();
    tab.show(Page::SetUp);
    tab.menu(Menu::SetUp(set_up::Message::Play));
    tab.play(1);
    tab.analyse(Subject::Current);
    assert!(tab.is_helped(own));
}

#[test]
fn when_the_coach_cannot_load_stepping_goes_on_and_a_retry_asks_again() {
    let device = Device::new();
    let mut tab = device.open();
    tab.lose_and_analyse();
    let asked = tab.model.tasks();
    tab.send(Message::from_answer(Asker::Judgement, Err("404".into())));
    tab.send(BACKWARD);
    assert_eq!((tab.watched_turn(), tab.model.tasks()), (tab.turn() - 1, vec![]));
    tab.send(Study::Retry);
    assert_eq!(tab.model.tasks(), asked);
}

//! Replays from 2048verse.

use super::*;
use crate::app::links;
use crate::app::phrase::Value;
use crate::app::screens::{backup, share};
use crate::app::task::Task;
use crate::game::{Help, vrs};
use crate::library::Statistics;

const SAMPLE: &str = "2x4-1_¾ú0¾ûQ¾úhÜ1j¾Âi78yjÓy9pO2êx";

/// The replay of a classic game on this seed, at a second a move.
fn replay_of(seed: &str, side: usize, turns: u64) -> String {
    let (size, seed) = (Size::new(side).unwrap(), Seed::new(seed).unwrap());
    let mut game = Game::new(Rules::Classic, size, seed, Origin::Seeded);
    let mut directions = COMPASS.into_iter().cycle();
    while game.last_turn() < turns && !game.position().is_over() {
        game.play_timed(directions.next().unwrap(), Some(1000));
    }
    vrs::write(&game).unwrap()
}

impl Tab<'_> {
    /// Chooses files, and gives each one's text when it is asked for.
    fn import_files(&mut self, files: &[(&str, Option<&str>)]) {
        self.show(Page::Backup);
        self.pick(&files.iter().map(|&(name, _)| (name, 100)).collect::<Vec<_>>());
        while let Some(&Task::ReadFile(number)) = self.model.tasks().first() {
            self.menu(Menu::Backup(backup::Message::FileRead(files[number].1.map(str::to_owned))));
            self.finish_work();
        }
    }

    fn refusals(&self) -> Vec<(&str, &str, Option<&Value>)> {
        let Screen::Backup(backup) = self.screen() else { panic!("another page is on show") };
        let refusals = backup.outcome.listed_refusals().iter();
        refusals
            .map(|it| {
                (it.name.as_str(), it.cause.key.key(), it.cause.values.first().map(|it| &it.1))
            })
            .collect()
    }

    fn reported(&self, name: &str) -> Value {
        let report = self.model.dialog.report.clone().unwrap();
        report.values.into_iter().find(|value| value.0 == name).unwrap().1
    }

    fn statistics_elsewhere(&self, size: &str) -> Statistics {
        self.model.play.library.statistics_elsewhere(classic_on(size), Tile::GOAL, None)
    }

    fn saved_as_vrs(&mut self, id: GameId) -> String {
        self.show(Page::History);
        let effects = self.menu(Menu::Share(share::Message::SaveAsVrs(Subject::Saved(id))));
        self.send(Message::Close);
        let Some(Effect::Download { bytes, .. }) = effects.last() else { panic!("{effects:?}") };
        bytes.iter().copied().map(char::from).collect()
    }
}

#[test]
fn bad_files_are_refused_with_their_move_and_the_others_are_imported() {
    let device = Device::new();
    let mut tab = device.open();
    tab.play(3);
    let (mine, long) = (tab.game().clone(), replay_of("long", 8, 9000));
    let (cut, illegal) = (SAMPLE.replace("2êx", "2"), SAMPLE.replace("¾Âi", "¾Â2"));
    let two = format!("{}\n{illegal}", replay_of("first of two", 3, 20));
    let record = long_game("ours", 9).record().to_string();
    tab.import_files(&[
        ("cut.vrs", Some(&cut)),
        ("best 2x4.vrs", Some(SAMPLE)),
        ("gone.vrs", None),
        ("two.txt", Some(&two)),
        ("record.txt", Some(&record)),
        ("again.vrs", Some(SAMPLE)),
        ("old.vrs", Some("replay_0a1b")),
        ("long.vrs", Some(&long)),
    ]);
    assert_eq!(
        tab.refusals(),
        [
            ("cut.vrs", "replay-cut-short", Some(&Value::Number(7))),
            ("gone.vrs", "import-unreadable", None),
            ("two #2", "record-move", Some(&Value::Number(3))),
            ("old.vrs", "replay-old", None),
        ]
    );
    let counts = ["count", "known", "refused"].map(|name| tab.reported(name));
    assert_eq!(counts, [4, 1, 4].map(Value::Number));

    let tab = device.open();
    assert_eq!(tab.listed(), ["elsewhere", "practice", "elsewhere", "elsewhere", "own"]);
    let names: Vec<String> = tab.history().into_iter().map(|entry| entry.name.value).collect();
    assert_eq!(names, ["long", "", "two #1", "best 2x4", ""]);
    assert_eq!(tab.game(), &mine);
}

#[test]
fn they_have_statistics_of_their_own_and_are_never_bests_here() {
    let device = Device::new();
    let mut tab = device.open();
    let text = replay_of("strong", 5, 700);
    assert_eq!(tab.import(&text), Ok(1));
    tab.send(PlayMessage::Load(vrs::read(&text).unwrap()));
    assert_eq!((tab.kind(), tab.listed()), ("elsewhere", vec!["elsewhere"]));
    let theirs = tab.statistics_elsewhere("5");
    assert_eq!((theirs.tally.games(), theirs.best.any), (1, tab.score()));
    let (tile, time) = tab.saved().clock.as_ref().unwrap().tiles[0];
    assert_eq!((theirs.times[0].tile, theirs.times[0].fastest), (tile, time.turn));

    tab.play(20);
    let ours = tab.model.play.library.statistics(classic(5), Tile::GOAL, None);
    assert_eq!((tab.model.play.best(), ours.tally.games(), ours.times), (0, 0, vec![]));
    assert_eq!(tab.statistics_elsewhere("5"), theirs);
}

#[test]
fn one_replay_is_one_game_however_often_and_wherever_it_is_imported() {
    let (laptop, phone) = (Device::new(), Device::at(1_798_300_000_000));
    let (mut first, mut second, mut on_phone) = (laptop.open(), laptop.open(), phone.open());
    first.import_files(&[("mine.vrs", Some(SAMPLE))]);
    second.paste(&format!("Look: {SAMPLE}\r\n"));
    assert_eq!(second.model.dialog.report.as_ref().unwrap().key, Text::IMPORTED_BEFORE);
    on_phone.paste(SAMPLE);
    on_phone.paste(&first.export());
    first.paste(&on_phone.export());
    for tab in [&first, &on_phone] {
        let names: Vec<String> = tab.history().into_iter().map(|entry| entry.name.value).collect();
        assert_eq!(
            (names, tab.statistics_elsewhere("2x4").tally.games()),
            (vec!["mine".into()], 1)
        );
    }

    first.delete(first.history()[0].id);
    assert_eq!(first.statistics_elsewhere("2x4").tally.games(), 0);
    assert_eq!(first.import(SAMPLE), Ok(1));
}

#[test]
fn the_copy_that_stays_has_the_typed_name_the_star_and_the_times_of_either() {
    let timed = vrs::read(SAMPLE).unwrap().record();
    for is_laptop_first in [true, false] {
        let times = [1_798_300_000_000, 1_798_400_000_000];
        let [laptop, phone] =
            [is_laptop_first, !is_laptop_first].map(|it| Device::at(times[usize::from(!it)]));
        let (mut on_laptop, mut on_phone) = (laptop.open(), phone.open());
        on_laptop.import_files(&[("download.vrs", Some(SAMPLE))]);
        on_phone
            .import_files(&[("link.txt", Some(&timed.clone().untimed().to_string())), ("x", None)]);
        let early_export = on_phone.export();
        on_phone.paste(&on_laptop.export());
        let id = on_laptop.history()[0].id;
        on_laptop.model.play.library.set_name(id, "Record", times[0]);
        on_laptop.model.play.library.set_star(id, true, times[0]);
        on_laptop.paste(&early_export);
        for _ in 0..2 {
            on_phone.paste(&on_laptop.export());
            on_laptop.paste(&on_phone.export());
        }
        for tab in [&on_laptop, &on_phone] {
            let [entry] = &tab.history()[..] else { panic!("{:?}", tab.listed()) };
            assert_eq!((entry.name.value.as_str(), entry.star.value), ("Record", true));
            assert_eq!(entry.record().as_ref(), Some(&timed));
        }
    }
}

#[test]
fn a_replay_that_came_as_a_link_without_times_gets_them_from_its_file() {
    let device = Device::new();
    let mut tab = device.open();
    let timed = vrs::read(SAMPLE).unwrap().record();
    tab.send(PlayMessage::Load(timed.clone().untimed().replay().unwrap()));
    tab.import_files(&[("#1 best.vrs", Some(SAMPLE))]);
    assert_eq!((tab.reported("changed"), tab.game().record()), (Value::Number(1), timed));
    assert_eq!(
        (tab.listed(), tab.history()[0].name.value.as_str()),
        (vec!["elsewhere"], "#1 best")
    );
}

#[test]
fn a_hint_does_not_make_a_replay_another_game() {
    let device = Device::new();
    let mut tab = device.open();
    tab.send(PlayMessage::Load(vrs::read(SAMPLE).unwrap()));
    tab.model.play.mark_hinted(&mut Context::new(&tab.connection));
    tab.send(PlayMessage::Load(tab.game().clone()));
    assert_eq!(tab.listed(), ["elsewhere"]);
}

#[test]
fn playing_on_or_undoing_goes_to_a_copy_and_the_replay_stays_as_it_came() {
    let device = Device::new();
    let mut tab = device.open();
    let text = replay_of("theirs", 4, 60);
    tab.send(PlayMessage::Load(vrs::read(&text).unwrap()));
    let (id, end) = (tab.id(), *tab.game().position());
    tab.model.play.mark_hinted(&mut Context::new(&tab.connection));
    (0..10).for_each(|_| _ = tab.press(Command::Undo));
    let given = tab.game().next_move().unwrap();
    let is_other = |way: &Direction| *way != given && tab.game().position().board().can_slide(*way);
    let other = COMPASS.into_iter().find(is_other).unwrap();
    tab.press(Command::Move(other));
    tab.play(5);

    let mut tab = device.open();
    assert_eq!((tab.listed(), tab.turn()), (vec!["practice", "elsewhere"], 56));
    assert!(tab.game().has_given_tiles() && tab.game().marks().had(Help::Hint));
    // The given moves that were replaced are still a line of the copy.
    let line = tab.history()[0].find(crate::library::Figures::of(&end));
    assert_eq!(line.map(|game| *game.position()), Some(end));
    assert!(tab.history()[1].is_unaided());
    assert_eq!(tab.saved_as_vrs(id), text);
}

#[test]
fn the_replay_attribute_shows_one_without_saving_it() {
    let device = Device::new();
    let tab = device.open_with(&[("replay", SAMPLE)]);
    assert_eq!((tab.page(), tab.score()), (Some(Page::Analysis(Subject::Current)), 20));
    assert_eq!((tab.kind(), tab.listed()), ("watching", vec![]));
}

#[test]
fn given_tiles_cannot_be_sent_or_taken_as_a_challenge() {
    let game = vrs::read(SAMPLE).unwrap();
    assert_eq!(challenge_link(ADDRESS, &game, Kind::Elsewhere), None);
    for text in [game.record().to_string(), game.excerpt(7, 7).to_string(), SAMPLE.to_owned()] {
        let device = Device::new();
        let mut tab = device.visit(&[("data-challenge", &text)]);
        assert_eq!((tab.notices(), tab.model.play.rival()), (vec!["given-challenge"], None));
        tab.paste(&format!("{ADDRESS}#challenge={}", game.record()));
        assert_eq!(tab.model.dialog.report, Some(Phrase::new(Text::GIVEN_CHALLENGE)));
        assert_eq!((tab.model.play.rival(), tab.kind()), (None, "own"));
    }
}

#[test]
fn given_tiles_on_the_days_seed_are_not_the_daily_game() {
    let device = Device::new();
    let seed = device.today().daily_seed();
    let theirs = vrs::read(&replay_of(seed.as_str(), 4, 40)).unwrap();
    let mut forged = Game::new(Rules::Classic, Size::DEFAULT, seed.clone(), Origin::Daily);
    theirs.record().moves().iter().for_each(|&each| _ = forged.play_move(each).unwrap());
    let mut tab = device.visit(&[]);
    for game in [theirs, forged] {
        tab.send(PlayMessage::Load(game));
        tab.play(2);
        assert_eq!((tab.kind(), tab.game().origin()), ("practice", Origin::Given));
    }
    assert!(tab.model.play.daily_attempt(&seed).is_none());
    let tab = device.visit(&[("seed", seed.as_str())]);
    assert_eq!((tab.kind(), tab.turn()), ("daily", 0));
}

#[test]
fn dropped_files_open_the_import_page_unless_the_game_is_locked() {
    for (attributes, page) in [(&[][..], Some(Page::Backup)), (&[("locked", "")], None)] {
        let device = Device::new();
        let mut tab = device.open_with(attributes);
        let file = backup::PickedFile { number: 0, name: "a.vrs".into(), bytes: 40 };
        tab.send(Message::FilesDropped(vec![file]));
        assert_eq!((tab.page(), tab.model.tasks().len()), (page, usize::from(page.is_some())));
    }
}

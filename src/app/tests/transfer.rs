use super::*;
use crate::app::phrase::Value;
use crate::app::screens::backup;
use crate::app::task::{Task, Timer};
use crate::library::{IMPORT_LIMIT, ImportError};

const GOLDEN: &str = include_str!("../../../tests/data/golden-export-1.txt");

impl Tab<'_> {
    /// Returns how many games the screen reports, or its refusal.
    pub(super) fn import(&mut self, text: &str) -> Result<u64, Phrase> {
        self.paste(text);
        let report = self.model.dialog.report.clone().unwrap();
        self.send(Message::Close);
        match (report.key, &report.values[..]) {
            (Text::IMPORTED | Text::IMPORTED_NONE, &[(_, Value::Number(games)), ..]) => Ok(games),
            _ => Err(report),
        }
    }

    /// Gives the Export and import screen a text, and sees the work through.
    pub(super) fn paste(&mut self, text: &str) {
        self.show(Page::Backup);
        self.menu(Menu::Backup(backup::Message::Paste(text.to_owned())));
        self.menu(Menu::Backup(backup::Message::ImportPasted));
        self.finish_work();
    }

    /// Chooses files with these names and sizes. Each one's number is its index.
    pub(super) fn pick(&mut self, files: &[(&str, u64)]) {
        let picked = files.iter().enumerate().map(|(number, &(name, bytes))| backup::PickedFile {
            number,
            name: name.to_owned(),
            bytes,
        });
        self.menu(Menu::Backup(backup::Message::FilesPicked(picked.collect())));
    }

    pub(super) fn export(&mut self) -> String {
        self.show(Page::Backup);
        let effects = [self.menu(Menu::Backup(backup::Message::Export)), self.finish_work()];
        self.send(Message::Close);
        let file = |effect| {
            if let Effect::Download { bytes, .. } = effect {
                String::from_utf8(bytes).ok()
            } else {
                None
            }
        };
        effects.into_iter().flatten().find_map(file).unwrap()
    }

    pub(super) fn finish_work(&mut self) -> Vec<Effect> {
        let mut effects = Vec::new();
        let step = |task| match task {
            Task::Wait { timer: timer @ (Timer::BackupStep | Timer::PendingMessage), .. } => {
                Some(timer)
            }
            _ => None,
        };
        while let Some(timer) = self.model.tasks().into_iter().find_map(step) {
            effects.extend(self.send(Message::from_timer(timer)));
        }
        effects
    }

    fn records(&self) -> Vec<String> {
        let mut records: Vec<_> =
            self.history().iter().map(|it| it.record().unwrap().to_string()).collect();
        records.sort();
        records
    }
}

/// A finished 4×4 game, a deleted one, and a long relentless 8×8 with two moves undone.
pub(super) fn assert_is_golden(tab: &Tab) {
    let mut expected = long_game("golden", 2100);
    (0..2).for_each(|_| _ = expected.undo());
    assert!(*tab.game() == expected);
    let earlier: Vec<_> = tab.model.play.earlier_games().collect();
    assert_eq!((earlier.len(), earlier[0].figures.is_over), (1, true));
    let statistics = tab.model.play.library.statistics(Variant::DEFAULT, Tile::GOAL, None);
    assert_eq!(statistics.tally.scores, [1320, 80]);
    assert_eq!(statistics.best.unaided, 1320);
}

#[test]
fn a_golden_export_imports_whole_however_it_was_wrapped() {
    let wrapped: Vec<_> = GOLDEN.as_bytes().chunks(50).map(String::from_utf8_lossy).collect();
    for text in [GOLDEN.to_owned(), format!("\u{feff}  {}", wrapped.join(" \r\n"))] {
        let device = Device::new();
        assert_eq!(device.open().import(&text), Ok(2));
        assert_is_golden(&device.open());
    }
}

#[test]
fn importing_merges_deletes_nothing_and_can_be_repeated() {
    let (phone, laptop) = (Device::new(), Device::at(1_798_300_000_000));
    let (mut on_phone, mut on_laptop) = (phone.open(), laptop.open());
    on_phone.play(40);
    on_laptop.play(10);
    let mut both = [on_phone.records(), on_laptop.records()].concat();
    both.sort();
    let file = on_phone.export();
    assert_eq!((on_laptop.import(&file), on_laptop.import(&file)), (Ok(1), Ok(0)));
    assert_eq!((on_laptop.records(), on_laptop.turn()), (both, 10));
    assert_eq!(on_laptop.model.play.best(), on_phone.model.play.best());
    assert_eq!(
        on_laptop.model.play.library.statistics(Variant::DEFAULT, Tile::GOAL, None).tally.games(),
        2
    );
}

#[test]
fn the_export_holds_games_from_links_and_not_those_of_other_keys() {
    let device = Device::new();
    device.open_with(&[("seed", "a link")]).play(5);
    device.open_with(&[("storage-key", "another site")]).play(6);
    let file = device.open().export();
    let elsewhere = Device::new();
    let mut tab = elsewhere.open();
    assert_eq!((tab.import(&file), tab.turn()), (Ok(1), 5));
}

#[test]
fn a_bad_file_names_its_fault_and_changes_nothing() {
    let device = Device::new();
    let mut tab = device.open();
    let before = device.stored();
    let without_a_line: String = GOLDEN.lines().filter(|line| !line.starts_with("last")).collect();
    for (text, error) in [
        ("{}".to_owned(), ImportError::NotAnExport),
        (GOLDEN.replace("export-1", "export-3"), ImportError::Newer),
        (GOLDEN[..GOLDEN.len() / 2].to_owned(), ImportError::CutShort),
        (without_a_line, ImportError::CutShort),
        (GOLDEN.replace("last=", "last=9"), ImportError::Damaged("last".into())),
        (" ".repeat(IMPORT_LIMIT + 1), ImportError::TooLong(IMPORT_LIMIT)),
    ] {
        assert_eq!(tab.import(&text), Err(error.into()));
        assert_eq!(device.stored(), before);
    }
}

#[test]
fn an_export_of_either_version_imports_out_of_a_mail_or_a_chat() {
    let device = Device::new();
    let mut tab = device.open();
    tab.import(GOLDEN).unwrap();
    for file in [GOLDEN.to_owned(), tab.export()] {
        let lines: Vec<_> = file.as_bytes().chunks(70).map(String::from_utf8_lossy).collect();
        for text in [
            format!("Hi Ann; here are my games:\n\n{file}"),
            format!("{file}\nSent from my phone"),
            format!("```text\n{file}```"),
            format!("On Monday you wrote:\n> {}", lines.join("\n").replace('\n', "\r\n> > ")),
            file.replace('_', "\\_"),
        ] {
            let device = Device::new();
            assert_eq!(device.open().import(&text), Ok(2), "{}", &text[..40]);
            assert_is_golden(&device.open());
        }
        assert_eq!(tab.import(&file.repeat(2)), Err(ImportError::Several.into()));
    }
}

#[test]
fn a_game_of_an_unknown_rule_set_is_named_as_the_cause_and_the_rest_is_imported() {
    use crate::game::base64url::{decode, encode};
    use game_2048_rules::hash::checksum;
    let change_first_game = |file: &str, start: &str, change: &dyn Fn(&str) -> String| {
        let line = file.lines().find(|line| line.starts_with(start)).unwrap().trim_end_matches(';');
        file.replace(line, &change(line))
    };
    let old = change_first_game(GOLDEN, "game-1", &|line| {
        let (name, value) = line.split_once('=').unwrap();
        let fields: Vec<_> = value.split('.').collect();
        let mut record = decode(fields[5].chars()).unwrap();
        record.truncate(record.len() - 4);
        record[1] = 9;
        record.extend(checksum(&record).to_le_bytes());
        let body = format!("{}.{}", fields[..5].join("."), encode(&record));
        format!("{name}={body}.{}", checksum(body.as_bytes()))
    });
    let device = Device::new();
    device.open().import(GOLDEN).unwrap();
    let new = change_first_game(&device.open().export(), "game/", &|line| {
        let (name, rest) = line.split_once('#').unwrap();
        let text = rest.split_once('=').unwrap().1.replace("classic", "hexagonal");
        format!("{name}#{}={text}", checksum(format!("{name}#{text}").as_bytes()))
    });
    for file in [old, new] {
        let device = Device::new();
        let mut tab = device.open();
        let report = tab.import(&file).unwrap_err();
        assert_eq!((report.key, &report.values[3].1), (Text::IMPORTED_PARTLY, &Value::Number(1)));
        assert_eq!(tab.listed().len(), 1);
    }
}

#[test]
fn a_large_import_shows_its_progress_and_one_that_is_damaged_or_cut_off_does_no_harm() {
    let other = Device::at(1_798_300_000_000);
    let mut tab = other.open();
    tab.add_games(2500, 3);
    let (file, device) = (tab.export(), Device::new());
    let mut tab = device.open();
    let before = device.stored();
    let (start, end) = file.rsplit_once("turn=3").unwrap();
    let report = tab.import(&format!("{start}turn=4{end}")).unwrap_err();
    assert!(report.key == Text::IMPORT_DAMAGED && device.stored() == before);

    tab.show(Page::Backup);
    tab.pick(&[("export.txt", 100)]);
    tab.menu(Menu::Backup(backup::Message::FileRead(Some(file.clone()))));
    let mut progress = Vec::new();
    while let Screen::Backup(backup) = tab.screen()
        && let Some(percent) = backup.percent_done()
    {
        progress.push(percent);
        let crashed = device.after_crash();
        let mut again = crashed.open();
        again.import(&file).unwrap();
        assert_eq!(again.listed().len(), 2500);
        tab.menu(Menu::Backup(backup::Message::Step));
    }
    assert_eq!((progress, tab.listed().len()), (vec![0, 19, 39, 69, 89, 100], 2500));
}

#[test]
fn a_link_to_a_game_opens_however_it_was_pasted() {
    let game = long_game("pasted", 12);
    let link = format!("https://games.example/2048/#record={}", game.record());
    for text in [
        format!("{link}."),
        format!("(see {link})"),
        format!("Look at this: {link}, it was close!"),
        format!("{link}&fbclid=x"),
        format!("[my game]({link})"),
        format!("<{link}>"),
    ] {
        let device = Device::new();
        let mut tab = device.visit(&[]);
        tab.paste(&text);
        assert_eq!((tab.game(), tab.page()), (&game, None), "{text}");
    }
    let two = format!("{link} or #record={}", long_game("other", 3).record());
    assert_eq!(Device::new().open().import(&two), Err(Phrase::new(Text::RECORD_SEVERAL)));
}

#[test]
fn an_export_holds_what_another_tab_has_played_since_the_screen_opened() {
    for attributes in [&[][..], &[("seed", "a link")]] {
        let device = Device::new();
        let mut tab = device.open();
        tab.show(Page::Backup);
        device.open_with(attributes).play(7);
        let effects = tab.menu(Menu::Backup(backup::Message::Export));
        let Some(Effect::Download { bytes, .. }) = effects.last() else { panic!("{effects:?}") };
        let elsewhere = Device::new();
        let mut tab = elsewhere.open();
        assert_eq!((tab.import(str::from_utf8(bytes).unwrap()), tab.turn()), (Ok(1), 7));
    }
}

#[test]
fn a_file_is_read_only_if_it_is_small_enough_and_opens_its_game() {
    let device = Device::new();
    let mut tab = device.open();
    tab.show(Page::Backup);
    tab.pick(&[("large.txt", IMPORT_LIMIT as u64 + 1)]);
    assert_eq!(tab.model.tasks(), []);
    assert_eq!(tab.model.dialog.report, Some(ImportError::TooLong(IMPORT_LIMIT).into()));
    tab.pick(&[("game.txt", 100)]);
    assert_eq!(tab.model.tasks(), [Task::ReadFile(0)]);
    let game = long_game("file", 12);
    tab.menu(Menu::Backup(backup::Message::FileRead(Some(game.record().to_string()))));
    assert_eq!((tab.game(), tab.page(), tab.model.tasks()), (&game, None, vec![]));
}

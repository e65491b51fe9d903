//! What the targets in `tests/fuzz` check, for each parser. A fuzzer cannot guess a checksum,
//! so each check also tries its input with the checksums put right.

use std::cell::RefCell;

use crate::app::attributes::Attributes;
use crate::app::date::Date;
use crate::app::input::command::Command;
use crate::app::model::Model;
use crate::app::play::Message;
use crate::app::screens::daily::Results;
use crate::app::world::{OriginalSave, World};
use crate::board::{Board, Direction, Tile};
use crate::game::{Record, RecordError, Variant, base64url, vrs};
use crate::library::{
    Change, Export, Health, Import, ImportError, Imported, Library, Row, Storage,
};
use game_2048_rules::hash::checksum;

const NOW: u64 = 1_800_000_000_000;

pub fn board(text: &str) {
    let _ = Board::from_exponents(text);
    if let Ok(board) = text.parse::<Board>()
        && board.top_tile().is_some()
    {
        assert_eq!(board.to_string().parse(), Ok(board));
    }
}

pub fn record(bytes: &[u8]) {
    for text in [String::from_utf8_lossy(bytes).into_owned(), with_checksum(bytes)] {
        let found = Record::find(&format!("See https://games.example/#record={text}."));
        if let Ok(record) = text.parse::<Record>() {
            assert!([Ok(record), Err(RecordError::Several)].contains(&found), "{found:?}");
        }
        if let Ok(mut game) = text.parse::<Record>().and_then(|record| record.replay()) {
            assert_eq!(game.record().to_string().parse(), Ok(game.record()));
            for direction in Direction::ALL {
                game.play(direction);
            }
            game.seek(0);
        }
    }
}

/// Reads the input as a 2048verse replay, in both of its encodings and after a header.
pub fn replay(bytes: &[u8]) {
    let latin_1: String = bytes.iter().copied().map(char::from).collect();
    let with_header = format!("3x4-1_{latin_1}");
    for text in [String::from_utf8_lossy(bytes).into_owned(), latin_1, with_header] {
        for game in vrs::split(&text).into_iter().filter_map(|part| vrs::read(part).ok()) {
            assert!(!game.starts_at_opening());
            let stored = game.record().to_string().parse().and_then(|it: Record| it.replay());
            assert_eq!(stored.as_ref(), Ok(&game));
            let written = vrs::write(&game).unwrap_or_default();
            assert_eq!(vrs::read(&written), Ok(game));
        }
    }
}

pub fn export(bytes: &[u8]) {
    let file = |version, lines: Vec<String>| {
        format!("game-2048-export-{version};{}end={};", lines.concat(), lines.len())
    };
    let old = old_rows(bytes).into_iter().map(|(name, value)| format!("{name}={value};"));
    let new = lines(bytes).map(|(name, text)| {
        format!("{name}#{}={text};", checksum(format!("{name}#{text}").as_bytes()))
    });
    let as_it_is = String::from_utf8_lossy(bytes).into_owned();
    for text in [as_it_is, file(1, old.collect()), file(2, new.collect())] {
        let mut library = Library::default();
        match import(&mut library, &text) {
            Ok(_) => use_all_of(&library),
            Err(_) => assert!(library.is_unused()),
        }
    }
}

pub fn saved(bytes: &[u8]) {
    let old = old_rows(bytes).into_iter().map(|(name, it)| (format!("game-2048::{name}"), it));
    let new = lines(bytes)
        .map(|(name, text)| (format!("{name}#{}", checksum(text.as_bytes())), Some(text)));
    let world = Stored { old_data: RefCell::new(old.collect()), news: RefCell::new(new.collect()) };
    let mut model = Model::default();
    model.update(Message::Added(Attributes::default()).into(), &world);
    while !model.play.is_ready() {
        model.update(Message::Refresh.into(), &world);
    }
    for command in Direction::ALL.map(Command::Move).into_iter().chain([Command::Undo]) {
        model.update(Message::FromProgram(command).into(), &world);
    }
    let play = &model.play;
    let reloaded = play.on_board.id().and_then(|id| play.library.game(id));
    assert_eq!(reloaded.as_ref().map(|saved| saved.game.position()), Some(play.game().position()));
    use_all_of(&play.library);
}

fn import(library: &mut Library, text: &str) -> Result<Imported, ImportError> {
    let mut import = Import::new(text, library)?;
    loop {
        if let Some(imported) = import.step(library, NOW)? {
            return Ok(imported);
        }
    }
}

/// Its export must open elsewhere, and a second import of it must add nothing.
fn use_all_of(library: &Library) {
    library.statistics(Variant::DEFAULT, Tile::GOAL, None);
    Results::new(library);
    for entry in library.entries() {
        let _ = (entry.open(), entry.record(), entry.find(entry.result()));
    }
    let (mut export, mut elsewhere) = (Export::new(library), Library::default());
    let file = std::iter::repeat_with(|| export.step(library)).flatten().next().unwrap_or_default();
    assert_eq!(import(&mut elsewhere, &file).err(), None);
    assert_eq!(import(&mut elsewhere, &file).map(|imported| imported.added), Ok(0));
}

/// Reads `name=text` from each line.
fn lines(bytes: &[u8]) -> impl Iterator<Item = Row> {
    bytes.split(|&byte| byte == b'\n').filter_map(|line| {
        let (name, text) = str::from_utf8(line).ok()?.split_once('=')?;
        Some((name.to_owned(), text.to_owned()))
    })
}

fn with_checksum(bytes: &[u8]) -> String {
    base64url::encode(&[bytes, &checksum(bytes).to_le_bytes()].concat())
}

/// Reads `name=numbers=record bytes` from each line, and seals it as format 1 did.
fn old_rows(bytes: &[u8]) -> Vec<Row> {
    let entry = |line: &[u8]| {
        let mut parts = line.splitn(3, |&byte| byte == b'=');
        let [name, numbers] = [parts.next()?, parts.next()?].map(String::from_utf8_lossy);
        let body = format!("{numbers}{}", parts.next().map(with_checksum).unwrap_or_default());
        Some((name.into_owned(), format!("{body}.{}", checksum(body.as_bytes()))))
    };
    bytes.split(|&byte| byte == b'\n').filter_map(entry).collect()
}

/// A world whose storage gives all that it holds at once, and keeps nothing that is written.
struct Stored {
    old_data: RefCell<Vec<Row>>,
    news: RefCell<Vec<Change>>,
}

impl World for Stored {
    fn uptime(&self) -> u64 {
        0
    }

    fn now(&self) -> u64 {
        NOW
    }

    fn today(&self) -> Date {
        Date { year: 2027, month: 1, day: 15 }
    }

    fn random(&self) -> u64 {
        4
    }

    fn storage(&self) -> &dyn Storage {
        self
    }

    fn original_value(&self, _: &str) -> Option<String> {
        None
    }

    fn read_original_save(&self, _: &str) -> Option<OriginalSave> {
        None
    }
}

impl Storage for Stored {
    fn read(&self, _: Vec<String>) {}

    fn is_reading(&self) -> bool {
        false
    }

    fn take_news(&self) -> Vec<Change> {
        self.news.take()
    }

    fn write(&self, _: &str, _: Option<&str>) {}

    fn health(&self) -> Health {
        Health::Saved
    }

    fn has_old_data(&self) -> bool {
        !self.old_data.borrow().is_empty()
    }

    fn old_data(&self) -> Vec<Row> {
        self.old_data.borrow().clone()
    }

    fn remove_old_data(&self) {
        self.old_data.take();
    }

    fn exceeded_limit(&self) -> Option<usize> {
        None
    }

    fn replace_host_text(&self, _: Vec<Row>) {}
}

//! What the targets in `tests/fuzz` check, for each parser. A fuzzer cannot guess a checksum,
//! so each check also tries its input with the checksums put right.

use crate::app::attributes::Attributes;
use crate::app::date::Date;
use crate::app::input::command::Command;
use crate::app::model::Model;
use crate::app::play::Message;
use crate::app::screens::daily::Results;
use crate::app::world::{OriginalSave, World};
use crate::board::{Board, Direction, Tile};
use crate::game::{Record, RecordError, Variant, base64url};
use crate::store::{Entry, ImportError, Mirror, Refused, Storage, Store};
use game_2048_rules::hash::checksum;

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

pub fn export(bytes: &[u8]) {
    let entries = entries(bytes);
    let lines: String = entries.iter().map(|(name, value)| format!("{name}={value};")).collect();
    let sealed = format!("game-2048-export-1;{lines}end={};", entries.len());
    for text in [String::from_utf8_lossy(bytes).into_owned(), sealed] {
        let mut store = Store::new(Mirror::default(), "");
        match import(&mut store, &text) {
            Ok(_) => use_all_of(&mut store),
            Err(_) => assert_eq!(store.mirror.size(), 0),
        }
    }
}

pub fn saved(bytes: &[u8]) {
    let stored =
        entries(bytes).into_iter().map(|(name, value)| (format!("game-2048::{name}"), value));
    let world = Frozen(stored.collect());
    let mut model = Model::default();
    model.update(Message::Added(Attributes::default()).into(), &world);
    for command in Direction::ALL.map(Command::Move).into_iter().chain([Command::Undo]) {
        model.update(Message::FromProgram(command).into(), &world);
    }
    let play = &mut model.play;
    let reloaded =
        play.on_board.id().and_then(|id| play.store.game(id)).map(|saved| *saved.game.position());
    assert_eq!(reloaded.as_ref(), Some(play.game().position()));
    use_all_of(&mut play.store);
}

fn import(store: &mut Store, text: &str) -> Result<usize, ImportError> {
    let mut import = store.begin_import(text)?;
    while !import.check_some()? {}
    store.finish_import(&import)
}

/// Its export must open elsewhere, and a second import of it must bring nothing.
fn use_all_of(store: &mut Store) {
    store.statistics(Variant::DEFAULT, Tile::GOAL);
    Results::new(store);
    let (file, mut elsewhere) = (store.export(), Store::new(Mirror::default(), ""));
    // Only a forged checksum gets these into storage: a game that cannot be played, or odd text.
    let is_odd = |it: char| !it.is_ascii_alphanumeric() && !"-_.,".contains(it);
    let is_forged = store.heads().iter().any(|it| !it.deleted && store.game(it.id).is_none())
        || store.mirror.starting_with("").iter().any(|slot| slot.value.contains(is_odd));
    match import(&mut elsewhere, &file) {
        Ok(_) => assert_eq!(import(&mut elsewhere, &file), Ok(0)),
        Err(error) => assert!(is_forged, "{error:?}"),
    }
    store.make_room(None);
}

fn with_checksum(bytes: &[u8]) -> String {
    base64url::encode(&[bytes, &checksum(bytes).to_le_bytes()].concat())
}

/// Reads `name=numbers=record bytes` from each line, and seals it as the store would.
fn entries(bytes: &[u8]) -> Vec<Entry> {
    let entry = |line: &[u8]| {
        let mut parts = line.splitn(3, |&byte| byte == b'=');
        let [name, numbers] = [parts.next()?, parts.next()?].map(String::from_utf8_lossy);
        let body = format!("{numbers}{}", parts.next().map(with_checksum).unwrap_or_default());
        Some((name.into_owned(), format!("{body}.{}", checksum(body.as_bytes()))))
    };
    bytes.split(|&byte| byte == b'\n').filter_map(entry).collect()
}

/// A world in which nothing changes: its storage is full.
struct Frozen(Vec<Entry>);

impl World for Frozen {
    fn now(&self) -> u64 {
        1_800_000_000_000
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

    fn read_original_save(&self, _: &str) -> Option<OriginalSave> {
        None
    }
}

impl Storage for Frozen {
    fn read_all(&self) -> Result<Vec<Entry>, Refused> {
        Ok(self.0.clone())
    }

    fn get(&self, _: &str) -> Result<Option<String>, Refused> {
        Err(Refused)
    }

    fn write(&self, _: &str, _: Option<&str>) -> Result<(), Refused> {
        Err(Refused)
    }

    fn is_failing(&self) -> bool {
        false
    }
}

//! A browser whose storage is shared between tabs, and can fill up, fail or be slow.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use crate::app::date::Date;
use crate::app::world::{OriginalSave, World};
use crate::library::{Change, Health, Row, Storage};

pub type Rows = BTreeMap<String, String>;

pub struct Device {
    /// What IndexedDB holds.
    pub storage: RefCell<Rows>,
    /// What localStorage holds.
    pub local_storage: RefCell<Rows>,
    /// Every change that a tab has told the others of, with that tab's number.
    pub broadcasts: RefCell<Vec<(usize, Change)>>,
    tabs: Cell<usize>,
    /// While this is set, transactions fail in this way.
    pub fault: Cell<Option<Health>>,
    /// While this is set, a read of every row does not finish.
    pub is_history_slow: Cell<bool>,
    /// The limit of a host's text, and its rows.
    pub host: RefCell<Option<(usize, Rows)>>,
    pub clock: Cell<u64>,
    /// Only `wait` advances it.
    uptime: Cell<u64>,
    pub today: Cell<Date>,
}

impl Device {
    pub fn new() -> Self {
        Self::at(1_798_200_000_000)
    }

    pub fn at(clock: u64) -> Self {
        Self {
            storage: RefCell::default(),
            local_storage: RefCell::default(),
            broadcasts: RefCell::default(),
            tabs: Cell::new(0),
            fault: Cell::new(None),
            is_history_slow: Cell::new(false),
            host: RefCell::default(),
            clock: Cell::new(clock),
            uptime: Cell::new(0),
            today: Cell::new(Date { year: 2026, month: 12, day: 31 }),
        }
    }

    /// This device as a crash at this instant would leave it.
    pub fn after_crash(&self) -> Self {
        Self {
            storage: self.storage.clone(),
            local_storage: self.local_storage.clone(),
            today: self.today.clone(),
            ..Self::at(self.clock.get())
        }
    }

    pub fn now(&self) -> u64 {
        self.clock.replace(self.clock.get() + 1)
    }

    pub fn today(&self) -> Date {
        self.today.get()
    }

    /// Lets this many seconds go by.
    pub fn wait(&self, seconds: u64) {
        self.clock.set(self.clock.get() + seconds * 1000);
        self.uptime.set(self.uptime.get() + seconds * 1000);
    }

    pub fn stored(&self) -> Rows {
        self.storage.borrow().clone()
    }

    pub fn size(&self) -> usize {
        size(&self.storage.borrow())
    }

    pub fn connect(&self) -> Connection<'_> {
        let has_old_data = self.local_storage.borrow().keys().any(|key| is_old_key(key));
        Connection {
            device: self,
            number: self.tabs.replace(self.tabs.get() + 1),
            heard: Cell::new(self.broadcasts.borrow().len()),
            is_frozen: Cell::new(false),
            reads: RefCell::default(),
            news: RefCell::default(),
            unconfirmed: RefCell::default(),
            has_failed: Cell::new(false),
            has_old_data: Cell::new(has_old_data),
            is_migrating: Cell::new(false),
        }
    }
}

pub fn size(rows: &Rows) -> usize {
    rows.iter().map(|(key, text)| key.len() + text.len() + 6).sum()
}

fn is_old_key(key: &str) -> bool {
    key.starts_with("game-2048:")
}

fn apply(rows: &mut Rows, (key, text): Change) {
    match text {
        Some(text) => rows.insert(key, text),
        None => rows.remove(&key),
    };
}

/// One tab's way to its device.
pub struct Connection<'device> {
    device: &'device Device,
    number: usize,
    /// How many of the broadcasts it has taken.
    heard: Cell<usize>,
    /// While this is set, it hears nothing of other tabs.
    pub is_frozen: Cell<bool>,
    reads: RefCell<Vec<Vec<String>>>,
    news: RefCell<Vec<Change>>,
    unconfirmed: RefCell<Vec<Change>>,
    has_failed: Cell<bool>,
    has_old_data: Cell<bool>,
    is_migrating: Cell<bool>,
}

impl Connection<'_> {
    /// Does what the browser does between two updates. Returns whether the model has to hear of it.
    pub fn work(&self) -> bool {
        let had_failed = self.has_failed.get();
        if !self.unconfirmed.borrow().is_empty() || self.is_migrating.get() {
            self.commit();
        }
        let is_slow = |read: &Vec<String>| self.device.is_history_slow.get() && *read == [""];
        let reads: Vec<_> = self.reads.borrow_mut().extract_if(.., |it| !is_slow(it)).collect();
        for prefix in reads.iter().flatten() {
            let stored = self.device.storage.borrow();
            let rows = stored.range(prefix.clone()..).take_while(|it| it.0.starts_with(prefix));
            self.news
                .borrow_mut()
                .extend(rows.map(|(key, text)| (key.clone(), Some(text.clone()))));
        }
        !reads.is_empty() || had_failed != self.has_failed.get()
    }

    fn commit(&self) {
        self.has_failed.set(self.device.fault.get().is_some());
        if !self.has_failed.get() {
            let stored = &mut self.device.storage.borrow_mut();
            self.unconfirmed.take().into_iter().for_each(|change| apply(stored, change));
            if self.is_migrating.take() {
                self.device.local_storage.borrow_mut().retain(|key, _| !is_old_key(key));
            }
        }
    }
}

impl World for Connection<'_> {
    fn uptime(&self) -> u64 {
        self.device.uptime.get()
    }

    fn now(&self) -> u64 {
        self.device.now()
    }

    fn today(&self) -> Date {
        self.device.today()
    }

    fn random(&self) -> u64 {
        game_2048_rules::hash::fnv1a(&self.now().to_le_bytes())
    }

    fn storage(&self) -> &dyn Storage {
        self
    }

    fn original_value(&self, key: &str) -> Option<String> {
        self.device.local_storage.borrow().get(key).cloned()
    }

    /// The browser parses the real JSON. Here a save is a score, a space and a board.
    fn read_original_save(&self, text: &str) -> Option<OriginalSave> {
        let (score, board) = text.split_once(' ')?;
        Some(OriginalSave { board: board.parse().ok()?, score: score.parse().ok()? })
    }
}

impl Storage for Connection<'_> {
    fn read(&self, prefixes: Vec<String>) {
        self.reads.borrow_mut().push(prefixes);
    }

    fn is_reading(&self) -> bool {
        !self.reads.borrow().is_empty()
    }

    fn take_news(&self) -> Vec<Change> {
        let mut news = self.news.take();
        if !self.is_frozen.get() {
            let broadcasts = self.device.broadcasts.borrow();
            let unheard = broadcasts[self.heard.replace(broadcasts.len())..].iter();
            news.extend(unheard.filter(|it| it.0 != self.number).map(|it| it.1.clone()));
        }
        news
    }

    fn write(&self, key: &str, text: Option<&str>) {
        let change = (key.to_owned(), text.map(str::to_owned));
        self.device.broadcasts.borrow_mut().push((self.number, change.clone()));
        if let Some((_, rows)) = &mut *self.device.host.borrow_mut() {
            apply(rows, change.clone());
        }
        self.unconfirmed.borrow_mut().push(change);
    }

    fn health(&self) -> Health {
        self.device.fault.get().filter(|_| self.has_failed.get()).unwrap_or(Health::Saved)
    }

    fn has_old_data(&self) -> bool {
        self.has_old_data.get()
    }

    fn remove_old_data(&self) {
        self.has_old_data.set(false);
        self.is_migrating.set(true);
    }

    fn old_data(&self) -> Vec<Row> {
        self.device
            .local_storage
            .borrow()
            .clone()
            .into_iter()
            .filter(|it| is_old_key(&it.0))
            .collect()
    }

    fn exceeded_limit(&self) -> Option<usize> {
        let host = self.device.host.borrow();
        host.as_ref().filter(|(limit, rows)| size(rows) > *limit).map(|(limit, _)| *limit)
    }

    fn replace_host_text(&self, rows: Vec<Row>) {
        self.device.host.borrow_mut().as_mut().unwrap().1 = rows.into_iter().collect();
    }
}

//! Keeps exactly those tasks running that the model wants.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::{Function, Uint8Array};
use wasm_bindgen::prelude::*;

use super::OrReport;
use super::platform::{Platform, Subscription};
use super::runtime::Runtime;
use super::split::{self, RareCode};
use super::values::get;
use crate::app::tasks::{self, Task};
use crate::app::{Message, Reply, assist, learn, menu};
use game_2048_coach::question::Answer;
use game_2048_coach::wire;

pub struct Tasks {
    runtime: Rc<Runtime>,
    platform: Platform,
    running: RefCell<Vec<(Task, Subscription)>>,
    /// What [`Task::ReadFile`] reads.
    pub picked_file: RefCell<JsValue>,
}

impl Tasks {
    pub fn new(runtime: &Rc<Runtime>, platform: Platform) -> Self {
        let (running, picked_file) = Default::default();
        Self { runtime: runtime.clone(), platform, running, picked_file }
    }

    pub fn keep_running(self: &Rc<Self>, wanted: Vec<Task>) {
        let running = &mut *self.running.borrow_mut();
        running.retain(|(task, _)| wanted.contains(task));
        for task in wanted {
            if running.iter().all(|(other, _)| *other != task) {
                running.push((task.clone(), self.start(task)));
            }
        }
    }

    pub fn watch_download(&self) -> Subscription {
        let runtime = self.runtime.clone();
        let report = move |percent: JsValue| {
            let percent = percent.as_f64().unwrap_or(100.0) as u8;
            runtime.send(Message::assist(assist::Message::Download(percent)));
        };
        Subscription::new(&self.runtime.host, |reply| self.platform.watch_download(reply), report)
    }

    fn start(self: &Rc<Self>, task: Task) -> Subscription {
        let call = |reply: &Function| match &task {
            Task::Ask { question, weights, .. } => {
                self.platform.ask(&wire::encode(question), *weights, reply)
            }
            Task::Wait { milliseconds, .. } => self.platform.wait(*milliseconds, reply),
            Task::ReadFile(_) => self.platform.read(&self.picked_file.borrow(), reply),
            Task::LoadRareCode => self.platform.load_rare_code(reply),
            Task::LoadBank { afresh } => self.platform.load_bank(*afresh, reply),
            Task::Contest(call) => {
                (self.rare_code().call_contest)(&self.runtime.model(), *call, &self.platform, reply)
            }
            Task::KeepPuzzleLink => self.platform.keep_puzzle_link(),
            Task::CatchBack { depth, is_site } => self.platform.catch_back(*depth, *is_site, reply),
        };
        let (tasks, finished) = (Rc::downgrade(self), task.clone());
        Subscription::new(&self.runtime.host, call, move |result| {
            if let Some(tasks) = tasks.upgrade() {
                tasks.finish(&finished, &result);
            }
        })
    }

    /// If the model still wants the task afterwards, as it does a replay's timer, it starts again.
    fn finish(&self, task: &Task, result: &JsValue) {
        self.running.borrow_mut().retain(|(other, _)| other != task);
        self.runtime.send(match task {
            Task::Ask { asker, .. } => asker.message(answer(result)),
            Task::Wait { timer, .. } => timer.message(),
            Task::ReadFile(_) => tasks::file_message(result.as_string()),
            Task::LoadRareCode => self.take_rare_code(result.as_string()),
            Task::LoadBank { .. } => Message::menu(menu::Message::Learn(bank_message(result))),
            Task::Contest(call) => (self.rare_code().contest_message)(*call, result),
            Task::KeepPuzzleLink | Task::CatchBack { .. } => Message::Back,
        });
    }

    /// For a task that only this code asks for.
    fn rare_code(&self) -> &'static RareCode {
        self.runtime.world.rare_code.get().or_report()
    }

    fn take_rare_code(&self, failure: Option<String>) -> Message {
        if let Some(cause) = failure {
            return Message::reply(Reply::RareCodeFailed(cause));
        }
        self.runtime.world.rare_code.set(Some(split::rare_code()));
        Message::Redraw
    }
}

fn answer(result: &JsValue) -> Result<Answer, String> {
    match result.as_string() {
        Some(cause) => Err(cause),
        None => wire::decode(&Uint8Array::new(result).to_vec()).map_err(|error| error.to_string()),
    }
}

fn bank_message(result: &JsValue) -> learn::Message {
    match result.as_string() {
        Some(cause) => learn::Message::BankFailed(cause),
        None => learn::Message::BankCame(get(result, "text").as_string().unwrap_or_default()),
    }
}

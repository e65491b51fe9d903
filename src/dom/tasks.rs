//! Keeps exactly those tasks running that the model lists.

use std::cell::RefCell;
use std::rc::Rc;

use game_2048_coach::question::{Question, WeightsFile};
use game_2048_coach::wire;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::{AbortSignal, File};

use super::browser::listeners::Callback;
use super::browser::pending::Pending;
use super::browser::platform::Platform;
use super::browser::report::OrReport;
use super::browser::values::to_js;
use super::runtime::Runtime;
use crate::app::message::Message;
use crate::app::screens::{self, backup, learn};
use crate::app::task::{Asker, Task, Weights};
use crate::app::{assist, contest};

pub struct Tasks {
    runtime: Rc<Runtime>,
    platform: Platform,
    running: RefCell<Vec<(Task, Pending)>>,
    /// What [`Task::ReadFile`] reads, by number. A `File` is only a handle, so keeping them costs little.
    pub picked_files: RefCell<Vec<File>>,
    _download: Pending,
}

/// `WantedWeights` in `www/coach/client.ts`.
#[derive(serde::Serialize)]
struct WantedWeights {
    files: Vec<&'static str>,
    need: Weights,
}

impl Tasks {
    pub fn new(runtime: &Rc<Runtime>, platform: &Platform) -> Self {
        let listener = runtime.clone();
        let watch = |callback: &_, signal: &_| platform.watch_download(callback, signal);
        let report = move |percent: JsValue| {
            listener.send(assist::Message::Download(percent.as_f64().or_report() as u8));
        };
        Self {
            runtime: runtime.clone(),
            platform: platform.clone(),
            running: RefCell::default(),
            picked_files: RefCell::default(),
            _download: Pending::callback(&runtime.host, platform, watch, report),
        }
    }

    /// Cancels the running tasks that are not among `wanted`, and starts those that are missing.
    pub fn keep_running(self: &Rc<Self>, wanted: Vec<Task>) {
        let mut running = self.running.borrow_mut();
        running.retain(|(task, _)| wanted.contains(task));
        for task in wanted {
            if running.iter().all(|(other, _)| *other != task) {
                let pending = self.start(&task);
                running.push((task, pending));
            }
        }
    }

    fn start(self: &Rc<Self>, task: &Task) -> Pending {
        let platform = &self.platform;
        match task {
            &Task::Wait { timer, milliseconds } => {
                let finish = self.finisher(task);
                Pending::callback(
                    &self.runtime.host,
                    platform,
                    |callback, signal| platform.after(milliseconds, callback, signal),
                    move |_| finish(Message::from_timer(timer)),
                )
            }
            Task::Ask { asker, question, weights } => self.ask(task, *asker, question, *weights),
            &Task::ReadFile(number) => self.await_promise(
                task,
                |_| platform.read_file(self.picked_files.borrow().get(number).or_report()),
                |text| {
                    screens::Message::Backup(backup::Message::FileRead(text.ok().map(String::from)))
                        .into()
                },
            ),
            &Task::LoadPuzzles { skips_cache } => self.await_promise(
                task,
                |_| platform.load_puzzles(skips_cache),
                |text| {
                    screens::Message::Learn(learn::Message::BankLoaded(text.map(String::from)))
                        .into()
                },
            ),
            Task::LocateContest(named) => self.await_promise(
                task,
                |_| platform.locate_contest(named),
                |location| contest::Message::Located(location.ok().map(Into::into)).into(),
            ),
            Task::CallContest(request) => self.await_promise(
                task,
                |signal| platform.call_contest(to_js(request), signal),
                |response| contest::Message::Answered(response.ok().map(Into::into)).into(),
            ),
            Task::ContestSocket(request) => {
                let (runtime, finish) = (self.runtime.clone(), self.finisher(task));
                Pending::callback(
                    &self.runtime.host,
                    platform,
                    |callback, signal| {
                        platform.open_contest_socket(to_js(request), callback, signal)
                    },
                    move |text| match text.as_string() {
                        Some(text) => _ = runtime.send(contest::Message::Received(text)),
                        None => finish(contest::Message::SocketClosed.into()),
                    },
                )
            }
            Task::KeepPuzzleLink => self.await_promise(
                task,
                |signal| platform.keep_puzzle_link(signal),
                |_| Message::Back,
            ),
            Task::KeepPlace(place) => self.await_promise(
                task,
                |signal| platform.keep_place(place, signal),
                |_| Message::Back,
            ),
            &Task::CatchBack { depth, is_site } => self.await_promise(
                task,
                |signal| platform.catch_back(depth, is_site, signal),
                |_| Message::Back,
            ),
        }
    }

    fn ask(
        self: &Rc<Self>,
        task: &Task,
        asker: Asker,
        question: &Question,
        need: Weights,
    ) -> Pending {
        let runtime = self.runtime.clone();
        let on_progress = Callback::new(&self.runtime.host, move |share| {
            if let Some(message) = Message::from_progress(asker, share.as_f64().or_report()) {
                runtime.send(message);
            }
        });
        let files = question.weights_files().into_iter().map(WeightsFile::name).collect();
        let (bytes, weights) = (wire::encode(question), to_js(&WantedWeights { files, need }));
        let pending = self.await_promise(
            task,
            |signal| {
                self.platform.ask(bytes.as_slice().into(), weights, &on_progress.function, signal)
            },
            move |bytes| {
                let decode = |bytes: Vec<u8>| wire::decode(&bytes).map_err(|it| it.to_string());
                Message::from_answer(asker, bytes.and_then(|bytes| decode(bytes.to_vec())))
            },
        );
        pending.keeping(on_progress)
    }

    fn await_promise<T: JsCast>(
        self: &Rc<Self>,
        task: &Task,
        start: impl FnOnce(&AbortSignal) -> Promise<T>,
        to_message: impl Fn(Result<T, String>) -> Message + 'static,
    ) -> Pending {
        let finish = self.finisher(task);
        Pending::promise(&self.runtime.host, &self.platform, start, move |it| {
            finish(to_message(it))
        })
    }

    /// A function that ends `task` and sends its message. If the model lists the task again after
    /// that, as it does a replay's timer, it starts afresh.
    fn finisher(self: &Rc<Self>, task: &Task) -> impl Fn(Message) + 'static {
        let (tasks, task) = (Rc::downgrade(self), task.clone());
        move |message| {
            if let Some(tasks) = tasks.upgrade() {
                tasks.running.borrow_mut().retain(|(other, _)| *other != task);
                tasks.runtime.send(message);
            }
        }
    }
}

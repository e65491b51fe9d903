//! Everything that the second wasm file adds to one element: the dialog, the views around the
//! board, sound, gamepads and the running tasks.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::assist::AssistView;
use super::browser::listeners::Listeners;
use super::browser::platform::Platform;
use super::contest;
use super::markup::tree::Node;
use super::play::banner::BannerView;
use super::play::ending::EndingView;
use super::play::gamepad;
use super::public_values;
use super::runtime::{Runtime, ScreensView};
use super::screens::DialogView;
use super::tasks::Tasks;
use crate::app::attributes::Attribute;
use crate::app::effect::Effect;

pub struct Layers {
    views: RefCell<Views>,
    /// The model has changed since the views last began to draw.
    is_outdated: Cell<bool>,
    tasks: Rc<Tasks>,
    platform: Platform,
    _listeners: Listeners,
}

struct Views {
    dialog: DialogView,
    assist: AssistView,
    banner: BannerView,
    ending: EndingView,
    /// The address of our own site. It never changes, so it is read only once.
    own_site: String,
}

impl Layers {
    pub fn attach(runtime: &Rc<Runtime>, platform: Platform) -> Rc<dyn ScreensView> {
        let mut listeners = Listeners::new(&runtime.host);
        let tasks = Rc::new(Tasks::new(runtime, &platform));
        let views = Views {
            dialog: DialogView::attach(runtime, &platform, &tasks, &mut listeners),
            assist: AssistView::attach(runtime, &mut listeners),
            banner: BannerView::new(runtime),
            ending: EndingView::new(runtime),
            own_site: platform.site(),
        };
        gamepad::attach(runtime, &platform, &mut listeners);
        Rc::new(Self {
            views: RefCell::new(views),
            is_outdated: Cell::new(false),
            tasks,
            platform,
            _listeners: listeners,
        })
    }

    /// Carries out the effects that need no view.
    fn carry_out(&self, runtime: &Runtime, effects: &[Effect]) {
        for effect in effects {
            match effect {
                Effect::Sound(cue) => {
                    for note in cue.notes() {
                        self.platform.play_note(note.hertz, note.start, note.length, note.volume);
                    }
                }
                Effect::Vibrate(cue) => self.platform.vibrate(cue.vibration()),
                Effect::SendToContest(text) => self.platform.send_to_contest(text),
                &Effect::ReportHintProgress(id, share) => {
                    runtime.host.report_hint_progress(id, share)
                }
                &Effect::ResolveHint(id, values, chances) => {
                    let size = runtime.play().game().variant().size;
                    runtime.host.resolve_hint(id, public_values::hint(values, chances, size));
                }
                _ => {}
            }
        }
    }
}

impl ScreensView for Layers {
    fn draw(&self, runtime: &Runtime, mut effects: &[Effect]) {
        let wanted = runtime.model().tasks();
        self.tasks.keep_running(wanted);
        self.carry_out(runtime, effects);

        // Removing a focused node runs the host's listeners, which may cause another update in the
        // middle of drawing. That inner call only marks the views, and this loop draws them again.
        self.is_outdated.set(true);
        let Ok(mut views) = self.views.try_borrow_mut() else { return };
        while self.is_outdated.take() {
            views.draw(runtime, std::mem::take(&mut effects));
        }
    }
}

impl Views {
    fn draw(&mut self, runtime: &Runtime, effects: &[Effect]) {
        // The page that opens shared links: the one that the host names, or else our own.
        let named = runtime.play().config.attributes.raw(Attribute::ShareUrl).map(str::to_owned);
        let site = named.as_deref().unwrap_or(&self.own_site);
        self.dialog.draw(runtime, site, effects);
        self.assist.draw(runtime);
        let (countdown, line) = contest_parts(runtime);
        self.banner.draw(runtime, countdown, line);
        self.ending.draw(runtime, site);
    }
}

/// What a contest shows around the board: its countdown, and its line of text.
fn contest_parts(runtime: &Runtime) -> (Option<Node>, Option<Node>) {
    let (model, host) = (runtime.model(), &runtime.host);
    let Some(contest) = &model.contest else { return (None, None) };
    let countdown = contest::banner::limits(contest, host);
    (countdown, Some(contest::banner::line(contest, &model.play, host)))
}

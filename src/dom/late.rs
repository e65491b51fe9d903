//! The views and devices that load late, for one element.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::assist::AssistView;
use super::banner::BannerView;
use super::devices::{gamepad, sound};
use super::ending::EndingView;
use super::listeners::Listener;
use super::menu::DialogView;
use super::platform::{Platform, Subscription};
use super::public_values;
use super::runtime::Runtime;
use super::split::LateView;
use super::tasks::Tasks;
use crate::app::Effect;

struct Views {
    drawn: RefCell<(DialogView, AssistView, BannerView, EndingView)>,
    /// An update came in the middle of drawing. Removing a focused node runs the host's listeners.
    is_outdated: Cell<bool>,
    tasks: Rc<Tasks>,
    platform: Platform,
    _listeners: Vec<Listener>,
    _download: Subscription,
}

pub fn attach(runtime: &Rc<Runtime>, platform: Platform) -> Rc<dyn LateView> {
    let mut listeners = Vec::new();
    let tasks = Rc::new(Tasks::new(runtime, platform.clone()));
    let dialog = DialogView::attach(runtime, &platform, &tasks, &mut listeners);
    let assist = AssistView::attach(runtime, &mut listeners);
    let ending = EndingView::attach(runtime, &mut listeners);
    gamepad::attach(runtime, &platform, &mut listeners);
    Rc::new(Views {
        drawn: RefCell::new((dialog, assist, BannerView::new(runtime), ending)),
        is_outdated: Cell::new(false),
        _download: tasks.watch_download(),
        tasks,
        platform,
        _listeners: listeners,
    })
}

impl LateView for Views {
    fn draw(&self, runtime: &Runtime, mut effects: &[Effect]) {
        self.tasks.keep_running(runtime.model().tasks());
        for effect in effects {
            sound::carry_out(effect, &self.platform);
            if let Effect::EndCall(id, outcome) = effect {
                public_values::end_call(&runtime.host, *id, outcome);
            }
        }
        self.is_outdated.set(true);
        let Ok(mut drawn) = self.drawn.try_borrow_mut() else { return };
        while self.is_outdated.take() {
            drawn.0.draw(runtime, std::mem::take(&mut effects));
            drawn.1.draw(runtime);
            drawn.2.draw(runtime);
            drawn.3.draw(runtime, &self.platform);
        }
    }
}

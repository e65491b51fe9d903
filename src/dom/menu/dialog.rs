//! Puts the open screen into the dialog, and turns what is done there into messages.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlElement};

use super::{Scene, learn};
use crate::app::menu::links::Sendable;
use crate::app::menu::set_up::{self, SetUp};
use crate::app::menu::{self, Dialog, Page, Screen, State, backup, replay};
use crate::app::phrase::Text;
use crate::app::{Effect, Message, contest};
use crate::dom::animation::Animator;
use crate::dom::listeners::{Listener, Phase};
use crate::dom::nodes::{find, flag, focus, key_event, set_attribute, set_text, target_within};
use crate::dom::platform::{Platform, Subscription};
use crate::dom::runtime::Runtime;
use crate::dom::tasks::Tasks;
use crate::dom::tiles::Tiles;
use crate::dom::tree::{Drawn, HANDLER, Handler, Node, field_value};
use crate::dom::values::{call, get, set};
use crate::dom::{OrReport, world};

pub struct DialogView {
    input: Rc<Input>,
    platform: Platform,
    title: Option<Text>,
    screen: HtmlElement,
    /// The pages under the one on show, and that one, each with how far it was scrolled.
    trail: Vec<(Page, i32)>,
    drawn: Drawn,
    /// The board of a replay or an exercise, which is drawn and animated as the game's is.
    tiles: Option<Tiles>,
    sharing: Option<Subscription>,
}

struct Input {
    runtime: Rc<Runtime>,
    tasks: Rc<Tasks>,
    /// Those of the nodes on show, by number.
    handlers: RefCell<Vec<Handler>>,
}

type Reader = fn(&Input, &Event) -> Option<menu::Message>;

impl DialogView {
    pub fn attach(
        runtime: &Rc<Runtime>,
        platform: &Platform,
        tasks: &Rc<Tasks>,
        listeners: &mut Vec<Listener>,
    ) -> Self {
        let handlers = RefCell::default();
        let input = Rc::new(Input { runtime: runtime.clone(), tasks: tasks.clone(), handlers });
        let readers: [(_, Reader); 6] = [
            ("click", Input::handled),
            ("input", Input::handled),
            ("beforeinput", Input::pasted_board),
            ("change", Input::picked_file),
            ("keydown", Input::replay_key),
            ("keydown", Input::entered_name),
        ];
        for (event, read) in readers {
            let input = input.clone();
            let hear = move |event: &_| {
                read(&input, event).map(|message| input.runtime.send(Message::menu(message)));
            };
            let dialog = &runtime.parts.dialog;
            listeners.push(Listener::add(&runtime.host, dialog, event, Phase::Bubble, hear));
        }
        learn::input::listen(runtime, listeners);
        let screen = find(&runtime.parts.dialog, ".screen");
        let (drawn, platform) = (Drawn::new(screen.clone()), platform.clone());
        let (title, trail, tiles, sharing) = Default::default();
        Self { input, platform, title, screen, trail, drawn, tiles, sharing }
    }

    pub fn draw(&mut self, runtime: &Runtime, effects: &[Effect]) {
        let turns_page = effects.iter().any(|effect| matches!(effect, Effect::TurnPage));
        if turns_page || runtime.model().dialog.is_open() || !self.drawn.is_empty() {
            self.redraw(runtime, effects, turns_page);
        }
    }

    /// Every screen's view ends up inside this. V8 optimises a function that each move enters, and
    /// one of this size would hold up a run of keys.
    #[inline(never)]
    fn redraw(&mut self, runtime: &Runtime, effects: &[Effect], turns_page: bool) {
        let container = &self.screen.clone();
        let mut scroll = None;
        if turns_page || !runtime.model().dialog.is_open() {
            (self.tiles, self.sharing) = (None, None);
            scroll = Some(self.follow_trail(&runtime.model().dialog));
            self.patch(Vec::new());
        }
        let Some((title, nodes)) = self.describe(runtime) else { return };
        if self.title.replace(title) != Some(title) {
            // The glue rewords whatever has this attribute when the language changes.
            set_attribute(&runtime.parts.title, "data-text", title.key());
            set_attribute(&runtime.parts.dialog, "data-page", title.key());
            set_text(&runtime.parts.title, &runtime.host.word(title));
        }

        let has_focus = || call(container, "matches", &[&":focus-within".into()]).is_truthy();
        let had_focus = has_focus();
        self.patch(nodes);
        self.draw_board(runtime, effects);
        if let Some(scroll) = scroll {
            set(container, "scrollTop", &scroll.into());
        }
        self.platform.reveal(container, "[data-question],[data-remark]:focus-within");
        // The control that was used may have gone, as a deleted game's button does.
        if had_focus && !has_focus() {
            focus(container);
        }
        for effect in effects {
            match effect {
                Effect::Share(sendable) => self.share(sendable),
                Effect::SharePicture { name, caption } => {
                    self.platform.share_picture(&find(container, ".postcard"), name, caption)
                }
                Effect::Download { name, text } => self.platform.download(name, text),
                _ => {}
            }
        }
    }

    /// Notes where the last page was left. Returns how far to scroll the one that is now on show.
    fn follow_trail(&mut self, dialog: &Dialog) -> i32 {
        if let Some((_, scroll)) = self.trail.last_mut() {
            *scroll = get(&self.screen, "scrollTop").as_f64().unwrap_or(0.0) as i32;
        }
        self.trail.truncate(dialog.depth());
        let Some(Screen { page, .. }) = dialog.screen() else { return 0 };
        self.trail.resize(dialog.depth(), (*page, 0));
        self.trail.last().filter(|(old, _)| old == page).map_or(0, |&(_, scroll)| scroll)
    }

    fn describe(&self, runtime: &Runtime) -> Option<(Text, Vec<Node>)> {
        let model = &*runtime.model();
        let screen = model.dialog.screen()?;
        let scene = Scene {
            model,
            host: &runtime.host,
            today: world::today(),
            site: &self.platform.site(model),
            rare_code: runtime.world.rare_code.get(),
        };
        Some((super::title(screen.page), super::view(screen, scene)))
    }

    fn patch(&mut self, nodes: Vec<Node>) {
        let mut handlers = Vec::new();
        self.drawn.patch_children(nodes, &mut handlers);
        self.input.handlers.replace(handlers);
    }

    fn draw_board(&mut self, runtime: &Runtime, effects: &[Effect]) {
        let (model, container) = (runtime.model(), &self.screen);
        let board = model.dialog.screen().and_then(|screen| match &screen.state {
            State::Replay(replay) => Some(replay.saved.game.position().board()),
            State::Learning(learning) => learning.shown().map(|exercise| &exercise.board),
            _ => None,
        });
        let Some(board) = board else { return self.tiles = None };
        let tiles = self.tiles.get_or_insert_with(|| {
            Tiles::new(find(container, ".board"), "piece", runtime.host.word(Text::GAP))
        });
        let entrances = effects.iter().find_map(|effect| match effect {
            Effect::AnimateInDialog(entrances) => Some(&entrances[..]),
            _ => None,
        });
        let animator = Animator::allowed(&runtime.host, container, model.settings().pace());
        tiles.draw(board, entrances.unwrap_or_default(), animator);
    }

    fn share(&mut self, Sendable { text, caption }: &Sendable) {
        let (runtime, shared) = (self.input.runtime.clone(), text.to_owned());
        let report = move |copied: JsValue| {
            runtime.send(Message::menu(if copied.is_truthy() {
                menu::Message::Copied { is_link: shared.starts_with("http") }
            } else {
                select_field(&find(&runtime.parts.dialog, ".screen"), &shared);
                menu::Message::NotCopied
            }));
        };
        let host = &self.input.runtime.host;
        self.sharing =
            Some(Subscription::new(host, |it| self.platform.share(text, caption, it), report));
    }
}

/// Leaves the player only the copying to do.
fn select_field(screen: &Element, text: &str) {
    let fields = call(screen, "querySelectorAll", &[&"[readonly]".into()]);
    let mut fields = fields.unchecked_ref::<Array>().iter().map(JsCast::unchecked_into);
    if let Some(field) = fields.find(|field: &Element| field_value(field) == text) {
        if let Some(fold) = field.closest("details").or_report() {
            flag(&fold, "open", true);
        }
        call(&field, "select", &[]);
    }
}

impl Input {
    fn handled(&self, event: &Event) -> Option<menu::Message> {
        let target = target_within(event, &format!("[{HANDLER}]"))?;
        let number: usize = target.get_attribute(HANDLER)?.parse().ok()?;
        match (self.handlers.borrow().get(number)?, event.type_().as_str()) {
            (Handler::Click(message), "click") => Some(message.clone()),
            (Handler::Input(read), "input") => read(field_value(&target)),
            _ => None,
        }
    }

    /// This event also comes for the clipboard of a phone's keyboard, which `paste` does not.
    fn pasted_board(&self, event: &Event) -> Option<menu::Message> {
        let is_set_up = matches!(self.runtime.model().dialog.screen()?.state, State::SetUp(_));
        let text =
            get(event, "data").as_string().filter(|it| is_set_up && SetUp::is_whole_board(it))?;
        event.prevent_default();
        Some(menu::Message::SetUp(set_up::Message::Type(text)))
    }

    fn picked_file(&self, event: &Event) -> Option<menu::Message> {
        let picker = target_within(event, "[type=file]")?;
        let file = get(&get(&picker, "files"), "0");
        let bytes = get(&file, "size").as_f64()? as u64;
        // Otherwise picking the same file again would be no change.
        set(&picker, "value", &"".into());
        self.tasks.picked_file.replace(file);
        Some(menu::Message::Backup(backup::Message::FilePicked(bytes)))
    }

    /// Enter also picks a word in an input method, and that must not start an attempt.
    fn entered_name(&self, event: &Event) -> Option<menu::Message> {
        target_within(event, "[enterkeyhint]")?;
        let is_enter = get(event, "keyCode").as_f64() == Some(13.0);
        is_enter.then(|| event.prevent_default())?;
        Some(menu::Message::Contest(contest::Message::Play))
    }

    /// Leaves a key to the control that has a use for it.
    fn replay_key(&self, event: &Event) -> Option<menu::Message> {
        let event = key_event(event)?;
        let message = replay::Message::of_key(&event.key())?;
        let users = if message == replay::Message::PlayOrPause { "input,button" } else { "input" };
        let is_free = matches!(self.runtime.model().dialog.screen()?.state, State::Replay(_))
            && !(event.alt_key() || event.ctrl_key() || event.meta_key())
            && target_within(event, users).is_none();
        is_free.then(|| event.prevent_default())?;
        Some(menu::Message::Replay(message))
    }
}

//! Puts the screen on show into the dialog, and carries out its effects: sharing and downloading.

use std::rc::Rc;

use web_sys::{Element, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::input::DialogInput;
use super::scene::Scene;
use super::{board_input, files, navigation, view};
use crate::app::effect::Effect;
use crate::app::links::Sendable;
use crate::app::page::Page;
use crate::app::phrase::Text;
use crate::app::screens::{Dialog, Message, Screen, share};
use crate::app::world::World;
use crate::dom::browser::listeners::Listeners;
use crate::dom::browser::nodes::{field, find, find_all, flag, focus, set_attribute, set_text};
use crate::dom::browser::pending::Pending;
use crate::dom::browser::platform::Platform;
use crate::dom::browser::report::OrReport;
use crate::dom::markup::tree::{Drawn, Node};
use crate::dom::play::animation::Animation;
use crate::dom::play::tiles::Tiles;
use crate::dom::play::view::LastDrawn;
use crate::dom::runtime::Runtime;
use crate::dom::tasks::Tasks;

/// What an import has led to. It is scrolled into view when it appears.
const OUTCOME: &str = "[data-outcome]";

pub struct DialogView {
    input: Rc<DialogInput>,
    platform: Platform,
    title: LastDrawn<Text>,
    /// The part of the dialog that holds the screen, and scrolls.
    container: HtmlElement,
    drawn: Drawn,
    /// The open pages, each with how far it was scrolled, so that Back returns to the same place.
    trail: Vec<(Page, i32)>,
    /// The board of the analysis, a drill or an exercise. It is drawn and animated as the game's own is.
    tiles: Option<Tiles>,
    /// The shake of that board after an impossible move.
    nudge: Option<Animation>,
    sharing: Option<Pending>,
}

impl DialogView {
    pub fn attach(
        runtime: &Rc<Runtime>,
        platform: &Platform,
        tasks: &Rc<Tasks>,
        listeners: &mut Listeners,
    ) -> Self {
        let input = DialogInput::attach(runtime, listeners);
        files::listen(runtime, tasks, listeners);
        board_input::listen(runtime, listeners);
        let container = find(&runtime.frame.dialog, ".screen");
        Self {
            input,
            platform: platform.clone(),
            title: LastDrawn::default(),
            drawn: Drawn::new(container.clone()),
            container,
            trail: Vec::new(),
            tiles: None,
            nudge: None,
            sharing: None,
        }
    }

    /// `site` is the page that opens shared links.
    pub fn draw(&mut self, runtime: &Runtime, site: &str, effects: &[Effect]) {
        let page_changed = effects.iter().any(|effect| matches!(effect, Effect::PageChanged));
        let is_open = runtime.model().dialog.is_open();
        // The dialog has closed, but its last page is still in the DOM.
        let is_leftover = !is_open && !self.drawn.is_empty();
        let scroll = (page_changed || is_leftover).then(|| self.clear_page(runtime));
        if is_open {
            self.draw_screen(runtime, site, effects, scroll);
        }
    }

    /// Removes the old page. Returns how far the new one should be scrolled.
    fn clear_page(&mut self, runtime: &Runtime) -> i32 {
        self.tiles = None;
        self.nudge = None;
        self.sharing = None;
        let scroll = self.follow_trail(&runtime.model().dialog);
        flag(&runtime.frame.dialog, "data-nested", self.trail.len() > 1);
        self.patch(Vec::new());
        scroll
    }

    /// This contains every screen's view, so it must not be inlined. Every move would then enter a
    /// huge function, and V8 would stall play while it optimised that.
    #[inline(never)]
    fn draw_screen(
        &mut self,
        runtime: &Runtime,
        site: &str,
        effects: &[Effect],
        scroll: Option<i32>,
    ) {
        let Some((title, nodes)) = describe(runtime, site) else { return };
        if self.title.changed_to(title).is_some() {
            // When the language changes, `texts.ts` translates whatever has `data-text`.
            set_attribute(&runtime.frame.title, "data-text", title.key());
            set_attribute(&runtime.frame.dialog, "data-page", title.key());
            set_text(&runtime.frame.title, &runtime.host.word(title));
        }
        let had_focus = self.has_focus();
        let had_outcome = self.container.query_selector(OUTCOME).or_report().is_some();
        self.patch(nodes);
        self.draw_board(runtime, effects);
        if let Some(scroll) = scroll {
            self.container.set_scroll_top(scroll);
        }
        self.reveal("[data-question],[data-remark]:focus-within");
        if !had_outcome {
            self.reveal(OUTCOME);
        }
        // The control that was used may have gone, as a deleted game's button does.
        if had_focus && !self.has_focus() {
            focus(&self.container);
        }
        for effect in effects {
            match effect {
                Effect::Share(sendable) => self.share(sendable),
                Effect::SharePicture { name, caption } => {
                    self.platform.share_picture(&find(&self.container, ".postcard"), name, caption);
                }
                Effect::Download { name, bytes } => {
                    self.platform.download(name, bytes.as_slice().into())
                }
                _ => {}
            }
        }
    }

    /// Notes where the last page was left, and returns where the one on show was.
    fn follow_trail(&mut self, dialog: &Dialog) -> i32 {
        if let Some((_, scroll)) = self.trail.last_mut() {
            *scroll = self.container.scroll_top();
        }
        self.trail.truncate(dialog.depth());
        let Some(page) = dialog.page() else { return 0 };
        self.trail.resize(dialog.depth(), (page, 0));
        self.trail.last().filter(|(old, _)| *old == page).map_or(0, |&(_, scroll)| scroll)
    }

    fn patch(&mut self, nodes: Vec<Node>) {
        let handlers = self.drawn.draw(nodes);
        self.input.handlers.replace(handlers);
    }

    fn has_focus(&self) -> bool {
        self.container.matches(":focus-within").or_report()
    }

    /// Scrolls just far enough to show what `selector` finds, if it finds anything.
    fn reveal(&self, selector: &str) {
        if let Some(element) = self.container.query_selector(selector).or_report() {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            element.scroll_into_view_with_scroll_into_view_options(&options);
        }
    }

    fn draw_board(&mut self, runtime: &Runtime, effects: &[Effect]) {
        let model = runtime.model();
        let board = match model.dialog.screen() {
            Some(Screen::Analysis(_, analysis)) => Some(analysis.board()),
            Some(Screen::Drill(practice)) => Some(practice.attempt.position().board()),
            Some(Screen::Exercise(learning)) => learning.shown().map(|exercise| &exercise.board),
            _ => None,
        };
        let Some(board) = board else {
            self.tiles = None;
            return;
        };
        let tiles = self.tiles.get_or_insert_with(|| {
            Tiles::new(find(&self.container, ".board"), "piece", &runtime.host.word(Text::GAP))
        });
        let entrances = effects.iter().find_map(|effect| match effect {
            Effect::AnimateInDialog(entrances) => Some(entrances.as_slice()),
            _ => None,
        });
        let animator = runtime.animations.animator(model.play.settings().pace());
        tiles.draw(board, entrances.unwrap_or_default(), animator);
        for effect in effects {
            if let (&Effect::NudgeInDialog(direction), Some(animator)) = (effect, animator) {
                self.nudge = Some(animator.nudge(&find(&self.container, ".playable"), direction));
            }
        }
    }

    fn share(&mut self, sendable: &Sendable) {
        let (runtime, container, sent) =
            (self.input.runtime.clone(), self.container.clone(), sendable.clone());
        let report = move |was_copied: Result<js_sys::Boolean, String>| {
            let message = match was_copied.map(bool::from) {
                Ok(false) => return,
                Ok(true) => share::Message::Copied(sent.clone()),
                Err(_) => {
                    select_field(&container, &sent.text);
                    share::Message::NotCopied
                }
            };
            runtime.send(Message::Share(message));
        };
        let start =
            |_: &_| self.platform.share(&sendable.text, &sendable.caption, sendable.is_link());
        self.sharing =
            Some(Pending::promise(&self.input.runtime.host, &self.platform, start, report));
    }
}

/// The title and the contents of the screen on show.
fn describe(runtime: &Runtime, site: &str) -> Option<(Text, Vec<Node>)> {
    let model = runtime.model();
    let screen = model.dialog.screen()?;
    let scene =
        Scene { play: &model.play, host: &runtime.host, today: runtime.world.today(), site };
    let title = match screen {
        Screen::Analysis(_, analysis) if !analysis.has_coach => Text::REPLAY,
        Screen::BeforeAnalysis(..) => Text::UNFINISHED_GAME,
        _ => navigation::title(screen.page()),
    };
    Some((title, view::view(screen, &model, scene, runtime.world.now())))
}

/// Shows and selects the field that holds `text`, so that the player only has to copy it.
fn select_field(container: &Element, text: &str) {
    if let Some(element) = find_all(container, "[readonly]").find(|it| field(it).value() == text) {
        if let Some(fold) = element.closest("details").or_report() {
            flag(&fold, "open", true);
        }
        field(&element).select();
    }
}

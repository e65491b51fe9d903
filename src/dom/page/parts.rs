//! The markup of `www/game.html`: its parts, the focus and the dialog.

use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement, ShadowRoot};

use crate::app::Page;
use crate::app::config::Config;
use crate::dom::OrReport;
use crate::dom::host::Host;
use crate::dom::nodes::{find, flag, focus, set_attribute};

/// The elements of the markup that change or listen.
pub struct Parts {
    pub root: ShadowRoot,
    pub frame: HtmlElement,
    pub game: HtmlElement,
    pub board: HtmlElement,
    pub dialog: HtmlDialogElement,
    pub score: HtmlElement,
    pub best: HtmlElement,
    pub gain: HtmlElement,
    pub status: HtmlElement,
    pub tip: HtmlElement,
    pub undo: HtmlElement,
    pub spoken: HtmlElement,
}

impl Parts {
    pub fn find(root: &ShadowRoot) -> Self {
        let frame: HtmlElement = root.first_element_child().or_report().unchecked_into();
        let part = |selector| find(&frame, selector);
        Self {
            root: root.clone(),
            game: part(".game"),
            board: part("[part=board]"),
            dialog: part("dialog").unchecked_into(),
            score: part("[part=score]"),
            best: part("[part=best]"),
            gain: part(".gain"),
            status: part("[part=status]"),
            tip: part(".tip"),
            undo: part("[data-action=undo]"),
            spoken: part(".spoken"),
            frame,
        }
    }

    /// Also closes a dialog that an earlier mount left open.
    pub fn prepare(&self, config: &Config) {
        flag(&self.frame, "data-page-keys", config.page_keys);
        flag(&self.undo, "hidden", !config.undo);
        flag(&find(&self.game, "[data-action=hint]"), "hidden", !config.coach);
        flag(&self.game, "inert", false);
        self.dialog.set_open(false);
    }

    /// Focuses the board without the ring, which is for those who tab to it.
    pub fn focus_board(&self) {
        flag(&self.board, "data-quiet", true);
        focus(&self.board)
    }

    /// The dialog is modal to the game only: `showModal` would freeze the page around it.
    pub fn turn_page(&self, host: &Host, pages: &[Page], page_keys: bool) {
        let (page, had_focus) = (pages.last(), self.root.active_element().is_some());
        flag(&self.game, "inert", page.is_some());
        flag(&self.dialog, "data-nested", pages.len() > 1);
        self.dialog.set_open(page.is_some());
        let heading = find(&self.dialog, "h2");
        set_attribute(&heading, "data-text", page.map_or("menu", |page| &page.name));
        let record = page.and_then(|page| page.record.as_deref());
        host.show_screen(page.map(|page| page.name.as_str()), record);
        match page {
            _ if !had_focus && !page_keys => {}
            Some(_) => focus(&heading),
            None => focus(&find(&self.game, "[data-action=menu]")),
        }
    }
}

//! The markup of `www/game.html`: its parts, the focus and the dialog.

use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement, ShadowRoot};

use crate::dom::OrReport;
use crate::dom::nodes::{find, flag, focus, set_text};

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
    pub name: HtmlElement,
    pub live: HtmlElement,
    pub undo: HtmlElement,
    pub hint: HtmlElement,
    pub spoken: HtmlElement,
    pub assist: HtmlElement,
    pub title: HtmlElement,
    pub screen: HtmlElement,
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
            name: part(".name"),
            live: part(".live"),
            undo: part("[data-action=undo]"),
            hint: part("[data-action=hint]"),
            spoken: part(".spoken"),
            assist: part(".assist"),
            title: part("h2"),
            screen: part(".screen"),
            frame,
        }
    }

    /// Removes what a crashed program may have left.
    pub fn clear(&self) {
        set_text(&self.assist, "");
        set_text(&self.live, "");
        set_text(&self.screen, "");
        self.show_dialog(0);
    }

    pub fn has_focus(&self) -> bool {
        self.root.active_element().is_some()
    }

    /// Focuses the board without the ring, which is for those who tab to it.
    pub fn focus_board(&self) {
        flag(&self.board, "data-quiet", true);
        focus(&self.board)
    }

    /// The dialog is modal to the game only: `showModal` would freeze the page around it.
    pub fn show_dialog(&self, depth: usize) {
        flag(&self.game, "inert", depth > 0);
        flag(&self.dialog, "data-nested", depth > 1);
        self.dialog.set_open(depth > 0);
    }

    /// Focuses the dialog's title, or once it has closed the button that opens it.
    pub fn focus_page(&self, is_open: bool) {
        focus(&if is_open { self.title.clone() } else { find(&self.game, "[data-action=menu]") });
    }
}

//! The markup of `www/element/game.html`: its parts, the focus and the dialog.

use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement, ShadowRoot};

use crate::dom::OrReport;
use crate::dom::nodes::{find, flag, focus, set_text};

/// The elements of the markup that change or listen. Late views find their own.
pub struct Parts {
    pub root: ShadowRoot,
    pub frame: HtmlElement,
    pub game: HtmlElement,
    pub board: HtmlElement,
    pub dialog: HtmlDialogElement,
    pub score: HtmlElement,
    pub best: HtmlElement,
    pub gain: HtmlElement,
    pub card: HtmlElement,
    pub tip: HtmlElement,
    pub name: HtmlElement,
    pub undo: HtmlElement,
    pub redo: HtmlElement,
    pub hint: HtmlElement,
    pub spoken: HtmlElement,
    pub title: HtmlElement,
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
            card: part(".card"),
            redo: part("[data-action=redo]"),
            tip: part(".tip"),
            name: part(".name"),
            undo: part("[data-action=undo]"),
            hint: part("[data-action=hint]"),
            spoken: part(".spoken"),
            title: part("h2"),
            frame,
        }
    }

    /// Removes what a crashed program may have left.
    pub fn clear(&self) {
        for selector in [".assist", ".live", ".race", ".caption", ".summary", ".screen"] {
            set_text(&find(&self.frame, selector), "");
        }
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
        if is_open {
            return focus(&self.title);
        }
        // The board keeps the focus if `without` has hidden that button.
        self.focus_board();
        focus(&find(&self.game, "[data-action=menu]"));
    }
}

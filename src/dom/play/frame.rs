//! The fixed markup of `www/element/game.html`, and where the focus goes in it.

use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement, ShadowRoot};

use crate::dom::browser::nodes::{find, flag, focus, set_text};
use crate::dom::browser::report::OrReport;

// The `data-action` of the dialog's own controls. All other actions are a `Button`'s.
pub const BACK_ACTION: &str = "back";
pub const CLOSE_ACTION: &str = "close";
/// The dimmed area beside the dialog.
pub const SHADE_ACTION: &str = "shade";

/// While the board has this attribute, its focus shows no ring.
const QUIET: &str = "data-quiet";

/// The elements that the first screen changes or listens to.
pub struct Frame {
    root: ShadowRoot,
    /// It holds the game and the dialog.
    pub outer: HtmlElement,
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
    /// The live region for screen readers.
    pub spoken: HtmlElement,
    /// The dialog's heading.
    pub title: HtmlElement,
}

impl Frame {
    pub fn find(root: &ShadowRoot) -> Self {
        let outer: HtmlElement = root.first_element_child().or_report().unchecked_into();
        let part = |selector| find(&outer, selector);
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
            outer,
        }
    }

    /// Removes what a crashed program may have left.
    pub fn clear(&self) {
        for selector in [".assist", ".live", ".race", ".caption", ".praise", ".summary", ".screen"]
        {
            set_text(&find(&self.outer, selector), "");
        }
        self.show_dialog(false);
    }

    pub fn has_focus(&self) -> bool {
        self.root.active_element().is_some()
    }

    /// Focuses the board without a focus ring. The ring is for players who reach it with Tab.
    pub fn focus_board(&self) {
        flag(&self.board, QUIET, true);
        focus(&self.board)
    }

    /// Moves the focus to the board if it is on a button that is about to vanish: one of the card's,
    /// or a direction button at the end of a game.
    pub fn rescue_focus(&self) {
        let vanishing = self.game.query_selector(".message :focus,[data-topic=over] .pad :focus");
        if vanishing.or_report().is_some() {
            self.focus_board();
        }
    }

    pub fn is_board_quietly_focused(&self) -> bool {
        self.board.has_attribute(QUIET)
    }

    /// Call it when the board loses the focus.
    pub fn allow_focus_ring(&self) {
        flag(&self.board, QUIET, false);
    }

    /// Whether the game has been scrolled off the screen. TypeScript keeps this attribute up to date.
    pub fn is_out_of_sight(&self) -> bool {
        self.outer.has_attribute("data-unseen")
    }

    /// Whether the reader has scrolled on, so that swipes are the page's until the next tap.
    pub fn is_released(&self) -> bool {
        self.outer.has_attribute("data-released")
    }

    /// Gives the focus, and so the arrow keys, back to the page.
    pub fn drop_focus(&self) {
        if let Some(focused) = self.root.active_element() {
            focused.unchecked_ref::<HtmlElement>().blur().or_report();
        }
    }

    /// The dialog is modal to the game only: `showModal` would freeze the page around it.
    pub fn show_dialog(&self, is_open: bool) {
        flag(&self.game, "inert", is_open);
        self.dialog.set_open(is_open);
    }

    /// Focuses the dialog's title, or once it has closed the button that opens it.
    pub fn focus_after_page_change(&self, is_open: bool) {
        if is_open {
            return focus(&self.title);
        }
        // The board keeps the focus if `without` has hidden that button.
        self.focus_board();
        focus(&find(&self.game, "[data-action=menu]"));
    }
}

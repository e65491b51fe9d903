//! A board in the DOM: one lasting `div.tile[data-val]` for each cell, in row order.
//!
//! Drawing sets every value at once. Animations only make a tile look as if it were still on
//! its way, so input never waits for them.

use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use super::animation::{Animation, Animator, Offset};
use crate::app::input::tempo::MOST_LIGHT_CELLS;
use crate::app::motion::Entrance;
use crate::board::{Board, Size, Tile};
use crate::dom::browser::nodes::{add, flag, set_attribute, set_text, set_variable};
use crate::dom::browser::report::OrReport;
use crate::dom::markup::shape::shape;

/// From one cell to the next, in percent of a tile. `board.css` has the same gap.
const CELL_PITCH: i32 = 110;

/// `tiles.css` has a font size for each tile up to this one. A larger tile needs its number of digits
/// set as a style, which is slow.
const LARGEST_STYLED: u64 = 131_072;

// A move on 8×8 changes dozens of tiles, and web-sys would decode every string afresh for each of
// them. These bindings take numbers, and strings that are in JavaScript already.
#[wasm_bindgen]
extern "C" {
    type FastElement;

    #[wasm_bindgen(method, js_name = setAttribute)]
    fn set(this: &FastElement, name: &JsValue, value: &JsValue);
    #[wasm_bindgen(method, js_name = setAttribute)]
    fn set_number(this: &FastElement, name: &JsValue, value: f64);
    #[wasm_bindgen(method, js_name = removeAttribute)]
    fn unset(this: &FastElement, name: &JsValue);
    #[wasm_bindgen(method, setter = textContent)]
    fn write(this: &FastElement, number: Option<f64>);
}

/// The strings that every change needs, converted to JavaScript once.
struct Strings {
    value: JsValue,
    label: JsValue,
    /// What a screen reader calls an empty cell.
    gap: JsValue,
}

pub struct Tiles {
    element: HtmlElement,
    /// The class of each tile. Only the game's own board uses `tile`, which hosts may look for.
    class: &'static str,
    strings: Strings,
    /// `None` until it is first drawn.
    size: Option<Size>,
    cells: Vec<Cell>,
}

struct Cell {
    slot: HtmlElement,
    tile: Piece,
    /// `None` until it is first drawn.
    shown: Option<Option<Tile>>,
    /// Dropping one cancels it.
    animations: Vec<Animation>,
}

/// An element with the look of a tile.
struct Piece {
    element: HtmlElement,
    /// Its one text node, which is cheaper to change than to replace.
    text: FastElement,
    has_own_style: bool,
}

impl Tiles {
    pub fn new(element: HtmlElement, class: &'static str, gap_name: &str) -> Self {
        let strings =
            Strings { value: "data-val".into(), label: "aria-label".into(), gap: gap_name.into() };
        Self { element, class, strings, size: None, cells: Vec::new() }
    }

    /// Shows `board`, touching only what changed. Without entrances, tiles change at once.
    pub fn draw(&mut self, board: &Board, entrances: &[Entrance], animator: Option<Animator>) {
        let size = board.size();
        if self.size.replace(size) != Some(size) {
            self.build(size);
        }
        // A move can come in the middle of the last one. Tiles then go on from where they are.
        let drift: Vec<Offset> = self.cells.iter_mut().map(Cell::drift).collect();
        for (index, (cell, &value)) in self.cells.iter_mut().zip(board.cells()).enumerate() {
            let changed = cell.show(value, &self.strings);
            let motion = entrances.get(index).zip(animator);
            if motion.map_or(changed, |(&entrance, _)| entrance != Entrance::Stay) {
                cell.animations.clear();
            }
            let Some((&entrance, animator)) = motion else { continue };
            let origin = |from: usize| {
                let apart = |of: usize, to: usize| (of as i32 - to as i32) * CELL_PITCH;
                let [x, y] = drift[from];
                let ((from_row, from_column), (row, column)) =
                    (size.place_of(from), size.place_of(index));
                [apart(from_column, column) + x, apart(from_row, row) + y]
            };
            cell.enter(entrance, &origin, animator, &self.strings);
        }
    }

    fn build(&mut self, size: Size) {
        self.cells.clear();
        set_text(&self.element, "");
        set_size(&self.element, size);
        flag(&self.element, "data-layered", size.area() <= MOST_LIGHT_CELLS);
        for _ in 0..size.rows() {
            let row = add(&self.element, "div", "row");
            set_attribute(&row, "role", "row");
            for _ in 0..size.columns() {
                let slot = add(&row, "div", "slot");
                let tile = Piece::add(&slot, self.class, "role", "gridcell");
                self.cells.push(Cell { slot, tile, shown: None, animations: Vec::new() });
            }
        }
    }
}

/// Tells the styles of an element, and of all that is in it, which shape the board has.
pub fn set_size(element: &HtmlElement, size: Size) {
    for (name, count) in shape(size) {
        set_variable(element, name, count);
    }
}

impl Cell {
    /// Returns whether the value is new.
    fn show(&mut self, value: Option<Tile>, strings: &Strings) -> bool {
        let old = self.shown.replace(value);
        if old == Some(value) {
            return false;
        }
        self.tile.set_tile(value, strings);
        let fast: &FastElement = self.tile.element.unchecked_ref();
        if value.is_none() {
            fast.set(&strings.label, &strings.gap);
        } else if old == Some(None) {
            fast.unset(&strings.label);
        }
        true
    }

    /// How far from its cell the tile appears now. For a merge it is the middle between its halves.
    /// This also drops the animations that are at rest.
    fn drift(&mut self) -> Offset {
        let (mut x, mut y, mut slides) = (0, 0, 0);
        self.animations.retain(|animation| {
            let Some([across, down]) = animation.offset() else { return false };
            x += across;
            y += down;
            slides += i32::from(animation.has_origin());
            true
        });
        [x / slides.max(1), y / slides.max(1)]
    }

    fn enter(
        &mut self,
        entrance: Entrance,
        origin: &dyn Fn(usize) -> Offset,
        animator: Animator,
        strings: &Strings,
    ) {
        let (tile, animations) = (&self.tile.element, &mut self.animations);
        match entrance {
            Entrance::Stay | Entrance::Cut => {}
            Entrance::Grow => animations.push(animator.grow(tile)),
            Entrance::Slide { from } => animations.push(animator.slide(tile, origin(from))),
            Entrance::Merge { from, halves } => {
                let mut still_half = None;
                for from in from.map(origin) {
                    let mut ghost = Piece::add(&self.slot, "ghost", "aria-hidden", "true");
                    ghost.set_tile(Some(halves), strings);
                    if from == [0, 0] && still_half.is_none() {
                        still_half = Some(ghost.element);
                    } else {
                        animations.push(animator.slide_ghost(&ghost.element, from));
                    }
                }
                animations.push(animator.pop(tile, halves.doubled(), still_half.as_ref()));
            }
        }
    }
}

impl Piece {
    fn add(slot: &HtmlElement, class: &str, attribute: &str, value: &str) -> Self {
        let element = add(slot, "div", class);
        set_attribute(&element, attribute, value);
        set_text(&element, " ");
        let text = element.first_child().or_report().unchecked_into();
        Self { element, text, has_own_style: false }
    }

    fn set_tile(&mut self, value: Option<Tile>, strings: &Strings) {
        let number = value.map_or(0, Tile::value);
        let fast: &FastElement = self.element.unchecked_ref();
        fast.set_number(&strings.value, number as f64);
        self.text.write(value.map(|_| number as f64));
        self.has_own_style |= number > LARGEST_STYLED;
        if self.has_own_style {
            set_variable(&self.element, "--digits", number.to_string().len());
        }
    }
}

//! A board in the DOM: one lasting `div.tile[data-val]` for each cell, in row order.
//!
//! Drawing sets every value at once. Animations only make a tile look as if it were still on
//! its way, so input never waits for them.

use web_sys::HtmlElement;

use super::animation::{Animation, Flight, Offset, Pace};
use super::nodes::{add, flag, set_attribute, set_text, set_variable};
use crate::app::motion::Entrance;
use crate::board::{Board, Tile};
use crate::text::decimal;

/// From one cell to the next, in percent of a tile. `board.css` has the same gap.
const CELL_PITCH: i32 = 110;

pub struct Tiles {
    element: HtmlElement,
    /// `tile` on the game's own board, and another on any other.
    class: &'static str,
    /// What a screen reader calls an empty cell.
    gap_name: String,
    cells: Vec<Cell>,
}

struct Cell {
    slot: HtmlElement,
    tile: HtmlElement,
    /// `None` until it is first drawn.
    shown: Option<Option<Tile>>,
    digits: usize,
    /// Stand-ins for the halves of a merge, made when first needed.
    ghosts: Vec<HtmlElement>,
    flights: Vec<Flight>,
    arrival: Option<Animation>,
}

impl Tiles {
    pub fn new(element: HtmlElement, class: &'static str, gap_name: String) -> Self {
        Self { element, class, gap_name, cells: Vec::new() }
    }

    /// Shows `board`, touching only what changed. Without entrances, changes are cuts.
    pub fn draw(&mut self, board: &Board, entrances: &[Entrance], pace: Pace) {
        let side = board.size().side();
        if self.cells.len() != board.cells().len() {
            self.build(side);
        }
        // A move can come in the middle of the last one. Tiles then go on from where they are.
        let drift: Vec<Offset> = self.cells.iter().map(Cell::drift).collect();
        for (index, (cell, &value)) in self.cells.iter_mut().zip(board.cells()).enumerate() {
            let changed = cell.show(value, &self.gap_name);
            let otherwise = if changed { Entrance::Cut } else { Entrance::Stay };
            let entrance = entrances.get(index).filter(|_| pace != Pace::STILL);
            let origin = |from: usize| {
                let apart = |of: usize, to: usize| (of as i32 - to as i32) * CELL_PITCH;
                let [x, y] = drift[from];
                [apart(from % side, index % side) + x, apart(from / side, index / side) + y]
            };
            cell.enter(entrance.copied().unwrap_or(otherwise), &origin, pace);
        }
    }

    fn build(&mut self, side: usize) {
        self.cells.clear();
        set_text(&self.element, "");
        set_variable(&self.element, "--side", side);
        for _ in 0..side {
            let row = add(&self.element, "div", "row");
            set_attribute(&row, "role", "row");
            for _ in 0..side {
                let slot = add(&row, "div", "slot");
                let tile = add(&slot, "div", self.class);
                set_attribute(&tile, "role", "gridcell");
                let (shown, ghosts, flights, arrival) = Default::default();
                self.cells.push(Cell { slot, tile, shown, digits: 0, ghosts, flights, arrival });
            }
        }
    }
}

impl Cell {
    /// Returns whether the value is new.
    fn show(&mut self, value: Option<Tile>, gap_name: &str) -> bool {
        let old = self.shown.replace(value);
        if old == Some(value) {
            return false;
        }
        let number = label(&self.tile, value, &mut self.digits);
        set_text(&self.tile, if value.is_some() { &number } else { "" });
        if value.is_none() {
            set_attribute(&self.tile, "aria-label", gap_name);
        } else if old == Some(None) {
            flag(&self.tile, "aria-label", false);
        }
        true
    }

    /// How far from home the tile appears. The halves of a merge count as one, between them.
    fn drift(&self) -> Offset {
        let count = self.flights.len() as i32;
        let offsets = self.flights.iter().map(Flight::offset);
        offsets.fold([0, 0], |[x, y], [across, down]| [x + across / count, y + down / count])
    }

    fn enter(&mut self, entrance: Entrance, origin: &dyn Fn(usize) -> Offset, pace: Pace) {
        if entrance != Entrance::Stay {
            self.stop();
        }
        match entrance {
            Entrance::Stay | Entrance::Cut => {}
            Entrance::Grow => self.arrival = Some(pace.grow(&self.tile)),
            Entrance::Slide { from } => {
                self.flights.push(pace.slide(&self.tile, origin(from), false));
            }
            Entrance::Merge { from, halves } => {
                while self.ghosts.len() < from.len() {
                    let ghost = add(&self.slot, "div", "ghost");
                    set_attribute(&ghost, "aria-hidden", "true");
                    self.ghosts.push(ghost);
                }
                for (ghost, from) in self.ghosts.iter().zip(from) {
                    label(ghost, Some(halves), &mut 0);
                    self.flights.push(pace.slide(ghost, origin(from), true));
                }
                self.arrival = Some(pace.pop(&self.tile));
            }
        }
    }

    fn stop(&mut self) {
        while let Some(flight) = self.flights.pop() {
            flight.cancel();
        }
        if let Some(arrival) = self.arrival.take() {
            arrival.cancel();
        }
    }
}

/// Gives an element the look of a tile, and returns its number.
fn label(element: &HtmlElement, value: Option<Tile>, digits: &mut usize) -> String {
    let number = decimal(value.map_or(0, Tile::value));
    set_attribute(element, "data-val", &number);
    if std::mem::replace(digits, number.len()) != number.len() {
        set_variable(element, "--digits", number.len());
    }
    number
}

//! What changes in the banner as the game goes on: the race against a friend, and the clock.

use super::host::Host;
use super::nodes::flag;
use super::runtime::Runtime;
use super::tree::{Drawn, Node, node};
use super::widgets::{duration, moves, words};
use super::world::now;
use crate::app::Model;
use crate::app::phrase::Text;
use crate::app::settings::Switch;
use crate::board::{Board, Tile};
use crate::size_tricks::decimal;

pub struct BannerView {
    drawn: Drawn,
    is_racing: bool,
}

impl BannerView {
    pub fn new(runtime: &Runtime) -> Self {
        flag(&runtime.parts.game, "data-racing", false);
        Self { drawn: Drawn::new(runtime.parts.live.clone()), is_racing: false }
    }

    pub fn draw(&mut self, runtime: &Runtime) {
        let (model, host) = (&*runtime.model(), &runtime.host);
        let mut nodes = race(model, host);
        if std::mem::replace(&mut self.is_racing, !nodes.is_empty()) != self.is_racing {
            flag(&runtime.parts.game, "data-racing", self.is_racing);
        }
        if model.settings().is_on(Switch::Clock) {
            let time = model.seconds_played(now()).map(duration).unwrap_or_default();
            let count = node("small").text(moves(host, model.game().position().turn()));
            nodes.push(node("p.clock").child(node("b").text(time)).child(count));
        }
        self.drawn.patch_children(nodes, &mut Vec::new());
    }
}

fn race(model: &Model, host: &Host) -> Vec<Node> {
    let Some(standing) = model.standing() else { return Vec::new() };
    let board = model.rival_at_same_move().map(|position| small_board(position.board()));
    let score = node("p")
        .child(words("small", host, Text::FRIEND))
        .child(node("b").text(decimal(standing.theirs)));
    let friend = node("div.friend").children(board).child(score);
    vec![node("p.race").text(host.say(&standing.phrase)), friend]
}

/// Colours alone: at this size no number could be read.
fn small_board(board: &Board) -> Node {
    let cell =
        |&tile: &Option<Tile>| node("i").with("data-val", decimal(tile.map_or(0, Tile::value)));
    node("div.small-board")
        .with("aria-hidden", "true")
        .with("--side", decimal(board.size().side() as u64))
        .children(board.cells().iter().map(cell))
}

//! What changes around the board as the game goes on: the race against a friend, the clock, a
//! contest, and the offer of a first lesson.

use super::host::Host;
use super::nodes::{find, flag, set_attribute};
use super::runtime::Runtime;
use super::tree::{Drawn, Node, node};
use super::widgets::{duration, frame_button, moves, small_board, words};
use super::world::now;
use crate::app::Model;
use crate::app::phrase::Text;
use crate::app::play::buttons::Button;
use crate::app::play::challenge::Standing;
use crate::app::settings::Switch;

pub struct BannerView {
    live: Drawn,
    /// How the race stands. It takes the tip's place from the first move.
    race: Drawn,
    is_racing: bool,
    is_competing: Option<bool>,
}

impl BannerView {
    pub fn new(runtime: &Runtime) -> Self {
        let game = &runtime.parts.game;
        flag(game, "data-racing", false);
        let [live, race] = [".live", ".race"].map(|selector| Drawn::new(find(game, selector)));
        Self { live, race, is_racing: false, is_competing: None }
    }

    pub fn draw(&mut self, runtime: &Runtime) {
        let (model, host) = (&*runtime.model(), &runtime.host);
        let (standing, turn) = (model.standing(), model.game().position().turn());
        if std::mem::replace(&mut self.is_racing, standing.is_some()) != self.is_racing {
            flag(&runtime.parts.game, "data-racing", self.is_racing);
        }
        // Hint keeps its place, as Undo does, so that the toolbar never shifts.
        if self.is_competing.replace(model.is_competing()) != Some(model.is_competing()) {
            let is_off = if model.is_competing() { "true" } else { "false" };
            set_attribute(&runtime.parts.hint, "aria-disabled", is_off);
        }
        let mut live = Vec::from_iter(standing.as_ref().map(|it| friend(it, model, host)));
        let rare_code = runtime.world.rare_code.get();
        let [countdown, contest] =
            rare_code.map_or([None, None], |it| (it.contest_banner)(model, host));
        if countdown.is_some() {
            live.extend(countdown);
        } else if model.settings().is_on(Switch::Clock) {
            let time = model.seconds_played(now()).map(duration).unwrap_or_default();
            let count = node("small").text(moves(host, turn));
            live.push(node("p.clock").child(node("b").text(time)).child(count));
        }
        let race = standing.filter(|_| turn > 0).map(|it| node("p").text(host.say(&it.phrase)));
        let offer = || {
            let parts = [words("p", host, Text::LESSON_OFFER), frame_button(host, Button::Lesson)];
            node("div.offer").children(parts)
        };
        let race = race.or(contest).or_else(|| model.offers_first_lesson().then(offer));
        self.live.patch_children(live, &mut Vec::new());
        self.race.patch_children(Vec::from_iter(race), &mut Vec::new());
    }
}

fn friend(standing: &Standing, model: &Model, host: &Host) -> Node {
    let board = model.rival_at_same_move().map(|position| small_board(position.board()));
    let score = standing.theirs.to_string();
    let score = node("p")
        .with("--digits", score.len().to_string())
        .child(words("small", host, Text::FRIEND))
        .child(node("b").text(score));
    node("div.friend").children(board).child(score)
}

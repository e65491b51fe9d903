//! What changes around the board as the game goes on: the race against a friend, the clock with
//! its splits, a contest, a milestone, and the offer of a first lesson.

use super::view::LastDrawn;
use crate::app::input::buttons::Button;
use crate::app::milestones::Milestone;
use crate::app::phrase::Text;
use crate::app::play::{Play, Split, Standing};
use crate::app::settings::Switch;
use crate::app::world::World;
use crate::dom::browser::host::Host;
use crate::dom::browser::nodes::{find, flag, set_disabled};
use crate::dom::markup::icons;
use crate::dom::markup::splits::splits;
use crate::dom::markup::tree::{Drawn, Node, node};
use crate::dom::markup::widgets::{
    as_tile, duration, frame_button, moves, number, small_board, words,
};
use crate::dom::runtime::Runtime;
use crate::library::GameId;

pub struct BannerView {
    /// Beside the game's name: the friend's score, and a clock or a countdown.
    live: Drawn,
    /// In the tip's place: a milestone, how the race stands, a contest's line, the splits, or the offer of a lesson.
    line: Drawn,
    is_racing: LastDrawn<bool>,
    is_competing: LastDrawn<bool>,
    splits: Vec<Split>,
    /// The splits are worked out again only for another game, another tile, or a change to History.
    splits_of: LastDrawn<(Option<GameId>, usize, usize)>,
}

impl BannerView {
    pub fn new(runtime: &Runtime) -> Self {
        let [live, line] = [".live", ".race"].map(|it| Drawn::new(find(&runtime.frame.game, it)));
        let (is_racing, is_competing, splits, splits_of) = Default::default();
        Self { live, line, is_racing, is_competing, splits, splits_of }
    }

    /// A contest's countdown takes the clock's place.
    pub fn draw(&mut self, runtime: &Runtime, countdown: Option<Node>, contest_line: Option<Node>) {
        let (play, host) = (runtime.play(), &runtime.host);
        let standing = play.standing();
        if let Some(&is_racing) = self.is_racing.changed_to(standing.is_some()) {
            flag(&runtime.frame.game, "data-racing", is_racing);
        }
        // Hint is disabled and not hidden, so that the toolbar never shifts.
        if let Some(&is_competing) = self.is_competing.changed_to(play.is_competing()) {
            set_disabled(&runtime.frame.hint, is_competing);
        }
        let friend = standing.as_ref().map(|standing| friend(standing, &play, host));
        let time = countdown.or_else(|| clock(&play, runtime));
        self.live.draw(friend.into_iter().chain(time).collect());

        let has_begun = play.game().position().turn() > 0;
        let race = standing.filter(|_| has_begun).map(|it| node("p").text(host.say(&it.phrase)));
        let milestone = runtime.model().milestones.shown().map(|it| milestone(it, host));
        let line = milestone
            .or(race)
            .or(contest_line)
            .or_else(|| self.splits(&play, host))
            .or_else(|| play.offers_first_lesson().then(|| lesson_offer(host)));
        // Removing a focused button runs the host's listeners, which may update the model.
        drop(play);
        self.line.draw(line.into_iter().collect());
    }

    fn splits(&mut self, play: &Play, host: &Host) -> Option<Node> {
        if play.timed_tiles() == 0 || !play.settings().is_on(Switch::Clock) {
            return None;
        }
        let source = (play.on_board.id(), play.timed_tiles(), play.library.count_games());
        if self.splits_of.changed_to(source).is_some() {
            self.splits = play.splits();
        }
        // The key makes it a new element for each tile, and that has the message area fitted again.
        Some(splits(&self.splits, host).key(play.timed_tiles()))
    }
}

fn clock(play: &Play, runtime: &Runtime) -> Option<Node> {
    play.settings().is_on(Switch::Clock).then(|| {
        let time = play.seconds_played(runtime.world.now()).map(duration).unwrap_or_default();
        let count = moves(&runtime.host, play.game().position().turn());
        node("p.clock").child(node("b").text(time)).child(node("small").text(count))
    })
}

/// The key makes it a new element for each milestone, which plays its animation again.
fn milestone(milestone: Milestone, host: &Host) -> Node {
    let (key, sign) = match milestone {
        Milestone::FirstTile(tile) => ("tile", as_tile(node("b.badge"), Some(tile))),
        Milestone::NewBest => ("best", icons::star()),
        Milestone::Streak(_) => ("streak", icons::flame()),
    };
    let words = node("span").text(host.say(&milestone.phrase()));
    node("p.milestone").key(key).child(sign).child(words)
}

fn lesson_offer(host: &Host) -> Node {
    node("div.offer")
        .child(words("p", host, Text::LESSON_OFFER))
        .child(frame_button(host, Button::Lesson))
}

fn friend(standing: &Standing, play: &Play, host: &Host) -> Node {
    let board = play.rival_at_same_move().map(|position| small_board(position.board()));
    let name =
        play.on_board.race().map(|race| race.friend.name.clone()).filter(|it| !it.is_empty());
    let score = number(host, standing.rival_score);
    let score = node("p")
        .attr("--digits", score.chars().count().to_string())
        .child(node("bdi").text(name.unwrap_or_else(|| host.word(Text::FRIEND))))
        .child(node("b").text(score));
    node("div.friend").children(board).child(score)
}

use super::scene::Scene;
use crate::app::links::{self, Sendable, Side};
use crate::app::page::{Page, Subject};
use crate::app::phrase::{Phrase, Text};
use crate::app::play::verdict;
use crate::app::screens::{Message, share};
use crate::dom::browser::host::Host;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::{
    as_tile, button, folded, help_note, main_button, moves, number, selectable, words,
};
use crate::game::Game;
use crate::library::Kind;

pub fn view(scene: Scene) -> Vec<Node> {
    let Scene { play, host, .. } = scene;
    let (Some(rival), Some(result)) = (play.rival_in_result(), play.race_result()) else {
        return Vec::new();
    };
    let (ours, kind) = match &play.answer {
        Some(answer) => (answer.sent, answer.kind),
        None => (Side::of(play.game()), play.on_board.kind()),
    };
    let unfinished = |side: Side| (!side.figures.is_over).then_some(Text::UNFINISHED);
    let remark = unfinished(ours).or((!kind.counts()).then_some(Text::PRACTICE));
    let theirs = Side::of(rival);
    let sides = [
        side(Text::YOU, ours, remark, host).attr_if(result.is_gt(), "data-won"),
        side(Text::FRIEND, theirs, unfinished(theirs), host).attr_if(result.is_lt(), "data-won"),
    ];
    let mut nodes =
        vec![words("p.verdict", host, verdict(result)), node("div.sides").children(sides)];
    let answer =
        play.answer.is_none().then(|| invitation(play.game(), kind, Some(rival), scene)).flatten();
    nodes.extend(
        answer.clone().map(|it| {
            main_button(host, Text::SEND_RESULT, Message::Share(share::Message::Send(it)))
        }),
    );
    let watch = button(host, Text::WATCH_FRIEND, Message::Open(Page::Analysis(Subject::Rival)));
    let watch = (rival.last_turn() > rival.first_turn()).then_some(watch);
    let again = [(Text::PRACTISE, Message::RaceAgain), (Text::NEW, Message::NewGame)];
    let again = again
        .into_iter()
        .filter(|_| play.config.features.new_game)
        .map(|(label, it)| button(host, label, it));
    nodes.push(node("div.actions").children(watch).children(again));
    nodes.extend(answer.map(|it| folded(host, [selectable(host, Text::RESULT_LINK, it.text)])));
    nodes
}

fn side(name: Text, Side { figures, is_helped }: Side, remark: Option<Text>, host: &Host) -> Node {
    let facts = [moves(host, figures.turn), help_note(host, is_helped)];
    let facts = facts.into_iter().chain(remark.map(|remark| host.word(remark)));
    node("div")
        .attr("role", "group")
        .attr("aria-label", host.word(name))
        .child(words("span", host, name))
        .child(node("strong").text(number(host, figures.score)))
        .child(as_tile(node("div.badge"), Some(figures.top)))
        .children(facts.map(|fact| node("small").text(fact)))
}

/// The link to race against a game. With `answered`, it shows that game's player the result.
pub fn invitation(
    game: &Game,
    kind: Kind,
    answered: Option<&Game>,
    scene: Scene,
) -> Option<Sendable> {
    let Scene { play, host, site, .. } = scene;
    let link = links::race(site, game, kind, answered).filter(|_| play.config.features.share)?;
    let score = game.position().score();
    let caption = if answered.is_some() { Text::RESULT_CAPTION } else { Text::CHALLENGE_CAPTION };
    let caption = Phrase::new(caption).text("game", host.word(Text::GAME)).number("count", score);
    let caption = (score > 0).then(|| host.say(&caption));
    Some(Sendable { text: link, caption: caption.unwrap_or_default() })
}

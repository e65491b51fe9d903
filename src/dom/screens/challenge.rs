use super::invitation::Invitation;
use super::scene::Scene;
use crate::app::links::Side;
use crate::app::page::{Page, Subject};
use crate::app::phrase::Text;
use crate::app::screens::Message;
use crate::dom::browser::host::Host;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::{
    as_tile, button, folded, help_note, main_button, moves, number, selectable,
};

pub fn view(scene: Scene) -> Vec<Node> {
    let Scene { play, host, .. } = scene;
    let (Some(friend), Some(result)) = (play.friend_in_result(), play.race_result()) else {
        return Vec::new();
    };
    let rival = &friend.game;
    let (ours, kind) = match &play.answer {
        Some(answer) => (answer.sent, answer.kind),
        None => (Side::of(play.game()), play.on_board.kind()),
    };
    let unfinished = |side: Side| (!side.figures.is_over).then_some(Text::UNFINISHED);
    let remark = unfinished(ours).or((!kind.counts()).then_some(Text::PRACTICE));
    let theirs = Side::of(rival);
    let name = if friend.name.is_empty() { host.word(Text::FRIEND) } else { friend.name.clone() };
    let sides = [
        side(host.word(Text::YOU), ours, remark, host).attr_if(result.is_gt(), "data-won"),
        side(name, theirs, unfinished(theirs), host).attr_if(result.is_lt(), "data-won"),
    ];
    let mut nodes = vec![
        node("p.verdict").text(host.say(&friend.verdict(result))),
        node("div.sides").children(sides),
    ];
    let answer = Invitation::new(play.game(), kind, Some(rival), scene)
        .filter(|_| !play.friend_knows_result());
    nodes.extend(answer.iter().flat_map(|it| it.form(Text::SEND_RESULT, scene)));
    let qr_code = answer.as_ref().and_then(|it| it.qr_code_button(scene));
    let watch = button(host, Text::WATCH_FRIEND, Message::Open(Page::Analysis(Subject::Rival)));
    let watch = (rival.last_turn() > rival.first_turn()).then_some(watch);
    let new_game = if answer.is_some() { button } else { main_button };
    let again = [
        button(host, Text::PRACTISE, Message::RaceAgain),
        new_game(host, Text::NEW, Message::NewGame),
    ];
    let again = again.into_iter().filter(|_| play.config.features.new_game);
    nodes.push(node("div.actions").children(watch).children(again));
    nodes.push(node("div.pages").children(qr_code));
    nodes.extend(
        answer.map(|it| folded(host, [selectable(host, Text::RESULT_LINK, it.sendable.text)])),
    );
    nodes
}

fn side(
    name: String,
    Side { figures, is_helped }: Side,
    remark: Option<Text>,
    host: &Host,
) -> Node {
    let facts = [moves(host, figures.turn), help_note(host, is_helped)];
    let facts = facts.into_iter().chain(remark.map(|remark| host.word(remark)));
    node("div")
        .attr("role", "group")
        .attr("aria-label", &name)
        .child(node("bdi").text(name))
        .child(node("strong").text(number(host, figures.score)))
        .child(as_tile(node("div.badge"), Some(figures.top)))
        .children(facts.map(|fact| node("small").text(fact)))
}

use game_2048_coach::hint::Hint;
use game_2048_coach::question::Judge;

use super::{board, chart, comment, lines, moves, summary, transport};
use crate::app::links::{self, Sendable};
use crate::app::page::Page;
use crate::app::phrase::Text;
use crate::app::screens::analysis::{Analysis, line};
use crate::app::screens::drills::Drill;
use crate::app::screens::{Message, share};
use crate::dom::markup::live_board::live_region;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::{button, folded, selectable, words};
use crate::dom::screens::scene::Scene;
use crate::library::Start;

/// `download` is the percentage of the coach's weights that has arrived, while they are on their way.
///
/// Every part has a key and stays in place, so that the focus survives as the coach's answers fill them.
pub fn view(analysis: &Analysis, download: Option<u8>, scene: Scene) -> Vec<Node> {
    let Scene { play, host, .. } = scene;
    let (has_coach, has_moves) = (play.config.features.coach, !analysis.judging.steps.is_empty());
    let appraisal = analysis.appraisal().filter(|_| has_coach);
    let hint = appraisal.map(|it| Hint::new(analysis.board(), analysis.shown().rules(), it));
    let comment = comment::Comment::new(analysis, hint, host);
    let link = link(analysis, scene);
    let is_plain = analysis.judging.terms.judge == Judge::Gentle;

    let parts = [
        ("headline", has_coach.then(|| summary::headline(analysis, download, host))),
        ("board", Some(board::view(analysis, hint, comment.ringed, has_coach, host))),
        ("comment", has_coach.then_some(comment.node)),
        ("moves", has_coach.then(|| moves::view(analysis, hint, host))),
        ("chart", has_moves.then(|| chart::view(analysis, has_coach, host))),
        ("transport", Some(transport::view(analysis, has_coach, host))),
        ("moments", (has_coach && has_moves).then(|| summary::moments(analysis, host))),
        ("lines", has_coach.then(|| lines::view(analysis, &play.library, host))),
        ("summary", (has_coach && has_moves).then(|| summary::view(analysis, play, host))),
        ("actions", Some(actions(analysis, link, scene))),
    ];
    let parts =
        parts.into_iter().filter_map(|(name, part)| Some(part?.key(name).attr("data-part", name)));
    let whole =
        node("div.analysis").attr_if(is_plain, "data-plain").attr_if(!has_coach, "data-replay");
    vec![
        whole.attr_if(analysis.line.is_some(), "data-line").children(parts),
        live_region(&analysis.spoken, host),
    ]
}

/// A link to the line on show, or else to the position, with the label of its button.
fn link(analysis: &Analysis, Scene { play, site, .. }: Scene) -> Option<(Text, String)> {
    let (label, record) = match &analysis.line {
        Some(line) => (Text::SEND_LINE, line.record()),
        None => (
            Text::SEND_POSITION,
            line::position(analysis.shown().rules(), *analysis.board()).record(),
        ),
    };
    Some((label, links::replay(site, &record).filter(|_| play.config.features.share)?))
}

fn actions(
    analysis: &Analysis,
    link: Option<(Text, String)>,
    Scene { play, host, .. }: Scene,
) -> Node {
    let (game, is_over) = (analysis.shown(), analysis.shown().position().is_over());
    let is_allowed = match analysis.is_mere_position() {
        true => play.offers(Page::SetUp),
        false => {
            play.config.allows(&Start::of(game))
                && (play.config.features.undo || game.next_move().is_none())
        }
    };
    let play_on =
        button(host, Text::PLAY_ON, Message::PlayOn).attr_if(is_over || !is_allowed, "disabled");
    let drill = Message::EditDrill(Box::new(Drill::new(game.rules(), *analysis.board())));
    let drill = button(host, Text::DRILL_POSITION, drill).attr_if(is_over, "disabled");
    let send = link.clone().map(|(label, text)| {
        button(
            host,
            label,
            Message::Share(share::Message::Send(Sendable { text, caption: String::new() })),
        )
    });
    let buttons =
        node("div.actions").child(play_on).children(play.offers(Page::DrillForm).then_some(drill));
    node("div.sections")
        .child(buttons.children(send))
        .child(transport::speeds(&analysis.playback, host))
        .children(
            play.config
                .features
                .coach
                .then(|| words("p.note keys-note", host, Text::ANALYSIS_KEYS)),
        )
        .children(link.map(|(label, text)| folded(host, [selectable(host, label, text)])))
}

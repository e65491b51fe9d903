use game_2048_coach::hint::Hint;
use game_2048_coach::question::Judge;

use super::{board, chart, comment, lines, moves, summary, transport};
use crate::app::links::{self, Sendable};
use crate::app::page::Page;
use crate::app::phrase::Text;
use crate::app::screens::analysis::{Analysis, line};
use crate::app::screens::drills::Drill;
use crate::app::screens::{Message, share};
use crate::dom::browser::host::Host;
use crate::dom::markup::live_board::live_region;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::{button, folded, main_button, selectable, words};
use crate::dom::play::frame::BACK_ACTION;
use crate::dom::screens::scene::Scene;
use crate::game::Origin;
use crate::library::Start;

/// `download` is the percentage of the coach's weights that has arrived, while they are on their way.
///
/// Every part has a key and stays in place, so that the focus survives as the coach's answers fill them.
pub fn view(analysis: &Analysis, download: Option<u8>, scene: Scene) -> Vec<Node> {
    let Scene { play, host, .. } = scene;
    let (has_coach, has_moves) = (analysis.has_coach, !analysis.judging.steps.is_empty());
    let appraisal = analysis.appraisal().filter(|_| has_coach);
    let hint = appraisal.map(|it| Hint::new(analysis.board(), analysis.shown().rules(), it));
    let comment = comment::Comment::new(analysis, hint, host);
    // A beginner's moments come before the chart, so that they are in view on a small phone.
    let (has_story, is_gentle) =
        (has_coach && has_moves, analysis.judging.judge() == Judge::Gentle);
    let moments = || summary::moments(analysis, host);
    let can_play = has_moves && analysis.line.is_none();

    let parts = [
        ("headline", has_coach.then(|| summary::headline(analysis, download, host))),
        ("board", Some(board::view(analysis, hint, comment.ringed, host))),
        ("comment", has_coach.then(|| comment.view(analysis, host))),
        ("moves", has_coach.then(|| moves::view(analysis, hint, host))),
        ("moments", (has_story && is_gentle).then(moments)),
        ("chart", has_moves.then(|| chart::view(analysis, host))),
        ("transport", Some(transport::view(analysis, host))),
        ("moments", (has_story && !is_gentle).then(moments)),
        ("speeds", can_play.then(|| transport::speeds(&analysis.playback, host))),
        ("lines", has_coach.then(|| lines::view(analysis, &play.library, host))),
        ("summary", has_story.then(|| summary::view(analysis, play, host))),
        ("actions", Some(actions(analysis, scene))),
    ];
    let parts = parts.into_iter().filter_map(|(name, part)| Some(part?.key(name)));
    let whole = node("div.analysis").attr_if(!has_coach, "data-replay");
    vec![
        whole.attr_if(analysis.line.is_some(), "data-line").children(parts),
        live_region(&analysis.spoken, host),
    ]
}

/// Asks before an analysis that would mark an unfinished game as helped.
pub fn question(host: &Host) -> Vec<Node> {
    let cancel = words("button", host, Text::CANCEL).attr("data-action", BACK_ACTION);
    let answers =
        node("div.actions").child(cancel).child(main_button(host, Text::ANALYSE, Message::Analyse));
    vec![words("p", host, Text::ANALYSIS_IS_HELP), answers]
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

fn actions(analysis: &Analysis, scene: Scene) -> Node {
    let (Scene { play, host, .. }, link) = (scene, link(analysis, scene));
    let (game, is_over) = (analysis.shown(), analysis.shown().position().is_over());
    let is_set_up = analysis.copy.id.is_none() && game.origin() == Origin::SetUp;
    let is_allowed = if analysis.is_mere_position() || is_set_up {
        play.offers(Page::SetUp)
    } else {
        let may_see_tiles = play.config.features.undo || game.next_move().is_none();
        play.config.allows(&Start::of(game)) && may_see_tiles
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
        .children(analysis.has_coach.then(|| words("p.note keys-note", host, Text::ANALYSIS_KEYS)))
        .children(link.map(|(label, text)| folded(host, [selectable(host, label, text)])))
}

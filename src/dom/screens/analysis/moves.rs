//! A button to try each move, with its figures under it.

use game_2048_coach::hint::Hint;
use game_2048_coach::question::{Chances, Judge, PerMove, slid};
use game_2048_coach::verdict::worths;

use crate::app::phrase::Text;
use crate::app::screens::Message as ScreenMessage;
use crate::app::screens::analysis::{Analysis, Endgame, Message};
use crate::board::{Board, Direction};
use crate::dom::browser::host::Host;
use crate::dom::markup::advice::about;
use crate::dom::markup::live_board::{WAYS, direction_button};
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::verdict::{chance, chance_name, grade_name, safety};
use crate::dom::markup::widgets::{button, words};

pub fn view(analysis: &Analysis, hint: Option<Hint>, host: &Host) -> Node {
    let shown = analysis.shown();
    let try_button = |way: Direction| {
        let grade = hint.and_then(|hint| hint.grades[way as usize]).map(grade_name);
        let name = host.say(&about(host, Text::TRY_MOVE, way));
        let label = grade.map_or(name.clone(), |grade| format!("{name}: {}", host.word(grade)));
        // A button that is disabled for real would lose the focus as the position changes.
        let button = direction_button(way, label, ScreenMessage::Analysis(Message::Try(way)))
            .attr("data-grade", grade.map_or("", Text::key))
            .attr_if(!shown.position().allows(shown.rules(), way), "aria-disabled");
        node("th").attr("scope", "col").child(button)
    };
    let toggle = button(host, Text::FIGURES, Message::ShowFigures(!analysis.shows_figures))
        .attr("aria-pressed", analysis.shows_figures.to_string());
    let buttons = node("tr").child(node("td").child(toggle)).children(WAYS.map(try_button));
    let rows = if analysis.shows_figures { figures(analysis, host) } else { Vec::new() };
    // Left has to be on the left in every language.
    let table = node("table.ways-table")
        .attr("dir", "ltr")
        .child(node("tbody").child(buttons).children(rows));
    node("div").child(table).children(solving(analysis, host).filter(|_| analysis.shows_figures))
}

/// The button that asks for exact chances, or how that request is going.
fn solving(analysis: &Analysis, host: &Host) -> Option<Node> {
    let bar = node("progress.solve").attr("aria-label", host.word(Text::SOLVE_EXACTLY));
    match analysis.endgame() {
        Some(Endgame::Solving) => Some(bar),
        Some(Endgame::TooLarge) => {
            Some(words("p.note solve", host, Text::UNSOLVABLE_MEMORY).attr("role", "status"))
        }
        Some(Endgame::Solved(_)) => None,
        None if analysis.is_solving_whole() => Some(bar),
        None => analysis.can_solve().then(|| {
            button(host, Text::SOLVE_EXACTLY, Message::SolveExactly).attr("class", "solve")
        }),
    }
}

/// The rows are there before the coach has answered, so that nothing under them jumps.
fn figures(analysis: &Analysis, host: &Host) -> Vec<Node> {
    let (appraisal, board) = (analysis.appraisal(), analysis.board());
    let target = appraisal.map_or_else(|| analysis.judging.terms.target_on(board), |it| it.target);
    let name = chance_name(target, appraisal.is_some_and(|it| it.is_exact), host);
    let mut rows =
        vec![row(name, appraisal.map(|it| it.chances).unwrap_or_default(), chance, host)];
    if appraisal.map_or(analysis.judging.terms.judge, |it| it.judge) == Judge::Gentle {
        rows.push(row(
            host.word(Text::SAFETY),
            appraisal.map(worths).unwrap_or_default(),
            safety,
            host,
        ));
    }
    if let Some(Endgame::Solved(chances)) = analysis.endgame() {
        rows.push(row(host.word(Text::CHANCE_HELD), without_shifts(&chances, board), chance, host));
    }
    rows
}

fn row(heading: String, values: PerMove, format: fn(&Host, f32) -> String, host: &Host) -> Node {
    let cell = |way: Direction| {
        node("td").text(values[way as usize].map_or("–".to_owned(), |it| format(host, it)))
    };
    node("tr")
        .child(node("th").attr("scope", "row").attr("dir", "auto").text(heading))
        .children(WAYS.map(cell))
}

/// The solver never looks at a move that shifts a held tile, so such a move has no figure.
fn without_shifts(chances: &Chances, board: &Board) -> PerMove {
    Direction::ALL.map(|way| {
        let after = slid(*board, way);
        let mut held = (0..board.size().area()).filter(|cell| chances.held >> cell & 1 == 1);
        let shifts = held.any(|cell| after.cells()[cell] != board.cells()[cell]);
        chances.moves[way as usize].filter(|&chance| chance > 0.0 || !shifts)
    })
}

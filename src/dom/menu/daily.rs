use super::{Scene, calendar, history};
use crate::app::Date;
use crate::app::menu::daily::{Calendar, Results};
use crate::app::menu::{Message, links};
use crate::app::phrase::{Phrase, Text};
use crate::board::Tile;
use crate::dom::tree::{Node, node};
use crate::dom::widgets::{button, figures, help_note, main_button, points, result_to_send, words};

/// One square for each tile from 16 to 2048, filled if the game made it.
const LADDER: [char; 8] = ['🟫', '🟫', '🟧', '🟧', '🟥', '🟥', '🟪', '🟨'];
const LOWEST_RUNG: u8 = 4;

pub fn view(shown: &Calendar, scene: Scene) -> Vec<Node> {
    let Scene { model, host, today, .. } = scene;
    let results = Results::new(&model.store);
    let attempt = results.on(today);
    let mut numbers = Vec::from_iter(attempt.map(|head| (Text::SCORE, head.score)));
    numbers.push((Text::STREAK, results.streak(today)));
    numbers.push((Text::LONGEST_STREAK, results.longest_streak(today)));
    // Resume names its game, so that after midnight it still goes on with that day's.
    let play = match attempt {
        None => main_button(host, Text::PLAY_DAILY, Message::PlayDaily),
        Some(head) if model.store.is_worth_resuming(head.id) => {
            main_button(host, Text::RESUME, Message::Resume(head.id))
        }
        Some(_) => button(host, Text::PRACTISE, Message::PlayDaily),
    };
    let mut nodes = vec![
        node("p.verdict").text(host.say(&Phrase::new(Text::DATE).text("date", today.to_string()))),
        words("p", host, Text::DAILY_ABOUT),
        play,
        figures(host, &numbers),
        calendar::view(shown, &results, scene),
    ];
    nodes.push(node("div.games").children(shown.day.and_then(|day| results.on(day)).map(|head| {
        let board = history::last_board(head, host);
        let actions = model.store.variant_of(head.id).map(|_| {
            history::actions(head, model, host).child(history::main_action(head, model, host))
        });
        node("div").child(board).child(history::summary(head, model, host)).children(actions)
    })));
    nodes.extend(result(&results, today, scene).filter(|_| model.config.share));
    nodes.push(words("p.note", host, Text::HELP_NOTE));
    nodes
}

/// A day's result as a text to send. It shows nothing of the board or the moves.
pub fn result(results: &Results, day: Date, Scene { host, site, .. }: Scene) -> Option<Node> {
    let head = results.on(day)?;
    let mut outcome = vec![
        points(host, head.score),
        host.say(&Phrase::new(Text::TOP_TILE).text("tile", head.top.value().to_string())),
        help_note(host, head.tail.marks()),
    ];
    outcome.extend((!head.over).then(|| host.word(Text::UNFINISHED)));
    let mut lines = vec![
        format!("{} · {} · {day}", host.word(Text::GAME), host.word(Text::DAILY)),
        ladder(head.top),
        outcome.join(" · "),
        host.say(&Phrase::new(Text::STREAK_DAYS).number("count", results.streak(day))),
    ];
    lines.extend((!site.is_empty()).then(|| links::seed(site, head.tail.seed())));
    Some(result_to_send(host, lines.join("\n")))
}

/// A star follows for each tile beyond 2048.
fn ladder(top: Tile) -> String {
    let rungs = (LOWEST_RUNG..).zip(LADDER);
    let squares = rungs.map(|(rung, square)| if rung <= top.exponent() { square } else { '⬜' });
    squares.chain((Tile::GOAL.exponent()..top.exponent()).map(|_| '⭐')).collect()
}

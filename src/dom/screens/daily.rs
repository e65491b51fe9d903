use super::scene::Scene;
use super::{calendar, history};
use crate::app::date::Date;
use crate::app::links;
use crate::app::phrase::{Phrase, Text};
use crate::app::screens::Message;
use crate::app::screens::daily::{Calendar, Results};
use crate::board::Tile;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::{
    button, figures, help_note, main_button, points, result_to_send, words,
};

/// One square for each tile from 16 to 2048, filled if the game made it.
const LADDER: [char; 8] = ['🟫', '🟫', '🟧', '🟧', '🟥', '🟥', '🟪', '🟨'];
const LOWEST_RUNG: u8 = 4;

pub fn view(shown: &Calendar, scene: Scene) -> Vec<Node> {
    let Scene { play, host, today, .. } = scene;
    let results = Results::new(&play.library);
    let attempt = results.on(today);
    let mut numbers = Vec::from_iter(attempt.map(|entry| (Text::SCORE, entry.figures.score)));
    numbers.push((Text::STREAK, results.streak(today)));
    numbers.push((Text::LONGEST_STREAK, results.longest_streak(today)));
    // Resume names its game, so that after midnight it still goes on with that day's.
    let start = match attempt {
        None => main_button(host, Text::PLAY_DAILY, Message::PlayDaily),
        Some(entry) if play.library.is_worth_resuming(entry.id) => {
            main_button(host, Text::RESUME, Message::Resume(entry.id))
        }
        Some(_) => button(host, Text::PRACTISE, Message::PlayDaily),
    };
    let mut nodes = vec![
        node("p.verdict").text(host.say(&Phrase::new(Text::DATE).text("date", today.to_string()))),
        words("p", host, Text::DAILY_ABOUT),
        start,
        figures(host, &numbers),
        calendar::view(shown, &results, scene),
    ];
    nodes.push(node("div.games").children(shown.day.and_then(|day| results.on(day)).map(
        |entry| {
            let board = history::last_board(entry, host);
            let actions = play.library.variant_of(entry.id).map(|_| {
                history::actions(entry, play, host).child(history::main_action(entry, play, host))
            });
            node("div").child(board).child(history::summary(entry, play, host)).children(actions)
        },
    )));
    nodes.extend(result(&results, today, scene).filter(|_| play.config.features.share));
    nodes.push(words("p.note", host, Text::HELP_NOTE));
    nodes
}

/// A day's result as a text to send. It shows nothing of the board or the moves.
pub fn result(results: &Results, day: Date, Scene { host, site, .. }: Scene) -> Option<Node> {
    let entry = results.on(day)?;
    let mut outcome = vec![
        points(host, entry.figures.score),
        host.say(&Phrase::new(Text::TOP_TILE).text("tile", entry.figures.top.value().to_string())),
        help_note(host, !entry.is_unaided()),
    ];
    outcome.extend((!entry.figures.is_over).then(|| host.word(Text::UNFINISHED)));
    let mut lines = vec![
        format!("{} · {} · {day}", host.word(Text::GAME), host.word(Text::DAILY)),
        ladder(entry.figures.top),
        outcome.join(" · "),
        host.say(&Phrase::new(Text::STREAK_DAYS).number("count", results.streak(day))),
    ];
    lines.extend((!site.is_empty()).then(|| links::seed(site, &day.daily_seed())));
    Some(result_to_send(host, lines.join("\n")))
}

/// A star follows for each tile beyond 2048.
fn ladder(top: Tile) -> String {
    let rungs = (LOWEST_RUNG..).zip(LADDER);
    let squares = rungs.map(|(rung, square)| if rung <= top.exponent() { square } else { '⬜' });
    squares.chain((Tile::GOAL.exponent()..top.exponent()).map(|_| '⭐')).collect()
}

//! The day's game and puzzle, the streak that either of them keeps, and the calendar.

use super::scene::Scene;
use super::{calendar, day_result, history};
use crate::app::date::Date;
use crate::app::links::Sendable;
use crate::app::page::{Page, Pick};
use crate::app::phrase::{Phrase, Text};
use crate::app::screens::daily::{Calendar, Results};
use crate::app::screens::{Message, share};
use crate::app::streak::{KeptDays, has_solved_puzzle_of, is_milestone};
use crate::dom::browser::host::Host;
use crate::dom::markup::icons;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::{
    button, columns, folded, main_button, number, points, selectable, words,
};
use crate::library::GameEntry;

pub fn view(shown: &Calendar, scene: Scene) -> Vec<Node> {
    let Scene { play, host, today, .. } = scene;
    let (results, kept) = (Results::new(&play.library), KeptDays::new(&play.library));
    let is_done = results.on(today).is_some_and(|it| !play.library.is_worth_resuming(it.id));
    let result = day_result::text(today, scene).filter(|_| play.config.features.share);
    let send = result.clone().map(|text| {
        let sendable = Sendable { text, caption: String::new() };
        button(host, Text::SEND_RESULT, Message::Share(share::Message::Send(sendable)))
    });
    let new_game = play.config.features.new_game && !play.has_game_in_progress();
    let new_game = new_game.then(|| button(host, Text::NEW, Message::NewGame));
    let now = [
        Some(streak(&kept, scene)),
        Some(game(results.on(today), scene)),
        play.offers(Page::Exercise(Pick::Daily)).then(|| puzzle(is_done, scene)),
        Some(node("div.actions").children(new_game).children(send)),
    ];

    let longest = node("p.between")
        .child(words("span", host, Text::LONGEST_STREAK))
        .child(node("b").text(number(host, kept.longest_streak(today))));
    let chosen = shown.day.and_then(|day| results.on(day));
    let past = [
        Some(calendar::view(shown, &results, &kept, scene)),
        Some(node("div.games").children(chosen.map(|entry| past_game(entry, scene)))),
        Some(longest),
        result.map(|text| folded(host, [selectable(host, Text::DAILY_RESULT, text)])),
    ];
    vec![columns(now.into_iter().flatten(), past.into_iter().flatten())]
}

/// The days in a row, what keeps them going, and a dot for each of the last seven days.
fn streak(kept: &KeptDays, Scene { host, today, .. }: Scene) -> Node {
    let days = kept.streak(today);
    let title = match days {
        0 => host.word(Text::STREAK_START),
        _ => host.say(&Phrase::new(Text::STREAK_DAYS).number("count", days)),
    };
    let advice = match days {
        0 => Phrase::new(Text::STREAK_ABOUT),
        _ if kept.has(today) => Phrase::new(Text::STREAK_KEPT),
        _ => Phrase::new(Text::STREAK_NEXT).number("count", days + 1),
    };
    let mut week =
        Vec::from_iter(std::iter::successors(Some(today), |it| Some(it.day_before())).take(7));
    week.reverse();
    let dot = |day: Date| {
        node("li")
            .attr_if(kept.has(day), "data-kept")
            .attr_if(day == today, "data-today")
            .text(host.say(&Phrase::new(Text::WEEKDAY).text("weekday", day.to_string())))
    };
    node("div.week")
        .attr_if(days > 0, "data-lit")
        .attr_if(kept.has(today) && is_milestone(days), "data-milestone")
        .child(icons::flame())
        .child(node("strong").text(title))
        .child(node("small").text(host.say(&advice)))
        .child(node("ol").attr("aria-hidden", "true").children(week.into_iter().map(dot)))
}

fn game(attempt: Option<&GameEntry>, Scene { play, host, .. }: Scene) -> Node {
    let Some(entry) = attempt else {
        let start = main_button(host, Text::PLAY_DAILY, Message::PlayDaily);
        return card(Page::Variants, Text::DAILY, host.word(Text::DAILY_ABOUT), start, host);
    };
    let score = points(host, entry.figures.score);
    if play.library.is_worth_resuming(entry.id) {
        // It names its game, so that after midnight it still goes on with that day's.
        let resume = main_button(host, Text::RESUME, Message::Resume(entry.id));
        return card(Page::Variants, Text::DAILY, score, resume, host);
    }
    let again = button(host, Text::PRACTISE, Message::PlayDaily);
    card(Page::Variants, Text::DAILY, score, again, host).attr_if(true, "data-done")
}

fn puzzle(is_next: bool, Scene { play, host, today, .. }: Scene) -> Node {
    let open = Message::Open(Page::Exercise(Pick::Daily));
    let is_solved = has_solved_puzzle_of(today, &play.library);
    let (about, action) = match is_solved {
        true => (Text::DAILY_SOLVED, button(host, Text::RESULT, open)),
        false if is_next => (Text::DAILY_PUZZLE_ABOUT, main_button(host, Text::SOLVE_DAILY, open)),
        false => (Text::DAILY_PUZZLE_ABOUT, button(host, Text::SOLVE_DAILY, open)),
    };
    card(Page::Puzzles, Text::DAILY_PUZZLE, host.word(about), action, host)
        .attr_if(is_solved, "data-done")
}

/// `icon` is the page whose icon it has.
fn card(icon: Page, name: Text, about: String, action: Node, host: &Host) -> Node {
    node("div.daily")
        .attr("data-of", name.key())
        .child(node("i").child(icons::of_page(icon)).child(icons::tick()))
        .child(words("h3", host, name))
        .child(node("small").text(about))
        .child(action)
}

fn past_game(entry: &GameEntry, Scene { play, host, .. }: Scene) -> Node {
    let actions = play.library.variant_of(entry.id).map(|_| {
        history::actions(entry, play, host).child(history::main_action(entry, play, host))
    });
    node("div")
        .child(history::last_board(entry, host))
        .child(history::summary(entry, play, host))
        .children(actions)
}

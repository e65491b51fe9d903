use super::icons::icon;
use super::widgets::{as_tile, button, help_note, main_button, open, points, variant_name, words};
use crate::app::phrase::Phrase;
use crate::app::screens::history::{self, History, Row};
use crate::app::screens::{Context, Effect, Message};
use crate::dom::host::Host;
use crate::dom::screens::tree::{Node, node};
use crate::game::Origin;

pub fn view(history: &History, context: &Context, host: &Host) -> Vec<Node> {
    if history.rows.is_empty() && !history.has_more() {
        return vec![words("p", host, "no-games")];
    }
    let rows = history.rows.iter().map(|row| {
        let is_doomed = history.doomed == Some(row.saved.id);
        node("li")
            .child(as_tile(node("div.badge"), Some(row.head.top)))
            .child(summary(row, context, host))
            .children((row.saved.id != context.current_id).then(|| bin(row, is_doomed, host)))
            .child(actions(row, is_doomed, context, host))
    });
    let more = button(host, "show-more", Message::History(history::Message::ShowMore));
    let mut nodes = vec![node("ol.games").children(rows)];
    nodes.extend(history.has_more().then_some(more));
    nodes
}

fn summary(Row { head, saved, .. }: &Row, context: &Context, host: &Host) -> Node {
    let state = match head.over {
        _ if saved.id == context.current_id => "playing-now",
        true => "finished",
        false => "unfinished",
    };
    let mut facts = vec![
        host.say(&Phrase::new("date").number("date", head.played)),
        variant_name(host, saved.game.variant()),
        host.say(&Phrase::new("moves").number("count", head.cursor)),
    ];
    facts.extend(match saved.game.origin() {
        _ if saved.guest => Some(host.word("shared-game")),
        Origin::Daily => Some(host.word("daily")),
        Origin::SetUp => Some(host.word("set-up-game")),
        _ => None,
    });
    facts.extend(saved.game.marks().help().next().map(|_| help_note(host, saved.game.marks())));
    node("p")
        .child(node("strong").text(points(host, head.score)))
        .child(words("span.tag", host, state))
        .child(node("small").text(facts.join(" · ")))
}

/// A second press spares the game, so that a double click cannot delete it.
fn bin(row: &Row, is_doomed: bool, host: &Host) -> Node {
    let message =
        if is_doomed { history::Message::Spare } else { history::Message::Delete(row.saved.id) };
    node("button.bin")
        .with("aria-label", host.word("delete"))
        .with("aria-expanded", is_doomed.to_string())
        .child(icon("delete"))
        .on_click(Message::History(message))
}

fn actions(row: &Row, is_doomed: bool, context: &Context, host: &Host) -> Node {
    let id = row.saved.id;
    let resume = Message::Do(Effect::Resume(id));
    let buttons = if is_doomed {
        let delete = Message::History(history::Message::Delete(id));
        vec![
            Some(button(host, "delete-for-good", delete).with("class", "danger")),
            Some(button(host, "keep", Message::History(history::Message::Spare))),
        ]
    } else {
        vec![
            Some(if row.head.over {
                button(host, "open", resume)
            } else {
                main_button(host, "resume", resume)
            }),
            Some(button(host, "watch", open("replay", Some(&row.record)))),
            context.coach.then(|| button(host, "review", open("review", Some(&row.record)))),
            context.share.then(|| button(host, "share", open("share", Some(&row.record)))),
        ]
    };
    node("div.actions").children(buttons.into_iter().flatten())
}

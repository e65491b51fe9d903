use super::widgets::{as_tile, button, help_note, open, size_name, words};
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
        let summary = summary(row, context, host);
        node("li")
            .child(as_tile(node("div.badge"), Some(row.head.top)))
            .child(summary)
            .child(actions(row, history.doomed == Some(row.saved.id), context, host))
    });
    let more = button(host, "show-more", Message::History(history::Message::ShowMore));
    let mut nodes = vec![node("ol.games").children(rows)];
    nodes.extend(history.has_more().then_some(more));
    nodes
}

fn summary(Row { head, saved, .. }: &Row, context: &Context, host: &Host) -> Node {
    let variant = saved.game.variant();
    let state = match head.over {
        _ if saved.id == context.current_id => "playing-now",
        true => "finished",
        false => "unfinished",
    };
    let mut facts = vec![
        host.say(&Phrase::new("date").number("date", head.played)),
        format!("{} {}", size_name(variant.size), host.word(variant.rules.name())),
        host.say(&Phrase::new("moves").number("count", head.cursor)),
    ];
    facts.extend(match saved.game.origin() {
        _ if saved.guest => Some(host.word("shared-game")),
        Origin::Daily => Some(host.word("daily")),
        Origin::SetUp => Some(host.word("set-up-game")),
        _ => None,
    });
    facts.extend(saved.game.marks().help().next().map(|_| help_note(host, saved.game.marks())));
    let score = host.say(&Phrase::new("final-score").number("count", head.score));
    node("p")
        .child(node("strong").text(score))
        .child(words("span.tag", host, state))
        .child(node("small").text(facts.join(" · ")))
}

fn actions(row: &Row, is_doomed: bool, context: &Context, host: &Host) -> Node {
    let id = row.saved.id;
    let delete = Message::History(history::Message::Delete(id));
    let buttons = if is_doomed {
        vec![
            Some(button(host, "delete-for-good", delete).with("class", "danger")),
            Some(button(host, "keep", Message::History(history::Message::Spare))),
        ]
    } else {
        vec![
            Some(button(
                host,
                if row.head.over { "open" } else { "resume" },
                Message::Do(Effect::Resume(id)),
            )),
            Some(button(host, "watch", open("replay", Some(&row.record)))),
            context.coach.then(|| button(host, "review", open("review", Some(&row.record)))),
            context.share.then(|| button(host, "share", open("share", Some(&row.record)))),
            (id != context.current_id).then(|| button(host, "delete", delete)),
        ]
    };
    node("div.actions").children(buttons.into_iter().flatten())
}

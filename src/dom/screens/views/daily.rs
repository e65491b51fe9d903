use super::widgets::{button, figures, help_note, main_button, points, shareable, words};
use crate::app::phrase::Phrase;
use crate::app::screens::daily::Daily;
use crate::app::screens::{Context, Effect, Message};
use crate::dom::host::Host;
use crate::dom::screens::tree::Node;
use crate::store::Head;
use crate::text::decimal;

pub fn view(daily: &Daily, context: &Context, host: &Host) -> Vec<Node> {
    let play = Message::Do(Effect::PlayDaily(context.today.daily_seed()));
    let mut nodes = vec![words("p", host, "daily-about"), words("p.note", host, "help-note")];
    let Some((id, head)) = &daily.first_attempt else {
        nodes.push(figures(host, &[("streak", daily.streak)]));
        nodes.push(main_button(host, "play-daily", play));
        return nodes;
    };
    nodes.push(figures(host, &[("score", head.score), ("streak", daily.streak)]));
    // An attempt that was made from a link can be resumed only there.
    nodes.push(if !context.store.is_worth_resuming(*id) {
        button(host, "practise", play)
    } else {
        main_button(host, "resume", Message::Do(Effect::Resume(*id)))
    });
    nodes.extend(context.share.then(|| result(head, daily.streak, context, host)));
    nodes
}

pub fn result(head: &Head, streak: u64, context: &Context, host: &Host) -> Node {
    let mut outcome = vec![
        points(host, head.score),
        host.say(&Phrase::new("top-tile").text("tile", decimal(head.top.value()))),
        help_note(host, head.tail.marks),
    ];
    outcome.extend((!head.over).then(|| host.word("unfinished")));
    let lines = [
        format!("2048 · {} · {}", host.word("daily"), context.today),
        outcome.join(" · "),
        host.say(&Phrase::new("streak-days").number("count", streak)),
        context.site.clone(),
    ];
    shareable(host, "daily-result", lines.join("\n").trim_end().to_owned(), false)
}

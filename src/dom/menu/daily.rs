use super::Scene;
use crate::app::menu::Message;
use crate::app::menu::daily::Daily;
use crate::app::phrase::{Phrase, Text};
use crate::dom::tree::Node;
use crate::dom::widgets::{button, figures, help_note, main_button, points, shareable, words};
use crate::size_tricks::decimal;
use crate::store::Head;

pub fn view(scene: Scene) -> Vec<Node> {
    let Scene { model, host, today, .. } = scene;
    let (daily, play) = (Daily::new(&model.store, today), Message::PlayDaily);
    let mut nodes =
        vec![words("p", host, Text::DAILY_ABOUT), words("p.note", host, Text::HELP_NOTE)];
    let Some((id, head)) = &daily.first_attempt else {
        nodes.push(figures(host, &[(Text::STREAK, daily.streak)]));
        nodes.push(main_button(host, Text::PLAY_DAILY, play));
        return nodes;
    };
    nodes.push(figures(host, &[(Text::SCORE, head.score), (Text::STREAK, daily.streak)]));
    // An attempt that was made from a link can be resumed only there.
    nodes.push(if !model.store.is_worth_resuming(*id) {
        button(host, Text::PRACTISE, play)
    } else {
        main_button(host, Text::RESUME, Message::Resume(*id))
    });
    nodes.extend(model.config.share.then(|| result(head, daily.streak, scene)));
    nodes
}

pub fn result(head: &Head, streak: u64, Scene { host, today, site, .. }: Scene) -> Node {
    let mut outcome = vec![
        points(host, head.score),
        host.say(&Phrase::new(Text::TOP_TILE).text("tile", decimal(head.top.value()))),
        help_note(host, head.tail.marks),
    ];
    outcome.extend((!head.over).then(|| host.word(Text::UNFINISHED)));
    let lines = [
        format!("2048 · {} · {}", host.word(Text::DAILY), today),
        outcome.join(" · "),
        host.say(&Phrase::new(Text::STREAK_DAYS).number("count", streak)),
        site.to_owned(),
    ];
    shareable(host, Text::DAILY_RESULT, lines.join("\n").trim_end().to_owned(), false)
}

use super::naming::{name, with_target};
use crate::app::page::Page;
use crate::app::phrase::{Phrase, Text};
use crate::app::play::Play;
use crate::app::screens::Message;
use crate::app::screens::drills::tally::Tally;
use crate::app::screens::drills::{Drill, Title};
use crate::dom::browser::host::Host;
use crate::dom::markup::icons;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::{percentage, small_board, words};
use crate::dom::screens::navigation::link;

pub fn view(play: &Play, host: &Host) -> Vec<Node> {
    let list = |drills: Vec<Drill>| {
        node("ul.drills").children(drills.into_iter().map(|it| entry(it, play, host)))
    };
    let own = Drill::own(&play.library);
    let mut nodes = vec![words("p", host, Text::DRILLS_ABOUT)];
    nodes.extend((!own.is_empty()).then(|| list(own)));
    nodes.push(list(Drill::shipped()));
    if play.config.features.coach {
        nodes.push(words("p.note", host, Text::OWN_DRILLS_ABOUT));
        nodes.extend(
            play.offers(Page::SetUp).then(|| node("div.pages").child(link(Page::SetUp, host))),
        );
    }
    nodes
}

fn entry(drill: Drill, play: &Play, host: &Host) -> Node {
    let rate =
        |key, percent: u64| host.say(&Phrase::new(key).text("rate", percentage(host, percent)));
    let own_rate =
        Tally::of(drill.id(), &play.library).percent().map(|it| rate(Text::YOUR_RATE, it));
    let coach_rate = match drill.title {
        Title::Shipped(shipped) => Some(rate(Text::COACH_RATE, shipped.coach_percent.into())),
        Title::Own(_) => None,
    };
    let facts =
        [with_target(Text::MAKE_TILE, &drill, host)].into_iter().chain(own_rate).chain(coach_rate);
    let about = [
        node("bdi").text(name(&drill, host)),
        node("small").text(Vec::from_iter(facts).join(" · ")),
    ];
    let open = node("button.link")
        .child(small_board(&drill.board))
        .child(node("span").children(about))
        .on_click(Message::Open(Page::Drill(drill.id())));
    let edit = matches!(drill.title, Title::Own(_)).then(|| {
        let label = format!("{}: {}", host.word(Text::EDIT_DRILL), name(&drill, host));
        node("button")
            .attr("aria-label", label)
            .child(icons::more())
            .on_click(Message::EditDrill(Box::new(drill.clone())))
    });
    node("li").key(drill.id().0).child(open).children(edit)
}

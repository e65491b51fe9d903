use super::navigation::{analyse, link};
use crate::app::page::{Page, Subject};
use crate::app::phrase::Text;
use crate::app::play::Play;
use crate::app::screens::Message;
use crate::app::screens::backup::{Backup, Message as Action, Outcome};
use crate::dom::browser::host::Host;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::{button, main_button, progress, words};

pub fn view(backup: &Backup, play: &Play, host: &Host) -> Vec<Node> {
    let picker = node("input").attr("type", "file").attr_if(true, "multiple");
    let field = node("textarea").attr("rows", "3").attr("dir", "ltr").attr("spellcheck", "false");
    let paste = |text| Some(Message::Backup(Action::Paste(text)));
    let export = main_button(host, Text::EXPORT, Message::Backup(Action::Export));
    let mut nodes = match play.config.locked {
        true => vec![export],
        false => vec![
            words("p", host, Text::BACKUP_ABOUT),
            export,
            node("label.picker").child(picker).child(words("span", host, Text::IMPORT_FILE)),
            words("p.note", host, Text::IMPORT_ABOUT),
            node("label")
                .child(words("span", host, Text::PASTE_GAME))
                .child(field.attr("value", &backup.pasted).on_input(paste)),
            button(host, Text::IMPORT_TEXT, Message::Backup(Action::ImportPasted)),
        ],
    };
    nodes.extend(backup.percent_done().map(|percent| progress(host, Text::WORKING, percent, 100)));
    nodes.extend(backup.outcome.has_details().then(|| outcome(&backup.outcome, play, host)));
    nodes
}

/// The way to the games that were imported, and then the files that were refused.
fn outcome(outcome: &Outcome, play: &Play, host: &Host) -> Node {
    let refusals = outcome.listed_refusals().iter().map(|refusal| {
        let name = node("bdi").text(&refusal.name);
        node("li").child(name).child(node("span").text(host.say(&refusal.cause)))
    });
    let refusals = (refusals.len() > 0)
        .then(|| [words("h3", host, Text::NOT_IMPORTED), node("ul.refusals").children(refusals)]);
    let way_on = match outcome.games[..] {
        [] => None,
        [id] => Some(analyse(Subject::Saved(id), play, host).attr("class", "primary")),
        _ => Some(node("div.pages").child(link(Page::History, host))),
    };
    let parts = way_on.into_iter().chain(refusals.into_iter().flatten());
    node("div.sections").attr("data-outcome", "").children(parts)
}

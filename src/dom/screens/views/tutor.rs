//! What the tutor lays over the game's board.

use super::widgets::{self, arrow, progress};
use crate::app::companion::tutor::{Stage, Tutor};
use crate::app::phrase::Phrase;
use crate::board::Direction;
use crate::coach::verdict::{Grade, grades};
use crate::dom::host::Host;
use crate::dom::screens::tree::{Node, node};

const GRADES: [(Grade, &str); 4] = [
    (Grade::Best, "grade-best"),
    (Grade::Good, "grade-good"),
    (Grade::Weak, "grade-weak"),
    (Grade::Risky, "grade-risky"),
];

pub fn view(tutor: &Tutor, host: &Host) -> Vec<Node> {
    let grades = tutor.shown().map(grades).unwrap_or_default();
    let (mut arrows, mut spoken) = (Vec::new(), Vec::new());
    for (grade, key) in GRADES {
        for direction in Direction::ALL.into_iter().filter(|&it| grades[it as usize] == Some(grade))
        {
            // A tap plays the move. Keys and screen readers have their own ways to.
            let arrow = arrow("button", host, direction, key).with("tabindex", "-1");
            arrows.push(arrow.with("data-action", direction.name()));
            let phrase = Phrase::new("say-grade").text("direction", host.word(direction.name()));
            spoken.push(host.say(&phrase.text("grade", host.word(key))));
        }
    }
    let note = match (tutor.stage, tutor.download, tutor.autoplay) {
        (Stage::Failed, ..) => Some("coach-failed"),
        (_, Some(_), _) => Some("coach-loading"),
        (_, _, Some(_)) => Some("autoplay-running"),
        _ => None,
    };
    // Autoplay's moves are announced by the game, and its hints would drown them.
    let is_hint = tutor.autoplay.is_none() && !spoken.is_empty();
    let spoken =
        if is_hint { spoken.join(" ") } else { note.map(|key| host.word(key)).unwrap_or_default() };
    let mut nodes = vec![
        node("p.advice").with("aria-live", "polite").with("aria-atomic", "true").text(spoken),
        widgets::arrows(tutor.sight.board.size(), arrows),
    ];
    nodes.extend(note.map(|key| {
        let bar = tutor.download.map(|percent| progress(host, key, percent.into(), 100));
        node("div.caption").child(node("span").text(host.word(key))).children(bar)
    }));
    nodes
}

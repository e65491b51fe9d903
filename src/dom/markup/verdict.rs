//! The coach's verdict on a move, in words.

use game_2048_coach::hint::Hint;
use game_2048_coach::question::Appraisal;
use game_2048_coach::reason::{Kind, Reason, advantage, flaw};
use game_2048_coach::verdict::{Grade, Verdict};

use crate::app::phrase::{Phrase, Text};
use crate::board::{Board, Tile};
use crate::dom::browser::host::Host;
use crate::dom::markup::advice::{about, because};
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::percentage;
use crate::game::Rules;

pub fn grade_name(grade: Grade) -> Text {
    match grade {
        Grade::Best => Text::GRADE_BEST,
        Grade::Equal => Text::GRADE_EQUAL,
        Grade::Weak => Text::GRADE_WEAK,
        Grade::Mistake => Text::MISTAKE,
        Grade::Blunder => Text::BLUNDER,
    }
}

/// The move and its grade, in a text such as "Down: Mistake."
pub fn graded_move(key: Text, verdict: &Verdict, host: &Host) -> Node {
    let grade = grade_name(verdict.grade);
    let phrase = about(host, key, verdict.played).text("grade", host.word(grade));
    node("strong").attr("data-grade", grade.key()).text(host.say(&phrase))
}

/// What the best move does, and then, after a mistake, what the move that was played spoils.
pub fn reasons(
    board: &Board,
    rules: Rules,
    appraisal: &Appraisal,
    verdict: &Verdict,
) -> Vec<Reason> {
    let Verdict { better, played, .. } = *verdict;
    if verdict.is_perfect() {
        return Vec::from_iter(Hint::new(board, rules, appraisal).reason);
    }
    let advantage =
        advantage(board, rules, better, played).unwrap_or(Reason::plain(Kind::General, better));
    let flaw = flaw(board, rules, better, played).filter(|_| verdict.is_mistake());
    [advantage].into_iter().chain(flaw).collect()
}

/// The reasons as sentences. They name the best move first, unless that is the one that was played.
pub fn explanation(reasons: &[Reason], verdict: &Verdict, host: &Host) -> String {
    let key = if verdict.is_perfect() { Text::COACH_PLAYS } else { Text::BETTER_IS };
    let best = (verdict.grade != Grade::Best).then(|| host.say(&about(host, key, verdict.better)));
    Vec::from_iter(best.into_iter().chain(reasons.iter().map(|it| because(host, it)))).join(" ")
}

/// A percentage with one decimal. Only a chance of exactly 0 or 1 reads as none or as certain.
pub fn chance(host: &Host, chance: f32) -> String {
    let tenths = (chance * 1000.0).round() as u64;
    let tenths = if chance > 0.0 && chance < 1.0 { tenths.clamp(1, 999) } else { tenths };
    host.say(
        &Phrase::new(Text::DECIMAL_PERCENT)
            .number("whole", tenths / 10)
            .number("tenth", tenths % 10),
    )
}

pub fn chance_name(target: Tile, is_exact: bool, host: &Host) -> String {
    let key = if is_exact { Text::CHANCE_EXACT } else { Text::CHANCE_ESTIMATED };
    host.say(&Phrase::new(key).text("tile", target.value().to_string()))
}

/// Safety is a rougher measure than a chance, so it has no decimal.
pub fn safety(host: &Host, safety: f32) -> String {
    percentage(host, percent(safety))
}

pub fn percent(share: f32) -> u64 {
    (share * 100.0).round() as u64
}

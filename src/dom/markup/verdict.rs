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

/// Why a move got its verdict.
pub struct Explanation {
    pub text: String,
    /// A bit for each cell that its first reason is about.
    pub cells: u64,
}

impl Explanation {
    /// It names the best move, unless that was played, and says what that does. After a mistake, it
    /// goes on to what the move that was played spoils.
    pub fn new(
        board: &Board,
        rules: Rules,
        appraisal: &Appraisal,
        verdict: &Verdict,
        host: &Host,
    ) -> Self {
        let Verdict { better, played, grade, .. } = *verdict;
        let of_reason = |reason: Reason| Self { text: because(host, &reason), cells: reason.cells };
        let general = Reason::plain(Kind::General, better);
        let (key, first) = if verdict.is_perfect() {
            (
                Text::COACH_PLAYS,
                of_reason(Hint::new(board, rules, appraisal).reason.unwrap_or(general)),
            )
        } else {
            let advantage = advantage(board, rules, better, played);
            // The chance of holding the chain says more than another fact about room does.
            let is_about_tiles = advantage.is_some_and(|it| !it.kind.is_about_room());
            let holding = Self::of_holding(appraisal, verdict, host).filter(|_| !is_about_tiles);
            (Text::BETTER_IS, holding.unwrap_or_else(|| of_reason(advantage.unwrap_or(general))))
        };
        let best = (grade != Grade::Best).then(|| host.say(&about(host, key, better)));
        let flaw = verdict.is_mistake().then(|| flaw(board, rules, better, played)).flatten();
        let sentences = [best, Some(first.text), flaw.map(|it| because(host, &it))];
        Self { text: Vec::from_iter(sentences.into_iter().flatten()).join(" "), cells: first.cells }
    }

    fn of_holding(appraisal: &Appraisal, verdict: &Verdict, host: &Host) -> Option<Self> {
        let holding = appraisal.holding?;
        let [higher, lower] = holding
            .contrast(verdict.better, verdict.played)?
            .map(|it| percentage(host, percent(it)));
        let phrase = about(host, Text::ROOM_TO_HOLD, verdict.better)
            .number("count", holding.moves.into())
            .text("higher", higher)
            .text("lower", lower)
            .text("other", host.word(Text::of_direction(verdict.played)));
        Some(Self { text: host.say(&phrase), cells: holding.cells })
    }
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

//! What the Hint button shows: a grade for each move, and a reason for the best.

use game_2048_rules::board::{Board, Direction};
use game_2048_rules::game::Rules;

use crate::question::{Appraisal, Grade, Hint, best};
use crate::reason::{Kind, Reason, about_one, chain, contrast};
use crate::verdict::{DOUBT, Verdict, capped, is_orderly};

pub fn hint(board: &Board, rules: Rules, appraisal: &Appraisal) -> Hint {
    let grades = Direction::ALL.map(|direction| grade(board, appraisal, direction));
    let mut hint = Hint { grades, reason: None, is_rough: appraisal.is_rough };
    let mut worse = appraisal.outlooks;
    for (outlook, grade) in worse.iter_mut().zip(grades) {
        outlook.take_if(|_| grade <= Some(Grade::Equal));
    }
    hint.reason = hint.best().map(|better| {
        let new_top = chain(board, better).filter(|chain| Some(chain.tile) > board.top_tile());
        // The safest of the worse moves is the most tempting.
        new_top.unwrap_or_else(|| match best(&worse) {
            Some((worse, outlook)) => {
                let reason = contrast(board, rules, better, worse);
                // "It leaves the corner" soon becomes obvious. Where the worse move is also less
                // safe, a fact about the better move teaches more.
                let is_obvious = reason.kind == Kind::LeavesCorner
                    && Some(outlook + DOUBT) < appraisal.outlooks[better as usize];
                let merit = is_obvious.then(|| about_one(board, rules, [better, worse], better));
                merit.flatten().unwrap_or(reason)
            }
            None if grades.contains(&Some(Grade::Equal)) => Reason::plain(Kind::Equal, better),
            None => Reason::plain(Kind::OnlyMove, better),
        })
    });
    hint
}

fn grade(board: &Board, appraisal: &Appraisal, direction: Direction) -> Option<Grade> {
    let outlook = capped(appraisal)[direction as usize]?;
    let verdict = Verdict::new(board, appraisal, direction);
    let is_as_orderly = is_orderly(board, direction) || !is_orderly(board, verdict.better);
    Some(match verdict.best - outlook {
        _ if direction == verdict.better => Grade::Best,
        _ if verdict.is_mistake() => Grade::Risky,
        ..DOUBT if is_as_orderly && outlook >= verdict.best / 2.0 => Grade::Equal,
        _ => Grade::Weak,
    })
}

#[cfg(test)]
mod tests {
    use super::Grade::{Best, Equal, Risky, Weak};
    use super::*;

    #[test]
    fn the_corner_is_worth_a_little_and_equal_moves_are_called_equal() {
        for (board, outlooks, grades, kind) in [
            ("0,0,0/0,0,0/64,8,2", [0.0, 0.0, 0.5], [None, None, Some(Best)], Kind::OnlyMove),
            ("0,0,0/0,2,0/64,8,4", [0.9, 0.899, 0.0], [Some(Best), Some(Equal), None], Kind::Equal),
            (
                "0,0,0/0,2,0/64,8,0",
                [0.88, 0.9, 0.8],
                [Best, Weak, Risky].map(Some),
                Kind::LeavesCorner,
            ),
            (
                "0,0,0/0,2,0/64,8,0",
                [0.85, 0.9, 0.0],
                [Some(Risky), Some(Best), None],
                Kind::General,
            ),
        ] {
            let [left, right, up] = outlooks.map(|it: f32| (it > 0.0).then_some(it));
            let appraisal = Appraisal { outlooks: [left, right, up, None], ..Appraisal::default() };
            let hint = hint(&board.parse().unwrap(), Rules::Classic, &appraisal);
            assert_eq!(
                (&hint.grades[..3], hint.reason.unwrap().kind),
                (&grades[..], kind),
                "{board}"
            );
        }
    }
}

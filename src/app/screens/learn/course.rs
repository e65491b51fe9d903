//! The lessons, in order. The largest tile's corner is always the bottom left one.

use crate::app::phrase::Text;
use crate::board::Direction::{Left, Right, Up};
use game_2048_coach::learn::lesson::Goal::{Make, Place};
use game_2048_coach::learn::lesson::Lesson;

/// A lesson with its texts.
#[derive(Debug, PartialEq, Eq)]
pub struct Unit {
    /// Its key also names the lesson in saved progress.
    pub title: Text,
    pub task: Text,
    /// What the player is told after making the lesson's typical mistake.
    pub slip: Text,
    /// The cells that the task calls marked. Their rings follow the tiles as they move.
    pub marked: &'static [usize],
    pub lesson: Lesson,
}

const CORNER: usize = 12;
const USUAL: Lesson =
    Lesson { board: "", goal: Make(4), moves: 1, keeps_corner: true, deals_at: None, mistake: Up };
const FREE: Lesson = Lesson { keeps_corner: false, ..USUAL };

pub static COURSE: [Unit; 12] = [
    Unit {
        title: Text::LESSON_MERGE,
        task: Text::LESSON_MERGE_TASK,
        slip: Text::LESSON_MERGE_SLIP,
        marked: &[12, 15],
        lesson: Lesson {
            board: "0,0,0,0/0,0,0,0/0,0,0,0/2,0,0,2",
            goal: Make(4),
            moves: 1,
            mistake: Up,
            ..FREE
        },
    },
    Unit {
        title: Text::LESSON_LINE_UP,
        task: Text::LESSON_LINE_UP_TASK,
        slip: Text::LESSON_LINE_UP_SLIP,
        marked: &[9, 12],
        lesson: Lesson {
            board: "0,0,0,0/0,0,0,0/4,8,0,0/8,0,0,0",
            goal: Make(16),
            moves: 2,
            mistake: Up,
            ..FREE
        },
    },
    Unit {
        title: Text::LESSON_THREE,
        task: Text::LESSON_THREE_TASK,
        slip: Text::LESSON_THREE_SLIP,
        marked: &[13, 14, 15],
        lesson: Lesson {
            board: "0,0,0,0/0,0,0,0/0,0,0,0/8,4,4,4",
            goal: Make(16),
            moves: 2,
            mistake: Right,
            ..FREE
        },
    },
    Unit {
        title: Text::LESSON_CORNER,
        task: Text::LESSON_CORNER_TASK,
        slip: Text::LESSON_CORNER_SLIP,
        marked: &[12],
        lesson: Lesson {
            board: "0,0,0,0/0,0,0,0/4,2,0,0/128,32,16,16",
            goal: Make(64),
            moves: 2,
            mistake: Right,
            ..USUAL
        },
    },
    Unit {
        title: Text::LESSON_NEVER_UP,
        task: Text::LESSON_NEVER_UP_TASK,
        slip: Text::LESSON_NEVER_UP_SLIP,
        marked: &[8, 15],
        lesson: Lesson {
            board: "0,0,0,0/0,0,0,0/8,0,0,0/128,32,16,8",
            goal: Make(64),
            moves: 4,
            mistake: Up,
            ..USUAL
        },
    },
    Unit {
        title: Text::LESSON_ANCHOR,
        task: Text::LESSON_ANCHOR_TASK,
        slip: Text::LESSON_ANCHOR_SLIP,
        marked: &[12, 13, 14, 15],
        lesson: Lesson {
            board: "0,0,0,4/0,0,0,0/16,2,0,0/128,64,16,0",
            goal: Make(32),
            moves: 3,
            mistake: Right,
            ..USUAL
        },
    },
    Unit {
        title: Text::LESSON_ORDER,
        task: Text::LESSON_ORDER_TASK,
        slip: Text::LESSON_ORDER_SLIP,
        marked: &[13],
        lesson: Lesson {
            board: "0,0,0,0/0,0,0,0/4,8,8,0/128,16,32,8",
            goal: Make(64),
            moves: 3,
            mistake: Right,
            ..USUAL
        },
    },
    Unit {
        title: Text::LESSON_CHAIN,
        task: Text::LESSON_CHAIN_TASK,
        slip: Text::LESSON_CHAIN_SLIP,
        marked: &[12, 13, 14, 15],
        lesson: Lesson {
            board: "0,0,0,0/0,0,0,0/0,0,16,16/256,128,64,32",
            goal: Make(512),
            moves: 5,
            mistake: Left,
            ..USUAL
        },
    },
    Unit {
        title: Text::LESSON_BACK_DOWN,
        task: Text::LESSON_BACK_DOWN_TASK,
        slip: Text::LESSON_BACK_DOWN_SLIP,
        marked: &[4],
        lesson: Lesson {
            board: "4,8,4,2/256,64,32,8/0,0,0,2/0,0,0,0",
            goal: Place { value: 256, cell: CORNER },
            moves: 1,
            mistake: Left,
            ..FREE
        },
    },
    Unit {
        title: Text::LESSON_RETAKE,
        task: Text::LESSON_RETAKE_TASK,
        slip: Text::LESSON_RETAKE_SLIP,
        marked: &[13],
        lesson: Lesson {
            board: "0,2,0,0/0,4,0,0/0,16,8,4/2,256,64,16",
            goal: Place { value: 256, cell: CORNER },
            moves: 2,
            mistake: Left,
            ..FREE
        },
    },
    Unit {
        title: Text::LESSON_TRAPPED,
        task: Text::LESSON_TRAPPED_TASK,
        slip: Text::LESSON_TRAPPED_SLIP,
        marked: &[7, 9],
        lesson: Lesson {
            board: "0,0,0,0/8,0,0,2/32,2,16,8/256,128,64,32",
            goal: Place { value: 4, cell: 9 },
            moves: 2,
            mistake: Right,
            ..USUAL
        },
    },
    Unit {
        title: Text::LESSON_WIN,
        task: Text::LESSON_WIN_TASK,
        slip: Text::LESSON_WIN_SLIP,
        marked: &[10, 11],
        lesson: Lesson {
            board: "0,0,0,0/0,0,0,0/64,32,16,16/1024,512,256,128",
            goal: Make(2048),
            moves: 7,
            deals_at: Some(11),
            mistake: Left,
            ..USUAL
        },
    },
];

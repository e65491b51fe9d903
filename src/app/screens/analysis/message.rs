use game_2048_coach::question::{Appraisal, Chances, Judged};

use super::playback;
use crate::app::speech::Reading;
use crate::board::Direction;
use crate::game::NewTile;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// Steps through, or plays, the game or the line that is on show.
    Playback(playback::Message),
    /// Shows the game as it was after this many turns. It leaves any line.
    Seek(u64),
    NextMistake,
    PreviousMistake,

    /// Plays a move on the board that is on show. In the game, that starts a line.
    Try(Direction),
    /// Gives the line's last move this tile. With `None`, one is dealt afresh.
    ChangeTile(Option<NewTile>),
    /// Shows the saved line with this name.
    OpenLine(String),
    /// The first one asks, and the second deletes.
    DeleteLine(String),
    BackToGame,

    ShowFigures(bool),
    SolveExactly,
    /// Asks again after the coach could not load.
    Retry,
    /// Has a screen reader say a part of the board.
    Read(Reading),

    // The coach's answers.
    Judged(Vec<Judged>),
    Appraised(Appraisal),
    /// The exact chances in an endgame. There are none if the solver ran out of memory.
    Solved(Option<Chances>),
}

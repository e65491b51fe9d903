//! The JSON messages that the game's page and the contest server exchange. Both ends use these
//! types, so they cannot disagree about a field. `docs/contest-protocol.md` describes them.
//!
//! | Route under `/api/contests/ID` | Request          | Answer             |
//! | ------------------------------ | ---------------- | ------------------ |
//! | `GET`                          |                  | [`ContestInfo`]    |
//! | `POST /attempts`               | [`StartAttempt`] | [`AttemptStarted`] |
//! | `GET /play`, a WebSocket       | [`ToServer`]     | [`ToPlayer`]       |
//! | `GET /entries/ENTRY`           |                  | [`EntryRecord`]    |
//! | `POST /transfers`              |                  | [`Transfer`]       |
//! | `POST /transfers/CODE`         |                  | [`Transferred`]    |
//!
//! A request that fails is answered with a [`Refusal`].

mod refusal;
mod requests;
mod socket;
mod standing;

pub use refusal::{Refusal, RefusalCode};
pub use requests::{AttemptStarted, EntryRecord, StartAttempt, Transfer, Transferred};
pub use socket::{DealtGame, DealtTile, Hello, PlayMove, ToPlayer, ToServer};
pub use standing::{Attempt, ContestInfo, Phase, Place, Race, Row, Standing, Total, You};

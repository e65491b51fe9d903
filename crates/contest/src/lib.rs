//! The JSON messages that the game's page and the contest server exchange. Both ends use these
//! types, so they cannot disagree about a field. `docs/contests.md` describes the routes.
//!
//! | Route under `/api/contests/ID` | Request          | Answer             |
//! | ------------------------------ | ---------------- | ------------------ |
//! | `GET`                          |                  | [`ContestInfo`]    |
//! | `GET /standing`                |                  | [`Standing`]       |
//! | `POST /attempts`               | [`StartAttempt`] | [`AttemptStarted`] |
//! | `PUT /attempts/ATTEMPT`        | [`HandIn`]       | [`HandedIn`]       |
//! | `GET /entries/ENTRY`           |                  | [`EntryRecord`]    |
//!
//! A request that fails is answered with a [`Refusal`].

mod attempt;
mod refusal;
mod standing;

pub use attempt::{Attempt, AttemptStarted, EntryRecord, HandIn, HandedIn, StartAttempt};
pub use refusal::{Refusal, RefusalCode};
pub use standing::{ContestInfo, Place, Row, Standing, You};

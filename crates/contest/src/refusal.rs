//! The answer to a request that failed.

use serde::{Deserialize, Serialize};

/// The body of an error response.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Refusal {
    /// The cause, in English.
    #[serde(rename = "error")]
    pub cause: String,
    /// The cause, for programs.
    pub code: RefusalCode,
}

/// Why the server refused a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RefusalCode {
    /// The bearer token is absent or unknown.
    Token,
    /// The contest needs a valid token that the host site has signed.
    SignIn,
    /// The attempt belongs to another player.
    NotYours,
    /// Only the organiser may do this.
    NotOrganiser,
    /// Entries cannot be watched while the contest is open.
    Open,
    /// There is no such contest, attempt, entry or route.
    Missing,
    /// The contest has closed.
    Closed,
    /// The player has no attempts left.
    UsedUp,
    /// The attempt's time is up.
    Late,
    /// A different record was already handed in for the attempt.
    Finished,
    /// The request's body is too long.
    TooLarge,
    /// Too many requests have come from the client's address.
    Busy,
    /// The player's name is not allowed.
    Name,
    /// The record is invalid, or is not an unaided game of this attempt.
    Record,
    /// The request does not have the form that the route takes.
    Malformed,
    /// The server has failed, and its log has the cause.
    Broken,
    /// A code that only a newer server knows. This version never sends it.
    #[serde(other)]
    Unknown,
}

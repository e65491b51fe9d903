//! The answer to a request that failed.

use serde::{Deserialize, Serialize};

/// The body of an error response, or of a refusal on the socket.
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
    /// The organiser has removed the player.
    Removed,
    /// Only the organiser may do this.
    NotOrganiser,
    /// Only the holder of the host's link may do this.
    NotHost,
    /// Entries cannot be watched while the contest is open.
    Open,
    /// There is no such contest, player, entry, code or route.
    Missing,
    /// The contest has closed.
    Closed,
    /// The player has no attempts left.
    UsedUp,
    /// The race has no room for another player, or the server has none for another race.
    Full,
    /// The organiser lets no new players in.
    Locked,
    /// The attempt has ended, so the move is too late.
    Late,
    /// The rules do not allow the move, or its turn is not the game's next.
    Move,
    /// The request's body is too long.
    TooLarge,
    /// Too many requests have come from the client's address.
    Busy,
    /// The player's name is not allowed.
    Name,
    /// Another player has that name.
    NameTaken,
    /// The request does not have the form that the route takes.
    Malformed,
    /// The server has failed, and its log has the cause.
    Broken,
    /// A code that only a newer server knows. This version never sends it.
    #[serde(other)]
    Unknown,
}

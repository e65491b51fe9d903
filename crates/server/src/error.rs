//! Every way in which a request can fail, and the answer to each.

use axum::Json;
use axum::extract::rejection::{JsonRejection, PathRejection, QueryRejection};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use game_2048_contest::{Refusal, RefusalCode};

#[derive(Debug)]
pub enum ApiError {
    /// Holds the kind of thing that was not found, such as "contest".
    Missing(&'static str),
    /// The request does not have the form that the route takes.
    Malformed(StatusCode, String),
    BodyTooLarge {
        limit: usize,
    },
    RateLimited {
        wait_seconds: u64,
    },
    TooManySockets,
    /// Holds the reason why the player's name is not allowed.
    Name(String),
    NameTaken,
    /// The bearer token is absent or unknown.
    Token,
    /// The contest needs a token that the host site has signed. Holds what is wrong with this one.
    SignIn(String),
    Removed,
    NotOrganiser,
    NotHost,
    Closed,
    StillOpen,
    NoAttemptsLeft,
    Locked,
    /// Holds the limit that has been reached.
    Full(String),
    Late,
    /// The move's turn is not the game's next.
    WrongTurn,
    IllegalMove,
    /// The server itself failed. The cause goes to the log, and never to the client.
    Internal(anyhow::Error),
}

impl ApiError {
    pub fn status(&self) -> StatusCode {
        match self {
            Self::Malformed(status, _) => *status,
            Self::Token | Self::SignIn(_) => StatusCode::UNAUTHORIZED,
            Self::Removed | Self::NotOrganiser | Self::NotHost | Self::StillOpen => {
                StatusCode::FORBIDDEN
            }
            Self::Missing(_) => StatusCode::NOT_FOUND,
            Self::Closed
            | Self::NoAttemptsLeft
            | Self::Locked
            | Self::Late
            | Self::WrongTurn
            | Self::NameTaken
            | Self::Full(_) => StatusCode::CONFLICT,
            Self::BodyTooLarge { .. } => StatusCode::PAYLOAD_TOO_LARGE,
            Self::Name(_) | Self::IllegalMove => StatusCode::UNPROCESSABLE_ENTITY,
            Self::RateLimited { .. } | Self::TooManySockets => StatusCode::TOO_MANY_REQUESTS,
            Self::Internal(_) => StatusCode::SERVICE_UNAVAILABLE,
        }
    }

    /// Returns what the client is told, and logs the cause of an internal error.
    pub fn into_refusal(self) -> Refusal {
        use RefusalCode as Code;
        let (code, cause) = match self {
            Self::Missing(what) => (Code::Missing, format!("there is no such {what}")),
            Self::Malformed(_, cause) => (Code::Malformed, cause),
            Self::BodyTooLarge { limit } => {
                (Code::TooLarge, format!("the body is over {limit} bytes long"))
            }
            Self::RateLimited { .. } => {
                (Code::Busy, "too many requests have come from this address".into())
            }
            Self::TooManySockets => {
                (Code::Busy, "this address or this player has too many sockets open".into())
            }
            Self::Name(cause) => (Code::Name, cause),
            Self::NameTaken => (Code::NameTaken, "another player has that name".into()),
            Self::Token => (Code::Token, "the bearer token is absent or unknown".into()),
            Self::SignIn(cause) => (Code::SignIn, cause),
            Self::Removed => (Code::Removed, "the organiser has removed this player".into()),
            Self::NotHost => (Code::NotHost, "that needs the host's link, whole".into()),
            Self::NotOrganiser => {
                (Code::NotOrganiser, "that needs the organiser's link, whole".into())
            }
            Self::Closed => (Code::Closed, "the contest has closed".into()),
            Self::StillOpen => {
                (Code::Open, "entries can be watched once the contest has closed".into())
            }
            Self::NoAttemptsLeft => (Code::UsedUp, "the player has no attempts left".into()),
            Self::Late => (Code::Late, "the attempt is not in play".into()),
            Self::Locked => (Code::Locked, "the organiser lets no new players in".into()),
            Self::Full(limit) => (Code::Full, limit),
            Self::WrongTurn => (Code::Move, "that is not the game's next turn".into()),
            Self::IllegalMove => (Code::Move, "nothing can slide that way".into()),
            Self::Internal(error) => {
                tracing::error!("{error:#}");
                (Code::Broken, "the server has a fault, which its log names".into())
            }
        };
        Refusal { cause, code }
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let headers = match self {
            Self::RateLimited { wait_seconds } => {
                Some([(header::RETRY_AFTER, wait_seconds.to_string())])
            }
            Self::Token | Self::SignIn(_) => {
                Some([(header::WWW_AUTHENTICATE, "Bearer".to_owned())])
            }
            // The rest of the body stays unread, so the connection can serve no other request.
            Self::BodyTooLarge { .. } => Some([(header::CONNECTION, "close".to_owned())]),
            _ => None,
        };
        (self.status(), headers, Json(self.into_refusal())).into_response()
    }
}

impl From<sqlx::Error> for ApiError {
    fn from(error: sqlx::Error) -> Self {
        Self::Internal(error.into())
    }
}

impl From<anyhow::Error> for ApiError {
    fn from(error: anyhow::Error) -> Self {
        Self::Internal(error)
    }
}

impl From<JsonRejection> for ApiError {
    fn from(rejection: JsonRejection) -> Self {
        Self::Malformed(rejection.status(), rejection.body_text())
    }
}

impl From<QueryRejection> for ApiError {
    fn from(rejection: QueryRejection) -> Self {
        Self::Malformed(rejection.status(), rejection.body_text())
    }
}

impl From<PathRejection> for ApiError {
    fn from(rejection: PathRejection) -> Self {
        Self::Malformed(rejection.status(), rejection.body_text())
    }
}

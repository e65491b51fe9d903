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
    /// Holds the reason why the player's name is not allowed.
    Name(String),
    /// Holds the reason why the record is not accepted.
    Record(String),
    /// The bearer token is absent or unknown.
    Token,
    /// The contest needs a token that the host site has signed. Holds what is wrong with this one.
    SignIn(String),
    NotYours,
    NotOrganiser,
    Closed,
    StillOpen,
    NoAttemptsLeft,
    Late,
    /// A different result was already handed in for the attempt.
    Finished,
    /// The server itself failed. The cause goes to the log, and never to the client.
    Internal(anyhow::Error),
}

impl ApiError {
    pub fn status(&self) -> StatusCode {
        match self {
            Self::Malformed(status, _) => *status,
            Self::Token | Self::SignIn(_) => StatusCode::UNAUTHORIZED,
            Self::NotYours | Self::NotOrganiser | Self::StillOpen => StatusCode::FORBIDDEN,
            Self::Missing(_) => StatusCode::NOT_FOUND,
            Self::Closed | Self::NoAttemptsLeft | Self::Late | Self::Finished => {
                StatusCode::CONFLICT
            }
            Self::BodyTooLarge { .. } => StatusCode::PAYLOAD_TOO_LARGE,
            Self::Name(_) | Self::Record(_) => StatusCode::UNPROCESSABLE_ENTITY,
            Self::RateLimited { .. } => StatusCode::TOO_MANY_REQUESTS,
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
            Self::Name(cause) => (Code::Name, cause),
            Self::Record(cause) => (Code::Record, cause),
            Self::Token => (Code::Token, "the bearer token is absent or unknown".into()),
            Self::SignIn(cause) => (Code::SignIn, cause),
            Self::NotYours => (Code::NotYours, "the attempt is another player's".into()),
            Self::NotOrganiser => {
                (Code::NotOrganiser, "that needs the organiser's link, whole".into())
            }
            Self::Closed => (Code::Closed, "the contest has closed".into()),
            Self::StillOpen => {
                (Code::Open, "entries can be watched once the contest has closed".into())
            }
            Self::NoAttemptsLeft => (Code::UsedUp, "the player has no attempts left".into()),
            Self::Late => (Code::Late, "the attempt's time is up".into()),
            Self::Finished => (Code::Finished, "the attempt has another result already".into()),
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

//! Every way in which a request can fail, and the answer to each.

use axum::Json;
use axum::extract::rejection::{BytesRejection, JsonRejection, PathRejection, QueryRejection};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::json;

use crate::limits::BODY_LIMIT;

#[derive(Debug)]
pub enum Refusal {
    /// There is no such thing as this.
    Missing(&'static str),
    /// The request is not of the right form.
    Malformed(StatusCode, String),
    TooLarge,
    TooMany {
        wait_seconds: u64,
    },
    Name(String),
    Record(String),
    /// The bearer token is absent or unknown.
    Token,
    /// The contest needs the host's signature, and this is what is wrong with it.
    SignIn(String),
    NotYours,
    NotOrganiser,
    Closed,
    StillOpen,
    NoAttemptsLeft,
    Late,
    /// The attempt has another result already.
    Finished,
    Broken(anyhow::Error),
}

impl Refusal {
    /// The status, a code for programs, and the cause in English.
    pub fn explain(self) -> (StatusCode, &'static str, String) {
        use StatusCode as Is;
        let (status, code, cause) = match self {
            Self::Missing(what) => (Is::NOT_FOUND, "missing", &*format!("there is no such {what}")),
            Self::Malformed(status, ref cause) => (status, "malformed", &**cause),
            Self::TooLarge => {
                let cause = format!("the body is over {BODY_LIMIT} bytes long");
                return (Is::PAYLOAD_TOO_LARGE, "too-large", cause);
            }
            Self::TooMany { .. } => {
                (Is::TOO_MANY_REQUESTS, "busy", "too many requests have come from this address")
            }
            Self::Name(ref cause) => (Is::UNPROCESSABLE_ENTITY, "name", &**cause),
            Self::Record(ref cause) => (Is::UNPROCESSABLE_ENTITY, "record", &**cause),
            Self::Token => (Is::UNAUTHORIZED, "token", "the bearer token is absent or unknown"),
            Self::SignIn(ref cause) => (Is::UNAUTHORIZED, "sign-in", &**cause),
            Self::NotYours => (Is::FORBIDDEN, "not-yours", "the attempt is another player's"),
            Self::NotOrganiser => {
                (Is::FORBIDDEN, "not-organiser", "that needs the organiser's link, whole")
            }
            Self::Closed => (Is::CONFLICT, "closed", "the contest has closed"),
            Self::StillOpen => {
                (Is::FORBIDDEN, "open", "entries can be watched once the contest has closed")
            }
            Self::NoAttemptsLeft => (Is::CONFLICT, "used-up", "the player has no attempts left"),
            Self::Late => (Is::CONFLICT, "late", "the attempt's time is up"),
            Self::Finished => (Is::CONFLICT, "finished", "the attempt has another result already"),
            Self::Broken(ref error) => {
                tracing::error!("{error:#}");
                (Is::SERVICE_UNAVAILABLE, "broken", "the server has a fault, which its log names")
            }
        };
        (status, code, cause.to_owned())
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let advice = match self {
            Self::TooMany { wait_seconds } => Some((header::RETRY_AFTER, wait_seconds.to_string())),
            Self::Token | Self::SignIn(_) => Some((header::WWW_AUTHENTICATE, "Bearer".to_owned())),
            // The rest of the body stays unread, so the connection can serve no other request.
            Self::TooLarge => Some((header::CONNECTION, "close".to_owned())),
            _ => None,
        };
        let (status, code, error) = self.explain();
        (status, advice.map(|it| [it]), Json(json!({ "error": error, "code": code })))
            .into_response()
    }
}

impl From<sqlx::Error> for Refusal {
    fn from(error: sqlx::Error) -> Self {
        Self::Broken(error.into())
    }
}

impl From<BytesRejection> for Refusal {
    fn from(rejection: BytesRejection) -> Self {
        match rejection.status() {
            StatusCode::PAYLOAD_TOO_LARGE => Self::TooLarge,
            status => Self::Malformed(status, rejection.body_text()),
        }
    }
}

impl From<JsonRejection> for Refusal {
    fn from(rejection: JsonRejection) -> Self {
        Self::Malformed(rejection.status(), rejection.body_text())
    }
}

impl From<QueryRejection> for Refusal {
    fn from(rejection: QueryRejection) -> Self {
        Self::Malformed(rejection.status(), rejection.body_text())
    }
}

impl From<PathRejection> for Refusal {
    fn from(rejection: PathRejection) -> Self {
        Self::Malformed(rejection.status(), rejection.body_text())
    }
}

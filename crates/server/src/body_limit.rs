//! Reads each request's body before its handler runs, and refuses one that is too large.

use axum::body::{Bytes, HttpBody};
use axum::extract::{FromRequest, Request};
use axum::http::StatusCode;
use axum::middleware::Next;
use axum::response::Response;

use crate::error::ApiError;

/// In bytes. No request holds more than a name or a contest's settings.
pub const BODY_LIMIT: usize = 16 * 1024;
const TOO_LARGE: ApiError = ApiError::BodyTooLarge { limit: BODY_LIMIT };

/// If a request is answered with its body unread, hyper closes the connection without warning. That
/// loses the next request on it, which behind a proxy may be another player's. So the body is read
/// first, even for a request that will be refused.
pub async fn read_body(request: Request, next: Next) -> Result<Response, ApiError> {
    if request.body().size_hint().lower() > BODY_LIMIT as u64 {
        return Err(TOO_LARGE);
    }
    let (head, body) = request.into_parts();
    let body = Bytes::from_request(Request::from_parts(head.clone(), body), &()).await;
    let body = body.map_err(|rejection| match rejection.status() {
        StatusCode::PAYLOAD_TOO_LARGE => TOO_LARGE,
        status => ApiError::Malformed(status, rejection.body_text()),
    })?;
    Ok(next.run(Request::from_parts(head, body.into())).await)
}

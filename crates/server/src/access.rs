//! Extractors that read a request's bearer token, and let only the host or an organiser through.

use axum::extract::FromRequestParts;
use axum::http::{header, request::Parts};

use crate::contest::Contest;
use crate::error::ApiError;
use crate::secrets;
use crate::state::AppState;

/// The bearer token in the `Authorization` header, if there is one.
pub struct Bearer(pub Option<String>);

impl<State: Sync> FromRequestParts<State> for Bearer {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &State) -> Result<Self, ApiError> {
        let Some(value) = parts.headers.get(header::AUTHORIZATION) else { return Ok(Self(None)) };
        let words = value.to_str().ok().and_then(|it| it.split_once(' '));
        // Other schemes are ignored, because a proxy in front may use Basic authentication.
        let token = words.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        Ok(Self(token.map(|(_, token)| token.trim().to_owned())))
    }
}

impl Bearer {
    pub async fn is_host(&self, app: &AppState) -> sqlx::Result<bool> {
        let Some(token) = &self.0 else { return Ok(false) };
        app.database.is_host(token).await
    }

    /// The host may run every contest.
    pub async fn is_organiser(&self, app: &AppState, contest: &Contest) -> sqlx::Result<bool> {
        let has_own_link =
            self.0.as_deref().is_some_and(|it| secrets::hash(it) == contest.organiser_hash);
        Ok(has_own_link || self.is_host(app).await?)
    }

    pub async fn require_host(&self, app: &AppState) -> Result<(), ApiError> {
        self.is_host(app).await?.then_some(()).ok_or(ApiError::NotHost)
    }
}

/// A handler with this argument runs only for the holder of the host's link.
pub struct Host;

impl FromRequestParts<AppState> for Host {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &AppState) -> Result<Self, ApiError> {
        Bearer::from_request_parts(parts, app).await?.require_host(app).await.map(|()| Self)
    }
}

/// A handler with this argument gets the contest in its path, and runs only for that contest's organiser.
pub struct Organised(pub Contest);

impl FromRequestParts<AppState> for Organised {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &AppState) -> Result<Self, ApiError> {
        let contest = Contest::from_request_parts(parts, app).await?;
        let bearer = Bearer::from_request_parts(parts, app).await?;
        match bearer.is_organiser(app, &contest).await? {
            true => Ok(Self(contest)),
            false if bearer.0.is_none() => Err(ApiError::Token),
            false => Err(ApiError::NotOrganiser),
        }
    }
}

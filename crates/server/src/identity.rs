//! Who is asking: a player with a token, one whom a host site has signed, an organiser or the host.

use axum::extract::FromRequestParts;
use axum::http::{header, request::Parts};
use jsonwebtoken::errors::ErrorKind;
use jsonwebtoken::{Algorithm, DecodingKey, Validation};
use serde::Deserialize;

use crate::contest::Contest;
use crate::error::ApiError;
use crate::state::AppState;
use crate::{names, secrets};

/// HS256 needs a key as long as its hash (RFC 7518, section 3.2).
const MIN_SECRET_LENGTH: usize = 32;
const LOGIN_LIMIT: usize = 200;
const LOGIN_PREFIX: &str = "login:";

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

/// Who a player is. They may not have entered the contest yet.
#[derive(Default)]
pub struct Identity {
    /// Their id. `None` for a stranger.
    pub player: Option<String>,
    /// The name that a host site has signed.
    pub signed_name: Option<String>,
    /// Why their signed token was not accepted.
    pub warning: Option<String>,
}

impl Identity {
    /// `token` is one that this server issued, and `pass` is one that the host site signed.
    pub async fn of(
        app: &AppState,
        contest: &Contest,
        token: Option<&str>,
        pass: Option<&str>,
    ) -> Result<Self, ApiError> {
        let mut warning = None;
        if let Some(pass) = pass.filter(|_| contest.is_signed) {
            let no_secret =
                || anyhow::anyhow!("contest {} is signed: serve needs --secret", contest.id);
            match app.secret.as_ref().ok_or_else(no_secret)?.read(pass, contest) {
                Ok(identity) => return Ok(identity),
                Err(cause) => warning = Some(cause),
            }
        }
        let player = match token {
            Some(token) => app.database.owner_of(&contest.id, token).await?,
            None => None,
        };
        Ok(Self { player, signed_name: None, warning })
    }
}

/// How the organiser sees a player's id: the host site's id for a signed player, or the start of the
/// token's hash for a guest.
pub fn label(player: &str) -> String {
    player.strip_prefix(LOGIN_PREFIX).map_or_else(|| format!("guest-{player:.6}"), str::to_owned)
}

/// The key with which the host site signs its players' JSON Web Tokens.
#[derive(Clone)]
pub struct SiteSecret(DecodingKey);

#[derive(Deserialize)]
struct Claims {
    sub: String,
    name: Option<String>,
}

impl SiteSecret {
    pub fn new(text: &str) -> anyhow::Result<Self> {
        anyhow::ensure!(
            text.len() >= MIN_SECRET_LENGTH,
            "the secret needs at least {MIN_SECRET_LENGTH} characters"
        );
        Ok(Self(DecodingKey::from_secret(text.as_bytes())?))
    }

    fn read(&self, token: &str, contest: &Contest) -> Result<Identity, String> {
        let mut validation = Validation::new(Algorithm::HS256);
        validation.set_audience(&[&contest.id]);
        validation.set_required_spec_claims(&["exp", "sub"]);
        validation.validate_nbf = true;
        let decoded = jsonwebtoken::decode::<Claims>(token, &self.0, &validation).map_err(
            |error| match error.kind() {
                ErrorKind::ExpiredSignature => "the host's signature has expired".to_owned(),
                _ => format!("the token is not one that the host has signed: {error}"),
            },
        );
        let Claims { sub, name } = decoded?.claims;
        if !(1..=LOGIN_LIMIT).contains(&sub.len()) || sub.contains(char::is_control) {
            return Err(format!("sub must be 1 to {LOGIN_LIMIT} bytes of text"));
        }
        Ok(Identity {
            player: Some(format!("{LOGIN_PREFIX}{sub}")),
            signed_name: name.as_deref().and_then(names::shortened),
            warning: None,
        })
    }
}

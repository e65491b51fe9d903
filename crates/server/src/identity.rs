//! Who is asking: a player with a token, one whom a host has signed, or the organiser.

use axum::extract::FromRequestParts;
use axum::http::{header, request::Parts};
use jsonwebtoken::errors::ErrorKind;
use jsonwebtoken::{Algorithm, DecodingKey, Validation};
use serde::Deserialize;

use crate::contest::{Attempt, Contest};
use crate::error::ApiError;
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
    fn hash(&self) -> Option<String> {
        self.0.as_deref().map(secrets::hash)
    }

    pub fn require_organiser(&self, contest: &Contest) -> Result<(), ApiError> {
        let hash = self.hash().ok_or(ApiError::Token)?;
        if hash == contest.organiser_hash { Ok(()) } else { Err(ApiError::NotOrganiser) }
    }

    /// Accepts the token that was issued with the attempt, or the player's signed token. The first
    /// still works if the signed token expires during the game.
    pub fn require_owner(
        &self,
        attempt: &Attempt,
        contest: &Contest,
        secret: Option<&HostSecret>,
    ) -> Result<(), ApiError> {
        let is_owner = self.hash().ok_or(ApiError::Token)? == attempt.token_hash
            || self.player(contest, secret)?.is_some_and(|it| it.id == attempt.player);
        if is_owner { Ok(()) } else { Err(ApiError::NotYours) }
    }

    /// The player whom the token identifies. They may not have played in this contest yet.
    pub fn player(
        &self,
        contest: &Contest,
        secret: Option<&HostSecret>,
    ) -> Result<Option<Player>, ApiError> {
        let Some(token) = &self.0 else { return Ok(None) };
        if !contest.is_signed {
            return Ok(Some(Player::with_token(token)));
        }
        let no_secret =
            || anyhow::anyhow!("contest {} is signed: serve needs --secret", contest.id);
        secret.ok_or_else(|| ApiError::Internal(no_secret()))?.read(token, contest).map(Some)
    }
}

pub struct Player {
    pub id: String,
    /// The name that a host has signed, which the player cannot change.
    pub signed_name: Option<String>,
}

impl Player {
    pub fn with_token(token: &str) -> Self {
        Self { id: secrets::hash(token), signed_name: None }
    }

    /// How the organiser sees a player's id: the host site's id for a signed player, or the start of
    /// the token's hash for a guest.
    pub fn label(id: &str) -> String {
        id.strip_prefix(LOGIN_PREFIX).map_or_else(|| format!("guest-{id:.6}"), str::to_owned)
    }
}

/// The key with which the host site signs its players' JSON Web Tokens.
#[derive(Clone)]
pub struct HostSecret(DecodingKey);

#[derive(Deserialize)]
struct Claims {
    sub: String,
    name: Option<String>,
}

impl HostSecret {
    pub fn new(text: &str) -> anyhow::Result<Self> {
        anyhow::ensure!(
            text.len() >= MIN_SECRET_LENGTH,
            "the secret needs at least {MIN_SECRET_LENGTH} characters"
        );
        Ok(Self(DecodingKey::from_secret(text.as_bytes())?))
    }

    fn read(&self, token: &str, contest: &Contest) -> Result<Player, ApiError> {
        let mut validation = Validation::new(Algorithm::HS256);
        validation.set_audience(&[&contest.id]);
        validation.set_required_spec_claims(&["exp", "sub"]);
        validation.validate_nbf = true;
        let decoded =
            jsonwebtoken::decode::<Claims>(token, &self.0, &validation).map_err(|error| {
                ApiError::SignIn(match error.kind() {
                    ErrorKind::ExpiredSignature => "the host's signature has expired".to_owned(),
                    _ => format!("the token is not one that the host has signed: {error}"),
                })
            });
        let Claims { sub, name } = decoded?.claims;
        if !(1..=LOGIN_LIMIT).contains(&sub.len()) || sub.contains(char::is_control) {
            return Err(ApiError::SignIn(format!("sub must be 1 to {LOGIN_LIMIT} bytes of text")));
        }
        Ok(Player {
            id: format!("{LOGIN_PREFIX}{sub}"),
            signed_name: name.as_deref().and_then(names::shortened),
        })
    }
}

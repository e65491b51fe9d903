//! Who is asking: a player with a token, one whom a host has signed, or the organiser.

use axum::extract::FromRequestParts;
use axum::http::{header, request::Parts};
use jsonwebtoken::errors::ErrorKind;
use jsonwebtoken::{Algorithm, DecodingKey, Validation};
use serde::Deserialize;

use crate::contest::{Attempt, Contest};
use crate::refusal::Refusal;
use crate::{names, secrets};

/// HS256 needs a key as long as its hash (RFC 7518, section 3.2).
const SHORTEST_SECRET: usize = 32;
const LOGIN_LIMIT: usize = 200;
const LOGIN_PREFIX: &str = "login:";

/// What the `Authorization` header holds.
pub struct Bearer(pub Option<String>);

impl<State: Sync> FromRequestParts<State> for Bearer {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &State) -> Result<Self, Refusal> {
        let Some(value) = parts.headers.get(header::AUTHORIZATION) else { return Ok(Self(None)) };
        let words = value.to_str().ok().and_then(|it| it.split_once(' '));
        // A proxy's own Basic login is none of ours.
        let token = words.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        Ok(Self(token.map(|(_, token)| token.trim().to_owned())))
    }
}

impl Bearer {
    fn hash(&self) -> Option<String> {
        self.0.as_deref().map(secrets::hash)
    }

    pub fn must_organise(&self, contest: &Contest) -> Result<(), Refusal> {
        let hash = self.hash().ok_or(Refusal::Token)?;
        if hash == contest.organiser_hash { Ok(()) } else { Err(Refusal::NotOrganiser) }
    }

    /// The token that came with an attempt outlasts a signature that expires during the game.
    pub fn must_hold(
        &self,
        attempt: &Attempt,
        contest: &Contest,
        secret: Option<&HostSecret>,
    ) -> Result<(), Refusal> {
        let is_holder = self.hash().ok_or(Refusal::Token)? == attempt.token_hash
            || self.player(contest, secret)?.is_some_and(|it| it.id == attempt.player);
        if is_holder { Ok(()) } else { Err(Refusal::NotYours) }
    }

    /// Who the token says that they are. It may be a player whom the contest has never seen.
    pub fn player(
        &self,
        contest: &Contest,
        secret: Option<&HostSecret>,
    ) -> Result<Option<Player>, Refusal> {
        let Some(token) = &self.0 else { return Ok(None) };
        if !contest.is_signed {
            return Ok(Some(Player::with_token(token)));
        }
        let lack = || anyhow::anyhow!("contest {} is signed: serve needs --secret", contest.id);
        secret.ok_or_else(|| Refusal::Broken(lack()))?.read(token, contest).map(Some)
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

    /// What the organiser sees of an id: the host's own, or enough of a hash to tell players apart.
    pub fn label(id: &str) -> String {
        id.strip_prefix(LOGIN_PREFIX).map_or_else(|| format!("guest-{id:.6}"), str::to_owned)
    }
}

/// What a host signs its players with.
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
            text.len() >= SHORTEST_SECRET,
            "the secret needs at least {SHORTEST_SECRET} characters"
        );
        Ok(Self(DecodingKey::from_secret(text.as_bytes())?))
    }

    fn read(&self, token: &str, contest: &Contest) -> Result<Player, Refusal> {
        let mut rules = Validation::new(Algorithm::HS256);
        rules.set_audience(&[&contest.id]);
        rules.set_required_spec_claims(&["exp", "sub"]);
        rules.validate_nbf = true;
        let decoded = jsonwebtoken::decode::<Claims>(token, &self.0, &rules).map_err(|error| {
            Refusal::SignIn(match error.kind() {
                ErrorKind::ExpiredSignature => "the host's signature has expired".to_owned(),
                _ => format!("the token is not one that the host has signed: {error}"),
            })
        });
        let Claims { sub, name } = decoded?.claims;
        if !(1..=LOGIN_LIMIT).contains(&sub.len()) || sub.contains(char::is_control) {
            return Err(Refusal::SignIn(format!("sub must be 1 to {LOGIN_LIMIT} bytes of text")));
        }
        Ok(Player {
            id: format!("{LOGIN_PREFIX}{sub}"),
            signed_name: name.as_deref().and_then(names::shortened),
        })
    }
}

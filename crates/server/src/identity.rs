//! Who a player is: the holder of a token that this server issued, or of one that a host site has signed.

use jsonwebtoken::errors::ErrorKind;
use jsonwebtoken::{Algorithm, DecodingKey, Validation};
use serde::Deserialize;

use crate::contest::Contest;
use crate::database::Database;
use crate::error::ApiError;
use crate::names;

/// HS256 needs a key as long as its hash (RFC 7518, section 3.2).
const MIN_SECRET_LENGTH: usize = 32;
const LOGIN_LIMIT: usize = 200;
const LOGIN_PREFIX: &str = "login:";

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
        database: &Database,
        secret: Option<&SiteSecret>,
        contest: &Contest,
        token: Option<&str>,
        pass: Option<&str>,
    ) -> Result<Self, ApiError> {
        let mut warning = None;
        if let Some(pass) = pass.filter(|_| contest.is_signed) {
            let no_secret =
                || anyhow::anyhow!("contest {} is signed: serve needs --secret", contest.id);
            match secret.ok_or_else(no_secret)?.read(pass, contest) {
                Ok(identity) => return Ok(identity),
                Err(cause) => warning = Some(cause),
            }
        }
        let player = match token {
            Some(token) => database.owner_of(&contest.id, token).await?,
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

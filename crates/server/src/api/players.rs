//! Entering a contest, and moving to another device.

use axum::Json;
use axum::extract::State;
use axum::extract::rejection::JsonRejection;
use axum::http::StatusCode;
use game_2048_contest::{AttemptStarted, StartAttempt, Transfer, Transferred};

use crate::access::Bearer;
use crate::contest::{Contest, now};
use crate::database::Entrant;
use crate::error::ApiError;
use crate::extract::ItemId;
use crate::identity::Identity;
use crate::state::AppState;
use crate::{codes, secrets};

const TRANSFER_MS: i64 = 600_000;
const SHORTEST_TOKEN: usize = 32;

pub async fn start_attempt(
    State(app): State<AppState>,
    contest: Contest,
    Bearer(bearer): Bearer,
    body: Result<Json<StartAttempt>, JsonRejection>,
) -> Result<Json<AttemptStarted>, ApiError> {
    let (Json(StartAttempt { name, resume, token }), now) = (body?, now());
    let (identity, token) = identify(&app, &contest, bearer, token).await?;
    let entrant = Entrant {
        id: identity.player.unwrap_or_else(|| secrets::hash(&token)),
        is_name_signed: identity.signed_name.is_some(),
        name: identity.signed_name.or(name).unwrap_or_default(),
        resumes: resume,
        token,
    };
    let entry = app.database.enter(&contest.id, &entrant, now).await?;
    Ok(Json(AttemptStarted {
        ms_left: entry.as_ref().and_then(|entry| entry.limits.ms_left(&contest, now)),
        attempt: entry.map(|entry| entry.id),
        token: entrant.token,
        size: contest.size,
        rules: contest.rules,
    }))
}

/// Returns who asks, and the token that they get. A guest keeps the token that they came with. A signed
/// player gets one of ours, which lets them finish a game after their signature has expired.
async fn identify(
    app: &AppState,
    contest: &Contest,
    bearer: Option<String>,
    chosen: Option<String>,
) -> Result<(Identity, String), ApiError> {
    if contest.is_signed {
        let identity =
            Identity::of(&app.database, app.live.secret.as_ref(), contest, None, bearer.as_deref())
                .await?;
        if identity.player.is_none() {
            let unsigned = || "this contest is for players whom its host has signed".to_owned();
            return Err(ApiError::SignIn(identity.warning.unwrap_or_else(unsigned)));
        }
        return Ok((identity, secrets::token()));
    }
    if chosen.as_ref().is_some_and(|token| token.len() < SHORTEST_TOKEN) {
        let cause = format!("a token needs at least {SHORTEST_TOKEN} characters");
        return Err(ApiError::Malformed(StatusCode::UNPROCESSABLE_ENTITY, cause));
    }
    let is_returning = bearer.is_some();
    let token = bearer.or(chosen).unwrap_or_else(secrets::token);
    let identity =
        Identity::of(&app.database, app.live.secret.as_ref(), contest, Some(&token), None).await?;
    if is_returning && identity.player.is_none() {
        Err(ApiError::Token)
    } else {
        Ok((identity, token))
    }
}

pub async fn offer_transfer(
    State(app): State<AppState>,
    contest: Contest,
    Bearer(token): Bearer,
) -> Result<Json<Transfer>, ApiError> {
    let player = app.database.owner_of(&contest.id, &token.ok_or(ApiError::Token)?).await?;
    new_transfer(&app, &contest, &player.ok_or(ApiError::Token)?).await
}

pub(super) async fn new_transfer(
    app: &AppState,
    contest: &Contest,
    player: &str,
) -> Result<Json<Transfer>, ApiError> {
    if contest.is_signed {
        return Err(ApiError::SignIn("a signed player signs in on the other device".into()));
    }
    let code = codes::random(codes::TRANSFER_DIGITS);
    app.database.offer_transfer(&contest.id, player, &code, now() + TRANSFER_MS).await?;
    Ok(Json(Transfer { code }))
}

pub async fn take_transfer(
    State(app): State<AppState>,
    contest: Contest,
    ItemId(code): ItemId,
) -> Result<Json<Transferred>, ApiError> {
    Ok(Json(Transferred { token: app.database.take_transfer(&contest.id, &code, now()).await? }))
}

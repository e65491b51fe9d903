//! Starting an attempt, and handing in its result.

use axum::Json;
use axum::extract::State;
use axum::extract::rejection::JsonRejection;
use game_2048_contest::{AttemptStarted, HandIn, HandedIn, StartAttempt};

use crate::contest::{Attempt, Contest, now};
use crate::error::ApiError;
use crate::extract::ItemId;
use crate::identity::{Bearer, Player};
use crate::state::AppState;
use crate::{names, secrets};

/// `POST …/attempts` deals a seed. `add_attempt` enforces the limit on attempts.
pub async fn start(
    State(app): State<AppState>,
    contest: Contest,
    bearer: Bearer,
    body: Result<Json<StartAttempt>, JsonRejection>,
) -> Result<Json<AttemptStarted>, ApiError> {
    let (Json(StartAttempt { name }), now) = (body?, now());
    if contest.is_closed(now) {
        return Err(ApiError::Closed);
    }
    let (player, token) = identify(&app, &contest, bearer).await?;
    let name = player.signed_name.or(name).unwrap_or_default();
    let attempt = Attempt {
        id: secrets::id(),
        player: player.id,
        token_hash: secrets::hash(&token),
        name: names::player(&name).map_err(ApiError::Name)?,
        // Any text that nobody can guess makes a seed.
        seed: secrets::id(),
        due: contest.due(now),
    };
    app.database.add_attempt(&contest, &attempt).await?;
    Ok(Json(AttemptStarted { attempt: attempt.to_message(&contest, now)?, token }))
}

/// Returns the player, and the token with which they will hand in the result. A guest keeps one
/// token for all their attempts. A signed player gets a new one each time.
async fn identify(
    app: &AppState,
    contest: &Contest,
    bearer: Bearer,
) -> Result<(Player, String), ApiError> {
    match (bearer.player(contest, app.secret.as_ref())?, bearer.0) {
        (Some(player), _) if contest.is_signed => Ok((player, secrets::token())),
        (Some(player), Some(token)) => {
            // A guest's token is valid only if it already has an attempt in this contest.
            app.database.progress(&contest.id, &player.id).await?.ok_or(ApiError::Token)?;
            Ok((player, token))
        }
        _ if contest.is_signed => {
            Err(ApiError::SignIn("this contest is for players whom its host has signed".into()))
        }
        _ => {
            let token = secrets::token();
            Ok((Player::with_token(&token), token))
        }
    }
}

/// `PUT …/attempts/{id}` replays a record and enters its score. `add_entry` enforces the deadline.
pub async fn hand_in(
    State(AppState { database, secret, .. }): State<AppState>,
    contest: Contest,
    ItemId(id): ItemId,
    bearer: Bearer,
    body: Result<Json<HandIn>, JsonRejection>,
) -> Result<Json<HandedIn>, ApiError> {
    // The time is read after the whole body has arrived. Otherwise a player could open the request
    // before the deadline and send the record after it.
    let (Json(HandIn { record }), received) = (body?, now());
    let attempt = database.attempt(&contest.id, &id).await?.ok_or(ApiError::Missing("attempt"))?;
    bearer.require_owner(&attempt, &contest, secret.as_ref())?;

    // Replaying a long game would hold up the other requests on this thread.
    let replay = tokio::task::spawn_blocking({
        let (contest, attempt) = (contest.clone(), attempt.clone());
        move || contest.verify(&attempt, &record)
    });
    let game = replay.await.map_err(|panic| ApiError::Internal(panic.into()))??;

    database.add_entry(&contest.id, &attempt, &game, received).await?;
    let rank = database.rank(&contest.id, &attempt.player).await?;
    Ok(Json(HandedIn { score: game.score.cast_unsigned(), rank: rank.map(i64::cast_unsigned) }))
}

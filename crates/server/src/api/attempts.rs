//! Starting an attempt, and handing in its result.

use axum::Json;
use axum::extract::State;
use axum::extract::rejection::JsonRejection;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Item;
use crate::contest::{Attempt, Contest, now};
use crate::identity::{Bearer, Player};
use crate::refusal::Refusal;
use crate::serve::Server;
use crate::{names, secrets};

#[derive(Deserialize)]
pub struct Start {
    /// A host may have signed one instead.
    name: Option<String>,
}

pub async fn start(
    State(server): State<Server>,
    contest: Contest,
    bearer: Bearer,
    body: Result<Json<Start>, JsonRejection>,
) -> Result<Json<Value>, Refusal> {
    let (Json(Start { name }), now) = (body?, now());
    if contest.is_closed(now) {
        return Err(Refusal::Closed);
    }
    let (player, token) = identify(&server, &contest, bearer).await?;
    let name = player.signed_name.or(name).unwrap_or_default();
    let attempt = Attempt {
        id: secrets::id(),
        player: player.id,
        token_hash: secrets::hash(&token),
        name: names::player(&name).map_err(Refusal::Name)?,
        seed: secrets::id(),
        due: contest.due(now),
    };
    server.database.add_attempt(&contest, &attempt).await?;
    let mut answer = describe(&attempt, &contest, now);
    answer["token"] = token.into();
    Ok(Json(answer))
}

/// The player, and the token that will hand in the result.
async fn identify(
    server: &Server,
    contest: &Contest,
    bearer: Bearer,
) -> Result<(Player, String), Refusal> {
    match (bearer.player(contest, server.secret.as_ref())?, bearer.0) {
        (Some(player), _) if contest.is_signed => Ok((player, secrets::token())),
        (Some(player), Some(token)) => {
            server.database.progress(&contest.id, &player.id).await?.ok_or(Refusal::Token)?;
            Ok((player, token))
        }
        _ if contest.is_signed => {
            Err(Refusal::SignIn("this contest is for players whom its host has signed".into()))
        }
        _ => {
            let token = secrets::token();
            Ok((Player::with_token(&token), token))
        }
    }
}

/// All that the game needs to play it.
pub fn describe(attempt: &Attempt, contest: &Contest, now: i64) -> Value {
    json!({
        "attempt": attempt.id,
        "seed": attempt.seed,
        "size": contest.size.side(),
        "rules": contest.rules.name(),
        "msLeft": attempt.ms_left(now),
    })
}

#[derive(Deserialize)]
pub struct Finish {
    record: String,
}

pub async fn finish(
    State(Server { database, secret, .. }): State<Server>,
    contest: Contest,
    Item(id): Item,
    bearer: Bearer,
    body: Result<Json<Finish>, JsonRejection>,
) -> Result<Json<Value>, Refusal> {
    // The whole body has come by now, so a request that was opened early gains no time.
    let (Json(Finish { record }), received) = (body?, now());
    let attempt = database.attempt(&contest.id, &id).await?.ok_or(Refusal::Missing("attempt"))?;
    bearer.must_hold(&attempt, &contest, secret.as_ref())?;

    // Replaying a long game would hold up the other requests on this thread.
    let (rules, judged) = (contest.clone(), attempt.clone());
    let judging = tokio::task::spawn_blocking(move || rules.judge(&judged, &record));
    let game = judging.await.map_err(|panic| Refusal::Broken(panic.into()))??;

    database.add_entry(&contest.id, &attempt, &game, received).await?;
    let rank = database.rank(&contest.id, &attempt.player).await?;
    Ok(Json(json!({ "score": game.score, "rank": rank })))
}

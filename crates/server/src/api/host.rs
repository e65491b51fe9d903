//! Making a contest, and letting the local network in.

use anyhow::Context;
use axum::extract::State;
use axum::extract::rejection::JsonRejection;
use axum::http::{HeaderMap, StatusCode};
use axum::{Extension, Json};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::access::{Bearer, Host};
use crate::error::ApiError;
use crate::rate_limit::ClientAddress;
use crate::settings::{self, Settings};
use crate::state::AppState;
use crate::{end_time, names, secrets};

/// The options of the `new` command. Each may be a number or a text, and an empty text is no value, so
/// that a form can be sent as it is.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct NewContest {
    title: String,
    race: Value,
    size: Value,
    rules: Value,
    ends: Value,
    attempts: Value,
    minutes: Value,
    goal: Value,
    signed: Value,
}

#[derive(Serialize)]
pub struct Created {
    id: String,
    code: Option<String>,
    /// The players' link.
    link: String,
    /// The organiser's link. A visitor's room has no organiser.
    organiser: Option<String>,
}

#[derive(Serialize)]
pub struct NetworkOpened {
    url: String,
}

pub async fn create(
    State(app): State<AppState>,
    bearer: Bearer,
    Extension(ClientAddress(client)): Extension<ClientAddress>,
    headers: HeaderMap,
    body: Result<Json<NewContest>, JsonRejection>,
) -> Result<Json<Created>, ApiError> {
    let visitors_limits = match (&bearer.0, &app.friendly_rooms) {
        (None, Some(limits)) => Some(limits),
        _ => bearer.require_host(&app).await.map(|()| None)?,
    };
    let token = secrets::token();
    let contest = body?.0.read().and_then(|settings| settings.into_contest(&token));
    let mut contest = contest.map_err(|error| {
        ApiError::Malformed(StatusCode::UNPROCESSABLE_ENTITY, format!("{error:#}"))
    })?;
    if let Some(limits) = visitors_limits {
        limits.admit(&app.database, &mut contest, client).await?;
    }
    app.database.add_contest(&mut contest).await?;
    let url = app.public_url(None, &headers);
    Ok(Json(Created {
        link: url.players_link(&contest.id),
        organiser: visitors_limits.is_none().then(|| url.organiser_link(&contest.id, &token)),
        code: contest.race.and_then(|race| race.code),
        id: contest.id,
    }))
}

pub async fn open_network(
    State(app): State<AppState>,
    _: Host,
) -> Result<Json<NetworkOpened>, ApiError> {
    let network = app.network.as_ref().ok_or(ApiError::Missing("route"))?;
    let opened = network.open().await;
    opened.map_err(|error| ApiError::Malformed(StatusCode::CONFLICT, format!("{error:#}")))?;
    Ok(Json(NetworkOpened { url: network.url().unwrap_or_default().to_string() }))
}

impl NewContest {
    fn read(self) -> anyhow::Result<Settings> {
        let usual =
            Settings::without_limits(names::title(&self.title).map_err(anyhow::Error::msg)?);
        let flag = |text: &str| Ok(text.parse::<bool>()?);
        Ok(Settings {
            race: field("race", self.race, flag)?.unwrap_or(false),
            size: field("size", self.size, |text| Ok(text.parse()?))?.unwrap_or(usual.size),
            rules: field("rules", self.rules, settings::rules)?.unwrap_or(usual.rules),
            ends: field("ends", self.ends, end_time::parse)?,
            attempts: field("attempts", self.attempts, settings::attempts)?,
            attempt_ms: field("minutes", self.minutes, settings::milliseconds)?,
            goal: field("goal", self.goal, settings::goal)?,
            signed: field("signed", self.signed, flag)?.unwrap_or(false),
            ..usual
        })
    }
}

fn field<T>(
    name: &'static str,
    value: Value,
    parse: impl Fn(&str) -> anyhow::Result<T>,
) -> anyhow::Result<Option<T>> {
    let text = match value {
        Value::Null => String::new(),
        Value::String(text) => text,
        other => other.to_string(),
    };
    (!text.trim().is_empty()).then(|| parse(&text).context(name)).transpose()
}

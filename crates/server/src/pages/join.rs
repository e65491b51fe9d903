//! `/join`, where a code is typed, and `/join/CODE`, the link that holds one. A code is a room's, or one
//! that moves a player to this device.

use axum::extract::{Path, Query, State};
use axum::response::{IntoResponse, Redirect, Response};
use maud::html;
use serde::Deserialize;

use super::shell::{self, Contents};
use super::texts::Texts;
use crate::codes;
use crate::contest::now;
use crate::error::ApiError;
use crate::state::AppState;

#[derive(Deserialize)]
pub struct Typed {
    code: Option<String>,
}

pub async fn typed_code(
    State(app): State<AppState>,
    Query(typed): Query<Typed>,
) -> Result<Response, ApiError> {
    Ok(match destination(&app, &typed.code.unwrap_or_default()).await? {
        Some(query) => Redirect::to(&format!("./{query}")).into_response(),
        None => shell::page("join", "./", None).into_response(),
    })
}

pub async fn linked_code(
    State(app): State<AppState>,
    Path(code): Path<String>,
) -> Result<Redirect, ApiError> {
    let form = || format!("join?code={}", codes::read(&code));
    Ok(Redirect::to(&format!("../{}", destination(&app, &code).await?.unwrap_or_else(form))))
}

pub async fn without_code() -> Redirect {
    Redirect::to("../join")
}

/// The part of the game's address that a code leads to.
async fn destination(app: &AppState, typed: &str) -> sqlx::Result<Option<String>> {
    let code = codes::read(typed);
    Ok(match code.len() {
        codes::ROOM_DIGITS => {
            app.database.race_with_code(&code).await?.map(|id| format!("?contest={id}"))
        }
        codes::TRANSFER_DIGITS => {
            let contest = app.database.contest_of_transfer(&code, now()).await?;
            contest.map(|id| format!("?contest={id}#code={code}"))
        }
        _ => None,
    })
}

/// A code that is still in the address has led nowhere.
pub async fn contents(texts: Texts, Query(Typed { code }): Query<Typed>) -> Contents {
    let markup = html! {
        h1 { (texts.word("join-heading")) }
        form .card action="join" {
            label .wide {
                span { (texts.word("join-code")) }
                input .code name="code" value=[&code] dir="ltr" inputmode="numeric" autocomplete="off"
                    enterkeyhint="go" required autofocus;
            }
            @if code.is_some() { p .warning .wide role="alert" { (texts.word("join-unknown")) } }
            button .primary .wide { (texts.word("join")) }
        }
    };
    Ok(shell::framed(texts, texts.word("join-heading"), markup))
}

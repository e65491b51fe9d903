//! The HTML that both pages use.

use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use maud::{DOCTYPE, Markup, Render, html};

use crate::contest::{Contest, now, timestamp};
use crate::error::ApiError;
use crate::public_url::PublicUrl;
use crate::state::AppState;

/// An empty page that `live.js` fills from `<name>/contents`, or an error page if there is no contest.
pub fn shell(name: &str, purpose: &str, contest: Result<Contest, ApiError>) -> Response {
    let (status, title, body) = match contest {
        Ok(contest) => {
            let body = html! {
                main data-contents={ (name) "/contents" } {}
                p.error role="alert" {}
                script type="module" src="../live.js" {}
            };
            (StatusCode::OK, format!("{}: {purpose}", contest.title), body)
        }
        Err(error) => {
            let (status, cause) = (error.status(), error.into_refusal().cause);
            (status, purpose.to_owned(), html! { main { h1 { "Sorry: " (cause) "." } } })
        }
    };
    let page = html! {
        (DOCTYPE)
        html lang="en" class=(name) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="robots" content="noindex";
                title { (title) }
                link rel="icon" href="../../icon.svg";
                link rel="stylesheet" href="../pages.css";
            }
            body { (body) }
        }
    };
    (status, Html(page.into_string())).into_response()
}

/// The address to give to players: the server's `--url`, or else the contest's, or else the address
/// at which this request reached the server.
pub fn public_url(app: &AppState, contest: &Contest, headers: &HeaderMap) -> PublicUrl {
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
    app.url.clone().or(contest.url.clone()).or(host.map(PublicUrl::of_host)).unwrap_or_default()
}

pub fn local_warning(url: &PublicUrl) -> Markup {
    html! {
        @if url.is_local() { p { small { "It works on this computer only. See --url." } } }
    }
}

pub fn rules(contest: &Contest) -> Markup {
    html! {
        ul.rules {
            li { (contest.size.rows()) "×" (contest.size.columns()) " " (contest.rules.name()) }
            @if let Some(attempts) = contest.attempts { li { (counted(attempts, "attempt")) " each" } }
            @if let Some(allowed) = contest.attempt_ms {
                li { (allowed / 60_000) ":" (format!("{:02}", allowed / 1000 % 60)) " for an attempt" }
            }
            @if contest.is_closed(now()) {
                li { strong { "Final results" } }
            } @else if let Some(ends) = contest.ends {
                li { "Closes " (local_time(ends)) }
            }
        }
    }
}

/// `live.js` fills the element with the time in the reader's time zone.
pub fn local_time(milliseconds: i64) -> Markup {
    html! { time datetime=(timestamp(milliseconds)) {} }
}

/// `live.js` adds the thousands separators of the reader's locale.
pub fn number(value: impl Render) -> Markup {
    html! { data value=(value) { (value) } }
}

pub fn counted(count: i64, noun: &str) -> Markup {
    html! { (number(count)) " " (noun) @if count != 1 { "s" } }
}

pub fn tile(value: impl Render) -> Markup {
    html! { span.tile data-val=(value) { (value) } }
}

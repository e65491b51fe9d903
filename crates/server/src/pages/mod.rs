//! The two pages that are not the game: the table for a big screen, and the organiser's.
//!
//! The server draws both. `assets/live.js` fetches their contents again every few seconds.

mod big_screen;
mod organiser;

use axum::Router;
use axum::http::{HeaderMap, header};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use maud::{DOCTYPE, Markup, html};

use crate::contest::{Contest, now, timestamp};
use crate::links::Links;
use crate::refusal::Refusal;
use crate::serve::{Server, always};

const POLICY: &str = "default-src 'self'; base-uri 'none'; form-action 'none'";

pub fn routes() -> Router<Server> {
    let asset = |kind, text: &'static str| get(([(header::CONTENT_TYPE, kind)], text));
    Router::new()
        .route("/contests/{contest}/table", get(big_screen::page))
        .route("/contests/{contest}/table/contents", get(big_screen::contents))
        .route("/contests/{contest}/organiser", get(organiser::page))
        .route("/contests/{contest}/organiser/contents", get(organiser::contents))
        .route("/contests/live.js", asset("text/javascript", include_str!("../../assets/live.js")))
        .route("/contests/pages.css", asset("text/css", include_str!("../../assets/pages.css")))
        .layer(always(header::CONTENT_SECURITY_POLICY, POLICY))
}

/// An empty page, which the script fills from `<name>/contents`.
fn frame(name: &str, purpose: &str, contest: Result<Contest, Refusal>) -> Response {
    let (status, title, body) = match contest {
        Ok(contest) => {
            let body = html! {
                main data-contents={ (name) "/contents" } {}
                p.trouble role="alert" {}
                script type="module" src="../live.js" {}
            };
            (Default::default(), format!("{}: {purpose}", contest.title), body)
        }
        Err(refusal) => {
            let (status, _, cause) = refusal.explain();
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

/// Without any `--url`, players can use the address by which this page was reached.
fn links(server: &Server, contest: &Contest, headers: &HeaderMap) -> Links {
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
    server.links.clone().or(contest.links.clone()).or(host.map(Links::of_host)).unwrap_or_default()
}

fn local_warning(links: &Links) -> Markup {
    html! {
        @if links.are_local() { p { small { "It works on this computer only. See --url." } } }
    }
}

fn rules(contest: &Contest) -> Markup {
    let side = contest.size.side();
    html! {
        ul.rules {
            li { (side) "×" (side) " " (contest.rules.name()) }
            @if let Some(attempts) = contest.attempts { li { (counted(attempts, "attempt")) " each" } }
            @if let Some(allowed) = contest.attempt_ms {
                li { (allowed / 60_000) ":" (format!("{:02}", allowed / 1000 % 60)) " for an attempt" }
            }
            @if contest.is_closed(now()) {
                li { strong { "Final results" } }
            } @else if let Some(ends) = contest.ends {
                li { "Closes " (moment(ends)) }
            }
        }
    }
}

/// The script puts it in the reader's own time zone.
fn moment(milliseconds: i64) -> Markup {
    html! { time datetime=(timestamp(milliseconds)) {} }
}

/// The script groups its digits in the reader's own way.
fn number(value: i64) -> Markup {
    html! { data value=(value) { (value) } }
}

fn counted(count: i64, noun: &str) -> Markup {
    html! { (number(count)) " " (noun) @if count != 1 { "s" } }
}

fn tile(value: i64) -> Markup {
    html! { span.tile data-val=(value) { (value) } }
}

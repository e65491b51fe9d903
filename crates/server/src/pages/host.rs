//! The host's page, which makes and lists contests, and the visitor's form for a room of friends.

use axum::extract::State;
use axum::http::HeaderMap;
use game_2048_rules::board::Size;
use game_2048_rules::game::Rules;
use maud::{Markup, html};

use super::markup::{self, address, network_button};
use super::shell::{self, Contents};
use super::texts::Texts;
use crate::access::Host;
use crate::codes;
use crate::contest::{Contest, EXAMPLE_ID, now};
use crate::error::ApiError;
use crate::state::AppState;

const GOALS: [u32; 6] = [64, 128, 256, 512, 1024, 2048];
const RECTANGLES: [&str; 4] = ["2x4", "3x4", "4x5", "4x6"];

pub async fn contents(
    State(app): State<AppState>,
    host: Result<Host, ApiError>,
    texts: Texts,
    headers: HeaderMap,
) -> Contents {
    if let Err(error) = host {
        return shell::explain(texts, error);
    }
    let mut contests = app.database.contests().await?;
    contests.retain(|contest| contest.id != EXAMPLE_ID);
    let url = app.public_url(None, &headers);
    let markup = html! {
        h1 { (texts.word("host-heading")) }
        @if let Some(network) = &app.network {
            section #reach .card .reach {
                @if network.url().is_some() {
                    p { (texts.say("network-open", &[("address", &address(&url.join_page()))])) }
                    p .soft { (texts.word("network-help")) }
                } @else {
                    p { (texts.word("network-closed")) }
                    (network_button(texts, "./"))
                }
            }
        }
        div #forms .columns { (race_form(texts)) (contest_form(texts)) }
        h2 { (texts.word("your-contests")) }
        @if contests.is_empty() { p .soft { (texts.word("no-contests")) } }
        ul #contests .contests { @for contest in &contests { (listed(texts, contest)) } }
    };
    Ok(shell::framed(texts, texts.word("host-heading"), markup))
}

pub async fn room_form(State(app): State<AppState>, texts: Texts) -> Contents {
    if app.friendly_rooms.is_none() {
        return Ok(shell::message(texts, texts.word("friend-unavailable")));
    }
    let markup = html! {
        h1 { (texts.word("friend-heading")) }
        // The form is sent without a token, so that even the host gets a room of friends here.
        form .card data-method="POST" data-address="api/contests" data-anonymous data-opens="./?contest={id}" {
            p .wide { (texts.word("friend-about")) }
            input type="hidden" name="title" value=(texts.word("default-race-title"));
            (race_fields(texts))
            button .primary .wide { (texts.word("friend-create")) }
        }
        p .actions {
            a .button href="join" { (texts.word("have-code")) }
            a .button href="./" { (texts.word("back-to-game")) }
        }
    };
    Ok(shell::framed(texts, texts.word("friend-heading"), markup))
}

/// A form that creates a contest, and then opens its organiser's page.
fn creation_form(id: &str, heading: &str, about: &str, fields: &Markup) -> Markup {
    html! {
        form id=(id) .card aria-labelledby={ "new-" (id) } data-method="POST" data-address="api/contests"
            data-opens="contests/{id}/organiser" {
            h2 id={ "new-" (id) } .wide { (heading) }
            p .soft .wide { (about) }
            (fields)
        }
    }
}

fn race_form(texts: Texts) -> Markup {
    let fields = html! {
        (title_field(texts, texts.word("default-race-title")))
        (race_fields(texts))
        button .primary .wide { (texts.word("create-race")) }
    };
    creation_form("race", texts.word("new-race"), texts.word("race-about"), &fields)
}

fn contest_form(texts: Texts) -> Markup {
    let fields = html! {
        (title_field(texts, texts.word("default-contest-title")))
        (variant_fields(texts))
        label {
            span { (texts.word("attempts")) }
            input name="attempts" type="number" min="1" placeholder=(texts.word("no-limit"));
        }
        (minutes_field(texts, texts.word("attempt-minutes"), None))
        label .wide { span { (texts.word("ends")) } input name="ends" type="datetime-local"; }
        button .wide { (texts.word("create-contest")) }
    };
    creation_form("contest", texts.word("new-contest"), texts.word("contest-about"), &fields)
}

fn title_field(texts: Texts, usual: &str) -> Markup {
    html! {
        label .wide {
            span { (texts.word("title")) }
            input name="title" value=(usual) dir="auto" maxlength="80" required;
        }
    }
}

fn race_fields(texts: Texts) -> Markup {
    html! {
        input type="hidden" name="race" value="true";
        (variant_fields(texts))
        (minutes_field(texts, texts.word("round-minutes"), Some(3)))
        label {
            span { (texts.word("goal")) }
            select name="goal" {
                option value="" { (texts.word("none")) }
                @for goal in GOALS { option { (goal) } }
            }
        }
    }
}

fn variant_fields(texts: Texts) -> Markup {
    let squares = Size::SIDES.filter_map(Size::new);
    let sizes = squares.chain(RECTANGLES.iter().filter_map(|size| size.parse().ok()));
    html! {
        label {
            span { (texts.word("size")) }
            select name="size" dir="ltr" {
                @for size in sizes {
                    option value=(size) selected[size == Size::DEFAULT] { (size.rows()) "×" (size.columns()) }
                }
            }
        }
        label {
            span { (texts.word("rules")) }
            select name="rules" {
                @for rules in Rules::ALL { option value=(rules.name()) { (texts.word(rules.name())) } }
            }
        }
    }
}

/// A field with a usual value has to be filled in.
fn minutes_field(texts: Texts, label: &str, usual: Option<u32>) -> Markup {
    html! {
        label {
            span { (label) }
            input name="minutes" type="number" min="0.1" max="10080" step="any" value=[usual]
                required[usual.is_some()] placeholder=[usual.is_none().then(|| texts.word("no-limit"))];
        }
    }
}

fn listed(texts: Texts, contest: &Contest) -> Markup {
    let now = now();
    html! {
        li id={ "contest-" (contest.id) } .card {
            div {
                a href={ "contests/" (contest.id) "/organiser" } { bdi { (contest.title) } }
                (markup::rules(texts, contest, now))
            }
            p .soft {
                @if contest.is_closed(now) { (texts.word("closed")) }
                @else if contest.race.is_some() { (texts.word("race")) }
                @else { (texts.word("open-contest")) }
                @if let Some(code) = contest.join_code(now) { " " b dir="ltr" { (codes::grouped(code)) } }
            }
        }
    }
}

//! What every page has: the empty document, and the frame around its contents.

use axum::response::Html;
use maud::{DOCTYPE, Markup, html};

use super::texts::Texts;
use crate::error::ApiError;

pub type Contents = Result<Html<String>, ApiError>;

/// The refusals that a person can cause, by their code, with the text that explains each.
const REFUSALS: [(&str, &str); 6] = [
    ("name", "bad-name"),
    ("name-taken", "name-taken"),
    ("full", "full"),
    ("busy", "busy"),
    ("not-host", "needs-host-link"),
    ("not-organiser", "needs-organiser-link"),
];
const THEMES: [(&str, &str); 5] = [
    ("", "theme-system"),
    ("classic", "theme-classic"),
    ("dark", "theme-dark"),
    ("high-contrast", "theme-high-contrast"),
    ("colour-blind", "theme-colour-blind"),
];

/// `root` is the relative address of the server's root, so that a proxy may serve it under any path.
pub fn page(name: &str, root: &str, refresh_ms: Option<u32>) -> Html<String> {
    let markup = html! {
        (DOCTYPE)
        html lang="en" class=(name) data-theme="classic" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="robots" content="noindex";
                title { "2048" }
                link rel="icon" href={ (root) "icon.svg" };
                link rel="stylesheet" href={ (root) "contests/pages.css" };
                script type="module" src={ (root) "contests/page.js" } {}
            }
            body {
                div #contents data-address={ (name) "/contents" } data-refresh-ms=[refresh_ms] {}
                div #notice role="status" {}
            }
        }
    };
    Html(markup.into_string())
}

/// The contents of a page, with the words that its script needs.
pub fn bare(texts: Texts, title: &str, main: Markup) -> Html<String> {
    let markup = html! {
        main lang=(texts.language) data-title=(title) { (main) }
        div hidden {
            @for key in ["offline", "failed", "undo"] { span data-word=(key) { (texts.word(key)) } }
            @for (code, key) in REFUSALS { span data-word=(code) { (texts.word(key)) } }
        }
    };
    Html(markup.into_string())
}

/// Like [`bare`], with the choice of a language and a theme at the foot.
pub fn framed(texts: Texts, title: &str, main: Markup) -> Html<String> {
    let markup = html! {
        (main)
        div #look .look {
            label {
                span { (texts.word("language")) }
                select data-look="language" {
                    @for code in Texts::languages() {
                        option value=(code) lang=(code) selected[code == texts.language] { (code) }
                    }
                }
            }
            label {
                span { (texts.word("theme")) }
                select data-look="theme" {
                    @for (theme, key) in THEMES { option value=(theme) { (texts.word(key)) } }
                }
            }
        }
    };
    bare(texts, title, markup)
}

/// Says why a page cannot be shown, if the reader can do something about it.
pub fn explain(texts: Texts, error: ApiError) -> Contents {
    let words = match error {
        ApiError::Missing(_) => texts.word("missing"),
        ApiError::NotHost => texts.word("needs-host-link"),
        ApiError::Token | ApiError::NotOrganiser => texts.word("needs-organiser-link"),
        other => return Err(other),
    };
    Ok(message(texts, words))
}

pub fn message(texts: Texts, words: &str) -> Html<String> {
    bare(texts, "2048", html! { h1 .sorry role="alert" { (words) } })
}

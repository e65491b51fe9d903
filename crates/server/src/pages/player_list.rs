//! The organiser's list of players. It is in the order of joining, so no row ever moves under the pointer.

use maud::{Markup, html};
use serde::Deserialize;
use serde_json::json;

use super::markup::{ROOT, api, number, player_count};
use super::texts::Texts;
use crate::contest::{Contest, now, timestamp};
use crate::database::{Database, Player};
use crate::entry::Entry;
use crate::error::ApiError;
use crate::identity;
use crate::public_url::PublicUrl;
use crate::table::Table;

const PAGE_ROWS: usize = 100;
/// How many of a player's latest games are listed. The CSV has them all.
const LISTED_GAMES: usize = 50;

/// What the organiser has chosen to see.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Selection {
    search: String,
    /// The page starts after the player with this number.
    after: i64,
    /// The number of the player whose details are unfolded.
    player: i64,
}

pub async fn view(
    database: &Database,
    texts: Texts,
    table: &Table,
    url: &PublicUrl,
    selection: &Selection,
) -> Result<Markup, ApiError> {
    let contest = &table.contest;
    let mut players = database
        .players(&contest.id, &selection.search, selection.after, PAGE_ROWS as i64 + 1)
        .await?;
    let has_more = players.len() > PAGE_ROWS;
    players.truncate(PAGE_ROWS);
    let unfolded = match players.iter().find(|player| player.number == selection.player) {
        Some(player) => Some(details(database, texts, contest, url, player).await?),
        None => None,
    };
    Ok(html! {
        section #list .card .list {
            div .status {
                h2 { (player_count(texts, table.joined())) }
                input #search type="search" data-select="search" dir="auto"
                    placeholder=(texts.word("search")) aria-label=(texts.word("search"));
            }
            @if players.is_empty() {
                p .soft { (texts.word(if selection.search.is_empty() { "no-players" } else { "no-match" })) }
            } @else {
                table {
                    thead { tr {
                        @for key in ["rank", "name", "score", "actions"] { th scope="col" { (texts.word(key)) } }
                    } }
                    tbody {
                        @for player in &players {
                            @let details = unfolded.as_ref().filter(|_| player.number == selection.player);
                            (row(texts, table, player, details.is_some()))
                            @if let Some(details) = details { tr #details { td colspan="4" { (details) } } }
                        }
                    }
                }
            }
            div #pages .actions {
                @if selection.after > 0 { button #first data-select="after" value="0" { (texts.word("first-page")) } }
                @if let Some(last) = players.last().filter(|_| has_more) {
                    button #next data-select="after" value=(last.number) { (texts.word("next-page")) }
                }
            }
        }
    })
}

fn row(texts: Texts, table: &Table, player: &Player, is_unfolded: bool) -> Markup {
    let address = format!("{}/players/{}", api(&table.contest), player.number);
    html! {
        tr id={ "player-" (player.number) } .removed[player.is_removed] {
            td { @if let Some(line) = table.line_of(player.number) { (line.rank) } }
            th scope="row" title=(player.name) { bdi { (player.name) } }
            td {
                @if player.is_removed { (texts.word("removed")) }
                @else if player.best_entry.is_some() { (number(player.score)) }
            }
            td { div .actions {
                button data-select="player" value=(if is_unfolded { 0 } else { player.number })
                    aria-expanded=(is_unfolded) aria-label={ (texts.word("details")) ": " (player.name) }
                    title=(texts.word("details")) { "✎" }
                (removal_button(texts, &address, player.is_removed, &player.name))
            } }
        }
    }
}

/// Removes or restores the player or the entry at `address`. Afterwards the page offers the opposite.
fn removal_button(texts: Texts, address: &str, is_removed: bool, name: &str) -> Markup {
    let (remove, restore) =
        (("DELETE", address.to_owned()), ("POST", format!("{address}/restore")));
    let (label, done, (method, address), undo) = match is_removed {
        true => {
            (texts.word("restore"), texts.plain("player-restored", "name", name), restore, remove)
        }
        false => {
            (texts.word("remove"), texts.plain("player-removed", "name", name), remove, restore)
        }
    };
    html! {
        button .removal data-method=(method) data-address=(address) data-done=(done)
            data-undo=(json!({ "method": undo.0, "address": undo.1 }))
            aria-label={ (label) ": " (name) } { (label) }
    }
}

async fn details(
    database: &Database,
    texts: Texts,
    contest: &Contest,
    url: &PublicUrl,
    player: &Player,
) -> Result<Markup, ApiError> {
    let address = format!("{}/players/{}", api(contest), player.number);
    let undo = json!({ "method": "PATCH", "address": address, "body": { "name": player.name } });
    let entries = database.entries_of(&contest.id, &player.id).await?;
    let games = &entries[entries.len().saturating_sub(LISTED_GAMES)..];
    Ok(html! {
        form id={ "rename-" (player.number) } .rename data-method="PATCH" data-address=(address) data-undo=(undo)
            data-done=(texts.plain("player-renamed", "name", &player.name)) {
            label {
                span { (texts.word("new-name")) }
                input name="name" value=(player.name) dir="auto" maxlength="40" required;
            }
            button { (texts.word("rename")) }
        }
        @if !contest.is_signed && !contest.is_closed(now()) {
            // The script fills in the code, which is in the answer.
            @let how = texts.plain("sign-in-how", "address", &url.join_page()).replace("{name}", &player.name);
            button #transfer data-method="POST" data-address={ (address) "/transfer" } data-shows=(how) {
                (texts.word("sign-in-code"))
            }
        }
        ul .games { @for entry in games { (game(texts, contest, player, entry)) } }
        p .soft { small { bdi { (identity::label(&player.id)) } } }
    })
}

fn game(texts: Texts, contest: &Contest, player: &Player, entry: &Entry) -> Markup {
    let address = format!("{}/entries/{}", api(contest), entry.id);
    let name = format!("{}, {}", player.name, entry.score);
    html! {
        li id={ "game-" (entry.id) } .removed[entry.is_removed] {
            span {
                b { (number(entry.score)) } " · " (texts.say("moves", &[("count", &number(entry.moves))])) " · "
                @if entry.is_playing(contest, now()) { (texts.word("playing")) }
                @else if contest.race.is_some() { (texts.say("round", &[("round", &entry.round)])) }
                @else { time datetime=(timestamp(entry.received)) {} }
            }
            div .actions {
                button data-address=(address) data-opens={ (ROOT) "#record={record}" } data-new-tab
                    aria-label={ (texts.word("watch")) ": " (name) } { (texts.word("watch")) }
                // A race's points come from places over many games, so there this page removes only whole players.
                @if contest.race.is_none() { (removal_button(texts, &address, entry.is_removed, &name)) }
            }
        }
    }
}

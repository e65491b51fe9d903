//! The pages that are not the game: the host's, the organiser's, the big screen, and the two small ones
//! for joining and for opening a room.
//!
//! Each is an empty shell whose script, `assets/page.js`, fetches its contents from `<page>/contents`.
//! Only a script knows the token in the address's fragment, and the language that was chosen in the game.

mod big_screen;
mod host;
mod join;
mod markup;
mod organiser;
mod player_list;
mod shell;
mod texts;

use axum::Router;
use axum::http::{HeaderValue, header};
use axum::routing::get;
use tower_http::set_header::SetResponseHeaderLayer;

use crate::state::AppState;

const POLICY: HeaderValue = HeaderValue::from_static("default-src 'self'; base-uri 'none'");
/// The themes and the tiles' colours are the game's own.
const STYLES: &str = concat!(
    include_str!("../../../../www/styles/themes.css"),
    include_str!("../../../../www/styles/tiles.css"),
    include_str!("../../assets/pages.css"),
    include_str!("../../assets/big-screen.css"),
);

pub fn routes() -> Router<AppState> {
    let asset = |kind, text: &'static str| get(([(header::CONTENT_TYPE, kind)], text));
    let script = |text| asset("text/javascript", text);
    Router::new()
        .route("/host", get(async || shell::page("host", "./", Some(3000))))
        .route("/host/contents", get(host::contents))
        .route("/race", get(async || shell::page("race", "./", None)))
        .route("/race/contents", get(host::room_form))
        .route("/join", get(join::typed_code))
        .route("/Join", get(join::typed_code))
        .route("/join/", get(join::without_code))
        .route("/join/contents", get(join::contents))
        .route("/join/{code}", get(join::linked_code))
        .route("/contests/{contest}/table", get(async || shell::page("table", "../../", Some(400))))
        .route("/contests/{contest}/table/contents", get(big_screen::contents))
        .route(
            "/contests/{contest}/organiser",
            get(async || shell::page("organiser", "../../", Some(1000))),
        )
        .route("/contests/{contest}/organiser/contents", get(organiser::contents))
        .route("/contests/page.js", script(include_str!("../../assets/page.js")))
        .route("/contests/actions.js", script(include_str!("../../assets/actions.js")))
        .route("/contests/look.js", script(include_str!("../../assets/look.js")))
        .route("/contests/patch.js", script(include_str!("../../assets/patch.js")))
        .route("/contests/pages.css", asset("text/css", STYLES))
        .layer(SetResponseHeaderLayer::overriding(header::CONTENT_SECURITY_POLICY, POLICY))
}

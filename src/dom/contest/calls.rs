//! Makes the model's calls through `www/screens/contest-calls.ts`, and reads the JSON that comes back.

use js_sys::{Array, Function, Object};
use wasm_bindgen::{JsCast, JsValue};

use crate::app::contest::calls::{Answer, Call, Request};
use crate::app::contest::standing::{Attempt, Place, Row, Standing, You};
use crate::app::late_box::LateBox;
use crate::app::{Message, Model, Reply, options};
use crate::board::Tile;
use crate::dom::platform::Platform;
use crate::dom::values::{get, set};
use crate::game::{Rules, Seed, Variant};

/// More than a contest's server ever sends.
const MOST_ROWS: usize = 100;

pub fn start(model: &Model, call: Call, platform: &Platform, reply: &Function) -> JsValue {
    let Some(Request { method, address, token, body }) = model.request(call) else {
        return platform.wait(if let Call::Rest(rest) = call { rest } else { 0 }, reply);
    };
    let request = Object::new();
    set(&request, "method", &method.into());
    set(&request, "address", &address.into());
    set(&request, "token", &token.into());
    if let Some((name, value)) = body {
        let body = Object::new();
        set(&body, name, &value.into());
        set(&request, "body", &body);
    }
    platform.call_contest(&request, reply)
}

pub fn message(call: Call, response: &JsValue) -> Message {
    let status = number(response, "status").unwrap_or(0);
    let answer = answer(call, status, &get(response, "body"));
    let answer = answer.unwrap_or(Answer::Unanswered { status });
    Message::reply(Reply::Contest(call, LateBox::new(answer)))
}

/// `None` for what no contest's server would send, such as a hotel's page for logging in.
fn answer(call: Call, status: u64, body: &JsValue) -> Option<Answer> {
    Some(match call {
        Call::Rest(_) => Answer::Rested,
        _ if status != 200 => {
            Answer::Refused { code: text(body, "code")?, cause: text(body, "error")? }
        }
        Call::Locate => {
            Answer::Located { address: text(body, "address")?, pass: text(body, "pass") }
        }
        Call::Standing => Answer::Standing(standing(body)?),
        Call::Start => Answer::Started { attempt: attempt(body)?, token: text(body, "token")? },
        Call::HandIn => number(body, "score").map(|_| Answer::Taken)?,
        Call::Watch => Answer::Record(text(body, "record")?),
    })
}

fn standing(body: &JsValue) -> Option<Standing> {
    let contest = &get(body, "contest");
    Some(Standing {
        title: text(contest, "title")?,
        variant: variant(contest)?,
        ends: number(contest, "ends"),
        attempts: number(contest, "attempts"),
        seconds: get(contest, "minutes").as_f64().map(|minutes| (minutes * 60.0 + 0.5) as u64),
        is_signed: get(contest, "signed").is_truthy(),
        is_closed: get(contest, "closed").is_truthy(),
        is_closing: get(body, "closing").is_truthy(),
        players: number(body, "players")?,
        top: rows(&get(body, "top"))?,
        you: you(&get(body, "you")),
    })
}

fn you(body: &JsValue) -> Option<You> {
    Some(You {
        used: number(body, "used")?,
        name: text(body, "name"),
        is_named: get(body, "named").is_truthy(),
        is_removed: get(body, "removed").is_truthy(),
        open: attempt(&get(body, "open")),
        place: place(&get(body, "place")),
    })
}

fn place(body: &JsValue) -> Option<Place> {
    Some(Place {
        rank: number(body, "rank")?,
        score: number(body, "score")?,
        entry: text(body, "entry")?,
        offset: number(body, "offset")?,
        near: rows(&get(body, "near"))?,
    })
}

fn attempt(body: &JsValue) -> Option<Attempt> {
    Some(Attempt {
        id: text(body, "attempt")?,
        seed: Seed::new(&text(body, "seed")?).ok()?,
        variant: variant(body)?,
        ms_left: number(body, "msLeft"),
    })
}

fn variant(body: &JsValue) -> Option<Variant> {
    let side = number(body, "size")?;
    let size = options::sizes().find(|size| size.side() as u64 == side)?;
    Some(Variant { size, rules: Rules::from_name(&text(body, "rules")?)? })
}

fn rows(list: &JsValue) -> Option<Vec<Row>> {
    number(list, "length")?;
    let row = |row: JsValue| {
        Some(Row {
            rank: number(&row, "rank")?,
            name: text(&row, "name")?,
            score: number(&row, "score")?,
            top: Tile::from_value(number(&row, "top")?),
            entry: text(&row, "entry")?,
        })
    };
    list.unchecked_ref::<Array>().iter().take(MOST_ROWS).map(row).collect()
}

fn text(object: &JsValue, name: &str) -> Option<String> {
    get(object, name).as_string()
}

fn number(object: &JsValue, name: &str) -> Option<u64> {
    get(object, name).as_f64().map(|number| number as u64)
}

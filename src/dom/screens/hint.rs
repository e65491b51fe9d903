//! The two halves of the element's `hint()`, either side of the coach's answer.

use js_sys::Object;
use wasm_bindgen::prelude::*;

use super::outside;
use crate::app::companion::hint::{self, Given};
use crate::board::Direction;
use crate::coach::question::{Question, best, read_answer};
use crate::dom::host::{Host, as_text, get, set};

/// The question for a call of `hint(options)` in this `state`, and whether the coach's data
/// helps with it.
#[wasm_bindgen(js_name = hintQuestion)]
pub fn hint_question(host: &Host, state: &JsValue, options: &JsValue) -> Result<JsValue, JsValue> {
    host.check_options(options)?;
    let given = |name| -> Given {
        let value = get(options, name);
        Some((value.as_f64().unwrap_or(f64::NAN), as_text(&value, name)?))
    };
    let effort = hint::effort(given("budgetMs"), given("depth")).map_err(|it| host.refuse(it))?;
    let sight = outside::sight(state);
    Ok(outside::request(&Question::Advice { rules: sight.rules, board: sight.board, effort }))
}

/// What `hint()` resolves to.
#[wasm_bindgen(js_name = hintResult)]
pub fn hint_result(answer: &[f32]) -> JsValue {
    let outlooks = read_answer(answer).pop().unwrap_or_default();
    let (result, values) = (Object::new(), Object::new());
    for (direction, outlook) in Direction::ALL.into_iter().zip(outlooks) {
        outlook.into_iter().for_each(|it| set(&values, direction.name(), &it.into()));
    }
    set(&result, "best", &best(&outlooks).map_or(JsValue::NULL, |(it, _)| it.name().into()));
    set(&result, "values", &values);
    result.into()
}

//! The handle, in a real browser, without the TypeScript element.

use js_sys::Function;
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{
    Element, KeyboardEvent, KeyboardEventInit, ShadowRoot, ShadowRootInit, ShadowRootMode,
};

use super::browser::host::Host;
use super::browser::nodes::{add, find, find_all};
use super::browser::world::Backend;
use super::handle::Handle;

wasm_bindgen_test_configure!(run_in_browser);

#[wasm_bindgen(inline_js = "
    export const plainHost = (element) => ({
        attribute: (name) => element.getAttribute(name),
        signal: new AbortController().signal,
        animationFrame: () => 1,
        createTrack: () => ({ play: (_, ghost) => ({ time: () => 0, stop: () => ghost?.remove() }) }),
        finishAnimationsIn() {},
        guard: (listener) => listener,
        text: (key, values) => [key, ...Object.values(values)].join(' '),
        refusal: (key) => key,
        showLook() {},
        loadScreens() {},
        notePlayable() {},
        noteReady() {},
    });
    export const emptyBackend = () => ({
        read() {},
        takeNews: () => [],
        write() {},
        isReading: false,
        health: 'saved',
        hasOldData: false,
        originalValue() {},
        noteLook() {},
    });
    export const watch = (node) => {
        const observer = new MutationObserver(() => {});
        observer.observe(node, { subtree: true, attributeFilter: ['data-val'] });
        return () => observer.takeRecords().length;
    };
")]
extern "C" {
    #[wasm_bindgen(js_name = plainHost)]
    fn plain_host(element: &Element) -> Host;
    #[wasm_bindgen(js_name = emptyBackend)]
    fn empty_backend() -> Backend;
    fn watch(node: &Element) -> Function;
}

fn mounted(attributes: &[(&str, &str)]) -> (Element, Handle) {
    let body = web_sys::window().unwrap().document().unwrap().body().unwrap();
    let element = add(&body, "div", "");
    for (name, value) in attributes {
        element.set_attribute(name, value).unwrap();
    }
    let root: ShadowRoot =
        element.attach_shadow(&ShadowRootInit::new(ShadowRootMode::Open)).unwrap();
    root.set_inner_html(include_str!("../../www/element/game.html"));
    let handle = Handle::new();
    handle.mount(&root, plain_host(&element), empty_backend());
    // Each of the library's three reads ends at the update after it.
    (0..3).for_each(|_| handle.refresh());
    handle.listen(Vec::new());
    (root.first_element_child().unwrap(), handle)
}

fn tiles(frame: &Element) -> Vec<Element> {
    find_all(frame, "[part=board] div.tile").collect()
}

fn values(frame: &Element) -> Vec<String> {
    tiles(frame).iter().map(|tile| tile.get_attribute("data-val").unwrap()).collect()
}

fn press(frame: &Element, key: &str) {
    let init = KeyboardEventInit::new();
    init.set_key(key);
    let event = KeyboardEvent::new_with_keyboard_event_init_dict("keydown", &init).unwrap();
    frame.dispatch_event(&event).unwrap();
}

#[wasm_bindgen_test]
fn each_cell_is_one_tile_in_row_order() {
    let (frame, _handle) = mounted(&[("board", "2,0,4/0,8,0/0,0,131072")]);
    assert_eq!(values(&frame), ["2", "0", "4", "0", "8", "0", "0", "0", "131072"]);
    let texts: Vec<_> = tiles(&frame).iter().map(|tile| tile.text_content().unwrap()).collect();
    assert_eq!(texts, ["2", "", "4", "", "8", "", "", "", "131072"]);
}

#[wasm_bindgen_test]
fn a_move_keeps_the_nodes_and_touches_only_what_changed() {
    let (frame, handle) = mounted(&[("board", "8,16,32/64,128,256/2,2,512"), ("seed", "1")]);
    let (before, changes) = (tiles(&frame), watch(&find(&frame, "[part=board]")));
    assert_eq!(handle.play(&"left".into()), Ok(true));
    assert_eq!(values(&frame)[6..8], ["4", "512"]);
    assert_eq!(tiles(&frame), before);
    // Three cells, and the two ghosts of the merge.
    assert_eq!(changes.call0(&JsValue::NULL), Ok(5.into()));
    // The host formats numbers, and this one answers with the text's key and its values.
    assert_eq!(find(&frame, "[part=score]").text_content().unwrap(), "number 4");
}

#[wasm_bindgen_test]
fn games_are_independent_and_a_dropped_one_stops_listening() {
    let attributes = [("board", "0,2,0/0,0,0/0,0,0")];
    let ((first, _kept), (second, dropped)) = (mounted(&attributes), mounted(&attributes));
    let start = values(&first);
    press(&first, "ArrowLeft");
    assert_eq!(values(&first)[0], "2");
    drop(dropped);
    press(&second, "ArrowLeft");
    assert_eq!(values(&second), start);
}

#[wasm_bindgen_test]
fn a_wrong_attribute_is_shown_as_text() {
    let (frame, handle) = mounted(&[("rules", "<img src=x>")]);
    assert!(
        find(&frame, "[part=status]").text_content().unwrap().contains("bad-rules <img src=x>")
    );
    assert_eq!(frame.query_selector("img"), Ok(None));
    assert_eq!(handle.play(&"sideways".into()), Err("bad-direction".into()));
    assert_eq!(values(&frame).len(), 16);
}

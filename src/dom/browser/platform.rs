//! The TypeScript that comes with the screens. `www/screens/platform.ts` implements it.

use js_sys::{Boolean, Function, JsString, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{AbortController, AbortSignal, File, HtmlElement};

use crate::app::contest::Location;
use crate::app::task::HttpResponse;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    #[wasm_bindgen(typescript_type = "import('../../www/screens/platform.ts').Platform")]
    pub type Platform;

    /// The address of our own site, which opens shared links. It is empty in a bundled build.
    #[wasm_bindgen(method, getter)]
    pub fn site(this: &Platform) -> String;

    /// A controller that also aborts when the element is removed or crashes.
    #[wasm_bindgen(method, js_name = createController)]
    pub fn create_controller(this: &Platform) -> AbortController;

    /// Calls back after this long, unless `signal` aborts first.
    #[wasm_bindgen(method)]
    pub fn after(this: &Platform, milliseconds: u32, callback: &Function, signal: &AbortSignal);

    /// Calls back before the browser next paints, unless `signal` aborts first.
    #[wasm_bindgen(method, js_name = atNextFrame)]
    pub fn at_next_frame(this: &Platform, callback: &Function, signal: &AbortSignal);

    /// Calls `on_value` with a promise's value, or `on_error` with the text of its error. Once
    /// `signal` has aborted, it calls neither.
    #[wasm_bindgen(method)]
    pub fn settle(
        this: &Platform,
        promise: &JsValue,
        on_value: &Function,
        on_error: &Function,
        signal: &AbortSignal,
    );

    /// Puts an encoded `Question` to the coach, and gives its encoded `Answer`. While the exact
    /// solver works, `on_progress` is called with the share that is done.
    #[wasm_bindgen(method)]
    pub fn ask(
        this: &Platform,
        question: Uint8Array,
        weights: JsValue,
        on_progress: &Function,
        signal: &AbortSignal,
    ) -> Promise<Uint8Array>;

    /// Calls back with a percentage, again and again, while the coach's weights are downloaded.
    #[wasm_bindgen(method, js_name = watchDownload)]
    pub fn watch_download(this: &Platform, on_progress: &Function, signal: &AbortSignal);

    #[wasm_bindgen(method, js_name = loadPuzzles)]
    pub fn load_puzzles(this: &Platform, skips_cache: bool) -> Promise<JsString>;

    #[wasm_bindgen(method, js_name = readFile)]
    pub fn read_file(this: &Platform, file: &File) -> Promise<JsString>;

    /// Rejects if `named` is not the address of a contest.
    #[wasm_bindgen(method, js_name = locateContest)]
    pub fn locate_contest(this: &Platform, named: &str) -> Promise<ContestLocation>;

    /// Takes an [`HttpRequest`](crate::app::task::HttpRequest). Rejects if no response comes.
    #[wasm_bindgen(method, js_name = callContest)]
    pub fn call_contest(
        this: &Platform,
        request: JsValue,
        signal: &AbortSignal,
    ) -> Promise<Response>;

    /// Takes a [`SocketRequest`](crate::app::task::SocketRequest). Calls back with each message, and with
    /// nothing when the socket has closed. Aborting `signal` closes it.
    #[wasm_bindgen(method, js_name = openContestSocket)]
    pub fn open_contest_socket(
        this: &Platform,
        request: JsValue,
        on_event: &Function,
        signal: &AbortSignal,
    );

    /// Sends over the socket that was opened last.
    #[wasm_bindgen(method, js_name = sendToContest)]
    pub fn send_to_contest(this: &Platform, text: &str);

    /// Never settles. When `signal` aborts, it takes the puzzle out of the page's address.
    #[wasm_bindgen(method, js_name = keepPuzzleLink)]
    pub fn keep_puzzle_link(this: &Platform, signal: &AbortSignal) -> Promise;

    /// Never settles. Until `signal` aborts, a reload gives the element `place` as `data-place`.
    #[wasm_bindgen(method, js_name = keepPlace)]
    pub fn keep_place(this: &Platform, place: &str, signal: &AbortSignal) -> Promise;

    /// Resolves when the player goes back.
    #[wasm_bindgen(method, js_name = catchBack)]
    pub fn catch_back(
        this: &Platform,
        depth: usize,
        is_site: bool,
        signal: &AbortSignal,
    ) -> Promise;

    /// Gives false if the share sheet opened, and true if the text was copied instead. It rejects
    /// if neither was possible.
    #[wasm_bindgen(method)]
    pub fn share(this: &Platform, text: &str, caption: &str, is_link: bool) -> Promise<Boolean>;

    /// Paints `element`, and shares the picture or else downloads it.
    #[wasm_bindgen(method, js_name = sharePicture)]
    pub fn share_picture(this: &Platform, element: &HtmlElement, name: &str, caption: &str);

    #[wasm_bindgen(method)]
    pub fn download(this: &Platform, name: &str, bytes: Uint8Array);

    /// `delay` and `length` are in seconds.
    #[wasm_bindgen(method, js_name = playNote)]
    pub fn play_note(this: &Platform, hertz: f32, delay: f64, length: f64, volume: f32);

    /// Does nothing on a device that cannot vibrate.
    #[wasm_bindgen(method)]
    pub fn vibrate(this: &Platform, milliseconds: u32);

    pub type ContestLocation;
    #[wasm_bindgen(method, getter)]
    fn address(this: &ContestLocation) -> String;
    #[wasm_bindgen(method, getter)]
    fn pass(this: &ContestLocation) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn code(this: &ContestLocation) -> Option<String>;

    pub type Response;
    #[wasm_bindgen(method, getter)]
    fn status(this: &Response) -> u16;
    #[wasm_bindgen(method, getter)]
    fn body(this: &Response) -> String;
}

impl From<ContestLocation> for Location {
    fn from(location: ContestLocation) -> Self {
        Self { address: location.address(), pass: location.pass(), code: location.code() }
    }
}

impl From<Response> for HttpResponse {
    fn from(response: Response) -> Self {
        Self { status: response.status(), body: response.body() }
    }
}

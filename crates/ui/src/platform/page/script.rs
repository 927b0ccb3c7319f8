//! What the page's own script does for the player. It is crates/page/script/host.js.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    pub fn today() -> String;
    pub fn play(samples: &[f32], rate: u32);

    pub fn read(path: &str) -> Option<Vec<u8>>;
    pub fn length(path: &str) -> Option<u32>;
    pub fn write(path: &str, bytes: &[u8]);
    pub fn remove(path: &str);
    /// Of every file.
    pub fn paths() -> Vec<String>;
    /// In milliseconds since 1970.
    pub fn modified(path: &str) -> Option<f64>;
    #[wasm_bindgen(js_name = canKeep)]
    pub fn can_keep() -> bool;
    /// `job` is called once, when the files are up to date. What it writes is stored as one.
    pub fn transact(job: JsValue);
    /// Whether another tab has changed more than its game.
    #[wasm_bindgen(js_name = takeNewsOfFiles)]
    pub fn take_news_of_files() -> bool;
    /// The name of the error with which the browser has refused to store something.
    #[wasm_bindgen(js_name = takeRefusal)]
    pub fn take_refusal() -> Option<String>;

    /// `wake` is called whenever something has arrived or a search has ended.
    #[wasm_bindgen(js_name = onNews)]
    pub fn on_news(wake: JsValue);
    /// The path of a file that was dropped or chosen.
    #[wasm_bindgen(js_name = nextFile)]
    pub fn next_file() -> Option<String>;
    /// What was pasted into the dialog, or a code in the address.
    #[wasm_bindgen(js_name = nextText)]
    pub fn next_text() -> Option<String>;
    /// When something last came between the player and the game, in milliseconds since the page opened.
    #[wasm_bindgen(js_name = takeInterruption)]
    pub fn take_interruption() -> Option<f64>;

    #[wasm_bindgen(js_name = chooseFile)]
    pub fn choose_file();
    pub fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = askForText)]
    pub fn ask_for_text(title: &str, note: &str, accept: &str, cancel: &str);
    /// `done` is called with whether the text is on the clipboard. If the browser refuses, a dialog shows it first.
    pub fn copy(text: &str, title: &str, note: &str, accept: &str, cancel: &str, done: JsValue);
    #[wasm_bindgen(js_name = showLicences)]
    pub fn show_licences(title: &str, close: &str);

    /// The page's own address, if a room has given it out.
    #[wasm_bindgen(js_name = ownRoom)]
    pub fn own_room() -> Option<String>;
    /// Opens a WebSocket, and returns its number.
    pub fn connect(url: &str) -> u32;
    #[wasm_bindgen(js_name = sendOn)]
    pub fn send_on(socket: u32, message: &[u8]);
    /// No byte when it has closed, a 0 when it has opened, and else a 1 before the message.
    #[wasm_bindgen(js_name = nextSocketEvent)]
    pub fn next_socket_event(socket: u32) -> Option<Vec<u8>>;
    pub fn disconnect(socket: u32);

    #[wasm_bindgen(js_name = setTitle)]
    pub fn set_title(title: &str);
    #[wasm_bindgen(js_name = setFullScreen)]
    pub fn set_full_screen(is_wanted: bool);
    /// Nothing where the browser has no full screen, as on an iPhone.
    #[wasm_bindgen(js_name = isFullScreen)]
    pub fn is_full_screen() -> Option<bool>;

    /// `done` is called once with the worker's answer, or with nothing if it fails, unless the search is cancelled.
    #[wasm_bindgen(js_name = startSearch)]
    pub fn start_search(message: &str, done: JsValue) -> u32;
    #[wasm_bindgen(js_name = cancelSearch)]
    pub fn cancel_search(number: u32);
}

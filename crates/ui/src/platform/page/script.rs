//! What the page's own script does for the player. It is crates/page/script/host.js.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    pub fn today() -> String;
    pub fn play(samples: &[f32], rate: u32);

    pub fn read(path: &str) -> Option<Vec<u8>>;
    pub fn exists(path: &str) -> bool;
    /// False if the browser's storage is full.
    pub fn write(path: &str, text: &str) -> bool;
    pub fn remove(path: &str);
    /// Of every file.
    pub fn paths() -> Vec<String>;
    /// In milliseconds since 1970.
    pub fn modified(path: &str) -> Option<f64>;
    #[wasm_bindgen(js_name = canKeep)]
    pub fn can_keep() -> bool;

    /// `wake` is called whenever something has arrived or a search has ended.
    #[wasm_bindgen(js_name = onNews)]
    pub fn on_news(wake: JsValue);
    /// The path of a file that was dropped, chosen or pasted, or of a code in the address.
    #[wasm_bindgen(js_name = nextArrival)]
    pub fn next_arrival() -> Option<String>;
    #[wasm_bindgen(js_name = chooseFile)]
    pub fn choose_file();
    #[wasm_bindgen(js_name = askForText)]
    pub fn ask_for_text(question: &str);
    #[wasm_bindgen(js_name = setTitle)]
    pub fn set_title(title: &str);
    #[wasm_bindgen(js_name = setFullScreen)]
    pub fn set_full_screen(is_wanted: bool);

    /// `done` is called once with the worker's answer, or with nothing if it fails, unless the search is cancelled.
    #[wasm_bindgen(js_name = startSearch)]
    pub fn start_search(message: &str, done: JsValue) -> u32;
    #[wasm_bindgen(js_name = cancelSearch)]
    pub fn cancel_search(number: u32);
}

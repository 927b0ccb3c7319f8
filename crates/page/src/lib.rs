//! The two ways into the WebAssembly module: one for the page, and one for its workers.
#![cfg(target_arch = "wasm32")]

use std::path::Path;

use eframe::web_sys::HtmlCanvasElement;
use eframe::{WebOptions, WebRunner};
use llk_player::{BuiltInLevel, PlayerApp};
use llk_ui::platform::{self, Host, Search};
use wasm_bindgen::prelude::*;

const LEVELS: &[BuiltInLevel] = include!(concat!(env!("OUT_DIR"), "/levels.rs"));

/// Starts the player. `path` is the address of a room, a code, or the name of what the page carries. It fails where there is no WebGL.
#[wasm_bindgen]
pub async fn play(canvas: HtmlCanvasElement, path: Option<String>) -> Result<(), JsValue> {
    let create = move |creation: &eframe::CreationContext<'_>| {
        let ctx = &creation.egui_ctx;
        platform::window::listen(ctx);
        let app: Box<dyn eframe::App> =
            Box::new(PlayerApp::new(ctx, Host::page(), LEVELS, path.as_deref().map(Path::new)));
        Ok(app)
    };
    WebRunner::new().start(canvas, WebOptions::default(), Box::new(create)).await
}

#[wasm_bindgen]
pub fn search(message: &str) -> Option<String> {
    Search::answer(message)
}

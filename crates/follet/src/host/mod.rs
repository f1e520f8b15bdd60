//! The functions of host.js and typing.js: what follet needs of a browser beyond the canvas.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/host/host.js")]
extern "C" {
    pub fn parameter(name: &str) -> Option<String>;
    pub fn insets() -> Vec<f32>;
    pub fn random() -> f64;
    #[wasm_bindgen(js_name = isTouchScreen)]
    pub fn is_touch_screen() -> bool;
    #[wasm_bindgen(js_name = allowsFullscreen)]
    pub fn allows_fullscreen() -> bool;
    #[wasm_bindgen(js_name = enterFullscreen)]
    pub fn enter_fullscreen(canvas: &web_sys::HtmlCanvasElement);
    pub fn share(name: &str, value: &str) -> bool;
    pub fn end(error: Option<String>);

    #[wasm_bindgen(js_name = chooseFiles)]
    pub fn choose_files();
    #[wasm_bindgen(js_name = takeChosenFiles)]
    pub fn take_chosen_files() -> Vec<String>;

    #[wasm_bindgen(js_name = openSpeaker)]
    pub fn open_speaker(sample_rate: u32);
    #[wasm_bindgen(js_name = samplesWanted)]
    pub fn samples_wanted() -> Option<u32>;
    #[wasm_bindgen(js_name = playSamples)]
    pub fn play_samples(interleaved: &[f32]);
}

#[wasm_bindgen(module = "/src/host/typing.js")]
extern "C" {
    #[wasm_bindgen(js_name = setTextArea)]
    pub fn set_text_area(sides: &[f32]);
    #[wasm_bindgen(js_name = takeTyping)]
    pub fn take_typing() -> String;
}

//! The functions of host.js: what follet needs of a browser beyond the canvas.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/host/host.js")]
extern "C" {
    pub fn log(message: &str);
    pub fn parameter(name: &str) -> Option<String>;
    pub fn random() -> f64;
    #[wasm_bindgen(js_name = isTouchScreen)]
    pub fn is_touch_screen() -> bool;
    #[wasm_bindgen(js_name = allowsFullscreen)]
    pub fn allows_fullscreen() -> bool;
    #[wasm_bindgen(js_name = enterFullscreen)]
    pub fn enter_fullscreen(canvas: &web_sys::HtmlCanvasElement);
    #[wasm_bindgen(js_name = noteError)]
    pub fn note_error(message: &str);
    pub fn end(error: Option<String>);

    #[wasm_bindgen(js_name = fileNames)]
    pub fn file_names() -> Vec<String>;
    #[wasm_bindgen(js_name = readFile)]
    pub fn read_file(name: &str) -> Option<Vec<u8>>;
    pub fn decode(encoding: &str, bytes: &[u8]) -> String;
    pub fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = chooseFiles)]
    pub fn choose_files();
    #[wasm_bindgen(js_name = takeChosenFiles)]
    pub fn take_chosen_files() -> Vec<String>;
    #[wasm_bindgen(catch)]
    pub fn load(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch)]
    pub fn store(key: &str, text: Option<&str>) -> Result<(), JsValue>;

    #[wasm_bindgen(js_name = openSpeaker)]
    pub fn open_speaker(sample_rate: u32);
    #[wasm_bindgen(js_name = samplesWanted)]
    pub fn samples_wanted() -> Option<u32>;
    #[wasm_bindgen(js_name = playSamples)]
    pub fn play_samples(interleaved: &[f32]);
}

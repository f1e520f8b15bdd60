//! The functions of page.js.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/files/page.js")]
extern "C" {
    pub fn log(message: &str);
    #[wasm_bindgen(js_name = noteError)]
    pub fn note_error(message: &str);
    #[wasm_bindgen(js_name = fileNames)]
    pub fn file_names() -> Vec<String>;
    #[wasm_bindgen(js_name = readFile)]
    pub fn read_file(name: &str) -> Option<Vec<u8>>;
    pub fn decode(encoding: &str, bytes: &[u8]) -> String;
    pub fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(catch)]
    pub fn load(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch)]
    pub fn store(key: &str, text: Option<&str>) -> Result<(), JsValue>;
}

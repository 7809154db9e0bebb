//! The command's way from bytes to text, as a wasm module. Its code pages are too large to be
//! loaded with the page.

use wasm_bindgen::prelude::wasm_bindgen;

/// The text of a file.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    slide2048_engine::decode(bytes).into()
}

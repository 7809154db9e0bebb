//! Writes the JavaScript side of a wasm module: `slide2048-bindgen MODULE FOLDER NAME`.
//!
//! It does what the `wasm-bindgen` command does. That must have exactly the version of the library
//! in the module, and here the lock file sees to it.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [_, module, folder, name] = &Vec::from_iter(std::env::args())[..] else {
        bail!("usage: slide2048-bindgen MODULE FOLDER NAME");
    };
    Bindgen::new().input_path(module).out_name(name).web(true)?.typescript(true).generate(folder)
}

//! `lifeplus-bind MODULE.wasm FOLDER` writes `engine_bg.wasm` and its JavaScript, `engine.js`.
//!
//! wasm-bindgen's own command must be of exactly the version that the module was built with. As a library it is
//! pinned by the same lock file, and nobody has to install it.

use anyhow::Context;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> anyhow::Result<()> {
    let mut arguments = std::env::args_os().skip(1);
    let (module, folder) = arguments.next().zip(arguments.next()).context("name a module and a folder")?;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("engine").web(true)?.omit_default_module_path(true);
    bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)
}

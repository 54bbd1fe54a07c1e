//! `lifeplus-bind MODULE.wasm FOLDER` writes `engine_bg.wasm`, a gzipped copy, and its JavaScript, `engine.js`.
//!
//! wasm-bindgen's own command must be of exactly the version that the module was built with. As a library it is
//! pinned by the same lock file, and nobody has to install it.

use std::fs::File;
use std::num::NonZero;
use std::path::Path;

use anyhow::Context;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> anyhow::Result<()> {
    let mut arguments = std::env::args_os().skip(1);
    let (module, folder) = arguments.next().zip(arguments.next()).context("name a module and a folder")?;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("engine").web(true)?.omit_default_module_path(true);
    bindgen.remove_name_section(true).remove_producers_section(true).generate(&folder)?;

    // Zopfli packs a few per cent tighter than zlib, and gains little more after its first rounds.
    let options = zopfli::Options { iteration_count: NonZero::new(2).expect("not zero"), ..Default::default() };
    let [plain, packed] = ["engine_bg.wasm", "engine_bg.wasm.gz"].map(|name| Path::new(&folder).join(name));
    Ok(zopfli::compress(options, zopfli::Format::Gzip, File::open(plain)?, File::create(packed)?)?)
}

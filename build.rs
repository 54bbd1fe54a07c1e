//! Joins each language's translations into one file, and tells the code whether it is being optimised.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rustc-check-cfg=cfg(optimised)");
    if env::var("OPT_LEVEL").is_ok_and(|level| level != "0") {
        println!("cargo::rustc-cfg=optimised");
    }

    println!("cargo::rerun-if-changed=data/translations");
    let out = env::var_os("OUT_DIR").expect("Cargo names the output folder");
    for language in ["en", "ru"] {
        let folder = fs::read_dir(Path::new("data/translations").join(language))?;
        let mut files = folder.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        files.retain(|file| file.extension().is_some_and(|extension| extension == "ftl"));
        files.sort();
        let texts = files.iter().map(fs::read_to_string).collect::<io::Result<Vec<_>>>()?;
        fs::write(Path::new(&out).join(format!("{language}.ftl")), texts.join("\n"))?;
    }

    // Cargo cannot see that an embedded folder has gained a file. A debug build reads the page from disk instead.
    if env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none() {
        println!("cargo::rerun-if-changed=web");
    }
    Ok(())
}

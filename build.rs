//! Cargo cannot see that an embedded folder has gained a file, so tell it. A debug build reads those
//! folders from disk instead, so that the page and the wording can be edited without building.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none() {
        println!("cargo::rerun-if-changed=data");
        println!("cargo::rerun-if-changed=web");
    }
}

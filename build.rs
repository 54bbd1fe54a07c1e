//! Tells the code whether it is being optimised, and Cargo which folders are embedded.

fn main() {
    println!("cargo::rustc-check-cfg=cfg(optimised)");
    if std::env::var("OPT_LEVEL").is_ok_and(|level| level != "0") {
        println!("cargo::rustc-cfg=optimised");
    }

    // Cargo cannot see that an embedded folder has gained a file. A debug build reads these folders
    // from disk instead, so that the page and the wording can be edited without building.
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none() {
        println!("cargo::rerun-if-changed=data");
        println!("cargo::rerun-if-changed=web");
    }
}

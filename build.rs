//! Cargo cannot see that a folder embedded in the binary has gained a file, so tell it.

fn main() {
    println!("cargo::rerun-if-changed=data");
}

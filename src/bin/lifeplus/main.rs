//! The `lifeplus` command.

fn main() {}

//! The SAT solver. CaDiCaL is the stronger, but it is C++, so WebAssembly has BatSat. Both give the same interface.

#[cfg_attr(not(target_family = "wasm"), path = "cadical.rs")]
#[cfg_attr(target_family = "wasm", path = "batsat.rs")]
mod chosen;

pub(super) use chosen::Solver;

/// A variable's number, from 1, negated for "not".
pub(super) type Literal = i32;

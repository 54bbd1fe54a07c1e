//! The command line, as its users meet it. The topics share one test binary because linking is slow.

mod bad_input;
mod cases;
mod explain;
mod golly;
mod language;
mod output;
mod run;
mod support;

//! The server, without a browser. The topics share one test binary because linking is slow.

mod class;
mod discovery;
mod fuzz;
mod games;
mod kolobok;
mod lab;
mod learn;
mod routes;
mod safety;
mod support;

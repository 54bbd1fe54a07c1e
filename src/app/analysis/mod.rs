//! The analysis board. The page holds the tree of moves, and asks here for whatever needs the rules or the computer.

mod positions;
mod records;
#[cfg(test)]
mod tests;

use super::context::Context;
use super::job::Lane;
use super::refusal::Refusal;
use super::request::{Reply, from_json};

/// `route` is what follows `analysis/`.
pub fn answer(route: &str, body: String, context: Context) -> Reply {
    match route {
        "open" => Reply::to_body(context, body, records::open),
        "record" => Reply::to_body(context, body, records::write),
        "position" => Reply::to_body(context, body, positions::look),
        "lines" => Reply::after(&context, Lane::Advice, move |context| {
            Reply::json(&positions::lines(from_json(body.as_bytes())?, context)?)
        }),
        _ => Reply::Ready(Err(Refusal::no_such_route())),
    }
}

//! The routes under `/api/games`.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value, json};

use super::actions::Request;
use super::game::{Game, Opponent};
use super::hall::Hall;
use super::secrets::{self, Bearer};
use super::setup::{self, Setup};
use super::table::Table;
use crate::app::context::Context;
use crate::app::job::Lane;
use crate::app::refusal::{Answer, Refusal};
use crate::app::request::{Method, Reply, from_json, to_json};
use crate::game::{self, Computer, Level, Limits};
use crate::lock::lock;
use crate::{Result, Seed, message};

#[derive(Deserialize)]
struct Import {
    text: String,
}

/// `path` is what follows `games`. Without a hall, every route answers with the reason.
pub fn answer(hall: Result<Arc<Hall>>, method: Method, path: &[&str], body: String, context: Context) -> Reply {
    let path: Vec<String> = path.iter().map(|&part| part.to_owned()).collect();
    // Advice is a second job, which must outlast this one.
    let request = context.clone();
    Reply::after(&context, Lane::Storage, move |context| {
        let (hall, body) = (hall.map_err(Refusal::unavailable)?, body.as_bytes());
        match (method, &path.iter().map(String::as_str).collect::<Vec<_>>()[..]) {
            (Method::Post, []) => add(&hall, |token| Ok(from_json::<Setup>(body)?.game(token, context)?)),
            (Method::Post, ["import"]) => {
                add(&hall, |token| Ok(setup::imported(&from_json::<Import>(body)?.text, token)?))
            }
            (Method::Get, [id]) => look(&*hall.find(id)?, context),
            (Method::Post, [id, "join"]) => join(&from_json(body)?, &*hall.find(id)?),
            (Method::Get, [id, "summary"]) => Reply::json(&hall.peek(id)?.as_ref().map(summary)),
            (Method::Post, [id, "actions"]) => act(&from_json(body)?, &*hall.find(id)?, context),
            (Method::Get, [id, "record"]) => {
                Reply::json(&json!({"text": hall.find(id)?.snapshot().game.record.to_string()}))
            }
            (Method::Post, [id, "hint"]) => hint(&from_json(body)?, &hall.find(id)?.snapshot().game, &request),
            (Method::Get, [id, "review"]) => review(hall.find(id)?, &request),
            _ => Err(Refusal::no_such_route()),
        }
    })
}

/// Stores the game that `make` gives for a new token.
fn add(hall: &Hall, make: impl FnOnce(&str) -> Answer<Game>) -> Answer<Reply> {
    let token = secrets::new_token()?;
    let game = make(&token)?;
    let created = json!({"id": game.id, "token": token});
    hall.add(game)?;
    Reply::json(&created)
}

fn look(table: &Table, context: &Context) -> Answer<Reply> {
    Ok(Reply::Ready(Ok(table.view(&table.snapshot(), &[], context.language)?)))
}

fn summary(game: &Game) -> Value {
    json!({"plies": game.record.moves().len(), "outcome": game.record.outcome()})
}

/// Whoever brings a token of their own has the seat even if the answer is lost.
fn join(body: &Value, table: &Table) -> Answer<Reply> {
    let token = body.get("new_token").map_or_else(secrets::new_token, secrets::chosen_token)?;
    table.change(|game| game.join(&token))?;
    Reply::json(&json!({"token": token}))
}

fn act(request: &Request, table: &Table, context: &Context) -> Answer<Reply> {
    let snapshot = table.change(|game| game.act(request))?;
    let seats = snapshot.game.seats_of(request.token.as_deref());
    Ok(Reply::Ready(Ok(table.view(&snapshot, &seats, context.language)?)))
}

fn hint(bearer: &Bearer, game: &Game, context: &Context) -> Answer<Reply> {
    if game.details.opponent == Opponent::Friend && !game.is_over() {
        return Err(Refusal::forbidden(message!("games-no-hints")));
    }
    game.require_turn(game.side_of(bearer.token.as_deref())?)?;
    let state = game.record.current();
    Ok(Reply::after(context, Lane::Advice, move |context| {
        let mut computer = Computer::new(Level::STRONGEST, Seed::fresh());
        Reply::json(&json!({"move": computer.think(&state, Limits::default(), &context.progress)?.best}))
    }))
}

fn review(table: Arc<Table>, context: &Context) -> Answer<Reply> {
    let record = table.snapshot().game.record.clone();
    if record.outcome().is_none() {
        return Err(Refusal::conflict(message!("games-unfinished")));
    }
    if let Ok(Some((reviewed, review))) = table.review.try_lock().as_deref()
        && *reviewed == record
    {
        return Ok(Reply::Ready(Ok(review.clone())));
    }
    Ok(Reply::after(context, Lane::Advice, move |context| {
        // Held throughout, so that both players and their spectators share one review.
        let mut kept = lock(&table.review);
        let review = match kept.take().filter(|(reviewed, _)| *reviewed == record) {
            Some((_, review)) => review,
            None => to_json(&json!({"judgements": game::review(&record, Limits::default(), &context.progress)?}))?,
        };
        *kept = Some((record, review.clone()));
        Ok(Reply::Ready(Ok(review)))
    }))
}

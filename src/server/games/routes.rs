//! The routes under `/api/games`.

use std::sync::Arc;

use crate::game::{self, Computer, Level, Limits};
use crate::{Progress, Result, Seed, message};
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::response::Response;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::actions::Request;
use super::game::{Game, Opponent};
use super::hall::{Hall, Table};
use super::refusal::{Answer, Refusal};
use super::setup::{self, Setup};
use super::store::Store;
use super::{secrets, socket};
use crate::server::api::{Body, Lang, Reply};

/// The hall, or why there is none.
#[derive(Clone)]
struct Games(Result<Arc<Hall>>);

#[derive(Deserialize)]
pub struct Bearer {
    pub token: Option<String>,
}

#[derive(Deserialize)]
struct Import {
    text: String,
}

/// Without a store, every route answers with the reason.
pub fn routes(store: Result<Store>) -> Router {
    Router::new()
        .route("/api/games", post(create))
        .route("/api/games/import", post(import))
        .route("/api/games/{id}", get(look))
        .route("/api/games/{id}/join", post(join))
        .route("/api/games/{id}/actions", post(act))
        .route("/api/games/{id}/watch", get(watch))
        .route("/api/games/{id}/record", get(record))
        .route("/api/games/{id}/hint", post(hint))
        .route("/api/games/{id}/review", get(review))
        .with_state(Games(store.map(|store| Arc::new(Hall::new(store)))))
}

impl Games {
    fn hall(&self) -> Answer<Arc<Hall>> {
        self.0.clone().map_err(Refusal::unavailable)
    }

    async fn find(&self, id: &str) -> Answer<Arc<Table>> {
        self.hall()?.find(id).await
    }

    /// Stores the game that `make` gives for a new token.
    async fn add(
        &self,
        lang: Lang,
        make: impl FnOnce(&str, &Progress) -> Result<Game> + Send + 'static,
    ) -> Reply<Value> {
        let seated = |progress: &Progress| secrets::new_token().and_then(|token| Ok((make(&token, progress)?, token)));
        let Json((game, token)) = lang.heavy(seated).await?;
        let created = json!({"id": game.id, "token": token});
        reply(lang, async { self.hall()?.add(game).await.map(|()| created) }).await
    }
}

async fn reply<T>(lang: Lang, answer: impl Future<Output = Answer<T>>) -> Reply<T> {
    answer.await.map(Json).map_err(|refusal| refusal.said(lang))
}

async fn create(State(games): State<Games>, lang: Lang, Body(setup): Body<Setup>) -> Reply<Value> {
    games.add(lang, move |token, progress| setup.game(token, progress)).await
}

async fn import(State(games): State<Games>, lang: Lang, Body(Import { text }): Body<Import>) -> Reply<Value> {
    games.add(lang, move |token, _| setup::imported(&text, token)).await
}

async fn look(State(games): State<Games>, lang: Lang, Path(id): Path<String>) -> Reply<Box<RawValue>> {
    reply(lang, async {
        let table = games.find(&id).await?;
        let watchers = *table.spectators.borrow();
        Ok(table.snapshot().view(&[], watchers, lang.0)?)
    })
    .await
}

async fn join(State(games): State<Games>, lang: Lang, Path(id): Path<String>, _: Body<Value>) -> Reply<Value> {
    reply(lang, async {
        let token = secrets::new_token()?;
        let joined = json!({"token": token});
        games.find(&id).await?.change(move |game| game.join(&token)).await.map(|_| joined)
    })
    .await
}

async fn act(
    State(games): State<Games>,
    lang: Lang,
    Path(id): Path<String>,
    Body(request): Body<Request>,
) -> Reply<Box<RawValue>> {
    reply(lang, async {
        let table = games.find(&id).await?;
        let seats = table.snapshot().game.seats_of(request.token.as_deref());
        let snapshot = table.clone().change(move |game| game.act(&request)).await?;
        let watchers = *table.spectators.borrow();
        Ok(snapshot.view(&seats, watchers, lang.0)?)
    })
    .await
}

async fn watch(State(games): State<Games>, lang: Lang, Path(id): Path<String>, upgrade: WebSocketUpgrade) -> Response {
    upgrade
        .read_buffer_size(socket::LONGEST_MESSAGE)
        .max_message_size(socket::LONGEST_MESSAGE)
        .max_frame_size(socket::LONGEST_MESSAGE)
        .on_upgrade(move |connection| socket::serve(connection, games.hall(), id, lang))
}

async fn record(State(games): State<Games>, lang: Lang, Path(id): Path<String>) -> Reply<Value> {
    reply(lang, async { Ok(json!({"text": games.find(&id).await?.snapshot().game.record.to_string()})) }).await
}

async fn hint(
    State(games): State<Games>,
    lang: Lang,
    Path(id): Path<String>,
    Body(bearer): Body<Bearer>,
) -> Reply<Value> {
    reply(lang, async {
        let snapshot = games.find(&id).await?.snapshot();
        let (game, state) = (&snapshot.game, snapshot.game.record.current());
        if game.details.opponent == Opponent::Friend && !game.is_over() {
            return Err(Refusal::forbidden(message!("games-no-hints")));
        }
        game.require_turn(game.side_of(bearer.token.as_deref())?)?;
        let think = move |progress: &Progress| {
            Computer::new(Level::STRONGEST, Seed::fresh()).think(&state, Limits::default(), progress)
        };
        Ok(json!({"move": games.hall()?.pool.advise(think).await?.best}))
    })
    .await
}

async fn review(State(games): State<Games>, lang: Lang, Path(id): Path<String>) -> Reply<Value> {
    reply(lang, async {
        let table = games.find(&id).await?;
        // Held throughout, so that both players and their spectators share one review.
        let mut kept = table.review.lock().await;
        let record = table.snapshot().game.record.clone();
        if record.outcome().is_none() {
            return Err(Refusal::conflict(message!("games-unfinished")));
        }
        if let Some((_, review)) = kept.as_ref().filter(|(reviewed, _)| *reviewed == record) {
            return Ok(review.clone());
        }
        let judge = move |progress: &Progress| {
            let judgements = game::review(&record, Limits::default(), progress)?;
            Ok((record, json!({"judgements": judgements})))
        };
        Ok(kept.insert(games.hall()?.pool.advise(judge).await?).1.clone())
    })
    .await
}

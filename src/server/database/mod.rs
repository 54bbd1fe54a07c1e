//! Games in SQLite. The database has a thread of its own: the writes that are waiting when it comes free share one
//! transaction, and so one flush to disk.

mod schema;

use std::path::Path;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};
use std::sync::mpsc;

use rusqlite::{Connection, OptionalExtension, TransactionBehavior};

use super::data_folder;
use crate::app::{Storage, StoredGame};
use crate::{Error, Result};

const FILE_NAME: &str = "games.sqlite";
/// So that a stream of reads cannot put off a commit for ever.
const LARGEST_BATCH: usize = 256;
const SELECT: &str = "SELECT revision, record, details FROM games WHERE id = ?1 AND revision > ?2";
const INSERT: &str = "INSERT INTO games (id, revision, record, details) VALUES (?1, ?2, ?3, ?4)";
const UPDATE: &str = "UPDATE games SET revision = ?2, record = ?3, details = ?4 WHERE id = ?1 AND revision = ?2 - 1";

pub struct Database {
    /// Each caller waits for its answer, so the limit on workers bounds this queue.
    queue: mpsc::Sender<Work>,
    /// SQLite's count that moves only for other connections' commits, as last seen.
    data_version: AtomicI64,
}

enum Work {
    Read(Box<dyn FnOnce(&Connection) + Send>),
    Write(Write),
}

/// A statement on a game, and another game to add if that changes a row.
struct Write {
    statement: &'static str,
    game: StoredGame,
    rematch: Option<StoredGame>,
    reply: mpsc::Sender<Result<bool>>,
}

impl Database {
    /// Without a folder, the user's own.
    pub fn open(folder: Option<&Path>) -> Result<Database> {
        let file = data_folder::open(folder)?.join(FILE_NAME);
        let connection = schema::open(&file).map_err(|error| error.at(file.display().to_string()))?;
        let (queue, waiting) = mpsc::channel();
        std::thread::Builder::new().name("games".into()).spawn(move || serve(connection, &waiting))?;
        Ok(Database { queue, data_version: AtomicI64::new(0) })
    }

    fn ask<T>(&self, work: impl FnOnce(mpsc::Sender<Result<T>>) -> Work) -> Result<T> {
        let (reply, answer) = mpsc::channel();
        _ = self.queue.send(work(reply));
        answer.recv().map_err(|_| Error::fault())?
    }

    fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T> {
        self.ask(|reply| {
            Work::Read(Box::new(move |connection| _ = reply.send(query(connection).map_err(schema::explain))))
        })
    }
}

impl Storage for Database {
    fn load(&self, id: &str, newer_than: u32) -> Result<Option<StoredGame>> {
        let id = id.to_owned();
        self.read(move |connection| {
            let found = connection.prepare_cached(SELECT)?.query_row((&id, newer_than), |row| {
                Ok(StoredGame { id: id.clone(), revision: row.get(0)?, record: row.get(1)?, details: row.get(2)? })
            });
            found.optional()
        })
    }

    fn insert(&self, game: StoredGame) -> Result<()> {
        self.ask(|reply| Work::Write(Write { statement: INSERT, game, rematch: None, reply })).map(drop)
    }

    fn update(&self, game: StoredGame, rematch: Option<StoredGame>) -> Result<bool> {
        self.ask(|reply| Work::Write(Write { statement: UPDATE, game, rematch, reply }))
    }

    fn has_changed_elsewhere(&self) -> Result<bool> {
        let version = self.read(|connection| connection.pragma_query_value(None, "data_version", |row| row.get(0)))?;
        Ok(self.data_version.swap(version, Relaxed) != version)
    }
}

impl Write {
    fn run(&self, connection: &Connection) -> rusqlite::Result<bool> {
        let write = |statement, game: &StoredGame| {
            connection.prepare_cached(statement)?.execute((&game.id, game.revision, &game.record, &game.details))
        };
        let is_written = write(self.statement, &self.game)? == 1;
        if let Some(rematch) = self.rematch.as_ref().filter(|_| is_written) {
            write(INSERT, rematch)?;
        }
        Ok(is_written)
    }
}

fn serve(mut connection: Connection, waiting: &mpsc::Receiver<Work>) {
    for first in waiting {
        let mut writes = Vec::new();
        for work in [first].into_iter().chain(waiting.try_iter().take(LARGEST_BATCH)) {
            match work {
                // Reading goes on even when writing cannot, as on a full disk.
                Work::Read(read) => read(&connection),
                Work::Write(write) => writes.push(write),
            }
        }
        if !writes.is_empty() {
            let outcome = commit(&mut connection, &writes).map_err(schema::explain);
            for (index, write) in writes.iter().enumerate() {
                _ = write.reply.send(outcome.as_ref().map(|written| written[index]).map_err(Error::clone));
            }
        }
    }
}

fn commit(connection: &mut Connection, writes: &[Write]) -> rusqlite::Result<Vec<bool>> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let written = writes.iter().map(|write| write.run(&transaction)).collect::<rusqlite::Result<_>>()?;
    transaction.commit()?;
    Ok(written)
}

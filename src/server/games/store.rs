//! The database's thread. Whatever is waiting when it comes free shares one transaction, and so one flush to disk.

use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use crate::{Error, Result, message};
use rusqlite::{Connection, OptionalExtension, TransactionBehavior};
use tokio::sync::{oneshot, watch};

use super::game::Game;
use super::schema;

const FILE_NAME: &str = "games.sqlite";
/// How often an idle store looks for another server's commits.
const LOOK_AROUND: Duration = Duration::from_millis(250);

pub struct Store {
    /// Each request waits for its job, so the limit on connections bounds this queue.
    jobs: mpsc::Sender<Job>,
    foreign_commits: watch::Receiver<i64>,
}

struct Row {
    id: String,
    revision: u32,
    record: String,
    details: String,
}

enum Work {
    Load {
        id: String,
        newer_than: u32,
    },
    Insert(Row),
    /// Replaces the revision before this one, and only then adds the other game.
    Update(Row, Option<Row>),
}

enum Done {
    Loaded(Option<Row>),
    Written(bool),
}

type Job = (Work, oneshot::Sender<Result<Done>>);

impl Store {
    /// Without a folder, the user's own.
    pub fn open(folder: Option<&Path>) -> Result<Store> {
        let file = crate::server::data_folder::open(folder)?.join(FILE_NAME);
        let database = schema::open(&file).map_err(|error| error.at(file.display().to_string()))?;
        let ((jobs, queue), (announcer, foreign_commits)) = (mpsc::channel(), watch::channel(0));
        std::thread::Builder::new().name("games".into()).spawn(move || serve(database, &queue, &announcer))?;
        Ok(Store { jobs, foreign_commits })
    }

    /// Changes soon after another server has written to the database.
    pub(super) fn foreign_commits(&self) -> watch::Receiver<i64> {
        self.foreign_commits.clone()
    }

    pub(super) async fn load(&self, id: &str, newer_than: u32) -> Result<Option<Game>> {
        match self.ask(Work::Load { id: id.to_owned(), newer_than }).await? {
            Done::Loaded(Some(row)) => row.game().map(Some).ok_or_else(|| Error::invalid(message!("games-unreadable"))),
            _ => Ok(None),
        }
    }

    pub(super) async fn insert(&self, game: &Game) -> Result<()> {
        self.ask(Work::Insert(Row::of(game)?)).await.map(drop)
    }

    /// False, with nothing written, if another server has changed the game first.
    pub(super) async fn update(&self, game: &Game, rematch: Option<&Game>) -> Result<bool> {
        let work = Work::Update(Row::of(game)?, rematch.map(Row::of).transpose()?);
        Ok(matches!(self.ask(work).await?, Done::Written(true)))
    }

    async fn ask(&self, work: Work) -> Result<Done> {
        let (reply, answer) = oneshot::channel();
        _ = self.jobs.send((work, reply));
        answer.await.map_err(std::io::Error::other)?
    }
}

impl Row {
    fn of(game: &Game) -> Result<Row> {
        let details = serde_json::to_string(&game.details).map_err(std::io::Error::other)?;
        Ok(Row { id: game.id.clone(), revision: game.revision, record: game.record.to_string(), details })
    }

    fn game(self) -> Option<Game> {
        let (record, details) = (self.record.parse().ok()?, serde_json::from_str(&self.details).ok()?);
        Some(Game { id: self.id, revision: self.revision, record, details })
    }

    fn write(&self, database: &Connection, statement: &str) -> rusqlite::Result<bool> {
        let values = (&self.id, self.revision, &self.record, &self.details);
        Ok(database.prepare_cached(statement)?.execute(values)? == 1)
    }
}

impl Work {
    fn run(&self, database: &Connection) -> rusqlite::Result<Done> {
        const SELECT: &str = "SELECT revision, record, details FROM games WHERE id = ?1 AND revision > ?2";
        const INSERT: &str = "INSERT INTO games (id, revision, record, details) VALUES (?1, ?2, ?3, ?4)";
        const UPDATE: &str =
            "UPDATE games SET revision = ?2, record = ?3, details = ?4 WHERE id = ?1 AND revision = ?2 - 1";
        match self {
            Work::Load { id, newer_than } => {
                let found = database.prepare_cached(SELECT)?.query_row((id, newer_than), |row| {
                    Ok(Row { id: id.clone(), revision: row.get(0)?, record: row.get(1)?, details: row.get(2)? })
                });
                found.optional().map(Done::Loaded)
            }
            Work::Insert(row) => row.write(database, INSERT).map(Done::Written),
            Work::Update(row, rematch) => {
                let is_written = row.write(database, UPDATE)?;
                if let Some(rematch) = rematch.as_ref().filter(|_| is_written) {
                    rematch.write(database, INSERT)?;
                }
                Ok(Done::Written(is_written))
            }
        }
    }
}

fn serve(mut database: Connection, queue: &mpsc::Receiver<Job>, announcer: &watch::Sender<i64>) {
    loop {
        let first = match queue.recv_timeout(LOOK_AROUND) {
            Err(RecvTimeoutError::Disconnected) => return,
            first => first.ok(),
        };
        let (reads, writes): (Vec<Job>, Vec<Job>) =
            first.into_iter().chain(queue.try_iter()).partition(|(work, _)| matches!(work, Work::Load { .. }));
        // Reading goes on even when writing cannot, as on a full disk.
        for (work, reply) in reads {
            _ = reply.send(work.run(&database).map_err(schema::explain));
        }
        if !writes.is_empty() {
            match commit(&mut database, &writes).map_err(schema::explain) {
                Ok(results) => writes.into_iter().zip(results).for_each(|((_, reply), done)| _ = reply.send(Ok(done))),
                Err(error) => writes.into_iter().for_each(|(_, reply)| _ = reply.send(Err(error.clone()))),
            }
        }
        // This number moves only for other connections' commits.
        if let Ok(version) = database.pragma_query_value(None, "data_version", |row| row.get(0)) {
            announcer.send_if_modified(|known| std::mem::replace(known, version) != version);
        }
    }
}

fn commit(database: &mut Connection, jobs: &[Job]) -> rusqlite::Result<Vec<Done>> {
    let transaction = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let results = jobs.iter().map(|(work, _)| work.run(&transaction)).collect::<rusqlite::Result<_>>()?;
    transaction.commit()?;
    Ok(results)
}

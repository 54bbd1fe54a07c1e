//! The Atlas's session, which carries one census or one search.
//!
//! The page's first message is the job's settings, and any later one stops the job. The session answers with
//! reports, of which the last has an `ending`, or else with `{"error": sentence}`.

mod cards;
mod census;
mod search;
mod work;

use std::collections::HashSet;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde::Deserialize;
use serde_json::json;

use super::context::Context;
use super::job::{Job, Lane, Pending};
use super::refusal::Answer;
use super::request::from_json;
use super::session::{Next, Packet, Session};
use crate::Progress;
use crate::lock::lock;
use cards::Card;
use work::{Report, Work};

const REPORT_INTERVAL: Duration = Duration::from_millis(250);

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Request {
    Census(census::Request),
    Search(search::Request),
}

pub struct Discovery {
    context: Context,
    stop: Progress,
    job: Option<Job>,
    last_report: Option<Pending<Report>>,
    latest: Arc<Mutex<Report>>,
    next_report: Option<Duration>,
    /// The keys of the cards that the page has from the report before.
    known: HashSet<String>,
    is_over: bool,
}

impl Discovery {
    pub fn new(context: Context) -> Discovery {
        let (stop, latest, known) = (context.progress.while_kept(), Arc::default(), HashSet::new());
        Discovery { context, stop, job: None, last_report: None, latest, next_report: None, known, is_over: false }
    }

    fn news(&mut self, Report { results, census, ending }: Report) -> Packet {
        let is_new = |card: &&Card| !self.known.contains(&card.key);
        let cards: Vec<&Card> = results.iter().map(|(card, _)| &**card).filter(is_new).collect();
        self.known = results.iter().map(|(card, _)| card.key.clone()).collect();
        let results: Vec<_> = results.iter().map(|(card, count)| json!({"key": card.key, "count": count})).collect();
        Packet::Text(json!({"cards": cards, "results": results, "census": census, "ending": ending}).to_string())
    }
}

impl Session for Discovery {
    fn receive(&mut self, packet: Packet) -> Answer<()> {
        if self.last_report.is_some() {
            self.stop.cancel();
            return Ok(());
        }
        let request = from_json(packet.bytes())?;
        let seat = self.context.shared.discoveries.lease(1)?;
        let (progress, latest) = (self.stop.clone(), self.latest.clone());
        let (job, last_report) = self.context.job(Lane::Study, move |context| {
            let (work, _seat) = (Work { context: context.clone(), progress, latest }, seat);
            match request {
                Request::Census(request) => census::run(&request, &work),
                Request::Search(request) => search::run(&request, &work),
            }
        });
        (self.job, self.last_report) = (Some(job), Some(last_report));
        self.next_report = Some(self.context.now() + REPORT_INTERVAL);
        Ok(())
    }

    fn next(&mut self) -> Answer<Next> {
        if self.is_over {
            return Ok(Next::Close);
        }
        if let Some(job) = self.job.take() {
            return Ok(Next::Run(job));
        }
        let now = self.context.now();
        let report = match self.last_report.as_ref().and_then(Pending::take) {
            Some(report) => report?,
            None if self.next_report.is_some_and(|due| due <= now) => lock(&self.latest).clone(),
            None => return Ok(Next::Wait(self.next_report)),
        };
        (self.is_over, self.next_report) = (report.ending.is_some(), Some(now + REPORT_INTERVAL));
        Ok(Next::Send(self.news(report)))
    }
}

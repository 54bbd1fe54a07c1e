//! A single question from the page, and its answer in JSON.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::context::Context;
use super::job::{Job, Lane, Pending};
use super::refusal::{Answer, Refusal, Status};
use crate::{Result, message};

/// The JSON reader quotes what it cannot read, however long.
const LONGEST_REASON: usize = 240;

/// Whether a request has a body.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// It has none.
    Get,
    /// It has one.
    Post,
}

/// One of the routes that docs/web.md lists.
pub struct Request<'a> {
    /// Its method.
    pub method: Method,
    /// What follows `/api/`.
    pub path: &'a str,
    /// JSON, or nothing.
    pub body: String,
}

/// How far a request has got.
pub enum Reply {
    /// The answer's JSON.
    Ready(Answer<String>),
    /// Run the job, and then take what follows from it.
    After(Job, Pending<Reply>),
}

impl Reply {
    pub(super) fn json(value: &impl Serialize) -> Answer<Reply> {
        Ok(Reply::Ready(Ok(to_json(value)?)))
    }

    pub(super) fn after(
        context: &Context,
        lane: Lane,
        work: impl FnOnce(&Context) -> Answer<Reply> + Send + 'static,
    ) -> Reply {
        let settled = |context: &Context| Ok(work(context).unwrap_or_else(|refusal| Reply::Ready(Err(refusal))));
        let (job, pending) = context.job(lane, settled);
        Reply::After(job, pending)
    }

    pub(super) fn short<T: Serialize>(
        context: Context,
        work: impl FnOnce(&Context) -> Result<T> + Send + 'static,
    ) -> Reply {
        Reply::after(&context, Lane::Short, |context| Reply::json(&work(context)?))
    }

    pub(super) fn to_body<B: DeserializeOwned + 'static, T: Serialize + 'static>(
        context: Context,
        body: String,
        work: fn(B, &Context) -> Result<T>,
    ) -> Reply {
        Reply::after(&context, Lane::Short, move |context| Reply::json(&work(from_json(body.as_bytes())?, context)?))
    }
}

/// An error names the field, the line and the column.
pub(super) fn from_json<T: DeserializeOwned>(json: &[u8]) -> Answer<T> {
    let refusal = |reason: String| {
        let reason: String = reason.chars().take(LONGEST_REASON).collect();
        Refusal::new(Status::Unreadable, message!("serve-bad-request", reason = reason))
    };
    let mut reader = serde_json::Deserializer::from_slice(json);
    let value = serde_path_to_error::deserialize(&mut reader).map_err(|failure| refusal(failure.to_string()))?;
    reader.end().map(|()| value).map_err(|failure| refusal(failure.to_string()))
}

pub(super) fn to_json(value: &impl Serialize) -> Result<String> {
    Ok(serde_json::to_string(value).map_err(std::io::Error::other)?)
}

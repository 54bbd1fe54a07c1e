//! Clap's complaints as one line in the user's language.

use std::error::Error as _;

use crate::{Error, message};
use clap::error::{ContextKind, ErrorKind};

pub fn describe(mistake: &clap::Error) -> Error {
    let context = |kind| mistake.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let argument = context(ContextKind::InvalidArg).unwrap_or_default();
    if let Some(ours) = mistake.source().and_then(|source| source.downcast_ref::<Error>()) {
        return ours.clone().at(argument.split(' ').next().unwrap_or_default());
    }
    let problem = match (mistake.kind(), context(ContextKind::InvalidValue), context(ContextKind::PriorArg)) {
        (ErrorKind::InvalidSubcommand, ..) => {
            message!("usage-unknown-command", command = context(ContextKind::InvalidSubcommand).unwrap_or_default())
        }
        (ErrorKind::UnknownArgument, ..) if argument.starts_with('-') => {
            message!("usage-unknown-option", argument = argument)
        }
        (ErrorKind::UnknownArgument, ..) => message!("usage-extra-argument", argument = argument),
        (ErrorKind::MissingRequiredArgument, ..) => message!("usage-missing", argument = argument),
        (ErrorKind::ArgumentConflict, _, Some(other)) if other == argument => {
            message!("usage-repeated", argument = argument)
        }
        (ErrorKind::ArgumentConflict, _, Some(other)) => message!("usage-conflict", argument = argument, other = other),
        (_, Some(value), _) => message!("usage-bad-value", argument = argument, value = value),
        (ErrorKind::InvalidValue, None, _) => message!("usage-no-value", argument = argument),
        _ => message!("usage-other", reason = mistake.kind().to_string()),
    };
    let suggestions = [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::ValidValue];
    Error::invalid(match suggestions.into_iter().find_map(context) {
        Some(suggestion) => message!("usage-try", problem = problem, suggestion = suggestion),
        None => message!("usage-see-help", problem = problem),
    })
}

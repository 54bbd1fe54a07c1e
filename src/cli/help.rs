//! Help in the user's language.
//!
//! Commands carry no help text of their own. For a command `run` with a field `max_steps`, the
//! translations hold `help-run`, optionally `help-run-examples`, and `help-run-max-steps`; an
//! argument that several commands share falls back on `help-arg-max-steps`.

use crate::message;
use crate::text::{Language, Message};
use clap::{Arg, Command, CommandFactory};

/// The command with all its help, and that of its subcommands, filled in.
pub fn command(language: Language) -> Command {
    let mut command = crate::cli::Cli::command();
    // Building adds clap's own --help, --version and help, which need translating too.
    command.build();
    translate_built(command, language)
}

fn translate_built(command: Command, language: Language) -> Command {
    let name = command.get_name().to_owned();
    let (style, usage) = (*command.get_styles().get_usage(), message!("heading-usage").text(language));
    let template = format!("{{about-with-newline}}\n{style}{usage}:{style:#} {{usage}}\n\n{{all-args}}{{after-help}}");
    let mut command = command
        .help_template(template)
        .max_term_width(100)
        .about(wording(format!("help-{name}"), language).unwrap_or_default())
        .long_about(None)
        .subcommand_help_heading(message!("heading-commands").text(language))
        .mut_args(|argument| translate_argument(argument, &name, language))
        .mut_subcommands(|subcommand| translate_built(subcommand, language));
    if let Some(examples) = examples(&name, language) {
        let heading = message!("heading-examples").text(language);
        command = command.after_help(format!("{style}{heading}:{style:#}\n  {}", examples.replace('\n', "\n  ")));
    }
    command
}

pub fn examples(command: &str, language: Language) -> Option<String> {
    wording(format!("help-{command}-examples"), language)
}

fn translate_argument(argument: Arg, command: &str, language: Language) -> Arg {
    let id = argument.get_id().as_str().replace('_', "-");
    let help =
        wording(format!("help-{command}-{id}"), language).or_else(|| wording(format!("help-arg-{id}"), language));
    let heading = if argument.is_positional() { message!("heading-arguments") } else { message!("heading-options") };
    // Clap would add defaults and choices in English, so the wording states them itself.
    let argument = match argument.get_action().takes_values() {
        true => argument.hide_default_value(true).hide_possible_values(true),
        false => argument,
    };
    argument.help(help.unwrap_or_default()).long_help(None).help_heading(heading.text(language))
}

fn wording(key: String, language: Language) -> Option<String> {
    Some(Message::new(key.clone()).text(language)).filter(|text| *text != key)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_has_help(command: &Command) {
        let name = command.get_name();
        assert!(command.get_about().is_some_and(|text| !text.to_string().is_empty()), "{name}");
        for argument in command.get_arguments() {
            assert!(argument.get_help().is_some_and(|text| !text.to_string().is_empty()), "{name} {argument}");
        }
        command.get_subcommands().for_each(assert_has_help);
    }

    #[test]
    fn every_command_and_argument_has_help() {
        assert_has_help(&command(Language::Russian));
    }
}

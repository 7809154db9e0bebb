//! Help and usage errors in the user's language. The parser's own are only in English.

use std::error::Error as _;
use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command, CommandFactory};
use slide2048_report::printable;

use super::Cli;
use crate::messages::Help;
use crate::status::Failure;
use crate::terminal::{self, BOLD, paint};

pub fn command() -> Command {
    let flag = |name: &'static str, short, action| {
        Arg::new(name).long(name).short(short).action(action).display_order(99)
    };
    Cli::command()
        .disable_help_flag(true)
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        .arg(flag("help", 'h', ArgAction::Help).global(true).help(Help.help()))
        .arg(flag("version", 'V', ArgAction::Version).help(Help.version()))
        .override_usage("slide2048 [OPTIONS] [FILE]\n  slide2048 <COMMAND> ...")
        .allow_negative_numbers(true)
        .mut_subcommands(|subcommand| subcommand.allow_negative_numbers(true))
}

/// The same parser with its help laid out, which is too slow to do on every run.
fn command_with_help() -> Command {
    let mut root = command();
    root.build();
    localise(root).mut_subcommands(localise)
}

fn localise(command: Command) -> Command {
    let section = |heading: String, body: &str| format!("\n\n{}\n{body}", paint(BOLD, heading));
    let mut template = format!("{{about}}{}", section(Help.usage(), "  {usage}"));
    if command.has_subcommands() {
        template += &section(Help.commands(), "{subcommands}");
    }
    if command.get_positionals().next().is_some() {
        template += &section(Help.arguments(), "{positionals}");
    }
    template += &section(Help.options(), "{options}{after-help}");
    // Each help text states its own default and choices.
    command.help_template(template).mut_args(|arg| {
        let takes_value = arg.get_action().takes_values();
        arg.hide_default_value(takes_value).hide_possible_values(takes_value)
    })
}

/// Prints help or the version, or turns a usage error into a failure.
pub fn explain(error: &clap::Error, words: &[OsString]) -> Result<(), Failure> {
    let context =
        |kind| error.get(kind).map(|value| printable(&value.to_string())).unwrap_or_default();
    let (arg, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    let mut message = match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
            let help = command_with_help().try_get_matches_from(words).err();
            let text = help.as_ref().unwrap_or(error).render().ansi().to_string();
            return Ok(terminal::print(&text)?);
        }
        ErrorKind::InvalidValue if value.is_empty() => Help.missing_value(arg),
        ErrorKind::InvalidValue => {
            Help.invalid_value(value, arg, Help.expected_one_of(context(ContextKind::ValidValue)))
        }
        ErrorKind::ValueValidation => Help.invalid_value(
            value,
            arg,
            error.source().map(ToString::to_string).unwrap_or_default(),
        ),
        ErrorKind::UnknownArgument => Help.unexpected(arg),
        ErrorKind::InvalidSubcommand => Help.unexpected(context(ContextKind::InvalidSubcommand)),
        ErrorKind::TooManyValues => Help.unexpected(value),
        ErrorKind::MissingRequiredArgument => Help.required(arg),
        ErrorKind::ArgumentConflict if context(ContextKind::PriorArg) == arg => Help.repeated(arg),
        ErrorKind::ArgumentConflict => Help.conflict(arg, context(ContextKind::PriorArg)),
        _ => Help.bad_usage(),
    };
    let similar = context(ContextKind::SuggestedArg) + &context(ContextKind::SuggestedSubcommand);
    if !similar.is_empty() {
        message += &format!("\n{}", Help.similar(similar));
    }
    Err(format!("{message}\n{}", Help.see_help()).into())
}

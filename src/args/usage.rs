//! Help and usage errors in the user's language. The parser's own are only in English.

use std::error::Error as _;
use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command, CommandFactory};
use slide2048_report::printable;

use super::Cli;
use crate::messages::help as h;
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
        .arg(flag("help", 'h', ArgAction::Help).global(true).help(h::help()))
        .arg(flag("version", 'V', ArgAction::Version).help(h::version()))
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
    let mut template = format!("{{about}}{}", section(h::usage(), "  {usage}"));
    if command.has_subcommands() {
        template += &section(h::commands(), "{subcommands}");
    }
    if command.get_positionals().next().is_some() {
        template += &section(h::arguments(), "{positionals}");
    }
    template += &section(h::options(), "{options}{after-help}");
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
        ErrorKind::InvalidValue if value.is_empty() => h::missing_value(arg),
        ErrorKind::InvalidValue => {
            h::invalid_value(value, arg, h::expected_one_of(context(ContextKind::ValidValue)))
        }
        ErrorKind::ValueValidation => h::invalid_value(
            value,
            arg,
            error.source().map(ToString::to_string).unwrap_or_default(),
        ),
        ErrorKind::UnknownArgument => h::unexpected(arg),
        ErrorKind::InvalidSubcommand => h::unexpected(context(ContextKind::InvalidSubcommand)),
        ErrorKind::TooManyValues => h::unexpected(value),
        ErrorKind::MissingRequiredArgument => h::required(arg),
        ErrorKind::ArgumentConflict if context(ContextKind::PriorArg) == arg => h::repeated(arg),
        ErrorKind::ArgumentConflict => h::conflict(arg, context(ContextKind::PriorArg)),
        _ => h::bad_usage(),
    };
    let similar = context(ContextKind::SuggestedArg) + &context(ContextKind::SuggestedSubcommand);
    if !similar.is_empty() {
        message += &format!("\n{}", h::similar(similar));
    }
    Err(format!("{message}\n{}", h::see_help()).into())
}

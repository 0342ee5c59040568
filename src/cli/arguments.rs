//! The program's arguments. Help, the man page and completions are all made from these.

use std::ffi::OsString;
use std::path::Path;

use clap::{ColorChoice, CommandFactory, FromArgMatches};

use super::commands::{Command, GROUPS};
use super::exit::Failure;
use super::flags::ENCODING;
use crate::api::{RulesOverride, TextFormat};
use crate::render::style::BOLD;
use crate::text::{Encoding, printable};

/// Replays games of Ludo under their house rules, and says whether each move was legal.
#[derive(clap::Parser, Debug)]
#[command(name = "ludo-replay", bin_name = "ludo-replay", version, max_term_width = 80)]
#[command(after_help = "\
Exit status: 0 legal, same or passed; 1 illegal, different or failed;
2 unreadable input or wrong usage.

Example:
  ludo-replay verify game.ldn")]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// When to use colour; NO_COLOR is respected
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", display_order = 100)]
    color: ColorChoice,
    /// Read text in this encoding, such as windows-1251 [default: told from the bytes]
    #[arg(long, global = true, value_name = "NAME", display_order = 99)]
    encoding: Option<Encoding>,
}

/// Exits with a message if the arguments are wrong, or ask for help.
pub(super) fn parse(os_words: &[OsString]) -> Arguments {
    let words = || os_words.iter().map(|word| word.to_string_lossy().into_owned());
    if let Some(rules) = unquoted_rules(words()) {
        let message =
            format!("rules of several words need quotes: --rules \"{}\"", printable(&rules));
        std::process::exit(Failure::Usage(message).report() as i32);
    }
    let program = definition().color(colour_asked_for(words()));
    let matches = program.clone().try_get_matches_from(os_words).unwrap_or_else(|error| {
        // clap quotes what it refuses, so it is shown the words with their control characters spelled out.
        let harmless = words().map(|word| printable(&word).into_owned());
        program.try_get_matches_from(harmless).err().unwrap_or(error).exit()
    });
    let arguments = Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    if let Some(encoding) = arguments.encoding {
        ENCODING.get_or_init(|| encoding);
    }
    match arguments.color {
        ColorChoice::Auto => {}
        ColorChoice::Always => anstream::ColorChoice::Always.write_global(),
        ColorChoice::Never => anstream::ColorChoice::Never.write_global(),
    }
    arguments
}

/// Help and usage errors come before `--color` has been parsed.
fn colour_asked_for(words: impl Iterator<Item = String>) -> ColorChoice {
    let own = words.take_while(|word| word != "--");
    let parts: Vec<_> =
        own.flat_map(|word| word.split('=').map(str::to_owned).collect::<Vec<_>>()).collect();
    let value = parts.iter().skip_while(|part| *part != "--color").nth(1);
    value.and_then(|value| value.parse().ok()).unwrap_or_default()
}

/// In `--rules british open=1,6` the last word would be taken for a file, and the games judged
/// without it.
fn unquoted_rules(words: impl Iterator<Item = String>) -> Option<String> {
    let mut words =
        words.take_while(|word| word != "--").skip_while(|word| word != "--rules").skip(1);
    let first = words.next()?;
    let is_option = |word: &String| {
        word.contains('=') && word.parse::<RulesOverride>().is_ok() && !Path::new(word).exists()
    };
    let strays: Vec<_> = words.take_while(is_option).collect();
    (!strays.is_empty()).then(|| format!("{first} {}", strays.join(" ")))
}

/// clap lists commands under one heading, so the groups are laid out here from its definitions.
pub(super) fn definition() -> clap::Command {
    let program = Arguments::command();
    // clap takes the colours out where they are not wanted.
    let format = TextFormat { colour: true, ..TextFormat::default() };
    let heading = |text: &str| format.styled(BOLD.underline(), format!("{text}:"));
    let mut groups = String::new();
    for (title, names) in GROUPS {
        groups += &format!("{}\n", heading(title));
        for command in names.iter().filter_map(|name| program.find_subcommand(name)) {
            let about = command.get_about().map(ToString::to_string).unwrap_or_default();
            groups += &format!(
                "  {} {about}\n",
                format.styled(BOLD, format!("{:<12}", command.get_name()))
            );
        }
        groups.push('\n');
    }
    program.help_template(format!(
        "{{about}}\n\n{{usage-heading}} {{usage}}\n\n{groups}{}\n{{options}}{{after-help}}",
        heading("Options")
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_is_in_a_group_and_has_an_example() {
        let program = definition();
        for command in program.get_subcommands() {
            let name = command.get_name();
            assert!(GROUPS.iter().any(|group| group.1.contains(&name)), "{name} is in no group");
            let example = command.get_after_help().map(ToString::to_string).unwrap_or_default();
            assert!(example.contains(&format!("ludo-replay {name}")), "{name} has no example");
        }
        program.debug_assert();
    }
}

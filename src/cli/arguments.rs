//! The program's arguments. Help, the man page and completions are all made from these.

use std::num::NonZeroUsize;
use std::path::Path;

use clap::{ColorChoice, CommandFactory, FromArgMatches};

use super::commands::{Command, GROUPS};
use super::exit::{Failure, Result};
use crate::game::{Game, Overrides, Rules, usual_players};
use crate::render::style::{BOLD, styled};
use crate::text::printable;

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
}

/// The flag that every command with a result for programs shares.
#[derive(clap::Args, Clone, Copy, Debug)]
pub(super) struct Json {
    /// Print JSON Lines, for programs
    #[arg(long)]
    pub json: bool,
}

/// A game that no record holds.
#[derive(clap::Args, Debug)]
pub(super) struct NewGame {
    /// A preset, with any options after it
    #[arg(long, value_name = "RULES", default_value = "nordic")]
    rules: Rules,
    /// How many play; two sit opposite each other, and Red rolls first
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u8).range(2..=4))]
    players: u8,
    /// Begin at this position, such as "R:5,h2 Y:27 turn:R"
    #[arg(long, value_name = "POSITION", conflicts_with = "players")]
    position: Option<String>,
}

impl NewGame {
    pub fn start(&self) -> Result<Game> {
        match &self.position {
            Some(position) => game_at_position(self.rules, position),
            None => {
                Game::new(self.rules, usual_players(self.players.into())).map_err(Failure::usage)
            }
        }
    }
}

pub(super) fn game_at_position(rules: Rules, position: &str) -> Result<Game> {
    Game::from_position(rules, position)
        .map_err(|error| Failure::usage(format!("this position cannot stand: {error}")))
}

/// Exits with a message if the arguments are wrong, or ask for help.
pub(super) fn parse() -> Arguments {
    if let Some(rules) = unquoted_rules() {
        let message =
            format!("rules of several words need quotes: --rules \"{}\"", printable(&rules));
        std::process::exit(Failure::Usage(message).report() as i32);
    }
    let program = definition().color(colour_asked_for());
    let matches = program.clone().try_get_matches().unwrap_or_else(|error| {
        // clap quotes what it refuses, so it is shown the words with their control characters spelled out.
        let harmless = words().map(|word| printable(&word).into_owned());
        program.try_get_matches_from(harmless).err().unwrap_or(error).exit()
    });
    let arguments = Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    match arguments.color {
        ColorChoice::Auto => {}
        ColorChoice::Always => anstream::ColorChoice::Always.write_global(),
        ColorChoice::Never => anstream::ColorChoice::Never.write_global(),
    }
    arguments
}

fn words() -> impl Iterator<Item = String> {
    std::env::args_os().map(|word| word.to_string_lossy().into_owned())
}

/// Help and usage errors come before `--color` has been parsed.
fn colour_asked_for() -> ColorChoice {
    let own = words().take_while(|word| word != "--");
    let parts: Vec<_> =
        own.flat_map(|word| word.split('=').map(str::to_owned).collect::<Vec<_>>()).collect();
    let value = parts.iter().skip_while(|part| *part != "--color").nth(1);
    value.and_then(|value| value.parse().ok()).unwrap_or_default()
}

/// In `--rules british open=1,6` the last word would be taken for a file, and the games judged
/// without it.
fn unquoted_rules() -> Option<String> {
    let mut words =
        words().take_while(|word| word != "--").skip_while(|word| word != "--rules").skip(1);
    let first = words.next()?;
    let is_option = |word: &String| {
        word.contains('=') && word.parse::<Overrides>().is_ok() && !Path::new(word).exists()
    };
    let strays: Vec<_> = words.take_while(is_option).collect();
    (!strays.is_empty()).then(|| format!("{first} {}", strays.join(" ")))
}

/// Reads a count such as that of `--jobs`, with a plainer message than the standard library's.
pub(super) fn from_one(text: &str) -> std::result::Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "give a whole number from 1")
}

/// clap lists commands under one heading, so the groups are laid out here from its definitions.
pub(super) fn definition() -> clap::Command {
    let program = Arguments::command();
    let heading = |text: &str| styled(BOLD.underline(), format!("{text}:"));
    let mut groups = String::new();
    for (title, names) in GROUPS {
        groups += &format!("{}\n", heading(title));
        for command in names.iter().filter_map(|name| program.find_subcommand(name)) {
            let about = command.get_about().map(ToString::to_string).unwrap_or_default();
            groups +=
                &format!("  {} {about}\n", styled(BOLD, format!("{:<12}", command.get_name())));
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

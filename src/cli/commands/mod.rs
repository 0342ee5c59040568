//! The commands, a file each.

mod compare;
mod completions;
mod conform;
mod convert;
mod detect;
mod dice;
mod diff;
mod engine;
mod fixtures;
mod fmt;
mod generate;
mod hash;
mod import;
mod man;
mod moves;
mod perft;
mod record;
mod report;
mod rules;
mod show;
mod standings;
mod verify;

use super::exit::Result;

/// The headings of the help, one for each kind of user, with their commands.
pub(super) const GROUPS: [(&str, &[&str]); 5] = [
    (
        "Settle a dispute",
        &[
            "verify", "show", "diff", "moves", "compare", "dice", "report", "rules", "detect",
            "record",
        ],
    ),
    ("Run a tournament", &["standings"]),
    ("Convert records", &["convert", "fmt", "import", "hash"]),
    ("Test another Ludo program", &["fixtures", "conform", "engine", "generate", "perft"]),
    ("Install", &["completions", "man"]),
];

#[derive(clap::Subcommand, Debug)]
pub(super) enum Command {
    Verify(verify::Arguments),
    Show(show::Arguments),
    Diff(diff::Arguments),
    Moves(moves::Arguments),
    Compare(compare::Arguments),
    Dice(dice::Arguments),
    Report(report::Arguments),
    Rules(rules::Arguments),
    Detect(detect::Arguments),
    Record(record::Arguments),
    Standings(standings::Arguments),
    Convert(convert::Arguments),
    Fmt(fmt::Arguments),
    Import(import::Arguments),
    Hash(hash::Arguments),
    Fixtures(fixtures::Arguments),
    Conform(conform::Arguments),
    Engine(engine::Arguments),
    Generate(generate::Arguments),
    Perft(perft::Arguments),
    Completions(completions::Arguments),
    Man(man::Arguments),
}

impl Command {
    /// `program` gives the definition of all the arguments, for the commands that document them.
    pub fn run(&self, program: fn() -> clap::Command) -> Result {
        match self {
            Self::Verify(arguments) => verify::run(arguments),
            Self::Show(arguments) => show::run(arguments),
            Self::Diff(arguments) => diff::run(arguments),
            Self::Moves(arguments) => moves::run(arguments),
            Self::Compare(arguments) => compare::run(arguments),
            Self::Dice(arguments) => dice::run(arguments),
            Self::Report(arguments) => report::run(arguments),
            Self::Rules(arguments) => rules::run(arguments),
            Self::Detect(arguments) => detect::run(arguments),
            Self::Record(arguments) => record::run(arguments),
            Self::Standings(arguments) => standings::run(arguments),
            Self::Convert(arguments) => convert::run(arguments),
            Self::Fmt(arguments) => fmt::run(arguments),
            Self::Import(arguments) => import::run(arguments),
            Self::Hash(arguments) => hash::run(arguments),
            Self::Fixtures(arguments) => fixtures::run(arguments),
            Self::Conform(arguments) => conform::run(arguments),
            Self::Engine(arguments) => engine::run(arguments),
            Self::Generate(arguments) => generate::run(arguments),
            Self::Perft(arguments) => perft::run(arguments),
            Self::Completions(arguments) => completions::run(arguments, program()),
            Self::Man(arguments) => man::run(arguments, program()),
        }
    }
}

//! `standings`: the table of an evening or a season.

use crate::api::standings::{Options, Scored, Standings, Table, Tournament, score};
use crate::cli::exit::{Result, Status};
use crate::cli::flags::{Json, Points, RulesFlag};
use crate::cli::input::{Files, Found};
use crate::cli::output::{Output, print, print_json, remark, text_format};
use crate::cli::pool::Jobs;

/// Rank the players of many games
#[derive(clap::Args, Debug)]
#[command(after_help = "\
Players are matched by name, whatever its case and spaces. Declared results and
rulings count, and are marked. Every game that does not count is listed.
Exit status: 1 if a game is illegal or has two results, or with --captures if a
pair is flagged; 2 if a game is unreadable.

Examples:
  ludo-replay standings evening/
  ludo-replay standings season/ --points 5,3,1 --csv > table.csv")]
pub(in crate::cli) struct Arguments {
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    scale: Points,
    /// List each game with its places, and not each player
    #[arg(long, conflicts_with = "captures")]
    per_game: bool,
    /// Show the captures between each two players, and flag those who spare each other
    #[arg(long, conflicts_with = "points")]
    captures: bool,
    #[command(flatten)]
    rules: RulesFlag,
    #[command(flatten)]
    json: Json,
    /// Print CSV, for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Begin the CSV with a byte order mark, so that Excel reads names right
    #[arg(long, requires = "csv", conflicts_with = "json")]
    bom: bool,
    #[command(flatten)]
    jobs: Jobs,
}

pub(super) fn run(arguments: &Arguments) -> Result {
    let options = Options {
        rules: arguments.rules.get().cloned(),
        scale: arguments.scale.points,
        captures: arguments.captures,
    };
    arguments.rules.announce();
    arguments.files.name_files_passed_over();
    let mut tournament = Tournament::new(options.clone());
    let work = |found: &Found, batch: &mut Vec<Scored>| batch.push(score(&found.input, &options));
    let mut status = arguments.jobs.run(arguments.files.games()?, work, |batch| {
        batch.into_iter().for_each(|game| tournament.add_scored(game));
        Ok(())
    })?;
    let standings = tournament.finish();
    if standings.is_empty() {
        return Ok(status);
    }
    let has_failed =
        if arguments.captures { standings.has_flagged_pair() } else { standings.has_dispute() };
    status.raise_to(Status::passed_if(!has_failed));
    if standings.has_unreadable_game() {
        status.raise_to(Status::Unreadable);
    }
    status.after(arguments.print(&standings))
}

impl Arguments {
    fn print(&self, standings: &Standings) -> Result<()> {
        let table = match (self.captures, self.per_game) {
            (true, _) => Table::Captures,
            (_, true) => Table::Games,
            _ => Table::Players,
        };
        if !self.csv && !self.json.json {
            return print(&standings.text_of(table, text_format()));
        }
        standings.remarks_on(table).iter().for_each(|text| remark(text));
        if self.csv {
            let mark = if self.bom { "\u{feff}" } else { "" };
            return Output::standard().write(format!("{mark}{}", standings.csv(table)).as_bytes());
        }
        match table {
            Table::Players => standings.players().try_for_each(|row| print_json(&row)),
            Table::Games => standings.games().try_for_each(|row| print_json(&row)),
            Table::Captures => standings.captures().try_for_each(|row| print_json(&row)),
        }
    }
}

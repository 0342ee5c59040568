//! `import`: a server's move log as LDN.

use std::path::PathBuf;

use crate::cli::exit::{Failure, Result, Status};
use crate::cli::output::{Output, complain, remark};
use crate::cli::paths::{cannot_read, is_standard_input, open};
use crate::game::Rules;
use crate::import::{
    Alias, HomeColumn, NamedColumn, Numbering, PieceIds, PlaceCode, SeatOrder, Settings, Stated,
    TwoPlayers, import,
};
use crate::render::import::{as_flags, describe, wrapped};

/// Turn a server's move log (CSV, JSON, JSON Lines) into LDN
#[derive(clap::Args, Debug)]
#[command(after_help = "\
The layout is inferred when only one fits, and is named on standard error.

Example:
  ludo-replay import moves.csv --rules british | ludo-replay verify")]
pub(in crate::cli) struct Arguments {
    /// The log, gzipped or not; - or none is standard input
    #[arg(value_name = "LOG", default_value = "-", hide_default_value = true)]
    log: PathBuf,
    /// The rules the server plays by: a preset, with any options after it
    #[arg(long, value_name = "RULES")]
    rules: Rules,
    /// Write to this file instead of standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    layout: LayoutFlags,
}

#[derive(clap::Args, Debug)]
#[command(next_help_heading = "Layout")]
struct LayoutFlags {
    /// Which column holds the game, colour, player, name, roll, roll2, piece, from, to, capture,
    /// type, winner or result; an empty NAME reads none
    #[arg(long, value_name = "FIELD=NAME", value_delimiter = ',')]
    column: Vec<NamedColumn>,
    /// Whether squares count from each player's start, or are the same for all
    #[arg(long, value_name = "own|board")]
    numbering: Option<Numbering>,
    /// The lowest number on the track; lower ones are the yard
    #[arg(long, value_name = "0|1", value_parser = clap::value_parser!(u8).range(0..=1))]
    first_square: Option<u8>,
    /// The board's number for the first seat's start, if it is not the lowest
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(0..=68))]
    start_square: Option<u8>,
    /// The column's first square: a number, one for each seat (40,44,48,52), h0 or h1
    #[arg(long, value_name = "CODE")]
    home_column: Option<HomeColumn>,
    /// Another code for the yard
    #[arg(long, value_name = "CODE", allow_negative_numbers = true)]
    yard: Option<PlaceCode>,
    /// The code for the goal, if it does not follow the column's last
    #[arg(long, value_name = "CODE", allow_negative_numbers = true)]
    goal: Option<PlaceCode>,
    /// The colour that each label stands for, such as North=red,South=yellow
    #[arg(long, value_name = "LABEL=COLOUR", value_delimiter = ',')]
    players: Vec<Alias>,
    /// The number of the first seat
    #[arg(long, value_name = "0|1", value_parser = clap::value_parser!(u8).range(0..=1))]
    first_seat: Option<u8>,
    /// Where two players with neighbouring numbers sit: as-numbered or opposite
    #[arg(long, value_name = "WHERE")]
    two_players: Option<TwoPlayers>,
    /// All four colours in order of play, such as red,blue,yellow,green
    #[arg(long, value_name = "COLOURS")]
    seats: Option<SeatOrder>,
    /// How pieces are numbered: from-0, from-1, running-from-0 or running-from-1
    #[arg(long, value_name = "HOW")]
    piece_ids: Option<PieceIds>,
}

pub(super) fn run(arguments: &Arguments) -> Result {
    let path = &arguments.log;
    if !is_standard_input(path) && path.is_dir() {
        let why = "this is a directory, and import takes one log; run it on each file";
        return Err(Failure::Usage(wrapped(&format!("{}: {why}", path.display()))));
    }
    let input = open(path).map_err(|error| Failure::Usage(cannot_read(path, &error)))?;
    let mut games = import(input, &arguments.settings())
        .map_err(|problem| Failure::Usage(describe(path, &problem)))?;
    if let Some(note) = as_flags(&games) {
        remark(&note);
    }
    let (mut out, mut text) = (Output::to(arguments.output.as_deref())?, String::new());
    let (mut status, mut written) = (Status::Passed, 0_usize);
    for game in &mut games {
        match game {
            Ok(record) => {
                text.push_str(if written == 0 { "" } else { "\n" });
                record.write_to(&mut text);
                written += 1;
            }
            Err(problem) => {
                complain(&describe(path, &problem));
                status = Status::Unreadable;
            }
        }
        if text.len() >= 1 << 16 {
            out.write(text.as_bytes())?;
            text.clear();
        }
    }
    games.notes().iter().for_each(|note| remark(&wrapped(note)));
    out.write(text.as_bytes())?;
    match status {
        _ if written == 0 => {}
        Status::Passed => out.commit()?,
        _ => out.commit_if_new()?,
    }
    Ok(status)
}

impl Arguments {
    fn settings(&self) -> Settings {
        let flags = &self.layout;
        Settings {
            rules: self.rules,
            columns: flags.column.clone(),
            players: flags.players.clone(),
            layout: Stated {
                numbering: flags.numbering,
                first_square: flags.first_square,
                start_square: flags.start_square,
                home_column: flags.home_column,
                yard: flags.yard,
                goal: flags.goal,
                first_seat: flags.first_seat,
                two_players: flags.two_players,
                seats: flags.seats,
                piece_ids: flags.piece_ids,
            },
        }
    }
}

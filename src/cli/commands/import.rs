//! `import`: a server's move log, or a score sheet, as LDN.

use std::io::Read;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use crate::api::import::{
    self, Alias, ColouredSquares, Games, HomeColumn, Layout, NamedColumn, NamedType, Numbering,
    Options, Order, Passes, PieceIds, PlaceCode, SeatOrder, TwoPlayers,
};
use crate::cli::exit::{Failure, Result, Status};
use crate::cli::flags::encoding;
use crate::cli::output::{Output, complain, remark};
use crate::cli::paths::{cannot_read, is_standard_input, open};
use crate::game::Rules;
use crate::render::import::{describe, inferred_flags, wrapped};

/// How much output is gathered before it is written.
const BLOCK_BYTES: usize = 1 << 16;
/// Far more than any layout takes.
const LAYOUT_BYTES: u64 = 1 << 20;

/// Turn a move log or a score sheet (CSV, JSON, xlsx, ods, plain lines) into LDN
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
    /// Take the layout from this file; flags outrank it
    #[arg(long = "layout", value_name = "FILE", help_heading = "Layout")]
    layout_file: Option<PathBuf>,
    /// Save the layout, as stated and inferred, to this file
    #[arg(long, value_name = "FILE", help_heading = "Layout")]
    save_layout: Option<PathBuf>,
    #[command(flatten)]
    layout: LayoutFlags,
}

#[derive(clap::Args, Debug)]
#[command(next_help_heading = "Layout")]
struct LayoutFlags {
    /// Which column holds a field: game, colour, player, name, roll, roll2, piece, from, to, move,
    /// capture, type, auto, winner, result, reason, seq, time, commit, seed, secret or nonce. NAME
    /// may be a path with dots into JSON, and an empty one reads none
    #[arg(long, value_name = "FIELD=NAME", value_delimiter = ',')]
    column: Vec<NamedColumn>,
    /// Read each line that matches, such as '{colour} threw {roll}', or a regular expression with
    /// named groups. It may be given several times
    #[arg(long, value_name = "PATTERN", allow_hyphen_values = true)]
    pattern: Vec<String>,
    /// What a type of row is: roll, move, pass, capture, timeout, reroll, resign, leave, start,
    /// join, end or ignore
    #[arg(long = "type", value_name = "NAME=KIND", value_delimiter = ',')]
    types: Vec<NamedType>,
    /// Carry these columns into tags or comments
    #[arg(long, value_name = "COLUMNS", value_delimiter = ',')]
    keep: Vec<String>,
    /// What gives the order of play: rows, newest-first, seq or time
    #[arg(long, value_name = "WHAT")]
    order: Option<Order>,
    /// Whether each game's rows stand together, so that the log need not be held in memory
    #[arg(long, value_name = "together|mixed")]
    games: Option<Games>,
    /// Whether a roll that moves nothing has a row
    #[arg(long, value_name = "logged|omitted")]
    passes: Option<Passes>,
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
    /// What a code such as R3 is a square of: column, quarter or route
    #[arg(long, value_name = "WHAT")]
    coloured_squares: Option<ColouredSquares>,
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
    let options =
        Options { rules: arguments.rules, layout: arguments.layout()?, encoding: encoding() };
    let input = open(path).map_err(|error| Failure::Usage(cannot_read(path, &error)))?;
    let mut printer = Printer {
        arguments,
        stated: &options.layout,
        out: Output::to(arguments.output.as_deref())?,
        text: String::new(),
        games: 0,
        status: Status::Passed,
    };
    let mut printed = Ok(());
    let read = import::import_each(input, &options, |output| {
        printed = printer.print(output);
        if printed.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    let printed =
        printed.and_then(|()| read.or_else(|it| printer.print(import::Output::Error(it))));
    let status = printer.status;
    status.after(printed.and_then(|()| printer.finish()))
}

struct Printer<'a> {
    arguments: &'a Arguments,
    stated: &'a Layout,
    out: Output,
    /// The games that are yet to be written.
    text: String,
    games: usize,
    status: Status,
}

impl Printer<'_> {
    fn print(&mut self, output: import::Output) -> Result<()> {
        let path = &self.arguments.log;
        match output {
            import::Output::Layout(layout) => {
                inferred_flags(&layout, self.stated).inspect(|note| remark(note));
                if let Some(file) = &self.arguments.save_layout {
                    let mut out = Output::to(Some(file))?;
                    out.write(import::layout_text(&layout).as_bytes())?;
                    out.commit()?;
                }
            }
            import::Output::Game(record) => {
                self.text.push_str(if self.games == 0 { "" } else { "\n" });
                record.write_to(&mut self.text);
                self.games += 1;
                if self.text.len() >= BLOCK_BYTES {
                    self.out.write(self.text.as_bytes())?;
                    self.text.clear();
                }
            }
            import::Output::Error(error) => {
                complain(&describe(path, &error, true));
                self.status = Status::Unreadable;
            }
            import::Output::Note(note) => remark(&describe(path, &note, false)),
        }
        Ok(())
    }

    fn finish(mut self) -> Result<()> {
        self.out.write(self.text.as_bytes())?;
        match self.status {
            _ if self.games == 0 => {}
            Status::Passed => self.out.commit()?,
            _ => self.out.commit_if_new()?,
        }
        Ok(())
    }
}

impl Arguments {
    fn layout(&self) -> Result<Layout> {
        let flags = &self.layout;
        let stated = Layout {
            columns: flags.column.clone(),
            patterns: flags.pattern.clone(),
            types: flags.types.clone(),
            players: flags.players.clone(),
            keep: flags.keep.clone(),
            order: flags.order,
            games: flags.games,
            passes: flags.passes,
            numbering: flags.numbering,
            first_square: flags.first_square,
            start_square: flags.start_square,
            home_column: flags.home_column,
            coloured_squares: flags.coloured_squares,
            yard: flags.yard,
            goal: flags.goal,
            first_seat: flags.first_seat,
            two_players: flags.two_players,
            seats: flags.seats,
            piece_ids: flags.piece_ids,
        };
        let saved = self.layout_file.as_deref().map(read_layout).transpose()?;
        Ok(stated.or(&saved.unwrap_or_default()))
    }
}

fn read_layout(path: &Path) -> Result<Layout> {
    let text = open(path).and_then(|file| std::io::read_to_string(file.take(LAYOUT_BYTES)));
    let text = text.map_err(|error| Failure::Usage(cannot_read(path, &error)))?;
    let refuse =
        |error| Failure::Usage(wrapped(&format!("{} is no layout: {error}", path.display())));
    import::read_layout(&text).map_err(refuse)
}

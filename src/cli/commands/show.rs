//! `show`: the board.

use std::path::PathBuf;

use crate::api::moment::Moment;
use crate::cli::exit::{Result, Status};
use crate::cli::flags::Json;
use crate::cli::moment::MomentArguments;
use crate::cli::output::{Output, print, print_json, text_format};

/// Draw the board of a game or a position
#[derive(clap::Args, Debug)]
#[command(after_help = "\
Examples:
  ludo-replay show game.ldn --at 12
  ludo-replay show --numbers --svg --rules german -o board.svg")]
pub(in crate::cli) struct Arguments {
    #[command(flatten)]
    moment: MomentArguments,
    /// Show what each square is called, to keep score from; needs no file
    #[arg(long, conflicts_with = "json")]
    numbers: bool,
    /// Draw it as an SVG picture
    #[arg(long, conflicts_with = "json")]
    svg: bool,
    /// Write the picture to this file instead of standard output
    #[arg(long, short, value_name = "FILE", requires = "svg", conflicts_with = "json")]
    output: Option<PathBuf>,
    #[command(flatten)]
    json: Json,
}

pub(super) fn run(arguments: &Arguments) -> Result {
    let mut out = Output::to(arguments.output.as_deref())?;
    let moment = arguments.load()?;
    if arguments.json.json {
        print_json(&moment)?;
    } else if arguments.svg {
        let svg = if arguments.numbers { moment.numbered_svg() } else { moment.svg() };
        out.write(svg.as_bytes())?;
        out.commit()?;
    } else if arguments.numbers {
        print(&moment.numbered_text(text_format()))?;
    } else {
        print(&moment.text(text_format()))?;
    }
    Ok(Status::Passed)
}

impl Arguments {
    fn load(&self) -> Result<Moment> {
        if self.numbers && self.moment.file.is_none() && self.moment.position.is_none() {
            return Ok(Moment::at_start(self.moment.rules.get())?);
        }
        self.moment.load()
    }
}

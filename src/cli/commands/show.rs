//! `show`: the board.

use std::path::PathBuf;

use serde_json::json;

use crate::cli::arguments::Json;
use crate::cli::exit::{Failure, Result, Status};
use crate::cli::moment::{Moment, MomentArguments};
use crate::cli::output::{print, print_json, save_picture};
use crate::diagnose::describe_standing;
use crate::game::{Colour, Game};
use crate::render::board::{Picture, marks_of_move};
use crate::render::diff::moment;
use crate::render::style::{BOLD, WIDTH, styled, wrapped};
use crate::render::svg::Drawing;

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
    let Moment { game, tags, events, last_step } = arguments.load()?;
    let marks = last_step.as_ref().map(|step| marks_of_move(&step.event)).unwrap_or_default();
    let picture = Picture::new(&game, tags.as_ref(), &marks);
    let event = last_step.as_ref().map_or_else(String::new, |step| format!(" ({})", step.event));
    let when = events.map_or_else(|| "A position".to_owned(), moment);
    let title = format!("{when}{event} under {}", game.rules());
    if arguments.json.json {
        let rules = game.rules().to_string();
        print_json(
            &json!({"rules": rules, "events": events, "position": game.position(), "hash": game.hash(), "result": game.result()}),
        )?;
    } else if arguments.svg {
        let drawing = Drawing::new(&game, tags.as_ref());
        let svg = if arguments.numbers {
            drawing.numbered().standalone(&format!("The squares under {}", game.rules()))
        } else {
            let turn = game.turn().map(|colour| format!("{colour} to roll"));
            let standing = turn.unwrap_or_else(|| describe_standing(&game));
            drawing.after(last_step.as_ref()).standalone(&format!("{title}; {standing}"))
        };
        save_picture(&svg, arguments.moment.file.as_deref(), arguments.output.as_deref())?;
    } else if arguments.numbers {
        print(&picture.numbered())?;
    } else {
        print(&format!("{}\n{}", styled(BOLD, wrapped(&title, WIDTH, "", "  ")), picture.full()))?;
    }
    Ok(Status::Passed)
}

impl Arguments {
    fn load(&self) -> Result<Moment> {
        if !self.numbers || self.moment.file.is_some() || self.moment.position.is_some() {
            return self.moment.load();
        }
        let game = Game::new(self.moment.rules_alone()?, &Colour::ALL).map_err(Failure::usage)?;
        Ok(Moment { game, tags: None, events: None, last_step: None })
    }
}

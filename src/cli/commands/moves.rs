//! `moves`: the legal events for a roll.

use crate::api::moves::{moves, reroll};
use crate::cli::exit::{Result, Status};
use crate::cli::flags::Json;
use crate::cli::moment::MomentArguments;
use crate::cli::output::{print, print_json, remark};
use crate::game::Roll;

/// List the legal moves for a roll
#[derive(clap::Args, Debug)]
#[command(after_help = "Example:\n  ludo-replay moves --position \"R:1,10 Y:13 turn:R\" --roll 3")]
pub(in crate::cli) struct Arguments {
    #[command(flatten)]
    moment: MomentArguments,
    /// The die, or two dice as 3+5
    #[arg(long, value_parser = roll)]
    roll: Roll,
    #[command(flatten)]
    json: Json,
}

fn roll(text: &str) -> std::result::Result<Roll, &'static str> {
    let faces: Option<Vec<u8>> =
        text.split(['+', ',']).map(|face| face.trim().parse::<u8>().ok()).collect();
    faces.and_then(|faces| Roll::new(&faces)).ok_or("a roll is a die from 1 to 6, or two as 3+5")
}

pub(super) fn run(arguments: &Arguments) -> Result {
    let moment = arguments.moment.load()?;
    let legal = moves(&moment.game, arguments.roll)?;
    moment.rulings().for_each(|ruling| remark(&format!("a ruling: {ruling}")));
    if moment.game.turn().is_none() {
        remark(&format!("there are no moves, as the game is over: {}", moment.standing()));
    } else if legal.is_empty() {
        remark("the hand is full, so no record can hold this roll");
    }
    if let Some(event) = reroll(&moment.game, arguments.roll) {
        remark(&format!("the roll may also be thrown away: {event}"));
    }
    for choice in legal {
        if arguments.json.json {
            print_json(&choice)?;
        } else {
            print(&format!("{}\n", choice.event))?;
        }
    }
    Ok(Status::Passed)
}

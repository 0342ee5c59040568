//! `moves`: the legal events for a roll.

use serde_json::json;

use crate::cli::arguments::Json;
use crate::cli::exit::{Failure, Result, Status};
use crate::cli::moment::MomentArguments;
use crate::cli::output::{print, print_json, remark};
use crate::diagnose::describe_standing;
use crate::game::{Roll, house_rules};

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
        text.split(['+', ',']).map(|face| face.trim().parse().ok()).collect();
    faces.and_then(|faces| Roll::new(&faces)).ok_or("a roll is a die from 1 to 6, or two as 3+5")
}

pub(super) fn run(arguments: &Arguments) -> Result {
    let (game, roll) = (arguments.moment.load()?.game, arguments.roll);
    let options = game.table().options();
    if roll.dice() != options.dice {
        let rule = house_rules::DICE.explanation(options);
        return Err(Failure::usage(format!("--roll {roll} does not fit these rules: {rule}")));
    }
    if game.turn().is_none() {
        remark(&format!("there are no moves, as the game is over: {}", describe_standing(&game)));
    }
    for event in game.legal_events(roll) {
        if arguments.json.json {
            let mut after = game.clone();
            after.try_play(&event).map_err(Failure::usage)?;
            let [from, to] =
                [event.from(), event.to()].map(|place| place.map(|place| place.to_string()));
            print_json(
                &json!({"event": event.to_string(), "from": from, "to": to, "capture": event.is_capture(), "position": after.position()}),
            )?;
        } else {
            print(&format!("{event}\n"))?;
        }
    }
    Ok(Status::Passed)
}

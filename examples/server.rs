//! The heart of a game server: check each move that a client sends, and append it to a record.
//!
//! ```sh
//! printf 'R6:yard\nR3:1-5\nR3:1-4\nY:resign\n' | cargo run -q --example server -- game.ldn
//! ```
//!
//! The lines of standard input stand in for the clients. A real server throws the dice itself, and
//! offers the player `game.legal_events(roll)` to choose from.

use std::error::Error;
use std::fs::File;
use std::io::{self, Write};

use ludo_replay::{Colour, Event, Game, Record};

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("usage: server NEW_FILE")?;
    let mut game = Game::new("british".parse()?, &[Colour::Red, Colour::Yellow])?;

    // All that is known at the start goes first, so the file is a whole record after every line.
    let mut record = Record::new(&game);
    record.set_name(Colour::Red, "North");
    record.set_name(Colour::Yellow, "South");
    let mut file = File::create_new(path)?;
    writeln!(file, "{record}")?;

    for line in io::stdin().lines() {
        match line?.parse::<Event>().and_then(|event| game.try_play(&event)) {
            Ok(canonical) => {
                file.write_all(format!("{canonical}\n").as_bytes())?;
                println!("played {canonical}");
            }
            Err(refusal) => println!("refused [{}]: {refusal}", refusal.code()),
        }
        if let (None, Some(result)) = (game.turn(), game.result()) {
            writeln!(file, "result:{result} hash:{}", game.hash())?;
            break;
        }
    }
    Ok(())
}

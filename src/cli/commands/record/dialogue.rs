//! The dialogue: ask, pass the answer to the score keeper, save, and show the board.

use super::file::ScoreFile;
use super::keyboard::Keyboard;
use super::typed::Typed;
use crate::api::score::{Entry, ScoreKeeper};
use crate::cli::exit::Result;
use crate::cli::output::{print, text_format};

pub(super) fn run(
    mut keeper: ScoreKeeper,
    mut file: ScoreFile,
    keyboard: &mut Keyboard,
) -> Result<()> {
    let format = text_format();
    print(&keeper.text(&keeper.welcome(), format))?;
    while let Some(line) = keyboard.ask(&keeper.prompt())? {
        let answer = match Typed::read(&line, &keeper) {
            Ok(Typed::Quit) => break,
            Ok(Typed::Nothing) => keeper.text("", format),
            Ok(Typed::Help) => keeper.help(),
            Ok(Typed::Entry(entry)) => enter(&mut keeper, &mut file, entry)?,
            Err(reason) => ScoreKeeper::refusal(&reason, format),
        };
        print(&answer)?;
    }
    print(&keeper.farewell(&file.path().to_string_lossy(), format))
}

/// Gives the text to show. An entry is on the disk before it is shown.
fn enter(keeper: &mut ScoreKeeper, file: &mut ScoreFile, entry: Entry) -> Result<String> {
    let change = match keeper.enter(entry) {
        Ok(change) => change,
        Err(error) => {
            let refusal = ScoreKeeper::refusal(&error.to_string(), text_format());
            return Ok(refusal + &keeper.offer_to_let_stand(text_format()));
        }
    };
    if change.is_in_record() {
        file.save(keeper.ldn())?;
    }
    Ok(keeper.text(&change.text(), text_format()))
}

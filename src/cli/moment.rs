//! One moment of one game, for the commands that look at a single position.

use std::path::PathBuf;

use super::exit::Result;
use super::flags::{At, Pick, RulesFlag};
use super::input::one_game;
use crate::api::moment::{Moment, Options};

#[derive(clap::Args, Debug)]
pub(super) struct MomentArguments {
    /// A record; - or none is standard input
    pub file: Option<PathBuf>,
    /// Use this position, such as "R:5,h2 Y:27 turn:R", and no file
    #[arg(long, value_name = "POSITION", conflicts_with_all = ["file", "game", "filter", "at"])]
    pub position: Option<String>,
    #[command(flatten)]
    pub at: At,
    #[command(flatten)]
    pub pick: Pick,
    #[command(flatten)]
    pub rules: RulesFlag,
}

impl MomentArguments {
    pub fn load(&self) -> Result<Moment> {
        if let Some(position) = &self.position {
            return Ok(Moment::at_position(position, self.rules.get())?);
        }
        let found = one_game(self.file.as_deref(), &self.pick)?;
        let options = Options { rules: self.rules.get().cloned(), at: self.at.at };
        let moment = Moment::of(&found.input, &options).map_err(|error| found.failure(error))?;
        self.rules.announce();
        Ok(moment)
    }
}

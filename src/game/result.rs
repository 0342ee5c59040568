//! Whether a game is decided, and in whose favour.

use super::{Colour, ColourList, EndReason, Game, Standing};

impl Game {
    /// The places so far, or the team that has won, if there are any.
    pub fn standing(&self) -> Option<Standing> {
        if !self.table.options().teams {
            let done = self.done();
            return (!done.is_empty()).then(|| Standing::Places(done.ranked()));
        }
        let winner = self.winning_team()?;
        let team = self.players().filter(|&colour| !self.table.are_opponents(colour, winner));
        Some(Standing::Team(team.collect::<ColourList>().ranked()))
    }

    /// The places so far as in a `result:` claim (`R`, `R,Y,G`, or `R+Y` for a team), if there are any.
    pub fn result(&self) -> Option<String> {
        self.standing().map(|standing| standing.to_string())
    }

    /// Why the game ended off the board, if it did.
    pub const fn ended(&self) -> Option<EndReason> {
        self.state.end
    }

    /// Whether those who are done and out have settled the game.
    pub(super) fn is_decided(&self) -> bool {
        let options = self.table.options();
        if options.teams {
            self.winning_team().is_some()
        } else if options.play_on {
            self.state.playing.is_empty()
        } else {
            !self.state.done.is_empty()
        }
    }

    /// The last player left in a game that is still open, who thereby takes the next place.
    pub(super) fn lone_player(&self) -> Option<Colour> {
        let playing = self.state.playing;
        playing.iter().next().filter(|_| playing.len() == 1 && !self.is_decided())
    }

    /// A member of the team that has won.
    fn winning_team(&self) -> Option<Colour> {
        if let Some(loser) = self.out().iter().next() {
            return self.players().find(|&colour| self.table.are_opponents(colour, loser));
        }
        let done = &self.state.done;
        done.iter().copied().find(|&colour| {
            self.table.partner(colour).is_some_and(|partner| done.contains(&partner))
        })
    }
}

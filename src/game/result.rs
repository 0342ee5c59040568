//! Whether a game is decided, and in whose favour.

use std::cmp::Reverse;

use super::{Colour, ColourList, EndReason, Game, Place, Standing};
use crate::sorting::SortOn;

impl Game {
    /// The places so far, or the team that has won, if there are any. When time has run out in a
    /// game with [`scores`](Self::scores), those who were still playing follow by their points.
    pub fn standing(&self) -> Option<Standing> {
        if self.is_decided_on_points() {
            return Some(self.standing_on_points());
        }
        if !self.table.options().has_teams() {
            let done = self.done();
            return (!done.is_empty()).then(|| Standing::Places(done.ranked()));
        }
        let winner = self.winning_team()?;
        let team = self.players().filter(|&colour| !self.table.are_opponents(colour, winner));
        Some(Standing::Team(team.collect::<ColourList>().ranked()))
    }

    /// The places so far as in a `result:` claim (`R`, `R,Y,G`, `R=Y` for equals, or `R+Y` for a team), if there are any.
    pub fn result(&self) -> Option<String> {
        self.standing().map(|standing| standing.to_string())
    }

    /// Each player's points, in seat order, if the rules have a `score`.
    ///
    /// ```
    /// use ludo_replay::{Colour, Game};
    ///
    /// let game = Game::from_position("points".parse()?, "R:1,1,5,goal Y:27,27,27,30")?;
    /// assert_eq!(game.scores(), Some(vec![(Colour::Red, 116), (Colour::Yellow, 3)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn scores(&self) -> Option<Vec<(Colour, u32)>> {
        let bonus = u32::from(self.table.options().score?);
        let score_of = |colour| {
            let points = |&place: &Place| {
                let from_start = self.table.steps(colour, place).saturating_sub(1);
                u32::from(from_start) + if place == Place::GOAL { bonus } else { 0 }
            };
            (colour, self.pieces(colour).iter().map(points).sum())
        };
        Some(self.players().map(score_of).collect())
    }

    /// Whether time has run out in a game that is scored by points.
    pub(crate) fn is_decided_on_points(&self) -> bool {
        self.ended() == Some(EndReason::Time) && self.table.options().score.is_some()
    }

    fn standing_on_points(&self) -> Standing {
        let mut scores = self.scores().unwrap_or_default();
        scores.retain(|&(colour, _)| self.is_playing(colour));
        scores.sort_on(|&(_, points)| Reverse(points));
        let mut ranking = self.done().ranked();
        let mut points_before = None;
        for (colour, points) in scores {
            ranking.push(colour, points_before.replace(points) == Some(points));
        }
        Standing::Places(ranking)
    }

    /// Why the game ended off the board, if it did.
    pub const fn ended(&self) -> Option<EndReason> {
        self.state.end
    }

    /// Whether those who are done and out have settled the game.
    pub(crate) fn is_decided(&self) -> bool {
        let options = self.table.options();
        if options.has_teams() {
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

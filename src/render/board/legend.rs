//! The words under a board: what its signs mean, and where each player's pieces are.

use super::marks::MarkKind;
use super::picture::Picture;
use crate::diagnose::describe_standing;
use crate::game::Colour;
use crate::render::off_board::{held_faces, points};
use crate::render::style::{DIM, of_colour, player};
use crate::sorting::SortOn;
use crate::text::{capitalised, counted, listed};

impl Picture<'_> {
    /// The board, its key, and each player's pieces in words.
    pub fn full(&self) -> String {
        format!("{}\n{}{}", self.board(), self.key(), self.pieces())
    }

    /// What the signs on the board mean.
    pub fn key(&self) -> String {
        let mut kinds: Vec<_> = self.marks.iter().map(|mark| mark.kind).collect();
        kinds.sort_on(|kind| (*kind < MarkKind::From, *kind));
        kinds.dedup();
        let marks: Vec<_> = kinds
            .iter()
            .map(|kind| format!("{} {}", kind.brackets().join(" "), kind.meaning()))
            .collect();
        let mut signs = vec!["> start", "= column"];
        signs.extend(self.game.table().board().has_goal().then_some("# goal"));
        signs.extend(self.sign_meanings());
        signs.push("R2 two pieces");
        let unusual = [self.entrance_meaning(), self.goal_meaning()].into_iter().flatten();
        let signs = self.format.styled(DIM, signs.join("   "));
        let unusual = unusual.map(|meaning| self.format.styled(DIM, meaning));
        let lines = [marks.join("   "), signs].into_iter().chain(unusual);
        lines.filter(|line| !line.is_empty()).map(|line| line + "\n").collect()
    }

    /// Each player's pieces, the squares that colours share, and whose turn it is.
    pub fn pieces(&self) -> String {
        let (game, setup) = (self.game, self.game.setup());
        let label = |colour: Colour| {
            player(
                colour,
                self.tags.and_then(|tags| tags.names[colour.index()].as_deref()).unwrap_or(""),
            )
        };
        let width = game
            .players()
            .map(|colour| textwrap::core::display_width(&label(colour)))
            .max()
            .unwrap_or(0)
            .min(44);
        let mut text = String::new();
        for colour in game.players() {
            let places: Vec<_> =
                setup.pieces[colour.index()].iter().map(|place| format!("{place:<4}")).collect();
            let status = match () {
                () if game.turn() == Some(colour) && !game.is_playing(colour) => {
                    "done, and to roll"
                }
                () if game.turn() == Some(colour) => "to roll",
                () if game.done().contains(&colour) => "done",
                () if !game.is_playing(colour) => "out",
                () => "",
            };
            let padding =
                " ".repeat(width.saturating_sub(textwrap::core::display_width(&label(colour))));
            let line = format!(
                "{}{padding}  {}  {status}",
                self.format.styled(of_colour(colour).bold(), label(colour)),
                places.join(" ")
            );
            text += &format!("{}\n", line.trim_end());
        }
        for place in game.table().board().places().filter(|place| place.is_track()) {
            let present = self.present(Colour::Red, place);
            if present.len() > 1 {
                let who = present.iter().map(|(colour, count)| format!("{count} {colour}"));
                text += &format!("Square {place} is shared by {}\n", listed(who, "and"));
            }
        }
        let counts = [(game.sixes(), "six"), (game.tries(), "failed roll")]
            .map(|(count, noun)| (count > 0).then(|| counted(count.into(), noun)));
        if counts.iter().any(Option::is_some) {
            text += &format!("So far in this turn: {}\n", listed(counts.iter().flatten(), "and"));
        }
        let is_over = game.standing().is_some() || game.ended().is_some();
        let standing = is_over.then(|| capitalised(&describe_standing(game)));
        for line in [held_faces(game), points(game), standing].into_iter().flatten() {
            text += &format!("{}\n", self.format.wrapped(&line, "", ""));
        }
        text
    }
}

//! The captures that a player was free to make or to decline, and the circumstances of each.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crate::game::{Colour, Game, Move, Piece, Place, Play};

/// How many ways there are to sort offers into like and unlike.
pub(super) const SORTINGS: usize = 7;
/// A piece's way round the board is cut into this many stretches.
const STRETCHES: u8 = 6;

/// A roll with which one legal play captures a piece of `victim`, and another does not.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Offer {
    pub(super) chooser: Colour,
    pub(super) victim: Colour,
    pub(super) is_taken: bool,
    /// Its class in each sorting. An honest habit treats the offers of one class alike.
    pub(super) classes: [u16; SORTINGS],
}

/// The offers to the player whose turn it is in `game`, who then made the legal play `chosen`.
pub(crate) fn offers(game: &Game, chosen: &Play) -> Vec<Offer> {
    let (Some(chooser), Play::Move(roll, _) | Play::Pass(roll) | Play::Reroll(roll)) =
        (game.turn(), chosen)
    else {
        return Vec::new();
    };
    let choice = Choice { game, chooser, plays: game.legal_plays(*roll) };
    let offer = |victim| {
        let hit = choice.plays.iter().find_map(|play| capture(play, victim))?;
        choice.sparing(victim).next().is_some().then(|| Offer {
            chooser,
            victim,
            is_taken: capture(chosen, victim).is_some(),
            classes: choice.classes(hit),
        })
    };
    choice.opponents().filter_map(offer).collect()
}

/// The play's first move that captures a piece of this colour, with that piece.
pub(super) fn capture(play: &Play, victim: Colour) -> Option<(&Move, Piece)> {
    play.moves().iter().find_map(|made| Some((made, made.captures.of(victim).first()?)))
}

/// How far all of a colour's pieces have come.
pub(super) fn progress(game: &Game, colour: Colour) -> usize {
    game.pieces(colour).iter().map(|&place| usize::from(game.table().steps(colour, place))).sum()
}

struct Choice<'a> {
    game: &'a Game,
    chooser: Colour,
    plays: Vec<Play>,
}

impl Choice<'_> {
    fn opponents(&self) -> impl Iterator<Item = Colour> {
        self.game.players().filter(|&other| self.game.table().are_opponents(self.chooser, other))
    }

    /// The plays that capture no piece of this colour.
    fn sparing(&self, victim: Colour) -> impl Iterator<Item = &Play> + Clone {
        self.plays.iter().filter(move |play| capture(play, victim).is_none())
    }

    fn classes(&self, (hit, target): (&Move, Piece)) -> [u16; SORTINGS] {
        let (game, table, victim) = (self.game, self.game.table(), target.colour);
        let others = self.sparing(victim).flat_map(Play::moves);
        let steps = |made: &Move| table.steps(made.piece.colour, made.from);
        let stretch = |steps: u8| steps / table.board().track_len().div_ceil(STRETCHES);

        let can_hit_another = others.clone().any(|made| made.captures.any());
        let choices = (self.plays.len(), self.sparing(victim).count());
        let victim_progress = progress(game, victim);
        let is_leader = self.opponents().all(|other| progress(game, other) <= victim_progress);
        let is_ahead = victim_progress > progress(game, self.chooser);
        let target_stretch = stretch(table.steps(victim, game.place_of(target)));
        let is_foremost = others.clone().all(|made| steps(made) <= steps(hit));
        let is_hindmost = others.clone().all(|made| steps(made) >= steps(hit));
        let can_enter = others.clone().any(|made| made.from == Place::YARD);
        let can_leave_track = others.clone().any(|made| made.to.track_square().is_none());
        let is_past_half = |stretch: u8| stretch >= STRETCHES / 2;
        [
            class((can_hit_another, choices)),
            class((can_hit_another, is_leader, is_ahead)),
            class((can_hit_another, target_stretch)),
            class((is_foremost, is_hindmost, is_past_half(stretch(steps(hit))))),
            class((can_enter, can_leave_track, hit.from == Place::YARD)),
            class((table.rules(), table.players().len())),
            class((is_leader, is_past_half(target_stretch), is_foremost)),
        ]
    }
}

/// A number for these circumstances. Two that get the same by chance are only compared less finely.
fn class(circumstances: impl std::hash::Hash) -> u16 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(circumstances) as u16
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Roll;

    /// Who is on offer when Red rolls a 3 and moves from `from`, and whether they are captured.
    fn offered(rules: &str, position: &str, from: u8) -> Vec<(Colour, bool)> {
        let game = Game::from_position(rules.parse().unwrap(), position).unwrap();
        let plays = game.legal_plays(Roll::one(3));
        let chosen = plays.iter().find(|play| play.moves()[0].from == Place::track(from)).unwrap();
        offers(&game, chosen).iter().map(|offer| (offer.victim, offer.is_taken)).collect()
    }

    #[test]
    fn each_opponent_in_reach_is_an_offer() {
        let position = "R:2,15,30 G:5 Y:18 turn:R";
        assert_eq!(
            offered("nordic", position, 2),
            [(Colour::Green, true), (Colour::Yellow, false)]
        );
        assert_eq!(
            offered("nordic", position, 30),
            [(Colour::Green, false), (Colour::Yellow, false)]
        );
    }

    #[test]
    fn a_forced_capture_is_no_offer() {
        assert_eq!(offered("nordic", "R:2 Y:5 turn:R", 2), []);
        assert_eq!(offered("nordic must=capture", "R:2,30 Y:5 turn:R", 2), []);
        assert_eq!(offered("nordic", "R:2,15 Y:5,18 turn:R", 2), []);
    }

    #[test]
    fn a_partner_is_no_opponent() {
        let position = "R:2,15,30 G:5 Y:18 B:yard turn:R";
        assert_eq!(offered("nordic teams=on", position, 30), [(Colour::Green, false)]);
    }
}

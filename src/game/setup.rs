//! A position as someone wrote it, and the checks that turn it into a game.

use arrayvec::ArrayVec;

use super::state::State;
use super::{
    Colour, ColourList, ColourSet, Game, HomeEntry, Options, Place, Rules, Table, ThreeSixes,
    Timeouts, house_rules,
};

/// The fields of a position, each only if it was written. Nothing here has met the rules yet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Setup {
    /// By colour, in the order written, which gives the pieces their letters.
    pub pieces: [ArrayVec<Place, 4>; 4],
    /// `Some(None)` is `turn:-`.
    pub turn: Option<Option<Colour>>,
    pub sixes: Option<u8>,
    pub last: Option<Place>,
    pub tries: Option<u8>,
    pub captured: Option<ColourSet>,
    pub timeouts: Option<[u8; 4]>,
    pub done: Option<ColourList>,
    pub out: Option<ColourSet>,
}

/// Which of a position's counts some rules have a use for.
pub(crate) struct KeptFields {
    pub sixes: bool,
    pub last: bool,
    pub tries: bool,
    pub captured: bool,
    pub timeouts: bool,
}

impl KeptFields {
    pub fn under(options: &Options) -> Self {
        Self {
            sixes: options.three_sixes != ThreeSixes::Off,
            last: options.three_sixes == ThreeSixes::Yard,
            tries: options.tries > 1,
            captured: options.home_entry == HomeEntry::AfterCapture,
            timeouts: matches!(options.timeouts, Timeouts::OutAt(_)),
        }
    }
}

/// Why a position cannot stand, in words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub(crate) struct PositionError(pub(super) String);

macro_rules! refuse {
    ($($reason:tt)*) => {
        return Err(PositionError(format!($($reason)*)))
    };
}
pub(super) use refuse;

impl Setup {
    /// The colours whose pieces are listed.
    pub fn colours(&self) -> ColourSet {
        Colour::ALL.into_iter().filter(|colour| !self.pieces[colour.index()].is_empty()).collect()
    }

    /// A colour that is named in any field but is not among the players.
    pub fn stranger(&self, players: ColourSet) -> Option<Colour> {
        let is_named = |colour: Colour| {
            !self.pieces[colour.index()].is_empty()
                || self.turn == Some(Some(colour))
                || self.captured.is_some_and(|set| set.contains(colour))
                || self.timeouts.is_some_and(|counts| counts[colour.index()] > 0)
                || self.done.is_some_and(|list| list.contains(&colour))
                || self.out.is_some_and(|set| set.contains(colour))
        };
        ColourSet::ALL.without(players).iter().find(|&colour| is_named(colour))
    }

    /// Turns squares counted from each colour's own start into the board's. `roller` owns `last`
    /// where `turn` is not written.
    pub fn renumber_to_board(&mut self, table: &Table, roller: Colour) {
        for (colour, places) in Colour::ALL.into_iter().zip(&mut self.pieces) {
            places.iter_mut().for_each(|place| *place = table.renumber_to_board(colour, *place));
        }
        let owner = self.turn.flatten().unwrap_or(roller);
        self.last = self.last.map(|place| table.renumber_to_board(owner, place));
    }

    /// Gives each listed colour all its pieces, the least advanced first.
    pub fn complete(&mut self, table: &Table) {
        for colour in self.colours().iter() {
            let places = &mut self.pieces[colour.index()];
            places.extend((places.len()..table.options().pieces.into()).map(|_| Place::YARD));
            places.sort_unstable_by_key(|&place| table.progress(colour, place));
        }
    }

    /// Refuses what no position under these rules could say, true or not.
    pub fn check_form(&self, table: &Table) -> Result<(), PositionError> {
        let (options, board) = (table.options(), table.board());
        let is_off_board = |place: &Place| !board.has(*place);
        for (colour, places) in Colour::ALL.into_iter().zip(&self.pieces) {
            if places.len() > usize::from(options.pieces) {
                refuse!("{colour} has {} pieces, but pieces={}", places.len(), options.pieces);
            }
        }
        if let Some(place) = self
            .pieces
            .iter()
            .find_map(|places| places.iter().copied().find(is_off_board))
            .or(self.last.filter(is_off_board))
        {
            refuse!("{place} is not on this board, whose places are {}", board.describe_places());
        }
        let kept = KeptFields::under(options);
        let fields = [
            ("sixes", self.sixes.is_some(), kept.sixes, &house_rules::THREE_SIXES),
            ("last", self.last.is_some(), kept.last, &house_rules::THREE_SIXES),
            ("tries", self.tries.is_some(), kept.tries, &house_rules::TRIES),
            ("captured", self.captured.is_some(), kept.captured, &house_rules::HOME_ENTRY),
            ("timeouts", self.timeouts.is_some(), kept.timeouts, &house_rules::TIMEOUTS),
        ];
        match fields.into_iter().find(|&(_, is_written, is_kept, _)| is_written && !is_kept) {
            Some((field, .., rule)) => {
                refuse!("the field {field}: is not kept under {}", rule.setting(options))
            }
            None => Ok(()),
        }
    }

    /// The game that begins here. With no `turn`, `first` rolls if still playing, or else the
    /// first in seat order who is.
    pub fn to_game(&self, table: Table, first: Option<Colour>) -> Result<Game, PositionError> {
        if let Some(colour) = self.stranger(table.players()) {
            refuse!("{colour} is named in the position but is not playing");
        }
        if let Some(colour) = table.players().without(self.colours()).iter().next() {
            refuse!(
                "{colour} is playing but has no pieces in the position: add {}:yard",
                colour.letter()
            );
        }
        self.check_form(&table)?;
        let mut state = State::empty(&table);
        for (slots, places) in state.pieces.iter_mut().zip(&self.pieces) {
            slots[..places.len()].copy_from_slice(places);
        }
        let out = self.out.unwrap_or_default();
        state.done = self.done.unwrap_or(ColourList::EMPTY);
        state.playing = table.players().without(out).without(state.done.to_set());
        state.captured = self.captured.unwrap_or_default();
        state.timeouts = self.timeouts.unwrap_or_default();
        (state.sixes, state.tries) = (self.sixes.unwrap_or(0), self.tries.unwrap_or(0));
        if let Some(colour) = state.done.iter().find(|&&colour| out.contains(colour)) {
            refuse!("{colour} cannot be both done and out");
        }
        let mut game = Game::of(table, state);
        game.check_pieces()?;
        game.check_ending()?;
        game.state.turn = self.turn_in(&game, first)?;
        game.check_counts()?;
        if let Some(place) = self.last {
            let Some(piece) = game.turn().and_then(|colour| game.piece_on(colour, place)) else {
                refuse!("last:{place} must be a piece of the player to roll");
            };
            game.state.last = Some(piece.index);
        }
        Ok(game)
    }

    fn turn_in(&self, game: &Game, first: Option<Colour>) -> Result<Option<Colour>, PositionError> {
        match (self.turn, game.has_ended()) {
            (Some(Some(colour)), true) => {
                refuse!("the game is over, so it cannot be {colour}'s turn: write turn:-")
            }
            (Some(None), false) => {
                refuse!("turn:- means that the game is over, but done: and out: do not end it")
            }
            (Some(Some(colour)), false) if !game.is_playing(colour) => {
                refuse!("it cannot be {colour}'s turn, as {colour} is done or out")
            }
            (Some(turn), _) => Ok(turn),
            (None, true) => Ok(None),
            (None, false) => {
                Ok(first.into_iter().chain(game.players()).find(|&colour| game.is_playing(colour)))
            }
        }
    }
}

impl Game {
    /// The same position under other rules for the same board and pieces, if it can stand there.
    pub(crate) fn with_rules(&self, rules: Rules) -> Option<Self> {
        rules.check_players(self.table.players().len()).ok()?;
        let table = Table::new(rules, self.table.seats(), self.table.players());
        let mut game = Self::of(table, self.state);
        match rules.options().three_sixes {
            ThreeSixes::Off => (game.state.sixes, game.state.last) = (0, None),
            ThreeSixes::Void => game.state.last = None,
            ThreeSixes::Yard => {}
        }
        let stands = game.check_pieces().and(game.check_ending()).and(game.check_counts()).is_ok();
        (stands && game.has_ended() == game.turn().is_none()).then_some(game)
    }

    /// The canonical position's fields, with each colour's least advanced piece first.
    pub(crate) fn setup(&self) -> Setup {
        let mut setup = self.lettered_setup();
        setup.complete(&self.table);
        setup
    }

    /// The position's fields, with the pieces in the order of their letters.
    pub(crate) fn lettered_setup(&self) -> Setup {
        let state = &self.state;
        Setup {
            pieces: Colour::ALL.map(|colour| self.pieces(colour).iter().copied().collect()),
            turn: Some(state.turn),
            sixes: Some(state.sixes).filter(|&count| count > 0),
            last: self.piece_at_risk().map(|piece| self.place_of(piece)),
            tries: Some(state.tries).filter(|&count| count > 0),
            captured: Some(state.captured).filter(|set| !set.is_empty()),
            timeouts: Some(state.timeouts).filter(|counts| *counts != [0; 4]),
            done: Some(state.done).filter(|list| !list.is_empty()),
            out: Some(self.out()).filter(|set| !set.is_empty()),
        }
    }
}

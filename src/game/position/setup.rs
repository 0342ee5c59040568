//! A position as someone wrote it, and the checks that turn it into a game.

use super::earlier::Earlier;
use super::error::{PositionError, refuse};
use super::fields::{FIELDS, Field, KeptFields, Setup};
use crate::game::house_rules::PIECES;
use crate::game::state::State;
use crate::game::{
    ByColour, Colour, ColourList, ColourSet, EndReason, Game, Place, Rules, Table, ThreeSixes,
    Version,
};
use crate::sorting::SortOn;

impl Setup {
    /// The colours whose pieces are listed.
    pub fn colours(&self) -> ColourSet {
        Colour::ALL.into_iter().filter(|colour| !self.pieces[colour.index()].is_empty()).collect()
    }

    /// A colour that is named in any field but is not among the players.
    pub fn stranger(&self, players: ColourSet) -> Option<Colour> {
        self.colours().with(self.colours_in_fields()).without(players).iter().next()
    }

    /// Whether it has a field that version 1 of the format lacks.
    pub fn needs_version_2(&self) -> bool {
        self.given_fields().any(|field| field.version > Version::V1)
    }

    /// The names of the fields, other than the pieces, that are given and are not true of a game.
    pub fn untrue_fields(&self, game: &Game) -> impl Iterator<Item = &'static str> {
        let mut actual = Self::in_full(game);
        if self.before.is_some() {
            actual.before.get_or_insert_with(|| Earlier::of(game.state.pieces));
        }
        let untrue = self.given_fields().filter(move |field| !(field.is_same)(self, &actual));
        untrue.map(|field| field.name)
    }

    fn given_fields(&self) -> impl Iterator<Item = &'static Field> {
        FIELDS.iter().filter(|field| (field.is_given)(self))
    }

    /// Turns squares counted from each colour's own start into the board's. `roller` owns `last`
    /// where `turn` is not written.
    pub fn renumber_to_board(&mut self, table: &Table, roller: Colour) {
        for (colour, places) in Colour::ALL.into_iter().zip(&mut self.pieces) {
            places.iter_mut().for_each(|place| *place = table.renumber_to_board(colour, *place));
        }
        let owner = self.turn.flatten().unwrap_or(roller);
        self.last = self.last.map(|place| table.renumber_to_board(owner, place));
        self.before =
            self.before.map(|it| it.map(|colour, at| table.renumber_to_board(colour, at)));
    }

    /// Gives each listed colour all its pieces, the least advanced first.
    pub fn complete(&mut self, table: &Table) {
        for colour in self.colours().iter() {
            let places = &mut self.pieces[colour.index()];
            places.extend((places.len()..table.options().pieces.into()).map(|_| Place::YARD));
            places.sort_on(|&place| table.progress(colour, place));
        }
        if let Some(before) = &mut self.before {
            before.sort(table);
        }
    }

    /// Refuses what no position under these rules could say, true or not.
    pub fn check_form(&self, table: &Table) -> Result<(), PositionError> {
        let (options, board) = (table.options(), table.board());
        let is_off_board = |place: &Place| !board.has(*place);
        let earlier =
            self.before.iter().flat_map(|it| Colour::ALL.map(|colour| (colour, it.pieces(colour))));
        let present = Colour::ALL.into_iter().zip(self.pieces.iter().map(|places| &places[..]));
        let lists = present.chain(earlier);
        for (colour, places) in lists.clone() {
            if places.len() > usize::from(options.pieces) {
                let (count, most) = (places.len(), options.pieces);
                refuse!(under &PIECES => "{colour} has {count} pieces, but pieces={most}");
            }
        }
        let mut places = lists.flat_map(|(_, places)| places.iter().copied()).chain(self.last);
        if let Some(place) = places.find(is_off_board) {
            refuse!("{place} is not on this board, whose places are {}", board.describe_places());
        }
        let kept = KeptFields::under(options);
        for field in self.given_fields().filter(|field| !(field.is_kept)(&kept)) {
            if let Some(rule) = field.option {
                let (name, setting) = (field.name, rule.setting(options));
                refuse!(under rule => "the field {name}: is not kept under {setting}");
            }
        }
        Ok(())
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
        for (slots, places) in state.pieces.0.iter_mut().zip(&self.pieces) {
            slots[..places.len()].copy_from_slice(places);
        }
        let out = self.out.unwrap_or_default();
        state.done = self.done.unwrap_or(ColourList::EMPTY);
        state.playing = table.players().without(out).without(state.done.to_set());
        state.captured = self.captured.unwrap_or_default();
        state.timeouts = ByColour(self.timeouts.unwrap_or_default());
        state.sixes = self.sixes.unwrap_or(0);
        state.tries = self.tries.unwrap_or(0);
        state.hand = self.hand.unwrap_or_default();
        state.before = self.before.map(|before| {
            let mut pieces = State::empty(&table).pieces;
            for colour in Colour::ALL {
                let places = before.pieces(colour);
                pieces[colour][..places.len()].copy_from_slice(places);
            }
            pieces
        });
        state.end = self.end;
        if let Some(colour) = state.done.iter().find(|&&colour| out.contains(colour)) {
            refuse!("{colour} cannot be both done and out");
        }
        let mut game = Game::of(table, state);
        game.check_pieces()?;
        game.check_ending()?;
        game.state.turn = self.turn_in(&game, first)?;
        game.check_counts()?;
        game.check_hand()?;
        game.check_before()?;
        if let Some(place) = self.last {
            let Some(piece) = game.turn().and_then(|colour| game.piece_on(colour, place)) else {
                refuse!("last:{place} must be a piece of the player to roll");
            };
            game.state.last = Some(piece.index);
        }
        Ok(game)
    }

    fn turn_in(&self, game: &Game, first: Option<Colour>) -> Result<Option<Colour>, PositionError> {
        if let Some(reason) = self.end.filter(|&it| it != EndReason::Ruling && game.is_decided()) {
            refuse!("done: and out: end the game on the board, so it cannot have end:{reason}");
        }
        match (self.turn, game.has_ended()) {
            (Some(Some(colour)), true) => {
                refuse!("the game is over, so it cannot be {colour}'s turn: write turn:-")
            }
            (Some(None), false) => {
                refuse!("turn:- means that the game is over, but done: and out: do not end it")
            }
            (Some(Some(colour)), false) if game.table.roller_for(colour) != colour => {
                let roller = game.table.roller_for(colour);
                refuse!(
                    "it cannot be {colour}'s turn, as {roller} rolls for both under partner=shared"
                )
            }
            (Some(Some(colour)), false) if !game.takes_turns(colour) => {
                refuse!("it cannot be {colour}'s turn, as {colour} is done or out")
            }
            (Some(turn), _) => Ok(turn),
            (None, true) => Ok(None),
            (None, false) => {
                Ok(first.into_iter().chain(game.players()).find(|&colour| game.takes_turns(colour)))
            }
        }
    }
}

impl Game {
    /// The same position under other rules for the same board and pieces, if it can stand there.
    pub(crate) fn with_rules(&self, rules: Rules) -> Option<Self> {
        rules.check_players(self.table.players().len()).ok()?;
        let table = Table::new(rules, self.table.seats(), self.table.players());
        let is_on_board =
            |colour| self.pieces(colour).iter().all(|&place| table.board().has(place));
        if !self.players().all(is_on_board) {
            return None;
        }
        let mut game = Self::of(table, self.state);
        match rules.options().three_sixes {
            ThreeSixes::Off => {
                game.state.sixes = 0;
                game.state.last = None;
            }
            ThreeSixes::Void | ThreeSixes::Undo => game.state.last = None,
            ThreeSixes::Yard => {}
        }
        if rules.options().three_sixes != ThreeSixes::Undo {
            game.state.before = None;
        }
        game.is_sound().then_some(game)
    }

    /// The canonical position's fields, with each colour's least advanced piece first.
    pub(crate) fn setup(&self) -> Setup {
        let mut setup = self.lettered_setup();
        setup.before.take_if(|before| *before == Earlier::of(self.state.pieces));
        setup.complete(&self.table);
        setup
    }

    /// The position's fields, with the pieces in the order of their letters.
    pub(crate) fn lettered_setup(&self) -> Setup {
        let mut setup = Setup::in_full(self);
        setup.drop_empty_fields();
        setup.before.take_if(|before| before.is_same_by_letter(&Earlier::of(self.state.pieces)));
        setup
    }
}

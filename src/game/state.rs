//! A game in progress: where the pieces are, and what the turn has seen so far.

use super::{
    ByColour, Colour, ColourList, ColourSet, EndReason, Hand, Partner, Piece, Pieces, Place, Rules,
    Table,
};
use crate::sorting::SortOn;

/// A game at one moment: its rules, its players and its position. It is small, and cheap to clone.
///
/// ```
/// use ludo_replay::{Colour, Game, Roll, Rules};
///
/// let mut game = Game::new(Rules::default(), &[Colour::Red, Colour::Yellow])?;
/// let six = Roll::new(&[6]).unwrap();
/// let choices = game.legal_events(six);
/// assert_eq!(choices[0].to_string(), "R6:yard-1");
///
/// game.try_play(&choices[0])?;
/// assert_eq!(game.position(), "R:yard,yard,yard,1 Y:yard,yard,yard,yard turn:R");
///
/// let refused = game.try_play(&"R3:1-5".parse()?).unwrap_err();
/// assert_eq!(refused.code(), "wrong-distance");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    pub(super) table: Table,
    pub(super) state: State,
    /// These two follow from the state, and are kept for speed: who is still playing next after
    /// each colour, and a bit for each square with a blockade.
    pub(super) successors: ByColour<Colour>,
    pub(super) blockades: u128,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct State {
    /// By colour, then by letter. Slots that are not in the game hold `Place::NOWHERE`.
    pub pieces: ByColour<[Place; 4]>,
    /// `None` once the game is over.
    pub turn: Option<Colour>,
    pub sixes: u8,
    /// The piece that moved last with this turn's sixes.
    pub last: Option<u8>,
    pub tries: u8,
    pub captured: ColourSet,
    pub timeouts: ByColour<u8>,
    pub done: ColourList,
    /// The players who are neither done nor out.
    pub playing: ColourSet,
    pub hand: Hand,
    /// Under `three-sixes=undo`, once the turn has had a move: the pieces when it began.
    pub before: Option<ByColour<[Place; 4]>>,
    pub end: Option<EndReason>,
}

/// All that play changes in a game, which is a small part of its size.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Snapshot(State);

impl Game {
    pub(crate) const fn snapshot(&self) -> Snapshot {
        Snapshot(self.state)
    }

    /// Goes back to a snapshot of this same game.
    pub(crate) fn restore(&mut self, Snapshot(state): Snapshot) {
        *self = Self::of(self.table, state);
    }
}

impl State {
    pub fn empty(table: &Table) -> Self {
        let mut pieces = ByColour([[Place::NOWHERE; 4]; 4]);
        for colour in table.players().iter() {
            pieces[colour][..usize::from(table.options().pieces)].fill(Place::YARD);
        }
        Self {
            pieces,
            turn: None,
            sixes: 0,
            last: None,
            tries: 0,
            captured: ColourSet::EMPTY,
            timeouts: ByColour([0; 4]),
            done: ColourList::EMPTY,
            playing: table.players(),
            hand: Hand::EMPTY,
            before: None,
            end: None,
        }
    }
}

impl Game {
    /// The rules it is played by.
    pub const fn rules(&self) -> &Rules {
        self.table.rules()
    }

    /// The players, in seat order.
    pub fn players(&self) -> impl Iterator<Item = Colour> + use<> {
        self.table.players_in_order()
    }

    /// Who rolls next, or `None` once the game is over.
    #[inline]
    pub const fn turn(&self) -> Option<Colour> {
        self.state.turn
    }

    /// Where a colour's pieces are, in the order of their letters. Empty if it is not playing.
    #[inline]
    pub fn pieces(&self, colour: Colour) -> &[Place] {
        let count =
            if self.table.players().contains(colour) { self.table.options().pieces } else { 0 };
        &self.state.pieces[colour][..usize::from(count)]
    }

    /// The game before its first roll, which is `first`'s.
    pub(crate) fn start(table: Table, first: Colour) -> Self {
        let mut state = State::empty(&table);
        for colour in table.players().iter() {
            let ahead = usize::from(table.options().head_start);
            state.pieces[colour][..ahead].fill(table.start(colour));
        }
        state.turn = Some(table.roller_for(first));
        Self::of(table, state)
    }

    pub(super) fn of(table: Table, state: State) -> Self {
        let mut game = Self { table, state, successors: ByColour(Colour::ALL), blockades: 0 };
        game.find_successors();
        game.find_blockades();
        game
    }

    /// The state without the pieces' letters: two games have the same if they have one position.
    pub(crate) fn without_letters(&self) -> impl Eq + std::hash::Hash + use<> {
        let sort = |pieces: &mut ByColour<[Place; 4]>| {
            pieces.0.iter_mut().for_each(|places| places.sort_on(|place| place.code()));
        };
        let mut state = State { last: None, ..self.state };
        let mut before = state.before.unwrap_or(state.pieces);
        sort(&mut state.pieces);
        sort(&mut before);
        let at_risk =
            self.last_moved().map(|piece| self.place_of(piece)).filter(|at| at.is_square());
        (State { before: Some(before), ..state }, at_risk)
    }

    /// Works `blockades` out anew.
    pub(super) fn find_blockades(&mut self) {
        self.blockades = 0;
        if self.table.options().stack.makes_blockades() {
            let pieces = self.state.pieces;
            for &place in pieces.0.as_flattened().iter().filter(|place| place.is_square()) {
                self.review_blockade(place);
            }
        }
    }

    #[inline]
    pub(crate) const fn table(&self) -> &Table {
        &self.table
    }

    /// Brings `blockades` up to date with a place that a piece has come to or left.
    #[cold]
    #[inline(never)]
    pub(super) fn review_blockade(&mut self, place: Place) {
        let mut groups = self.pieces_on(place).by_colour();
        let is_blockade = groups.any(|(first, group)| {
            group.several() && self.table.makes_blockade(first.colour, place)
        });
        self.blockades = self.blockades & !place.bit() | if is_blockade { place.bit() } else { 0 };
    }

    /// Brings `successors` up to date with who is playing.
    pub(super) fn find_successors(&mut self) {
        let order = self.table.seats().order();
        for (seat, colour) in order.into_iter().enumerate() {
            let mut round = (1..4).map(|further| order[(seat + further) % 4]);
            self.successors[colour] = round.find(|&next| self.takes_turns(next)).unwrap_or(colour);
        }
    }

    /// Who has the turn after this colour.
    #[inline(always)]
    pub(crate) fn next_playing(&self, colour: Colour) -> Colour {
        self.successors[colour]
    }

    pub(crate) fn pieces_of(&self, colour: Colour) -> impl Iterator<Item = Piece> + use<> {
        (0..self.pieces(colour).len() as u8).map(move |index| Piece { colour, index })
    }

    /// The piece that moved last with this turn's sixes, where a third six has a penalty.
    pub(crate) fn last_moved(&self) -> Option<Piece> {
        Some(Piece { colour: self.turn()?, index: self.state.last? })
    }

    /// Whether the colour is a player who is neither done nor out.
    #[inline]
    pub(crate) const fn is_playing(&self, colour: Colour) -> bool {
        self.state.playing.contains(colour)
    }

    /// Whether the turn comes round to this colour, as long as the game goes on.
    pub(crate) fn takes_turns(&self, colour: Colour) -> bool {
        match self.table.options().partner {
            Partner::Idle => self.is_playing(colour),
            Partner::Plays | Partner::Shared => self.table.roller_for(colour) == colour,
        }
    }

    /// Whether the colour may resign. One that is done may where it moves its partner's pieces.
    pub(crate) fn may_resign(&self, colour: Colour) -> bool {
        self.is_playing(self.usual_colour_of(colour))
    }

    /// The colour that a player moves, or resigns, when no other is named: their own, or once they
    /// are done the partner's, where the rules let them move that.
    #[inline]
    pub(crate) fn usual_colour_of(&self, player: Colour) -> Colour {
        let helps = self.table.options().allows_partner_moves() && !self.is_playing(player);
        self.table.partner(player).filter(|_| helps).unwrap_or(player)
    }

    /// The colours whose pieces a player may move now.
    #[inline]
    pub(crate) fn colours_moved_by(&self, player: Colour) -> ColourSet {
        let is_shared = self.table.options().partner == Partner::Shared;
        let partner = self.table.partner(player).filter(|_| is_shared);
        let colours = [self.usual_colour_of(player)].into_iter().chain(partner);
        colours.filter(|&colour| self.is_playing(colour)).collect()
    }

    /// The faces that are held from earlier rolls of this turn.
    pub(crate) const fn hand(&self) -> Hand {
        self.state.hand
    }

    pub(crate) const fn done(&self) -> ColourList {
        self.state.done
    }

    pub(crate) fn out(&self) -> ColourSet {
        self.table.players().without(self.state.playing).without(self.state.done.to_set())
    }

    pub(crate) const fn has_captured(&self, colour: Colour) -> bool {
        self.state.captured.contains(colour)
    }

    pub(crate) const fn sixes(&self) -> u8 {
        self.state.sixes
    }

    pub(crate) const fn tries(&self) -> u8 {
        self.state.tries
    }

    #[inline]
    pub(crate) const fn place_of(&self, piece: Piece) -> Place {
        self.state.pieces.0[piece.colour.index()][piece.index as usize & 3]
    }

    /// The piece of this colour with the earliest letter among those on a place.
    #[inline(always)]
    pub(crate) fn piece_on(&self, colour: Colour, place: Place) -> Option<Piece> {
        // All four slots at once: the lowest byte of `differences` that is zero is the piece.
        let differences = self.codes_of(colour) ^ u32::from_le_bytes([place.code(); 4]);
        let zeros = differences.wrapping_sub(0x0101_0101) & 0x8080_8080;
        (zeros != 0).then_some(Piece { colour, index: (zeros.trailing_zeros() / 8) as u8 })
    }

    #[inline]
    pub(crate) fn count_on(&self, colour: Colour, place: Place) -> usize {
        self.state.pieces[colour].iter().filter(|&&slot| slot == place).count()
    }

    /// The pieces of every colour that are on a place of that name.
    #[inline(always)]
    pub(super) fn pieces_on(&self, place: Place) -> Pieces {
        let low = self.slots_on(place, Colour::Red, Colour::Green);
        Pieces(low | self.slots_on(place, Colour::Yellow, Colour::Blue) << 8)
    }

    /// A bit for each of two colours' eight slots that holds the place.
    #[inline(always)]
    fn slots_on(&self, place: Place, first: Colour, second: Colour) -> u16 {
        // Codes are below 128, so adding 127 sets the top bit of each byte that differs, and the
        // product gathers the other top bits into one byte.
        let codes = u64::from(self.codes_of(first)) | u64::from(self.codes_of(second)) << 32;
        let differences = codes ^ (u64::from(place.code()) * u64::from_le_bytes([1; 8]));
        let same = !(differences + u64::from_le_bytes([127; 8])) & u64::from_le_bytes([128; 8]);
        (same.wrapping_mul(0x0002_0408_1020_4081) >> 56) as u16
    }

    /// A byte for each of a colour's four slots.
    #[inline(always)]
    fn codes_of(&self, colour: Colour) -> u32 {
        let [a, b, c, d] = self.state.pieces[colour];
        u32::from_le_bytes([a.code(), b.code(), c.code(), d.code()])
    }

    /// Whether no piece of any colour is on a place of that name.
    #[inline(always)]
    pub(super) fn is_empty(&self, place: Place) -> bool {
        // WebAssembly is built for size, which leaves a loop as a loop.
        if cfg!(target_arch = "wasm32") {
            return !self.pieces_on(place).any();
        }
        // No early exit, so that this becomes one vector comparison.
        !self
            .state
            .pieces
            .0
            .as_flattened()
            .iter()
            .fold(false, |found, &slot| found | (slot == place))
    }

    /// Whether any piece of the colour is on the track or in its column.
    #[inline(always)]
    pub(super) fn has_piece_out(&self, colour: Colour) -> bool {
        let [a, b, c, d] = self.state.pieces[colour];
        a.is_square() | b.is_square() | c.is_square() | d.is_square()
    }

    pub(super) fn has_enough_home(&self, colour: Colour) -> bool {
        let options = self.table.options();
        self.count_home(colour) >= usize::from(options.win.unwrap_or(options.pieces))
    }

    pub(super) fn count_home(&self, colour: Colour) -> usize {
        self.pieces(colour).iter().filter(|&&place| self.table.is_home(place)).count()
    }
}

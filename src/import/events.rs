//! One game's rows as events, under a layout.

use super::Problem;
use super::cells::{PieceId, PlaceCode, Who};
use super::kind::Kind;
use super::layout::Layout;
use super::rows::{Log, LoggedGame, Row};
use super::victims::Victims;
use crate::game::{Colour, ColourSet, Fault, Game, HomeEntry, Pair, Place, Roll, Rules, Table};
use crate::record::{Action, Event, Named, WrittenMove};
use crate::replay::{Referee, Refusal, resolve};

/// A game being read. It follows the board as the log has it, faults and all, since what a row
/// such as "from 5 to 5" means depends on the position.
#[derive(Clone)]
pub(super) struct Reading<'a> {
    log: &'a Log,
    pub layout: &'a Layout,
    /// The lower seat, if just two play and their seats are numbered in a row.
    pair: Option<u8>,
    referee: Referee,
    pub victims: Victims,
}

/// A row's value that the layout has no meaning for.
#[derive(Clone, Copy, Debug)]
pub(super) enum Unread {
    Seat(u8),
    Dice(Roll),
    Piece(u8),
    NoPiece,
    Place(PlaceCode),
    /// The number of both `h1` and the track square past the entrance.
    Twofold(PlaceCode),
}

impl<'a> Reading<'a> {
    pub fn new(
        log: &'a Log,
        game: &LoggedGame,
        layout: &'a Layout,
        rules: Rules,
    ) -> Result<Self, Problem> {
        let mut labels = Vec::new();
        for row in log.rows_of(game) {
            if !labels.contains(&row.who) {
                labels.push(row.who);
            }
        }
        let pair = match labels[..] {
            [Who::Seat(one), Who::Seat(other)] if one.abs_diff(other) == 1 => Some(one.min(other)),
            _ => None,
        };
        let colour = |who| layout.colour(who, pair);
        let named = game.names.iter().map(|name| name.0).filter(|_| labels.len() == 1);
        let acting: ColourSet = labels.iter().copied().chain(named).filter_map(colour).collect();
        let players = if rules.options().has_teams() { ColourSet::ALL } else { acting };
        let mut turns = log.rows_of(game).filter(|row| row.kind != Kind::Resign);
        let first = turns.find_map(|row| colour(row.who)).or(players.iter().next());
        let Some(first) = first.filter(|_| players.len() >= 2) else {
            let line = log.rows_of(game).next().map(|row| row.line);
            let message = "only one player has rows, and a game has two to four".to_owned();
            return Err(Problem { line, message });
        };
        let start = Game::start(Table::new(rules, layout.seats.0, players), first);
        let mut reading = Self {
            log,
            layout,
            pair,
            referee: Referee::new(start),
            victims: Victims::new(Vec::new()),
        };
        if !log.has_origins && rules.options().pair == Pair::CaptureOne {
            reading.victims = Victims::likeliest(|victims| {
                let mut trial = Self { victims, ..reading.clone() };
                let is_fault =
                    |row| trial.event(row).map_or(true, |event| trial.play(&event).is_err());
                let fault = log.rows_of(game).position(is_fault);
                (trial.victims, fault)
            });
        }
        Ok(reading)
    }

    pub const fn game(&self) -> &Game {
        self.referee.game()
    }

    pub fn colour(&self, who: Who) -> Option<Colour> {
        self.layout.colour(who, self.pair)
    }

    pub fn event(&self, row: &Row) -> Result<Event, Unread> {
        let colour = self.colour(row.who).ok_or(match row.who {
            Who::Seat(seat) => Unread::Seat(seat),
            Who::Colour(_) => Unread::NoPiece,
        })?;
        let event = |action| Event::new(colour, action);
        let roll = match row.roll {
            _ if row.kind == Kind::Resign => return Ok(event(Action::Resign)),
            Some(roll) if !roll.suits(self.game().table().options().dice) => {
                return Err(Unread::Dice(roll));
            }
            Some(roll) => roll,
            None => return Ok(event(Action::Timeout(None))),
        };
        // A server that moves for a player who is out of time has logged a move.
        let idle = match row.kind {
            Kind::Timeout => event(Action::Timeout(Some(roll))),
            _ => event(Action::Pass(roll)),
        };
        let Some(written) = self.written_move(row, colour, roll)? else { return Ok(idle) };
        let moved = event(Action::one_move(roll, written));
        // Some logs fill a pass's cells with the piece that could not move, or with zeros.
        let stays = self.log.has_destinations
            && (row.from == row.to && row.to.is_some() || row.to.is_none());
        let is_legal = |event| resolve(self.game(), event).is_ok();
        let stays_in_yard = written.to == Some(Place::YARD);
        let is_idle = stays && !is_legal(&moved) && (stays_in_yard || is_legal(&idle));
        Ok(if is_idle { idle } else { moved })
    }

    /// How a row names its piece: by where it stood if the log tells that, and else by its id.
    pub fn named(&self, row: &Row, colour: Colour) -> Result<Option<Named>, Unread> {
        let table = self.game().table();
        Ok(Some(match (row.from, row.piece) {
            (Some(code), _) => {
                Named::On(self.layout.place(table, colour, code, true).ok_or(Unread::Place(code))?)
            }
            _ if self.log.has_origins && row.to.is_some() => Named::On(Place::YARD),
            (None, Some(id)) => match (self.layout.letter(table, colour, id), id) {
                (Some(id), _) => Named::Letter(self.victims.letter(colour, id)),
                // Where pieces count from 1, a 0 is none.
                (None, PieceId::Number(0)) if row.to.is_none() && self.counts_pieces_from_1() => {
                    return Ok(None);
                }
                (None, PieceId::Number(number) | PieceId::Letter(number)) => {
                    return Err(Unread::Piece(number));
                }
            },
            (None, None) if row.to.is_some() => return Err(Unread::NoPiece),
            (None, None) => return Ok(None),
        }))
    }

    fn counts_pieces_from_1(&self) -> bool {
        use super::PieceIds::{From1, Running1};
        matches!(self.layout.piece_ids, From1 | Running1)
    }

    fn written_move(
        &self,
        row: &Row,
        colour: Colour,
        roll: Roll,
    ) -> Result<Option<WrittenMove>, Unread> {
        let Some(piece) = self.named(row, colour)? else { return Ok(None) };
        let to = match row.to {
            Some(PlaceCode::Home) if row.from == row.to => Some(Place::YARD),
            Some(code) => match self.layout.place(self.game().table(), colour, code, false) {
                None if self.overshoots(piece, colour, roll, code) => None,
                place => Some(place.ok_or(Unread::Place(code))?),
            },
            None => None,
        };
        if let Some(code) = row.from.filter(|_| self.goes_round_from_h1(piece, colour, roll, to)) {
            return Err(Unread::Twofold(code));
        }
        Ok(Some(WrittenMove::new(piece, to, row.capture && to.is_some())))
    }

    /// Where the column's numbers continue the count, a piece that goes round can stand on a track
    /// square that has the number of `h1`. Only its next move shows that it did.
    fn goes_round_from_h1(
        &self,
        piece: Named,
        colour: Colour,
        roll: Roll,
        to: Option<Place>,
    ) -> bool {
        let (layout, table) = (self.layout, self.game().table());
        let last_square = PlaceCode::Number(layout.after_track(table.board()) - 1);
        let mut onward = roll.counts().into_iter().map(|count| table.square_at(colour, count));
        piece == Named::On(Place::column(1))
            && table.options().home_entry != HomeEntry::Forced
            && layout.column_step(table, colour, last_square) == Some(1)
            && onward.any(|square| Some(square) == to)
    }

    /// Whether a code is where a true count runs off the column. LDN has no such place, but the
    /// move's short form has the same fault.
    fn overshoots(&self, piece: Named, colour: Colour, roll: Roll, code: PlaceCode) -> bool {
        let table = self.game().table();
        let from = self.origin(piece, colour);
        let step = self.layout.column_step(table, colour, code);
        let counted = i32::from(table.steps(colour, from)) + i32::from(roll.sum())
            - i32::from(table.board().entrance_step());
        let mut routes = table.routes(colour, from, roll).into_iter();
        step == Some(counted)
            && routes.all(|route| route.end().is_none() || !self.game().may_take(colour, route))
    }

    pub fn origin(&self, piece: Named, colour: Colour) -> Place {
        match piece {
            Named::On(place) => place,
            Named::Letter(letter) => self.game().pieces(colour)[usize::from(letter)],
        }
    }

    /// Makes an event, legal or not, so that one fault does not put every later row in the wrong.
    pub fn play(&mut self, event: &Event) -> Result<(), Refusal> {
        let refusal = match self.referee.try_play(event) {
            Ok(ruling) => {
                for played in ruling.play.moves() {
                    self.victims.follow(self.referee.game(), played);
                }
                return Ok(());
            }
            Err(refusal) => refusal,
        };
        if let Refusal::Illegal(fault) = refusal
            && self.referee.force(event, fault).is_none()
            && let Some(by_stand_in) = self.with_stand_in(event)
        {
            self.referee.force(&by_stand_in, Fault::WrongTurn { due: event.colour });
        }
        Err(refusal)
    }

    /// A move from an empty square, made by the piece that the log most likely has there: one
    /// close by, or else one that was sent to the yard.
    fn with_stand_in(&self, event: &Event) -> Option<Event> {
        let Action::Move(roll, moves) = event.action else { return None };
        let written = moves.first();
        let steps = |place| self.game().table().steps(event.colour, place);
        let from = steps(event.from()?);
        let nearest = self.game().pieces(event.colour).iter().min_by_key(|&&place| {
            let gap = steps(place).abs_diff(from);
            if place == Place::YARD { gap.min(4) } else { gap }
        })?;
        let written = WrittenMove { piece: Named::On(*nearest), ..written };
        Some(Event::new(event.colour, Action::one_move(roll, written)))
    }

    pub fn explain(&self, unread: Unread) -> String {
        let (layout, table) = (self.layout, self.game().table());
        match unread {
            Unread::Seat(seat) => {
                format!("there is no seat {seat} under --first-seat {}", layout.first_seat)
            }
            Unread::Dice(roll) if roll.is_single() => {
                format!("the roll {roll} is one die, but the rules have two (dice=choose)")
            }
            Unread::Dice(roll) => {
                format!("the roll {roll} is two dice, which needs dice=choose in --rules")
            }
            Unread::Piece(id) => {
                format!("this player has no piece {id} under --piece-ids {}", layout.piece_ids)
            }
            Unread::Twofold(code) => {
                format!("{code} stands both for h1 and for the track square past the entrance")
            }
            Unread::NoPiece => "this row has a destination, but no piece or origin".to_owned(),
            Unread::Place(code) => format!(
                "{code} is no place for this player on board {} under --first-square {} \
                 --home-column {}; if it is the goal or the yard, state --goal or --yard",
                table.board().track_len(),
                layout.first_square,
                layout.home_column
            ),
        }
    }
}

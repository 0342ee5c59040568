//! What the reading of a game's text depends on: the board, the dice, and the forms of its moves.

use super::parts::Parts;
use super::trial;
use crate::diagnose::{Verdict, verify};
use crate::formats::{Head, Source};
use crate::game::house_rules::{BOARD, COLUMN, DICE, ENTRY, PARTNER, ROLLS};
use crate::game::{
    Board, Code, Column, Dice, HomeEntry, Options, Partner, Rolls, Rules, Teams, ThreeSixes,
};
use crate::record::Event;

/// `options` with each board and each way of rolling.
pub(super) fn layouts(options: &Options) -> Vec<Options> {
    let boards = [*options].into_iter().chain(BOARD.alternatives(options));
    boards.flat_map(|options| [options].into_iter().chain(DICE.alternatives(&options))).collect()
}

/// Rules that read all that any do with the same board, number of dice and `partner`.
pub(super) fn widest_rules(options: &Options) -> Rules {
    let mut widest = Options { board: options.board, partner: options.partner, ..Options::NORDIC };
    widest.home_entry = HomeEntry::Forced;
    if options.board.has_goal() {
        widest.column = Column::Long;
    }
    if options.allows_partner_moves() {
        widest.teams = Teams::Opposite;
    }
    if options.dice == Dice::One {
        widest.rolls = Rolls::Held;
        widest.three_sixes = ThreeSixes::Void;
    } else {
        widest.dice = Dice::Both;
    }
    Rules::default().with(widest).expect("none of these options clash")
}

/// The rules that read furthest, and whether they read the whole game.
pub(super) fn best_reader(source: &Source) -> (Rules, bool) {
    let mut best = (0, Rules::default());
    for partner in [Partner::Idle, Partner::Plays, Partner::Shared] {
        let layouts = layouts(&Options { partner, ..Options::NORDIC });
        for rules in layouts.iter().filter(|it| it.dice != Dice::Choose).map(widest_rules) {
            let Some(error) = source.read_error(&rules.into()) else { return (rules, true) };
            if error.point > best.0 {
                best = (error.point, rules);
            }
            // No other layout gets past a limit.
            if error.code == Code::TooLarge {
                return (best.1, false);
            }
        }
    }
    (best.1, false)
}

/// If no layout can read the game, its verdict under the one that reads furthest.
pub(super) fn why_unreadable(source: &Source) -> Option<Verdict> {
    let (rules, is_whole) = best_reader(source);
    (!is_whole).then(|| verify(source, &trial::settings(rules)))
}

/// Whether the layout of these rules can read the whole game.
pub(super) fn is_readable(source: &Source, rules: Rules) -> bool {
    source.read_error(&widest_rules(rules.options()).into()).is_none()
}

/// The forms in a game's events that only some rules can read.
#[derive(Clone, Copy, Default)]
pub(super) struct Forms {
    /// `None` if nothing is rolled.
    has_one_die: Option<bool>,
    several_moves: bool,
    partners_piece: bool,
    highest_column_square: u8,
}

impl Forms {
    /// The events are only read: the game may not be able to begin under the rules that read them.
    pub fn of(source: &Source) -> Self {
        let mut forms = Self::default();
        let (rules, _) = best_reader(source);
        if let Ok(head) = Head::read(source, Some(&rules.into())) {
            head.body.items().filter_map(|item| item.event()).for_each(|event| forms.add(&event));
        }
        forms
    }

    fn add(&mut self, event: &Event) {
        self.has_one_die = self.has_one_die.or(event.written_roll().map(|roll| roll.is_single()));
        self.several_moves |= event.moves().len() > 1;
        self.partners_piece |= event.names_owner();
        let places = event.moves().iter().flat_map(|written| written.places());
        let squares = places.filter_map(|place| place.column_square());
        self.highest_column_square = squares.fold(self.highest_column_square, u8::max);
    }

    /// Whether the rolls have as many dice as these.
    pub fn suit(self, dice: Dice) -> bool {
        self.has_one_die.is_none_or(|has_one_die| has_one_die == (dice == Dice::One))
    }

    /// If these options cannot read the forms, the options of which one has to change.
    pub fn lack_in(self, options: &Options) -> Option<Parts> {
        let has_column = |board: Board| self.highest_column_square <= board.column_len();
        if self.several_moves && !options.allows_several_moves() {
            Some(Parts::of(&[&ROLLS, &ENTRY]))
        } else if self.partners_piece && !options.allows_partner_moves() {
            Some(Parts::of(&[&PARTNER]))
        } else if !has_column(options.whole_board()) {
            let could_have = has_column(widest_rules(options).options().whole_board());
            could_have.then(|| Parts::of(&[&COLUMN]))
        } else {
            None
        }
    }
}

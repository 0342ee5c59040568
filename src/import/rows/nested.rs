//! Which objects of a JSON tree are rows, and which hold them.
//!
//! An object with a list of rows is a turn if those are one player's moves, and otherwise a game,
//! a round, or a wrapping round games. Any other object is a row.

use super::columns::{Columns, Role};
use super::flatten::{Flat, Flattener, List, lists_turns};
use super::row::{Row, Sink};
use super::tree::{Member, Open, Value};
use crate::import::layout::Field;
use crate::import::message::Stop;
use crate::sorting::SortOn;

/// The most rows that one turn's list can have.
const LONGEST_TURN: usize = 16;
const PLAYER: [Field; 3] = [Field::Colour, Field::Player, Field::Name];
const MOMENT: [Field; 6] = {
    use Field::*;
    [Game, Sequence, Turn, Time, Seconds, Milliseconds]
};

pub(super) struct Walker<'a> {
    flattener: Flattener<'a>,
    pub sink: &'a mut dyn Sink,
    games_begun: usize,
}

/// What the objects round a value say of it.
#[derive(Clone, Copy, Default)]
struct Outer<'a> {
    /// The id for a game that has none of its own.
    id: &'a str,
    players: Option<&'a Value>,
    /// The round or turn that a row stands in.
    turn: Option<&'a Row>,
    is_in_turns: bool,
    path: &'a str,
    line: u32,
}

impl<'a> Walker<'a> {
    pub fn new(columns: &'a Columns, sink: &'a mut dyn Sink) -> Self {
        Self { flattener: Flattener { columns, lists_columns: true }, sink, games_begun: 0 }
    }

    /// A value that stands in no other.
    pub fn whole(&mut self, value: &Value, line: u32) -> Result<(), Stop> {
        self.item(value, Outer { line, ..Outer::default() })
    }

    /// A table's row, with the members that its JSON cells give.
    pub fn row_with(&mut self, row: Row, members: &[Member]) -> Result<(), Stop> {
        self.object(row, members, Outer::default())
    }

    /// Takes the rows out of the innermost open value, before its end is read.
    pub fn spill(&mut self, open: &mut [Open]) -> Result<(), Stop> {
        let Some((inner, outers)) = open.split_last_mut() else { return Ok(()) };
        let members = std::mem::take(&mut inner.members);
        let role = |open: &Open| self.flattener.columns.meaning(&open.key).role;
        if role(inner) == Role::Aside || outers.iter().any(|outer| role(outer) == Role::Aside) {
            return Ok(());
        }
        let holder = outers.last().map_or(&[][..], |outer| &outer.members);
        let about = self.look().flatten(Row::default(), holder, "");
        let outer = Outer { players: about.players, line: inner.line, ..Outer::default() };
        if !inner.is_list {
            return self.holder(Row::on_line(inner.line), &members, outer);
        } else if !inner.has_spilled && !outers.is_empty() {
            self.begin_game(id_of(&about.row));
        }
        members.iter().try_for_each(|item| self.item(&item.1, outer))
    }

    /// Takes the rows that were read before the JSON broke, and reports the one that it broke in.
    pub fn salvage(&mut self, mut open: Vec<Open>, line: u32, why: String) -> Result<(), Stop> {
        let look = self.look();
        let flat = |open: &Open| look.flatten(Row::default(), &open.members, "").row;
        let holds_rows = |open: &Open| open.members.iter().any(|member| self.holds_rows(&member.1));
        let is_row =
            |open: &Open| !open.is_list && !holds_rows(open) && !flat(open).label().is_empty();
        let innermost_list = open.iter().rposition(|open| open.is_list).map_or(0, |at| at + 1);
        let broken = open
            .split_off(open.iter().position(is_row).unwrap_or(innermost_list).min(innermost_list));
        let id = broken.first().map(|row| flat(row).get(Field::Game).to_owned());
        let mut whole = None;
        while let Some(mut inner) = open.pop() {
            inner.members.extend(whole);
            whole = Some(inner.into_member());
        }
        whole.map_or(Ok(()), |whole| self.whole(&whole.1, line))?;
        self.sink.lose(line..=line, &id.unwrap_or_default(), why)
    }

    fn item(&mut self, value: &Value, outer: Outer<'_>) -> Result<(), Stop> {
        match value {
            Value::Text(text) if text.is_empty() => Ok(()),
            Value::Text(_) => self.sink.skip(outer.line),
            Value::Object { line, members } => self.object(Row::on_line(*line), members, outer),
            Value::List(items) if outer.is_in_turns => self.items(items, outer),
            Value::List(items) if items.is_empty() => Ok(()),
            Value::List(items) => {
                self.begin_game("");
                self.items(items, outer)
            }
        }
    }

    fn items(&mut self, items: &[Member], outer: Outer<'_>) -> Result<(), Stop> {
        items.iter().try_for_each(|item| self.item(&item.1, outer))
    }

    fn object(&mut self, cells: Row, members: &[Member], outer: Outer<'_>) -> Result<(), Stop> {
        let has_lists = members.iter().any(|member| has_list_of_objects(&member.1));
        if has_lists {
            let mut flat = self.look().flatten(cells.clone(), members, outer.path);
            flat.lists.retain(|list| self.is_rows(list.items, &list.path));
            if !flat.lists.is_empty() && !self.is_one_turn(&flat) {
                return self.holder(cells, members, outer);
            }
        }
        let Flat { mut row, lists, players } = self.flattener.flatten(cells, members, outer.path);
        if let Some(turn) = outer.turn {
            row.inherit(turn, &MOMENT);
            row.inherit(turn, if row.label().is_empty() { &PLAYER } else { &[] });
        }
        let is_own = |list: &&List<'_>| list.is_holder && self.is_rows(list.items, &list.path);
        let moves = lists.iter().find(is_own).filter(|_| !row.has_move());
        match moves {
            Some(list) if row.has(Field::Roll) => self.roll_with_moves(&row, list)?,
            Some(list) => {
                let outer =
                    Outer { turn: Some(&row), is_in_turns: true, path: &list.path, ..outer };
                self.items(list.items, outer)?;
            }
            None => self.sink.row(&row)?,
        }
        let players = players.filter(|_| !row.has_play()).into_iter();
        for mut player in
            players.flat_map(|list| self.look().players(list, row.line)).collect::<Vec<_>>()
        {
            player.inherit(&row, &MOMENT);
            player.is_part = true;
            self.sink.row(&player)?;
        }
        Ok(())
    }

    fn roll_with_moves(&mut self, roll: &Row, moves: &List<'_>) -> Result<(), Stop> {
        self.sink.row(roll)?;
        for (_, item) in moves.items {
            let mut part =
                self.flattener.flatten(Row::on_line(roll.line), item.members(), &moves.path).row;
            part.inherit(roll, &MOMENT);
            // A die here is the one that the move spent.
            part.set(Field::Roll, "");
            part.is_part = true;
            self.sink.row(&part)?;
        }
        Ok(())
    }

    /// A game, a round of one, or a wrapping round games.
    fn holder(&mut self, cells: Row, members: &[Member], outer: Outer<'_>) -> Result<(), Stop> {
        let (inner, own): (Vec<_>, Vec<_>) = members.iter().partition(|(key, value)| {
            let is_read =
                !matches!(self.flattener.columns.meaning(key).role, Role::Aside | Role::Players);
            is_read && matches!(value, Value::Object { .. }) && self.holds_rows(value)
        });
        let Flat { row, mut lists, players } = self.flattener.flatten(cells, own, "");
        lists.retain(|list| self.is_rows(list.items, &list.path));
        let is_round = outer.is_in_turns
            || (row.has(Field::Turn) && players.is_none() && self.is_short(&lists));
        let players = players.or(outer.players);
        let id = Some(id_of(&row)).filter(|id| !id.is_empty()).unwrap_or(outer.id);
        // Usual keys hold the rows of one game. Any other key is a game's id, as in `{"g1": […]}`.
        let usual = lists.iter().any(|list| list.is_holder);
        let is_one_game =
            usize::from(usual) + lists.iter().filter(|it| !it.is_holder).count() + inner.len() == 1;
        let id_under = |key, is_holder| match is_holder {
            _ if is_one_game && !id.is_empty() => id,
            true => "",
            false => key,
        };
        lists.sort_on(|list| !list.is_holder);
        let begun_before = self.games_begun;
        for (at, list) in lists.iter().enumerate() {
            let turn = is_round.then_some(&row);
            let is_in_turns = is_round || lists_turns(list.key);
            let begun = self.games_begun;
            if !is_round && (at == 0 || !list.is_holder) {
                self.sink.begin_game(id_under(list.key, list.is_holder));
            }
            self.items(
                list.items,
                Outer { id: "", players, turn, is_in_turns, path: &list.path, line: row.line },
            )?;
            if !is_round && self.games_begun == begun {
                let players = players.map(|list| self.look().players(list, row.line));
                players.iter().flatten().try_for_each(|player| self.sink.about_game(player))?;
                self.games_begun += usize::from(at == 0 || !list.is_holder);
            }
        }
        for (key, value) in inner {
            let is_holder = self.flattener.columns.meaning(key).role == Role::Holder;
            let outer =
                Outer { id: id_under(key, is_holder), players, is_in_turns: is_round, ..outer };
            self.holder(Row::on_line(row.line), value.members(), outer)?;
        }
        if is_round {
            return Ok(());
        } else if self.games_begun > begun_before + 1 {
            self.sink.begin_game("");
        }
        self.sink.about_game(&row)
    }

    fn begin_game(&mut self, id: &str) {
        self.games_begun += 1;
        self.sink.begin_game(id);
    }

    const fn look(&self) -> Flattener<'a> {
        Flattener { lists_columns: false, ..self.flattener }
    }

    fn holds_rows(&self, value: &Value) -> bool {
        match value {
            Value::Text(_) => false,
            Value::List(items) => self.is_rows(items, ""),
            Value::Object { members, .. } => {
                let lists = self.look().flatten(Row::default(), members, "").lists;
                lists.iter().any(|list| self.is_rows(list.items, &list.path))
            }
        }
    }

    /// Whether any item tells of a roll or a move, or holds one that does.
    fn is_rows(&self, items: &[Member], path: &str) -> bool {
        items.iter().any(|(_, item)| match item {
            Value::Object { members, .. } => {
                let flat = self.look().flatten(Row::default(), members, path);
                flat.row.has_play()
                    || flat.lists.iter().any(|list| self.is_rows(list.items, &list.path))
            }
            _ => self.holds_rows(item),
        })
    }

    fn is_short(&self, lists: &[List<'_>]) -> bool {
        lists.iter().all(|list| list.items.len() <= LONGEST_TURN)
    }

    /// Whether an object with lists is one player's, and nobody else rolls in them.
    fn is_one_turn(&self, flat: &Flat<'_>) -> bool {
        let is_by_other = |list: &List<'_>, item: &Member| {
            let item = self.look().flatten(Row::default(), item.1.members(), &list.path);
            let is_other =
                |field| item.row.has(field) && item.row.get(field) != flat.row.get(field);
            item.row.has(Field::Roll) && PLAYER.into_iter().any(is_other)
        };
        let is_of_player =
            flat.row.has(Field::Roll) || flat.row.has(Field::Colour) || flat.row.has(Field::Player);
        let mut lists = flat.lists.iter().filter(|list| list.is_holder);
        is_of_player
            && (flat.row.has_play() || lists.clone().next().is_some())
            && lists.all(|list| {
                list.items.len() <= LONGEST_TURN
                    && !list.items.iter().any(|it| is_by_other(list, it))
            })
    }
}

fn id_of(row: &Row) -> &str {
    row.get(if row.has(Field::Game) { Field::Game } else { Field::Id })
}

fn has_list_of_objects(value: &Value) -> bool {
    let mut inner = value.members().iter().map(|member| &member.1);
    match value {
        Value::List(_) => inner.any(|item| !matches!(item, Value::Text(_))),
        _ => inner.any(has_list_of_objects),
    }
}

//! From complete rooms to records. The first rooms settle how the log counts.

use std::ops::{ControlFlow, RangeInclusive};

use super::events::{Context, Habits, Made, Recorder, Remark};
use super::infer::{Choice, choose, sample};
use super::layout::{Field, Layout, NamedColumn};
use super::message::{Cause, Change, Message, Stop};
use super::notes::Notes;
use super::order::{LoggedGame, Part, Room, Survey, assemble, sort};
use super::rows::Columns;
use crate::game::Rules;
use crate::record::Record;
use crate::text::{listed, quoted};

/// How many of the first games are searched for a dice proof that holds.
const PROOFS_TRIED: usize = 50;
/// The lines of so many lost rows are remembered, and then those of the earliest are joined.
const REMEMBERED_LOSSES: usize = 10_000;

/// What an import hands over, in this order but for the messages.
#[derive(Debug)]
pub enum Output {
    /// How the log is read: what was stated, and what was inferred.
    Layout(Box<Layout>),
    Game(Box<Record>),
    /// A row that is lost, or a game that is left out.
    Error(Message),
    Note(Message),
}

pub(super) struct Writer<'a> {
    pub rules: Rules,
    pub layout: &'a Layout,
    pub notes: Notes,
    pub last_line: u32,
    columns: &'a Columns,
    take: &'a mut dyn FnMut(Output) -> ControlFlow<()>,
    settled: Option<Settled>,
    lost: Vec<RangeInclusive<u32>>,
    games: usize,
}

struct Settled {
    choice: Choice,
    habits: Habits,
    columns: Vec<NamedColumn>,
    has_our_proofs: bool,
    /// Whether it was settled before the log's end, and so may not have seen all its codes.
    is_early: bool,
}

impl<'a> Writer<'a> {
    pub fn new(
        rules: Rules,
        layout: &'a Layout,
        columns: &'a Columns,
        take: &'a mut dyn FnMut(Output) -> ControlFlow<()>,
    ) -> Self {
        let (notes, settled, lost) = Default::default();
        Self { rules, layout, notes, last_line: 0, columns, take, settled, lost, games: 0 }
    }

    pub fn note(&mut self, message: Message) -> Result<(), Stop> {
        self.hand_over(Output::Note(message.without_advice_in(self.layout)))
    }

    /// Reports lines that belong to no known game.
    pub fn lose(&mut self, lines: RangeInclusive<u32>, why: String) -> Result<(), Stop> {
        let message = Message::at(*lines.start(), Cause::BadRow, why);
        if self.lost.len() == REMEMBERED_LOSSES {
            let joined = *self.lost[0].start()..=*self.lost[REMEMBERED_LOSSES / 2].end();
            self.lost.splice(..=REMEMBERED_LOSSES / 2, [joined]);
        }
        self.lost.push(lines);
        self.hand_over(Output::Error(message))
    }

    /// `is_last` is whether the log has ended.
    pub fn write(
        &mut self,
        mut rooms: Vec<Room>,
        survey: &Survey,
        is_last: bool,
    ) -> Result<(), Stop> {
        for room in &mut rooms {
            let entries = room.entries.len();
            sort(room, self.layout.order, survey);
            self.notes.repeats += entries - room.entries.len();
        }
        let mut settled = match self.settled.take() {
            Some(settled) => settled,
            None if !is_last && rooms.iter().all(|room| room.parts.is_empty()) => return Ok(()),
            None => self.settle(&rooms, survey, !is_last)?,
        };
        for room in rooms {
            let mut parts: Vec<_> = room.parts.iter().rev().cloned().collect();
            while let Some(part) = parts.pop() {
                match self.record(&room, &part, survey, &mut settled) {
                    Ok(Made::TwoGames(at)) => {
                        let (first, second) = (part.entries.start..at, at..part.entries.end);
                        parts.extend(
                            [second, first].map(|entries| Part { entries, ..part.clone() }),
                        );
                    }
                    Ok(Made::Record(record, remarks)) => {
                        self.report(&room, Ok((record, remarks)))?
                    }
                    Err(why) => self.report(&room, Err(why))?,
                }
            }
        }
        self.settled = Some(settled);
        Ok(())
    }

    pub fn finish(&mut self) -> Result<(), Stop> {
        let is_found = |at| self.columns.kept_field(at).is_some();
        let missing = self.layout.keep.iter().enumerate().filter(|kept| !is_found(kept.0));
        let missing = missing.map(|kept| {
            Message::new(Cause::Columns, format!("there is no column {} to keep", quoted(kept.1)))
        });
        self.notes.ready.extend(missing);
        let notes = std::mem::take(&mut self.notes).into_messages(self.rules);
        notes.into_iter().try_for_each(|note| self.note(note))
    }

    fn hand_over(&mut self, output: Output) -> Result<(), Stop> {
        if (self.take)(output).is_break() { Err(Stop::Enough) } else { Ok(()) }
    }

    fn settle(&mut self, rooms: &[Room], survey: &Survey, is_early: bool) -> Result<Settled, Stop> {
        let columns = self.columns.read();
        self.check_columns(&columns, rooms, survey)?;
        let sample = sample(rooms);
        let mut games: Vec<_> = sample
            .iter()
            .filter_map(|(room, part)| assemble(room, part, self.rules.options(), survey).ok())
            .collect();
        let habits = Habits::of(&games, survey, self.layout.passes);
        if games.iter().any(LoggedGame::seems_whole) {
            games.retain(LoggedGame::seems_whole);
        }
        let mut choice = choose(&games, self.rules, survey, &habits, self.layout)?;
        self.notes.ready.append(&mut choice.notes);
        self.notes.lacks_squares =
            survey.has_pieces && !survey.has_destinations && !survey.has_spoken;
        let found = Layout { columns: columns.clone(), ..choice.layout.clone() };
        self.hand_over(Output::Layout(Box::new(self.layout.clone().or(&found).in_order())))?;
        let mut settled = Settled { choice, habits, columns, has_our_proofs: false, is_early };
        if settled.columns.iter().any(|column| column.field == Field::Commit) {
            let parts =
                rooms.iter().flat_map(|room| room.parts.iter().map(move |part| (room, part)));
            // Only what this shows of the proofs matters. Each game is read again in its turn.
            parts
                .take(PROOFS_TRIED)
                .for_each(|(room, part)| _ = self.record(room, part, survey, &mut settled));
        }
        Ok(settled)
    }

    fn check_columns(
        &self,
        read: &[NamedColumn],
        rooms: &[Room],
        survey: &Survey,
    ) -> Result<(), Message> {
        let has = |field| read.iter().any(|column| column.field == field);
        let lacks = |what: &str, fields: Vec<Field>| {
            Err(Message::new(Cause::Columns, what)
                .advise("if its columns have unusual names", Change::NameColumns(fields)))
        };
        let is_missing = |column: &&NamedColumn| !column.name.is_empty() && !has(column.field);
        let unread = self.columns.unread();
        if let Some(column) = self.layout.columns.iter().find(is_missing) {
            Err(Message::new(
                Cause::Columns,
                format!("it has no column {} that holds a number or a word", quoted(&column.name)),
            ))
        } else if rooms.iter().all(|room| room.parts.is_empty()) {
            lacks("it holds no row with a roll or a move", vec![Field::Colour, Field::Roll])
        } else if survey.has_spoken {
            Ok(())
        } else if !survey.has_players {
            lacks("no column tells whose turn it is", vec![Field::Colour])
        } else if !has(Field::Roll) && self.layout.patterns.is_empty() {
            lacks("no column tells the roll", vec![Field::Roll])
        } else if has(Field::Piece)
            || has(Field::From)
            || has(Field::Move)
            || survey.has_pieces
            || survey.has_origins
        {
            Ok(())
        } else if has(Field::To) {
            lacks("no column tells which piece moves", vec![Field::Piece])
        } else if !unread.is_empty() && !self.layout.names(Field::Piece) {
            let names = listed(unread.iter().take(5).map(|name| quoted(name)), "or");
            let columns = vec![NamedColumn { field: Field::Piece, name: String::new() }];
            let refusal = lacks(
                &format!("no column tells which piece moves, unless it is {names}"),
                vec![Field::Piece],
            );
            refusal.map_err(|it| {
                it.advise_layout(
                    "if it has the dice alone",
                    Layout { columns, ..Layout::default() },
                )
            })
        } else {
            Ok(())
        }
    }

    fn record(
        &self,
        room: &Room,
        part: &Part,
        survey: &Survey,
        settled: &mut Settled,
    ) -> Result<Made, Message> {
        let logged = assemble(room, part, self.rules.options(), survey)?;
        let Settled { choice, habits, columns, .. } = &*settled;
        let mut recorder = Recorder {
            context: Context { rules: self.rules, counting: &choice.counting, survey, habits },
            layout: self.layout,
            columns,
            kept_pieces: (0..self.layout.keep.len())
                .find(|&at| self.columns.kept_field(at) == Some(Some(Field::Piece))),
            has_our_proofs: settled.has_our_proofs,
            has_guessed_column: settled.is_early && !choice.knows_column,
            lost: &self.lost,
            last_line: self.last_line,
        };
        let made = recorder.record(&logged);
        settled.has_our_proofs = recorder.has_our_proofs;
        made
    }

    fn report(
        &mut self,
        room: &Room,
        made: Result<(Box<Record>, Vec<Remark>), Message>,
    ) -> Result<(), Stop> {
        self.games += 1;
        let number = self.games;
        let title = || {
            room.id
                .as_deref()
                .map_or_else(|| format!("game {number}"), |id| format!("game {}", quoted(id)))
        };
        match made {
            Ok((record, remarks)) => {
                remarks.into_iter().for_each(|remark| self.notes.add_remark(remark, title));
                self.hand_over(Output::Game(record))
            }
            Err(why) => {
                let text = format!("{} is left out: {}", title(), why.text);
                self.hand_over(Output::Error(
                    Message { text, ..why }.without_advice_in(self.layout),
                ))
            }
        }
    }
}

//! Games as CSV, for data frames and spreadsheets. Columns are only ever added, at the end.

use std::borrow::Cow;
use std::io;

use arrayvec::ArrayString;
use serde::Serialize;

use super::export::{Entry, Export, place_name};
use crate::diagnose::Finding;
use crate::formats::json::Kind;
use crate::game::{Code, Colour, Game, Place, Table};

const EVENT_COLUMNS: &str = "file,game,id,verdict,event,player,name,action,dice,die1,die2,piece,\
                             from,to,from_step,to_step,captures,captured,legality,code";
const GAME_COLUMNS: &str = "file,game,id,verdict,rules,players,red,green,yellow,blue,events,played,\
                            result,position,hash,warnings,code,fault_event,message";

/// What a row stands for.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Rows {
    PerEvent { with_positions: bool },
    PerGame,
}

/// The columns that every row begins with.
#[derive(Serialize)]
struct Key<'a> {
    file: Cow<'a, str>,
    game: usize,
    id: Option<Cow<'a, str>>,
    verdict: &'static str,
}

#[derive(Default, Serialize)]
struct EventRow<'a> {
    event: Option<usize>,
    player: Option<char>,
    name: &'a str,
    action: Option<Kind>,
    dice: &'a str,
    faces: [Option<u8>; 2],
    piece: Option<char>,
    places: [Option<&'static str>; 2],
    steps: [Option<u8>; 2],
    captures: Option<usize>,
    captured: &'a str,
    legality: &'static str,
    code: Option<&'a str>,
}

#[derive(Serialize)]
struct GameRow<'a> {
    rules: Option<String>,
    players: Option<String>,
    names: [Cow<'a, str>; 4],
    events: Option<usize>,
    played: usize,
    result: Option<String>,
    position: Option<String>,
    hash: Option<String>,
    warnings: usize,
    code: Option<&'a str>,
    fault_event: Option<usize>,
    message: Option<Cow<'a, str>>,
}

impl Rows {
    pub fn header(self) -> String {
        match self {
            Self::PerEvent { with_positions: true } => format!("{EVENT_COLUMNS},position\n"),
            Self::PerEvent { with_positions: false } => format!("{EVENT_COLUMNS}\n"),
            Self::PerGame => format!("{GAME_COLUMNS}\n"),
        }
    }

    /// Appends the rows of game number `game` of `file`.
    pub fn write(
        self,
        out: impl io::Write,
        export: &Export<'_>,
        file: &str,
        game: usize,
    ) -> io::Result<()> {
        let id = export.verdict.tags().and_then(|tags| tags.id.as_deref());
        let key = Key {
            file: inert(file),
            game,
            id: id.map(inert),
            verdict: export.verdict.outcome().name(),
        };
        let mut writer = csv::WriterBuilder::new().has_headers(false).from_writer(out);
        match self {
            Self::PerEvent { with_positions } => {
                write_events(&mut writer, export, &key, with_positions)
            }
            Self::PerGame => writer.serialize((key, game_row(export))),
        }
        .map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => unreachable!("rows are of one length: {other:?}"),
        })?;
        writer.flush()
    }
}

/// A game with no events to list still has a row, so that it is not missed.
fn write_events(
    writer: &mut csv::Writer<impl io::Write>,
    export: &Export<'_>,
    key: &Key<'_>,
    with_positions: bool,
) -> csv::Result<()> {
    let mut write = |row: EventRow<'_>, after: Option<&Game>| match with_positions {
        true => writer.serialize((key, row, after.map(Game::position))),
        false => writer.serialize((key, row)),
    };
    let fault = export.verdict.deciding_fault();
    let Some(record) = export.record.as_ref().filter(|record| record.events().next().is_some())
    else {
        return write(EventRow { code: fault.map(Finding::code), ..EventRow::default() }, None);
    };
    let (table, names, mut dice) = (record.tags.table(), names(export), String::new());
    export.each_event(|entry| {
        let (colour, roll) = (entry.event.colour, entry.event.roll());
        dice.clear();
        roll.inspect(|roll| roll.write_to(&mut dice));
        let fault = fault.filter(|fault| fault.event().max(1) == entry.number);
        let (places, steps) = way(&entry, &table);
        let row = EventRow {
            event: Some(entry.number),
            player: Some(colour.letter()),
            name: &names[colour.index()],
            action: Some(entry.kind()),
            dice: &dice,
            faces: [0, 1].map(|die| roll?.faces().get(die).copied()),
            piece: entry.piece(),
            places,
            steps,
            captures: entry.after.map(|_| entry.captures().count()),
            captured: &captured(&entry),
            legality: legality(&entry, fault),
            code: fault.map(Finding::code),
        };
        write(row, entry.after)
    })
}

/// From and to, by name and in steps. What a legal short form leaves out is filled in.
fn way(entry: &Entry<'_>, table: &Table) -> ([Option<&'static str>; 2], [Option<u8>; 2]) {
    let places: [Option<Place>; 2] = [
        entry.event.from().or(entry.played.map(|played| played.from)),
        entry.event.to().or(entry.played.map(|played| played.to)),
    ];
    let steps = |place| table.steps(entry.event.colour, place);
    (places.map(|place| place.map(place_name)), places.map(|place| place.map(steps)))
}

fn captured(entry: &Entry<'_>) -> ArrayString<48> {
    let mut text = ArrayString::new();
    for piece in entry.captures() {
        [piece.colour.letter(), piece.letter(), ' '].into_iter().for_each(|c| text.push(c));
    }
    text.pop();
    text
}

/// An untrue claim has the number of the event before it, which is legal all the same. A die that
/// the proof contradicts is the event's own fault, although the event was played.
fn legality(entry: &Entry<'_>, fault: Option<&Finding>) -> &'static str {
    match (entry.after, fault.filter(|fault| fault.event() == entry.number)) {
        (Some(_), Some(fault)) if fault.kind() == Code::WrongDice => "illegal",
        (Some(_), _) => "legal",
        (None, Some(_)) => "illegal",
        (None, None) => "unchecked",
    }
}

fn game_row<'a>(export: &'a Export<'_>) -> GameRow<'a> {
    let verdict = &export.verdict;
    let (tags, game, fault) = (verdict.tags(), verdict.game(), verdict.deciding_fault());
    GameRow {
        rules: tags.map(|tags| tags.rules.to_string()),
        players: tags.map(|tags| tags.named_players().map(|player| player.0.letter()).collect()),
        names: names(export),
        events: export.record.as_ref().map(|record| record.events().count()),
        played: verdict.events(),
        result: game.and_then(Game::result),
        position: game.map(Game::position),
        hash: game.map(Game::hash),
        warnings: verdict.warnings().len(),
        code: fault.map(Finding::code),
        fault_event: fault.map(Finding::event),
        message: fault.map(|fault| inert(fault.message())),
    }
}

fn names<'a>(export: &'a Export<'_>) -> [Cow<'a, str>; 4] {
    let name = |colour: Colour| export.verdict.tags()?.names[colour.index()].as_deref();
    Colour::ALL.map(|colour| inert(name(colour).unwrap_or_default()))
}

/// Users' text, with an apostrophe before it if a spreadsheet could take it for a formula.
fn inert(text: &str) -> Cow<'_, str> {
    let is_formula = text.starts_with(['\t', '\r'])
        || (text.len() > 1 && text.trim_start().starts_with(['=', '+', '-', '@']));
    if is_formula { format!("'{text}").into() } else { text.into() }
}

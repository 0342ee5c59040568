//! Games as CSV, for data frames and spreadsheets. Columns are only ever added, at the end.

use std::borrow::Cow;
use std::io;

use arrayvec::ArrayString;
use serde::Serialize;

use super::entries::{Entry, KnownMove, LeadingNotes, letter_name, place_name};
use super::event_json::Seconds;
use super::export::{Export, is_ruling};
use super::inert::inert;
use super::verdict_json::{Scores, StateJson};
use crate::diagnose::Finding;
use crate::formats::json::Kind;
use crate::game::{Code, Colour, Game, Table};
use crate::record::{Die, Item, Record, Statement};

const EVENT_COLUMNS: &str = "file,game,id,verdict,event,player,name,action,dice,die1,die2,piece,\
                             from,to,from_step,to_step,captures,captured,legality,code";
/// These follow `position`, where there is such a column.
const LATER_EVENT_COLUMNS: &str =
    "auto,time,rulings,owner,moves,all_moves,fault_move,ended,declared,gap";
const GAME_COLUMNS: &str = "file,game,id,verdict,rules,players,red,green,yellow,blue,events,played,\
                            result,position,hash,warnings,code,fault_event,message,\
                            auto,time,rulings,red_score,green_score,yellow_score,blue_score,\
                            ended,declared,gap";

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

#[derive(Default, Serialize)]
struct LaterEventRow {
    auto: Option<bool>,
    time: Option<Seconds>,
    rulings: String,
    owner: Option<char>,
    moves: Option<usize>,
    all_moves: Option<String>,
    fault_move: Option<usize>,
}

/// What is said of a game on each of its rows.
#[derive(Serialize)]
struct Ending<'a> {
    ended: Option<&'static str>,
    declared: Option<&'a str>,
    gap: Option<bool>,
}

#[derive(Serialize)]
struct GameRow<'a> {
    rules: Option<String>,
    players: Option<String>,
    names: [Cow<'a, str>; 4],
    events: Option<usize>,
    played: usize,
    result: Option<&'a str>,
    position: Option<&'a str>,
    hash: Option<&'a str>,
    warnings: usize,
    code: Option<&'a str>,
    fault_event: Option<usize>,
    message: Option<Cow<'a, str>>,
    auto: Option<usize>,
    time: Option<Seconds>,
    rulings: Option<usize>,
    scores: [Option<u32>; 4],
}

impl Rows {
    pub fn header(self) -> String {
        match self {
            Self::PerEvent { with_positions: true } => {
                format!("{EVENT_COLUMNS},position,{LATER_EVENT_COLUMNS}\n")
            }
            Self::PerEvent { with_positions: false } => {
                format!("{EVENT_COLUMNS},{LATER_EVENT_COLUMNS}\n")
            }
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
        let state = StateJson::of(&export.verdict);
        let ending = Ending {
            ended: state.ended,
            declared: state.declared.as_deref(),
            gap: export.record.as_ref().map(|_| export.verdict.has_gap),
        };
        let mut writer = csv::WriterBuilder::new().has_headers(false).from_writer(out);
        match self {
            Self::PerEvent { with_positions } => {
                write_events(&mut writer, export, (&key, &ending), with_positions)
            }
            Self::PerGame => writer.serialize((key, game_row(export, &state), ending)),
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
    (key, ending): (&Key<'_>, &Ending<'_>),
    with_positions: bool,
) -> csv::Result<()> {
    let mut write = |row: EventRow<'_>, later: LaterEventRow, after: Option<&Game>| {
        if with_positions {
            writer.serialize((key, row, after.map(Game::position), later, ending))
        } else {
            writer.serialize((key, row, later, ending))
        }
    };
    let fault = export.verdict.deciding_fault();
    let empty_row = EventRow { code: fault.map(Finding::code), ..EventRow::default() };
    let Some(record) = &export.record else {
        return write(empty_row, LaterEventRow::default(), None);
    };
    let mut entries = export.entries(record);
    let mut first_rulings = rulings(entries.notes()).next().map(|_| "set-before");
    if record.events().next().is_none() {
        let rulings = first_rulings.unwrap_or_default().to_owned();
        return write(empty_row, LaterEventRow { rulings, ..LaterEventRow::default() }, None);
    }
    let (table, names) = (record.tags.table(), names(export));
    let mut write_entry = |entry: Entry<'_>, after: Option<&Game>| {
        let event = entry.event;
        let roll = event.written_roll();
        let dice = roll.map(|roll| dice_text(roll.dice())).unwrap_or_default();
        let face = |die: Option<Die>| if let Die::Face(face) = die? { Some(face) } else { None };
        let fault = fault.filter(|fault| fault.event().max(1) == entry.number);
        let first = entry.moves().next();
        let owner = first.map(|first| first.owner().unwrap_or(event.colour));
        let (places, steps) = way(first, owner.unwrap_or(event.colour), &table);
        let captures = || entry.made.iter().flat_map(|made| made.captures.iter());
        let captured = captures().flat_map(|piece| [' ', piece.colour.letter(), piece.letter()]);
        let row = EventRow {
            event: Some(entry.number),
            player: Some(event.colour.letter()),
            name: &names[event.colour.index()],
            action: Some(entry.kind()),
            dice: &dice,
            faces: [roll.map(|roll| roll.first), roll.and_then(|roll| roll.second)].map(face),
            piece: first.and_then(KnownMove::letter).map(letter_name),
            places,
            steps,
            captures: entry.is_certain().then(|| captures().count()),
            captured: &captured.skip(1).collect::<String>(),
            legality: legality(&entry, fault),
            code: fault.map(Finding::code),
        };
        let rulings: Vec<_> =
            first_rulings.take().into_iter().chain(rulings(entry.notes())).collect();
        let later = LaterEventRow {
            auto: Some(event.is_auto),
            time: event.time.map(Seconds),
            rulings: rulings.join(" "),
            owner: owner.map(Colour::letter),
            moves: (entry.kind() != Kind::Unknown).then_some(event.moves().len()),
            all_moves: (event.moves().len() > 1).then(|| all_moves(&entry)),
            fault_move: fault.and_then(Finding::move_number),
        };
        write(row, later, after)
    };
    if with_positions {
        export.each_with_game(entries, write_entry)
    } else {
        entries.try_for_each(|entry| write_entry(entry, None))
    }
}

/// Such as `Ra:5-8 Yb:27x30`, with `?` for what is unknown.
fn all_moves(entry: &Entry<'_>) -> String {
    let spell = |known: KnownMove| {
        let owner = known.owner().unwrap_or(entry.event.colour).letter();
        let piece = known.letter().map_or('?', letter_name);
        let [from, to] = [known.from(), known.to()].map(|place| place.map_or("?", place_name));
        let link =
            if known.written.capture || known.captures().next().is_some() { 'x' } else { '-' };
        format!("{owner}{piece}:{from}{link}{to}")
    };
    entry.moves().map(spell).collect::<Vec<_>>().join(" ")
}

fn dice_text(dice: impl Iterator<Item = Die>) -> ArrayString<3> {
    let mut text = ArrayString::new();
    dice.flat_map(|die| ['+', die.sign()]).skip(1).for_each(|sign| text.push(sign));
    text
}

fn rulings(notes: LeadingNotes<'_>) -> impl Iterator<Item = &'static str> {
    notes.filter_map(|note| match note {
        Item::Statement(Statement::Stands(_)) => Some("stands"),
        Item::Statement(Statement::Set(_)) => Some("set"),
        _ => None,
    })
}

/// From and to, by name and in steps. What a legal short form leaves out is filled in.
fn way(
    known: Option<KnownMove>,
    colour: Colour,
    table: &Table,
) -> ([Option<&'static str>; 2], [Option<u8>; 2]) {
    let places = [known.and_then(KnownMove::from), known.and_then(KnownMove::to)];
    let steps = |place| table.steps(colour, place);
    (places.map(|place| place.map(place_name)), places.map(|place| place.map(steps)))
}

/// An untrue claim has the number of the event before it, which is legal all the same. A die that
/// the proof contradicts is the event's own fault, although the event was played.
fn legality(entry: &Entry<'_>, fault: Option<&Finding>) -> &'static str {
    match (entry.effect, fault.filter(|fault| fault.event() == entry.number)) {
        (Some(_), Some(fault)) if fault.kind() == Code::WrongDice => "illegal",
        (Some(effect), _) if effect.is_stood => "stands",
        (Some(_), _) => "legal",
        (None, Some(_)) => "illegal",
        (None, None) => "unchecked",
    }
}

fn game_row<'a>(export: &'a Export<'_>, state: &'a StateJson) -> GameRow<'a> {
    let verdict = &export.verdict;
    let (tags, fault, record) = (verdict.tags(), verdict.deciding_fault(), export.record.as_ref());
    let last_time = |record: &Record| record.items.iter().filter_map(|item| item.time()).last();
    GameRow {
        rules: tags.map(|tags| tags.rules.to_string()),
        players: tags.map(|tags| tags.named_players().map(|player| player.0.letter()).collect()),
        names: names(export),
        events: record.map(|record| record.events().count()),
        played: verdict.events(),
        result: state.result.as_deref(),
        position: state.position.as_deref(),
        hash: state.hash.as_deref(),
        warnings: verdict.warnings().len(),
        code: fault.map(Finding::code),
        fault_event: fault.map(Finding::event),
        message: fault.map(|fault| inert(fault.message())),
        auto: record.map(|record| record.events().filter(|event| event.is_auto).count()),
        time: record.and_then(last_time).map(Seconds),
        rulings: record.map(|it| it.items.statements().iter().filter(|it| is_ruling(it)).count()),
        scores: Colour::ALL.map(|colour| {
            let Scores(scores) = state.scores.as_ref()?;
            scores.iter().find(|score| score.0 == colour).map(|score| score.1)
        }),
    }
}

fn names<'a>(export: &'a Export<'_>) -> [Cow<'a, str>; 4] {
    let name = |colour: Colour| export.verdict.tags()?.names[colour.index()].as_deref();
    Colour::ALL.map(|colour| inert(name(colour).unwrap_or_default()))
}

//! A board to show and to tap on, and the words for a move on it.
//!
//! ```
//! use ludo_replay::api::board::{Options, board};
//!
//! let options = r#"{"rules": "british", "pieces": {"R": ["5", "5"], "Y": ["5"]}, "legal": ["R2:5-7"]}"#;
//! let drawn = board(&serde_json::from_str::<Options>(options)?)?;
//! assert_eq!(serde_json::to_value(&drawn)?["places"][0]["spoken"], "square 1, Red's start");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::error::{Error, Result};
use super::options::RulesOverride;
use super::replay::rules_from_text;
use crate::diagnose::SetupError;
use crate::formats::{Format, check_fit};
use crate::game::{Colour, ColourList, ColourSet, Game, Piece, Place, Rules, Seats, Table};
use crate::record::{Direction, Event};
use crate::render::captions::{self, Highlight, try_out};
use crate::render::refusal::{RefusedMove, Way};
use crate::render::svg::{Arrangement, Drawing, Emblem, Layout, Marker, PieceTarget, PlaceTarget};
use crate::text::quoted;

/// A colour is its letter or its name. Places and events are written as in a record.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    #[serde(deserialize_with = "rules_from_text")]
    pub rules: Option<RulesOverride>,
    /// All four colours in the order of play. Empty is the usual order.
    pub seats: Vec<String>,
    /// `clockwise` or `counter-clockwise`.
    pub direction: Option<String>,
    /// By colour.
    pub names: BTreeMap<String, String>,
    /// A position that can stand under the rules, such as `R:5,h2 Y:27 turn:R`. With neither this
    /// nor `pieces`, it is the start of a game of four.
    pub position: Option<String>,
    /// By colour, where its pieces stand, whether or not the rules allow it. The colours that are
    /// listed play, and their other pieces are in the yard.
    pub pieces: Option<BTreeMap<String, Vec<String>>>,
    /// Show each piece's letter.
    pub letters: bool,
    /// A legal event. The board is that after it, with its trail and captures. Not with `pieces`.
    pub played: Option<String>,
    /// Events whose first moves are marked as legal. They are taken on trust.
    pub legal: Vec<String>,
    /// An illegal event, shown with what is in its way and the legal moves. Not with `pieces`.
    pub refused: Option<String>,
}

/// Points and sizes are in the SVG's own units, and a colour is its letter.
#[derive(Clone, Debug, Serialize)]
pub struct Board {
    pub svg: String,
    /// Left, top, width and height.
    pub view_box: [i32; 4],
    /// Each `{colour, place, centre: {x, y}, size, spoken}`. On the track, `colour` is null.
    places: Vec<PlaceTarget>,
    /// Each `{colour, letter, place, point: {x, y}, spoken}`, in the order of the SVG's `.piece`s.
    pieces: Vec<PieceTarget>,
    /// The signs on the squares, each `{path, meaning}`.
    key: Vec<Emblem>,
}

/// An event in plain words.
#[derive(Clone, Debug, Serialize)]
pub struct Caption {
    /// `Red rolls 4 and moves from 1 to 5, capturing Yellow`
    pub text: String,
    /// For a list of what a roll allows: `Moving from 1 to 5, capturing Yellow`.
    pub choice: String,
    pub is_legal: bool,
    /// Any of `capture`, `out` and `win`.
    highlights: Vec<Highlight>,
}

/// The words for an event in a game. Of an illegal one they tell only what is written.
pub fn caption(game: &Game, event: &Event) -> Caption {
    let step = try_out(game, event);
    Caption {
        text: step.as_ref().map_or_else(|| captions::written(event, Some(game)), captions::played),
        choice: captions::choice(event, game),
        is_legal: step.is_some(),
        highlights: step.as_ref().map(Highlight::of).unwrap_or_default(),
    }
}

pub fn board(options: &Options) -> Result<Board> {
    let (rules, seats) = (rules(options)?, seats(&options.seats)?);
    let game = match (&options.position, &options.pieces) {
        (Some(_), Some(_)) => return Err(refusal("give a position or pieces, not both")),
        (None, Some(pieces)) => return board_of_pieces(rules, seats, pieces, options),
        (Some(position), None) => {
            Game::seated_at(rules, seats, position).map_err(Error::Position)?
        }
        (None, None) => Game::seated(rules, seats, &seats.order())?,
    };
    board_of_game(&game, options)
}

/// The game takes the place of the options `rules`, `seats`, `position` and `pieces`.
pub fn board_of_game(game: &Game, options: &Options) -> Result<Board> {
    let table = game.table();
    let step = options.played.as_deref().map(|text| {
        let event = event(text, table)?;
        game.clone().try_play(&event).map_err(refusal)?;
        try_out(game, &event).ok_or_else(|| refusal(format!("{event} cannot be played")))
    });
    let step = step.transpose()?;
    let game = step.as_ref().map_or(game, |step| &step.after);
    let refused = options.refused.as_deref().map(|text| refused_move(game, text)).transpose()?;
    let game = refused.as_ref().map_or(game, |refused| &refused.game);
    draw(table, &Arrangement::of(game), options, |marker| {
        marker.standing(game);
        step.iter().for_each(|step| marker.last(step));
        refused.iter().for_each(|refused| marker.refused(refused));
    })
}

fn board_of_pieces(
    rules: Rules,
    seats: Seats,
    written: &BTreeMap<String, Vec<String>>,
    options: &Options,
) -> Result<Board> {
    if options.played.is_some() || options.refused.is_some() {
        return Err(refusal("a move can be judged only in a position, and not among loose pieces"));
    }
    let written = by_colour(written)?;
    let players: ColourSet =
        Colour::ALL.into_iter().filter(|it| written[it.index()].is_some()).collect();
    let table = Table::new(rules, seats, players);
    let mut pieces = Vec::new();
    for colour in table.players_in_order() {
        let (places, most) =
            (written[colour.index()].map_or(&[][..], Vec::as_slice), table.options().pieces);
        if places.len() > usize::from(most) {
            return Err(refusal(format!(
                "{colour} has {} pieces, but pieces={most}",
                places.len()
            )));
        }
        for index in 0..most {
            let place = places.get(usize::from(index)).map(|word| place(word, &table));
            pieces.push((Piece { colour, index }, place.transpose()?.unwrap_or(Place::YARD)));
        }
    }
    draw(&table, &Arrangement(pieces), options, |_| ())
}

fn draw(
    table: &Table,
    pieces: &Arrangement,
    options: &Options,
    add_marks: impl FnOnce(&mut Marker<'_>),
) -> Result<Board> {
    let layout = Layout::new(table, direction(options.direction.as_deref())?);
    let mut marker = Marker::new(&layout, pieces);
    add_marks(&mut marker);
    for text in &options.legal {
        let event = event(text, table)?;
        match Way::first_of(&event) {
            Some(way) => marker.legal(way, event.roll()),
            None if event.moves().is_empty() => {}
            None => return Err(refusal(format!("{event} must give both places to be drawn"))),
        }
    }
    let names = by_colour(&options.names)?.map(|name| name.map_or("", String::as_str));
    let drawing =
        Drawing::arranged(layout, names, pieces).marked(marker.finish()).lettered(options.letters);
    Ok(Board {
        svg: drawing.to_string(),
        view_box: drawing.view_box(),
        places: drawing.places(),
        pieces: drawing.pieces(),
        key: drawing.key().to_vec(),
    })
}

fn refused_move(game: &Game, text: &str) -> Result<RefusedMove> {
    let event = event(text, game.table())?;
    let Err(finding) = game.clone().try_play(&event) else {
        return Err(refusal(format!("{event} is legal, so it cannot be shown as refused")));
    };
    let refused = finding.0.scene.as_ref().and_then(|scene| scene.refused);
    Ok(RefusedMove::new(game, refused.ok_or_else(|| refusal(&finding))?, finding.legal()))
}

fn event(text: &str, table: &Table) -> Result<Event> {
    let unusable = |why: String| refusal(format!("cannot draw {}: {why}", quoted(text)));
    let event = text.parse::<Event>().map_err(|finding| unusable(finding.to_string()))?;
    check_fit(&event, table, 0..0, Format::Ldn).map_err(|error| unusable(error.message))?;
    Ok(event)
}

pub(super) fn place(word: &str, table: &Table) -> Result<Place> {
    let board = table.board();
    Place::from_word(word).filter(|&place| board.has(place)).ok_or_else(|| {
        refusal(format!(
            "{} is not on this board, whose places are {}",
            quoted(word),
            board.describe_places()
        ))
    })
}

fn colour(word: &str) -> Result<Colour> {
    let unknown = || refusal(format!("{} is not red, green, yellow or blue", quoted(word)));
    Colour::from_word(word).ok_or_else(unknown)
}

pub(super) fn by_colour<T>(values: &BTreeMap<String, T>) -> Result<[Option<&T>; 4]> {
    let mut sorted = [None; 4];
    for (word, value) in values {
        let colour = colour(word)?;
        if sorted[colour.index()].replace(value).is_some() {
            return Err(refusal(format!("{colour} is listed twice")));
        }
    }
    Ok(sorted)
}

pub(super) fn rules(options: &Options) -> Result<Rules> {
    let rules = options.rules.as_ref().map(|rules| rules.apply_to(&Rules::default()));
    Ok(rules.transpose()?.unwrap_or_default())
}

pub(super) fn seats(words: &[String]) -> Result<Seats> {
    if words.is_empty() {
        return Ok(Seats::default());
    }
    let order: ColourList = words.iter().map(|word| colour(word)).collect::<Result<_>>()?;
    let seats = Seats::new(order).filter(|_| order.len() == words.len());
    seats.ok_or_else(|| refusal("the seats name each of the four colours once"))
}

pub(super) fn direction(name: Option<&str>) -> Result<Direction> {
    let Some(name) = name else { return Ok(Direction::default()) };
    let unknown = || refusal(format!("{} is not clockwise or counter-clockwise", quoted(name)));
    Direction::ALL.into_iter().find(|it| it.name() == name).ok_or_else(unknown)
}

fn refusal(reason: impl ToString) -> Error {
    SetupError::new(reason).into()
}

//! The squares, yards and pieces of a board, in characters.

use std::cmp::Ordering::{Equal, Greater, Less};

use anstyle::Style;

use super::canvas::Canvas;
use super::marks::{Mark, MarkKind};
use crate::game::{Colour, Game, Place};
use crate::record::{Direction, Tags};
use crate::render::geometry::{Cell, Geometry};
use crate::render::style::{BOLD, DIM, TextFormat, of_colour};

/// Characters to a cell: two for what stands there, and one on each side for a mark.
const CELL: usize = 4;

/// A game's board, with what is to be pointed out on it.
pub(crate) struct Picture<'a> {
    pub(super) format: TextFormat,
    pub(super) game: &'a Game,
    pub(super) tags: Option<&'a Tags>,
    geometry: Geometry,
    pub(super) marks: &'a [Mark],
}

impl<'a> Picture<'a> {
    /// The tags give the players' names and the direction of play.
    pub fn new(
        format: TextFormat,
        game: &'a Game,
        tags: Option<&'a Tags>,
        marks: &'a [Mark],
    ) -> Self {
        let direction = tags.map_or(Direction::default(), |tags| tags.direction);
        Self { format, game, tags, geometry: Geometry::new(game.table(), direction), marks }
    }

    pub fn board(&self) -> String {
        let mut canvas = self.canvas();
        for (colour, place, cell) in self.cells() {
            self.draw_cell(&mut canvas, colour, place, cell);
        }
        for colour in self.game.players() {
            let waiting =
                vec![colour.letter().to_string(); self.game.count_on(colour, Place::YARD)];
            let [open, close] =
                self.mark_on(colour, Place::YARD).map_or([" "; 2], MarkKind::brackets);
            let pieces = if waiting.is_empty() { " ".to_owned() } else { waiting.join(" ") };
            self.write_in_yard(
                &mut canvas,
                colour,
                1,
                &format!("{open}{pieces}{close}"),
                of_colour(colour).bold(),
            );
        }
        canvas.text(self.format)
    }

    /// The board with each square's name on it, to keep score from.
    pub fn numbered(&self) -> String {
        let (table, mut canvas) = (self.game.table(), self.canvas());
        for (colour, place, cell) in self.cells() {
            let name = if place == Place::GOAL {
                "goal".to_owned()
            } else {
                format!(" {place:>2}{}", self.signs(colour, place).1.trim_end())
            };
            let style = if place.is_track() && place != table.start(colour) {
                Style::new()
            } else {
                of_colour(colour).bold()
            };
            canvas.write(cell.row, cell.column * CELL, &name, style);
        }
        let mut text = String::new();
        for colour in self.game.players() {
            self.write_in_yard(&mut canvas, colour, 1, "yard", of_colour(colour));
            let name = self.format.styled(of_colour(colour).bold(), format!("{colour:<6}"));
            text += &format!(
                "{name} starts on {:>2} and turns in after {}\n",
                table.start(colour),
                table.entrance(colour)
            );
        }
        let signs = self.sign_meanings().join("   ");
        format!(
            "{}\n{text}{}",
            canvas.text(self.format),
            if signs.is_empty() { signs } else { signs + "\n" }
        )
    }

    /// The four yards, with the names of the colours that play.
    fn canvas(&self) -> Canvas {
        let (size, arm) = (self.geometry.size(), self.geometry.arm());
        let mut canvas = Canvas::new(size * CELL, size);
        for colour in Colour::ALL {
            let (yard, is_playing) =
                (self.geometry.yard(colour), self.game.table().players().contains(colour));
            canvas.frame(
                yard.row,
                yard.column * CELL,
                arm * CELL - 1,
                arm,
                if is_playing { of_colour(colour) } else { DIM },
            );
            if is_playing {
                self.write_in_yard(&mut canvas, colour, 0, colour.name(), of_colour(colour));
            }
        }
        canvas
    }

    /// Centres a text on the first or second of the yard's two middle lines.
    fn write_in_yard(
        &self,
        canvas: &mut Canvas,
        colour: Colour,
        line: usize,
        text: &str,
        style: Style,
    ) {
        let (yard, arm) = (self.geometry.yard(colour), self.geometry.arm());
        canvas.write(
            yard.row + arm / 2 - 1 + line,
            yard.column * CELL + (arm * CELL - 1 - text.len()) / 2,
            text,
            style,
        );
    }

    /// Every place but the yards. A track square comes once, with the colour of the quarter it is in.
    fn cells(&self) -> Vec<(Colour, Place, Cell)> {
        let table = self.game.table();
        let is_own = |colour, place: Place| {
            !place.is_track() || table.progress(colour, place) <= table.board().track_len() / 4
        };
        let places = Colour::ALL
            .into_iter()
            .flat_map(|colour| table.board().places().map(move |place| (colour, place)));
        places
            .filter(|&(colour, place)| is_own(colour, place))
            .filter_map(|(colour, place)| Some((colour, place, self.geometry.cell(colour, place)?)))
            .collect()
    }

    pub(super) fn present(&self, owner: Colour, place: Place) -> Vec<(Colour, usize)> {
        let colours = self.game.players().filter(|&colour| place.is_track() || colour == owner);
        colours
            .map(|colour| (colour, self.game.count_on(colour, place)))
            .filter(|&(_, count)| count > 0)
            .collect()
    }

    fn mark_on(&self, owner: Colour, place: Place) -> Option<MarkKind> {
        let here = self
            .marks
            .iter()
            .filter(|mark| mark.place == place && (place.is_track() || mark.colour == owner));
        here.map(|mark| mark.kind).max()
    }

    /// The sign for what kind of square this is, and the sign for what it does.
    fn signs(&self, owner: Colour, place: Place) -> (&'static str, &'static str) {
        let table = self.game.table();
        let kind = match self.geometry.heading(owner) {
            _ if place == Place::GOAL => "#",
            _ if place.is_column() => "=",
            _ if place != table.start(owner) => "·",
            (0, 1) => ">",
            (0, _) => "<",
            (1, _) => "v",
            _ => "^",
        };
        let effect = match (
            table.is_safe_for_all(place),
            table.protects(owner, place),
            table.is_jump_square(place),
        ) {
            (true, ..) => "*",
            (_, true, _) => "'",
            (.., true) => "~",
            _ => " ",
        };
        (kind, effect)
    }

    fn draw_cell(&self, canvas: &mut Canvas, owner: Colour, place: Place, cell: Cell) {
        let (kind, effect) = self.signs(owner, place);
        let mark = self.mark_on(owner, place);
        let piece = |colour: Colour, text: String| (text, of_colour(colour).bold());
        let letter = |colour: Colour| piece(colour, colour.letter().to_string());
        let entrance =
            self.late_entrance(place).map(|(colour, arrow)| (arrow.to_owned(), of_colour(colour)));
        let mut parts = match self.present(owner, place)[..] {
            [] if mark.is_some() && place.is_square() => vec![(format!("{place:<2}"), BOLD)],
            [] if entrance.is_some() => entrance.into_iter().collect(),
            [] if kind == "·" && effect != " " => vec![(format!("{effect} "), Style::new())],
            [] => vec![(kind.to_owned(), if kind == "·" { DIM } else { of_colour(owner) })],
            [(colour, 1)] => vec![letter(colour)],
            [(colour, count)] => vec![piece(colour, format!("{}{count}", colour.letter()))],
            [(one, 1), (other, 1)] => vec![letter(one), letter(other)],
            [(colour, _), ..] => vec![letter(colour), ("+".to_owned(), BOLD)],
        };
        if parts[0].0.trim_end() != effect {
            parts.push((effect.to_owned(), Style::new()));
        }
        let (left, mut used) = (cell.column * CELL, 1);
        for (text, style) in parts {
            canvas.write(cell.row, left + used, &text, style);
            used += text.chars().count();
        }
        if let Some([open, close]) = mark.map(MarkKind::brackets) {
            canvas.write(cell.row, left, open, BOLD);
            canvas.write(cell.row, left + CELL - 1, close, BOLD);
        }
    }

    /// The colour that turns in here and an arrow to its column, if that lies across a corner. The
    /// usual entrance, straight before the column, needs no sign.
    fn late_entrance(&self, place: Place) -> Option<(Colour, &'static str)> {
        let colour = self.game.players().find(|&it| self.game.table().entrance(it) == place)?;
        let from = self.geometry.cell(colour, place)?;
        let to = self.geometry.cell(colour, Place::column(1))?;
        let arrow = match (to.row.cmp(&from.row), to.column.cmp(&from.column)) {
            (Greater, Greater) => "↘",
            (Greater, Less) => "↙",
            (Less, Greater) => "↗",
            (Less, Less) => "↖",
            (Equal, _) | (_, Equal) => return None,
        };
        Some((colour, arrow))
    }

    pub(super) fn entrance_meaning(&self) -> Option<String> {
        let entrance = self.game.table().entrance(self.game.players().next()?);
        let (_, arrow) = self.late_entrance(entrance)?;
        Some(format!("{arrow} the way into a column, from the square before the start"))
    }

    pub(super) fn goal_meaning(&self) -> Option<String> {
        let last = Place::column(self.game.table().board().column_len());
        let meaning = || format!("each goal is beside {last}, in the corner towards its yard");
        self.geometry.has_goal_in_corner().then(meaning)
    }

    pub(super) fn sign_meanings(&self) -> Vec<&'static str> {
        let used: Vec<_> = self
            .cells()
            .into_iter()
            .map(|(colour, place, _)| self.signs(colour, place).1)
            .collect();
        ["* safe", "' safe for owner", "~ jump"]
            .into_iter()
            .filter(|meaning| used.contains(&&meaning[..1]))
            .collect()
    }
}

//! The board, with the players beside it and the moves to pick from below.

use textwrap::core::display_width;

use super::news::{move_in_words, unknown_or_no_move};
use super::view::{View, paragraph};
use crate::game::{Game, Move, Place};
use crate::render::board::{Mark, MarkKind, Picture, marks_of_move};
use crate::render::off_board::points;
use crate::render::style::{TextFormat, of_colour, player};
use crate::scoring::{Choice, Sheet, WaitingRoll};
use crate::text::{capitalised, counted, listed, shortened};

/// The players stand beside the board where there is this much room, to save lines.
const PANEL_WIDTH: usize = 19;

/// The board, the news, and the moves to pick from if there is a roll.
pub(crate) fn table(format: TextFormat, view: &View<'_>, news: &str) -> String {
    let sheet = view.sheet;
    let after_stood = view.unsound.and_then(|stood| sheet.game_after(stood));
    let game = after_stood.as_ref().or(view.roll.and_then(WaitingRoll::board));
    let game = game.unwrap_or(sheet.game());
    let mut text = if sheet.is_open() { "\n".to_owned() } else { board(format, view, game) };
    let notes = notes(view, game);
    text.extend(news.lines().chain(notes.lines()).map(|line| paragraph(format, line)));
    let Some(roll) = view.roll else { return text };
    for (number, choice) in (1..).zip(&roll.choices) {
        let line = format!("{number:>2}. {}", capitalised(&choice_in_words(game, roll, choice)));
        text += &(format.wrapped(&line, "", "    ") + "\n");
    }
    text
}

fn board(format: TextFormat, view: &View<'_>, game: &Game) -> String {
    let choices = view.roll.iter().flat_map(|roll| &roll.choices).filter_map(|it| it.made);
    let mut marks: Vec<_> = choices.flat_map(marks_of_choice).collect();
    if marks.is_empty() {
        let last_move = view.unsound.map(|stood| stood.event).or(view.sheet.last_move());
        marks.extend(last_move.iter().flat_map(marks_of_move));
    }
    let picture = Picture::new(format, game, Some(view.sheet.tags()), &marks);
    let board = picture.board();
    match beside(format, &board, panel(format, view.sheet, game)) {
        Some(both) => format!("\n{both}{}", picture.key()),
        None => format!("\n{board}{}{}", picture.key(), picture.pieces()),
    }
}

/// What the board does not show, a line each.
fn notes(view: &View<'_>, game: &Game) -> String {
    let (sheet, mut lines) = (view.sheet, Vec::new());
    if sheet.is_open() {
        lines.push(format!(
            "Several positions are possible, so no board is drawn. After {} it was {}",
            counted(sheet.known_events(), "event"),
            game.position()
        ));
        lines.push("Later moves may settle it. To settle it now, say where the pieces stand, as in: board R:5,9 Y:30".to_owned());
    } else if let Some(points) = points(game) {
        lines.push(points + ".");
    }
    if let Some(roll) = view.roll.filter(|roll| !roll.moves_made().is_empty()) {
        let made = roll.moves_made().iter().map(|it| move_in_words(game, roll.player, it));
        lines.push(format!("So far: {}.", made.collect::<Vec<_>>().join("; then ")));
    }
    if let Some(stood) = view.unsound {
        lines.push(format!(
            "{} leaves a position that the rules do not allow, so the referee has to set the \
             board. Colours that you leave out stay where they are.",
            stood.event
        ));
    }
    lines.join("\n")
}

fn choice_in_words(game: &Game, roll: &WaitingRoll, choice: &Choice) -> String {
    let Some(made) = &choice.made else { return unknown_or_no_move(&choice.event) };
    let words = move_in_words(game, roll.player, made);
    match roll.dice.known() {
        _ if !game.table().options().spends_faces() => words,
        Some(dice) if dice.faces().len() > 1 && made.spends == dice.sum() => {
            format!("{words}, with {}", listed(dice.faces(), "and"))
        }
        _ => format!("{words}, with the {}", made.spends),
    }
}

fn marks_of_choice(choice: Move) -> [Mark; 2] {
    let mark = |place, kind| Mark { colour: choice.piece.colour, place, kind };
    [mark(choice.from, MarkKind::From), mark(choice.to, MarkKind::Legal)]
}

/// Each player's name, and where their pieces are.
fn panel(format: TextFormat, sheet: &Sheet, game: &Game) -> Vec<String> {
    let mut lines = Vec::new();
    let setup = game.setup();
    for (colour, name) in sheet.tags().named_players() {
        let fitting = (0..PANEL_WIDTH).rev().map(|length| player(colour, &shortened(name, length)));
        let label = fitting.into_iter().find(|label| display_width(label) <= PANEL_WIDTH);
        let places: Vec<_> = setup.pieces[colour.index()].iter().map(Place::to_string).collect();
        let pieces = if game.out().contains(colour) { "out".to_owned() } else { places.join(" ") };
        lines.extend([
            format.styled(of_colour(colour).bold(), label.unwrap_or_default()),
            pieces,
            String::new(),
        ]);
    }
    lines.push(counted(sheet.events(), "event"));
    lines.extend((!sheet.rulings().is_empty()).then(|| counted(sheet.rulings().len(), "ruling")));
    lines
}

/// `None` if the board is too wide, or the panel too long.
fn beside(format: TextFormat, board: &str, mut panel: Vec<String>) -> Option<String> {
    let (width, height) = (board.lines().map(display_width).max()?, board.lines().count());
    if panel.len() > height {
        panel.retain(|line| !line.is_empty());
    }
    panel.resize(height, String::new());
    let rows = board.lines().zip(panel).map(|(row, side)| {
        let gap =
            if side.is_empty() { 0 } else { format.width() - PANEL_WIDTH - display_width(row) };
        format!("{row}{:gap$}{side}\n", "")
    });
    (width + PANEL_WIDTH < format.width()).then(|| rows.collect())
}

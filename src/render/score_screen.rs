//! What the scorer sees, in words that need no knowledge of the notation.

use textwrap::core::display_width;

use super::board::{Mark, MarkKind, Picture, marks_of_move};
use super::style::{BAD, TextFormat, of_colour, player};
use crate::diagnose::{PlayedEvent, describe_standing};
use crate::game::{Colour, Dice, Game, Move, Place, Play, Roll, Timeouts};
use crate::scoring::Sheet;
use crate::text::{capitalised, counted, listed, printable, shortened};

/// The players stand beside the board where there is this much room, to save lines.
const PANEL_WIDTH: usize = 19;

/// The board, the news, and the moves to pick from if there is a roll.
pub(crate) fn table(format: TextFormat, sheet: &Sheet, roll: Option<Roll>, news: &str) -> String {
    let game = sheet.game();
    let moves = roll.map(|roll| moves(game, roll)).unwrap_or_default();
    let marks = match sheet.last_move() {
        Some(event) if moves.is_empty() => marks_of_move(&event),
        _ => moves.iter().flat_map(marks_of_choice).collect(),
    };
    let picture = Picture::new(format, game, Some(sheet.tags()), &marks);
    let board = picture.board();
    let mut text = match beside(format, &board, panel(format, sheet)) {
        Some(both) => format!("\n{both}{}", picture.key()),
        None => format!("\n{board}{}{}", picture.key(), picture.pieces()),
    };
    text.extend(news.lines().map(|line| paragraph(format, line)));
    for (number, choice) in (1..).zip(&moves) {
        let line = format!("{number:>2}. {}", capitalised(&in_words(game, choice)));
        text += &(format.wrapped(&line, "", "    ") + "\n");
    }
    text
}

/// In the order of `Game::legal_events`.
fn moves(game: &Game, roll: Roll) -> Vec<Move> {
    let as_move = |play: Play| play.moves().first().copied();
    game.legal_plays(roll).into_iter().filter_map(as_move).collect()
}

fn marks_of_choice(choice: &Move) -> [Mark; 2] {
    let mark = |place, kind| Mark { colour: choice.piece.colour, place, kind };
    [mark(choice.from, MarkKind::From), mark(choice.to, MarkKind::Legal)]
}

/// Each player's name, and where their pieces are.
fn panel(format: TextFormat, sheet: &Sheet) -> Vec<String> {
    let (game, mut lines) = (sheet.game(), Vec::new());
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

/// `from 12 to 15, capturing Yellow`.
fn in_words(game: &Game, played: &Move) -> String {
    let name = |place: Place| {
        if place.is_column() { format!("{place} in the home column") } else { place.named() }
    };
    let Move { piece, from, counted_to, to, captures, .. } = *played;
    let mut text = format!("from {} to {}", from.named(), name(counted_to));
    let progress = |place| game.table().progress(piece.colour, place);
    if from.is_track() && counted_to.is_track() && progress(counted_to) < progress(from) {
        text += ", going round again";
    }
    if to == Place::YARD {
        text += ", and is sent back to the yard";
    } else if to != counted_to {
        text += &format!(", jumping on to {}", name(to));
    }
    if captures.any() {
        let caught = game.players().filter_map(|colour| {
            match captures.iter().filter(|caught| caught.colour == colour).count() {
                0 => None,
                1 => Some(colour.to_string()),
                count => Some(format!("{count} of {colour}")),
            }
        });
        text += &format!(", capturing {}", listed(caught, "and"));
    }
    text
}

pub(crate) fn what_happened(step: &PlayedEvent) -> String {
    let (who, game) = (step.event.colour(), &step.before);
    match step.play {
        Play::Move(roll, moves) => {
            let played = moves.first();
            format!("{who} rolled {roll} and moved {}.", in_words(game, &played))
        }
        Play::Pass(roll) if game.is_third_six(roll) => match step.event.from() {
            Some(place) => {
                format!("{who} rolled a third six: the piece on {place} goes back to the yard.")
            }
            None => format!("{who} rolled a third six, which ends the turn."),
        },
        Play::Pass(roll) => format!("{who} rolled {roll} and could not move."),
        Play::Reroll(roll) => format!("{who} rolled {roll} and threw it away."),
        Play::Timeout(_) if step.after.is_playing(who) => format!("{who} ran out of time."),
        Play::Timeout(_) => format!("{who} ran out of time, and is out of the game."),
        Play::Resign => format!("{who} resigned."),
    }
}

pub(crate) fn prompt(sheet: &Sheet, roll: Option<Roll>) -> String {
    let game = sheet.game();
    let Some(colour) = game.turn() else {
        return format!("{}. Type quit, or undo:", describe_standing(game));
    };
    let who = player(colour, sheet.tags().names[colour.index()].as_deref().unwrap_or(""));
    let goes_on = sheet.last_step().is_some_and(|step| step.event.colour() == colour);
    match roll {
        Some(roll) => format!("{who} rolled {roll}. Which move, 1 to {}?", moves(game, roll).len()),
        None if goes_on => format!("{who} rolls again:"),
        None => format!("{who} rolls:"),
    }
}

pub(crate) fn welcome(sheet: &Sheet) -> String {
    let rules = sheet.tags().rules;
    let mut text = match sheet.last_step() {
        None => format!("A new game under {rules}."),
        Some(step) => format!("Going on under {rules}. Last, {}", what_happened(step)),
    };
    text +=
        &format!("\nType each roll, as in {}, or undo, resign, help or quit.", example_roll(sheet));
    if let Some(other) = other_beginner(sheet) {
        text += &format!("\nIf another colour begins, say so, as in: first {}", other.lower_name());
    }
    if sheet.has_own_numbering() {
        text += "\nSquares have the board's numbers here, and each colour's own in the file.";
    }
    text
}

fn other_beginner(sheet: &Sheet) -> Option<Colour> {
    let game = sheet.game();
    game.turn().filter(|_| sheet.may_anyone_begin()).map(|colour| game.next_playing(colour))
}

fn example_roll(sheet: &Sheet) -> &'static str {
    match sheet.game().table().options().dice {
        Dice::One => "4",
        Dice::Choose | Dice::Both => "3 5",
    }
}

pub(crate) fn help(sheet: &Sheet) -> String {
    let has_clock = sheet.game().table().options().timeouts != Timeouts::Off;
    let roll = example_roll(sheet);
    let event = format!("R{}:1-{}", roll.replace(' ', "+"), if roll.len() == 1 { 5 } else { 9 });
    let rows = [
        Some((roll, "the roll; if it gives a choice, then type the move's number")),
        Some(("undo", "take back the last roll, and again for the one before")),
        Some(("resign", "the player to roll gives up; or name one: resign yellow")),
        has_clock.then_some(("timeout", "the player to roll has run out of time")),
        sheet.may_anyone_begin().then_some(("first yellow", "that colour begins")),
        Some((&event, "a whole event, for those who know the notation")),
        Some(("Enter", "show the board again")),
        Some(("quit", "stop; all is saved, and the same command goes on from here")),
    ];
    rows.iter().flatten().map(|(typed, meaning)| format!("  {typed:<13} {meaning}\n")).collect()
}

/// The reason is plain text.
pub(crate) fn problem(format: TextFormat, reason: &str) -> String {
    paragraph(format, &format!("{} {}", format.styled(BAD, "Nothing changed:"), printable(reason)))
}

pub(crate) fn farewell(
    format: TextFormat,
    sheet: &Sheet,
    file: &str,
    roll: Option<Roll>,
) -> String {
    let events = counted(sheet.events(), "event");
    let standing = describe_standing(sheet.game());
    let unplayed =
        roll.map(|roll| format!(" The roll of {roll} has no move yet: type it again next time."));
    paragraph(
        format,
        &format!(
            "Saved in {}: {events}; {standing}.{}",
            printable(file),
            unplayed.unwrap_or_default()
        ),
    )
}

fn paragraph(format: TextFormat, text: &str) -> String {
    format.wrapped(text, "", "  ") + "\n"
}

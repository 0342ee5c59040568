//! Score sheets with columns for each player, and a line for each round.

use super::cells::Cells;
use super::columns::{Columns, Meaning};
use super::header::Header;
use super::row::{Row, Sink};
use super::text::Text;
use crate::import::layout::{Alias, Field};
use crate::import::message::{Cause, Message, Stop};
use crate::import::values::{Who, is_same_label, phrases, tidied, whole_number};
use crate::text::quoted;

const OWN_FIELDS: [Field; 7] = {
    use Field::*;
    [Roll, SecondDie, Piece, From, To, Move, Capture]
};
/// More lines than any round takes.
const LONGEST_ROUND: usize = 12;

pub(super) struct Sheet<'a> {
    header: &'a Header,
    /// From left to right.
    players: Vec<Player>,
    /// Those who have columns, but none that is known to hold a roll.
    without_roll: Vec<String>,
    /// The columns that belong to no player, each with its place.
    shared: Vec<(usize, Meaning)>,
}

struct Player {
    label: String,
    columns: Vec<(usize, Meaning)>,
}

impl Player {
    fn has(&self, field: Field) -> bool {
        self.columns.iter().any(|column| column.1.field == Some(field))
    }
}

impl<'a> Sheet<'a> {
    /// A heading names a player and a field, as `North dice` does, or a player alone. Or the
    /// players have a line of their own above that of the fields.
    pub fn find(headers: &'a [Header], aliases: &[Alias], columns: &Columns) -> Option<Self> {
        let is_player = |name: &str| {
            let is_word = name.contains(char::is_alphabetic) && Who::read(name).is_some();
            is_word || aliases.iter().any(|alias| is_same_label(&alias.label, name))
        };
        let in_two_lines = headers.windows(2).find_map(|pair| {
            let labels = pair[0].names.iter().map(tidied).chain(std::iter::repeat(""));
            let mut owner = "";
            let headings = labels.zip(&pair[1].names).map(|(label, name)| {
                owner = if label.is_empty() { owner } else { label };
                is_own(columns.meaning(name)).then_some((owner, name))
            });
            Self::of(&pair[1], headings.collect(), columns)
        });
        let mut sheet = in_two_lines.or_else(|| {
            headers.iter().find_map(|header| {
                let heading = |name| match is_player(name) {
                    true => Some((name, "")),
                    false => label_and_field(name, columns),
                };
                Self::of(header, header.names.iter().map(tidied).map(heading).collect(), columns)
            })
        })?;
        // A heading such as `Total moves` only looks like a player's.
        sheet.without_roll.retain(|label| is_player(label));
        Some(sheet)
    }

    /// `headings` has a label and a field's name for each column that is a player's.
    fn of(
        header: &'a Header,
        headings: Vec<Option<(&str, &str)>>,
        columns: &Columns,
    ) -> Option<Self> {
        let mut sheet =
            Self { header, players: Vec::new(), without_roll: Vec::new(), shared: Vec::new() };
        for (at, heading) in headings.iter().enumerate() {
            let Some((label, name)) = *heading else {
                sheet.shared.extend(Some((at, header.meanings[at])).filter(|it| !is_own(it.1)));
                continue;
            };
            if sheet.players.iter().all(|player| player.label != label) {
                sheet.players.push(Player { label: label.to_owned(), columns: Vec::new() });
            }
            let roll = Meaning { field: Some(Field::Roll), ..Meaning::default() };
            let meaning = if name.is_empty() { roll } else { columns.meaning(name) };
            sheet.players.iter_mut().find(|it| it.label == label)?.columns.push((at, meaning));
        }
        let without_roll = sheet.players.iter().filter(|player| !player.has(Field::Roll));
        sheet.without_roll = without_roll.map(|player| player.label.clone()).collect();
        sheet.players.retain(|player| player.has(Field::Roll) && !player.label.is_empty());
        if !(2..=4).contains(&sheet.players.len()) {
            return None;
        }
        for (heading, name) in headings.iter().zip(&header.names) {
            let name = heading.map_or(name, |heading| heading.1);
            columns.meaning(name);
            columns.list(name);
        }
        Some(sheet)
    }

    /// A line with no round number of its own holds the extra rolls of the round above. Each
    /// player makes theirs before the next player rolls.
    pub fn read(&self, text: Text<'_>, sink: &mut dyn Sink) -> Result<(), Stop> {
        if let Some(label) = self.without_roll.first() {
            let why =
                format!("no column tells the roll of {}: call it Dice or Roll", quoted(label));
            return Err(Message::at(self.header.line, Cause::Columns, why).into());
        }
        let mut round = Round::default();
        self.header.each_record(text, sink, |cells, sink| {
            if let Some(id) = cells.game_heading() {
                std::mem::take(&mut round).flush(sink)?;
                sink.begin_game(&id);
                return sink.blank(*cells.lines.start());
            }
            let shared = self.shared_cells(cells);
            let rows: Vec<_> = self.players.iter().map(|it| own_row(it, &shared, cells)).collect();
            let number = shared.get(Field::Turn);
            let goes_on = if round.number.is_empty() {
                number.is_empty() && round.has_sixes_above(&rows)
            } else {
                number.is_empty() || number == round.number
            };
            let has_play = rows.iter().any(Row::has_play);
            if !goes_on
                || !has_play
                || shared.has(Field::Game) && shared.get(Field::Game) != round.game
            {
                round.flush(sink)?;
                number.clone_into(&mut round.number);
                shared.get(Field::Game).clone_into(&mut round.game);
            }
            if cells.is_remark() && !rows.iter().any(starts_with_die) || is_sum(cells) {
                return sink.skip(shared.line);
            } else if !has_play {
                return sink.row(&shared);
            }
            round.lines.push(rows);
            if round.lines.len() == LONGEST_ROUND { round.flush(sink) } else { Ok(()) }
        })?;
        round.flush(sink)
    }

    fn shared_cells(&self, cells: &Cells<'_>) -> Row {
        let mut row = Row::on_line(*cells.lines.start());
        for (at, meaning) in &self.shared {
            row.offer(meaning, cells.get(*at));
        }
        row
    }
}

#[derive(Default)]
struct Round {
    number: String,
    game: String,
    /// Each with a row for each player.
    lines: Vec<Vec<Row>>,
}

impl Round {
    /// Whether a line has the shape of extra rolls: it leaves a player out, and has a roll only
    /// under a six. This tells them from a new round where rounds have no numbers.
    fn has_sixes_above(&self, line: &[Row]) -> bool {
        let Some(above) = self.lines.last() else { return false };
        let is_six = |row: &Row| {
            let said = phrases(row.get(Field::Roll), false).unwrap_or_default();
            said.last().is_some_and(|last| last.dice.is_six())
        };
        let mut pairs = line.iter().zip(above);
        !line.iter().all(Row::has_play)
            && pairs.all(|(row, above)| !row.has_play() || is_six(above))
    }

    fn flush(&mut self, sink: &mut dyn Sink) -> Result<(), Stop> {
        let mut lines = std::mem::take(&mut self.lines);
        for player in 0..lines.first().map_or(0, Vec::len) {
            let rows = lines.iter_mut().map(|line| &mut line[player]).filter(|row| row.has_play());
            for (index, row) in rows.enumerate() {
                row.opens_column = index == 0;
                sink.row(row)?;
            }
        }
        Ok(())
    }
}

fn own_row(player: &Player, shared: &Row, cells: &Cells<'_>) -> Row {
    let mut row = shared.clone();
    row.set(Field::Player, &player.label);
    row.is_spoken = ![Field::Piece, Field::From, Field::Move].into_iter().any(|it| player.has(it));
    for (at, meaning) in &player.columns {
        row.offer(meaning, cells.get(*at));
    }
    row
}

fn starts_with_die(row: &Row) -> bool {
    row.get(Field::Roll).starts_with(|c: char| c.is_ascii_digit())
}

fn is_sum(cells: &Cells<'_>) -> bool {
    let first = cells.filled().next().unwrap_or_default();
    cells.is_remark() && !first.contains([' ', '#'])
}

fn is_own(meaning: Meaning) -> bool {
    meaning.field.is_some_and(|field| OWN_FIELDS.contains(&field))
}

/// Splits `North dice`, `dice_north` or `northDice` into the player and the longest name of a field.
fn label_and_field<'a>(heading: &'a str, columns: &Columns) -> Option<(&'a str, &'a str)> {
    let trim =
        |part: &'a str| part.trim_matches(|c: char| !c.is_alphanumeric()).trim_end_matches("'s");
    let letters = heading.char_indices().zip(heading.chars().skip(1));
    let ends_word = letters
        .filter(|&((_, c), next)| !c.is_alphanumeric() || c.is_lowercase() && next.is_uppercase());
    let halves = ends_word.flat_map(|((at, c), _)| {
        let (left, right) = heading.split_at(at + c.len_utf8());
        [(trim(left), trim(right)), (trim(right), trim(left))]
    });
    // In `Dice 1` the number is a die's.
    let is_label = |label: &str| !label.is_empty() && whole_number::<u8>(label).is_none();
    let fitting = halves.filter(|&(label, name)| is_label(label) && is_own(columns.meaning(name)));
    fitting.max_by_key(|half| half.1.len()).filter(|_| !is_own(columns.meaning(heading)))
}

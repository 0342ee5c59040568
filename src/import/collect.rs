//! From cells to the rows of games, whatever format the cells came in.

use std::collections::HashMap;

use super::cells::{self, Alias, PlaceCode, Who};
use super::columns::{Cells, Field};
use super::kind::{Kind, begins_game};
use super::limits::{CELL_BYTES, GAME_EVENTS, GAMES, KEPT_BYTES, ROWS};
use super::read_row::{kind_of, label_in, read_row, too_long};
use super::rows::{Log, LoggedGame, Row};
use super::{Problem, Settings};
use crate::text::{counted, quoted, with_commas};

/// The game that a row with no id belongs to: that of the row before it in its table or array.
pub(super) type Scope = Option<usize>;

/// How many lines of one sort are named before the rest are only counted.
const NAMED_LINES: usize = 5;

pub(super) struct Collector<'a> {
    pub settings: &'a Settings,
    /// Those of the settings, then those of the game being read.
    aliases: Vec<Alias>,
    log: Log,
    by_id: HashMap<Box<str>, usize>,
    columns: [Option<(usize, String)>; Field::COUNT],
    rows_seen: usize,
    kept_bytes: usize,
    splits_rolls_from_moves: bool,
}

impl<'a> Collector<'a> {
    pub fn new(settings: &'a Settings) -> Self {
        Self {
            settings,
            aliases: settings.players.clone(),
            log: Log::default(),
            by_id: HashMap::new(),
            columns: Default::default(),
            rows_seen: 0,
            kept_bytes: 0,
            splits_rolls_from_moves: false,
        }
    }

    /// Notes the column that a field is read from, to tell the user.
    pub fn use_column(&mut self, field: Field, rank: usize, name: &str) {
        let known = &mut self.columns[field as usize];
        if known.as_ref().is_none_or(|known| rank < known.0) {
            *known = Some((rank, format!("{}={}", field.name(), cells::tidied(name))));
        }
    }

    /// An error is a limit, and ends the import. A bad row is only held against its game.
    pub fn add(&mut self, line: u32, cells: &Cells, scope: &mut Scope) -> Result<(), Problem> {
        let kind = kind_of(cells);
        let is_event = match kind {
            Kind::Unstated => cells.has_play() || self.who_in(cells).is_some(),
            Kind::Other => cells.has_play(),
            Kind::Aside => false,
            _ => true,
        };
        if !is_event {
            if begins_game(cells.get(Field::Kind)) {
                *scope = None;
                self.game_of(line, cells.get(Field::Game), scope)?;
            }
            if [Field::Winner, Field::Result].iter().any(|&field| !cells.get(field).is_empty()) {
                let game = match cells.get(Field::Game) {
                    "" => *scope,
                    id => Some(self.game_of(line, id, &mut None)?),
                };
                self.add_winner(game, cells);
            }
            return self.skip(line);
        }
        self.count_row(line)?;
        let game = self.game_of(line, cells.get(Field::Game), scope)?;
        self.add_winner(Some(game), cells);
        self.log.has_initials |=
            label_in(cells).is_some_and(|label| matches!(label.as_bytes(), [b'A'..=b'z']));
        if self.log.games[game].problem.is_none() {
            let row = read_row(line, cells, kind, self.last_row(game), &self.aliases);
            match row.and_then(|row| self.append(game, row)) {
                Ok(()) => self.add_name(game, cells),
                Err(message) => self.spoil_game(game, line, message),
            }
        }
        Ok(())
    }

    /// A row that cannot be split into cells. `id` is its game's, if that much could be read.
    pub fn spoil(&mut self, line: u32, id: Option<&str>, why: String) -> Result<(), Problem> {
        self.count_row(line)?;
        match id.and_then(|id| self.by_id.get(id)) {
            Some(&game) => self.spoil_game(game, line, why),
            None => {
                self.kept_bytes += why.len() + size_of::<Problem>();
                self.log.strays.push(Problem::at(line, why));
            }
        }
        Ok(())
    }

    pub fn skip(&mut self, line: u32) -> Result<(), Problem> {
        let skipped = &mut self.log.skipped;
        skipped.count += 1;
        if skipped.first_lines.len() < NAMED_LINES && skipped.first_lines.last() != Some(&line) {
            skipped.first_lines.push(line);
        }
        self.count_row(line)
    }

    pub fn count_row(&mut self, line: u32) -> Result<(), Problem> {
        self.rows_seen += 1;
        if self.rows_seen > ROWS {
            Err(too_much(line, &counted(ROWS, "row")))
        } else if self.kept_bytes > KEPT_BYTES {
            Err(too_much(line, &format!("{} MiB of ids, names and errors", KEPT_BYTES >> 20)))
        } else {
            Ok(())
        }
    }

    /// Gives a game the id of what holds it, unless its rows gave it one.
    pub fn set_id(&mut self, game: usize, id: &str) {
        if self.log.games[game].id.is_none() && !id.is_empty() {
            self.kept_bytes += id.len();
            self.log.games[game].id = Some(id.into());
        }
    }

    /// Lets the rows that follow call these players by their ids or names.
    pub fn list_players(&mut self, players: &[Cells]) {
        self.aliases.truncate(self.settings.players.len());
        for player in players {
            let Some(who) = cells::who(player.get(Field::Colour), &[]) else { continue };
            let labels = [Field::Player, Field::Name].map(|field| player.get(field));
            let is_free = |label: &&&str| !label.is_empty() && cells::who(label, &[]).is_none();
            self.aliases.extend(labels.iter().filter(is_free).map(|label| Alias::new(label, who)));
        }
    }

    /// Names a player of a game, if the cells tell both who and what they are called.
    pub fn add_name(&mut self, game: usize, cells: &Cells) {
        let is_name = |text: &&str| !text.is_empty() && cells::who(text, &[]).is_none();
        let name = Some(cells.get(Field::Name))
            .filter(|name| !name.is_empty())
            .or(Some(cells.get(Field::Player)).filter(is_name));
        let Some((name, who)) = name.and_then(|name| Some((name, self.who_in(cells)?))) else {
            return;
        };
        let names = &mut self.log.games[game].names;
        if name.len() <= CELL_BYTES && names.iter().all(|known| known.0 != who) {
            self.kept_bytes += name.len() + size_of::<(Who, Box<str>)>();
            names.push((who, name.into()));
        }
    }

    /// Keeps what the cells say of how a game ended. `None` if they belong to no one game.
    pub fn add_winner(&mut self, game: Option<usize>, cells: &Cells) {
        let (winner, result) = (cells.get(Field::Winner), cells.get(Field::Result));
        self.log.has_winner_above_one |=
            super::cells::whole_number(winner).is_some_and(|number| number > 1);
        match game.map(|game| &mut self.log.games[game]) {
            Some(game) => self.kept_bytes += game.winner.add(winner) + game.result.add(result),
            None => self.log.has_stray_winner |= !winner.is_empty(),
        }
    }

    pub fn finish(mut self) -> Result<Log, Problem> {
        // A game that was announced and never played has only rows that are counted as skipped.
        self.log.games.retain(|game| game.len > 0 || game.problem.is_some());
        let has = |field: Field| self.columns[field as usize].is_some();
        if self.log.games.is_empty() {
            let nothing = "it holds no row with a roll or a move; if its columns have unusual \
                           names, give them as in --column colour=Farbe,roll=Wurf";
            return Err(self.log.strays.into_iter().next().unwrap_or(Problem::new(nothing)));
        }
        let is_missing =
            |column: &&super::NamedColumn| !column.name.is_empty() && !has(column.field);
        if let Some(column) = self.settings.columns.iter().find(is_missing) {
            return Err(Problem::new(format!(
                "it has no column {} that holds a number or a word",
                quoted(&column.name)
            )));
        }
        let lacks = |what: &str, flag: &str| {
            Err(Problem::new(format!("no column tells {what}; name it with {flag}")))
        };
        if !has(Field::Colour) && !has(Field::Player) && !has(Field::Name) {
            return lacks("whose turn it is", "--column colour=NAME");
        } else if !has(Field::Roll) {
            return lacks("the roll", "--column roll=NAME");
        } else if !has(Field::Piece) && !has(Field::From) {
            return lacks("which piece moves", "--column piece=NAME or --column from=NAME");
        }
        let columns = Field::all().into_iter().zip(self.columns);
        self.log.columns = columns.filter_map(|(field, read)| Some((field, read?.1))).collect();
        Ok(self.log)
    }

    fn who_in(&self, cells: &Cells) -> Option<Who> {
        cells::who(label_in(cells)?, &self.aliases)
    }

    fn game_of(&mut self, line: u32, id: &str, scope: &mut Scope) -> Result<usize, Problem> {
        if id.len() > CELL_BYTES {
            return Err(Problem::at(line, too_long(id)));
        }
        let known = if id.is_empty() { *scope } else { self.by_id.get(id).copied() };
        let game = known.unwrap_or(self.log.games.len());
        if known.is_none() {
            if game == GAMES {
                return Err(too_much(line, &counted(GAMES, "game")));
            }
            self.log.games.push(LoggedGame::default());
            self.set_id(game, id);
            self.by_id.extend((!id.is_empty()).then(|| (id.into(), game)));
        }
        Ok(*scope.insert(game))
    }

    fn spoil_game(&mut self, game: usize, line: u32, message: String) {
        self.kept_bytes += message.len();
        self.log.games[game].problem.get_or_insert_with(|| Box::new(Problem::at(line, message)));
    }

    fn last_row(&self, game: usize) -> Option<Row> {
        let game = &self.log.games[game];
        (game.len > 0).then(|| self.log.rows[game.last as usize])
    }

    /// Adds an event, or the rest of the game's last one.
    fn append(&mut self, game: usize, mut row: Row) -> Result<(), String> {
        if row.kind == Kind::Pass {
            (row.piece, row.from, row.to) = (None, None, None);
        }
        self.splits_rolls_from_moves |= row.kind == Kind::Roll && !row.has_move();
        let (last, at) = (self.last_row(game), self.log.games[game].last as usize);
        if let Some(last) = last.filter(|last| self.completes(last, &row)) {
            self.splits_rolls_from_moves = true;
            self.log.rows[at] = Row { roll: last.roll, ..row };
        } else if row.roll.is_some() || matches!(row.kind, Kind::Resign | Kind::Timeout) {
            self.push(game, row)?;
        } else if last.is_some_and(|last| reports_capture(&last, &row)) {
            self.log.rows[at].capture = true;
            return Ok(());
        } else if row.kind == Kind::Other || last.is_some_and(|last| ends_turn(&last, &row)) {
            self.rows_seen -= 1;
            return self.skip(row.line).map_err(|problem| problem.message);
        } else {
            return Err("this row has no roll, and follows none by its player".to_owned());
        }
        self.log.has_origins |= row.from.is_some();
        self.log.has_destinations |= row.to.is_some();
        Ok(())
    }

    /// Whether `row` tells what came of the roll in `last`.
    fn completes(&self, last: &Row, row: &Row) -> bool {
        // A row may tell which piece was picked, before another tells where it went.
        let is_pick = last.kind == Kind::Other
            && last.piece.is_some()
            && last.to.is_none()
            && row.piece.is_none_or(|piece| Some(piece) == last.piece);
        let is_open = last.who == row.who
            && (!last.has_move() || (is_pick && row.kind == Kind::Move))
            && matches!(last.kind, Kind::Unstated | Kind::Roll | Kind::Other);
        let repeats_roll = row.roll == last.roll
            && (last.kind == Kind::Roll || is_pick)
            && !matches!(row.kind, Kind::Roll | Kind::Unstated);
        let is_outcome = match row.kind {
            Kind::Resign => false,
            Kind::Timeout => self.splits_rolls_from_moves || row.has_move(),
            Kind::Pass | Kind::Move => true,
            _ => row.has_move(),
        };
        is_open && is_outcome && (row.roll.is_none() || repeats_roll)
    }

    fn push(&mut self, game: usize, row: Row) -> Result<(), String> {
        let (rows, game) = (&mut self.log.rows, &mut self.log.games[game]);
        if game.len == GAME_EVENTS {
            let most = with_commas(GAME_EVENTS as usize);
            return Err(format!("it has more than {most} events, the limit for a logged game"));
        }
        let at = rows.len() as u32;
        match game.len {
            0 => game.first = at,
            _ => rows[game.last as usize].next = at,
        }
        (game.last, game.len) = (at, game.len + 1);
        if rows.len() == rows.capacity() {
            // Doubling would overshoot the limit by most of itself.
            rows.reserve_exact(rows.len().clamp(256, ROWS / 8));
        }
        rows.push(row);
        Ok(())
    }
}

/// Whether a row with no roll only says that the move before it sent a piece to its yard.
fn reports_capture(last: &Row, row: &Row) -> bool {
    let sends_back = row.who != last.who
        && matches!(row.to, Some(PlaceCode::Yard | PlaceCode::Home | PlaceCode::Number(..=0)));
    last.has_move() && (row.kind == Kind::Capture || sends_back)
}

/// Whether a row with no roll only says that the turn passes on after the player's last event.
fn ends_turn(last: &Row, row: &Row) -> bool {
    row.kind == Kind::Pass && last.who == row.who
}

fn too_much(line: u32, limit: &str) -> Problem {
    Problem::at(line, format!("it has more than {limit}, the limit for one log; split it by game"))
}

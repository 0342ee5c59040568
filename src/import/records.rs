//! A log's games as records, and what the user should know of how they were read.

use super::Problem;
use super::events::Reading;
use super::infer::Choice;
use super::rows::{Log, LoggedGame};
use super::winner;
use crate::diagnose::{Settings, Timeline};
use crate::formats::Source;
use crate::game::Fault;
use crate::record::{Claim, Item, Record};
use crate::replay::Refusal;
use crate::text::{counted, listed};

/// Yields the damage that belongs to no one game, then each game in the order of its first row.
pub(crate) struct Import {
    log: Log,
    choice: Choice,
    settings: super::Settings,
    yielded: usize,
    misses_passes: bool,
    may_join_games: bool,
    /// The games whose winner could not be made a claim.
    unchecked: Vec<usize>,
}

/// One game's record, and what was found in making it.
struct Imported {
    record: Record,
    first_fault: Option<Fault>,
    is_winner_unclear: bool,
}

impl Import {
    pub(super) const fn new(log: Log, choice: Choice, settings: super::Settings) -> Self {
        Self {
            log,
            choice,
            settings,
            yielded: 0,
            misses_passes: false,
            may_join_games: false,
            unchecked: Vec::new(),
        }
    }

    /// The values of `--column` that would state which columns were read. None if all are stated.
    pub fn columns(&self) -> Vec<&str> {
        let (read, named) = (&self.log.columns, &self.settings.columns);
        let is_stated = read.iter().all(|read| named.iter().any(|named| named.field == read.0));
        read.iter().filter(|_| !is_stated).map(|column| column.1.as_str()).collect()
    }

    /// The flags that would state the layout, each with its value. None if all are stated.
    pub fn flags(&self) -> Vec<String> {
        let flags = self.choice.layout.flags(self.choice.needs).into_iter();
        let flags: Vec<_> = flags.filter(|flag| !flag.1).map(|flag| flag.0).collect();
        if flags.iter().all(|flag| self.settings.layout.has(flag)) { Vec::new() } else { flags }
    }

    /// What else to tell the user, once the games have been taken.
    pub fn notes(&self) -> Vec<String> {
        let (mut notes, skipped) = (Vec::new(), &self.log.skipped);
        if skipped.count > 0 {
            notes.push(format!(
                "skipped {} with no roll or move, {} line{} {}",
                counted(skipped.count, "row"),
                if skipped.count > skipped.first_lines.len() { "beginning on" } else { "on" },
                if skipped.first_lines.len() == 1 { "" } else { "s" },
                listed(&skipped.first_lines, "and")
            ));
        }
        if !self.log.has_destinations && self.choice.needs.piece_ids {
            notes.push(
                "no squares were read, so each move is worked out from its piece and a miscount \
                 cannot show. If the log has squares, name them with --column from=NAME,to=NAME"
                    .to_owned(),
            );
        }
        notes.extend(self.choice.runner_up.iter().map(|flags| {
            format!(
                "a row that does not add up would fit under {flags}, but one row is no proof of \
                 so unusual a layout; state it if it is right"
            )
        }));
        if let Some(&first) = self.unchecked.first() {
            let others = match self.unchecked.len() - 1 {
                0 => String::new(),
                count => format!(" and {}", counted(count, "other game")),
            };
            notes.push(format!(
                "the result of {}{others} is not checked, as the log's winner or result does not \
                 clearly name one of the players",
                self.log.title(first)
            ));
        }
        if self.log.has_stray_winner {
            notes.push("a winner is not checked, as it belongs to no one game's rows".to_owned());
        }
        if self.misses_passes {
            notes.push(
                "the log has no roll without a move, so it seems to leave passes out. They cannot \
                 be invented, and verify will find turns out of order that no player is to blame for"
                    .to_owned(),
            );
        }
        if self.may_join_games {
            notes.push(
                "rows go on after the game has ended. If the log holds several games, name the \
                 column that tells them apart with --column game=NAME"
                    .to_owned(),
            );
        }
        notes
    }

    fn record(&self, game: &LoggedGame) -> Result<Imported, Problem> {
        if let Some(problem) = &game.problem {
            return Err((**problem).clone());
        }
        let mut reading = Reading::new(&self.log, game, &self.choice.layout, self.settings.rules)?;
        let mut record = Record::leaving_first_roll_open(reading.game());
        record.tags.id = game.id.as_deref().map(str::to_owned);
        for (who, name) in &game.names {
            reading.colour(*who).into_iter().for_each(|colour| record.set_name(colour, name));
        }
        let mut first_fault = None;
        for (number, row) in (1..).zip(self.log.rows_of(game)) {
            let refuse = |why: &str| Problem::at(row.line, format!("event {number}: {why}"));
            let event = reading.event(row).map_err(|unread| refuse(&reading.explain(unread)))?;
            match reading.play(&event) {
                Err(Refusal::Ambiguous) if first_fault.is_none() => {
                    return Err(refuse(
                        "the piece has several legal moves, and the row has no destination",
                    ));
                }
                Err(Refusal::Illegal(fault)) if first_fault.is_none() => {
                    if let Some(lost) = self.damage_before(row.line, game) {
                        return Err(refuse(&format!(
                            "it cannot be judged, as the row lost on line {lost} may be this game's"
                        )));
                    }
                    first_fault = Some(fault);
                }
                _ => {}
            }
            record.push(event);
        }
        let claimed = winner::claimed(&self.log, game, &reading, &self.settings.players);
        let is_winner_unclear = claimed.is_err();
        if let Ok(standing @ Some(_)) = claimed {
            record.items.push(Item::Claim(Claim::Result(standing)));
        }
        let settings = Settings { skip_hints: true, ..Settings::default() };
        let normal = Timeline::of(&Source::of_record(&record), &settings)
            .into_record_by_places()
            .ok_or_else(|| Problem::new("its id or a name cannot be written in LDN"))?;
        Ok(Imported { record: normal, first_fault, is_winner_unclear })
    }

    /// A lost row would make an honest game look illegal from there on.
    fn damage_before(&self, line: u32, game: &LoggedGame) -> Option<u32> {
        let strays = &self.log.strays;
        let lost =
            strays[..strays.partition_point(|stray| stray.line <= Some(line))].last()?.line?;
        let began = self.log.rows_of(game).next()?.line;
        (lost.saturating_add(1) >= began).then_some(lost)
    }
}

impl Iterator for Import {
    type Item = Result<Record, Problem>;

    fn next(&mut self) -> Option<Self::Item> {
        let at = self.yielded;
        self.yielded += 1;
        let Some(index) = at.checked_sub(self.log.strays.len()) else {
            return Some(Err(self.log.strays[at].clone()));
        };
        Some(match self.record(self.log.games.get(index)?) {
            Ok(Imported { record, first_fault: fault, is_winner_unclear }) => {
                self.unchecked.extend(is_winner_unclear.then_some(index));
                self.misses_passes |=
                    !self.choice.has_passes && matches!(fault, Some(Fault::WrongTurn { .. }));
                self.may_join_games |= record.id().is_none() && fault == Some(Fault::GameOver);
                Ok(record)
            }
            Err(Problem { line, message }) => {
                let title = self.log.title(index);
                Err(Problem { line, message: format!("{title} is left out: {message}") })
            }
        })
    }
}

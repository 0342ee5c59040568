//! A log's games as records, and what the user should know of how they were read.

use super::Problem;
use super::events::Reading;
use super::infer::Choice;
use super::rows::{Log, LoggedGame};
use crate::game::{Fault, Rules};
use crate::ldn::Source;
use crate::record::Record;
use crate::replay::{Refusal, Settings, Timeline};
use crate::text::{counted, listed};

/// Yields the damage that belongs to no one game, then each game in the order of its first row.
pub(crate) struct Import {
    log: Log,
    choice: Choice,
    rules: Rules,
    yielded: usize,
    misses_passes: bool,
    may_join_games: bool,
}

impl Import {
    pub(super) const fn new(log: Log, choice: Choice, rules: Rules) -> Self {
        Self { log, choice, rules, yielded: 0, misses_passes: false, may_join_games: false }
    }

    /// The values of `--column` that would state which columns were read.
    pub fn columns(&self) -> &[String] {
        &self.log.columns
    }

    /// The flags that would state the layout, each with its value.
    pub fn flags(&self) -> Vec<String> {
        let flags = self.choice.layout.flags(self.choice.needs).into_iter();
        flags.filter(|flag| !flag.1).map(|flag| flag.0).collect()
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
        notes.extend(self.choice.runner_up.iter().map(|flags| {
            format!(
                "every row would fit under {flags}, but one row is no proof of so unusual a \
                 layout; state it if it is right"
            )
        }));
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

    /// The game's record, and its first fault.
    fn record(&self, game: &LoggedGame) -> Result<(Record, Option<Fault>), Problem> {
        if let Some(problem) = &game.problem {
            return Err((**problem).clone());
        }
        let mut reading = Reading::new(&self.log, game, &self.choice.layout, self.rules)?;
        let mut record = Record::new(reading.game());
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
        let settings = Settings { skip_hints: true, ..Settings::default() };
        let normal = Timeline::of(&Source::from_text(record.to_string()), &settings)
            .into_normal_record()
            .ok_or_else(|| Problem::new("its id or a name cannot be written in LDN"))?;
        Ok((normal, first_fault))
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
            Ok((record, fault)) => {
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

//! Joining a game's entries into turns: a roll with its moves, a timeout with what the server then
//! did, a reroll with the roll that it throws away.

use super::game::{Act, LoggedGame, Reach, Turn, Unsure};
use super::shape::TurnShape;
use crate::game::Roll;
use crate::import::fields::{Entry, Mark, Step};
use crate::import::values::{Dice, Kind, Who};

pub(super) struct Turns<'a> {
    pub game: LoggedGame<'a>,
    pub shape: TurnShape,
    /// Whether rows are lost since the last turn, so that nothing can be joined to it.
    pub is_sealed: bool,
    /// The entry being added, among its room's.
    pub at: usize,
}

impl Turns<'_> {
    pub fn come_or_go(&mut self, entry: &Entry, who: Who) {
        if entry.kind == Kind::Join && !self.game.seated.contains(&who) {
            self.game.seated.push(who);
        } else if entry.kind == Kind::Leave && self.game.turns.is_empty() {
            self.game.seated.retain(|&seated| seated != who);
        } else if entry.kind == Kind::Leave {
            self.give_up(entry, who, Act::Leave);
        }
    }

    /// Adds an event's entry. `next_roller` tells who rolls in the next, if anybody does.
    #[inline]
    pub fn add(
        &mut self,
        entry: &Entry,
        who: Option<Who>,
        next_roller: &mut dyn FnMut() -> Option<Who>,
    ) -> Result<(), &'static str> {
        if entry.kind == Kind::Pass && entry.step != Step::default() {
            return self.add(&Entry { step: Step::default(), ..*entry }, who, next_roller);
        }
        let last = self.game.turns.last();
        let goes_on = !entry.dice.is_given()
            && entry.kind != Kind::Resign
            && (entry.kind != Kind::Timeout || last.is_some_and(|it| it.act == Act::Blank));
        let who = who
            .or(last.filter(|_| goes_on).map(|last| last.who))
            .ok_or("this row names no player")?;
        // Another player may leave between a roll and its move.
        if let Some(leaving) =
            self.game.turns.pop_if(|last| goes_on && last.who != who && last.is_giving_up())
        {
            self.add(entry, Some(who), next_roller)?;
            self.game.turns.push(leaving);
            return Ok(());
        }
        let (game, shape) = (&self.game, self.shape);
        let own = game.turns.last().filter(|last| last.who == who && !self.is_sealed);
        match (entry.kind, own) {
            // A roll with no type begins a turn, unless it follows its player's.
            (Kind::Unstated, None) if entry.dice.is_given() => _ = self.push(entry, who),
            (Kind::Resign, _) => self.give_up(entry, who, Act::Resign),
            (Kind::Reroll, own) => {
                self.reroll(entry, who, own.cloned(), next_roller() == Some(who))?
            }
            _ if shape.reports_capture(game, entry, who) => {
                self.game.steps.last_mut().into_iter().for_each(|step| step.capture = true);
            }
            (_, Some(own)) if shape.completes(game, own, entry) => self.join(entry, false),
            (_, Some(own)) if shape.adds_move(game, own, entry) => self.join(entry, true),
            // The server played for a player who had run out of time.
            (kind, Some(own))
                if own.act == Act::Timeout
                    && !own.dice.is_given()
                    && entry.dice.is_given()
                    && kind != Kind::Timeout =>
            {
                self.game.turns.pop();
                self.push(entry, who).is_auto = true;
            }
            (Kind::Remark | Kind::Unknown, Some(own))
                if own.kind != entry.kind && own.dice == entry.dice && !entry.step.is_given() => {}
            (kind, _) if entry.dice.is_given() || kind == Kind::Timeout => {
                _ = self.push(entry, who)
            }
            (Kind::Remark | Kind::Unknown, _) | (Kind::Pass, Some(_)) => {}
            // It names the player whom the turn passes to.
            (Kind::Pass, None) if next_roller() == Some(who) => {}
            (Kind::Pass, None) => self.push(entry, who).dice = Dice::Unknown,
            (_, None) if game.turns.is_empty() => {
                return Err(
                    "it begins with a move and no roll, so this row's die or the rows before it are lost",
                );
            }
            _ if self.is_sealed => {
                return Err("this row has no roll, and the numbers skip just before it");
            }
            _ => return Err("this row has no roll, and follows none by its player"),
        }
        Ok(())
    }

    #[inline(always)]
    fn push(&mut self, entry: &Entry, who: Who) -> &mut Turn {
        let steps = self.game.steps.len();
        if entry.step.is_given() {
            self.game.steps.push(entry.step);
        }
        self.is_sealed = false;
        if entry.is(Mark::Short) && entry.step.is_given() {
            self.game.doubt(self.game.turns.len(), entry.line, Reach::Near, Unsure::ShortRow);
        }
        self.game.turns.push(Turn {
            entries: self.at..self.at + 1,
            line: entry.line,
            who,
            dice: entry.dice,
            act: act_of(entry),
            is_auto: entry.is(Mark::Auto) || (entry.kind == Kind::Timeout && entry.step.is_given()),
            is_spoken: entry.is(Mark::Spoken),
            time: entry.time,
            kind: entry.kind,
            steps: steps..self.game.steps.len(),
        });
        let last = self.game.turns.len() - 1;
        &mut self.game.turns[last]
    }

    /// Makes an entry part of the last turn: a further move, or else what came of its roll.
    fn join(&mut self, entry: &Entry, is_further: bool) {
        let LoggedGame { turns, steps, .. } = &mut self.game;
        let Some(turn) = turns.last_mut() else { return };
        let picked =
            steps.get(turn.steps.start).and_then(|step| step.piece).filter(|_| !is_further);
        if !is_further {
            steps.truncate(turn.steps.start);
        }
        steps.extend(
            entry
                .step
                .is_given()
                .then_some(Step { piece: entry.step.piece.or(picked), ..entry.step }),
        );
        if let (Some(&[first]), Some(&[second])) = (
            turn.dice.roll().as_ref().map(Roll::faces),
            entry.dice.roll().as_ref().map(Roll::faces),
        ) && self.shape.plays_both_dice
        {
            turn.dice = Roll::new(&[first, second]).map_or(turn.dice, Dice::Rolled);
        }
        let was_late = turn.act == Act::Timeout || entry.kind == Kind::Timeout;
        turn.steps.end = steps.len();
        turn.act = if is_further && !turn.steps.is_empty() { Act::Moved } else { act_of(entry) };
        turn.is_auto |= entry.is(Mark::Auto) || (was_late && turn.act == Act::Moved);
        if was_late && turn.act != Act::Moved {
            turn.act = Act::Timeout;
        }
        turn.entries.end = self.at + 1;
        turn.line = entry.line;
        turn.time = entry.time.or(turn.time);
        turn.kind = entry.kind;
    }

    /// The row holds the roll that is thrown away, or follows it and may hold the new one.
    fn reroll(
        &mut self,
        entry: &Entry,
        who: Who,
        own: Option<Turn>,
        rolls_next: bool,
    ) -> Result<(), &'static str> {
        let follows_roll = |own: &Turn| {
            let is_waiting = matches!(own.act, Act::Blank | Act::Unsaid);
            is_waiting
                && (matches!(own.kind, Kind::Roll | Kind::Reroll)
                    || !entry.dice.is_given()
                    || entry.step.is_given()
                    || !rolls_next)
        };
        let Some(thrown) = own.filter(follows_roll).map(|own| own.dice) else {
            self.push(entry, who).act = Act::Reroll;
            return if entry.dice.is_given() {
                Ok(())
            } else {
                Err("this reroll follows no roll by its player")
            };
        };
        self.game.turns.last_mut().into_iter().for_each(|last| last.act = Act::Reroll);
        if entry.dice.is_given() && !(entry.dice == thrown && rolls_next && !entry.step.is_given())
        {
            self.push(entry, who).kind = Kind::Roll;
        }
        Ok(())
    }

    fn give_up(&mut self, entry: &Entry, who: Who, act: Act) {
        // Once is enough, and `add` steps back over each of a run of these.
        let mut latest = self.game.turns.iter().rev().take_while(|turn| turn.is_giving_up());
        if latest.any(|turn| turn.who == who && turn.act == act) {
            return;
        }
        self.push(&Entry { dice: Dice::Absent, step: Step::default(), ..*entry }, who).act = act;
    }
}

fn act_of(entry: &Entry) -> Act {
    match entry.kind {
        _ if entry.step.is_given() => Act::Moved,
        Kind::Pass => Act::Passed,
        Kind::Timeout => Act::Timeout,
        _ if entry.is(Mark::Spoken) => Act::Unsaid,
        _ if entry.is(Mark::Short) => Act::Short,
        _ => Act::Blank,
    }
}

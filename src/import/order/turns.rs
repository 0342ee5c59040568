//! Joining a game's entries into turns: a roll with its moves, a timeout with what the server then
//! did, a reroll with the roll that it throws away.

use super::game::{Act, Doubt, LoggedGame, Reach, Turn, Unsure};
use super::players::Players;
use super::room::{Part, Room};
use super::survey::Survey;
use crate::game::Roll;
use crate::import::fields::{Entry, Mark, Slot, Step};
use crate::import::layout::Field;
use crate::import::limits::GAME_EVENTS;
use crate::import::message::{Cause, Message};
use crate::import::values::{Dice, Kind, PlaceCode, Who};
use crate::text::with_commas;

/// What the rules allow one turn to hold.
#[derive(Clone, Copy, Debug)]
pub(in crate::import) struct TurnShape {
    pub has_several_moves: bool,
    /// Whether two dice are rolled, and each may make a move.
    pub plays_both_dice: bool,
}

struct Assembly<'a> {
    game: LoggedGame<'a>,
    shape: TurnShape,
    splits_rolls: bool,
    has_move_rows: bool,
    /// Whether rows are lost since the last turn, so that nothing can be joined to it.
    is_sealed: bool,
    /// The entry being added, among its room's.
    at: usize,
}

pub(in crate::import) fn assemble<'a>(
    room: &'a Room,
    part: Part,
    shape: TurnShape,
    survey: &Survey,
) -> Result<LoggedGame<'a>, Message> {
    let entries = &room.entries[part.entries.clone()];
    if let Some(bad) = entries.iter().find(|entry| entry.kind == Kind::Bad) {
        return Err(Message::at(
            bad.line,
            Cause::BadRow,
            room.details.get(bad.details, Slot::Flaw),
        ));
    }
    let mut players = Players::of(entries, &room.about, &room.details, survey)?;
    let (turns, steps, doubts, names, labels, seated) = Default::default();
    let mut assembly = Assembly {
        at: part.entries.start,
        game: LoggedGame { room, part, turns, steps, doubts, names, labels, seated },
        shape,
        splits_rolls: survey.splits_rolls
            || entries.iter().any(|it| it.kind == Kind::Roll && !it.step.is_given()),
        has_move_rows: entries
            .iter()
            .any(|entry| entry.kind == Kind::Move && !entry.is(Mark::Part)),
        is_sealed: false,
    };
    assembly.doubt_the_whole(survey);
    assembly.game.seated.extend(room.about.iter().filter_map(|entry| players.who(entry)));
    let mut last_event: Option<&Entry> = None;
    for (at, entry) in entries.iter().enumerate() {
        let who = players.who(entry);
        assembly.doubt_row(entry, who, last_event);
        let is_offer = entry.is(Mark::Part)
            && assembly.has_move_rows
            && assembly.follows_roll_row(entries, at);
        if entry.is_event() && !is_offer {
            let next = entries[at + 1..].iter().find(|next| next.is_event());
            let next = next.map(|next| (next, players.who(next)));
            let added = assembly.add(entry, who, next);
            let repeats = last_event.is_some_and(|last| last.content() == entry.content());
            let cause = |why| if repeats { "this row repeats the one before it" } else { why };
            added.map_err(|why| Message::at(entry.line, Cause::BadRow, cause(why)))?;
            last_event = Some(entry);
        } else if let Some(who) = who {
            assembly.come_or_go(entry, who);
        }
        if assembly.game.turns.len() > GAME_EVENTS {
            let why = format!(
                "it has more than {} events, the limit for a logged game",
                with_commas(GAME_EVENTS)
            );
            return Err(Message::at(entry.line, Cause::TooLarge, why));
        }
        assembly.at += 1;
    }
    Ok(LoggedGame { names: players.names, labels: players.labels, ..assembly.game })
}

impl Assembly<'_> {
    fn doubt(&mut self, line: u32, reach: Reach, unsure: Unsure) {
        self.game.doubts.push(Doubt { turn: self.game.turns.len(), reach, line, unsure });
    }

    fn doubt_the_whole(&mut self, survey: &Survey) {
        let Some(first) = self.game.entries().first() else { return };
        let number = first.number.map_or(0, |number| number.get() - 1);
        let is_late = number > 1
            && first.is_event()
            && survey.counts_from_start
            && !survey.counts_across_games();
        let next = self.game.entries().iter().filter_map(|entry| entry.number).nth(1);
        let doubts = [
            (self.game.room.has_returned, Unsure::Returned),
            (self.game.part.is_unordered, Unsure::Unordered),
            (
                is_late && next.is_some_and(|next| next.get() <= number + 2),
                Unsure::LateStart(number),
            ),
        ];
        for (_, unsure) in doubts.into_iter().filter(|doubt| doubt.0) {
            self.doubt(first.line, Reach::Rest, unsure);
        }
    }

    fn doubt_row(&mut self, entry: &Entry, who: Option<Who>, last_event: Option<&Entry>) {
        let number = entry.number.map_or(0, |number| number.get() - 1);
        let is_repeat =
            || entry.is_event() && last_event.is_some_and(|last| last.content() == entry.content());
        let (reach, unsure) = match entry.kind {
            _ if entry.is(Mark::FollowsHole) => (Reach::Rest, Unsure::Hole(number)),
            _ if entry.is(Mark::Clashes) => (Reach::Rest, Unsure::Clash(number)),
            Kind::Unstated | Kind::Unknown | Kind::Move
                if entry.is(Mark::Short) && !entry.has_play() =>
            {
                (Reach::Rest, Unsure::ShortRow)
            }
            Kind::Unknown => match self.game.room.details.field(entry.details, Field::Type) {
                "" => (Reach::Near, Unsure::UnreadLine),
                name => (Reach::Near, Unsure::UnknownType(name.to_owned())),
            },
            Kind::Unstated if who.is_some() && !entry.has_play() => (Reach::Near, Unsure::EmptyRow),
            _ if is_repeat() => (Reach::Near, Unsure::Repeat),
            _ => return,
        };
        self.is_sealed |= entry.is(Mark::FollowsHole);
        self.doubt(entry.line, reach, unsure);
        // The row may be the one that tells what came of the last roll.
        let is_open = self.game.turns.last().is_some_and(|last| {
            (last.act == Act::Blank && self.splits_rolls)
                || (last.act == Act::Moved
                    && !entry.dice.is_given()
                    && (entry.is_event() || self.shape.has_several_moves))
        });
        if let Some(doubt) = self.game.doubts.last_mut().filter(|_| is_open) {
            doubt.turn -= 1;
        }
    }

    /// Where moves have rows of their own, a list in a roll's row holds the moves on offer.
    fn follows_roll_row(&self, entries: &[Entry], at: usize) -> bool {
        entries[..at]
            .iter()
            .rev()
            .find(|entry| !entry.is(Mark::Part))
            .is_some_and(|row| row.kind == Kind::Roll)
    }

    fn come_or_go(&mut self, entry: &Entry, who: Who) {
        if entry.kind == Kind::Join && !self.game.seated.contains(&who) {
            self.game.seated.push(who);
        } else if entry.kind == Kind::Leave && self.game.turns.is_empty() {
            self.game.seated.retain(|&seated| seated != who);
        } else if entry.kind == Kind::Leave {
            self.give_up(entry, who, Act::Leave);
        }
    }

    /// `next` is the next event's entry, with its player.
    fn add(
        &mut self,
        entry: &Entry,
        who: Option<Who>,
        next: Option<(&Entry, Option<Who>)>,
    ) -> Result<(), &'static str> {
        let entry = &Entry {
            step: if entry.kind == Kind::Pass { Step::default() } else { entry.step },
            ..*entry
        };
        let last = self.game.turns.last().cloned();
        let goes_on = !entry.dice.is_given() && entry.kind != Kind::Resign;
        let goes_on = goes_on
            && (entry.kind != Kind::Timeout
                || last.as_ref().is_some_and(|it| it.act == Act::Blank));
        let who = who
            .or(last.as_ref().filter(|_| goes_on).map(|last| last.who))
            .ok_or("this row names no player")?;
        // Another player may leave between a roll and its move.
        if let Some(leaving) = self.game.turns.pop_if(|last| {
            goes_on && last.who != who && matches!(last.act, Act::Leave | Act::Resign)
        }) {
            self.add(entry, Some(who), next)?;
            self.game.turns.push(leaving);
            return Ok(());
        }
        let own = last.as_ref().filter(|last| last.who == who && !self.is_sealed);
        let rolls_next = next.is_some_and(|(next, by)| by == Some(who) && next.dice.is_given());
        match (entry.kind, own) {
            (Kind::Resign, _) => self.give_up(entry, who, Act::Resign),
            (Kind::Reroll, _) => self.reroll(entry, who, own, rolls_next)?,
            _ if last.as_ref().is_some_and(|last| self.reports_capture(last, entry, who)) => {
                self.game.steps.last_mut().into_iter().for_each(|step| step.capture = true);
            }
            (_, Some(own)) if self.completes(own, entry) => self.join(entry, false),
            (_, Some(own)) if self.adds_move(own, entry) => self.join(entry, true),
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
            (Kind::Pass, None) if rolls_next => {}
            (Kind::Pass, None) => self.push(entry, who).dice = Dice::Unknown,
            (_, None) if last.is_none() => {
                return Err(
                    "the game begins with a move and no roll, so its first rows seem to be lost",
                );
            }
            _ if self.is_sealed => {
                return Err("this row has no roll, and the numbers skip just before it");
            }
            _ => return Err("this row has no roll, and follows none by its player"),
        }
        Ok(())
    }

    fn push(&mut self, entry: &Entry, who: Who) -> &mut Turn {
        let steps = self.game.steps.len();
        self.game.steps.extend(entry.step.is_given().then_some(entry.step));
        self.is_sealed = false;
        if entry.is(Mark::Short) && entry.step.is_given() {
            self.doubt(entry.line, Reach::Near, Unsure::ShortRow);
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

    /// Whether an entry tells what came of its player's roll in `last`.
    fn completes(&self, last: &Turn, entry: &Entry) -> bool {
        // A row may tell which piece was picked, before another tells where it went.
        let is_remark = matches!(last.kind, Kind::Remark | Kind::Unknown);
        let is_pick = is_remark
            && matches!(self.game.steps_of(last), [Step { piece: picked @ Some(_), to: None, .. }]
                if entry.step.piece.is_none() || entry.step.piece == *picked);
        let is_waiting =
            matches!(last.act, Act::Blank | Act::Short | Act::Unsaid) && last.kind != Kind::Move;
        let has_timed_out = last.act == Act::Timeout && last.dice.is_given();
        let is_open = is_waiting || has_timed_out || (is_pick && entry.kind == Kind::Move);
        let has_own_row = last.kind == Kind::Roll || is_pick || has_timed_out;
        let repeats_roll = has_own_row
            && !matches!(entry.kind, Kind::Roll | Kind::Unstated)
            && (entry.dice == last.dice || self.spends_die(last, entry));
        let is_outcome = match entry.kind {
            Kind::Timeout => {
                !has_timed_out && (self.splits_rolls || entry.step.is_given() || last.is_spoken)
            }
            Kind::Pass | Kind::Move => true,
            _ => entry.step.is_given(),
        };
        is_open && is_outcome && (!entry.dice.is_given() || repeats_roll)
    }

    /// Whether an entry's one die is a part of what was rolled, and no roll of its own.
    fn spends_die(&self, last: &Turn, entry: &Entry) -> bool {
        let (Some(roll), Some(spent)) = (last.dice.roll(), entry.dice.roll()) else { return false };
        let is_in_hand = roll.faces().contains(&spent.faces()[0])
            || (self.shape.has_several_moves && roll.is_single());
        spent.is_single() && is_in_hand && entry.kind == Kind::Move
    }

    /// Whether an entry is a further move on its player's roll in `last`.
    fn adds_move(&self, last: &Turn, entry: &Entry) -> bool {
        let is_single = |dice: Dice| dice.roll().is_some_and(Roll::is_single);
        if self.shape.plays_both_dice && is_single(last.dice) && is_single(entry.dice) {
            return true;
        }
        let is_move = entry.step.is_given() && !matches!(entry.kind, Kind::Remark | Kind::Unknown);
        let has_roll_row = self.game.room.entries[last.entries.start].kind == Kind::Roll
            && entry.kind == Kind::Move;
        // Where each move's row repeats both dice, the second row is no new roll.
        let is_second_die = self.shape.plays_both_dice
            && !self.splits_rolls
            && entry.dice == last.dice
            && matches!(self.game.steps_of(last), [first] if !takes_sum(first, last.dice));
        let is_same_roll = !entry.dice.is_given() || has_roll_row || is_second_die;
        self.shape.has_several_moves && last.act == Act::Moved && is_move && is_same_roll
    }

    /// Whether an entry only says that the move before it sent a piece to its yard.
    fn reports_capture(&self, last: &Turn, entry: &Entry, who: Who) -> bool {
        let is_yard = matches!(
            entry.step.to,
            Some(PlaceCode::Yard | PlaceCode::Home | PlaceCode::Number(..=0))
        );
        let is_of_last = is_yard
            || entry
                .step
                .to
                .is_none_or(|to| self.game.steps.last().is_some_and(|it| it.to == Some(to)));
        let is_report = match entry.kind {
            Kind::Capture if entry.dice.is_given() => {
                entry.dice == last.dice && is_of_last && self.splits_rolls
            }
            Kind::Capture => is_of_last || !self.shape.has_several_moves,
            _ => who != last.who && is_yard && !entry.dice.is_given(),
        };
        let is_pick = matches!(last.kind, Kind::Remark | Kind::Unknown) && self.splits_rolls;
        last.act == Act::Moved && is_report && !(is_pick && entry.step.from.is_some())
    }

    /// The row holds the roll that is thrown away, or follows it and may hold the new one.
    fn reroll(
        &mut self,
        entry: &Entry,
        who: Who,
        own: Option<&Turn>,
        rolls_next: bool,
    ) -> Result<(), &'static str> {
        let follows_roll = |own: &&Turn| {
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
        self.push(&Entry { dice: Dice::Absent, step: Step::default(), ..*entry }, who).act = act;
    }
}

fn takes_sum(step: &Step, dice: Dice) -> bool {
    let (Some(PlaceCode::Number(from)), Some(PlaceCode::Number(to))) = (step.from, step.to) else {
        return false;
    };
    dice.roll().is_some_and(|roll| to.checked_sub(from) == Some(roll.sum().into()))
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

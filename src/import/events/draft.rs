//! A record's parts, which can be put together and replayed until all of them are settled.

use super::board::code_of;
use super::ending::Ending;
use super::event_list::{Form, LoggedEvents};
use super::extras::{Clock, Kept};
use super::proof::Proof;
use super::reading::Reading;
use crate::formats::Source;
use crate::game::{Code, Colour, Game, Standing};
use crate::import::order::LoggedGame;
use crate::record::{Claim, Item, Record, Statement};
use crate::replay::proof::Mismatch;
use crate::replay::{self, Problem, Settings};

/// The parts of a record.
pub(super) struct Draft<'a> {
    pub logged: &'a LoggedGame<'a>,
    pub head: Record,
    pub events: LoggedEvents,
    pub omits_passes: bool,
    pub ending: Ending<'a>,
    pub proof: Option<Proof<'a>>,
    /// A secret that does not give these dice in our way.
    pub unused_secret: Option<&'a str>,
    pub kept: Kept<'a>,
    pub clock: Clock,
}

/// What the replay of a draft found.
#[derive(Default)]
pub(super) struct Found {
    pub is_legal: bool,
    pub game: Option<Game>,
    /// The number of the first event that is refused, and why.
    pub refused: Option<(usize, Code)>,
    /// How the game really stands, if the claim of a result is untrue.
    pub untrue_claim: Option<Option<Standing>>,
    /// How many dice differ from the secret's: all, if it does not give the commit.
    pub wrong_dice: Option<usize>,
}

impl Draft<'_> {
    pub fn name_players(&mut self, reading: &Reading<'_>) {
        self.head.tags.id = self.logged.id().map(str::to_owned);
        for &(who, name) in &self.logged.names {
            reading.colour(who).into_iter().for_each(|colour| self.head.set_name(colour, name));
        }
    }

    pub fn winner(&self) -> Option<Colour> {
        let Some(Claim::Result(Some(Standing::Places(ranking)))) = self.ending.claim else {
            return None;
        };
        ranking.first().copied()
    }

    pub fn record(&self, form: Form) -> Record {
        let mut record = self.head.clone();
        record.tags.unknown.clone_from(&self.kept.tags);
        let items = &mut record.items;
        let (entries, part) = (&self.logged.room.entries, &self.logged.part.entries);
        let comments = |range| {
            self.kept.comments(&entries[range]).into_iter().map(|it| Item::Comment(it.into()))
        };
        let starts =
            self.events.all().iter().map(|event| self.logged.turns[event.turn].entries.start);
        let mut ends = starts.chain([part.end]);
        let mut commented = ends.next().unwrap_or(part.end);
        items.extend(comments(part.start..commented));
        items.extend(self.omits_passes.then_some(Item::Statement(Statement::OmitsPasses)));
        if let Some(proof) = &self.proof {
            record.tags.dice_commit = Some(proof.commit);
            proof.seed.clone_into(&mut record.tags.dice_seed);
            items.extend(
                (proof.nonce > 0).then_some(Item::Statement(Statement::Nonce(proof.nonce))),
            );
        }
        for (event, end) in self.events.all().iter().zip(ends) {
            match event.as_plain(form) {
                Some(plain) => items.push_plain(plain),
                None => items.push_event(self.events.event(event, form)),
            }
            if self.kept.has_comments() {
                items.extend(comments(commented..end.max(commented)));
                commented = end.max(commented);
            }
        }
        if let Some((reason, row)) = self.ending.end {
            items.push(Item::Statement(Statement::End(
                reason,
                self.clock.time(row.and_then(|row| row.time)),
            )));
        }
        items.extend(self.ending.claim.clone().map(Item::Claim));
        let secret = self.proof.as_ref().and_then(|proof| proof.secret);
        items.extend(secret.map(|secret| Item::Claim(Claim::Reveal(secret.to_owned()))));
        items.extend(
            self.unused_secret.map(|secret| Item::Comment(format!("secret={secret}").into())),
        );
        record
    }

    pub fn replay(&self) -> Found {
        let source = Source::of_record(&self.record(Form::Logged));
        let judgement = replay::run(&source, &Settings::default(), None);
        let mut found =
            Found { is_legal: judgement.is_legal(), game: judgement.game, ..Found::default() };
        for fault in &judgement.faults {
            match &fault.what {
                Problem::Refused(refused) => {
                    found.refused = found.refused.or(Some((fault.event, code_of(refused.refusal))))
                }
                Problem::UntrueClaim { game, .. } => found.untrue_claim = Some(game.standing()),
                Problem::Dice(Mismatch::Dice { wrong, .. }) => found.wrong_dice = Some(*wrong),
                Problem::Dice(Mismatch::Commit) => found.wrong_dice = Some(usize::MAX),
                _ => {}
            }
        }
        found
    }
}

//! From a game's tags to what they mean, ready for its events to be read.

use std::borrow::Cow;

use std::ops::Range;

use super::fit::not_playing;
use super::preamble::Preamble;
use super::tag::{Meaningful, Tag, meaningful_tag};
use super::tag_names::{first_repeated, near_miss};
use super::{Body, players, tag_values};
use crate::formats::{ReadError, Source};
use crate::game::{Code, Colour, ColourSet, Game, Overrides, Rules, names_rules};
use crate::record::{Item, Record, Tags, opening_winner};
use crate::text::{Location, quoted, shortened};

type Read<T> = Result<T, Box<ReadError>>;

/// Where the rules that a game is judged by came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RulesFrom {
    Record,
    Default,
    Override,
}

/// Something in a readable game's text that its writer should know about.
#[derive(Clone, Debug)]
pub(crate) enum Notice {
    SkippedText,
    NearMiss { written: String, meant: &'static str },
}

/// A game whose tags have been read.
pub(crate) struct Head<'a> {
    pub tags: Tags,
    pub rules_from: RulesFrom,
    pub notices: Vec<(Notice, Range<usize>)>,
    pub body: Body<'a>,
    written_tags: Vec<Tag<'a>>,
    comments: Vec<Cow<'a, str>>,
    first_to_act: Option<Colour>,
}

/// The tags that can be understood only together with others.
#[derive(Default)]
struct Deferred<'t, 'a> {
    rules: Option<&'t Tag<'a>>,
    position: Option<&'t Tag<'a>>,
    opening: Option<&'t Tag<'a>>,
    result: Option<&'t Tag<'a>>,
    player: Option<&'t Tag<'a>>,
    near_miss_of_rules: Option<&'t Tag<'a>>,
    has_own_numbering: bool,
}

impl<'a> Head<'a> {
    /// `overrides` replace or change the record's own rules.
    pub fn read(source: &'a Source, overrides: Option<&Overrides>) -> Read<Self> {
        if let Some(damage) = source.damage() {
            return Err(Box::new(damage.clone()));
        }
        let text = source.text();
        let mut preamble = Preamble::default();
        let syntax = preamble.read(text);
        // First of all, since a later version may differ in anything else.
        let is_version = |tag: &&Tag<'_>| meaningful_tag(tag.name) == Some(Meaningful::Ldn);
        preamble.tags.iter().find(is_version).map(tag_values::check_version).transpose()?;
        syntax?;
        let mut head = Self {
            tags: Tags::default(),
            rules_from: RulesFrom::Default,
            notices: preamble
                .prose
                .iter()
                .map(|span| (Notice::SkippedText, span.clone()))
                .collect(),
            body: Body::looking_ahead(text, preamble.end),
            comments: preamble.comments,
            first_to_act: None,
            written_tags: Vec::new(),
        };
        let deferred = head.read_tags(&preamble.tags)?;
        head.settle_rules(
            &deferred,
            overrides,
            preamble.prose.map(|span| (&text[span.clone()], span)),
        )?;
        head.settle_players(&deferred, preamble.end)?;
        head.prepare_body(&deferred)?;
        head.written_tags = preamble.tags;
        Ok(head)
    }

    /// The game before the first event.
    pub fn start(&self) -> Read<Game> {
        let start = self.tags.start(self.first_to_act);
        start.map_err(|error| {
            Code::BadPosition
                .at(self.span_of_tag("Position").unwrap_or_default(), error.to_string())
        })
    }

    /// Where a tag stands in the text, if it is written.
    pub fn span_of_tag(&self, name: &str) -> Option<Range<usize>> {
        self.written_tags
            .iter()
            .find(|tag| tag.name.eq_ignore_ascii_case(name))
            .map(|tag| tag.span.clone())
    }

    /// The line of the first tag, if the game follows another and its tags say nothing of Ludo.
    /// It may then be the rest of that game.
    pub fn line_of_stray_tag(&self, source: &Source) -> Option<usize> {
        let (mut locate, first) = (source.locator(), self.written_tags.first()?);
        let is_stray = locate(0) != Location::START
            && self.written_tags.iter().all(|tag| meaningful_tag(tag.name).is_none());
        is_stray.then(|| locate(first.span.start).line)
    }

    /// Reads the rest of the game. Its positions are not checked against the rules.
    pub fn into_record(mut self) -> Read<Record> {
        let mut items: Vec<_> =
            self.comments.into_iter().map(|text| Item::Comment(text).into_owned()).collect();
        loop {
            items.extend(std::iter::from_fn(|| self.body.next_event()).map(Item::Event));
            match self.body.next_item()? {
                Some(item) => items.push(item.into_owned()),
                None => return Ok(Record { tags: self.tags, items }),
            }
        }
    }

    fn read_tags<'t>(&mut self, tags: &'t [Tag<'a>]) -> Read<Deferred<'t, 'a>> {
        let mut deferred = Deferred::default();
        if let Some(tag) = first_repeated(tags) {
            return Err(tag.refused(
                Code::BadTag,
                format!("the tag {} is given twice", shortened(tag.name, 40)),
            ));
        }
        for tag in tags {
            let value = || tag.value.to_string();
            match meaningful_tag(tag.name) {
                Some(Meaningful::Ldn) => {}
                Some(Meaningful::Id) => self.tags.id = Some(value()),
                Some(Meaningful::Player(colour)) => {
                    (self.tags.names[colour.index()], deferred.player) = (Some(value()), Some(tag))
                }
                Some(Meaningful::Seats) => self.tags.seats = tag_values::seats(tag)?,
                Some(Meaningful::Direction) => self.tags.direction = tag_values::direction(tag)?,
                Some(Meaningful::Numbering) => {
                    deferred.has_own_numbering = tag_values::is_own_numbering(tag)?
                }
                Some(Meaningful::DiceCommit) => {
                    self.tags.dice_commit = Some(tag_values::dice_commit(tag)?)
                }
                Some(Meaningful::DiceSeed) => self.tags.dice_seed = value(),
                Some(Meaningful::Opening) => {
                    (self.tags.opening, deferred.opening) = (tag_values::opening(tag)?, Some(tag))
                }
                Some(Meaningful::Position) => {
                    let setup = tag
                        .value
                        .parse()
                        .map_err(|error| tag.refused(Code::BadPosition, format!("{error}")))?;
                    (self.tags.position, deferred.position) = (Some(setup), Some(tag));
                }
                Some(Meaningful::Rules) => deferred.rules = Some(tag),
                Some(Meaningful::Result) => deferred.result = Some(tag),
                None => {
                    if let Some(meant) = near_miss(tag.name) {
                        self.notices.push((
                            Notice::NearMiss { written: tag.name.to_owned(), meant },
                            tag.span.clone(),
                        ));
                        if meant == "Rules" && names_rules(&tag.value, true) {
                            deferred.near_miss_of_rules = Some(tag);
                        }
                    }
                    self.tags.unknown.push((tag.name.to_owned(), value()));
                }
            }
        }
        Ok(deferred)
    }

    fn settle_rules(
        &mut self,
        deferred: &Deferred<'_, 'a>,
        overrides: Option<&Overrides>,
        prose: Option<(&str, Range<usize>)>,
    ) -> Read<()> {
        let lost = |span, what: &str| {
            let message = format!(
                "there is no Rules tag, but {what} names rules, and the default could give a wrong verdict: add a tag such as [Rules \"british\"]"
            );
            Code::LostRules.at(span, message)
        };
        if !overrides.is_some_and(Overrides::has_preset) {
            if let Some(tag) = deferred.rules {
                self.tags.rules = tag
                    .value
                    .parse::<Rules>()
                    .map_err(|error| tag.refused(Code::BadRules, error.to_string()))?;
                self.rules_from = RulesFrom::Record;
            } else if let Some(tag) = deferred.near_miss_of_rules {
                return Err(lost(tag.span.clone(), &format!("the tag {}", quoted(tag.name))));
            } else if let Some((_, span)) = prose.filter(|prose| names_rules(prose.0, false)) {
                return Err(lost(span, "the text before the tags"));
            }
        }
        if let Some(overrides) = overrides {
            let span = deferred.rules.map_or(0..0, |tag| tag.span.clone());
            self.tags.rules = overrides.apply_to(&self.tags.rules).map_err(|error| {
                Code::BadRules.at(span, format!("with the rules asked for, {error}"))
            })?;
            self.rules_from = RulesFrom::Override;
        }
        Ok(())
    }

    fn settle_players(&mut self, deferred: &Deferred<'_, 'a>, events_at: usize) -> Read<()> {
        let in_opening: ColourSet = self.tags.opening.iter().map(|roll| roll.0).collect();
        if let (Some(tag), Some(_)) = (deferred.opening, deferred.position) {
            return Err(tag.refused(
                Code::BadTag,
                "Opening cannot go with Position, which says itself whose turn it is",
            ));
        }
        let (players, cause, tag) = match (deferred.player, &self.tags.position, deferred.opening) {
            (Some(tag), ..) => (self.tags.players(), Code::BadTag, Some(tag)),
            (None, Some(setup), _) => (setup.colours(), Code::BadPosition, deferred.position),
            (None, None, Some(tag)) => (in_opening, Code::BadTag, Some(tag)),
            (None, None, None) => {
                (players::first_round(self.body.clone(), &self.tags.rules)?, Code::BadTag, None)
            }
        };
        let span = tag.map_or(events_at..events_at, |tag| tag.span.clone());
        if players.len() < 2 {
            let known = players
                .iter()
                .next()
                .map_or("none is".to_owned(), |colour| format!("only {colour} is"));
            let remedy = if cause == Code::BadPosition {
                "list each in the position, such as Y:yard"
            } else if players.is_empty() {
                "give each a tag, such as [Yellow \"\"], and keep the order LDN tag, other tags, events, as a tag out of that order begins another game"
            } else {
                "give each a tag, such as [Yellow \"\"]"
            };
            return Err(cause
                .at(span, format!("a game has two to four players, but {known} known: {remedy}")));
        }
        let rules_span = deferred.rules.map_or(span, |tag| tag.span.clone());
        self.tags
            .rules
            .check_players(players.len())
            .map_err(|error| Code::BadRules.at(rules_span, error.to_string()))?;
        if let Some(tag) = deferred.opening {
            if let Some(colour) = in_opening.without(players).iter().next() {
                return Err(not_playing(colour, players, tag.span.clone()));
            }
            opening_winner(&self.tags.opening, players).map_err(|reason| {
                tag.refused(Code::BadTag, format!("Opening cannot stand, as {reason}"))
            })?;
        }
        for colour in players.iter() {
            self.tags.names[colour.index()].get_or_insert_default();
        }
        Ok(())
    }

    fn prepare_body(&mut self, deferred: &Deferred<'_, 'a>) -> Read<()> {
        let table = self.tags.table();
        self.first_to_act = players::first_to_act(self.body.clone());
        self.body.fit_to(table, self.tags.dice_commit.is_some());
        if deferred.has_own_numbering {
            let written_turn = self.tags.position.as_ref().and_then(|setup| setup.turn.flatten());
            let first = written_turn
                .or(self.first_to_act)
                .or(table.players_in_order().next())
                .unwrap_or(Colour::Red);
            self.body.renumber(first);
            self.tags.position.iter_mut().for_each(|setup| setup.renumber_to_board(&table, first));
        }
        deferred.result.map_or(Ok(()), |tag| self.body.set_result_tag(tag))
    }
}

//! From a game's tags to what they mean, ready for its events to be read.

use std::borrow::Cow;
use std::ops::Range;

use super::fit::not_playing;
use super::ldn::Preamble;
use super::source::Content;
use super::tag_names::{first_repeated, near_miss};
use super::{Body, Format, Meaningful, ReadError, Source, Tag, players, tag_values};
use crate::game::{Code, Colour, ColourSet, Game, Overrides, Rules, Table, names_rules};
use crate::record::{ItemList, Tags, opening_winner};
use crate::text::{quoted, shortened};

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
    DoubtfulEncoding,
    NearMiss { written: String, meant: &'static str },
}

/// A game whose tags have been read.
pub(crate) struct Head<'a> {
    pub tags: Tags,
    pub rules_from: RulesFrom,
    pub notices: Vec<(Notice, Range<usize>)>,
    pub body: Body<'a>,
    pub written_tags: Cow<'a, [Tag<'a>]>,
    /// Those before and among the tags.
    pub comments: ItemList,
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
        let mut head = Self::read_tags_of(source, overrides)?;
        head.notices
            .extend(source.doubtful_character().map(|span| (Notice::DoubtfulEncoding, span)));
        Ok(head)
    }

    fn read_tags_of(source: &'a Source, overrides: Option<&Overrides>) -> Read<Self> {
        if let Some(error) = source.damage() {
            return Err(Box::new(error.clone()));
        }
        let text = match source.content() {
            Content::Ldn { text, .. } => text,
            Content::Listed(listed) => {
                let head = Self::unsettled(Body::of_list(listed), ItemList::default());
                return head.settle(Cow::Borrowed(&listed.tags), None, overrides);
            }
        };
        let mut preamble = Preamble::default();
        let syntax = preamble.read(text);
        // First of all, since a later version may differ in anything else.
        let is_version = |tag: &&Tag<'_>| tag.meaning() == Some(Meaningful::Ldn);
        preamble.tags.iter().find(is_version).map(tag_values::check_version).transpose()?;
        syntax?;
        let prose = preamble.prose.map(|span| (&text[span.clone()], span));
        let head = Self::unsettled(Body::of_text(text, preamble.end), preamble.comments);
        head.settle(Cow::Owned(preamble.tags), prose, overrides)
    }

    fn unsettled(body: Body<'a>, comments: ItemList) -> Self {
        Self {
            tags: Tags::default(),
            rules_from: RulesFrom::Default,
            notices: Vec::new(),
            body,
            written_tags: Cow::Borrowed(&[]),
            comments,
            first_to_act: None,
        }
    }

    /// `prose` is the text that was skipped before the first tag.
    fn settle(
        mut self,
        written_tags: Cow<'a, [Tag<'a>]>,
        prose: Option<(&str, Range<usize>)>,
        overrides: Option<&Overrides>,
    ) -> Read<Self> {
        self.notices.extend(prose.iter().map(|(_, span)| (Notice::SkippedText, span.clone())));
        let deferred = self.read_tags(&written_tags)?;
        self.settle_rules(&deferred, overrides, prose)?;
        self.settle_players(&deferred)?;
        self.prepare_body(&deferred)?;
        self.written_tags = written_tags;
        Ok(self)
    }

    pub const fn format(&self) -> Format {
        self.body.format()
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

    fn read_tags<'t>(&mut self, tags: &'t [Tag<'a>]) -> Read<Deferred<'t, 'a>> {
        let (mut deferred, format) = (Deferred::default(), self.format());
        if let Some(tag) = first_repeated(tags) {
            let what = match (format, tag.meaning()) {
                (Format::Json, Some(Meaningful::Player(_))) => "player",
                _ => "tag",
            };
            return Err(tag.refused(
                Code::BadTag,
                format!("the {what} {} is given twice", shortened(&tag.name, 40)),
            ));
        }
        for tag in tags {
            let value = || tag.value.to_string();
            match tag.meaning() {
                Some(Meaningful::Ldn) => {}
                Some(Meaningful::Id) => self.tags.id = Some(value()),
                Some(Meaningful::Player(colour)) => {
                    (self.tags.names[colour.index()], deferred.player) = (Some(value()), Some(tag))
                }
                Some(Meaningful::Seats) => self.tags.seats = tag_values::seats(tag, format)?,
                Some(Meaningful::Direction) => {
                    self.tags.direction = tag_values::direction(tag, format)?
                }
                Some(Meaningful::Numbering) => {
                    deferred.has_own_numbering = tag_values::is_own_numbering(tag)?
                }
                Some(Meaningful::DiceCommit) => {
                    self.tags.dice_commit = Some(tag_values::dice_commit(tag, format)?)
                }
                Some(Meaningful::DiceSeed) => self.tags.dice_seed = value(),
                Some(Meaningful::Opening) => {
                    (self.tags.opening, deferred.opening) =
                        (tag_values::opening(tag, format)?, Some(tag))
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
                    if let Some(meant) = near_miss(&tag.name) {
                        self.notices.push((
                            Notice::NearMiss { written: tag.name.to_string(), meant },
                            tag.span.clone(),
                        ));
                        if meant == "Rules" && names_rules(&tag.value, true) {
                            deferred.near_miss_of_rules = Some(tag);
                        }
                    }
                    self.tags.unknown.push((tag.name.to_string(), value()));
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
        let format = self.format();
        let lost = |span, what: &str| {
            let (name, word) = (format.name("Rules"), format.tag_word());
            let example = format.tag("Rules", "british");
            let message = format!(
                "there is no {name} {word}, but {what} names rules, and the default could give a wrong verdict: add a {word} such as {example}"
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
                return Err(lost(tag.span.clone(), &format!("the tag {}", quoted(&tag.name))));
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

    fn settle_players(&mut self, deferred: &Deferred<'_, 'a>) -> Read<()> {
        let format = self.format();
        let in_opening: ColourSet = self.tags.opening.iter().map(|roll| roll.0).collect();
        if let (Some(tag), Some(_)) = (deferred.opening, deferred.position) {
            return Err(tag.refused(
                Code::BadTag,
                format!(
                    "{} cannot go with {}, which says itself whose turn it is",
                    format.name("Opening"),
                    format.name("Position")
                ),
            ));
        }
        let (players, code, tag) = match (deferred.player, &self.tags.position, deferred.opening) {
            (Some(tag), ..) => (self.tags.players(), Code::BadTag, Some(tag)),
            (None, Some(setup), _) => (setup.colours(), Code::BadPosition, deferred.position),
            (None, None, Some(tag)) => (in_opening, Code::BadTag, Some(tag)),
            (None, None, None) => {
                (players::first_round(self.body.clone(), &self.tags.rules)?, Code::BadTag, None)
            }
        };
        let players = self.tags.rules.players_given(players);
        let span = tag.map_or(self.body.span(), |tag| tag.span.clone());
        if players.len() < 2 {
            let known = players
                .iter()
                .next()
                .map_or("none is".to_owned(), |colour| format!("only {colour} is"));
            let remedy = if code == Code::BadPosition {
                "list each in the position, such as Y:yard"
            } else if format == Format::Json {
                r#"list each in "players", as in "players": ["R", "Y"]"#
            } else if players.is_empty() {
                "give each a tag, such as [Yellow \"\"], and keep the order LDN tag, other tags, events, as a tag out of that order begins another game"
            } else {
                "give each a tag, such as [Yellow \"\"]"
            };
            return Err(code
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
            let rollers = Table::new(self.tags.rules, self.tags.seats, players).rollers();
            if let Some(colour) = in_opening.without(rollers).iter().next() {
                let why = format!("{colour} never rolls under partner=shared: its partner does");
                return Err(tag.refused(Code::BadTag, why));
            }
            opening_winner(&self.tags.opening, rollers).map_err(|reason| {
                tag.refused(
                    Code::BadTag,
                    format!("{} cannot stand, as {reason}", format.name("Opening")),
                )
            })?;
        }
        for colour in players.iter() {
            self.tags.names[colour.index()].get_or_insert_default();
        }
        Ok(())
    }

    fn prepare_body(&mut self, deferred: &Deferred<'_, 'a>) -> Read<()> {
        let table = self.tags.table();
        self.first_to_act = self.body.next_to_act();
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

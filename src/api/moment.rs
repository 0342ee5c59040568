//! One moment of a game, or a position given alone: its facts and its board.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use super::error::{Error, Result};
use super::input::Input;
use super::options::{RulesOverride, settings_past_rulings};
use crate::diagnose::{KnownEvent, Outcome, PlayedEvent, Ruled, Timeline, describe_standing};
use crate::game::{Colour, Game, Rules};
use crate::record::Tags;
#[cfg(feature = "render")]
use crate::render::{
    board::{Picture, marks_of_move},
    off_board::{
        declared_result, held_faces, known_event, moment, points, ruling_lines, rulings_in_words,
    },
    style::{BOLD, TextFormat},
    svg::Drawing,
};
use crate::replay::Declared;

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub rules: Option<RulesOverride>,
    /// The game after this event, where 0 is the start. `None` is the end.
    pub at: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Moment {
    pub game: Game,
    /// How many events led here. `None` for a position given alone.
    pub events: Option<usize>,
    #[cfg_attr(not(feature = "render"), allow(dead_code))]
    tags: Option<Tags>,
    #[cfg_attr(not(feature = "render"), allow(dead_code))]
    last: Option<KnownEvent>,
    /// Those up to this moment.
    rulings: Vec<Ruled>,
    declared: Option<Declared>,
}

impl From<Game> for Moment {
    fn from(game: Game) -> Self {
        Self { game, events: None, tags: None, last: None, rulings: Vec::new(), declared: None }
    }
}

impl Moment {
    /// It goes on past rulings. An illegal game has the moments before its fault, but no end, and a
    /// position that a gap leaves open is an error.
    pub fn of(input: &Input, options: &Options) -> Result<Self> {
        let timeline = Timeline::of(&input.source, &settings_past_rulings(options.rules.as_ref()));
        let (events, game) = game_at(input, &timeline, options.at)?;
        Ok(Self {
            events: Some(events),
            tags: timeline.verdict.tags().cloned(),
            last: events.checked_sub(1).and_then(|index| timeline.known_events().nth(index)),
            rulings: rulings_up_to(&timeline, events),
            declared: timeline.verdict.declared.filter(|_| game.ended().is_some()),
            game,
        })
    }

    /// A position such as `R:5,h2 Y:27 turn:R`. Options alone change the default rules.
    pub fn at_position(position: &str, rules: Option<&RulesOverride>) -> Result<Self> {
        Game::from_position(rules_alone(rules)?, position).map(Self::from).map_err(Error::Position)
    }

    /// The start of a game of four.
    pub fn at_start(rules: Option<&RulesOverride>) -> Result<Self> {
        Ok(Game::new(rules_alone(rules)?, &Colour::ALL)?.into())
    }

    /// Each ruling up to this moment, in words.
    pub fn rulings(&self) -> impl Iterator<Item = String> {
        self.rulings.iter().map(Ruled::to_string)
    }

    /// What the last event did, if that is known and the board has not been set since.
    #[cfg_attr(not(feature = "render"), allow(dead_code))]
    fn last_step(&self) -> Option<&PlayedEvent> {
        let is_set =
            self.rulings.last().is_some_and(|it| it.is_set() && Some(it.event()) == self.events);
        self.last.as_ref().filter(|_| !is_set)?.step.as_ref()
    }

    /// Who has won, or that nobody has yet, in words.
    pub fn standing(&self) -> String {
        describe_standing(&self.game)
    }
}

#[cfg(feature = "render")]
impl Moment {
    /// A title, the board with the last move marked, and each player's pieces.
    pub fn text(&self, format: TextFormat) -> String {
        let marks = self.last_step().map(|step| marks_of_move(&step.event)).unwrap_or_default();
        let picture = Picture::new(format, &self.game, self.tags.as_ref(), &marks);
        let title = format.styled(BOLD, format.wrapped(&self.title(), "", "  "));
        let declared = self.declared.map(|declared| declared_result(declared) + "\n");
        let rulings = ruling_lines(format, &self.rulings);
        format!("{title}\n{}{}{rulings}", picture.full(), declared.unwrap_or_default())
    }

    /// The board with each square's name in place of the pieces.
    pub fn numbered_text(&self, format: TextFormat) -> String {
        Picture::new(format, &self.game, self.tags.as_ref(), &[]).numbered()
    }

    pub fn svg(&self) -> String {
        let state =
            self.game.turn().map_or_else(|| self.standing(), |due| format!("{due} to roll"));
        let mut caption = vec![format!("{}; {state}", self.title())];
        caption.extend(held_faces(&self.game));
        caption.extend(points(&self.game));
        caption.extend(self.declared.map(declared_result));
        caption.extend(rulings_in_words(&self.rulings));
        let drawing = Drawing::new(&self.game, self.tags.as_ref()).after(self.last_step());
        drawing.standalone(&caption.join("\n"))
    }

    pub fn numbered_svg(&self) -> String {
        let drawing = Drawing::new(&self.game, self.tags.as_ref()).numbered();
        drawing.standalone(&format!("The squares under {}", self.game.rules()))
    }

    fn title(&self) -> String {
        let when = self.events.map_or_else(|| "A position".to_owned(), moment);
        let event = self.last.as_ref().map(|last| format!(" ({})", known_event(last)));
        let event = event.unwrap_or_default();
        format!("{when}{event} under {}", self.game.rules())
    }
}

#[derive(Serialize)]
struct MomentJson {
    events: Option<usize>,
    hash: String,
    position: String,
    result: Option<String>,
    rules: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    ended: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    declared: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    scores: Option<BTreeMap<char, u32>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    rulings: Vec<RulingFacts>,
}

/// A referee's ruling, as results list it.
#[derive(Clone, Debug, Serialize)]
pub struct RulingFacts {
    /// The event that stands, or that the board was set after.
    pub event: usize,
    /// `stands` or `set`.
    pub kind: &'static str,
    pub message: String,
}

impl RulingFacts {
    pub(super) fn of_all(rulings: &[Ruled]) -> Vec<Self> {
        let facts = |ruling: &Ruled| Self {
            event: ruling.event(),
            kind: if ruling.is_set() { "set" } else { "stands" },
            message: ruling.to_string(),
        };
        rulings.iter().map(facts).collect()
    }
}

impl Serialize for Moment {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let by_letter = |(colour, points): (Colour, u32)| (colour.letter(), points);
        let json = MomentJson {
            events: self.events,
            hash: self.game.hash(),
            position: self.game.position(),
            result: self.game.result(),
            rules: self.game.rules().to_string(),
            ended: self.game.ended().map(|reason| reason.name()),
            declared: self.declared.map(|declared| declared.to_string()),
            scores: self.game.scores().map(|scores| scores.into_iter().map(by_letter).collect()),
            rulings: RulingFacts::of_all(&self.rulings),
        };
        json.serialize(serializer)
    }
}

/// The rules where there is no record to take them from.
fn rules_alone(rules: Option<&RulesOverride>) -> Result<Rules> {
    Ok(rules.map_or(Ok(Rules::default()), |rules| rules.apply_to(&Rules::default()))?)
}

/// The game after event `at`, or at its end, with that event's number.
pub(super) fn game_at(
    input: &Input,
    timeline: &Timeline,
    at: Option<usize>,
) -> Result<(usize, Game)> {
    let verdict = &timeline.verdict;
    let wanted = at.unwrap_or(verdict.events());
    let game = match (verdict.outcome(), timeline.game_after(wanted)) {
        (Outcome::Legal, Some(game)) => game,
        (Outcome::Illegal, Some(game)) if at.is_some() => game,
        (Outcome::Legal, None) => {
            return Err(Error::NoSuchEvent {
                name: input.name(),
                events: verdict.events(),
                wanted,
            });
        }
        _ => return Err(verdict.clone().into()),
    };
    let is_known_after = timeline.knowledge();
    let last_known = (0..=wanted).rev().find(|&number| is_known_after(number)).unwrap_or(0);
    if last_known < wanted {
        return Err(Error::OpenPosition { name: input.name(), event: wanted, last_known });
    }
    Ok((wanted, game))
}

pub(super) fn rulings_up_to(timeline: &Timeline, event: usize) -> Vec<Ruled> {
    timeline.rulings().into_iter().take_while(|ruling| ruling.event() <= event).collect()
}

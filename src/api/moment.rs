//! One moment of a game, or a position given alone: its facts and its board.

use serde::{Serialize, Serializer};

use super::error::{Error, Result};
use super::input::Input;
use super::options::{RulesOverride, settings_under};
use crate::diagnose::{Outcome, PlayedEvent, Timeline, describe_standing};
use crate::game::{Colour, Game, Place, Rules};
use crate::record::{Event, Tags};
#[cfg(feature = "render")]
use crate::render::{
    board::{Picture, marks_of_move},
    diff::moment,
    style::{BOLD, TextFormat},
    svg::Drawing,
};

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
    tags: Option<Tags>,
    last_step: Option<PlayedEvent>,
}

impl From<Game> for Moment {
    fn from(game: Game) -> Self {
        Self { game, events: None, tags: None, last_step: None }
    }
}

impl Moment {
    /// An illegal game has the moments before its fault, but no end.
    pub fn of(input: &Input, options: &Options) -> Result<Self> {
        let timeline = Timeline::of(&input.source, &settings_under(options.rules.as_ref()));
        let (events, game) = game_at(input, &timeline, options.at)?;
        let last_step = events.checked_sub(1).and_then(|index| timeline.steps().nth(index));
        Ok(Self { game, events: Some(events), tags: timeline.verdict.tags().cloned(), last_step })
    }

    /// A position such as `R:5,h2 Y:27 turn:R`. Options alone change the default rules.
    pub fn at_position(position: &str, rules: Option<&RulesOverride>) -> Result<Self> {
        Game::from_position(rules_alone(rules)?, position).map(Self::from).map_err(Error::Position)
    }

    /// The start of a game of four.
    pub fn at_start(rules: Option<&RulesOverride>) -> Result<Self> {
        Ok(Game::new(rules_alone(rules)?, &Colour::ALL)?.into())
    }

    /// The event that led here, in canonical form.
    pub fn last_event(&self) -> Option<Event> {
        self.last_step.as_ref().map(|step| step.event)
    }

    /// The colour of each piece that the last event captured, and the place where it stood.
    pub fn last_captures(&self) -> Vec<(Colour, Place)> {
        let Some(PlayedEvent { before, play, .. }) = &self.last_step else { return Vec::new() };
        let captured = play.moves().iter().flat_map(|played| played.captures.iter());
        captured.map(|piece| (piece.colour, before.place_of(piece))).collect()
    }

    /// A player's name, if the record gives one.
    pub fn name(&self, colour: Colour) -> Option<&str> {
        let mut players = self.tags.iter().flat_map(Tags::named_players);
        players.find(|&(player, name)| player == colour && !name.is_empty()).map(|(_, name)| name)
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
        let marks = self.last_event().as_ref().map(marks_of_move).unwrap_or_default();
        let picture = Picture::new(format, &self.game, self.tags.as_ref(), &marks);
        let title = format.styled(BOLD, format.wrapped(&self.title(), "", "  "));
        format!("{title}\n{}", picture.full())
    }

    /// The board with each square's name in place of the pieces.
    pub fn numbered_text(&self, format: TextFormat) -> String {
        Picture::new(format, &self.game, self.tags.as_ref(), &[]).numbered()
    }

    pub fn svg(&self) -> String {
        let state =
            self.game.turn().map_or_else(|| self.standing(), |due| format!("{due} to roll"));
        let drawing = Drawing::new(&self.game, self.tags.as_ref()).after(self.last_step.as_ref());
        drawing.standalone(&format!("{}; {state}", self.title()))
    }

    pub fn numbered_svg(&self) -> String {
        let drawing = Drawing::new(&self.game, self.tags.as_ref()).numbered();
        drawing.standalone(&format!("The squares under {}", self.game.rules()))
    }

    fn title(&self) -> String {
        let when = self.events.map_or_else(|| "A position".to_owned(), moment);
        let event = self.last_event().map(|event| format!(" ({event})")).unwrap_or_default();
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
}

impl Serialize for Moment {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let json = MomentJson {
            events: self.events,
            hash: self.game.hash(),
            position: self.game.position(),
            result: self.game.result(),
            rules: self.game.rules().to_string(),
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
    match (verdict.outcome(), timeline.game_after(wanted)) {
        (Outcome::Legal, Some(game)) => Ok((wanted, game)),
        (Outcome::Illegal, Some(game)) if at.is_some() => Ok((wanted, game)),
        (Outcome::Legal, None) => {
            Err(Error::NoSuchEvent { name: input.name(), events: verdict.events(), wanted })
        }
        _ => Err(verdict.clone().into()),
    }
}

//! What a record says before its first event.

use crate::game::{Colour, ColourSet, Game, PositionError, Rules, Seats, Setup, Table};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tags {
    pub id: Option<String>,
    /// By colour. Exactly the players have one, which may be empty.
    pub names: [Option<String>; 4],
    pub rules: Rules,
    pub seats: Seats,
    pub direction: Direction,
    /// In board numbers, with the pieces in the order written.
    pub position: Option<Setup>,
    /// The roll for who starts. Its last round has one highest die.
    pub opening: Vec<(Colour, u8)>,
    pub dice_commit: Option<[u8; 32]>,
    pub dice_seed: String,
    /// Tags with no meaning to us, in order.
    pub unknown: Vec<(String, String)>,
}

/// Mirrors the picture, and changes no number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Direction {
    #[default]
    Clockwise,
    CounterClockwise,
}

impl Direction {
    pub const ALL: [Self; 2] = [Self::Clockwise, Self::CounterClockwise];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Clockwise => "clockwise",
            Self::CounterClockwise => "counter-clockwise",
        }
    }
}

impl Tags {
    /// The tags of a record that begins at `game`, with nameless players.
    pub fn starting_at(game: &Game) -> Self {
        let table = game.table();
        let is_start = game.turn().is_some_and(|first| *game == Game::start(*table, first));
        Self {
            names: Colour::ALL.map(|colour| table.players().contains(colour).then(String::new)),
            rules: *table.rules(),
            seats: table.seats(),
            position: (!is_start).then(|| game.lettered_setup()),
            ..Self::default()
        }
    }

    pub fn players(&self) -> ColourSet {
        Colour::ALL.into_iter().filter(|colour| self.names[colour.index()].is_some()).collect()
    }

    /// Each player with their name, in seat order.
    pub fn named_players(&self) -> impl Iterator<Item = (Colour, &str)> {
        self.seats
            .order()
            .into_iter()
            .filter_map(|colour| Some((colour, self.names[colour.index()].as_deref()?)))
    }

    /// The roll for who starts as it is written: `R4 Y6`.
    pub fn opening_text(&self) -> String {
        let rolls: Vec<_> =
            self.opening.iter().map(|(colour, die)| format!("{}{die}", colour.letter())).collect();
        rolls.join(" ")
    }

    pub fn table(&self) -> Table {
        Table::new(self.rules, self.seats, self.players())
    }

    /// The game before the first event. `first_to_act` is whoever first rolls or times out.
    pub fn start(&self, first_to_act: Option<Colour>) -> Result<Game, PositionError> {
        match &self.position {
            Some(position) => position.to_game(self.table(), first_to_act),
            None => Ok(self.usual_start(first_to_act)),
        }
    }

    /// The game before the first event, if there were no `Position`.
    pub fn usual_start(&self, first_to_act: Option<Colour>) -> Game {
        let table = self.table();
        let chosen = opening_winner(&self.opening, table.rollers()).ok().or(first_to_act);
        let first = chosen
            .into_iter()
            .chain(self.seats.order())
            .find(|&colour| table.players().contains(colour));
        Game::start(table, first.unwrap_or(Colour::Red))
    }

    /// Whether version 1 of the formats has no way to write them.
    pub fn needs_version_2(&self) -> bool {
        self.rules.needs_version_2() || self.position.as_ref().is_some_and(Setup::needs_version_2)
    }
}

/// Who wins the roll to start. Each round's contenders roll once each, in any order.
pub(crate) fn opening_winner(rolls: &[(Colour, u8)], players: ColourSet) -> Result<Colour, String> {
    let (mut contenders, mut left) = (players, rolls);
    loop {
        if let (1, Some(winner)) = (contenders.len(), contenders.iter().next()) {
            return match left.first() {
                None => Ok(winner),
                Some((extra, _)) => {
                    Err(format!("{winner} has already won it when {extra} rolls again"))
                }
            };
        }
        let (round, rest) = left.split_at(contenders.len().min(left.len()));
        if let Some(missing) =
            contenders.without(round.iter().map(|roll| roll.0).collect()).iter().next()
        {
            let why = if contenders == players && left.len() == rolls.len() {
                "every player rolls once"
            } else {
                "those tied for highest roll again"
            };
            return Err(format!("it lacks a roll by {missing}: {why}"));
        }
        let highest = round.iter().map(|roll| roll.1).max().ok_or("nobody plays")?;
        contenders = round.iter().filter(|roll| roll.1 == highest).map(|roll| roll.0).collect();
        left = rest;
    }
}

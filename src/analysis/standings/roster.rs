//! Everyone who plays, with the ways in which the records spell their names.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use super::entry::{Entry, Player};
use crate::game::Colour;

/// With more players than this, looking for misspelt names takes long and finds chance likenesses.
const MOST_PLAYERS_COMPARED: usize = 300;
/// One letter turns a shorter name into many another.
const SHORTEST_COMPARED: usize = 4;

/// Who a row of the results is about. It has a name, or else a colour.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Who {
    pub name: Option<String>,
    #[serde(serialize_with = "as_letter", skip_serializing_if = "Option::is_none")]
    pub colour: Option<Colour>,
}

fn as_letter<S: Serializer>(colour: &Option<Colour>, serializer: S) -> Result<S::Ok, S::Error> {
    colour.map(Colour::letter).serialize(serializer)
}

impl Who {
    /// `North`, or `Red (no name)`.
    pub fn label(&self) -> String {
        let nameless = || self.colour.map(|colour| format!("{colour} (no name)"));
        self.name.clone().or_else(nameless).unwrap_or_default()
    }
}

#[derive(Debug)]
pub(super) struct Member<'a> {
    pub player: &'a Player,
    /// The commonest first.
    pub spellings: Vec<&'a str>,
    /// The games that they are in, in order.
    games: Vec<usize>,
}

impl Member<'_> {
    pub fn who(&self) -> Who {
        let colour = if let Player::Nameless(colour) = self.player { Some(*colour) } else { None };
        Who { name: self.spellings.first().map(|&name| name.to_owned()), colour }
    }

    fn may_be_misspelling_of(&self, other: &Self) -> bool {
        let (Player::Named(own), Player::Named(theirs)) = (self.player, other.player) else {
            return false;
        };
        let digits = |name| str::chars(name).filter(|c| c.is_numeric());
        self.games.len() < other.games.len()
            && theirs.chars().count() >= SHORTEST_COMPARED
            && own.len().abs_diff(theirs.len()) <= char::MAX.len_utf8()
            && digits(own).eq(digits(theirs))
            && self.games.iter().all(|game| other.games.binary_search(game).is_err())
            && strsim::osa_distance(own, theirs) == 1
    }
}

/// In the order of their names, then the nameless by colour. A player's number is their place in it.
#[derive(Debug)]
pub(super) struct Roster<'a>(pub Vec<Member<'a>>);

impl<'a> Roster<'a> {
    pub fn of(entries: &'a [Entry]) -> Self {
        let mut found = BTreeMap::<_, (Vec<(&str, usize)>, Vec<usize>)>::new();
        for (game, entry) in entries.iter().enumerate() {
            for seat in &entry.seats {
                let (spellings, games) = found.entry(&seat.player).or_default();
                games.push(game);
                let Some(name) = &seat.name else { continue };
                match spellings.iter_mut().find(|(spelling, _)| spelling == name) {
                    Some((_, count)) => *count += 1,
                    None => spellings.push((name, 1)),
                }
            }
        }
        let members = found.into_iter().map(|(player, (mut spellings, games))| {
            spellings.sort_by_key(|&(_, count)| Reverse(count));
            Member { player, spellings: spellings.iter().map(|it| it.0).collect(), games }
        });
        Self(members.collect())
    }

    /// The player must be from one of the games.
    pub fn number_of(&self, player: &Player) -> usize {
        self.0.partition_point(|member| member.player < player)
    }

    /// A commoner name that is one letter from this one, and never in the same game.
    pub fn similar_to(&self, member: &Member<'_>) -> Option<String> {
        if self.0.len() > MOST_PLAYERS_COMPARED {
            return None;
        }
        self.0.iter().find(|other| member.may_be_misspelling_of(other))?.who().name
    }
}

//! What any row may say of its game, worked out once.

use std::borrow::Cow;

use crate::api::convert::export::Export;
use crate::api::convert::verdict_json::StateJson;
use crate::api::input::Input;
use crate::diagnose::Verdict;
use crate::game::Colour;

/// What users' text goes through on its way into a cell.
pub(super) type Guard = fn(&str) -> Cow<'_, str>;

pub(super) struct GameFacts<'a> {
    pub export: &'a Export<'a>,
    pub number: usize,
    pub state: StateJson,
    pub file: Cow<'a, str>,
    pub id: Cow<'a, str>,
    /// By colour.
    pub names: [Cow<'a, str>; 4],
    pub message: Cow<'a, str>,
    pub winner: String,
    pub winner_colour: String,
    /// The values of the tags that were asked for.
    pub tags: Vec<Cow<'a, str>>,
}

impl<'a> GameFacts<'a> {
    pub fn new(input: &'a Input, export: &'a Export<'a>, tags: &[String], guard: Guard) -> Self {
        let verdict = &export.verdict;
        let guarded = |text: Option<&'a str>| guard(text.unwrap_or_default());
        let name = |colour: Colour| verdict.tags()?.names[colour.index()].as_deref();
        let winners = verdict.winners();
        let winners_names: Vec<_> =
            winners.iter().filter_map(|&colour| name(colour)).filter(|it| !it.is_empty()).collect();
        let winners_letters: Vec<_> = winners.iter().map(|it| it.letter().to_string()).collect();
        Self {
            export,
            number: input.number,
            state: StateJson::of(verdict),
            file: guard(&input.file),
            id: guarded(verdict.tags().and_then(|tags| tags.id.as_deref())),
            names: Colour::ALL.map(|colour| guarded(name(colour))),
            message: guarded(verdict.deciding_fault().map(|fault| fault.message())),
            winner: guard(&winners_names.join(" & ")).into_owned(),
            winner_colour: winners_letters.join("+"),
            tags: tags.iter().map(|name| guarded(tag_value(verdict, name))).collect(),
        }
    }

    pub fn name(&self, colour: Colour) -> &str {
        &self.names[colour.index()]
    }

    pub fn outcome(&self) -> &'static str {
        self.export.verdict.outcome().name()
    }

    /// `None` if the game is unreadable.
    pub fn has_gap(&self) -> Option<bool> {
        self.export.record.as_ref().map(|_| self.export.verdict.has_gap)
    }

    /// How much of users' text a row may repeat.
    pub fn text_bytes(&self) -> usize {
        let texts = [&self.file, &self.id].into_iter().chain(&self.names).chain(&self.tags);
        texts.map(|text| text.len()).sum::<usize>() + self.winner.len()
    }
}

fn tag_value<'a>(verdict: &'a Verdict, name: &str) -> Option<&'a str> {
    let tag = verdict.tags()?.unknown.iter().find(|tag| tag.0.eq_ignore_ascii_case(name))?;
    Some(&tag.1)
}

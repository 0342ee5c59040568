//! What the page gives a reader to check for themselves: the rules, the dice and the record.

use super::words::sentence;
use crate::diagnose::{Settings, Verdict, verify};
use crate::formats::{RulesFrom, Source};
use crate::game::{Code, Colour, Preset, Rules};
use crate::record::{Die, Event, Tags};
use crate::render::markup::shown;
use crate::text::{counted, listed};

/// A larger record would make a page too heavy to open on a phone.
const LARGEST_DOWNLOAD: usize = 512 << 10;
/// The height of a full bar in the chart of dice.
const BAR: usize = 36;

pub(super) struct RuleSheet {
    pub preset: Preset,
    /// Said beside the verdict where the rules are not simply the record's own.
    pub caution: Option<String>,
    /// The rules in full, if they were given with `--rules`.
    pub chosen: Option<Rules>,
    /// The options that differ from the preset.
    pub changed: Vec<RuleRow>,
    pub kept: Vec<RuleRow>,
    /// The overrides that change nothing, if there are any.
    pub without_effect: Option<String>,
}

pub(super) struct RuleRow {
    pub topic: &'static str,
    pub meaning: String,
    /// What the preset says.
    pub usual: String,
}

impl RuleSheet {
    pub fn new(verdict: &Verdict, source: &Source) -> Option<Self> {
        let (tags, from) = verdict.tags.as_ref()?;
        let (rules, preset) = (&tags.rules, tags.rules.preset());
        let caution = match from {
            RulesFrom::Record => None,
            RulesFrom::Default => {
                Some(format!("The record names no rules, so the default is used: {rules}."))
            }
            RulesFrom::Override => {
                let own =
                    verify(source, &Settings { skip_hints: true, ..Settings::default() }).tags;
                let own = own.filter(|(_, from)| *from == RulesFrom::Record);
                let own = own.map(|(tags, _)| format!(" The record itself says: {}.", tags.rules));
                let own = own.unwrap_or_default();
                Some(format!("Whoever made this page chose the rules: {rules}.{own}"))
            }
        };
        let lines = rules.options_in_effect().map(|rule| RuleRow {
            topic: rule.topic,
            meaning: sentence(&rule.meaning(rules.options())),
            usual: sentence(&rule.meaning(preset.options())),
        });
        let (changed, kept) = lines.partition(|line| line.meaning != line.usual);
        let chosen = (*from == RulesFrom::Override).then_some(*rules);
        let idle = rules.overrides_without_effect().map(|rule| rule.setting(rules.options()));
        let without_effect = Some(listed(idle, "and")).filter(|settings| !settings.is_empty());
        Some(Self { preset, caution, chosen, changed, kept, without_effect })
    }
}

/// How often one player's dice showed each face.
pub(super) struct Tally {
    pub colour: Colour,
    pub faces: [usize; 6],
    /// The highest count of any player, so that all bars share one scale.
    highest: usize,
}

/// By colour, how often each face is written, checked or not.
#[derive(Default)]
pub(super) struct FaceCounts([[usize; 6]; 4]);

impl FaceCounts {
    pub fn add(&mut self, event: &Event) {
        for die in event.written_roll().iter().flat_map(|roll| roll.dice()) {
            if let Die::Face(face) = die {
                self.0[event.colour().index()][usize::from(face) - 1] += 1;
            }
        }
    }
}

impl Tally {
    /// It is empty if no face is written.
    pub fn of_players(tags: &Tags, FaceCounts(counts): &FaceCounts) -> Vec<Self> {
        let highest = counts.as_flattened().iter().copied().max().unwrap_or(0);
        let rollers = tags.table().rollers();
        let players = tags.named_players().filter(|it| highest > 0 && rollers.contains(it.0));
        players.map(|(colour, _)| Self { colour, faces: counts[colour.index()], highest }).collect()
    }

    pub fn total(&self) -> usize {
        self.faces.iter().sum()
    }

    /// Each face's count, with the height of its bar.
    pub fn bars(&self) -> [(usize, usize); 6] {
        self.faces.map(|count| (count, (count * BAR).div_ceil(self.highest)))
    }
}

pub(super) enum Download<'a> {
    AsGiven(&'a str),
    /// It came in another format, and this is its LDN.
    Translated(&'a str),
    /// The file is cut, and this is what could be read of the game.
    Recovered(&'a str),
    TooLarge,
}

impl<'a> Download<'a> {
    pub fn new(source: &'a Source) -> Self {
        let is_cut = source.damage().is_some_and(|damage| damage.code == Code::CutOff);
        match source.original().filter(|text| text.len() <= LARGEST_DOWNLOAD) {
            Some(text) if is_cut => Self::Recovered(text),
            Some(text) if source.is_translated() => Self::Translated(text),
            Some(text) => Self::AsGiven(text),
            None => Self::TooLarge,
        }
    }
}

/// The record's name, its id, the first tags that mean nothing to the rules, and a count of the rest.
pub(super) fn details(verdict: &Verdict, name: Option<&str>, most: usize) -> Vec<(String, String)> {
    let id = verdict.tags().and_then(|tags| tags.id.as_deref());
    let unknown = verdict.tags().into_iter().flat_map(|tags| &tags.unknown);
    let left_out = unknown.clone().count().saturating_sub(most);
    let rest = (left_out > 0).then(|| ("Not shown".to_owned(), counted(left_out, "more tag")));
    let known = [("File", name), ("Id", id)].into_iter().filter_map(|(tag, it)| Some((tag, it?)));
    known
        .chain(unknown.take(most).map(|(tag, value)| (tag.as_str(), value.as_str())))
        .map(|(tag, value)| (shown(tag, 40), shown(value, 200)))
        .chain(rest)
        .collect()
}

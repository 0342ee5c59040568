//! What the page gives a reader to check for themselves: the rules, the dice and the record.

use serde::Serialize;

use super::words::{self, sentence};
use crate::diagnose::{Settings, Verdict, verify};
use crate::formats::{RulesFrom, Source};
use crate::game::Code;
use crate::record::{Die, Event, Tags};
use crate::render::conclusion::UNSEEDED;
use crate::render::markup::shown;
use crate::replay::proof::Weakness;
use crate::replay::{DiceProof, Found, Warning};
use crate::text::{counted, listed};

/// A larger record would make a page too heavy to open on a phone.
const LARGEST_DOWNLOAD: usize = 512 << 10;
/// The height of a full bar in the chart of dice.
const BAR: usize = 36;

const SEEDED: &str = "That proves something only if you saw the promise (the record's DiceCommit) \
    before the DiceSeed was chosen.";

#[derive(Serialize)]
pub(super) struct RuleSheet {
    pub preset: &'static str,
    pub about: String,
    /// Said beside the verdict where the rules are not simply the record's own.
    pub caution: Option<String>,
    /// The rules in full, if they were given with `--rules`.
    pub chosen: Option<String>,
    /// The options that differ from the preset.
    pub changed: Vec<RuleRow>,
    pub kept: Vec<RuleRow>,
    /// The overrides that change nothing, if there are any.
    pub without_effect: Option<String>,
}

#[derive(Serialize)]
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
            meaning: words::rule(&rule.meaning(rules.options()), rules),
            usual: words::rule(&rule.meaning(preset.options()), rules),
        });
        let (changed, kept) = lines.partition(|line| line.meaning != line.usual);
        let chosen = (*from == RulesFrom::Override).then(|| rules.to_string());
        let idle = rules.overrides_without_effect().map(|rule| rule.setting(rules.options()));
        let without_effect = Some(listed(idle, "and")).filter(|settings| !settings.is_empty());
        let about = sentence(preset.about());
        Some(Self { preset: preset.name(), about, caution, chosen, changed, kept, without_effect })
    }
}

/// How often one player's dice showed each face.
#[derive(Serialize)]
pub(super) struct Tally {
    pub colour: char,
    pub colour_name: &'static str,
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
        players
            .map(|(colour, _)| Self {
                colour: colour.letter(),
                colour_name: colour.name(),
                faces: counts[colour.index()],
                highest,
            })
            .collect()
    }

    pub fn total(&self) -> usize {
        self.faces.iter().sum()
    }

    /// Each face's count, with the height of its bar.
    pub fn bars(&self) -> [(usize, usize); 6] {
        self.faces.map(|count| (count, (count * BAR).div_ceil(self.highest)))
    }
}

/// What the record's dice proof shows.
pub(super) fn proof(verdict: &Verdict, warnings: &[Found<Warning>]) -> String {
    let has_high_nonce =
        warnings.iter().any(|it| matches!(it.what, Warning::Weak(Weakness::Nonce(_))));
    let finding = match verdict.dice {
        DiceProof::None => "The record has none, so the rolls are taken as they are written.",
        DiceProof::Unrevealed => {
            "The record promises a secret behind the dice, but never reveals it. The rolls \
                 could not be checked."
        }
        DiceProof::Matches => "Every roll matches the revealed secret.",
        DiceProof::Weak if has_high_nonce => {
            "Every roll matches the revealed secret, but not from its first die. A server that \
                 chose where to begin after the seed chose the dice."
        }
        DiceProof::Weak => {
            "Every roll matches the revealed secret, but the secret has an unsafe length, so a \
                 player may have known the dice beforehand."
        }
        DiceProof::Failed => {
            "The proof fails: the revealed secret is not the one promised, or does not give \
                 these rolls."
        }
    };
    if !matches!(verdict.dice, DiceProof::Matches | DiceProof::Weak) {
        return finding.to_owned();
    }
    let is_seeded = verdict.tags().is_some_and(|tags| !tags.dice_seed.is_empty());
    let worth = if is_seeded { SEEDED } else { UNSEEDED };
    format!("{finding} {worth}")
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

#[derive(Serialize)]
pub(super) struct Detail {
    pub name: String,
    pub value: String,
}

/// The record's id, the first tags that mean nothing to the rules, and a count of the rest.
pub(super) fn details(verdict: &Verdict, most: usize) -> Vec<Detail> {
    let id = verdict.tags().and_then(|tags| Some(("Id", tags.id.as_deref()?)));
    let unknown = verdict.tags().into_iter().flat_map(|tags| &tags.unknown);
    let left_out = unknown.clone().count().saturating_sub(most);
    let rest = (left_out > 0).then(|| counted(left_out, "more tag"));
    id.into_iter()
        .chain(unknown.take(most).map(|(tag, value)| (tag.as_str(), value.as_str())))
        .chain(rest.as_deref().map(|rest| ("Not shown", rest)))
        .map(|(tag, value)| Detail { name: shown(tag, 40), value: shown(value, 200) })
        .collect()
}

//! All that the report page shows of one game, as data for another front end to show.
//!
//! A [`Replay`] serialises to these fields. Every sentence is in plain words, and a colour is its
//! letter. Users' text, such as a name or a comment, is plain text: show it in a `<bdi>`.
//!
//! | field | holds |
//! |---|---|
//! | `verdict` | `legal`, `illegal` or `unreadable` |
//! | `headline`, `explanation`, `notes` | the verdict, and what to read before blaming anyone |
//! | `reasons` | `{kind, topic, lines}`. The kinds are `played`, `written`, `rule`, `legal`, `other_rules`, `slips`, `place`, `notes`, `rulings`, `outcome`, `checked`, `limits`, `damage` and `earlier` |
//! | `fault` | `{code, number, line, column, text, legal_under}`, or null. Lines are those of the input |
//! | `warnings` | sentences |
//! | `players`, `teams` | `{colour, colour_name, name, has_won}`; a sentence, or null |
//! | `moves` | how many are written |
//! | `playback` | see below; null if not even the first position is known |
//! | `rules` | `{preset, about, caution, chosen, changed, kept, without_effect}`, with each rule as `{topic, meaning, usual}` |
//! | `dice`, `dice_proof` | `{colour, colour_name, faces, highest}`; sentences |
//! | `position`, `hash`, `digest`, `details` | of the last position and the game; other tags as `{name, value}` |
//!
//! | in `playback` | holds |
//! |---|---|
//! | `rows` | `{number, colour, text, kind, highlights, labels, frame, line, column}`. The kinds are `passed`, `open`, `fault`, `ruling`, `unchecked`, `claim` and `comment`, and the highlights `capture`, `out` and `win` |
//! | `notes`, `opening_row`, `fault_row` | sentences about the list; indexes of rows |
//! | `svg`, `key` | the opening row's board; its signs as `{path, meaning}` |
//! | `frames` | `{stands, marks}`: indexes into the next two lists |
//! | `stands` | `{place, transform, count, tag}` |
//! | `marks` | `{paths, close_up}`; the latter is a `viewBox` |
//!
//! To show a frame, take [`Replay::svg`], or change `svg` in place as `render/report/page.js` does.
//! The nth `.piece` takes the `transform` and `count` of the frame's nth stand. The nth `.tag`
//! takes `tag` as its transform and `place` as its text, and is hidden if there is no `tag`. Each
//! `[data-mark]` takes the entry of that name in `paths` as its `d`, or an empty one.

use serde::{Deserialize, Deserializer, Serialize};

use super::input::Input;
use super::options::{RulesOverride, settings_under};
use crate::diagnose::{Settings, Verdict, verify};
use crate::render::report::{Lines, Story};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    #[serde(deserialize_with = "rules_from_text")]
    pub rules: Option<RulesOverride>,
    /// As for verifying. The list of moves goes on past rulings either way.
    pub accept_rulings: bool,
    pub trust_nonce: bool,
    /// The move to open on, where 0 is the start, or the last one before it that has a board.
    /// `None` is the fault, or else the end. The list has 3,000 moves before it and 1,000 after.
    pub at: Option<usize>,
}

#[derive(Serialize)]
pub struct Replay {
    #[serde(flatten)]
    story: Story,
    #[serde(skip)]
    pub verdict: Verdict,
}

/// There is a replay whatever the verdict.
pub fn replay(input: &Input, options: &Options) -> Replay {
    let settings = settings(options.rules.as_ref(), options.accept_rulings, options.trust_nonce);
    let verdict = verify(&input.source, &settings);
    let story = Story::new(&input.source, &verdict, &settings, options.at, Lines::Input);
    Replay { story, verdict }
}

impl Replay {
    /// The whole board of one frame, or `None` if there is no such frame.
    pub fn svg(&self, frame: usize) -> Option<String> {
        self.story.svg(frame)
    }
}

pub(super) fn settings(
    rules: Option<&RulesOverride>,
    accept_rulings: bool,
    trust_nonce: bool,
) -> Settings {
    Settings { accept_rulings, trust_nonce, find_slips: true, ..settings_under(rules) }
}

pub(super) fn rules_from_text<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<RulesOverride>, D::Error> {
    let text = Option::<String>::deserialize(deserializer)?;
    text.map(|text| text.parse().map_err(serde::de::Error::custom)).transpose()
}

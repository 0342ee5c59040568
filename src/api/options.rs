//! The options of verifying. These types are part of the stable API.

use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::diagnose::{Finding, Settings, Verdict, verify};
use crate::formats::Source;
use crate::game::{Code, Overrides, Rules, RulesError};
use crate::record::Record;

/// What [`Source::verify_with`] and [`Record::verify_with`] do beyond replaying the game.
///
/// ```
/// use ludo_replay::{Record, VerifyOptions};
///
/// let record: Record = "[Rules \"british\"] R1:yard-1 Y2:-".parse()?;
/// assert!(!record.verify().is_legal());
///
/// let mut options = VerifyOptions::default();
/// options.rules = Some("open=1,6".parse()?);
/// assert!(record.verify_with(&options).is_legal());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct VerifyOptions {
    /// Judge the game by these rules instead of its own.
    pub rules: Option<RulesOverride>,
    /// Make an illegal move as it is written and go on, to list every fault once.
    pub keep_going: bool,
    /// A game with another [digest](Record::digest) is illegal.
    pub digest: Option<DigestPrefix>,
    /// A game with no dice proof that holds gets the warning `no-proof`. It has broken no rule, so
    /// it stays legal: to refuse it, look for that warning.
    pub require_proof: bool,
    /// A referee's ruling, `stands:` or `set:`, is the warning `ruling` and no fault. Anyone can
    /// write a ruling into a record, so accept them only from a source that you trust.
    pub accept_rulings: bool,
    /// The record's `nonce:` was fixed before the seed, so a high one does not weaken the proof.
    pub trust_nonce: bool,
    /// Look for the [slips of the pen](Finding::slips) that would explain the first fault. It
    /// replays an illegal game many times.
    pub find_slips: bool,
}

/// Rules to use instead of a record's own.
///
/// Text that names a preset, such as `british open=1,6`, replaces the record's rules. Options
/// alone, such as `open=1,6`, change them.
#[derive(Clone, Debug)]
pub struct RulesOverride(Overrides);

impl RulesOverride {
    pub(crate) fn apply_to(&self, base: &Rules) -> Result<Rules, RulesError> {
        self.0.apply_to(base)
    }
}

impl From<Rules> for RulesOverride {
    fn from(rules: Rules) -> Self {
        Self(rules.into())
    }
}

impl FromStr for RulesOverride {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        text.parse().map(Self)
    }
}

/// A game's digest, or at least its first 8 hex digits. It is parsed from text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DigestPrefix(String);

const DIGEST_DIGITS: RangeInclusive<usize> = 8..=64;

impl FromStr for DigestPrefix {
    type Err = Finding;

    fn from_str(text: &str) -> Result<Self, Finding> {
        if DIGEST_DIGITS.contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_hexdigit())
        {
            return Ok(Self(text.to_ascii_lowercase()));
        }
        Err(Finding::new(Code::Syntax, 0, 0..0, "a digest is 8 to 64 hex digits".to_owned()))
    }
}

impl VerifyOptions {
    pub(super) fn settings(&self) -> Settings {
        Settings {
            keep_going: self.keep_going,
            digest: self.digest.as_ref().map(|digest| digest.0.clone()),
            require_proof: self.require_proof,
            accept_rulings: self.accept_rulings,
            trust_nonce: self.trust_nonce,
            find_slips: self.find_slips,
            ..settings_under(self.rules.as_ref())
        }
    }
}

/// The settings of an operation whose only say in verifying is the rules.
pub(super) fn settings_under(rules: Option<&RulesOverride>) -> Settings {
    Settings { rules: rules.map(|rules| rules.0.clone()), ..Settings::default() }
}

/// The settings of an operation that serves the table, and so goes on past a referee's rulings.
pub(super) fn settings_past_rulings(rules: Option<&RulesOverride>) -> Settings {
    Settings { accept_rulings: true, ..settings_under(rules) }
}

impl Source {
    /// As [`verify`](Self::verify), with options.
    pub fn verify_with(&self, options: &VerifyOptions) -> Verdict {
        verify(self, &options.settings())
    }
}

impl Record {
    /// As [`verify`](Self::verify), with options.
    pub fn verify_with(&self, options: &VerifyOptions) -> Verdict {
        Source::of_record(self).verify_with(options)
    }
}

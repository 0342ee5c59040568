//! What the user can ask of a verification.

use crate::game::Overrides;

#[derive(Clone, Debug, Default)]
pub(crate) struct Settings {
    /// Replace or change the record's own rules.
    pub rules: Option<Overrides>,
    /// Make an illegal event as it is written, and go on.
    pub keep_going: bool,
    /// A referee's ruling is a warning, and no fault.
    pub accept_rulings: bool,
    /// The digest that the game must have, or its first digits, in lower case.
    pub digest: Option<String>,
    pub require_proof: bool,
    /// The number of the first die was fixed before the seed, so a high one is no weakness.
    pub trust_nonce: bool,
    /// Spare the work of hints, which replay the game again.
    pub skip_hints: bool,
    /// Look for one slip of the pen that would explain a fault. It replays the game many times.
    pub find_slips: bool,
}

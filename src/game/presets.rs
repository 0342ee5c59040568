//! The named rule sets. A preset never changes once it is released.

use super::Track;
use super::options::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Preset(u8);

struct Definition {
    name: &'static str,
    about: &'static str,
    version: Version,
    options: Options,
}

const BRITISH: Options = Options {
    stack: Stack::Blockade,
    safe: Members::NONE,
    home_entry: HomeEntry::Forced,
    idle_six: IdleSix::Again,
    ..Options::NORDIC
};

const INDIAN: Options = Options {
    stack: Stack::Share,
    safe: Members::of_all(&[safe::STARTS, safe::STARS]),
    home_entry: HomeEntry::Forced,
    again: Members::of_all(&[again::SIX, again::CAPTURE, again::GOAL]),
    idle_six: IdleSix::Again,
    three_sixes: ThreeSixes::Void,
    ..Options::NORDIC
};

static DEFINITIONS: &[Definition] = &[
    Definition {
        name: "nordic",
        about: "the standard rules of sets sold in the Nordic countries; the default",
        version: Version::V1,
        options: Options::NORDIC,
    },
    Definition {
        name: "british",
        about: "the classic game with blockades and no safe squares",
        version: Version::V1,
        options: BRITISH,
    },
    Definition {
        name: "british-long",
        about: "british on a board with arms of eight, where a six out of the yard counts six",
        version: Version::V1,
        options: Options { board: Track::Of68, entry: Entry::Count, ..BRITISH },
    },
    Definition {
        name: "indian",
        about: "as most phone apps play: safe stars, and another roll for a capture or the goal",
        version: Version::V1,
        options: INDIAN,
    },
    Definition {
        name: "globe-star",
        about: "the Danish board whose globes are safe and whose stars jump, with three tries",
        version: Version::V1,
        options: Options {
            tries: 3,
            stack: Stack::Share,
            pair: Pair::Rebound,
            safe: Members::of_all(&[safe::OWN_START, safe::STARS]),
            on_safe: OnSafe::Rebound,
            jumps: true,
            home_entry: HomeEntry::Forced,
            finish: Finish::Bounce,
            idle_six: IdleSix::Again,
            ..Options::NORDIC
        },
    },
    Definition {
        name: "german",
        about: "the 40-square board, where a piece must come out and must clear the start",
        version: Version::V1,
        options: Options {
            board: Track::Of40,
            head_start: 1,
            must: Members::of_all(&[must::CLEAR, must::ENTER]),
            safe: Members::NONE,
            home_entry: HomeEntry::Forced,
            idle_six: IdleSix::Again,
            ..Options::NORDIC
        },
    },
    Definition {
        name: "swedish",
        about: "out on a 1 or 6, no passing own pieces, and a bounce at the goal",
        version: Version::V1,
        options: Options {
            open: Members::of_all(&[1, 6]),
            entry: Entry::Count,
            safe: Members::NONE,
            overtake: Overtake::Off,
            home_entry: HomeEntry::Forced,
            finish: Finish::Bounce,
            idle_six: IdleSix::Again,
            ..Options::NORDIC
        },
    },
    Definition {
        name: "nigerian",
        about: "two dice that are both played, where a piece that captures goes straight home",
        version: Version::V2,
        options: Options {
            dice: Dice::Both,
            stack: Stack::Share,
            pair: Pair::CaptureOne,
            safe: Members::NONE,
            home_entry: HomeEntry::Forced,
            again: Members::of(again::DOUBLE_SIX),
            idle_six: IdleSix::Again,
            captor: Captor::Goal,
            ..Options::NORDIC
        },
    },
    Definition {
        name: "pakistani",
        about: "indian, but sixes are held until the rolling stops, and played in any order",
        version: Version::V2,
        options: Options { rolls: Rolls::Held, ..INDIAN },
    },
    Definition {
        name: "indian-quick",
        about: "the quick mode of apps: two pieces begin out, and after a capture one home wins",
        version: Version::V2,
        options: Options {
            head_start: 2,
            home_entry: HomeEntry::AfterCapture,
            win: Some(1),
            ..INDIAN
        },
    },
    Definition {
        name: "points",
        about: "the timed game of apps: all pieces begin out, and the highest score wins",
        version: Version::V2,
        options: Options {
            head_start: 4,
            timeouts: Timeouts::OutAt(3),
            victim: Victim::Start,
            score: Some(56),
            ..INDIAN
        },
    },
];

impl Preset {
    pub const NORDIC: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..DEFINITIONS.len() as u8).map(Self)
    }

    /// Those that version 1 of the format has.
    #[cfg(all(test, feature = "cli"))]
    pub fn in_version_1() -> impl Iterator<Item = Self> {
        Self::all().filter(|preset| preset.version() == Version::V1)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|preset| preset.name().eq_ignore_ascii_case(name))
    }

    pub const fn name(self) -> &'static str {
        self.definition().name
    }

    /// What sets it apart, in a line.
    pub const fn about(self) -> &'static str {
        self.definition().about
    }

    /// The version of the format that brought it.
    pub const fn version(self) -> Version {
        self.definition().version
    }

    pub const fn options(self) -> &'static Options {
        &self.definition().options
    }

    const fn definition(self) -> &'static Definition {
        &DEFINITIONS[self.0 as usize]
    }
}

//! The named rule sets. A preset never changes once it is released.

use super::Board;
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
        options: Options { board: Board::Track68, entry: Entry::Count, ..BRITISH },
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
            board: Board::Track40,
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
];

impl Preset {
    pub const NORDIC: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..DEFINITIONS.len() as u8).map(Self)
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

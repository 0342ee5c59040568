//! The named rule sets. A preset never changes once it is released.

use std::sync::LazyLock;

use super::{Options, Overrides};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Preset(u8);

struct Definition {
    name: &'static str,
    about: &'static str,
    differences_from_nordic: &'static str,
}

const DEFINITIONS: [Definition; 7] = [
    Definition {
        name: "nordic",
        about: "the standard rules of sets sold in the Nordic countries; the default",
        differences_from_nordic: "",
    },
    Definition {
        name: "british",
        about: "the classic game with blockades and no safe squares",
        differences_from_nordic: "stack=blockade safe=none home-entry=forced idle-six=again",
    },
    Definition {
        name: "british-long",
        about: "british on a board with arms of eight, where a six out of the yard counts six",
        differences_from_nordic: "board=68 entry=count stack=blockade safe=none home-entry=forced \
            idle-six=again",
    },
    Definition {
        name: "indian",
        about: "as most phone apps play: safe stars, and another roll for a capture or the goal",
        differences_from_nordic: "stack=share safe=starts,stars home-entry=forced \
            again=six,capture,goal idle-six=again three-sixes=void",
    },
    Definition {
        name: "globe-star",
        about: "the Danish board whose globes are safe and whose stars jump, with three tries",
        differences_from_nordic: "tries=3 stack=share pair=rebound safe=own-start,stars \
            on-safe=rebound jumps=on home-entry=forced finish=bounce idle-six=again",
    },
    Definition {
        name: "german",
        about: "the 40-square board, where a piece must come out and must clear the start",
        differences_from_nordic: "board=40 head-start=1 must=clear,enter safe=none \
            home-entry=forced idle-six=again",
    },
    Definition {
        name: "swedish",
        about: "out on a 1 or 6, no passing own pieces, and a bounce at the goal",
        differences_from_nordic: "open=1,6 entry=count safe=none overtake=off home-entry=forced \
            finish=bounce idle-six=again",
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
        DEFINITIONS[self.0 as usize].name
    }

    /// What sets it apart, in a line.
    pub const fn about(self) -> &'static str {
        DEFINITIONS[self.0 as usize].about
    }

    pub fn options(self) -> &'static Options {
        static OPTIONS: LazyLock<[Options; DEFINITIONS.len()]> = LazyLock::new(|| {
            DEFINITIONS.map(|preset| {
                Overrides::change(Options::NORDIC, preset.differences_from_nordic)
                    .expect("the presets are written correctly")
            })
        });
        &OPTIONS[usize::from(self.0)]
    }
}

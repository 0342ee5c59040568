//! The stable names of everything a verdict can report. `spec/faults.md` describes each.

/// Defines `Code` from one list, so that a variant and its name stand together.
macro_rules! codes {
    ($($variant:ident = $name:literal,)*) => {
        /// The kind of a fault, of a warning, or of the reason why a game is unreadable.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub(crate) enum Code {
            $($variant,)*
        }

        impl Code {
            /// The name by which programs and the spec know it.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            pub fn from_name(name: &str) -> Option<Self> {
                match name {
                    $($name => Some(Self::$variant),)*
                    _ => None,
                }
            }
        }
    };
}

codes! {
    // An event breaks a rule.
    GameOver = "game-over",
    WrongTurn = "wrong-turn",
    NoTimeouts = "no-timeouts",
    NoRerolls = "no-rerolls",
    ThirdSix = "third-six",
    MustMove = "must-move",
    MustBoth = "must-both",
    TooManyMoves = "too-many-moves",
    NotYourPiece = "not-your-piece",
    NoPiece = "no-piece",
    CannotOpen = "cannot-open",
    Overshoot = "overshoot",
    WrongDistance = "wrong-distance",
    HomeEntry = "home-entry",
    Blockade = "blockade",
    Overtake = "overtake",
    OwnPiece = "own-piece",
    SafeSquare = "safe-square",
    Pair = "pair",
    MustClear = "must-clear",
    MustEnter = "must-enter",
    MustCapture = "must-capture",
    FalseCapture = "false-capture",

    // A claim or a proof is untrue.
    WrongPosition = "wrong-position",
    WrongResult = "wrong-result",
    WrongHash = "wrong-hash",
    WrongCommit = "wrong-commit",
    WrongDice = "wrong-dice",
    WrongDigest = "wrong-digest",

    // A referee set the board.
    Ruled = "ruled",

    // The game is unreadable. `cut-off` can also be a warning.
    NoGame = "no-game",
    Syntax = "syntax",
    CutOff = "cut-off",
    BadTag = "bad-tag",
    BadRules = "bad-rules",
    BadPosition = "bad-position",
    LaterVersion = "later-version",
    LostRules = "lost-rules",
    NotPlaying = "not-playing",
    Ambiguous = "ambiguous",
    TooLarge = "too-large",
    Doubtful = "doubtful",
    TooUncertain = "too-uncertain",

    // Warnings.
    Unmarked = "unmarked",
    NoDestinations = "no-destinations",
    SkippedText = "skipped-text",
    NearMiss = "near-miss",
    Unrevealed = "unrevealed",
    Weak = "weak",
    NoProof = "no-proof",
    Encoding = "encoding",
    CommentedRound = "commented-round",
    Ended = "ended",
    Ruling = "ruling",
    TimeOrder = "time-order",
    Gap = "gap",
}

impl std::fmt::Display for Code {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

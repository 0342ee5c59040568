//! How each format spells things, so that a message speaks of the format that its reader wrote.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Ldn,
    Json,
}

impl Format {
    /// What the parts of a heading are called.
    pub const fn tag_word(self) -> &'static str {
        match self {
            Self::Ldn => "tag",
            Self::Json => "field",
        }
    }

    /// The name of a tag with a meaning: `DiceCommit`, or `dice_commit`.
    pub fn name(self, tag: &str) -> String {
        match self {
            Self::Ldn => tag.to_owned(),
            Self::Json => tag.to_ascii_lowercase().replace("dice", "dice_"),
        }
    }

    /// A tag with its value: `[Rules "british"]`, or `"rules": "british"`.
    pub fn tag(self, name: &str, value: &str) -> String {
        match self {
            Self::Ldn => format!("[{name} \"{value}\"]"),
            Self::Json if name == "Seats" => {
                format!("\"seats\": [\"{}\"]", value.replace(' ', "\", \""))
            }
            Self::Json => format!("\"{}\": \"{value}\"", self.name(name)),
        }
    }

    /// The name of a claim or statement: `reveal:`, or `{"reveal": …}`.
    pub fn note(self, name: &str) -> String {
        match self {
            Self::Ldn => format!("{name}:"),
            Self::Json => format!("{{\"{name}\": …}}"),
        }
    }

    /// A claim or statement with a value of one word: `end:time`, or `{"end": "time"}`.
    pub fn note_with(self, name: &str, value: &str) -> String {
        match self {
            Self::Ldn => format!("{name}:{value}"),
            Self::Json => format!("{{\"{name}\": \"{value}\"}}"),
        }
    }
}

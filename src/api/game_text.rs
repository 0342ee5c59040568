//! One game's own text, for an editor.

use super::input::Input;

impl Input {
    /// As it is written in its file, or as LDN if it came as JSON. `None` if it is too large.
    pub fn editable_text(&self) -> Option<&str> {
        self.source.original()
    }
}

//! The sheet that was there before its last entry.

use super::contents::Placed;
use super::layout;
use super::sheet::{Edited, Sheet};
use crate::record::{Item, Statement};

impl Sheet {
    /// Takes back the last event, setting of the board, ending or declared result. The claims
    /// about the game after it go with it, and comments stay.
    pub fn without_last_entry(&self) -> Edited {
        let tail = &self.contents.tail;
        let Some(last) = tail.iter().rposition(|placed| self.is_entry(placed)) else {
            return Err("there is nothing to undo".to_owned());
        };
        let mut earlier = self.without_items(&tail[last..]);
        if earlier.is_err() && matches!(tail[last].item, Item::Statement(Statement::Set(_))) {
            // The event before was let stand, and cannot do so without this board.
            earlier = self.without_items(tail);
        }
        earlier.map_err(|_| {
            "only its events say who plays this game, so this one must stay: give each player a \
             tag, such as [Red \"\"]"
                .to_owned()
        })
    }

    /// Goes back to an earlier text of this sheet.
    pub fn as_it_was(&self, text: String) -> Edited {
        self.reread(text)
    }

    fn without_items(&self, items: &[Placed]) -> Edited {
        let span = |placed: &Placed| match (&placed.item, self.span_of(&placed.span)) {
            (Item::Event(_), span) => layout::with_round_number(self.text(), span),
            (_, span) => span,
        };
        self.reread(layout::without(self.text(), items.iter().map(span).collect()))
    }
}

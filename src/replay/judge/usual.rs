//! The fast loops, which play one usual event after another and stop at anything else.

use crate::formats::Body;
use crate::record::Event;
use crate::replay::gaps::play_after_passes;
use crate::replay::{Observer, Referee};

/// The loop in which an archive's time is spent. It stops at whatever needs more than playing, and
/// hands that back if it is an event.
#[inline(never)]
pub(super) fn play_usual_events(body: &mut Body<'_>, referee: &mut Referee) -> Option<Event> {
    let spends_faces = referee.game().rules().options().spends_faces();
    loop {
        if spends_faces {
            play_usual_rolls(body, referee);
        } else {
            body.offer_plain_events(
                #[inline(always)]
                |written| referee.play_if_usual(written),
            );
        }
        let event = body.next_event()?;
        if event.is_short_form() || !referee.play_if_marked(&event) {
            return Some(event);
        }
    }
}

/// Plays and shows events for as long as they are usual and capture nothing.
#[inline(never)]
pub(super) fn show_quiet_events(
    body: &mut Body<'_>,
    referee: &mut Referee,
    observer: &mut dyn Observer,
) {
    body.offer_plain_events(
        #[inline(always)]
        |written| {
            let piece = match written.moved {
                Some(moved) if moved.capture => return false,
                Some(moved) => referee.game().piece_on(written.colour, moved.from),
                None => None,
            };
            let is_played = referee.play_if_usual(written);
            if is_played {
                observer.see_quiet(written, piece);
            }
            is_played
        },
    );
}

/// Apart from `play_usual_events`, so that one move on a roll has the registers to itself.
#[inline(never)]
fn play_usual_rolls(body: &mut Body<'_>, referee: &mut Referee) {
    body.offer_plain_rolls(
        #[inline(always)]
        |colour, roll, moves| referee.spend_plain_moves(colour, roll, moves),
    );
}

#[inline(never)]
pub(super) fn play_moves_after_passes(body: &mut Body<'_>, referee: &mut Referee) {
    let mut game = referee.game().clone();
    body.offer_plain_events(|written| play_after_passes(&mut game, written));
    *referee = Referee::new(game);
}

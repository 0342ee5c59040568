//! One game that a misplaced tag has cut into several.

use super::{Case, Sign, Tried};
use crate::formats::{Draft, DraftTag, meaningful_tag};
use crate::game::Code;
use crate::replay::{Judgement, Problem};

/// More items than a real game has. With no bound, each faulty game of an archive would be replayed
/// with hundreds of those before it.
const LONGEST_GAME: usize = 3_000;

/// A tag among the moves, a repeated heading, or an `LDN` tag that is not first.
pub(super) fn with_earlier(case: &Case<'_, '_>) -> Tried {
    let own = &case.draft;
    let span = own.tags.first()?.span.clone();
    let mut joined = own.with_items(own.items.iter());
    let mut is_after_tags_alone = false;
    let mut is_legal = false;
    for (back, text) in case.source.neighbours().earlier_texts().enumerate() {
        let Some(earlier) = Draft::of_text(text).filter(|it| may_be_one_game(it, &joined)) else {
            break;
        };
        is_after_tags_alone |= back == 0 && earlier.items.iter().all(|item| item.is_comment());
        let mut longer = earlier.with_items(earlier.items.iter().chain(joined.items.iter()));
        let is_new = |tag: &&DraftTag| earlier.tag(&tag.name).is_none();
        longer.tags.extend(joined.tags.iter().filter(is_new).cloned());
        joined = longer;
        let (is_whole, comes_after_end) = case.judge(joined.clone(), |found| {
            // The result that a heading gives may come in a still later part.
            let lacks_only_result =
                is_result_tag(found, &joined) && case.source.neighbours().has_next;
            let is_over = found.game.as_ref().is_some_and(|game| game.turn().is_none());
            (found.is_legal() || lacks_only_result, is_over)
        });
        is_legal = is_whole;
        if is_legal || comes_after_end || joined.items.len() > LONGEST_GAME {
            break;
        }
    }
    let sign = if is_after_tags_alone {
        let shows = "this LDN tag begins another game, which does not have the tags above it";
        Sign::doubtful(span, shows, "if they are one game, put the LDN tag first")
    } else {
        Sign::doubtful(
            span,
            "a tag after events begins another game, as this one does",
            "if these events belong to the game before, move the tag to its top, or make it a \
             {comment}",
        )
    };
    let follows_a_game = case.source.neighbours().earlier_texts().next().is_some();
    (is_legal || (follows_a_game && says_nothing_of_ludo(own))).then_some((sign, is_legal))
}

/// A `Result` tag is untrue of the part of its game that stands before a misplaced tag.
pub(super) fn with_later(case: &Case<'_, '_>) -> Tried {
    let is_unfinished = matches!(
        &case.fault.what,
        Problem::UntrueClaim { game, code: Code::WrongResult, .. } if game.turn().is_some()
    );
    let tag = case.draft.tag("Result").filter(|tag| tag.span == case.fault.span)?;
    let sign = Sign::doubtful(
        tag.span.clone(),
        "this game is cut short by a tag among its moves, which begins another game",
        "move that tag to the top, or make it a {comment}",
    );
    (is_unfinished && has_later_part(case)).then_some((sign, true))
}

/// Whether the next game looks like the rest of this one.
fn has_later_part(case: &Case<'_, '_>) -> bool {
    let neighbours = case.source.neighbours();
    let Some(next) = neighbours.next.as_ref().filter(|next| next.has_events) else { return false };
    Draft::of_text(&next.text).is_some_and(|heading| {
        says_nothing_of_ludo(&heading)
            || (next.begins_late && may_be_one_game(&heading, &case.draft))
    })
}

/// Whether the only fault is the `Result` tag of a game that is not over.
fn is_result_tag(found: &Judgement<'_>, draft: &Draft) -> bool {
    let is_unfinished = found.game.as_ref().is_some_and(|game| game.turn().is_some());
    let is_tag = |index: usize| {
        draft.tags.get(index).is_some_and(|tag| tag.name.eq_ignore_ascii_case("Result"))
    };
    is_unfinished && found.error.is_none() && found.faults.iter().all(|it| is_tag(it.span.start))
}

fn says_nothing_of_ludo(draft: &Draft) -> bool {
    draft.tags.iter().all(|tag| meaningful_tag(&tag.name).is_none())
}

/// Two parts of one game agree on every tag with a meaning that both have.
fn may_be_one_game(one: &Draft, other: &Draft) -> bool {
    let mut meaningful = one.tags.iter().filter(|tag| meaningful_tag(&tag.name).is_some());
    meaningful
        .all(|tag| other.tag(&tag.name).is_none_or(|same| same.value.trim() == tag.value.trim()))
}

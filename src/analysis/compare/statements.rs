//! Differences in what the records state outside their events: tags and claims.

use super::difference::{Difference, Statement, Topic};
use super::side::Side;
use crate::game::{Colour, ColourSet, Standing};
use crate::record::{Claim, Event, Tags};

pub(super) fn of_tags(sides: &[Side<'_>; 2]) -> Vec<Difference> {
    let mut differences = Vec::new();
    let mut compare = |topic, tag: &str, value: &dyn Fn(&Side<'_>) -> Option<String>| {
        let values = sides.each_ref().map(value);
        if values[0] != values[1] {
            let statements = sides.each_ref().map(|side| Statement {
                value: value(side),
                event: None,
                line: side.line_of_tag(tag),
            });
            differences.push(Difference::Stated(topic, statements));
        }
    };
    let written = |text: String| Some(text).filter(|text| !text.is_empty());
    let [first, second] = sides.each_ref().map(|side| side.tags.rules.options());
    for rule in first.differences(second) {
        compare(Topic::Rule(rule), "Rules", &|side| Some(rule.value(side.tags.rules.options())));
    }
    for colour in Colour::ALL {
        compare(Topic::Player(colour), colour.name(), &|side| {
            side.tags.names[colour.index()].clone()
        });
    }
    compare(Topic::Seats, "Seats", &|side| Some(side.tags.seats.to_string()));
    if starts_differ(sides) {
        compare(Topic::Start, "Position", &|side| Some(side.start.position()));
    }
    compare(Topic::Opening, "Opening", &|side| written(side.tags.opening_text()));
    compare(Topic::Id, "Id", &|side| side.tags.id.clone());
    compare(Topic::DiceCommit, "DiceCommit", &|side| side.tags.dice_commit.map(hex::encode));
    compare(Topic::DiceSeed, "DiceSeed", &|side| written(side.tags.dice_seed.clone()));
    let nonces = sides.each_ref().map(|side| Statement {
        value: side.notes.nonce.map(|(first, _)| first.to_string()),
        event: None,
        line: side.notes.nonce.map(|(_, line)| line),
    });
    if nonces[0].value != nonces[1].value {
        differences.push(Difference::Stated(Topic::Nonce, nonces));
    }
    differences
}

/// With no `Position`, the start follows from rules, players and seats, and who begins follows
/// from the events. Those are compared already, and one slip should be one difference.
fn starts_differ(sides: &[Side<'_>; 2]) -> bool {
    if sides.iter().all(|side| side.tags.position.is_none()) {
        return false;
    }
    let names_turn = |tags: &Tags| tags.position.as_ref().is_some_and(|setup| setup.turn.is_some());
    let [first_to_act, second_to_act] = sides.each_ref().map(|side| {
        side.entries
            .iter()
            .map(|entry| *entry.written)
            .find(Event::takes_turn)
            .map(|event| event.colour())
    });
    let [first, mut second] = sides.each_ref().map(|side| side.start.setup());
    let may_hide_first = sides.iter().any(|side| side.notes.omits_passes);
    if (first_to_act != second_to_act || may_hide_first)
        && !sides.iter().all(|side| names_turn(&side.tags))
    {
        second.turn = first.turn;
    }
    first != second
}

/// A claim that only one record makes is no difference: it adds nothing to the game. A declared
/// result does add to it.
pub(super) fn of_claims(sides: &[Side<'_>; 2]) -> Vec<Difference> {
    let claim = |side: usize, value: String, line: usize| Statement {
        value: Some(value),
        event: Some(sides[side].entries.len()),
        line: Some(line),
    };
    let mut differences = Vec::new();
    let declared = sides.each_ref().map(|side| Statement {
        value: side.notes.declared.map(|(declared, _)| declared.to_string()),
        event: Some(side.entries.len()),
        line: side.notes.declared.map(|(_, line)| line),
    });
    if declared[0].value != declared[1].value {
        differences.push(Difference::Stated(Topic::Declared, declared));
    }
    if let [Some(first), Some(second)] = sides.each_ref().map(|side| side.notes.result.as_ref())
        && !results_agree(&first.0, &second.0)
    {
        let text = |result: &Claim| match result {
            Claim::Result(Some(standing)) => standing.to_string(),
            Claim::Draw => "draw".to_owned(),
            _ => "*".to_owned(),
        };
        let claims = [claim(0, text(&first.0), first.1), claim(1, text(&second.0), second.1)];
        differences.push(Difference::Stated(Topic::Result, claims));
    }
    if let [Some(first), Some(second)] = sides.each_ref().map(|side| side.notes.reveal.clone())
        && first.0 != second.0
    {
        let claims = [claim(0, first.0, first.1), claim(1, second.0, second.1)];
        differences.push(Difference::Stated(Topic::Reveal, claims));
    }
    differences
}

/// Later places may be left out, and equals stand in any order.
fn results_agree(first: &Claim, second: &Claim) -> bool {
    let (Claim::Result(Some(one)), Claim::Result(Some(other))) = (first, second) else {
        return first == second;
    };
    let as_set = |equals: &[Colour]| equals.iter().copied().collect::<ColourSet>();
    match (one, other) {
        (Standing::Places(one), Standing::Places(other)) => {
            one.places().zip(other.places()).all(|(one, other)| as_set(one) == as_set(other))
        }
        (Standing::Team(one), Standing::Team(other)) => one.to_set() == other.to_set(),
        _ => false,
    }
}

/// For records that are otherwise the same, which must not be called so if only one is legal.
pub(super) fn of_untrue_claims(sides: &[Side<'_>; 2]) -> Option<Difference> {
    let claims = sides.each_ref().map(|side| match side.verdict.deciding_fault() {
        Some(fault) => Statement {
            value: Some(fault.0.text.clone()),
            event: Some(fault.event()),
            line: Some(fault.line()),
        },
        None => Statement::default(),
    });
    (sides[0].verdict.is_legal() != sides[1].verdict.is_legal())
        .then_some(Difference::Stated(Topic::UntrueClaim, claims))
}

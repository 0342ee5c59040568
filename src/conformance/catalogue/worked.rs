//! Spelling out `worked.txt`. It only copies and renumbers: no rule of the game is applied.

use crate::conformance::cases::{Case, Source, Wrong};
use crate::conformance::protocol::{Answer, Ask, Faces, Moved, Question};
use crate::conformance::state::{Side, State, step_of, table_of};
use crate::game::{Colour, Place, Rules, Setup, Table};
use crate::record::{Action, Event};

pub(super) fn cases() -> Vec<Case> {
    let lines = include_str!("worked.txt").lines();
    lines.filter(|line| !line.is_empty() && !line.starts_with('#')).map(case).collect()
}

fn case(line: &str) -> Case {
    let fields: Vec<_> = line.split('|').map(str::trim).collect();
    let [id, rules, position, act, outcomes, wrong, about] = fields[..] else {
        panic!("a case has seven fields: {line}")
    };
    let (rules, mut setup): (Rules, Setup) = (rules.parse().unwrap(), position.parse().unwrap());
    let event: Event = act.replace("start", "resign").parse().unwrap();
    let ask = match event.action {
        _ if act.ends_with("start") => Ask::Start,
        Action::Resign => Ask::Resign,
        Action::Timeout(_) => Ask::Timeout,
        _ => Ask::Roll,
    };
    let (table, colour) = (table_of(rules, setup.colours()), event.colour);
    setup.turn.get_or_insert(Some(colour));
    setup.complete(&table);
    let step = |place| step_of(&table, colour, place);

    let mut expect = Answer { moves: (ask == Ask::Roll).then(Vec::new), ..Answer::default() };
    expect.illegal = outcomes == "illegal";
    for written in outcomes.split("; ").filter(|&written| written != "illegal") {
        match outcome(&table, setup.clone(), colour, written) {
            (None, after) => expect.after = Some(after),
            (Some([from, to]), after) => {
                let moved = Moved { from: step(from), to: step(to), after };
                expect.moves.get_or_insert_default().push(moved);
            }
        }
    }
    expect.moves.iter_mut().for_each(|moves| moves.sort_by_key(|moved| (moved.from, moved.to)));
    let wrong = wrong.split_whitespace().map(|written| {
        let (text, code) = written.split_once('=').unwrap();
        let event: Event = text.parse().unwrap();
        let (from, to) = (event.from().map(step), event.to().map(step));
        Wrong { event: text.to_owned(), code: code.to_owned(), from, to }
    });
    let (state, roll) = (State::of_setup(&table, &setup), event.roll().map(Faces));
    let asked = (Question { ask, state, player: Side(colour), roll }, expect);
    let case = Case::new(id.to_owned(), about.to_owned(), Source::Worked, rules, asked);
    Case { wrong: wrong.collect(), ..case }
}

fn outcome(
    table: &Table,
    mut setup: Setup,
    colour: Colour,
    written: &str,
) -> (Option<[Place; 2]>, State) {
    let (moved, rest) = written.split_once(' ').unwrap();
    let (from, to) = moved.split_once('-').unwrap();
    let moved = (moved != "-").then(|| [from, to].map(|word| Place::from_word(word).unwrap()));
    if let Some([from, to]) = moved {
        *setup.pieces[colour.index()].iter_mut().find(|place| **place == from).unwrap() = to;
    }
    let mut after: Setup = format!("turn:{rest}").parse().unwrap();
    for (new, old) in after.pieces.iter_mut().zip(setup.pieces).filter(|(new, _)| new.is_empty()) {
        *new = old;
    }
    (after.captured, after.timeouts) =
        (after.captured.or(setup.captured), after.timeouts.or(setup.timeouts));
    (after.done, after.out) = (after.done.or(setup.done), after.out.or(setup.out));
    after.complete(table);
    (moved, State::of_setup(table, &after).kept_under(table.options()))
}

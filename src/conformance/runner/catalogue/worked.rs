//! Spelling out `worked.txt`. It only copies and renumbers: no rule of the game is applied.

use crate::conformance::kit::cases::{Case, CaseSource, WrongEvent};
use crate::conformance::kit::protocol::{Answer, Ask, Faces, ListedMove, Question, SingleMove};
use crate::conformance::kit::state::{ColourName, State, step_of, table_of};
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
        Action::Reroll(_) => Ask::Reroll,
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
            (moves, after) if moves.is_empty() => expect.after = Some(after),
            (moves, after) => {
                let moved = ListedMove::of(rules.options(), moves, after);
                expect.moves.get_or_insert_default().extend(moved);
            }
        }
    }
    expect.sort();
    let wrong = wrong.split_whitespace().map(|written| {
        let (text, code) = written.split_once('=').unwrap();
        let event: Event = text.parse().unwrap();
        let (from, to) = (event.from().map(step), event.to().map(step));
        WrongEvent { event: text.to_owned(), code: code.to_owned(), from, to }
    });
    let (state, roll) = (State::of_setup(&table, &setup), event.roll().map(Faces));
    let asked = (Question { ask, state, player: ColourName(colour), roll }, expect);
    let case = Case::new(id.to_owned(), about.to_owned(), CaseSource::Worked, rules, asked);
    Case { wrong: wrong.collect(), ..case }
}

fn outcome(
    table: &Table,
    mut setup: Setup,
    colour: Colour,
    written: &str,
) -> (Vec<SingleMove>, State) {
    let (moved, rest) = written.split_once(' ').unwrap();
    let (rest, scores) = rest.split_once(" scores:").map_or((rest, None), |it| (it.0, Some(it.1)));
    let mut moves = Vec::new();
    for single in moved.split('/').filter(|&single| single != "-") {
        let (partner, single) = single.split_once(':').unwrap_or(("", single));
        let partner = Colour::from_word(partner);
        let owner = partner.unwrap_or(colour);
        let (from, to) = single.split_once('-').unwrap();
        let [from, to] = [from, to].map(|word| Place::from_word(word).unwrap());
        *setup.pieces[owner.index()].iter_mut().find(|place| **place == from).unwrap() = to;
        let [from, to] = [from, to].map(|place| step_of(table, owner, place));
        moves.push(SingleMove { from, to, colour: partner.map(ColourName) });
    }
    let mut after: Setup = format!("turn:{rest}").parse().unwrap();
    for (new, old) in after.pieces.iter_mut().zip(setup.pieces).filter(|(new, _)| new.is_empty()) {
        *new = old;
    }
    after.captured = after.captured.or(setup.captured);
    after.timeouts = after.timeouts.or(setup.timeouts);
    after.done = after.done.or(setup.done);
    after.out = after.out.or(setup.out);
    after.complete(table);
    let points = |word: &str| {
        (ColourName(Colour::from_word(&word[..1]).unwrap()), word[1..].parse().unwrap())
    };
    let scores = scores.map(|scores| scores.split(',').map(points).collect());
    (moves, State { scores, ..State::of_setup(table, &after).kept_under(table.options()) })
}

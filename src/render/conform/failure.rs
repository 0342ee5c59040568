//! One failed case: what was asked, the board, and expected against got.
//!
//! The words count in steps, as the engine's author does. The board is there to be looked at.

use serde_json::json;

use crate::conformance::kit::protocol::{Answer, Ask, ListedMove, Question, SingleMove};
use crate::conformance::kit::state::{ColourName, Comparison, State, Step, place_at};
use crate::conformance::runner::reply::Reply;
use crate::conformance::runner::report::{Mistake, Trial};
use crate::game::{Colour, Game, Place, Rules};
use crate::render::board::{Mark, MarkKind, Picture};
use crate::render::style::TextFormat;
use crate::text::printable;

pub(super) fn shown(
    format: TextFormat,
    rules: Rules,
    trial: &Trial,
    mistake: &Mistake,
    with_board: bool,
) -> String {
    let Trial { question, expected, got, .. } = trial;
    let game = game_of(rules, question);
    let mut out = String::new();
    if with_board {
        let marks = marks(&game, trial, mistake);
        let picture = Picture::new(format, &game, None, &marks);
        out += &format!("\n{}\n{}\n", picture.board(), picture.key());
    }
    out += &asked(format, rules, question);
    let answer_text = AnswerText { game: &game, question, from: mistake.from };
    let (expected, got) = match got {
        Reply::Answer(got) => {
            (answer_text.lines(expected, Some(got)), answer_text.lines(got, Some(expected)))
        }
        Reply::Error(text) | Reply::Skip(text) => {
            (answer_text.lines(expected, None), vec![format!("error: {}", printable(text))])
        }
    };
    out += &field(format, "expected", &expected);
    out += &field(format, "got", &got);
    // The sentence is that of `verify`, which counts in the board's squares.
    let reason = mistake.note.as_ref().map(|note| format!("(in board squares) {note}"));
    out + &field(format, "reason", reason.as_slice())
}

pub(super) fn asked(format: TextFormat, rules: Rules, question: &Question) -> String {
    let (player, state) = (question.player.0.lower_name(), &question.state);
    let act = match (question.ask, question.roll()) {
        (Ask::Start, _) => format!("a game begins, with {player} to roll"),
        (Ask::Resign, _) => format!("{player} resigns"),
        (Ask::Timeout, None) => format!("{player} times out"),
        (Ask::Timeout, Some(roll)) => format!("{player} rolls {roll} and times out"),
        (Ask::Reroll, _) => format!("{player} throws a roll away"),
        (Ask::Roll, roll) => {
            format!("{player} rolls {}", roll.map_or(String::new(), |r| r.to_string()))
        }
    };
    let mut parts: Vec<_> =
        state.pieces.iter().map(|(&side, steps)| pieces(side, "", steps)).collect();
    let counts = state.compare(&State::default()).into_iter().skip(1);
    parts.extend(
        counts.filter(|count| count.1 == Comparison::Omitted).map(|count| value(state, count.0)),
    );
    field(format, "on board", &[game_of(rules, question).position()])
        + &field(format, "in steps", &[parts.join(", ")])
        + &field(format, "asked", &[act])
}

fn game_of(rules: Rules, question: &Question) -> Game {
    question.state.to_game(rules).expect("only states that stand are asked about")
}

fn field(format: TextFormat, label: &str, lines: &[String]) -> String {
    let labels = [format!("  {:<10}", format!("{label}:"))].into_iter();
    let labels = labels.chain(std::iter::repeat(" ".repeat(12)));
    let wrap =
        |(label, line): (String, &String)| format.wrapped(line, &label, &" ".repeat(14)) + "\n";
    labels.zip(lines).map(wrap).collect()
}

fn pieces(side: ColourName, link: &str, steps: &[Step]) -> String {
    format!("{}{link} {}", side.0.lower_name(), json!(steps.iter().take(8).collect::<Vec<_>>()))
}

fn value(state: &State, name: &str) -> String {
    format!("{name}={}", json!(state)[name].to_string().replace('"', ""))
}

fn marks(game: &Game, trial: &Trial, mistake: &Mistake) -> Vec<Mark> {
    let colour = trial.question.player.0;
    // A first move does not tell one whole play from another.
    if trial.expected.has_plays() {
        return Vec::new();
    }
    let ends = |answer: &Answer, kind| -> Vec<_> {
        let moves = answer.moves().iter().filter(|moved| Some(moved.from) == mistake.from);
        moves.map(|moved| (moved.to, kind)).collect()
    };
    let mut steps = ends(&trial.expected, MarkKind::Legal);
    if let Reply::Answer(got) = &trial.got {
        steps.extend(ends(got, MarkKind::To));
    }
    steps.extend(mistake.from.map(|from| (from, MarkKind::From)));
    let mark =
        |(step, kind)| Some(Mark { colour, place: place_at(game.table(), colour, step)?, kind });
    steps.into_iter().filter_map(mark).collect()
}

/// Puts an answer into words, as far as it concerns the piece at fault.
struct AnswerText<'a> {
    game: &'a Game,
    question: &'a Question,
    from: Option<Step>,
}

impl AnswerText<'_> {
    /// An engine may offer any number of moves.
    const MOST_MOVES: usize = 6;

    fn lines(&self, answer: &Answer, other: Option<&Answer>) -> Vec<String> {
        let has_plays = answer.has_plays() || other.is_some_and(Answer::has_plays);
        let rivals = other.map_or(&[][..], Answer::moves);
        let is_concerned = |moved: &&ListedMove| {
            if has_plays {
                rivals.iter().all(|rival| !rival.after.agrees_with(&moved.after))
            } else {
                self.from.is_none_or(|from| from == moved.from)
            }
        };
        let moves = answer.moves().iter().filter(is_concerned).take(Self::MOST_MOVES);
        let mut lines: Vec<_> = moves.map(|moved| self.moved(moved, other)).collect();
        lines.dedup();
        if !lines.is_empty() {
            return lines;
        }
        vec![match (self.from, &answer.after) {
            _ if has_plays && !answer.moves().is_empty() => "no such play".to_owned(),
            (Some(_), _) if has_plays => "no move".to_owned(),
            (Some(from), _) => {
                format!("no move from step {}", self.step(self.question.player.0, from))
            }
            (None, None) => "it is illegal".to_owned(),
            (None, Some(after)) => {
                let rival = other.and_then(|other| other.after.as_ref());
                let lead = match self.question.ask {
                    Ask::Roll => "no move",
                    Ask::Start => "it begins",
                    Ask::Timeout | Ask::Resign | Ask::Reroll => "it is allowed",
                };
                lead.to_owned() + &changes(&self.question.state, after, rival)
            }
        }]
    }

    fn moved(&self, moved: &ListedMove, other: Option<&Answer>) -> String {
        let mut plain = self.question.state.clone();
        let mut words = Vec::new();
        for SingleMove { from, to, colour } in moved.single_moves() {
            let owner = colour.unwrap_or(self.question.player);
            if let Some(steps) = plain.pieces.get_mut(&owner) {
                steps.iter_mut().filter(|step| **step == from).take(1).for_each(|step| *step = to);
                steps.sort_unstable();
            }
            let whose =
                colour.map(|side| format!("{}'s ", side.0.lower_name())).unwrap_or_default();
            let [from, to] = [from, to].map(|step| self.step(owner.0, step));
            words.push(format!("{whose}step {from} to step {to}"));
        }
        let rivals = || other.into_iter().flat_map(Answer::moves);
        let rival = (rivals().find(|rival| rival.single_moves() == moved.single_moves()))
            .or_else(|| rivals().find(|rival| rival.after.pieces == moved.after.pieces));
        words.join(", then ") + &changes(&plain, &moved.after, rival.map(|rival| &rival.after))
    }

    /// The step, and what it is where that is not plain.
    fn step(&self, colour: Colour, step: Step) -> String {
        let table = self.game.table();
        match place_at(table, colour, step) {
            None => format!("{step} (off the board)"),
            Some(place) if place == table.entrance(colour) => format!("{step} (entrance)"),
            Some(place) if place == Place::YARD || !place.is_track() => format!("{step} ({place})"),
            Some(_) if step < 0 => format!("{step} (the track square past the entrance)"),
            Some(_) => step.to_string(),
        }
    }
}

/// The pieces that are not as in `plain`, and whatever differs from the rival answer.
fn changes(plain: &State, after: &State, rival: Option<&State>) -> String {
    let mut parts = Vec::new();
    let newcomers = after.pieces.keys().filter(|side| !plain.pieces.contains_key(side));
    for side in plain.pieces.keys().chain(newcomers) {
        let differs = |other: &State| other.pieces.get(side) != after.pieces.get(side);
        match after.pieces.get(side) {
            None => parts.push(format!("{} unlisted", side.0.lower_name())),
            Some(steps) if differs(plain) || rival.is_some_and(differs) => {
                parts.push(pieces(*side, " at steps", steps));
            }
            Some(_) => {}
        }
    }
    let fields = rival.into_iter().flat_map(|rival| after.compare(rival));
    parts
        .extend(fields.filter(|field| field.1 == Comparison::Different).map(|f| value(after, f.0)));
    if parts.is_empty() { String::new() } else { format!(", leaving {}", parts.join(", ")) }
}

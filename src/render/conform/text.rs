//! A run for people: each cause of failure, some notes, and the totals.

use std::collections::BTreeMap;

use super::failure;
use crate::conformance::kit::protocol::Ask;
use crate::conformance::runner::reply::Reply;
use crate::conformance::runner::report::{Breakdown, Failure, Origin, OtherRules, Report, Trial};
use crate::game::{ColourSet, Rules, usual_players};
use crate::render::style::{BAD, BOLD, GOOD, TextFormat};
use crate::text::{counted, listed, printable, quoted, shortened, with_commas};

/// More boards than this would scroll the first, and commonest, out of reach.
const MOST_BOARDS: usize = 12;
const MOST_STDERR_LINES: usize = 12;
const MOST_SKIP_REASONS: usize = 3;

pub(crate) fn text(format: TextFormat, report: &Report) -> String {
    let mut out = String::new();
    for (index, found) in report.failures.iter().enumerate() {
        out += &heading(format, found.mistake.cause.code, &found.mistake.cause.title);
        let (seen, name) = (counted(found.cases.len(), "case"), &found.smallest.name);
        out +=
            &paragraph(format, &format!("seen in {seen}; this is the smallest, from {name}"), "  ");
        if !found.shared.is_empty() {
            out += &paragraph(format, &every_case(found), "  ");
        }
        // One board is enough for causes that may be one.
        let is_repeat = report.failures[..index].iter().any(|earlier| is_akin(earlier, found));
        let with_board = index < MOST_BOARDS && !is_repeat;
        out += &failure::shown(format, report.rules, &found.smallest, &found.mistake, with_board);
        out.push('\n');
    }
    if let Some(breakdown) = &report.breakdown {
        out += &heading(format, breakdown.code, &breakdown.message);
        out += &circumstances(format, report.rules, breakdown);
        out.push('\n');
    }
    for note in notes(report) {
        out += &paragraph(format, &format!("note: {note}"), "");
    }
    out + &totals(format, report)
}

fn every_case(failure: &Failure) -> String {
    format!("every case {}", listed(&failure.shared, "and"))
}

fn is_akin(one: &Failure, other: &Failure) -> bool {
    !one.shared.is_empty() && one.shared == other.shared
}

fn heading(format: TextFormat, code: &str, title: &str) -> String {
    let label = format!("error[{code}]");
    let line = format.wrapped(&format!("{label}: {}", printable(title)), "", "  ");
    format!("{}{}\n", format.styled(BAD, &label), format.styled(BOLD, &line[label.len()..]))
}

fn paragraph(format: TextFormat, text: &str, indent: &str) -> String {
    format.wrapped(text, indent, "  ") + "\n"
}

pub(super) fn circumstances(format: TextFormat, rules: Rules, breakdown: &Breakdown) -> String {
    let mut out = failure::asked(format, rules, &breakdown.question);
    let quote = |line: &str| format!("    {}\n", shortened(&printable(line), format.width() - 5));
    if let Some(line) = &breakdown.line {
        out += &format!("  it printed:\n{}", quote(line));
    }
    let lines: Vec<_> = breakdown.stderr.lines().collect();
    if !lines.is_empty() {
        out += "  its standard error ends:\n";
        out.extend(lines[lines.len().saturating_sub(MOST_STDERR_LINES)..].iter().map(|l| quote(l)));
    }
    out
}

fn notes(report: &Report) -> Vec<String> {
    let mut skips = BTreeMap::<_, usize>::new();
    for reason in report.trials.iter().filter_map(Trial::skip_reason) {
        *skips.entry(reason).or_default() += 1;
    }
    let mut notes: Vec<_> = (skips.iter().take(MOST_SKIP_REASONS))
        .map(|(reason, &count)| {
            format!("the engine skipped {}: {}", counted(count, "case"), quoted(reason))
        })
        .collect();
    let errors = report.trials.iter().filter(|trial| matches!(trial.got, Reply::Error(_)));
    let broken = report.breakdown.iter().map(|breakdown| &breakdown.question);
    if errors.map(|trial| &trial.question).chain(broken).any(|asked| asked.ask != Ask::Roll) {
        notes.push(MAY_SKIP.to_owned());
    }
    if report.skips_most_rolls() {
        notes.push(SKIPS_MOST.to_owned());
    }
    if let Some(players) = report.only_players_answered().filter(|_| !report.has_passed()) {
        let count = players.len();
        let is_usual = players.iter().eq(usual_players(count).iter().copied());
        let value = if is_usual { count.to_string() } else { names(players).join(",") };
        notes.push(format!(
            "the engine answered only games of {count} players; if it plays no others, add \
             --players {value}"
        ));
    }
    if !report.unchecked.is_empty() {
        let fields = report.unchecked.iter();
        let fields =
            fields.map(|(name, &count)| format!("\"{name}\" ({})", counted(count, "case")));
        notes.push(format!("not checked, as answers left it out: {}", listed(fields, "and")));
    }
    for (index, first) in report.failures.iter().enumerate() {
        let akin = |others: &[Failure]| others.iter().filter(|it| is_akin(it, first)).count();
        if let (0, causes @ 2..) = (akin(&report.failures[..index]), akin(&report.failures)) {
            let all = if causes == report.failures.len() { "all " } else { "" };
            notes.push(format!("{all}{causes} causes may be one rule: {}", every_case(first)));
        }
    }
    notes.extend(report.other_rules.as_ref().map(|found| other_rules(report, found)));
    notes
}

fn other_rules(report: &Report, found: &OtherRules) -> String {
    let explain = format!(
        "other rules explain {} of the {}",
        with_commas(found.explained),
        counted(report.count(Trial::has_failed), "failed case")
    );
    let finding = match found.failed {
        _ if found.passes => "the engine matches other rules; it passes with".to_owned(),
        Some(failed) => {
            format!("{explain}, and a run under them fails {}; try", with_commas(failed))
        }
        None => format!("{explain}, but the engine did not go through a run under them; see"),
    };
    format!("{finding}\n--rules \"{}\"", found.rules)
}

fn names(players: ColourSet) -> Vec<&'static str> {
    players.iter().map(|colour| colour.lower_name()).collect()
}

const MAY_SKIP: &str = "not every request is a roll: \"ask\" may be start, resign or timeout. To \
                        leave one out, answer with its \"id\" and \"skip\":\"a reason\"";
pub(super) const SKIPS_MOST: &str =
    "an engine that skips more than half of the rolls does not pass";

fn totals(format: TextFormat, report: &Report) -> String {
    let from = |origin, noun| counted(report.count(|trial| trial.origin == origin), noun);
    let asked = format!(
        "ran {}, {} and {} (seed {})",
        from(Origin::Fixture, "fixture"),
        from(Origin::Scene, "scene"),
        from(Origin::Random, "random position"),
        report.seed
    );
    let (style, word) = if report.has_passed() { (GOOD, "passed") } else { (BAD, "failed") };
    let wrong = match report.failures.len() {
        0 if report.breakdown.is_some() => ": the run could not go on".to_owned(),
        0 => String::new(),
        causes => format!(
            ": {} wrong, for {}",
            counted(report.count(Trial::has_failed), "case"),
            counted(causes, "cause")
        ),
    };
    let players = report.players.map(|players| format!(" for {}", listed(names(players), "and")));
    let line = format!("{word} under {}{}{wrong}", report.rules, players.unwrap_or_default());
    let line = paragraph(format, &line, "");
    paragraph(format, &asked, "") + &format.styled(style, word) + &line[word.len()..]
}

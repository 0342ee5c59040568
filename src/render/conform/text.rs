//! A run for people: each cause of failure, some notes, and the totals.

use std::collections::BTreeMap;

use super::failure;
use crate::conformance::kit::protocol::Ask;
use crate::conformance::runner::reply::Reply;
use crate::conformance::runner::report::{Breakdown, Origin, OtherRules, Report, Trial};
use crate::game::Rules;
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
        let (seen, name) = (counted(found.count, "case"), &found.smallest.name);
        out +=
            &paragraph(format, &format!("seen in {seen}; this is the smallest, from {name}"), "  ");
        out += &failure::shown(
            format,
            report.rules,
            &found.smallest,
            &found.mistake,
            index < MOST_BOARDS,
        );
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
    if !report.unchecked.is_empty() {
        let fields = report.unchecked.iter();
        let fields =
            fields.map(|(name, &count)| format!("\"{name}\" ({})", counted(count, "case")));
        notes.push(format!("not checked, as answers left it out: {}", listed(fields, "and")));
    }
    notes.extend(report.other_rules.as_ref().map(
        |OtherRules { rules, passes, failed, explained }| {
            let finding = if *passes {
                "the engine matches other rules; it passes with".to_owned()
            } else {
                format!(
                    "other rules explain {} of the {}, and a run under them fails {}; try",
                    with_commas(*explained),
                    counted(report.count(Trial::has_failed), "failed case"),
                    with_commas(*failed)
                )
            };
            format!("{finding}\n--rules \"{rules}\"")
        },
    ));
    notes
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
    let line = paragraph(format, &format!("{word} under {}{wrong}", report.rules), "");
    paragraph(format, &asked, "") + &format.styled(style, word) + &line[word.len()..]
}

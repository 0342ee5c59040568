//! A verdict for people.

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};

use super::board::{Mark, MarkKind, Picture};
use super::style::{BAD, GOOD, TextFormat, player, wrapped};
use crate::diagnose::{Facts, Finding, Outcome, Scene, Verdict, describe_standing};
use crate::formats::{RulesFrom, Source};
use crate::game::{Colour, Place};
use crate::record::Event;
use crate::replay::DiceProof;
use crate::text::{counted, is_control, listed, printable, quoted};

/// Of one kind of warning, only the first few are shown in full.
const WARNINGS_SHOWN: usize = 3;
/// How many characters of its line are shown before and after a finding's place.
const CONTEXT: usize = 32;

/// A verdict, with the game it is about.
pub(crate) struct VerdictText<'a> {
    pub format: TextFormat,
    pub verdict: &'a Verdict,
    pub source: &'a Source,
    pub file: &'a str,
    /// The file, and the game's number if there are several.
    pub name: String,
}

impl VerdictText<'_> {
    /// Everything: warnings, each fault with its board, and the conclusion.
    pub fn full(&self) -> String {
        let mut text = self.warnings();
        for finding in self.verdict.faults() {
            text += &self.diagnostic(finding, Level::ERROR);
            // An unreadable game has no verdict, so draw no board.
            if self.verdict.outcome() == Outcome::Illegal
                && let Some(scene) = &finding.0.scene
            {
                text += &(self.scene(scene, &finding.0.legal) + "\n");
            }
        }
        text + &self.conclusion()
    }

    /// For a game among many: no boards, and warnings only if they are why it fails.
    pub fn brief(&self) -> String {
        let faults =
            self.verdict.faults().iter().map(|finding| self.diagnostic(finding, Level::ERROR));
        let findings = if self.verdict.is_legal() { self.warnings() } else { faults.collect() };
        format!("{}\n{}", findings.trim_end(), self.conclusion())
    }

    pub fn conclusion(&self) -> String {
        let (verdict, name) = (self.verdict, printable(&self.name));
        let id = verdict.tags().and_then(|tags| tags.id.as_deref());
        let name = id.map_or(name.to_string(), |id| format!("{name} (id {})", quoted(id)));
        let outcome =
            self.format.styled(if verdict.is_legal() { GOOD } else { BAD }, verdict.outcome());
        let mut text = match (verdict.outcome(), verdict.deciding_fault()) {
            (Outcome::Unreadable, Some(cause)) => {
                format!(
                    "{name}: {outcome} at line {}, column {}, so the game is not judged",
                    cause.line(),
                    cause.column()
                )
            }
            (_, Some(fault)) => {
                let more = match verdict.faults().len() {
                    1 => String::new(),
                    count => format!("; {} in all", counted(count, "fault")),
                };
                format!("{name}: {outcome} {} {}{more}", when(&fault.0), self.rules())
            }
            (_, None) => format!("{name}: {outcome} {}; {}", self.rules(), self.story()),
        };
        if let Some(event) = verdict.stopped_at {
            text += &format!(
                "\nThe replay stopped at event {event}: it cannot go on from there, so later events are not checked."
            );
        }
        if verdict.is_legal() && matches!(verdict.dice, DiceProof::Matches | DiceProof::Weak) {
            text += "\nThe dice match the revealed secret. That proves something only to someone who\nsaw the DiceCommit before the DiceSeed was chosen.";
        }
        text + "\n"
    }

    fn rules(&self) -> String {
        let Some((tags, from)) = &self.verdict.tags else { return String::new() };
        let origin = match from {
            RulesFrom::Record => "",
            RulesFrom::Default => " (the default: the record names no rules)",
            RulesFrom::Override => " (an override from --rules)",
        };
        let start = if tags.position.is_some() { ", from a set position" } else { "" };
        format!("under {}{origin}{start}", tags.rules)
    }

    fn story(&self) -> String {
        let (Some((tags, _)), Some(game)) = (&self.verdict.tags, self.verdict.game()) else {
            return String::new();
        };
        let players =
            listed(tags.named_players().map(|(colour, name)| player(colour, name)), "and");
        format!(
            "{players}; {}; {}\nhash {}",
            counted(self.verdict.events(), "event"),
            describe_standing(game),
            game.hash()
        )
    }

    fn warnings(&self) -> String {
        let (warnings, mut text) = (self.verdict.warnings(), String::new());
        let mut seen = std::collections::BTreeMap::new();
        for warning in warnings {
            let count = seen.entry(warning.code()).or_insert(0);
            *count += 1;
            if *count <= WARNINGS_SHOWN {
                text += &self.diagnostic(warning, Level::WARNING);
            }
        }
        for (code, count) in seen.into_iter().filter(|&(_, count)| count > WARNINGS_SHOWN) {
            text += &format!(
                "and {} [{code}], which --json lists\n\n",
                counted(count - WARNINGS_SHOWN, "more warning")
            );
        }
        text
    }

    fn diagnostic(&self, Finding(facts): &Finding, level: Level<'_>) -> String {
        let file = printable(self.file).into_owned();
        let title =
            level.primary_title(printable(&facts.message).into_owned()).id(facts.code.name());
        let (group, shown_column) = match self.excerpt(facts) {
            Some((line, span)) => {
                let column = 1 + line[..span.start].chars().count();
                let label = label(facts);
                let snippet = Snippet::source(line).path(&file).line_start(facts.line);
                (
                    title.element(
                        snippet.annotation(AnnotationKind::Primary.span(span).label(label)),
                    ),
                    column,
                )
            }
            None => (
                title.element(Origin::path(&file).line(facts.line).char_column(facts.column)),
                facts.column,
            ),
        };
        let margin = facts.line.to_string().len() + 3;
        let note = |note: String| {
            Level::NOTE.no_name().message(wrapped(
                &printable(&note),
                self.format.width() - margin,
                "",
                "  ",
            ))
        };
        let renderer = if self.format.colour { Renderer::styled() } else { Renderer::plain() };
        let rendered = renderer
            .term_width(8 * CONTEXT)
            .render(&[group.elements(self.notes(facts).into_iter().map(note))]);
        // The renderer counts the column within the excerpt, but a reader needs it within the line.
        let place = |column: usize| format!("{file}:{}:{column}\n", facts.line);
        (rendered + "\n\n").replacen(&place(shown_column), &place(facts.column), 1)
    }

    fn notes(&self, facts: &Facts) -> Vec<String> {
        let mut notes: Vec<_> = facts.rule.iter().map(|rule| format!("rule: {rule}")).collect();
        if facts.rule.is_some() && !facts.legal.is_empty() {
            let only_pass = facts.legal[0].to().is_none();
            notes.push(format!(
                "legal here: {}{}",
                listed(&facts.legal, "or"),
                if only_pass { " (no move)" } else { "" }
            ));
        }
        if !facts.legal_under.is_empty() {
            notes.push(format!("legal under: {}", listed(&facts.legal_under, "or")));
        }
        notes.extend(facts.notes.iter().map(|note| format!("note: {note}")));
        if self.source.is_translated() && !facts.span.is_empty() {
            notes.push(
                "note: the place is in the JSON; the line above shows the same in LDN".to_owned(),
            );
        }
        notes
    }

    /// A short piece of the finding's line, and where in that piece the finding lies.
    fn excerpt(&self, facts: &Facts) -> Option<(String, std::ops::Range<usize>)> {
        let text = self.source.text();
        if facts.span.is_empty() {
            return None;
        }
        // One more than is shown tells whether an ellipsis is needed.
        let on_line = |chars: &mut dyn Iterator<Item = char>, most: usize| -> Vec<char> {
            let shown = chars.take_while(|&c| c != '\n' && c != '\r').take(most + 1);
            let mut chars: Vec<_> = shown
                .map(|c| {
                    if c == '\t' {
                        ' '
                    } else if is_control(c) {
                        '\u{fffd}'
                    } else {
                        c
                    }
                })
                .collect();
            if let Some(last) = chars.get_mut(most) {
                *last = '…';
            }
            chars
        };
        let marked =
            on_line(&mut text[facts.point..facts.span.end.max(facts.point)].chars(), 2 * CONTEXT);
        let room = (2 * CONTEXT + 6).saturating_sub(marked.len()).max(CONTEXT / 2);
        let before = on_line(&mut text[..facts.point].chars().rev(), room * 3 / 4);
        let after = on_line(
            &mut text[facts.point..].chars().skip(marked.len()),
            room.saturating_sub(before.len()),
        );
        let (before, marked): (String, String) =
            (before.iter().rev().collect(), marked.iter().collect());
        let span = before.len()..before.len() + marked.len();
        let after: String =
            if marked.ends_with('…') { String::new() } else { after.iter().collect() };
        Some((before + &marked + &after, span))
    }

    fn scene(&self, scene: &Scene, legal: &[Event]) -> String {
        let marks = marks_of(scene, legal);
        Picture::new(self.format, &scene.game, self.verdict.tags(), &marks).full()
    }
}

/// The refused move, what stood in its way, and where the legal moves end.
fn marks_of(scene: &Scene, legal: &[Event]) -> Vec<Mark> {
    let Some((event, fault)) = scene.refused else { return Vec::new() };
    let obstacle = fault.obstacle().filter(|&place| Some(place) != event.to());
    let written = [
        (scene.game.origin_of(&event), MarkKind::From),
        (event.to(), MarkKind::To),
        (obstacle, MarkKind::Obstacle),
    ];
    let is_taken = |place: &Option<Place>| written.iter().any(|mark| mark.0 == *place);
    let others = legal
        .iter()
        .map(Event::to)
        .filter(|place| !is_taken(place))
        .map(|place| (place, MarkKind::Legal));
    written
        .into_iter()
        .chain(others)
        .filter_map(|(place, kind)| Some(Mark { colour: event.colour(), place: place?, kind }))
        .collect()
}

/// `at event 31`, or for a claim `after event 30`.
fn when(facts: &Facts) -> String {
    match facts.event {
        0 => "before the first event".to_owned(),
        number if is_event(facts) => format!("at event {number}"),
        number => format!("after event {number}"),
    }
}

fn label(facts: &Facts) -> Option<String> {
    (facts.event > 0 && is_event(facts)).then(|| format!("event {}", facts.event))
}

fn is_event(facts: &Facts) -> bool {
    matches!(facts.text.as_bytes(), [letter, next, ..] if Colour::from_letter(*letter).is_some() && !next.is_ascii_alphabetic())
}

//! A verdict for people.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};

use super::board::{Mark, MarkKind, Picture};
use super::conclusion::{conclusion, is_event};
use super::refusal::RefusedMove;
use super::style::{TextFormat, wrapped};
use crate::diagnose::{Facts, Finding, Outcome, Scene, Verdict};
use crate::formats::Source;
use crate::game::Place;
use crate::text::{capitalised, counted, is_control, listed, printable};

/// A roll of several moves can be played in dozens of ways.
const LEGAL_SHOWN: usize = 12;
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
        for (index, finding) in self.verdict.faults().iter().enumerate() {
            text += &self.fault(index, finding);
            // An unreadable game has no verdict, so draw no board.
            if self.verdict.outcome() == Outcome::Illegal
                && let Some(scene) = &finding.0.scene
            {
                // What a gap leaves certain is known only at the first fault.
                let is_certain =
                    !self.verdict.has_gap || (index == 0 && self.verdict.game().is_some());
                text += &(self.scene(scene, &finding.0, is_certain) + "\n");
            }
        }
        text + &self.conclusion()
    }

    /// For a game among many: no boards, and warnings only if they are why it fails.
    pub fn brief(&self) -> String {
        let faults = self.verdict.faults().iter().enumerate().map(|(at, it)| self.fault(at, it));
        let findings = if self.verdict.is_legal() { self.warnings() } else { faults.collect() };
        format!("{}\n{}", findings.trim_end(), self.conclusion())
    }

    pub fn conclusion(&self) -> String {
        conclusion(self.format, self.verdict, &self.name)
    }

    /// Before a doubt, a fault only shows where the text stops making sense, and blames nobody.
    fn fault(&self, index: usize, finding: &Finding) -> String {
        if self.verdict.doubt().is_none() || index + 1 == self.verdict.faults().len() {
            return self.diagnostic(&finding.0, Level::ERROR);
        }
        let symptom = Facts {
            message: format!("as the text stands, {finding}"),
            rule: None,
            legal_under: Vec::new(),
            notes: vec!["this may come only from the damage that is shown below".to_owned()],
            ..(*finding.0).clone()
        };
        self.diagnostic(&symptom, Level::NOTE)
    }

    fn warnings(&self) -> String {
        let (warnings, mut text) = (self.verdict.warnings(), String::new());
        let mut seen = std::collections::BTreeMap::new();
        for warning in warnings {
            let count = seen.entry(warning.code()).or_insert(0);
            *count += 1;
            if *count <= WARNINGS_SHOWN {
                text += &self.diagnostic(&warning.0, Level::WARNING);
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

    fn diagnostic(&self, facts: &Facts, level: Level<'_>) -> String {
        let file = printable(self.file).into_owned();
        let title =
            level.primary_title(printable(&facts.message).into_owned()).id(facts.code.name());
        let (group, shown_column) = match self.excerpt(facts) {
            Some((line, span)) => {
                let column = 1 + line[..span.start].chars().count();
                let label = label(self.source.text(), facts);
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
            let mut legal: Vec<_> = facts.legal.iter().map(ToString::to_string).collect();
            if legal.len() > LEGAL_SHOWN + 1 {
                let more = legal.split_off(LEGAL_SHOWN).len();
                legal.push(format!("{more} more, which --json lists"));
            }
            let no_move = if only_pass { " (no move)" } else { "" };
            notes.push(format!("legal here: {}{no_move}", listed(legal, "or")));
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
    fn excerpt(&self, facts: &Facts) -> Option<(String, Range<usize>)> {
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
        let whole = facts.point..facts.span.end.max(facts.point);
        let Range { start: point, end } = span_of_move(text, facts).unwrap_or(whole);
        let marked = on_line(&mut text[point..end].chars(), 2 * CONTEXT);
        let room = (2 * CONTEXT + 6).saturating_sub(marked.len()).max(CONTEXT / 2);
        let before = on_line(&mut text[..point].chars().rev(), room * 3 / 4);
        let after = on_line(
            &mut text[point..].chars().skip(marked.len()),
            room.saturating_sub(before.len()),
        );
        let (before, marked): (String, String) =
            (before.iter().rev().collect(), marked.iter().collect());
        let span = before.len()..before.len() + marked.len();
        let after: String =
            if marked.ends_with('…') { String::new() } else { after.iter().collect() };
        Some((before + &marked + &after, span))
    }

    fn scene(&self, scene: &Scene, facts: &Facts, is_certain: bool) -> String {
        let refused = scene.refused.map(|it| RefusedMove::new(&scene.game, it, &facts.legal));
        let game = refused.as_ref().map_or(&scene.game, |refused| &refused.game);
        let marks = refused.as_ref().map(marks_of).unwrap_or_default();
        let captions = [
            (!is_certain).then(|| "this is one of the boards that the gap allows".to_owned()),
            refused.as_ref().and_then(RefusedMove::caption),
        ];
        let captions: String =
            captions.iter().flatten().map(|it| capitalised(it) + ".\n").collect();
        captions + &Picture::new(self.format, game, self.verdict.tags(), &marks).full()
    }
}

/// The refused move, what stood in its way, and where the legal moves end.
fn marks_of(refused: &RefusedMove) -> Vec<Mark> {
    let obstacle = refused.obstacle.filter(|&place| Some(place) != refused.to);
    let written = [
        (refused.from, MarkKind::From),
        (refused.to, MarkKind::To),
        (obstacle, MarkKind::Obstacle),
    ];
    let is_taken = |place: Place| written.iter().any(|mark| mark.0 == Some(place));
    let legal = refused.legal.iter().filter(|way| !is_taken(way.to));
    let legal = legal.map(|way| Mark { colour: way.colour, place: way.to, kind: MarkKind::Legal });
    let mark = |&(place, kind): &(Option<Place>, _)| {
        Some(Mark { colour: refused.colour, place: place?, kind })
    };
    written.iter().filter_map(mark).chain(legal).collect()
}

/// Where in the text the faulty move stands, if the event has several.
fn span_of_move(text: &str, facts: &Facts) -> Option<Range<usize>> {
    let index = facts.move_number?.checked_sub(1)?;
    let event = Some(&text[facts.span.clone()])
        .filter(|it| it.contains('/') && !it.contains(['\n', '\r']))?;
    let (roll, moves) = event.split_once(':')?;
    let earlier: usize = moves.split_inclusive('/').take(index).map(str::len).sum();
    let start = facts.span.start + roll.len() + ':'.len_utf8() + earlier;
    Some(start..start + moves.split('/').nth(index)?.len())
}

fn label(text: &str, facts: &Facts) -> Option<String> {
    let event = (facts.event > 0 && is_event(facts)).then(|| format!("event {}", facts.event))?;
    Some(match facts.move_number.filter(|_| span_of_move(text, facts).is_some()) {
        Some(number) => format!("{event}, move {number}"),
        None => event,
    })
}

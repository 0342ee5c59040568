//! The text of a legal record, and the texts that follow from it by one event more or fewer.
//!
//! The scorer's own layout and comments are kept. Each new text is verified before it is saved.

use std::ops::Range;

use crate::diagnose::{PlayedEvent, Settings, Timeline};
use crate::formats::ldn::Writer;
use crate::formats::{Head, Source};
use crate::game::{Colour, Game};
use crate::record::{Claim, Event, Item, Tags};

/// The error is a reason, in words.
type Edited<T = Sheet> = Result<T, String>;

pub(crate) struct Sheet {
    text: String,
    tags: Tags,
    start: Game,
    last_step: Option<PlayedEvent>,
    last_move: Option<Event>,
    /// Resignations may come first, and say nothing of who begins.
    has_anyone_rolled: bool,
    has_own_numbering: bool,
    /// Having laid out the items so far, it knows the round.
    writer: Writer,
    /// Offsets in `text`: of the last event, and of the claims about the game after it.
    last_event: Range<usize>,
    closing_claims: Vec<(Claim, Range<usize>)>,
}

impl Sheet {
    pub fn read(text: String) -> Edited {
        let source = Source::from_text(text.clone());
        let timeline = Timeline::of(&source, &Settings { skip_hints: true, ..Settings::default() });
        if let Some(fault) = timeline.verdict.deciding_fault() {
            return Err(fault.to_string());
        }
        let head = Head::read(&source, None).map_err(|damage| damage.message)?;
        let start = head.start().map_err(|damage| damage.message)?;
        let Head { tags, mut body, .. } = head;
        let (mut writer, mut layout) = (Writer::new(tags.seats), String::new());
        let (mut last_event, mut claims) = (0..0, Vec::new());
        while let Some(item) = body.next_item().map_err(|damage| damage.message)? {
            // A Result tag comes last among the items, wherever it stands in the text.
            if !source.text()[body.span()].starts_with('[') {
                writer.item(&mut layout, &item);
            }
            match item {
                Item::Event(_) => (last_event, claims) = (body.span(), Vec::new()),
                Item::Claim(Claim::Reveal(_)) => {
                    return Err("its dice secret is revealed, so no event can follow".to_owned());
                }
                Item::Claim(claim) => claims.push((claim, body.span())),
                Item::Statement(_) | Item::Comment(_) => {}
            }
        }
        let (mut last_step, mut last_move) = (None, None);
        for step in timeline.steps() {
            last_move = step.event.to().map(|_| step.event).or(last_move);
            last_step = Some(step);
        }
        let in_text = |span: Range<usize>| span_in(&text, source.text(), span);
        Ok(Self {
            tags,
            start,
            last_step,
            last_move,
            has_anyone_rolled: timeline.steps().any(|step| step.event.takes_turn()),
            has_own_numbering: body.has_own_numbering(),
            writer,
            last_event: in_text(last_event),
            closing_claims: claims
                .into_iter()
                .map(|(claim, span)| (claim, in_text(span)))
                .collect(),
            text,
        })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub const fn tags(&self) -> &Tags {
        &self.tags
    }

    pub fn game(&self) -> &Game {
        self.last_step.as_ref().map_or(&self.start, |step| &step.after)
    }

    pub const fn last_step(&self) -> Option<&PlayedEvent> {
        self.last_step.as_ref()
    }

    /// The last event in which a piece moved.
    pub const fn last_move(&self) -> Option<Event> {
        self.last_move
    }

    pub fn events(&self) -> usize {
        self.last_step.as_ref().map_or(0, |step| step.number)
    }

    pub const fn has_own_numbering(&self) -> bool {
        self.has_own_numbering
    }

    /// Whether nothing that is written yet says who begins.
    pub fn may_anyone_begin(&self) -> bool {
        !self.has_anyone_rolled
            && self.tags.opening.is_empty()
            && self.tags.position.as_ref().is_none_or(|position| position.turn.is_none())
    }

    /// The text stays as it is: a record's first event says who began.
    pub fn let_begin(&mut self, first: Colour) -> Edited<()> {
        let game = if self.may_anyone_begin() { self.game() } else { &self.start };
        if !game.is_playing(first) {
            return Err(format!("{first} is not playing, and so cannot begin"));
        }
        if self.may_anyone_begin() {
            self.start = self.tags.start(Some(first)).map_err(|error| error.to_string())?;
            if let Some(step) = self.last_step.as_mut().filter(|step| step.after.turn().is_some()) {
                step.after.hand_turn_to(first);
            }
        }
        match self.start.turn() {
            Some(settled) if settled != first => {
                Err(format!("it is {settled} who begins this game, not {first}"))
            }
            _ => Ok(()),
        }
    }

    /// The event is in board numbers. If it ends the game, the result is written with it.
    pub fn with_event(&self, event: Event) -> Edited {
        let mut game = self.game().clone();
        let mut event = game.try_play(&event).map_err(|finding| finding.to_string())?;
        if self.has_own_numbering {
            event = event.in_own_numbers(game.table());
        }
        let is_result = |claim: &Claim| matches!(claim, Claim::Result(_));
        if self.closing_claims.iter().any(|(claim, _)| is_result(claim)) {
            // The result so far would be out of date, and as a tag even untrue.
            return self
                .reread(self.without(self.claims(is_result)))?
                .with_event_written(event, &game);
        }
        self.with_event_written(event, &game)
    }

    fn with_event_written(&self, event: Event, after: &Game) -> Edited {
        let (mut writer, mut added) = (self.writer.clone(), String::new());
        writer.item(&mut added, &Item::Event(event));
        if after.turn().is_none() {
            writer.item(&mut added, &Item::Claim(Claim::Result(after.standing())));
        }
        writer.finish(&mut added);
        let kept = self.text.trim_end();
        let last_line = kept.rsplit(['\n', '\r']).next().unwrap_or("");
        // A line that may end in a comment, a code fence or a tag takes no more.
        if added.starts_with(' ') && last_line.contains(['#', '`', '~', '[']) {
            added.replace_range(..1, "\n");
        } else if last_line.ends_with(']') && self.last_step.is_none() {
            added.insert(0, '\n');
        }
        self.reread([kept, &added.replace('\n', self.line_break())].concat())
    }

    /// The claims about the game after that event go with it, and comments stay.
    pub fn without_last_event(&self) -> Edited {
        if self.last_step.is_none() {
            return Err("there is nothing to undo".to_owned());
        }
        let before = self.text[..self.last_event.start].trim_end_matches([' ', '\t']);
        let start = before_round_number(before).map_or(self.last_event.start, str::len);
        let mut spans = self.claims(|_| true);
        spans.push(start..self.last_event.end);
        self.reread(self.without(spans)).map_err(|_| {
            "only its events say who plays this game, so this one must stay: give each player a tag, such as [Red \"\"]".to_owned()
        })
    }

    fn claims(&self, is_wanted: impl Fn(&Claim) -> bool) -> Vec<Range<usize>> {
        let wanted = self.closing_claims.iter().filter(|(claim, _)| is_wanted(claim));
        wanted.map(|(_, span)| span.clone()).collect()
    }

    /// The text less these items, and less the lines that held nothing else.
    fn without(&self, mut spans: Vec<Range<usize>>) -> String {
        let mut text = self.text.clone();
        spans.sort_by_key(|span| std::cmp::Reverse(span.start));
        for span in spans {
            let before = text[..span.start].trim_end_matches([' ', '\t']);
            let after = text[span.end..].trim_start_matches([' ', '\t']);
            text = if before.is_empty() || before.ends_with(['\n', '\r']) {
                [before, after.strip_prefix(self.line_break()).unwrap_or(after)].concat()
            } else {
                [before, &text[span.end..]].concat()
            };
        }
        [text.trim_end(), self.line_break()].concat()
    }

    /// Reads a changed text, which must still be the same players' game.
    fn reread(&self, text: String) -> Edited {
        let mut sheet = Self::read(text)?;
        if sheet.tags != self.tags {
            return Err("that would change who plays".to_owned());
        }
        if let Some(first) = self.start.turn()
            && sheet.may_anyone_begin()
            && sheet.game().is_playing(first)
        {
            sheet.let_begin(first)?;
        }
        Ok(sheet)
    }

    fn line_break(&self) -> &'static str {
        if self.text.contains("\r\n") { "\r\n" } else { "\n" }
    }
}

/// The text without the round number that it ends in, if it does.
fn before_round_number(text: &str) -> Option<&str> {
    let digits = text.strip_suffix('.')?;
    let before = digits.trim_end_matches(|c: char| c.is_ascii_digit());
    (before.len() < digits.len()).then_some(before)
}

/// Where a span of the parsed text lies in the file's, which may also hold zero-width characters.
fn span_in(text: &str, parsed: &str, span: Range<usize>) -> Range<usize> {
    if text.len() == parsed.len() {
        return span;
    }
    let mut chars = text.char_indices();
    let mut found = 0..0;
    for (at, wanted) in parsed[..span.end].char_indices() {
        let offset = chars.find(|&(_, c)| c == wanted).map_or(text.len(), |(offset, _)| offset);
        found = if at == span.start { offset } else { found.start }..offset + wanted.len_utf8();
    }
    found
}

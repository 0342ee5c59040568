//! Many games as one LDN text, in which each reads back as itself.
//!
//! An unreadable game keeps its text. That text may end inside a comment or have no tag to begin
//! with, so the splitter is asked at each such seam whether the two games stay apart.

use super::Export;
use crate::diagnose::{Finding, Outcome};
use crate::formats::ldn::Splitter;
use crate::formats::{Format, Source, is_json};
use crate::game::Code;
use crate::text::is_zero_width;

const VERSION_TAG: &str = "[LDN \"1\"]\n";
/// The most characters on a line of a stand-in, which is well within the limit on a comment.
const LINE: usize = 4096;

/// One game as LDN.
pub(crate) struct LdnGame {
    text: String,
    form: Form,
}

enum Form {
    Canonical,
    /// As it was found, because its layout is evidence of damage.
    AsFound,
    /// As it was found, for this reason.
    Unreadable(Finding),
}

impl LdnGame {
    pub fn of(export: &Export<'_>) -> Self {
        let (verdict, source) = (&export.verdict, export.source);
        let as_found = |form| Self { text: source.original().unwrap_or_default().to_owned(), form };
        let Some(record) = &export.record else {
            // A doubt may rest on the games round this one, so that alone it would not show.
            let cause = verdict.deciding_fault().filter(|_| verdict.doubt().is_none());
            return as_found(cause.cloned().map_or(Form::AsFound, Form::Unreadable));
        };
        if verdict.keeps_text() && source.format() == Format::Ldn {
            return as_found(Form::AsFound);
        }
        let mut text = String::with_capacity(export.source.bytes());
        record.write_to(&mut text);
        Self { text, form: Form::Canonical }
    }

    /// The ways to write the game so that it reads as it did, the most faithful first.
    fn forms(&self, is_first: bool) -> Vec<String> {
        // Spacing before a game would be read as the end of the one before.
        let text = self
            .text
            .trim_start_matches(|c: char| !is_first && (c.is_whitespace() || is_zero_width(c)));
        let with_and_without_tag = ["", VERSION_TAG].into_iter().map(|tag| [tag, text].concat());
        let cause = match &self.form {
            Form::Canonical => return vec![self.text.clone()],
            Form::AsFound => return with_and_without_tag.collect(),
            Form::Unreadable(cause) => cause,
        };
        let is_ldn = is_json(text, true) != Some(true);
        let keeps_cause = move |form: &String| {
            let verdict = Source::from_text(form).verify();
            let is_same = verdict.deciding_fault().is_some_and(|now| now.kind() == cause.kind());
            let was_nothing = cause.kind() == Code::NoGame;
            let is_one_game = is_ldn && Splitter::of_text(form).nth(1).is_none();
            is_one_game && verdict.outcome() == Outcome::Unreadable && (is_same || was_nothing)
        };
        with_and_without_tag.filter(keeps_cause).chain([stand_in(text, cause)]).collect()
    }
}

/// A game that no reader can take for a legal one, with the text in comments.
fn stand_in(text: &str, cause: &Finding) -> String {
    let mut out = format!("{VERSION_TAG}unreadable ({})\n", cause.code());
    for mut line in [cause.message(), text].into_iter().flat_map(|text| text.split(['\n', '\r'])) {
        while !line.is_empty() {
            let (piece, rest) =
                line.split_at(line.char_indices().nth(LINE).map_or(line.len(), |at| at.0));
            out.extend(["# ", piece, "\n"]);
            line = rest;
        }
    }
    out + "\n"
}

/// Writes games one after another.
#[derive(Default)]
pub(crate) struct LdnArchive {
    /// The last game, as it was written.
    previous: Option<LdnGame>,
}

impl LdnArchive {
    pub fn push(&mut self, out: &mut Vec<u8>, mut game: LdnGame) {
        let (seam, form) = match (&self.previous, &game.form) {
            (None, Form::Canonical) => ("", None),
            (None, _) => ("", game.forms(true).into_iter().next()),
            (Some(LdnGame { form: Form::Canonical, .. }), Form::Canonical) => ("\n", None),
            (Some(previous), _) => join(previous, &game),
        };
        game.text = form.unwrap_or(game.text);
        out.extend_from_slice(seam.as_bytes());
        out.extend_from_slice(game.text.as_bytes());
        self.previous = Some(game);
    }
}

/// What to put between two games of which one keeps its text, and the form for the second.
fn join(previous: &LdnGame, game: &LdnGame) -> (&'static str, Option<String>) {
    // A cut-off game is known by having nothing after it. Mere prose needs a tag to be a game.
    let seams: &[&str] = if matches!(previous.form, Form::Canonical) {
        &["\n"]
    } else {
        &["", "\n", "\n[LDN \"1\"]\n"]
    };
    let forms = game.forms(false);
    let stay_apart = |&(seam, form): &(&str, &String)| {
        let both = [&previous.text, seam, form].concat();
        let lengths = Splitter::of_text(&both).map(|source| source.original().map(str::len));
        lengths.eq([Some(both.len() - form.len()), Some(form.len())])
    };
    let mut choices = seams.iter().flat_map(|&seam| forms.iter().map(move |form| (seam, form)));
    let (seam, form) = choices.find(stay_apart).unzip();
    (seam.unwrap_or("\n"), form.or(forms.last()).cloned())
}

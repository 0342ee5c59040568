//! The digest, which names a legal game. Its bytes are fixed in `spec/hashes.md`, and never change.

use sha2::{Digest, Sha256};

use super::{Declared, Observer, Seen, Settings, claims, run};
use crate::formats::ldn::{write_event, write_quoted, write_statement};
use crate::formats::{Head, Source};
use crate::game::{Game, Options, Overrides};
use crate::record::{Event, Item, Statement, Tags};
use crate::sorting::SortOn;

/// `None` unless the game is legal once its rulings are accepted, and has no gap.
pub(crate) fn digest(source: &Source, overrides: Option<&Overrides>) -> Option<String> {
    let settings =
        Settings { rules: overrides.cloned(), accept_rulings: true, ..Settings::default() };
    let mut lines = Lines::default();
    let found = run(source, &settings, Some(&mut lines));
    (found.is_legal() && !found.has_gap).then(|| hex::encode(lines.hasher.finalize()))
}

/// Hashes a line for each item that counts.
#[derive(Default)]
struct Lines {
    hasher: Sha256,
    line: String,
    /// Since the last `end:`. A record may say it twice, as a claim and as a tag.
    declared: Option<Declared>,
}

impl Observer for Lines {
    fn begin(&mut self, head: &Head<'_>, start: &Game) {
        self.hasher.update(heading(&head.tags, start));
    }

    fn see(&mut self, seen: &Seen<'_>) {
        let (Some(game), line) = (seen.game, &mut self.line) else { return };
        let seats = game.table().seats();
        line.clear();
        match (seen.item, &seen.played) {
            (_, Some(played)) => {
                let event = played.event.in_full(played.before, played.play).with_sorted_dice();
                write_event(line, &Event { time: None, ..event });
            }
            (Item::Statement(Statement::Nonce(0)), _) => {}
            (Item::Statement(Statement::End(reason, _)), _) => {
                self.declared = None;
                write_statement(line, &Statement::End(*reason, None), seats);
            }
            (Item::Statement(Statement::Set(_)), _) => {
                write_statement(line, &Statement::Set(Box::new(game.setup())), seats);
            }
            (Item::Statement(statement), _) => write_statement(line, statement, seats),
            (Item::Claim(claim), _) => {
                if let Some(declared) = claims::declared(claim, game)
                    && self.declared.replace(declared).is_none()
                {
                    *line = format!("result:{declared}");
                }
            }
            (Item::Event(_) | Item::Comment(_), None) => {}
        }
        if !line.is_empty() {
            line.push('\n');
            self.hasher.update(line);
        }
    }
}

fn heading(tags: &Tags, start: &Game) -> String {
    let quoted = |text: &str| {
        let mut out = String::new();
        write_quoted(&mut out, text);
        out
    };
    let mut lines = vec!["ldn-digest 1".to_owned()];
    lines.extend(tags.id.iter().map(|id| format!("id {}", quoted(id))));
    lines.extend(
        tags.named_players()
            .map(|(colour, name)| format!("player {} {}", colour.letter(), quoted(name))),
    );
    lines.push(format!(
        "seats {}",
        tags.seats.order().map(|colour| colour.letter().to_string()).join(" ")
    ));
    lines.push(rules_line(tags.rules.options()));
    lines.push(format!("start {}", start.position()));
    lines.extend((!tags.opening.is_empty()).then(|| format!("opening {}", tags.opening_text())));
    lines.extend(tags.dice_commit.map(|commit| format!("commit {}", hex::encode(commit))));
    lines.extend((!tags.dice_seed.is_empty()).then(|| format!("seed {}", quoted(&tags.dice_seed))));
    lines.join("\n") + "\n"
}

/// Only what differs from `nordic` is named, so that a later option changes no digest.
fn rules_line(options: &Options) -> String {
    let mut rules: Vec<_> = options.differences(&Options::NORDIC).collect();
    rules.sort_on(|rule| rule.name);
    rules.iter().fold("rules".to_owned(), |line, rule| {
        let mut words = rule.words(options);
        words.sort_on(Clone::clone);
        let value = if words.is_empty() { rule.value(options) } else { words.join(",") };
        format!("{line} {}={value}", rule.name)
    })
}

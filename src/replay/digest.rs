//! The digest, which names a legal game. Its bytes are fixed in `spec/hashes.md`, and never change.

use sha2::{Digest, Sha256};

use super::Referee;
use crate::formats::ldn::{write_event, write_quoted};
use crate::formats::{Head, Source};
use crate::game::{Game, Options, Overrides};
use crate::record::{Event, Tags};

/// `None` if a move is illegal. The caller knows that the game is readable.
pub(crate) fn digest(source: &Source, overrides: Option<&Overrides>) -> Option<String> {
    let head = Head::read(source, overrides).ok()?;
    let start = head.start().ok()?;
    let mut hasher = Sha256::new_with_prefix(heading(&head.tags, &start));
    let (mut referee, mut line) = (Referee::new(start), String::new());
    for (event, _) in head.body.events() {
        let before = referee.game().clone();
        let play = referee.try_play(&event).ok()?.play;
        line.clear();
        write_event(&mut line, &Event::of_play(&before, event.colour, play).with_sorted_dice());
        line.push('\n');
        hasher.update(&line);
    }
    Some(hex::encode(hasher.finalize()))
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
    rules.sort_by_key(|rule| rule.name);
    rules.iter().fold("rules".to_owned(), |line, rule| {
        let mut words = rule.words(options);
        words.sort();
        let value = if words.is_empty() { rule.value(options) } else { words.join(",") };
        format!("{line} {}={value}", rule.name)
    })
}

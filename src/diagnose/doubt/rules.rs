//! Rules that are named anywhere but in a `Rules` tag, so that the default was used.

use std::ops::Range;

use super::{Case, Sign, Tried};
use crate::formats::{Draft, Head, meaningful_tag};
use crate::game::{Code, Overrides, Preset, Rules};
use crate::record::Item;
use crate::text::quoted;

/// Each mention costs a replay or several, and a record may have millions of comments.
const MOST_MENTIONS: usize = 8;

/// A place where the record speaks of its rules.
struct Mention {
    span: Range<usize>,
    shows: String,
    /// `None` if they are no rules that we know.
    rules: Option<Rules>,
}

pub(super) fn named_elsewhere(case: &Case<'_, '_>) -> Tried {
    let has_rules = case.draft.tag("Rules").is_some_and(|tag| !tag.value.trim().is_empty());
    if has_rules || case.settings.rules.as_ref().is_some_and(Overrides::has_preset) {
        return None;
    }
    let is_legal_under = |rules: &String| {
        let mut reading = case.draft.with_items(case.draft.items.iter());
        reading.set_tag("Rules", rules);
        case.is_legal(reading)
    };
    let format = case.source.format();
    let mut tried = None;
    for Mention { span, shows, rules } in mentions(case) {
        let candidates: Vec<String> = match rules {
            Some(rules) => vec![rules.to_string()],
            None => Preset::all().map(|preset| preset.name().to_owned()).collect(),
        };
        let fitting = candidates.iter().find(|rules| is_legal_under(rules));
        let shows = format!("the default rules were used, but {shows}");
        let mend = match (fitting, rules) {
            (Some(rules), _) => {
                format!("the game is legal with {} at its top", format.tag("Rules", rules))
            }
            (None, Some(rules)) => {
                format!("put {} at the top", format.tag("Rules", &rules.to_string()))
            }
            (None, None) => {
                format!("name the rules at the top, as in {}", format.tag("Rules", "british"))
            }
        };
        let sign = Sign { code: Code::LostRules, span, shows, mend };
        if fitting.is_some() {
            return Some((sign, true));
        }
        tried.get_or_insert((sign, false));
    }
    tried
}

fn mentions(case: &Case<'_, '_>) -> Vec<Mention> {
    let (draft, format) = (&case.draft, case.source.format());
    let mut found = Vec::new();
    if let Some(empty) = draft.tag("Rules") {
        let shows = format!("the {} {} is empty", format.name("Rules"), format.tag_word());
        found.push(Mention { span: empty.span.clone(), shows, rules: None });
    }
    let Ok(head) = Head::read(case.source, case.settings.rules.as_ref()) else { return found };
    found.extend(after_the_moves(case, head.body.end()));
    for tag in draft.tags.iter().filter(|tag| meaningful_tag(&tag.name).is_none()) {
        let rules = rules_in(&tag.value);
        if rules.is_some() || speaks_of_rules(&tag.name) || speaks_of_rules(&tag.value) {
            let shows = format!("the tag {} seems to name others", quoted(&tag.name));
            found.push(Mention { span: tag.span.clone(), shows, rules });
        }
    }
    let comments = draft.items.iter().filter_map(|item| {
        let Item::Comment(text) = item else { return None };
        let rules = rules_in(&text);
        (rules.is_some() || speaks_of_rules(&text)).then(|| {
            let in_text = head.body.text().and_then(|all| all.find(text.lines().next()?));
            let len = text.lines().next().map_or(0, str::len);
            let shows = format!("the comment {} seems to name others", quoted(&text));
            Mention { span: in_text.map_or(0..0, |at| at..at + len), shows, rules }
        })
    });
    found.extend(comments.take(MOST_MENTIONS));
    found.truncate(MOST_MENTIONS);
    found
}

/// A `Rules` tag below the events begins the next game, which has no players or no events.
fn after_the_moves(case: &Case<'_, '_>, end: Range<usize>) -> Option<Mention> {
    let next = case.source.neighbours().next.as_ref()?;
    let heading = Draft::of_text(&next.text)?;
    let has_players =
        ["Red", "Green", "Yellow", "Blue", "LDN"].iter().any(|it| heading.tag(it).is_some());
    let tag = heading.tag("Rules").filter(|_| !(next.has_events && has_players))?;
    let shows = "a Rules tag follows the events, where it begins another game".to_owned();
    Some(Mention { span: end, shows, rules: rules_in(&tag.value) })
}

/// The first preset that free text names, with any settings that it holds.
fn rules_in(text: &str) -> Option<Rules> {
    let words = || text.split(|c: char| !c.is_alphanumeric() && !"-=,+".contains(c));
    let preset = words()
        .flat_map(|word| word.split(['=', ',']))
        .find_map(|word| Preset::named(word).or_else(|| word.split('-').find_map(Preset::named)));
    let is_setting = |word: &&str| word.contains('=') && word.parse::<Overrides>().is_ok();
    let settings = words().map(|word| word.trim_matches(',')).filter(is_setting);
    let all: Vec<_> = preset.map(Preset::name).into_iter().chain(settings).collect();
    all.join(" ").parse().ok().filter(|_| !all.is_empty())
}

fn speaks_of_rules(text: &str) -> bool {
    let text = text.to_lowercase();
    ["rule", "variant", "variation", "preset"].iter().any(|word| text.contains(word))
}

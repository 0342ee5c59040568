//! The flags that set a game up: its rules, who plays, and who begins.

use super::keyboard::Keyboard;
use super::typed::{colour, is_quit};
use crate::api::RulesOverride;
use crate::api::score::{ScoreError, ScoreKeeper, Seating};
use crate::cli::exit::{Failure, Result};
use crate::cli::output::{print, text_format};
use crate::game::{Colour, ColourSet, Preset, Rules};
use crate::text::{listed, quoted};

#[derive(clap::Args, Debug)]
pub(super) struct SeatingFlags {
    /// A preset, with any options after it
    #[arg(long, value_name = "RULES")]
    rules: Option<RulesOverride>,
    /// Red plays, under this name if one is given
    #[arg(long, value_name = "NAME")]
    red: Option<Option<String>>,
    /// Green plays
    #[arg(long, value_name = "NAME")]
    green: Option<Option<String>>,
    /// Yellow plays
    #[arg(long, value_name = "NAME")]
    yellow: Option<Option<String>>,
    /// Blue plays
    #[arg(long, value_name = "NAME")]
    blue: Option<Option<String>>,
    /// How many play, with any colours named; two are Red and Yellow
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(2..=4))]
    players: Option<u8>,
    /// Who rolls first [default: the first of red, green and yellow to play]
    #[arg(long, value_name = "COLOUR", value_parser = colour)]
    first: Option<Colour>,
    /// Begin here, as in "R:5,h2 Y:27 turn:Y"; its colours are the players
    #[arg(long, value_name = "POSITION")]
    position: Option<String>,
}

impl SeatingFlags {
    pub fn given(&self) -> Seating {
        let flags = Colour::ALL.into_iter().zip([&self.red, &self.green, &self.yellow, &self.blue]);
        Seating {
            rules: self.rules.clone(),
            named: flags.filter_map(|(colour, flag)| Some((colour, flag.clone()?))).collect(),
            count: self.players.map(usize::from),
            first: self.first,
            position: self.position.clone(),
        }
    }

    /// At a terminal it asks for what the flags leave open. `None` if the scorer then quits.
    pub fn new_game(&self, keyboard: &mut Keyboard) -> Result<Option<ScoreKeeper>> {
        let usage = |error| Failure::Usage(in_terms_of_flags(&error));
        let mut seating = self.given();
        // Flags that contradict each other are refused before any question.
        seating.players().map_err(usage)?;
        if keyboard.is_terminal() && seating.rules.is_none() {
            let Some(rules) = ask_which_rules(keyboard)? else { return Ok(None) };
            seating.rules = Some(rules.into());
        }
        if keyboard.is_terminal() && seating.needs_players().map_err(usage)? {
            let Some(players) = ask_who_plays(keyboard)? else { return Ok(None) };
            seating.count = players.count;
            seating.named = players.named;
        }
        if keyboard.is_terminal() {
            // Nobody should type four names only to be told that the flags clash.
            let players = ScoreKeeper::new(&seating).map_err(usage)?.game().players();
            if ask_for_names(keyboard, players, &mut seating)?.is_none() {
                return Ok(None);
            }
        }
        ScoreKeeper::new(&seating).map(Some).map_err(usage)
    }
}

pub(super) fn in_terms_of_flags(error: &ScoreError) -> String {
    match error {
        ScoreError::TooManyNamed { count, named } => {
            format!("--players is {count}, but {named} colours are named")
        }
        ScoreError::OneNamed => {
            format!("{error}: name another, or say how many play with --players N")
        }
        ScoreError::OtherRules { written, given } => format!(
            "its rules are {written}, but --rules says {given}: leave out --rules to go on, edit \
             the file's Rules tag to change them, or name a new file for a new game"
        ),
        ScoreError::OtherCount { players, given } => {
            format!("its players are {}, but --players says {given}", listed(players, "and"))
        }
        ScoreError::OtherColour { players, given } => {
            format!(
                "its players are {}, but --{} is given",
                listed(players, "and"),
                given.lower_name()
            )
        }
        ScoreError::OtherName { colour, written, given } => format!(
            "its name for {colour} is {}, but --{} says {}: leave out the name to go on, or edit \
             the file's {colour} tag",
            quoted(written),
            colour.lower_name(),
            quoted(given)
        ),
        ScoreError::OtherPosition(_) => {
            format!("{error}: leave out --position to go on, or name a new file for a new game")
        }
        _ => error.to_string(),
    }
}

/// `None` if the scorer quits.
fn answer_to(question: &str, keyboard: &mut Keyboard) -> Result<Option<String>> {
    Ok(keyboard.ask(question)?.filter(|answer| !is_quit(answer)))
}

fn ask_which_rules(keyboard: &mut Keyboard) -> Result<Option<Rules>> {
    let presets = listed(Preset::all().map(|preset| preset.name()), "and");
    let offer = format!(
        "The presets are {presets}. Options may follow, as in british open=1,6. \
         `ludo-replay rules` explains them."
    );
    print(&(text_format().wrapped(&offer, "", "") + "\n"))?;
    let question = format!("Which rules? Type a preset, or press Enter for {}:", Rules::default());
    while let Some(answer) = answer_to(&question, keyboard)? {
        match if answer.is_empty() { Ok(Rules::default()) } else { answer.parse() } {
            Ok(rules) => return Ok(Some(rules)),
            Err(error) => print(&ScoreKeeper::refusal(&error.to_string(), text_format()))?,
        }
    }
    Ok(None)
}

/// The answer is a seating that says only how many play, or only which colours.
fn ask_who_plays(keyboard: &mut Keyboard) -> Result<Option<Seating>> {
    let question = "Who plays? Type 2, 3 or 4, or the colours, as in red blue:";
    while let Some(answer) = answer_to(question, keyboard)? {
        if let Ok(count @ 2..=4) = answer.parse() {
            return Ok(Some(Seating { count: Some(count), ..Seating::default() }));
        }
        let words = answer.split([' ', ',']).filter(|word| !["", "and"].contains(word));
        let colours = words.map(Colour::from_word).collect::<Option<ColourSet>>();
        if let Some(colours) = colours.filter(|colours| colours.len() >= 2) {
            let named = colours.iter().map(|colour| (colour, None)).collect();
            return Ok(Some(Seating { named, ..Seating::default() }));
        }
        let reason = "two to four of red, green, yellow and blue play";
        print(&ScoreKeeper::refusal(reason, text_format()))?;
    }
    Ok(None)
}

/// Asks for each name that the flags do not give. `None` if the scorer quits.
fn ask_for_names(
    keyboard: &mut Keyboard,
    players: impl Iterator<Item = Colour>,
    seating: &mut Seating,
) -> Result<Option<()>> {
    let mut named = Vec::new();
    for colour in players {
        let given = seating.named.iter().find(|it| it.0 == colour).and_then(|it| it.1.clone());
        let name = match given {
            Some(name) => Some(name),
            None => answer_to(&format!("{colour}'s name, or Enter for none:"), keyboard)?,
        };
        let Some(name) = name else { return Ok(None) };
        // An arrow key would put its control codes into the name.
        named.push((colour, Some(name.replace(char::is_control, ""))));
    }
    seating.named = named;
    Ok(Some(()))
}

//! The flags that set a game up: its rules, who plays, and who begins.

use super::keyboard::{Keyboard, Typed, colour};
use crate::cli::exit::{Failure, Result};
use crate::cli::output::print;
use crate::game::{Colour, ColourSet, Game, Overrides, Preset, Rules, Seats, usual_players};
use crate::record::Record;
use crate::render::score_screen::problem;
use crate::render::style::{WIDTH, wrapped};
use crate::scoring::Sheet;
use crate::text::{listed, quoted};

#[derive(clap::Args, Debug)]
pub(super) struct Seating {
    /// A preset, with any options after it
    #[arg(long, value_name = "RULES")]
    rules: Option<Overrides>,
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
}

impl Seating {
    /// Each colour that has its flag, with the name if there is one.
    fn named(&self) -> impl Iterator<Item = (Colour, Option<&str>)> {
        let flags = Colour::ALL.into_iter().zip([&self.red, &self.green, &self.yellow, &self.blue]);
        flags.filter_map(|(colour, flag)| Some((colour, flag.as_ref()?.as_deref())))
    }

    /// `None` if the scorer quits when asked for the rules or the players.
    pub fn new_sheet(&self, keyboard: &mut Keyboard) -> Result<Option<Sheet>> {
        let named: ColourSet = self.named().map(|(colour, _)| colour).collect();
        let players = match (self.players.map(usize::from), named.len()) {
            (Some(count), given) if count < given => {
                return Err(Failure::usage(format!(
                    "--players is {count}, but {given} colours are named"
                )));
            }
            (Some(count), _) => Some(filled_up(named, count)),
            (None, 0) => None,
            (None, 1) => {
                return Err(Failure::usage(
                    "only one colour is named: name another, or say how many play with --players N",
                ));
            }
            (None, _) => Some(named),
        };
        let rules = if self.rules.is_none() && keyboard.is_terminal() {
            ask_which_rules(keyboard)?
        } else {
            Some(self.rules_over(Rules::default()).map_err(Failure::Usage)?)
        };
        let Some(rules) = rules else { return Ok(None) };
        let players = match players {
            None if keyboard.is_terminal() && !rules.options().teams => ask_who_plays(keyboard)?,
            given => given.or(Some(ColourSet::ALL)),
        };
        let Some(players) = players else { return Ok(None) };
        let game = Game::new(rules, &Vec::from_iter(players.iter())).map_err(Failure::usage)?;
        let mut record = Record::new(&game);
        self.named().for_each(|(colour, name)| record.set_name(colour, name.unwrap_or("")));
        let mut sheet = Sheet::read(record.to_string()).map_err(Failure::Usage)?;
        self.first.map_or(Ok(()), |first| sheet.let_begin(first)).map_err(Failure::Usage)?;
        Ok(Some(sheet))
    }

    /// Refuses a flag that contradicts a game already begun. One that agrees is harmless, so that
    /// the same command both begins a game and resumes it.
    pub fn check(&self, sheet: &mut Sheet) -> std::result::Result<(), String> {
        let tags = sheet.tags();
        let (rules, players) = (self.rules_over(tags.rules)?, tags.players());
        if rules.options() != tags.rules.options() {
            return Err(format!(
                "its rules are {}, but --rules says {rules}: leave out --rules to go on, edit the \
                 file's Rules tag to change them, or name a new file for a new game",
                tags.rules
            ));
        }
        let who = listed(players.iter(), "and");
        if let Some(count) = self.players.filter(|&count| usize::from(count) != players.len()) {
            return Err(format!("its players are {who}, but --players says {count}"));
        }
        for (colour, given) in self.named() {
            let flag = colour.lower_name();
            match (&tags.names[colour.index()], given) {
                (None, _) => return Err(format!("its players are {who}, but --{flag} is given")),
                (Some(name), Some(given)) if name != given => {
                    let (name, given) = (quoted(name), quoted(given));
                    return Err(format!(
                        "its name for {colour} is {name}, but --{flag} says {given}: leave out the name \
                         to go on, or edit the file's {colour} tag"
                    ));
                }
                _ => {}
            }
        }
        self.first.map_or(Ok(()), |first| sheet.let_begin(first))
    }

    fn rules_over(&self, base: Rules) -> std::result::Result<Rules, String> {
        let rules = self.rules.as_ref().map_or(Ok(base), |rules| rules.apply_to(&base));
        rules.map_err(|error| error.to_string())
    }
}

/// Adds colours until there are enough. A second player sits opposite the first.
fn filled_up(mut players: ColourSet, count: usize) -> ColourSet {
    let opposite =
        players.iter().next().filter(|_| count == 2).map(|one| Seats::default().after(one, 2));
    for colour in opposite.into_iter().chain(usual_players(count).iter().copied()) {
        if players.len() < count {
            players.insert(colour);
        }
    }
    players
}

/// `None` if the scorer quits.
fn answer_to(question: &str, keyboard: &mut Keyboard) -> Result<Option<String>> {
    Ok(keyboard.ask(question)?.filter(|answer| !matches!(Typed::read(answer), Ok(Typed::Quit))))
}

fn ask_which_rules(keyboard: &mut Keyboard) -> Result<Option<Rules>> {
    let presets = listed(Preset::all().map(|preset| preset.name()), "and");
    let offer = format!(
        "The presets are {presets}. Options may follow, as in british open=1,6. \
         `ludo-replay rules` explains them."
    );
    print(&(wrapped(&offer, WIDTH, "", "") + "\n"))?;
    let question = format!("Which rules? Type a preset, or press Enter for {}:", Rules::default());
    while let Some(answer) = answer_to(&question, keyboard)? {
        match if answer.is_empty() { Ok(Rules::default()) } else { answer.parse() } {
            Ok(rules) => return Ok(Some(rules)),
            Err(error) => print(&problem(&error.to_string()))?,
        }
    }
    Ok(None)
}

fn ask_who_plays(keyboard: &mut Keyboard) -> Result<Option<ColourSet>> {
    let question = "Who plays? Type 2, 3 or 4, or the colours, as in red blue:";
    while let Some(answer) = answer_to(question, keyboard)? {
        if let Ok(count @ 2..=4) = answer.parse() {
            return Ok(Some(filled_up(ColourSet::EMPTY, count)));
        }
        let words = answer.split([' ', ',']).filter(|word| !["", "and"].contains(word));
        match words.map(Colour::from_word).collect::<Option<ColourSet>>() {
            Some(players) if players.len() >= 2 => return Ok(Some(players)),
            _ => print(&problem("two to four of red, green, yellow and blue play"))?,
        }
    }
    Ok(None)
}

//! Seeded random games as score sheets, and ways to spoil them, for the property tests.

use ludo_replay::{Colour, Event, Game, Reader, Roll, Verdict};

pub const PRESETS: [&str; 5] = ["nordic", "british", "indian", "german", "globe-star"];
pub const TWO: &[Colour] = &[Colour::Red, Colour::Yellow];
pub const FOUR: &[Colour] = &[Colour::Red, Colour::Green, Colour::Yellow, Colour::Blue];

/// SplitMix64, so that each seed gives the same games everywhere.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) % bound as u64) as usize
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn coin(&mut self) -> bool {
        self.below(2) == 0
    }
}

/// A whole legal game.
pub struct Sheet {
    pub rules: String,
    pub players: &'static [Colour],
    pub events: Vec<Event>,
    /// The game before each event, and at the end.
    pub games: Vec<Game>,
}

impl Sheet {
    pub fn random(rules: &str, players: &'static [Colour], random: &mut Random) -> Self {
        let start = Game::new(rules.parse().unwrap(), players).unwrap();
        let mut sheet =
            Self { rules: rules.to_owned(), players, events: Vec::new(), games: vec![start] };
        sheet.play_on(random);
        sheet
    }

    /// Plays from the last of `games` to the end.
    pub fn play_on(&mut self, random: &mut Random) {
        let mut game = self.end().clone();
        while game.turn().is_some() {
            let faces = [0; 2].map(|_| 1 + random.below(6) as u8);
            let legal_for = |dice| game.legal_events(Roll::new(&faces[..dice]).unwrap());
            let legal = [legal_for(1), legal_for(2)].concat();
            self.events.push(game.try_play(&legal[random.below(legal.len())]).unwrap());
            self.games.push(game.clone());
        }
    }

    pub fn end(&self) -> &Game {
        self.games.last().unwrap()
    }

    pub fn words(&self) -> Vec<String> {
        self.events.iter().map(Event::to_string).collect()
    }

    /// Each event with its piece's letter in place of its squares.
    pub fn lettered_words(&self) -> Vec<String> {
        let lettered = |(event, game): (&Event, &Game)| {
            let piece = game.pieces(event.colour()).iter().position(|&at| Some(at) == event.from());
            let roll = format!("{}{}", event.colour().letter(), event.roll().unwrap());
            piece.map_or(format!("{roll}:-"), |index| format!("{roll}:{}", &"abcd"[index..=index]))
        };
        self.events.iter().zip(&self.games).map(lettered).collect()
    }

    pub fn player_tags(&self) -> String {
        self.players.iter().map(|colour| format!("[{colour} \"\"]\n")).collect()
    }

    pub fn heading(&self) -> String {
        format!("[LDN \"1\"]\n{}[Rules \"{}\"]\n\n", self.player_tags(), self.rules)
    }

    pub fn text(&self, words: &[String]) -> String {
        format!("{}{}\n", self.heading(), words.join(" "))
    }

    /// Moves one move's destination on the track seven squares on, which no die can explain, and
    /// gives the event's number. `None` if no move from `first` on is of that kind.
    pub fn plant_miscount(&self, words: &mut [String], first: usize) -> Option<usize> {
        let squares =
            |event: &Event| Some((event.from()?.track_square()?, event.to()?.track_square()?));
        let (index, (from, to)) = (first..words.len()).find_map(|index| {
            let (from, to) = squares(&self.events[index])?;
            (from < to && to < 26 && to - from <= 6).then_some((index, (from, to)))
        })?;
        words[index] = format!("{}:{from}-{}", &self.events[index].to_string()[..2], to + 14);
        Some(index + 1)
    }
}

/// Numbered lines, a round to each.
pub fn rounds(words: &[String]) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let (mut have_rolled, mut roller) = (String::new(), ' ');
    for word in words {
        let colour = word.chars().next().unwrap();
        if lines.is_empty() || (colour != roller && have_rolled.contains(colour)) {
            lines.push(format!("{}.", lines.len() + 1));
            have_rolled.clear();
        }
        *lines.last_mut().unwrap() += &format!(" {word}");
        have_rolled.push(colour);
        roller = colour;
    }
    lines
}

pub fn verify_all(text: &str) -> Vec<Verdict> {
    Reader::new(text.as_bytes()).unwrap().map(|source| source.verify()).collect()
}

pub fn verify_one(text: &str) -> Verdict {
    let mut verdicts = verify_all(text);
    assert_eq!(verdicts.len(), 1, "{text}");
    verdicts.remove(0)
}
